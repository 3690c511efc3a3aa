package lint

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var numberingGap = rule{
	name:  "numbering-gap",
	level: diag.Note,
	summary: i18n.Text{
		EN: "Some numbers have no paragraph.",
		FR: "Certains numéros n’ont pas de paragraphe.",
	},
	why: i18n.Text{
		EN: "A gap does no harm, but may be a heading that was lost. Books with named paragraphs are not checked, since the names fill the gaps.",
		FR: "Un trou ne gêne pas, mais peut trahir un titre perdu. Les livres à paragraphes nommés ne sont pas vérifiés, car les noms comblent les trous.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 4.\n\n## 4\nTurn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 4.\n\n## 4\nRendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Check that no heading is missing. `gbtool renumber --compact` closes the gaps.",
		FR: "Vérifiez qu’aucun titre ne manque. `gbtool renumber --compact` comble les trous.",
	},
	folds: true,
	check: checkGaps,
}

func checkGaps(p *pass) {
	sorted := make([]*schema.Paragraph, len(p.book.Paragraphs))
	for i := range sorted {
		if sorted[i] = &p.book.Paragraphs[i]; sorted[i].Number == 0 && sorted[i].ID != "0" {
			return
		}
	}
	slices.SortFunc(sorted, func(a, b *schema.Paragraph) int { return cmp.Compare(a.Number, b.Number) })
	previous := 0
	for _, paragraph := range sorted {
		first, last := previous+1, paragraph.Number-1
		if previous = paragraph.Number; first == last {
			p.report(paragraph.ID, paragraph.At, i18n.T("There is no paragraph %d.", "Il n’y a pas de paragraphe %d.").With(first), p.rule.remedy)
		} else if first < last {
			p.report(paragraph.ID, paragraph.At, i18n.T("There are no paragraphs %d to %d.", "Il n’y a pas de paragraphes %d à %d.").With(first, last), p.rule.remedy)
		}
	}
}
