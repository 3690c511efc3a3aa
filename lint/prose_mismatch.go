package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var proseMismatch = rule{
	name:    "prose-mismatch",
	level:   diag.Warning,
	summary: i18n.T("A sentence says one thing and its mark another."),
	why:     i18n.T("The mark is what the player and the odds use, but the reader of the printed book sees only the sentence."),
	example: i18n.T("## 1\nLose 2 STAMINA points. {stamina -3} Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Make them agree. A stock sentence needs no mark at all."),
}
