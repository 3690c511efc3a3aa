package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var strayLine = rule{
	name:  "stray-line",
	level: diag.Note,
	summary: i18n.Text{
		EN: "A line of a manuscript may belong to the printed page rather than to the story.",
		FR: "Une ligne du manuscrit appartient peut-être à la page imprimée plutôt qu’au récit.",
	},
	why: i18n.Text{
		EN: "In a manuscript with bare numbers, one that is out of order, and that nothing links to, may be a page number or a mistyped heading: it is kept as text. A line that comes back on each page is left out as a running head, though a refrain could look the same. Under Markdown headings, a missing paragraph whose number has run into the text before it is read from there.",
		FR: "Dans un manuscrit à numéros nus, un numéro hors séquence auquel rien ne renvoie peut être un numéro de page ou une faute de frappe : il est gardé comme texte. Une ligne qui revient à chaque page est écartée comme titre courant, mais un refrain peut y ressembler. Sous des titres Markdown, un paragraphe manquant dont le numéro s’est collé au texte précédent est lu à partir de là.",
	},
	example: i18n.Text{
		EN: "1\nTurn to 2.\n\n17\n\n2\nTurn to 3.\n\n3\nYou are home. {end victory}",
		FR: "1\nRendez-vous au 2.\n\n17\n\n2\nRendez-vous au 3.\n\n3\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Correct a heading, and delete a page number. End a refrain with a full stop.",
		FR: "Corrigez un numéro de paragraphe, supprimez un numéro de page. Terminez un refrain par un point.",
	},
}
