package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
)

// withBuriedHeadings looks between two headings for the numbers missing there. One may be written unlike the others,
// have run into the text before or after it, or have been misread by a scanner.
func (f *File) withBuriedHeadings(headings []candidate, book Book) []candidate {
	s := gapSearch{File: f, book: book, taken: map[int]bool{}}
	for _, c := range headings {
		s.taken[c.number] = true
	}
	var buried []candidate
	if first := headings[0]; first.number == 2 && !s.taken[1] {
		if c, ok := s.opening(first.line); ok {
			buried = append(buried, c)
		}
	}
	for i, c := range headings {
		next := candidate{line: len(f.lines), number: c.number + 3}
		if i+1 < len(headings) {
			next = headings[i+1]
		}
		if next.number > c.number+1 {
			buried = append(buried, s.between(c, next)...)
		}
	}
	if len(buried) == 0 {
		return headings
	}
	headings = append(headings, buried...)
	slices.SortStableFunc(headings, byLine)
	f.breakLines(headings)
	return headings
}

type gapSearch struct {
	*File
	book  Book
	taken map[int]bool
}

// opening finds paragraph 1 just above 2, unless what is there is the first item of a list.
func (s gapSearch) opening(second int) (candidate, bool) {
	for i := s.neighbour(second, -1); i >= 0; i = s.neighbour(i, -1) {
		if c, ok := s.atLineStart(i); ok {
			return c, c.number == 1 && s.holdsLink(c, int(s.lines[second].start), s.book)
		}
	}
	return candidate{}, false
}

func (s gapSearch) between(last, next candidate) (found []candidate) {
	listed := -1
	offer := func(c candidate) {
		onlyGap := next.number == last.number+2
		if c.number > last.number && c.number < next.number && !s.taken[c.number] && (s.book.LinksTo(c.number) || onlyGap) && c.number != listed+1 {
			found, last, s.taken[c.number] = append(found, c), c, true
		} else if c.cut == 0 {
			listed = c.number
		}
	}
	for i, first := last.line, last.line; i >= 0 && i < next.line; i = s.neighbour(i, 1) {
		if s.lines[i].code {
			continue
		}
		if c, ok := s.atLineStart(i); ok && i > first {
			offer(c)
		}
		text := s.textOf(i)
		for at := 2; at < len(text); at++ {
			if isDigit(text[at]) && text[at-1] == ' ' && (i > first || at > last.body) && closesParagraph(text[max(0, at-20):at]) {
				if c, ok := s.readBuried(text[at:]); ok {
					c.line, c.cut = i, at
					offer(c)
				}
			}
		}
	}
	return found
}

func (s gapSearch) atLineStart(i int) (candidate, bool) {
	c, ok := readMisscanned(s.textOf(i))
	if !ok {
		c, ok = s.readBuried(s.textOf(i))
	}
	c.line = i
	if before := s.neighbour(i, -1); ok && before >= 0 {
		text := s.textOf(before)
		ok = (endsSentence(text) || isDigit(text[len(text)-1]) || before < i-1) && !s.book.EndsLinkPhrase(s.lastWords(before)) && !s.endsWithScore(text)
	}
	return c, ok
}

// closesParagraph is true of "turn to 12. " and "ends here. ", and not of "No. " or "Go left? ".
func closesParagraph(text string) bool {
	text = strings.TrimRight(text, " ")
	words := strings.TrimRight(text, ".!?) \u00A0\u202F")
	if words == "" || !strings.ContainsAny(text[len(words):], ".!?") {
		return false
	}
	return isDigit(words[len(words)-1]) || text[len(words):] == "." && len(words)-len(strings.TrimRightFunc(words, unicode.IsLetter)) > 2
}

// readBuried reads a number that stands alone, or before the start of a sentence.
func (v *vocabulary) readBuried(text string) (c candidate, ok bool) {
	c, _, ok = v.readCandidate(text)
	if !ok || c.body == 0 {
		return c, ok
	}
	return c, opensSentence(text[c.body:])
}

func opensSentence(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "*_«“\"‘'—– \u00A0\u202F"))
	return unicode.IsUpper(first)
}

var misscanned = strings.NewReplacer("I", "1", "l", "1", "O", "0", " ", "")

// readMisscanned reads "1 3" and "1O1".
func readMisscanned(text string) (c candidate, ok bool) {
	if len(text) > 7 || fold.IsNumber(text) || !fold.IsNumber(misscanned.Replace(text)) {
		return c, false
	}
	c.number, _ = strconv.Atoi(misscanned.Replace(text))
	c.end = len(text)
	return c, true
}

// breakLines starts a new line at each heading that stands inside one, and renumbers the headings' lines.
func (f *File) breakLines(headings []candidate) {
	lines := make([]line, 0, len(f.lines)+len(headings))
	for i, l := range f.lines {
		lines = append(lines, l)
		for ; len(headings) > 0 && headings[0].line == i; headings = headings[1:] {
			if cut := int32(headings[0].cut); cut > 0 {
				above := &lines[len(lines)-1]
				above.end = above.start + int32(len(strings.TrimRightFunc(f.text.S[above.start:l.start+cut], unicode.IsSpace)))
				lines = append(lines, line{start: l.start + cut, end: l.end})
			}
			headings[0].line = len(lines) - 1
		}
	}
	f.lines = lines
}
