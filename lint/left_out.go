package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var leftOut = rule{
	name:  "left-out",
	level: diag.Note,
	summary: i18n.Text{
		EN: "Something that you typed appears in no edition.",
		FR: "Un élément que vous avez tapé ne figure dans aucune édition.",
	},
	why: i18n.Text{
		EN: "Apart from marks and comments, gbtool leaves no word out without telling you. It does not print Obsidian’s tags, the tooltip of a link or a picture, a link’s definition that nothing uses, or the address of a link that leads neither to a paragraph nor to the web.",
		FR: "Hormis les marques et les commentaires, gbtool n’omet aucun mot sans vous le dire. Il n’imprime ni les étiquettes d’Obsidian, ni l’infobulle d’un lien ou d’une image, ni une définition de lien inutilisée, ni l’adresse d’un lien qui ne mène ni à un paragraphe ni au web.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 2. #draft\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 2. #brouillon\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "If the reader should see the words, put them in the text. If not, there is nothing to do.",
		FR: "Si le lecteur doit voir ces mots, mettez-les dans le texte. Sinon, il n’y a rien à faire.",
	},
}
