package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var todo = rule{
	name:    "todo",
	level:   diag.Note,
	summary: i18n.T("A paragraph is marked as unwritten."),
	why:     i18n.T("It raises no dead end, and counts as possibly leading to victory, so that a draft can be checked."),
	example: i18n.T("## 1\nTurn to 2, or turn to 3.\n\n## 3\n{todo}\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Write it, and remove `{todo}`."),
	folds:   true,
	check:   eachParagraph(checkTodo),
}

func checkTodo(p *pass, paragraph *schema.Paragraph) {
	if paragraph.Todo {
		p.report(paragraph.ID, paragraph.At, i18n.T("Paragraph %s is still to be written.").With(paragraph.ID), p.rule.remedy)
	}
}
