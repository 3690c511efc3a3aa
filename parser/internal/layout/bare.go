package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// candidate is a line that may be a paragraph's heading in a manuscript.
type candidate struct {
	line, number int
	// start and end are the offsets of the digits in the line; body is that of the text after them, or 0.
	start, end, body int
	// dress is how the number is written, without its digits.
	dress string
	// weight is above 0 for a line that looks more like a heading than not.
	weight int
}

// withBareHeadings adds a manuscript's paragraph numbers, and the capitals that head its opening sections.
func (f *File) withBareHeadings(heads []head, book Book) []head {
	chosen := f.bareNumbers(book)
	if len(chosen) == 0 {
		return heads
	}
	f.Manuscript = true
	f.measureWrap()
	if len(heads) == 0 {
		heads = f.capitalHeadings(chosen[0].line)
	}
	for _, c := range chosen {
		start := int(f.lines[c.line].start)
		h := head{Heading: numbered(f.textOf(c.line), c.start, c.end, ""), line: c.line, lastLine: c.line, start: start}
		if c.body > 0 {
			h.body = start + c.body
		}
		heads = append(heads, h)
	}
	slices.SortStableFunc(heads, func(a, b head) int { return cmp.Compare(a.line, b.line) })
	return heads
}

// bareNumbers tries each way of writing headings, and keeps the one whose numbers the book links to most.
func (f *File) bareNumbers(book Book) []candidate {
	families := f.candidates(book)
	if len(families) == 0 || len(families[""]) > mostHeadings {
		return families[""]
	}
	targets := book.Targets()
	var best []candidate
	bestFamily, bestScore := "", 0
	for _, family := range []string{"", ":", ".", "-", ")", "*"} {
		f.weigh(families[family], targets)
		chain := ascendingChain(families[family])
		linked := 0
		for _, c := range chain {
			if targets[c.number] {
				linked++
			}
		}
		// Numbered rules and dice rows run on with their text too, but nothing links to them.
		if family != "" && (linked*2 < len(chain)-1 || len(chain) < 2 || !f.mostlyLeadOn(chain, book)) {
			continue
		}
		if score := 2*linked + len(chain); score > bestScore {
			best, bestFamily, bestScore = chain, family, score
		}
	}
	if best == nil {
		return nil
	}
	return f.withLateHeadings(best, families[bestFamily], families[inLink], targets, bestFamily == "")
}

// mostlyLeadOn reports whether a fair share of the would-be paragraphs hold a link.
func (f *File) mostlyLeadOn(chain []candidate, book Book) bool {
	leading := 0
	for i, c := range chain {
		end := len(f.text.S)
		if i+1 < len(chain) {
			end = int(f.lines[chain[i+1].line].start)
		}
		linked := false
		eachLinkedNumber(f.text.S[int(f.lines[c.line].start)+c.body:end], book.EndsLinkPhrase, func(int) { linked = true })
		if linked {
			leading++
		}
	}
	return leading*3 >= len(chain)
}

// candidates groups lines by the sign that parts the number from text on the same line; "" is a number alone.
func (f *File) candidates(book Book) map[string][]candidate {
	families := map[string][]candidate{}
	for i, l := range f.lines {
		if l.blank() || l.code || l.furniture || len(families[""]) > mostHeadings {
			continue
		}
		text := f.textOf(i)
		c, family, ok := readCandidate(text)
		if !ok {
			continue
		}
		if before := f.neighbour(i, -1); before >= 0 && book.EndsLinkPhrase(f.lastWords(before)) {
			// It is a wrapped link's number, unless a page ended in the middle of the link.
			if after := f.neighbour(i, 1); family != "" || c.dress != "0" || after < 0 || f.startsSentence(after) {
				continue
			}
			family = inLink
		}
		c.line = i
		families[family] = append(families[family], c)
	}
	return families
}

// inLink is the family of the numbers that can only be a link's or a page's.
const inLink = "link"

// lastWords is a line, with the one above if it is very short: a link phrase may be wrapped over both.
func (f *File) lastWords(i int) string {
	if text := f.textOf(i); len(text) >= 20 || i == 0 {
		return text
	}
	return f.textOf(i-1) + " " + f.textOf(i)
}

func (f *File) startsSentence(i int) bool {
	first, _ := utf8.DecodeRuneInString(f.textOf(i))
	return !unicode.IsLower(first) && !unicode.IsDigit(first)
}

func readCandidate(text string) (c candidate, family string, ok bool) {
	if c.number, c.start, c.end, ok = loneNumber(text); ok {
		c.dress = text[:c.start] + "0" + text[c.end:]
		return c, "", true
	}
	if c.start, c.end, ok = leadingNumber(text); !ok || c.end-c.start > 6 || strings.ContainsAny(text[:c.start], dashes+"(") {
		return c, "", false
	}
	rest := strings.TrimLeft(text[c.end:], " \u00A0\u202F*")
	sign, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.ContainsRune(":.)", sign):
		family = string(sign)
	case strings.ContainsRune(dashes, sign):
		family = "-"
	case strings.HasPrefix(text[c.end:], "**"):
		family, size = "*", 0
	default:
		return c, "", false
	}
	body := strings.TrimLeftFunc(strings.TrimPrefix(rest[size:], strings.Repeat("*", strings.Count(text[:c.start], "*"))), unicode.IsSpace)
	c.number, _ = strconv.Atoi(text[c.start:c.end])
	c.body, c.dress = len(text)-len(body), text[:c.start]
	return c, family, body != "" && !isDigit(rest[size])
}

// linkedWeight is what being the target of a link adds to a candidate, and plainWeight what a heading has without it.
const linkedWeight, plainWeight = 8, 2

// weigh scores how much each candidate looks like a heading.
func (f *File) weigh(candidates []candidate, targets map[int]bool) {
	dresses, margins := map[string]int{}, map[bool]int{}
	for _, c := range candidates {
		dresses[c.dress]++
		margins[f.lines[c.line].indent > 8]++
	}
	for i := range candidates {
		c := &candidates[i]
		before, after := f.neighbour(c.line, -1), f.neighbour(c.line, 1)
		opening := ""
		if c.body > 0 {
			opening = f.textOf(c.line)[c.body:]
		} else if after >= 0 && (i+1 == len(candidates) || candidates[i+1].line != after) {
			opening = f.textOf(after)
		}
		first, _ := utf8.DecodeRuneInString(opening)
		if c.weight = -3; targets[c.number] {
			c.weight += linkedWeight
		}
		for _, sign := range []bool{
			dresses[c.dress]*2 > len(candidates), margins[f.lines[c.line].indent > 8]*2 > len(candidates),
			opening != "", opening != "", opening != "" && !unicode.IsLower(first),
			before < 0 || endsSentence(f.textOf(before)),
		} {
			if sign {
				c.weight++
			}
		}
	}
}

// eachLinkedNumber calls visit for each number of text that follows a link phrase or stands in brackets.
func eachLinkedNumber(text string, endsLinkPhrase func(string) bool, visit func(int)) {
	for i := 1; i < len(text); i++ {
		if !isDigit(text[i]) || isDigit(text[i-1]) {
			continue
		}
		end := len(text) - len(strings.TrimLeft(text[i:], digits))
		if number, err := strconv.Atoi(text[i:end]); err == nil && (strings.IndexByte("([#", text[i-1]) >= 0 || endsLinkPhrase(text[max(0, i-60):i])) {
			visit(number)
		}
	}
}

// Targets adds the numbers that the file seems to link to.
func (f *File) Targets(targets map[int]bool, endsLinkPhrase func(string) bool) {
	eachLinkedNumber(f.text.S, endsLinkPhrase, func(number int) { targets[number] = true })
}
