package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var possibleLink = rule{
	name:  "possible-link",
	level: diag.Note,
	summary: i18n.Text{
		EN: "A number looks like a link, but was not taken as one.",
		FR: "Un nombre ressemble à un renvoi, mais n’a pas été pris comme tel.",
	},
	why: i18n.Text{
		EN: "Only the genre’s stock phrases make a link. If this one was meant as a link, the reader of the playable page could not follow it.",
		FR: "Seules les formules habituelles font un renvoi. Si c’en est un, le lecteur de la page jouable ne pourrait pas le suivre.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 2, unless you would rather crawl to 1.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 2. Vous pouvez aussi ramper au 1.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Write `[[1]]` for a link, or mark the sentence `{prose}` if it holds none.",
		FR: "Écrivez `[[1]]` pour un renvoi, ou marquez la phrase `{prose}` si elle n’en contient pas.",
	},
}
