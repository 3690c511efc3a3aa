package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
)

// candidate is a line that may be a paragraph's heading in a manuscript.
type candidate struct {
	line, number int
	// start and end are the offsets of the digits in the line; body is that of the text after them, or 0.
	start, end, body int
	// dress is how the number is written, without its digits.
	dress string
	// family is the sign that parts it from text on the same line, or inLink.
	family string
	// weight is above 0 for a line that looks more like a heading than not.
	weight int
	// afterLink is 1 below a line that ends in a number, as a paragraph’s last one mostly does. It settles ties.
	afterLink int
	// cut is the offset of a heading that stands inside its line; the other offsets then count from there.
	cut int
	// score is set for what may be a cell of a stat block.
	score bool
	// aside is set in a second series of numbers, whose paragraphs are only printed.
	aside bool
}

// withBareHeadings adds a manuscript's paragraph numbers, and the capitals that head its opening sections.
func (f *File) withBareHeadings(heads []head, book Book) []head {
	if !slices.ContainsFunc(f.lines, func(l line) bool { _, _, ok := f.leadingNumber(f.text.S[l.start:l.end]); return ok }) {
		return heads
	}
	linked, faults := f.linkedHeadings(heads, book), len(f.list.Faults)
	var untouched []line
	if linked > 0 {
		untouched = slices.Clone(f.lines)
	}
	running, lines := f.runningHeads(book), len(f.lines)
	f.setFurniture(running, true)
	chosen := f.bareNumbers(book)
	if linked > 0 && f.yieldsTo(linked, chosen, book) {
		f.lines, f.list.Faults = untouched, f.list.Faults[:faults]
		return heads
	}
	if len(chosen) == 0 {
		f.setFurniture(running, false)
		return heads
	}
	f.Manuscript = true
	f.noteRunningHeads(running)
	f.measureWrap()
	if len(heads) == 0 {
		heads = f.capitalHeadings(chosen[0].line)
	} else if len(f.lines) > lines {
		heads = f.markdownHeadings()
	}
	for _, c := range chosen {
		start := int(f.lines[c.line].start)
		h := head{line: c.line, lastLine: c.line, start: start}
		if id := strconv.Itoa(c.number); c.aside {
			h.Title, h.level, h.end = id, 2, start+c.end
		} else {
			h.Heading = Heading{ID: id, Number: c.number, idStart: c.start, idEnd: c.end}
		}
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
	var best []candidate
	bestFamily, bestScore := "", 0
	for _, family := range []string{"", ":", ".", "-", ")", "*", " "} {
		f.weigh(families[family], book)
		chain := ascendingChain(families[family])
		linked := 0
		for _, c := range chain {
			if book.LinksTo(c.number) {
				linked++
			}
		}
		// Numbered rules and dice rows run on with their text too, but nothing links to them.
		if family != "" && (linked*2 < len(chain)-1 || len(chain) < 2 || f.leadingShare(chain, len(f.lines), book) < 33) {
			continue
		}
		if score := 2*linked + len(chain); score > bestScore {
			best, bestFamily, bestScore = chain, family, score
		}
	}
	if best == nil {
		return nil
	}
	all, aside := f.cutAtRestart(families[bestFamily], best, book)
	if aside != nil {
		best = ascendingChain(all)
	}
	if bestFamily != "" {
		f.dropPageRun(families[""], families[inLink])
	}
	headings := f.withLateHeadings(best, all, families[inLink], book, bestFamily == "")
	if aside == nil {
		return f.withBuriedHeadings(headings, book)
	}
	for _, c := range aside {
		c.aside = true
		headings = append(headings, c)
	}
	slices.SortFunc(headings, byLine)
	return headings
}

// leadingShare is the percentage of would-be paragraphs that hold a link. The last one ends above endLine.
func (f *File) leadingShare(chain []candidate, endLine int, book Book) int {
	leading := 0
	for i, c := range chain {
		end := int(f.lines[endLine-1].end)
		if i+1 < len(chain) {
			end = int(f.lines[chain[i+1].line].start)
		}
		if f.holdsLink(c, end, book) {
			leading++
		}
	}
	return leading * 100 / len(chain)
}

func (f *File) holdsLink(c candidate, end int, book Book) bool {
	return hasLink(f.text.S[int(f.lines[c.line].start)+c.body:end], book.EndsLinkPhrase)
}

// candidates groups lines by the sign that parts the number from text on the same line; "" is a number alone.
func (f *File) candidates(book Book) map[string][]candidate {
	families := map[string][]candidate{}
	inScores := false
	for i, l := range f.lines {
		if l.blank() || l.code || l.furniture || len(families[""]) > mostHeadings {
			continue
		}
		text := f.textOf(i)
		c, family, ok := f.readCandidate(text)
		c.score = inScores && c.number <= highestScore
		inScores = len(text) < 60 && f.endsWithScore(text) || inScores && len(text) < 30 && !endsSentence(text)
		if !ok {
			continue
		}
		if before := f.neighbour(i, -1); before >= 0 && book.EndsLinkPhrase(f.lastWords(before)) {
			// It is a wrapped link's number, unless a page ended in the middle of the link.
			if after := f.neighbour(i, 1); family != "" || c.dress != "0" && !strings.ContainsAny(c.dress, dashes) || after < 0 || f.startsSentence(after) {
				continue
			}
			family = inLink
		}
		c.line, c.family = i, family
		families[family] = append(families[family], c)
	}
	return families
}

const highestScore = 40

// endsWithScore reports whether a line stops where a score’s value would come.
func (v *vocabulary) endsWithScore(text string) bool {
	text = strings.TrimRight(text, ":=* \t\u00A0\u202F")
	word := text[len(strings.TrimRightFunc(text, unicode.IsLetter)):]
	return len(word) > 3 && !startsLower(word) && v.scoreLabels[fold.String(word)]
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

func (v *vocabulary) readCandidate(text string) (c candidate, family string, ok bool) {
	c.number, c.start, c.end, ok = v.loneNumber(text)
	if ok {
		c.dress = text[:c.start] + "0" + text[c.end:]
		return c, "", true
	}
	c.start, c.end, ok = v.leadingNumber(text)
	if !ok || c.end-c.start > 6 {
		return c, "", false
	}
	rest := strings.TrimLeft(text[c.end:], " \t\u00A0\u202F*]")
	sign, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.Contains(text[:c.start], "(") || strings.ContainsAny(text[:c.start], dashes) && !strings.ContainsRune(dashes, sign):
		return c, "", false
	case strings.ContainsRune(":.)", sign):
		family = string(sign)
	case strings.ContainsRune(dashes, sign):
		family = "-"
	case strings.HasPrefix(text[c.end:], "**"):
		family, size = "*", 0
	case len(rest) < len(text)-c.end && opensSentence(rest):
		family, size = " ", 0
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
func (f *File) weigh(candidates []candidate, book Book) {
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
		c.weight = -3
		if book.LinksTo(c.number) {
			c.weight += linkedWeight
		}
		if before >= 0 && c.number > 1 && endsWithNumber(f.textOf(before)) {
			c.afterLink = 1
		}
		if c.score {
			c.weight -= 2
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

// endsWithNumber is true of a sentence that ends in a number, and not of a number alone.
func endsWithNumber(text string) bool {
	words := strings.TrimRight(text, ".?!)*_ \u00A0\u202F")
	return len(words) > 6 && len(words) < len(text) && isDigit(words[len(words)-1])
}
