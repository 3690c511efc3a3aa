package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var todo = rule{
	name:  "todo",
	level: diag.Note,
	summary: i18n.Text{
		EN: "A paragraph is marked as unwritten.",
		FR: "Un paragraphe est marqué comme restant à écrire.",
	},
	why: i18n.Text{
		EN: "It raises no dead end, and counts as possibly leading to victory, so that a draft can be checked.",
		FR: "Il ne compte pas comme une impasse et peut mener à la victoire, pour qu’un brouillon puisse être vérifié.",
	},
	example: i18n.Text{
		EN: "## 1\nTurn to 2, or turn to 3.\n\n## 3\n{todo}\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nRendez-vous au 2, ou au 3.\n\n## 3\n{todo}\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Write it, and remove `{todo}`.",
		FR: "Écrivez-le, puis retirez `{todo}`.",
	},
	folds: true,
	check: eachParagraph(checkTodo),
}

func checkTodo(p *pass, paragraph *schema.Paragraph) {
	if paragraph.Todo {
		p.report(paragraph.ID, paragraph.At, i18n.T("Paragraph %s is still to be written.", "Le paragraphe %s reste à écrire.").With(paragraph.ID), p.rule.remedy)
	}
}
