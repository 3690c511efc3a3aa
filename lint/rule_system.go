package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var ruleSystem = rule{
	name:  "rule-system",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A mark or a setting does not exist in the book’s rule system.",
		FR: "Une marque ou un réglage n’existe pas dans le système de règles du livre.",
	},
	why: i18n.Text{
		EN: "There is nothing on the Adventure Sheet for it to act on.",
		FR: "Rien ne lui correspond sur la Feuille d’Aventure.",
	},
	example: i18n.Text{
		EN: "---\nrules: classic\n---\n## 1\nA star falls. {fate +1} Turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "---\nrules: classic\n---\n## 1\nUne étoile file. {destin +1} Rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Remove it, declare a counter of that name, or change `rules` in the frontmatter.",
		FR: "Supprimez-la, déclarez un compteur de ce nom, ou changez `rules` dans l’en-tête.",
	},
}
