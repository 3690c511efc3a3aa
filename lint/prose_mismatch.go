package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var proseMismatch = rule{
	name:  "prose-mismatch",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A sentence says one thing and its mark another.",
		FR: "Une phrase dit une chose et sa marque une autre.",
	},
	why: i18n.Text{
		EN: "The mark is what the player and the odds use, but the reader of the printed book sees only the sentence.",
		FR: "Le jeu et le calcul des chances suivent la marque, mais le lecteur du livre imprimé ne voit que la phrase.",
	},
	example: i18n.Text{
		EN: "## 1\nLose 2 STAMINA points. {stamina -3} Turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nVous perdez 2 points d’ENDURANCE. {endurance -3} Rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Make them agree. A stock sentence needs no mark at all.",
		FR: "Accordez-les. Une phrase habituelle n’a besoin d’aucune marque.",
	},
}
