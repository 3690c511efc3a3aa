package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var linkLabel = rule{
	name:    "link-label",
	level:   diag.Error,
	summary: i18n.T("A link prints one number and goes to another."),
	why:     i18n.T("The reader of the printed book and the reader who clicks would go different ways."),
	example: i18n.T("## 1\n[Turn to 3](#2).\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct whichever is wrong. `[[2]]` always prints the number that it goes to."),
}
