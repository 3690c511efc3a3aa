package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var noVictory = rule{
	name:  "no-victory",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "No ending is marked as a victory.",
		FR: "Aucune fin n’est marquée comme une victoire.",
	},
	why: i18n.Text{
		EN: "Prose cannot tell a happy ending from a death, so only a mark makes a victory. Without one, gbtool cannot prove that the book can be won, or give its odds.",
		FR: "Le texte ne permet pas de distinguer une fin heureuse d’une mort : seule une marque fait une victoire. Sans elle, gbtool ne peut ni prouver que le livre se gagne, ni en calculer les chances.",
	},
	example: i18n.Text{
		EN: "## 1\nYou are home. Your adventure ends here.",
		FR: "## 1\nVous êtes de retour. Votre aventure se termine ici.",
	},
	remedy: i18n.Text{
		EN: "Add `{end victory}` to each winning paragraph.",
		FR: "Ajoutez `{end victory}` à chaque paragraphe gagnant.",
	},
	check: checkVictory,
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
