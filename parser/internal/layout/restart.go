package layout

import (
	"slices"

	"gbtool/internal/base/i18n"
)

// shortestPart is how many paragraphs make a series of their own, rather than a list or a slip.
const shortestPart = 10

// cutAtRestart parts a manuscript whose numbers start again at 1. It returns the candidates of the longer part,
// and the headings of the other.
func (f *File) cutAtRestart(all, chain []candidate, book Book) (kept, aside []candidate) {
	if len(all) < len(chain)+shortestPart {
		return all, nil
	}
	tries := 0
	for k := len(all) - shortestPart; k >= shortestPart && tries < 8; k-- {
		if all[k].number != 1 || !slices.ContainsFunc(all[k+1:k+4], func(c candidate) bool { return c.number == 2 }) {
			continue
		}
		tries++
		first, second := ascendingChain(all[:k]), ascendingChain(all[k:])
		if min(len(first), len(second), len(first)+len(second)-len(chain)) < shortestPart || second[0].line != all[k].line ||
			f.leadingShare(first[:len(first)-1], first[len(first)-1].line, book) < 66 || f.leadingShare(second, len(f.lines), book) < 66 {
			continue
		}
		kept, aside = all[:k], second
		if len(second) > len(first) {
			kept, aside = all[k:], first
		}
		f.list.Fault("duplicate-paragraph", f.numberAt(all[k]),
			i18n.T("The numbers start again at 1 here, but a book has only one series. The shorter part (%d paragraphs) was kept as plain text.").With(len(aside)),
			i18n.T("Put each part in a book of its own."))
		return kept, aside
	}
	return all, nil
}
