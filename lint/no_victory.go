package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var noVictory = rule{
	name:    "no-victory",
	level:   diag.Warning,
	summary: i18n.T("No ending is marked as a victory."),
	why:     i18n.T("Prose cannot tell a happy ending from a death, so only a mark makes a victory. Without one, gbtool cannot prove that the book can be won, or give its odds."),
	example: i18n.T("## 1\nYou are home. Your adventure ends here."),
	remedy:  i18n.T("Add `{end victory}` to each winning paragraph."),
	check:   checkVictory,
}

func checkVictory(p *pass) {
	for i := range p.book.Paragraphs {
		// A mark that could not be read, where a way on is lacking, may be the victory.
		if paragraph := &p.book.Paragraphs[i]; paragraph.Ending == schema.Victory || p.faulty[paragraph.ID] && isDeadEnd(paragraph) {
			return
		}
	}
	p.report(p.book.Start, p.book.Paragraphs[p.index[p.book.Start]].At, p.rule.summary, p.rule.remedy)
}
