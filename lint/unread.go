package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var unread = rule{
	name:  "unread",
	level: diag.Note,
	summary: i18n.Text{
		EN: "A sentence looks like a rule, and was not understood.",
		FR: "Une phrase ressemble à une règle, et n’a pas été comprise.",
	},
	why: i18n.Text{
		EN: "gbtool never guesses. The player shows the sentence as the reader’s job, a choice behind it counts as open, and the odds ignore it.",
		FR: "gbtool ne devine jamais. Le jeu laisse cette phrase au lecteur, un choix qui en dépend compte comme ouvert, et le calcul des chances l’ignore.",
	},
	example: i18n.Text{
		EN: "## 1\nIf you drink, lose 2 STAMINA points. Turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nSi vous buvez, vous perdez 2 points d’ENDURANCE. Rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Leave it to the reader, add a mark that says the rule, or mark it `{prose}` if it holds none.",
		FR: "Laissez-la au lecteur, ajoutez une marque qui dit la règle, ou marquez-la `{prose}` si elle n’en contient pas.",
	},
	folds: true,
	check: eachParagraph(checkUnread),
}

func checkUnread(p *pass, paragraph *schema.Paragraph) {
	for _, sentence := range paragraph.Sentences {
		// In a system of the book's own, every rule is the reader's.
		if sentence.Unread && p.book.Rules != schema.NoRules {
			p.report(paragraph.ID, sentence.At, i18n.T("This rule was not understood, and is left to the reader.", "Cette règle n’a pas été comprise : elle est laissée au lecteur."), p.rule.remedy)
		}
	}
}
