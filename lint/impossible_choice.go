package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var impossibleChoice = rule{
	name:    "impossible-choice",
	level:   diag.Error,
	summary: i18n.T("A condition holds on no play that gets there."),
	why:     i18n.T("No reader can take the choice, or meet the effect, that it guards. Often the things that it needs lie on rival branches, or behind the very door that they open."),
	example: i18n.T("---\nitems: [key, rope]\n---\n## 1\nWest, turn to 2. East, turn to 3.\n\n## 2\nA key. {take key} Turn to 4.\n\n## 3\nA rope. {take rope} Turn to 4.\n\n## 4\nTo open the well, turn to 5. {if key and rope} To walk on, turn to 5.\n\n## 5\nYou are home. {end victory}"),
	remedy:  i18n.T("Let some route bring what it needs, or change the condition."),
	check:   proving((*prove.Prover).ImpossibleConditions, conditionCovered),
}

func conditionCovered(p *pass, fault prove.Fault) bool {
	return p.faulty[fault.Paragraph.ID] || p.asksForNothingGiven(fault.Condition)
}
