package layout

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// withLateHeadings settles the numbers that the ascending chain left out: page numbers, headings out of order, or text.
func (f *File) withLateHeadings(chain, all, inLinks []candidate, book Book, alone bool) []candidate {
	inChain, lineTaken := map[int]bool{}, map[int]bool{}
	for _, c := range chain {
		inChain[c.number], lineTaken[c.line] = true, true
	}
	left := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return lineTaken[c.line] })
	maybePages := slices.DeleteFunc(slices.Clone(left), func(c candidate) bool { return !inChain[c.number] && book.LinksTo(c.number) })
	pages := pageRun(slices.SortedFunc(slices.Values(append(maybePages, inLinks...)), byLine))
	for _, c := range inLinks {
		f.lines[c.line].furniture = f.lines[c.line].furniture || alone && pages[c.line]
	}
	if alone {
		f.dropEchoes(chain, slices.DeleteFunc(slices.Concat(left, inLinks), func(c candidate) bool { return pages[c.line] || c.score && !f.headedByRanges }))
	}
	headings := slices.Clone(chain)
	for _, c := range left {
		next := headingBelow(chain, c)
		repeats := next > 0 && chain[next-1].number == c.number || next < len(chain) && chain[next].number == c.number
		if book.LinksTo(c.number) {
			c.weight -= linkedWeight
		}
		likeNeighbours := c.dress == chain[min(next, len(chain)-1)].dress && c.weight >= plainWeight
		switch {
		case alone && pages[c.line], f.lines[c.line].furniture:
			f.lines[c.line].furniture = true
		case likeNeighbours && (!inChain[c.number] && (book.LinksTo(c.number) || c.number == 1) || alone && repeats):
			inChain[c.number] = true
			headings = append(headings, c)
		case alone && !c.score && (!strings.HasSuffix(c.dress, ".") || endsSentence(f.textOf(max(0, f.neighbour(c.line, -1))))):
			// A number that closes an open sentence is plainly text.
			f.noteStray(c)
		}
	}
	slices.SortFunc(headings, byLine)
	return headings
}

// dropEchoes hides the running heads that are one number, that of a paragraph on their page. A few are only slips.
func (f *File) dropEchoes(chain, left []candidate) {
	const paragraphsToAPage = 8
	echoes := slices.DeleteFunc(left, func(c candidate) bool {
		next, reach := headingBelow(chain, c), paragraphsToAPage
		if f.headedByRanges {
			// A page with several paragraphs would have had a range.
			reach = 1
		}
		return !slices.ContainsFunc(chain[max(0, next-1):min(next+reach, len(chain))], func(h candidate) bool { return h.number == c.number }) ||
			c.family == inLink && !f.linkGoesOnBelow(c)
	})
	if f.headedByRanges || len(echoes) >= max(shortestPart, len(chain)/10) {
		for _, c := range echoes {
			f.lines[c.line].furniture = true
		}
	}
}

// linkGoesOnBelow reports whether the number of a link that a page has cut is still to come.
func (f *File) linkGoesOnBelow(c candidate) bool {
	below := f.neighbour(c.line, 1)
	return below >= 0 && isDigit(f.textOf(below)[0]) && !fold.IsNumber(f.textOf(below))
}

// headingBelow is the index of the first heading past a candidate.
func headingBelow(chain []candidate, c candidate) int {
	next, _ := slices.BinarySearchFunc(chain, c, byLine)
	return next
}

// dropPageRun hides the page numbers of a book whose headings run on with their text.
func (f *File) dropPageRun(alone, inLinks []candidate) {
	for line := range pageRun(slices.SortedFunc(slices.Values(slices.Concat(alone, inLinks)), byLine)) {
		f.lines[line].furniture = true
	}
}

func byLine(a, b candidate) int { return cmp.Compare(a.line, b.line) }

// pageRun finds the lines of left-out numbers that count up one by one, three or more in a row.
func pageRun(left []candidate) map[int]bool {
	pages := map[int]bool{}
	runs := map[int][]candidate{}
	for _, c := range left {
		run := runs[c.number-1]
		// The cells of a stat block count up too, by chance: they start no run, and give way to a number that is no cell.
		if same := runs[c.number]; len(same) > 0 && same[len(same)-1].score && !c.score {
			delete(pages, same[len(same)-1].line)
			run = same[:len(same)-1]
		} else if c.score && (len(run) < 2 || run[len(run)-1].score) {
			continue
		}
		run = append(run, c)
		delete(runs, c.number-1)
		runs[c.number] = run
		if len(run) >= 3 {
			for _, page := range run[len(run)-3:] {
				pages[page.line] = true
			}
		}
	}
	return pages
}

func (f *File) numberAt(c candidate) schema.Position {
	start := int(f.lines[c.line].start)
	return f.text.Position(start+c.start, start+c.end)
}

func (f *File) noteStray(c candidate) {
	f.list.Fault("stray-line", f.numberAt(c),
		i18n.T("%d stands alone on its line but out of order: it could head a paragraph, or be a page number. It was kept as text.").With(c.number),
		i18n.T("If it heads a paragraph, check its number; if it is a page number, delete it."))
}
