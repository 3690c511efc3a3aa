package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var duplicateParagraph = rule{
	name:    "duplicate-paragraph",
	level:   diag.Error,
	summary: i18n.T("Two paragraphs have the same number or name."),
	why:     i18n.T("Links can reach only the first, so the second is never read."),
	example: i18n.T("## 1\nTurn to 2.\n\n## 2\nYou fall. {end death}\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Give one of them another number, and correct the links meant for it."),
}
