package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
)

const (
	// smallestRunIn leaves out the numbers that open a sentence to count things: "3 Gold Pieces lie here."
	smallestRunIn = 13
	// manyRunIn is how many show that a file has lost headings, so that all are believed if one is sure.
	manyRunIn = 5
	// longestLeap is how far apart two of them may be, past the last heading.
	longestLeap = 10
)

// withRunInHeadings adds the paragraphs whose heading a scan has run into the text before it: "… turn to 31. 94 You wake."
// One is sure when its number is missing from just that place, a link leads to it, and a capital follows.
func (f *File) withRunInHeadings(heads []head, book Book) []head {
	taken := make(map[int]bool, len(heads))
	for _, h := range heads {
		taken[h.Number] = true
	}
	var runIn []candidate
	for i, h := range heads {
		next := head{line: len(f.lines)}
		if i+1 < len(heads) {
			next = heads[i+1]
		}
		if h.Number > 0 && !taken[h.Number+1] {
			runIn = append(runIn, f.runInBetween(h, next, taken, book)...)
		}
	}
	sure := slices.DeleteFunc(slices.Clone(runIn), func(c candidate) bool { return c.weight < linkedWeight })
	if len(sure) == 0 || len(runIn) < manyRunIn {
		runIn = sure
	}
	if len(runIn) == 0 {
		return heads
	}
	f.breakLines(runIn)
	heads = f.markdownHeadings()
	for _, c := range runIn {
		start := int(f.lines[c.line].start)
		heads = append(heads, head{Heading: Heading{ID: strconv.Itoa(c.number), Number: c.number, idEnd: c.end}, line: c.line, lastLine: c.line, start: start, body: start + c.body})
		f.list.Fault("stray-line", f.numberAt(c),
			i18n.T("Paragraph %d has no heading, and seems to start here. It was read so.").With(c.number),
			i18n.T("Put `## %d` on a line of its own.").With(c.number))
	}
	slices.SortStableFunc(heads, func(a, b head) int { return cmp.Compare(a.line, b.line) })
	return heads
}

// runInBetween is the best rising run of the numbers that are missing between two headings.
func (f *File) runInBetween(last, next head, taken map[int]bool, book Book) []candidate {
	limit := cmp.Or(next.Number, math.MaxInt)
	var found []candidate
	for i := last.lastLine + 1; i < next.line; i++ {
		text := f.textOf(i)
		for at := 0; at < len(text) && !f.lines[i].code; at++ {
			if !isDigit(text[at]) || at > 0 && (text[at-1] != ' ' || !endsSentence(text[:at]) || strings.HasSuffix(text[:at], ": ")) {
				continue
			}
			c, ok := readRunIn(text[at:])
			if !ok || c.number <= max(last.Number, smallestRunIn-1) || c.number >= limit || taken[c.number] || at == 0 && !f.lines[i-1].blank() {
				continue
			}
			c.line, c.cut, c.weight = i, at, 1
			if book.LinksTo(c.number) && opensSentence(text[at+c.body:]) {
				c.weight = linkedWeight
			}
			found = append(found, c)
		}
	}
	chain, reached := ascendingChain(found), last.Number
	for i, c := range chain {
		if next.Number == 0 && c.number > reached+longestLeap {
			return chain[:i]
		}
		reached, taken[c.number] = c.number, true
	}
	return chain
}

// readRunIn reads the "94 " of "94 You wake", which a scanner may have written "9 4 " or "94 * ".
func readRunIn(text string) (c candidate, ok bool) {
	const mostDigits = 4
	rest := strings.TrimLeft(text, digits+" ")
	written := strings.TrimRight(text[:len(text)-len(rest)], " ")
	number := strings.Replace(written, " ", "", 1)
	body := strings.TrimPrefix(rest, "* ")
	first, _ := utf8.DecodeRuneInString(body)
	value, err := strconv.Atoi(number)
	ok = err == nil && len(number) <= mostDigits && len(written)+len(rest) < len(text) && (unicode.IsLetter(first) || opensSentence(body))
	return candidate{number: value, end: len(written), body: len(text) - len(body)}, ok
}
