package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var strayFile = rule{
	name:  "stray-file",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A file in the book’s folder may be no part of the book.",
		FR: "Un fichier du dossier ne fait peut-être pas partie du livre.",
	},
	why: i18n.Text{
		EN: "The `.md` files of a folder make one book, so your working notes would be published with it. A file that has no paragraph is published, and reported unless it is named like a part of a book. A copy of another file, or another whole book, is left out and reported.",
		FR: "Les fichiers `.md` d’un dossier forment un seul livre : vos notes de travail seraient publiées avec lui. Un fichier sans paragraphe est publié, et signalé s’il n’est pas nommé comme une partie de livre. La copie d’un autre fichier, ou un autre livre entier, est écartée et signalée.",
	},
	example: i18n.Text{
		EN: "---\npublish: false\n---\n## 1\nYou are home. {end victory}",
		FR: "---\npublish: false\n---\n## 1\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Put `publish: false` in the file’s frontmatter to keep it out of the book, or `publish: true` to keep it in.",
		FR: "Mettez `publish: false` dans l’en-tête du fichier pour l’écarter du livre, ou `publish: true` pour l’y garder.",
	},
}
