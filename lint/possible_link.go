package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var possibleLink = rule{
	name:    "possible-link",
	level:   diag.Note,
	summary: i18n.T("A number looks like a link, but was not taken as one."),
	why:     i18n.T("Only the genre’s stock phrases make a link. If this one was meant as a link, the reader of the playable page could not follow it."),
	example: i18n.T("## 1\nTurn to 2, unless you would rather crawl to 1.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Write `[[1]]` for a link, or mark the sentence `{prose}` if it holds none."),
}
