package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var statBlock = rule{
	name:  "stat-block",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A stat block lacks a field, has an impossible one, or belongs to another rule system.",
		FR: "Des caractéristiques sont incomplètes, impossibles, ou d’un autre système de règles.",
	},
	why: i18n.Text{
		EN: "The fight cannot be played, so it is left to the reader.",
		FR: "Le combat ne peut pas être joué : il est laissé au lecteur.",
	},
	example: i18n.Text{
		EN: "## 1\nORC SKILL 7 STAMINA 0\n\nIf you win, turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nORQUE HABILETÉ : 7 ENDURANCE : 0\n\nSi vous êtes vainqueur, rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Complete or correct the block. A value written `see below` leaves the fight to the reader on purpose.",
		FR: "Complétez ou corrigez-les. La valeur `voir ci-dessous` laisse volontairement le combat au lecteur.",
	},
	check: eachParagraph(checkDamage),
}

// checkDamage is the one check of a block that needs the paragraph's rules: the parser makes the others.
func checkDamage(p *pass, paragraph *schema.Paragraph) {
	for _, step := range paragraph.Steps {
		if !p.isPlayedDuel(paragraph, step.Fight) || !ripostes(step.Fight) {
			continue
		}
		if enemy := paragraph.Enemies[step.Fight.Enemies[0]]; enemy.Damage == (schema.Dice{}) {
			p.report(paragraph.ID, enemy.At,
				i18n.T("%s has no value for DAMAGE.", "%s n’a pas de valeur pour DOMMAGES.").With(enemy.Name),
				i18n.T("Add `DAMAGE: 1D+2`, or `{fight no-riposte}` if it never strikes back.", "Ajoutez `DOMMAGES : 1D + 2`, ou `{fight no-riposte}` s’il ne riposte jamais."))
		}
	}
}
