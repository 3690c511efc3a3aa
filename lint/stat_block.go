package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var statBlock = rule{
	name:    "stat-block",
	level:   diag.Error,
	summary: i18n.T("A stat block lacks a field, has an impossible one, or belongs to another rule system."),
	why:     i18n.T("The fight cannot be played, so it is left to the reader."),
	example: i18n.T("## 1\nORC SKILL 7 STAMINA 0\n\nIf you win, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Complete or correct the block. A value written `see below` leaves the fight to the reader on purpose."),
	check:   eachParagraph(checkDamage),
}

// checkDamage is the one check of a block that needs the paragraph's rules: the parser makes the others.
func checkDamage(p *pass, paragraph *schema.Paragraph) {
	for _, step := range paragraph.Steps {
		if !p.isPlayedDuel(paragraph, step.Fight) || !ripostes(step.Fight) {
			continue
		}
		if enemy := paragraph.Enemies[step.Fight.Enemies[0]]; enemy.Damage == (schema.Dice{}) {
			p.report(paragraph.ID, enemy.At,
				i18n.T("%s has no value for DAMAGE.").With(enemy.Name),
				i18n.T("Add `DAMAGE: 1D+2`, or `{fight no-riposte}` if it never strikes back."))
		}
	}
}
