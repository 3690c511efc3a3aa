package lint

import (
	"gbtool/internal/diag"
	"gbtool/internal/i18n"
)

var strayNumber = rule{
	name:  "stray-number",
	level: diag.Note,
	summary: i18n.Text{
		EN: "A number alone on its line was not taken as a paragraph’s heading.",
		FR: "Un numéro seul sur sa ligne n’a pas été pris pour un début de paragraphe.",
	},
	why: i18n.Text{
		EN: "In a manuscript with bare numbers, one that is out of order, and that nothing links to, may be a page number or a mistyped heading.",
		FR: "Dans un manuscrit à numéros nus, un numéro hors séquence auquel rien ne renvoie peut être un numéro de page ou une faute de frappe.",
	},
	example: i18n.Text{
		EN: "1\nTurn to 2.\n\n17\n\n2\nTurn to 3.\n\n3\nYou are home. {end victory}",
		FR: "1\nRendez-vous au 2.\n\n17\n\n2\nRendez-vous au 3.\n\n3\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Correct it if it heads a paragraph; delete it if it is a page number.",
		FR: "Corrigez-le s’il ouvre un paragraphe ; supprimez-le si c’est un numéro de page.",
	},
}
