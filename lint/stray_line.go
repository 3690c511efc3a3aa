package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var strayLine = rule{
	name:    "stray-line",
	level:   diag.Note,
	summary: i18n.T("A line of a manuscript may belong to the printed page rather than to the story."),
	why:     i18n.T("In a manuscript with bare numbers, one that is out of order, and that nothing links to, may be a page number or a mistyped heading: it is kept as text. A line that comes back on each page is left out as a running head, though a refrain could look the same. Under Markdown headings, a missing paragraph whose number has run into the text before it is read from there."),
	example: i18n.T("1\nTurn to 2.\n\n17\n\n2\nTurn to 3.\n\n3\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct a heading, and delete a page number. End a refrain with a full stop."),
}
