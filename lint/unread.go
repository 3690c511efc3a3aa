package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var unread = rule{
	name:    "unread",
	level:   diag.Note,
	summary: i18n.T("A sentence looks like a rule, and was not understood."),
	why:     i18n.T("gbtool never guesses. The player shows the sentence as the reader’s job, a choice behind it counts as open, and the odds ignore it."),
	example: i18n.T("## 1\nIf you drink, lose 2 STAMINA points. Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Leave it to the reader, add a mark that says the rule, or mark it `{prose}` if it holds none."),
	folds:   true,
	check:   eachParagraph(checkUnread),
}

func checkUnread(p *pass, paragraph *schema.Paragraph) {
	for _, sentence := range paragraph.Sentences {
		// In a system of the book's own, every rule is the reader's.
		if sentence.Unread && p.book.Rules != schema.NoRules {
			p.report(paragraph.ID, sentence.At, i18n.T("This rule was not understood, and is left to the reader."), p.rule.remedy)
		}
	}
}
