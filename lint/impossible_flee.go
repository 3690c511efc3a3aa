package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var impossibleFlee = rule{
	name:  "impossible-flee",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "No robot that can get to a fight is fast enough to flee it.",
		FR: "Aucun robot qui peut arriver à un combat n’est assez rapide pour le fuir.",
	},
	why: i18n.Text{
		EN: "Fleeing an enemy that has a Speed needs a faster robot, so the paragraph offers a way out that nobody can take.",
		FR: "Fuir un adversaire doté d’une Vitesse demande un robot plus rapide : le paragraphe offre donc une issue que personne ne peut prendre.",
	},
	example: i18n.Text{
		EN: "---\nrules: robots\n---\n## 1\nMULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n\nYou climb in. {pilot mule} Turn to 2.\n\n## 2\nRAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\nIf you win, turn to 3. If your robot is destroyed, turn to 3. If you flee, turn to 3.\n\n## 3\nYou are home. {end victory}",
		FR: "---\nrules: robots\n---\n## 1\nMULE DÉFENSE : 10 VITESSE : Moyenne BONUS DE COMBAT : 0\n\nVous montez à bord. {pilot mule} Rendez-vous au 2.\n\n## 2\nRAPTOR DÉFENSE : 8 VITESSE : Rapide HABILETÉ : 7\n\nSi vous êtes vainqueur, rendez-vous au 3. Si votre robot est détruit, rendez-vous au 3. Si vous prenez la Fuite, rendez-vous au 3.\n\n## 3\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Slow the enemy down, bring a faster robot here, or add `{fight flee-always}`.",
		FR: "Ralentissez l’adversaire, amenez ici un robot plus rapide, ou ajoutez `{fight flee-always}`.",
	},
	check: proving((*prove.Prover).ImpossibleFlights, misread),
}
