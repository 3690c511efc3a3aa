package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var fightMode = rule{
	name:    "fight-mode",
	level:   diag.Warning,
	summary: i18n.T("A robot fight can be reached on foot, or a fight on foot in a robot."),
	why:     i18n.T("The text assumes one and the sheet says the other. Wounds then come off the wrong score, and the wrong bonuses count."),
	example: i18n.T("---\nrules: robots\n---\n## 1\nMULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n\nTo ride, turn to 2. {pilot mule} To walk, turn to 2.\n\n## 2\nRAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\nIf you win, turn to 3. If your robot is destroyed, turn to 3.\n\n## 3\nYou are home. {end victory}"),
	remedy:  i18n.T("Add `{pilot …}` or `{dismount}` on the way, or guard the link with `{if piloting}` or `{if not piloting}`."),
	check:   proving((*prove.Prover).MismatchedFights, misread),
}
