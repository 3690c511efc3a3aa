package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var strayFile = rule{
	name:    "stray-file",
	level:   diag.Warning,
	summary: i18n.T("A file in the book’s folder may be no part of the book."),
	why:     i18n.T("The `.md` files of a folder make one book, so your working notes would be published with it. A file that has no paragraph is published, and reported unless it is named like a part of a book. A copy of another file, or another whole book, is left out and reported."),
	example: i18n.T("---\npublish: false\n---\n## 1\nYou are home. {end victory}"),
	remedy:  i18n.T("Put `publish: false` in the file’s frontmatter to keep it out of the book, or `publish: true` to keep it in."),
}
