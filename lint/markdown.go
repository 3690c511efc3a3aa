package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var markdown = rule{
	name:  "markdown",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A link, a footnote or a comment does not do what it seems to.",
		FR: "Un lien, une note ou un commentaire ne fait pas ce qu’il semble faire.",
	},
	why: i18n.Text{
		EN: "Markdown has no errors: what is mistyped turns into plain text, or vanishes. This rule finds a link that is empty or has a stray space, a footnote without its call or its text, a link or a rule that is struck through, and a `%%` comment that hides more than it should.",
		FR: "Markdown ne connaît pas l’erreur : ce qui est mal tapé devient du texte, ou disparaît. Cette règle signale un lien vide ou coupé par une espace, une note sans appel ou sans texte, un renvoi ou une règle barrés, et un commentaire `%%` qui cache plus qu’il ne devrait.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 2, or [go north](#).\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 2, ou [allez au nord](#).\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Complete it or delete it. To print a sign as it is, put `\\` before it.",
		FR: "Complétez-le ou supprimez-le. Pour imprimer un signe tel quel, faites-le précéder de `\\`.",
	},
}
