package layout

import (
	"strings"
	"unicode"
)

// capitalHeadings finds the title and the section headings that a manuscript sets apart before its first paragraph.
func (f *File) capitalHeadings(firstParagraph int) []head {
	var heads []head
	first := f.neighbour(-1, 1)
	for i := max(first, 0); i < firstParagraph; i++ {
		text := f.textOf(i)
		if text == "" || f.lines[i].furniture || f.lines[i].code || len(text) > 80 || strings.HasSuffix(text, ".") {
			continue
		}
		apart := i == first || f.lines[i-1].blank() || f.lines[i].newPage
		next := f.neighbour(i, 1)
		opensText := next < firstParagraph && (len(f.textOf(next)) > 40 || endsSentence(f.textOf(next)))
		level := 2
		switch {
		case i == first && (f.lines[i+1].blank() || isCapitals(text)):
			level = 1
		case !apart || !opensText || !isCapitals(text) && !f.isOpeningTitle(text):
			continue
		}
		start := int(f.lines[i].start)
		heads = append(heads, head{Heading: Heading{Title: strings.Trim(text, "*_")}, line: i, lastLine: i, level: level, start: start, end: start + len(text)})
	}
	return heads
}

func isCapitals(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower) && !strings.ContainsAny(text, digits)
}
