package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var fightExit = rule{
	name:  "fight-exit",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A fight has no way on after a win, or an exit has no fight.",
		FR: "Un combat n’a pas de suite en cas de victoire, ou une issue n’a pas de combat.",
	},
	why: i18n.Text{
		EN: "The winner is left with nowhere to go. A robot fight with no exit for a destroyed robot is a warning: the adventure would end there.",
		FR: "Le vainqueur n’a nulle part où aller. Un combat de robots sans issue pour le robot détruit donne un avertissement : l’aventure s’arrêterait là.",
	},
	example: i18n.Text{
		EN: "## 1\nORC SKILL 7 STAMINA 8\n\nIf you flee, turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nORQUE HABILETÉ : 7 ENDURANCE : 8\n\nSi vous prenez la Fuite, rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Add “If you win, turn to …”, and for robots “If your robot is destroyed, turn to …”.",
		FR: "Ajoutez « Si vous êtes vainqueur, rendez-vous au … » et, pour les robots, « Si votre robot est détruit, rendez-vous au … ».",
	},
	check: eachParagraph(checkFightExits),
}

func checkFightExits(p *pass, paragraph *schema.Paragraph) {
	for i, step := range paragraph.Steps {
		if step.Fight == nil || paragraph.Todo || p.faulty[paragraph.ID] {
			continue
		}
		enemy := paragraph.Enemies[step.Fight.Enemies[0]]
		doubtful := hasUnreadFrom(paragraph, 0)
		if len(p.missingOutcomes(paragraph, i)) > 0 && (!doubtful || len(paragraph.Choices) == 0) {
			finding := p.report(paragraph.ID, enemy.At,
				i18n.T("There is no way on after beating %s.", "Rien n’indique où aller après avoir vaincu %s.").With(enemy.Name),
				i18n.T("Add “If you win, turn to …”, or put `{win}` after the link that a win leads to.",
					"Ajoutez « Si vous êtes vainqueur, rendez-vous au … », ou placez `{win}` après le renvoi du vainqueur."))
			if doubtful {
				finding.Severity = diag.Warning
			}
		}
		if p.game.System.Robots && enemy.Kind == schema.RobotEnemy && !hasExit(step.Fight, schema.Destroyed, schema.Lose, schema.Wounded) &&
			!slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Unread }) {
			p.report(paragraph.ID, enemy.At,
				i18n.T("There is no way on if %s destroys the reader’s robot.", "Rien n’indique où aller si %s détruit le robot du lecteur.").With(enemy.Name),
				i18n.T("Add “If your robot is destroyed, turn to …”, or `{destroyed; end death}`.",
					"Ajoutez « Si votre robot est détruit, rendez-vous au … », ou `{destroyed; end death}`."),
			).Severity = diag.Warning
		}
	}
}
