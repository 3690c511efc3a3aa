package lint

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var unproved = rule{
	name:  "unproved",
	level: diag.Note,
	summary: i18n.Text{
		EN: "The search of real plays ran out of budget.",
		FR: "L’examen des parties possibles a épuisé son budget.",
	},
	why: i18n.Text{
		EN: "What the checks report is still proved, but they may have missed a fault. It takes many things that all bear on one condition, or a counter that loops can take to many values.",
		FR: "Ce que les vérifications signalent reste prouvé, mais un défaut a pu leur échapper. Il faut pour cela que beaucoup de choses pèsent sur une même condition, ou que des boucles donnent de nombreuses valeurs à un compteur.",
	},
	example: i18n.Text{
		EN: "---\ncounters: {gold: 0, gems: 0}\n---\n## 1\nTo dig, turn to 1. {gold +1} To sift, turn to 1. {gems +1}\n\nTo retire, turn to 2. {if gold = 900 and gems = 900}\n\n## 2\nYou are home. {end victory}",
		FR: "---\ncounters: {écus: 0, gemmes: 0}\n---\n## 1\nPour creuser, rendez-vous au 1. {écus +1} Pour tamiser, rendez-vous au 1. {gemmes +1}\n\nPour partir, rendez-vous au 2. {if écus = 900 and gemmes = 900}\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Mend any loop that `farming` reports, and use smaller figures for counters.",
		FR: "Corrigez les boucles que signale `farming`, et donnez aux compteurs des valeurs plus petites.",
	},
	check: checkUnproved,
}

func checkUnproved(p *pass) {
	if rules := p.plays().incomplete; len(rules) > 0 {
		message := i18n.T("The book has too many plays to follow them all, so these checks are incomplete: %s.",
			"Le livre compte trop de parties pour les suivre toutes ; ces vérifications sont donc incomplètes : %s.")
		p.report(p.book.Start, p.book.Paragraphs[p.index[p.book.Start]].At, message.With(strings.Join(rules, ", ")), p.rule.remedy)
	}
}
