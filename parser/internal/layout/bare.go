package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/i18n"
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
	if len(families) == 0 {
		return nil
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
	return f.withLateHeadings(best, families[bestFamily], targets, bestFamily == "")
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
		EachLinkedNumber(f.text.S[int(f.lines[c.line].start)+c.body:end], book.EndsLinkPhrase, func(int) { linked = true })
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
		if l.blank() || l.code || l.furniture {
			continue
		}
		text := f.textOf(i)
		c, family, ok := readCandidate(text)
		if !ok {
			continue
		}
		if before := f.neighbour(i, -1); before >= 0 && book.EndsLinkPhrase(f.textOf(before)) {
			continue
		}
		c.line = i
		families[family] = append(families[family], c)
	}
	return families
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

// withLateHeadings settles the numbers that the ascending chain left out: page numbers, headings out of order, or text.
func (f *File) withLateHeadings(chain, all []candidate, targets map[int]bool, alone bool) []candidate {
	inChain, lineTaken := map[int]bool{}, map[int]bool{}
	for _, c := range chain {
		inChain[c.number], lineTaken[c.line] = true, true
	}
	left := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return lineTaken[c.line] })
	pages := pageRun(left, inChain, targets)
	headings := slices.Clone(chain)
	for _, c := range left {
		next, _ := slices.BinarySearchFunc(chain, c.line, func(h candidate, line int) int { return cmp.Compare(h.line, line) })
		repeats := next > 0 && chain[next-1].number == c.number || next < len(chain) && chain[next].number == c.number
		if targets[c.number] {
			c.weight -= linkedWeight
		}
		likeNeighbours := c.dress == chain[min(next, len(chain)-1)].dress && c.weight >= plainWeight
		switch {
		case alone && pages[c.line]:
			f.lines[c.line].furniture = true
		case likeNeighbours && (!inChain[c.number] && (targets[c.number] || c.number == 1) || alone && repeats):
			inChain[c.number] = true
			headings = append(headings, c)
		case alone:
			f.noteStray(c)
		}
	}
	slices.SortFunc(headings, func(a, b candidate) int { return cmp.Compare(a.line, b.line) })
	return headings
}

// pageRun finds the lines of left-out numbers that count up one by one, three or more in a row.
func pageRun(left []candidate, inChain, targets map[int]bool) map[int]bool {
	pages := map[int]bool{}
	runs := map[int][]int{}
	for _, c := range left {
		if !inChain[c.number] && targets[c.number] {
			continue
		}
		run := append(runs[c.number-1], c.line)
		delete(runs, c.number-1)
		if runs[c.number] = run; len(run) >= 3 {
			for _, line := range run[len(run)-3:] {
				pages[line] = true
			}
		}
	}
	return pages
}

func (f *File) noteStray(c candidate) {
	start := int(f.lines[c.line].start)
	f.list.Fault("stray-number", f.text.Position(start+c.start, start+c.end),
		i18n.T(
			"%d stands alone on its line but out of order: it could head a paragraph, or be a page number. It was kept as text.",
			"%d est seul sur sa ligne mais hors séquence : ce peut être un début de paragraphe ou un numéro de page. Il a été gardé comme texte.",
		).With(c.number),
		i18n.T(
			"If it heads a paragraph, check its number; if it is a page number, delete it.",
			"S’il ouvre un paragraphe, vérifiez son numéro ; si c’est un numéro de page, supprimez-le.",
		))
}

// EachLinkedNumber calls visit for each number of text that follows a link phrase or stands in brackets.
func EachLinkedNumber(text string, endsLinkPhrase func(string) bool, visit func(int)) {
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
	EachLinkedNumber(f.text.S, endsLinkPhrase, func(number int) { targets[number] = true })
}
