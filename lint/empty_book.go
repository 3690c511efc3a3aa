package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var emptyBook = rule{
	name:  "empty-book",
	level: diag.Error,
	summary: i18n.Text{
		EN: "The book has no paragraph.",
		FR: "Le livre n’a aucun paragraphe.",
	},
	why: i18n.Text{
		EN: "A paragraph starts at a heading that is a number or one lower-case word, or at a number alone on its line. None was found.",
		FR: "Un paragraphe commence à un titre formé d’un numéro ou d’un seul mot en minuscules, ou à un numéro seul sur sa ligne. Aucun n’a été trouvé.",
	},
	example: i18n.Text{
		EN: "# The Tower\nIt is dark.",
		FR: "# La Tour\nIl fait nuit.",
	},
	remedy: i18n.Text{
		EN: "Put `## 1` on a line above the first paragraph.",
		FR: "Ajoutez une ligne `## 1` au-dessus du premier paragraphe.",
	},
	check: checkEmptyBook,
}

func checkEmptyBook(p *pass) {
	if len(p.book.Paragraphs) == 0 {
		p.report("", p.manuscript.Files[0].Position(0, 0), p.rule.summary, p.rule.remedy)
	}
}
