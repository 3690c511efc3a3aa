package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var farming = rule{
	name:    "farming",
	level:   diag.Warning,
	summary: i18n.T("A loop raises a score or a counter again and again for free."),
	why:     i18n.T("A reader who notices it has all the gold or Stamina that they want. A loop is free when it has no fight, no risky roll, and no loss of anything else."),
	example: i18n.T("---\ncounters: {gold: 0}\n---\n## 1\nA coin. {gold +1} Turn to 2.\n\n## 2\nTo go round again, turn to 1. To leave, turn to 3. {if gold >= 3}\n\n## 3\nYou are home. {end victory}"),
	remedy:  i18n.T("Give it only once, with `{if not visited; …}`, or give the loop a price."),
	check:   proving((*prove.Prover).Farms, misread),
}
