package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var victoryCount = rule{
	name:    "victory-count",
	level:   diag.Error,
	summary: i18n.T("Fewer victories can be reached than `victories` asks for."),
	why:     i18n.T("A winning ending that the book promises is unmarked, or no play gets to it."),
	example: i18n.T("---\nvictories: 2\n---\n## 1\nTurn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Mark each winning ending `{end victory}` and open a way to it, or lower `victories`."),
	check:   proving((*prove.Prover).TooFewVictories, nil),
}
