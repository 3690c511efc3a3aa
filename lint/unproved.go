package lint

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var unproved = rule{
	name:    "unproved",
	level:   diag.Note,
	summary: i18n.T("The search of real plays ran out of budget."),
	why:     i18n.T("What the checks report is still proved, but they may have missed a fault. It takes many things that all bear on one condition, or a counter that loops can take to many values."),
	example: i18n.T("---\ncounters: {gold: 0, gems: 0}\n---\n## 1\nTo dig, turn to 1. {gold +1} To sift, turn to 1. {gems +1}\n\nTo retire, turn to 2. {if gold = 900 and gems = 900}\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Mend any loop that `farming` reports, and use smaller figures for counters."),
	check:   checkUnproved,
}

func checkUnproved(p *pass) {
	var rules []string
	for _, rule := range p.rules {
		if p.proofs[rule.name].Incomplete {
			rules = append(rules, rule.name)
		}
	}
	if len(rules) > 0 {
		message := i18n.T("The book has too many plays to follow them all, so these checks are incomplete: %s.")
		p.report(p.book.Start, p.book.Paragraphs[p.index[p.book.Start]].At, message.With(strings.Join(rules, ", ")), p.rule.remedy)
	}
}
