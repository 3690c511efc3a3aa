package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gbtool/internal/base/fold"
)

// loneNumber reads a line that is only a number, perhaps dressed as "**12**", "12." or "- 12 -".
func (v *vocabulary) loneNumber(text string) (number, start, end int, ok bool) {
	if len(text) > 40 {
		return 0, 0, 0, false
	}
	start, end, ok = v.leadingNumber(text)
	if !ok || end-start > 6 || strings.Trim(text[end:], ornaments+dashes+".:") != "" {
		return 0, 0, 0, false
	}
	number, _ = strconv.Atoi(text[start:end])
	return number, start, end, true
}

// dropPageFurniture hides "Page 3" lines, and the numbers that keep step with the form feeds.
func (f *File) dropPageFurniture() {
	var feet, heads []pageNumber
	page := 0
	for i, l := range f.lines {
		if l.newPage {
			page++
			feet = f.appendPageNumber(feet, f.neighbour(i, -1), page)
			heads = f.appendPageNumber(heads, f.neighbour(i-1, 1), page)
		}
		if text := f.textOf(i); !l.code && len(text) <= 40 && f.isPageLabel(text) && !f.isLoneNumber(i) && !f.followsOpenSentence(i) {
			f.lines[i].furniture = true
		}
	}
	if page == 0 {
		return
	}
	lone := 0
	for i := range f.lines {
		if f.isLoneNumber(i) {
			lone++
		}
	}
	feet = inStep(f.appendPageNumber(feet, f.neighbour(len(f.lines), -1), page+1))
	heads = inStep(f.appendPageNumber(heads, f.neighbour(-1, 1), 0))
	switch {
	case len(feet) >= max(min(2, page), page/3, len(heads)):
		f.hide(feet)
	// A book with one paragraph to a page has numbers at the head of each, and hardly any others.
	case len(heads) > max(1, page/2) && (lone > 2*len(heads) || hasParagraph(f.markdownHeadings())):
		f.hide(heads)
	}
}

// followsOpenSentence tells "turn to / page 12" from the foot of a page.
func (f *File) followsOpenSentence(i int) bool {
	return i > 0 && !f.lines[i-1].blank() && !endsSentence(f.textOf(i-1))
}

type pageNumber struct{ line, shift int }

func (f *File) appendPageNumber(numbers []pageNumber, line, page int) []pageNumber {
	if line >= 0 {
		if number, _, _, ok := f.loneNumber(f.textOf(line)); ok {
			return append(numbers, pageNumber{line, number - page})
		}
	}
	return numbers
}

// inStep keeps the numbers that go up by one with each page.
func inStep(numbers []pageNumber) []pageNumber {
	votes := map[int]int{}
	best := 0
	for _, n := range numbers {
		votes[n.shift]++
		if votes[n.shift] > best {
			best = votes[n.shift]
		}
	}
	return slices.DeleteFunc(numbers, func(n pageNumber) bool { return votes[n.shift] < min(best, 3) })
}

func (f *File) hide(numbers []pageNumber) {
	for _, n := range numbers {
		f.lines[n.line].furniture = true
	}
}

func (f *File) isLoneNumber(i int) bool {
	_, _, _, is := f.loneNumber(f.textOf(i))
	return is && !f.lines[i].code
}

func (v *vocabulary) isPageLabel(text string) bool {
	text = strings.Trim(text, "- ")
	if word, _, _ := strings.Cut(text, " "); text == "" || !isDigit(text[len(text)-1]) || !v.pageWords[fold.String(word)] {
		return false
	}
	fields := strings.Fields(strings.ReplaceAll(strings.ToLower(text), "/", " / "))
	return len(fields) == 2 && fold.IsNumber(fields[1]) ||
		len(fields) == 4 && fold.IsNumber(fields[1]) && (fields[2] == "/" || v.pageOf[fields[2]]) && fold.IsNumber(fields[3])
}

// measureWrap finds the width at which most sentences are cut, if they are.
func (f *File) measureWrap() {
	var widths []int
	joined := 0
	for i := 1; i < len(f.lines); i++ {
		if f.lines[i].blank() || f.lines[i-1].blank() || len(f.textOf(i-1)) < 20 {
			continue
		}
		joined++
		if !endsSentence(f.textOf(i - 1)) {
			widths = append(widths, utf8.RuneCountInString(f.textOf(i-1)))
		}
	}
	if len(widths)*2 > joined {
		slices.Sort(widths)
		f.wrapWidth = widths[len(widths)/2]
	}
}
