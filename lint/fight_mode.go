package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var fightMode = rule{
	name:  "fight-mode",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A robot fight can be reached on foot, or a fight on foot in a robot.",
		FR: "Un combat de robots est accessible à pied, ou un combat à pied en robot.",
	},
	why: i18n.Text{
		EN: "The text assumes one and the sheet says the other. Wounds then come off the wrong score, and the wrong bonuses count.",
		FR: "Le texte suppose une chose et la Feuille d’Aventure en dit une autre. Les blessures touchent alors le mauvais total, et les mauvais bonus s’appliquent.",
	},
	example: i18n.Text{
		EN: "---\nrules: robots\n---\n## 1\nMULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n\nTo ride, turn to 2. {pilot mule} To walk, turn to 2.\n\n## 2\nRAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\nIf you win, turn to 3. If your robot is destroyed, turn to 3.\n\n## 3\nYou are home. {end victory}",
		FR: "---\nrules: robots\n---\n## 1\nMULE DÉFENSE : 10 VITESSE : Moyenne BONUS DE COMBAT : 0\n\nPour monter à bord, rendez-vous au 2. {pilot mule} Pour marcher, rendez-vous au 2.\n\n## 2\nRAPTOR DÉFENSE : 8 VITESSE : Rapide HABILETÉ : 7\n\nSi vous êtes vainqueur, rendez-vous au 3. Si votre robot est détruit, rendez-vous au 3.\n\n## 3\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Add `{pilot …}` or `{dismount}` on the way, or guard the link with `{if piloting}` or `{if not piloting}`.",
		FR: "Ajoutez `{pilot …}` ou `{dismount}` en chemin, ou protégez le renvoi par `{if piloting}` ou `{if not piloting}`.",
	},
	check: proving((*prove.Prover).MismatchedFights, misread),
}
