package rulebook

import (
	"gbtool/internal/game/engine"
)

func (c *chapter) fights() {
	c.topic(t("Fights"))
	c.say(t("The paragraph gives your enemy’s SKILL and STAMINA. Play rounds until one of you falls:"))
	c.steps(
		t("Each side throws two dice and adds its own SKILL. The sum is its Attack Strength."),
		t("The side with the lower sum is wounded, and loses %d STAMINA. On a tie nobody is hurt.").With(c.rules.Fight.Wound))
	c.say(bold(t("Luck in a fight.")), t("Once you know who is wounded, and before you write it down, you may Test your Luck. A wound that you give then costs your enemy %d if you are lucky, and %d if not. A wound that you take costs you %d if you are lucky, and %d if not. When the text changes the size of a wound, Luck shifts it by the same amounts.").With(engine.DealtWithLuck(c.rules.Fight.Wound, true), engine.DealtWithLuck(c.rules.Fight.Wound, false),
		engine.SufferedWithLuck(c.rules.Fight.Wound, true), engine.SufferedWithLuck(c.rules.Fight.Wound, false)))
	c.say(bold(t("Fleeing.")), t("Where the paragraph offers a way out, you may take it before any round, even the first. It costs you one wound, on which you may Test your Luck."))
	c.say(bold(t("Several enemies.")), t("They come one after another, unless the text says that they attack together. In that case, pick a target for each round. The others also throw against your Attack Strength: they can wound you, but you cannot wound them."))
}
