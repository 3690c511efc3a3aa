package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var impossibleFlee = rule{
	name:    "impossible-flee",
	level:   diag.Warning,
	summary: i18n.T("No robot that can get to a fight is fast enough to flee it."),
	why:     i18n.T("Fleeing an enemy that has a Speed needs a faster robot, so the paragraph offers a way out that nobody can take."),
	example: i18n.T("---\nrules: robots\n---\n## 1\nMULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n\nYou climb in. {pilot mule} Turn to 2.\n\n## 2\nRAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\nIf you win, turn to 3. If your robot is destroyed, turn to 3. If you flee, turn to 3.\n\n## 3\nYou are home. {end victory}"),
	remedy:  i18n.T("Slow the enemy down, bring a faster robot here, or add `{fight flee-always}`."),
	check:   proving((*prove.Prover).ImpossibleFlights, misread),
}
