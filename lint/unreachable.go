package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var unreachable = rule{
	name:    "unreachable",
	level:   diag.Warning,
	summary: i18n.T("No link leads from the start to a paragraph."),
	why:     i18n.T("Nobody will read it, nor the paragraphs behind it. Each way into a cut-off region is reported once."),
	example: i18n.T("## 1\nTurn to 2.\n\n## 3\nA hidden stair. Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Link to it. If the reader has to work its number out, put `{secret 3}` where they do."),
	check:   checkUnreachable,
}

// countingBudget bounds the work of counting each region in full; past it, a paragraph counts only behind the first way in.
const countingBudget = 2_000_000

func checkUnreachable(p *pass) {
	reached := p.links.Reach(p.index[p.book.Start])
	if !slices.Contains(reached, false) {
		return
	}
	component, count := p.links.Components()
	entered := make([]bool, count)
	for from, targets := range p.links {
		for _, to := range targets {
			entered[component[to]] = entered[component[to]] || component[to] != component[from]
		}
	}
	restarts := restartLinks(p.book)
	seenBy, round, work := make([]int, len(reached)), 0, 0
	for i := range p.book.Paragraphs {
		if reached[i] || entered[component[i]] {
			continue
		}
		entered[component[i]] = true
		if work < countingBudget {
			round++
		}
		behind := -1
		p.links.Spread([]int{i}, func(node int) bool {
			fresh := !reached[node] && seenBy[node] != round
			seenBy[node] = round
			if fresh {
				behind, work = behind+1, work+1
			}
			return fresh
		})
		reportRegion(p, &p.book.Paragraphs[i], behind, restarts[p.book.Paragraphs[i].ID])
	}
}

func reportRegion(p *pass, entrance *schema.Paragraph, behind int, belowEnding string) {
	message := i18n.T("No link leads from the start to %s.").With(entrance.ID)
	if behind > 0 {
		message = i18n.T("No link leads from the start to %s, nor to %s behind it.").
			With(entrance.ID, i18n.Count(behind, i18n.T("%d paragraph"), i18n.T("the %d paragraphs")))
	}
	help := i18n.T("Link to it. If the reader has to work its number out, put `{secret %s}` where they do.").With(entrance.ID)
	if belowEnding != "" {
		help = i18n.T("The link at %s stands below an ending, so it starts a new game. To let the reader go on, put it above the ending.").With(belowEnding)
	}
	p.report(entrance.ID, entrance.At, message, help)
}

// restartLinks maps each paragraph that a link below an ending names to one that holds such a link.
func restartLinks(book *schema.Book) map[string]string {
	from := map[string]string{}
	for i := range book.Paragraphs {
		for _, choice := range book.Paragraphs[i].Choices {
			if choice.Restart {
				from[choice.To] = book.Paragraphs[i].ID
			}
		}
	}
	return from
}
