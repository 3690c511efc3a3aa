package layout

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
)

const (
	// fewestRepeats is how often a line must come back to be taken for a running head.
	fewestRepeats = 4
	// shortestPage, in bytes, tells lines that come once a page from the rows of a table.
	shortestPage = 250
)

// runningHeads finds what a printed book repeats on each page: its title, its author, "12-15", "Page 3 of 80".
func (f *File) runningHeads(book Book) (heads []int) {
	groups := f.repeatedLines()
	maps.DeleteFunc(groups, func(_ string, lines []int) bool { return f.isStockLine(f.textOf(lines[0]), book) })
	if len(groups) == 0 {
		return nil
	}
	repeated := map[int]bool{}
	for _, lines := range groups {
		for _, i := range lines {
			repeated[i] = true
		}
	}
	edges, pages := f.pageEdges(repeated)
	for _, lines := range groups {
		text := f.textOf(lines[0])
		switch {
		case f.isPageLabel(text):
			lines = f.rising(lines)
		case !strings.ContainsFunc(text, unicode.IsLetter) && strings.ContainsAny(text, dashes+"/"):
			lines = f.rising(lines)
			f.headedByRanges = f.headedByRanges || len(lines) > 0 && !strings.Contains(text, "/")
		case len(lines)*4 >= pages && share(lines, func(i int) bool { return edges[i] }) >= 80:
			lines = slices.DeleteFunc(lines, func(i int) bool { return !edges[i] })
		case !f.evenlySpread(lines) || f.sentencesCut(lines, repeated) < max(2, min(len(lines)/5, 5)):
			continue
		}
		heads = append(heads, lines...)
	}
	return heads
}

// noteRunningHeads tells of the dropped lines that hold words, since a refrain of the story could pass for one.
func (f *File) noteRunningHeads(heads []int) {
	groups := map[string][]int{}
	for _, i := range slices.Sorted(slices.Values(heads)) {
		if text := f.textOf(i); strings.ContainsFunc(text, unicode.IsLetter) && !f.isPageLabel(text) {
			groups[lineShape(text)] = append(groups[lineShape(text)], i)
		}
	}
	for _, lines := range slices.SortedFunc(maps.Values(groups), slices.Compare) {
		first := f.lines[lines[0]]
		f.list.Fault("stray-line", f.text.Position(int(first.start), int(first.end)),
			i18n.T("This line comes back %d times, about once a page. It was taken for a running head, and left out.").With(len(lines)),
			i18n.T("If it belongs to the story, end it with a full stop."))
	}
}

func (f *File) setFurniture(lines []int, hidden bool) {
	for _, i := range lines {
		f.lines[i].furniture = hidden
	}
}

// repeatedLines groups the short lines that differ only by their numbers, are no sentences, and come about a page apart.
func (f *File) repeatedLines() map[string][]int {
	groups := map[string][]int{}
	for i, l := range f.lines {
		text := f.textOf(i)
		if text == "" || len(text) > 160 || l.code || text[0] == '#' || startsLower(text) && !f.isPageLabel(text) && !opensWithAddress(text) || endsSentence(text) {
			continue
		}
		if _, _, _, lone := f.loneNumber(text); !lone {
			if shape := lineShape(text); len(shape) <= 80 {
				groups[shape] = append(groups[shape], i)
			}
		}
	}
	for shape, lines := range groups {
		if n := len(lines); n < fewestRepeats || int(f.lines[lines[n-1]].start-f.lines[lines[0]].start) < (n-1)*shortestPage {
			delete(groups, shape)
		}
	}
	return groups
}

// opensWithAddress is true of what a browser prints on each page, such as "tower.html" or "www.example.org".
func opensWithAddress(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return strings.Contains(strings.TrimRight(word, "."), ".")
}

// lineShape is a line without its spaces, and with a 0 for each number.
func lineShape(text string) string {
	wasDigit := false
	return strings.Map(func(r rune) rune {
		follows := wasDigit
		wasDigit = unicode.IsDigit(r)
		switch {
		case wasDigit && !follows:
			return '0'
		case wasDigit || unicode.IsSpace(r):
			return -1
		}
		return r
	}, text)
}

// isStockLine is true of "SKILL STAMINA" and "Turn to 12", which a story repeats as it pleases.
func (v *vocabulary) isStockLine(text string, book Book) bool {
	if v.isPageLabel(text) || !strings.ContainsFunc(text, unicode.IsLetter) {
		return !strings.ContainsAny(text, digits)
	}
	if beforeNumber := strings.TrimRight(text, digits); len(beforeNumber) < len(text) && (book.EndsLinkPhrase(beforeNumber) || v.endsWithScore(beforeNumber)) {
		return true
	}
	return v.endsWithScore(text) || !slices.ContainsFunc(strings.FieldsFunc(text, notLetter), func(word string) bool { return !book.Language.Knows(word) })
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// share is the percentage of the lines that pass a test.
func share(lines []int, test func(int) bool) int {
	passed := 0
	for _, i := range lines {
		if test(i) {
			passed++
		}
	}
	return passed * 100 / len(lines)
}

// pageEdges finds the repeated lines that no story parts from a form feed, and counts the form feeds.
func (f *File) pageEdges(repeated map[int]bool) (edges map[int]bool, pages int) {
	edges = map[int]bool{}
	mark := func(from, step int) {
		// The bound keeps a run of empty pages from being crossed once for each of them.
		for i := from; i >= 0 && i < len(f.lines) && (i-from)*step < 80; i += step {
			if _, _, _, lone := f.loneNumber(f.textOf(i)); !lone && !repeated[i] && !f.lines[i].blank() {
				return
			}
			edges[i] = true
		}
	}
	for i, l := range f.lines {
		if l.newPage {
			pages++
			mark(i-1, -1)
			mark(i, 1)
		}
	}
	if pages > 0 {
		mark(0, 1)
		mark(len(f.lines)-1, -1)
	}
	return edges, pages
}

// rising keeps the lines whose first numbers climb through the book, if nearly all do. Dice rows such as "1-3" do not.
func (f *File) rising(lines []int) []int {
	numbers := make([]candidate, 0, len(lines))
	for _, i := range lines {
		text := strings.TrimLeftFunc(f.textOf(i), func(r rune) bool { return !unicode.IsDigit(r) })
		if n, err := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, digits))]); err == nil {
			numbers = append(numbers, candidate{line: i, number: n, weight: 1})
		}
	}
	chain := ascendingChain(numbers)
	if len(chain) < fewestRepeats || len(chain)*4 < len(lines)*3 {
		return nil
	}
	kept := make([]int, len(chain))
	for i, c := range chain {
		kept[i] = c.line
	}
	return kept
}

// evenlySpread reports whether lines come at steady intervals through much of the file, as pages do.
func (f *File) evenlySpread(lines []int) bool {
	gaps := make([]int, len(lines)-1)
	for i := range gaps {
		gaps[i] = int(f.lines[lines[i+1]].start - f.lines[lines[i]].start)
	}
	usual := slices.Sorted(slices.Values(gaps))[len(gaps)/2]
	return len(gaps) >= fewestRepeats && usual*len(gaps)*2 >= len(f.text.S) &&
		share(gaps, func(gap int) bool { return gap*10 >= usual*6 && gap*10 <= usual*14 }) >= 75
}

// sentencesCut counts the different sentences that the lines stand in the middle of. A wrapped line of a stock sentence has only its own.
func (f *File) sentencesCut(lines []int, repeated map[int]bool) int {
	story := func(i, step int) string {
		for range 4 {
			i = f.neighbour(i, step)
			if i < 0 {
				break
			}
			if _, _, _, lone := f.loneNumber(f.textOf(i)); !lone && !repeated[i] || len(f.textOf(i)) > 40 {
				return f.textOf(i)
			}
		}
		return "."
	}
	rests := map[string]bool{}
	for _, i := range lines {
		if rest := story(i, 1); startsLower(rest) && !endsSentence(story(i, -1)) {
			rests[rest[:min(len(rest), 8)]] = true
		}
	}
	return len(rests)
}
