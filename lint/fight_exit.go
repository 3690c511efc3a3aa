package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var fightExit = rule{
	name:    "fight-exit",
	level:   diag.Error,
	summary: i18n.T("A fight has no way on after a win, or an exit has no fight."),
	why:     i18n.T("The winner is left with nowhere to go. A robot fight with no exit for a destroyed robot is a warning: the adventure would end there."),
	example: i18n.T("## 1\nORC SKILL 7 STAMINA 8\n\nIf you flee, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add “If you win, turn to …”, and for robots “If your robot is destroyed, turn to …”."),
	check:   eachParagraph(checkFightExits),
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
				i18n.T("There is no way on after beating %s.").With(enemy.Name),
				i18n.T("Add “If you win, turn to …”, or put `{win}` after the link that a win leads to."))
			if doubtful {
				finding.Severity = diag.Warning
			}
		}
		if p.game.System.Robots && enemy.Kind == schema.RobotEnemy && !hasExit(step.Fight, schema.Destroyed, schema.Lose, schema.Wounded) &&
			!slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Unread }) {
			p.report(paragraph.ID, enemy.At,
				i18n.T("There is no way on if %s destroys the reader’s robot.").With(enemy.Name),
				i18n.T("Add “If your robot is destroyed, turn to …”, or `{destroyed; end death}`."),
			).Severity = diag.Warning
		}
	}
}
