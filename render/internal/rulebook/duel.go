package rulebook

import (
	"gbtool/internal/base/i18n"
)

func (c *chapter) duels() {
	c.topic(t("Duels"))
	c.say(t("One paragraph is one assault, with one kind of blow. It gives your enemy’s DEFENCE against that blow, its ENDURANCE and its DAMAGE, then your own DEFENCE and Attack Force."))
	if blow := c.book.Hero.Blow; blow.Count > 0 {
		c.say(t("Where it gives no Attack Force, roll %s.").With(throw(blow)))
	} else if blow.Bonus > 0 {
		c.say(t("Where it gives no Attack Force, yours is %d.").With(blow.Bonus))
	}
	c.steps(
		t("Throw two dice. A total above your enemy’s DEFENCE is a hit: roll your Attack Force and take it from its ENDURANCE. At 0, you have won."),
		t("An enemy still standing strikes back. Throw two dice for it: a total above your DEFENCE hits you."),
		t("If you are hit, you may parry. Unless that works, roll its DAMAGE and take it from your ENDURANCE."),
		t("Choose your next move among those that the paragraph offers. If it offers none, fight the same assault again."))
	c.say(t("A total equal to a DEFENCE misses, and damage below 0 counts as 0. Your enemy keeps its wounds from one paragraph to the next, although each prints its starting ENDURANCE."))
	c.say(bold(t("Parrying.")), t("Decide before the DAMAGE is rolled, and throw two dice. A total below your DEFENCE stops the blow; an equal one does not."), c.parryCost())
	c.topic(t("Inner force and disciplines"))
	c.say(t("The story tells you when you gain inner force or learn a discipline. Spend one point of inner force before you throw the dice for a blow, and its damage is doubled. The point is gone even if you miss."))
}

func (c *chapter) parryCost() i18n.Text {
	if c.book.Options.ParryHampersAttack {
		return t("Whether it works or not, take %d from your attack roll in the next assault of this duel, and in that one only.").With(c.rules.Fight.Parry)
	}
	return t("Whether it works or not, your DEFENCE is %d lower in the next assault of this duel, and in that one only, even for another parry.").With(c.rules.Fight.Parry)
}
