package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var linkLabel = rule{
	name:  "link-label",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A link prints one number and goes to another.",
		FR: "Un lien affiche un numéro et mène à un autre.",
	},
	why: i18n.Text{
		EN: "The reader of the printed book and the reader who clicks would go different ways.",
		FR: "Le lecteur du livre imprimé et celui qui clique ne prendraient pas le même chemin.",
	},
	example: i18n.Text{
		EN: "## 1\n[Turn to 3](#2).\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\n[Rendez-vous au 3](#2).\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Correct whichever is wrong. `[[2]]` always prints the number that it goes to.",
		FR: "Corrigez celui qui est faux. `[[2]]` imprime toujours le numéro où il mène.",
	},
}
