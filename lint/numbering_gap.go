package lint

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var numberingGap = rule{
	name:    "numbering-gap",
	level:   diag.Note,
	summary: i18n.T("Some numbers have no paragraph."),
	why:     i18n.T("A gap does no harm, but may be a heading that was lost. Books with named paragraphs are not checked, since the names fill the gaps."),
	example: i18n.T("## 1\nTurn to 4.\n\n## 4\nTurn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Check that no heading is missing. `gbtool renumber --compact` closes the gaps."),
	folds:   true,
	check:   checkGaps,
}

func checkGaps(p *pass) {
	sorted := make([]*schema.Paragraph, len(p.book.Paragraphs))
	for i := range sorted {
		sorted[i] = &p.book.Paragraphs[i]
		if sorted[i].Number == 0 && sorted[i].ID != "0" {
			return
		}
	}
	slices.SortFunc(sorted, func(a, b *schema.Paragraph) int { return cmp.Compare(a.Number, b.Number) })
	previous := 0
	for _, paragraph := range sorted {
		first, last := previous+1, paragraph.Number-1
		previous = paragraph.Number
		if first == last {
			p.report(paragraph.ID, paragraph.At, i18n.T("There is no paragraph %d.").With(first), p.rule.remedy)
		} else if first < last {
			p.report(paragraph.ID, paragraph.At, i18n.T("There are no paragraphs %d to %d.").With(first, last), p.rule.remedy)
		}
	}
}
