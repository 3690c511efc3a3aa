package layout

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/i18n"
)

// withLateHeadings settles the numbers that the ascending chain left out: page numbers, headings out of order, or text.
func (f *File) withLateHeadings(chain, all, inLinks []candidate, targets map[int]bool, alone bool) []candidate {
	inChain, lineTaken := map[int]bool{}, map[int]bool{}
	for _, c := range chain {
		inChain[c.number], lineTaken[c.line] = true, true
	}
	left := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return lineTaken[c.line] })
	maybePages := slices.DeleteFunc(slices.Clone(left), func(c candidate) bool { return !inChain[c.number] && targets[c.number] })
	pages := pageRun(slices.SortedFunc(slices.Values(append(maybePages, inLinks...)), byLine))
	for _, c := range inLinks {
		f.lines[c.line].furniture = alone && pages[c.line]
	}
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
		case alone && (!strings.HasSuffix(c.dress, ".") || endsSentence(f.textOf(max(0, f.neighbour(c.line, -1))))):
			// A number that closes an open sentence is plainly text.
			f.noteStray(c)
		}
	}
	slices.SortFunc(headings, byLine)
	return headings
}

func byLine(a, b candidate) int { return cmp.Compare(a.line, b.line) }

// pageRun finds the lines of left-out numbers that count up one by one, three or more in a row.
func pageRun(left []candidate) map[int]bool {
	pages := map[int]bool{}
	runs := map[int][]int{}
	for _, c := range left {
		run := runs[c.number-1]
		run = append(run, c.line)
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
