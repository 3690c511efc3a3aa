package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var impossibleChoice = rule{
	name:  "impossible-choice",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A condition holds on no play that gets there.",
		FR: "Une condition n’est remplie par aucune partie qui arrive là.",
	},
	why: i18n.Text{
		EN: "No reader can take the choice, or meet the effect, that it guards. Often the things that it needs lie on rival branches, or behind the very door that they open.",
		FR: "Aucun lecteur ne peut suivre le choix, ni subir l’effet, qu’elle commande. Souvent, ce qu’elle demande se trouve sur des branches rivales, ou derrière la porte même qu’il faut ouvrir.",
	},
	example: i18n.Text{
		EN: "---\nitems: [key, rope]\n---\n## 1\nWest, turn to 2. East, turn to 3.\n\n## 2\nA key. {take key} Turn to 4.\n\n## 3\nA rope. {take rope} Turn to 4.\n\n## 4\nTo open the well, turn to 5. {if key and rope} To walk on, turn to 5.\n\n## 5\nYou are home. {end victory}",
		FR: "---\nitems: [clé, corde]\n---\n## 1\nÀ l’ouest, rendez-vous au 2. À l’est, rendez-vous au 3.\n\n## 2\nUne clé. {take clé} Rendez-vous au 4.\n\n## 3\nUne corde. {take corde} Rendez-vous au 4.\n\n## 4\nPour ouvrir le puits, rendez-vous au 5. {if clé and corde} Pour passer, rendez-vous au 5.\n\n## 5\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Let some route bring what it needs, or change the condition.",
		FR: "Faites en sorte qu’un parcours apporte ce qu’il faut, ou changez la condition.",
	},
	check: proving((*prove.Prover).ImpossibleConditions, conditionCovered),
}

func conditionCovered(p *pass, fault prove.Fault) bool {
	return p.faulty[fault.Paragraph.ID] || p.asksForNothingGiven(fault.Condition)
}
