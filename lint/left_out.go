package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var leftOut = rule{
	name:    "left-out",
	level:   diag.Note,
	summary: i18n.T("Something that you typed appears in no edition."),
	why:     i18n.T("Apart from marks and comments, gbtool leaves no word out without telling you. It does not print Obsidian’s tags, the tooltip of a link or a picture, a link’s definition that nothing uses, or the address of a link that leads neither to a paragraph nor to the web."),
	example: i18n.T("## 1\nTurn to 2. #draft\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("If the reader should see the words, put them in the text. If not, there is nothing to do."),
}
