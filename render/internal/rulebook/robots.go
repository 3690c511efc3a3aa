package rulebook

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

func (c *chapter) robots() {
	c.topic(t("Robots"))
	c.say(t("You pilot one robot at a time. When you climb in, copy its figures to your sheet, with the number of the paragraph:"))
	c.bullets(
		entry(c.score(schema.Defence), t("The damage that it can take.")),
		entry(t("SPEED"), t("From least to greatest: %s, %s, %s, %s.").With(
			describe.Speed(schema.Slow), describe.Speed(schema.Medium), describe.Speed(schema.Fast), describe.Speed(schema.VeryFast))),
		entry(t("COMBAT BONUS"), t("What it adds to your Attack Strength, or takes from it.")),
		entry(t("SPECIAL ABILITIES"), t("Rules of its own, if it has any.")))
	c.say(t("A robot that you park keeps its damage until you come back. Your belongings follow you when you get out."))
	if slices.ContainsFunc(c.book.Items, func(item schema.Item) bool { return item.Fixed }) {
		c.say(t("Only equipment that is fitted to the robot stays with it."))
	}
	c.robotFights()
}

func (c *chapter) robotFights() {
	c.topic(t("Fighting in a robot"))
	c.say(t("Rounds and Luck work as they do on foot, with these differences:"))
	c.bullets(
		t("Your Attack Strength is two dice, plus your SKILL, plus the COMBAT BONUS. Bonuses for fighting on foot do not count."),
		t("If both sides have a SPEED and one is faster, that side adds %d, however wide the gap.").With(engine.SpeedPoint(schema.VeryFast, schema.Slow)),
		t("Wounds come off DEFENCE, the one for fleeing too. Your own STAMINA is safe."),
		c.fleeSpeed(),
		t("At DEFENCE 0 your robot is destroyed, even if you were fleeing. You climb out unhurt and go where the text sends you. If it sends you nowhere, your adventure ends there."))
}

func (c *chapter) fleeSpeed() i18n.Text {
	if c.book.Options.FleeAtEqualSpeed {
		return t("To flee an enemy that has a SPEED, your robot must be at least as fast.")
	}
	return t("To flee an enemy that has a SPEED, your robot must be faster: being as fast is not enough.")
}
