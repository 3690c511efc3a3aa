package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var emptyBook = rule{
	name:    "empty-book",
	level:   diag.Error,
	summary: i18n.T("The book has no paragraph."),
	why:     i18n.T("A paragraph starts at a heading that is a number or one lower-case word, or at a number alone on its line. None was found."),
	example: i18n.T("# The Tower\nIt is dark."),
	remedy:  i18n.T("Put `## 1` on a line above the first paragraph."),
	check:   checkEmptyBook,
}

func checkEmptyBook(p *pass) {
	if len(p.book.Paragraphs) == 0 {
		p.report("", p.manuscript.Files[0].Position(0, 0), p.rule.summary, p.rule.remedy)
	}
}
