package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var duplicateParagraph = rule{
	name:  "duplicate-paragraph",
	level: diag.Error,
	summary: i18n.Text{
		EN: "Two paragraphs have the same number or name.",
		FR: "Deux paragraphes portent le même numéro ou le même nom.",
	},
	why: i18n.Text{
		EN: "Links can reach only the first, so the second is never read.",
		FR: "Les renvois ne mènent qu’au premier : le second n’est jamais lu.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 2.\n\n## 2\nYou fall. {end death}\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 2.\n\n## 2\nVous tombez. {end death}\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Give one of them another number, and correct the links meant for it.",
		FR: "Donnez un autre numéro à l’un des deux, et corrigez les renvois qui lui sont destinés.",
	},
}
