package rulebook

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

func (c *chapter) score(score schema.Score) i18n.Text { return describe.Figure(c.book, score) }

var meanings = map[schema.Score]i18n.Text{
	schema.Skill:   i18n.T("How well you fight. "),
	schema.Stamina: i18n.T("How much you can bear. "),
	schema.Luck:    i18n.T("How kindly chance treats you. "),
	schema.Fate:    i18n.T("How the world leans, for you or against you: it can be negative. "),
}

func (c *chapter) hero() {
	var scores, fatal, free []i18n.Text
	for i := range c.rules.Scores {
		score := &c.rules.Scores[i]
		scores = append(scores, c.startingScore(score))
		if name := c.score(system.Key(score)); score.Fatal {
			fatal = append(fatal, i18n.As("a score", "your %s").With(describe.Of(name)))
		} else if !score.Capped {
			free = append(free, name)
		}
	}
	if scores == nil {
		return
	}
	c.topic(t("Your hero"))
	c.bullets(scores...)
	limits := []i18n.Text{t("These are your Initial values. A score never drops below 0, and never climbs above its Initial value, which only the text can change.")}
	if free != nil {
		limits = append(limits, t("That does not hold for %s.").With(i18n.Join(free, i18n.Same(", "))))
	}
	if fatal != nil {
		limits = append(limits, t("The moment %s reaches 0, you are dead.").With(i18n.Join(fatal, t(" or "))))
	}
	c.say(limits...)
}

// startingScore says what a score measures, then how its first value is found.
func (c *chapter) startingScore(score *schema.ScoreRule) i18n.Text {
	start := system.StartOf(c.book, system.Key(score))
	how := t("You start with %d.").With(start.Value(start.Dice.Bonus))
	if start.Dice.Count > 0 && start.Times > 1 {
		how = t("Roll %s, then multiply by %d.").With(throw(start.Dice), start.Times)
	} else if start.Dice.Count > 0 {
		how = t("Roll %s.").With(throw(start.Dice))
	}
	for _, counter := range c.book.Counters {
		if counter.ID == score.ID && counter.Max > 0 {
			how = t("%s It can rise as far as %d.").With(how, counter.Max)
		}
	}
	return entry(c.score(system.Key(score)), i18n.Same("%s%s").With(meanings[score.Slot], how))
}

// throw follows the verb "roll": "two dice and add 12".
func throw(dice schema.Dice) i18n.Text {
	words := t("%d dice").With(dice.Count)
	switch dice.Count {
	case 1:
		words = t("one die")
	case 2:
		words = t("two dice")
	}
	if dice.Sides != 6 {
		words = t("%s with %d sides").With(words, dice.Sides)
	}
	switch {
	case dice.Bonus > 0:
		return t("%s and add %d").With(words, dice.Bonus)
	case dice.Bonus < 0:
		return t("%s and take away %d").With(words, -dice.Bonus)
	}
	return words
}

func (c *chapter) belongings() {
	c.topic(t("What you carry"))
	c.say(t("Write down each thing that you pick up, with the number of the paragraph where you found it, and strike it out when it is lost or used up."))
	if kit := c.startingKit(); len(kit) > 0 {
		c.say(t("You set out with:"))
		c.bullets(kit...)
	}
	if c.rules.Bag > 0 {
		c.say(t("Your bag has room for no more than %d of the things that you find or buy. To take another, leave one behind.").With(c.rules.Bag))
	}
	if len(c.book.Counters) > 0 {
		c.say(t("No count on your sheet ever drops below 0."))
	}
	if slices.ContainsFunc(c.book.Items, func(item schema.Item) bool { return item.Skill != 0 }) {
		c.say(t("An item’s bonus goes to your Attack Strength in the fights that it is meant for, even when your SKILL is at its Initial value."))
	}
	if len(c.book.Codewords) > 0 {
		c.say(t("When you are given a codeword, keep it on your sheet: a later paragraph may ask for it."))
	}
	c.healing()
}

func (c *chapter) startingKit() []i18n.Text {
	var kit []i18n.Text
	for _, item := range c.book.Items {
		if slices.Contains(c.book.Hero.Items, item.ID) {
			kit = append(kit, c.belonging(i18n.Same(item.Name), item.Heals, item.Skill, item.Applies))
		}
	}
	for _, counter := range c.book.Counters {
		if counter.Start > 0 && !counter.Hidden && system.Score(c.rules, schema.Score(counter.ID)) == nil {
			name := i18n.As("in print", "%s: %s").With(counter.Name, strconv.Itoa(counter.Start))
			kit = append(kit, c.belonging(name, counter.Heals, 0, ""))
		}
	}
	return kit
}

func (c *chapter) belonging(name i18n.Text, heals, bonus int, applies schema.Applies) i18n.Text {
	if heals > 0 {
		name = t("%s (using one gives %s +%d)").With(name, c.score(schema.Stamina), heals)
	}
	if bonus != 0 {
		effect := schema.Effect{Op: schema.Bonus, Amount: schema.Dice{Bonus: bonus}, Applies: applies}
		name = i18n.Same("%s (%s)").With(name, describe.Effect(c.book, effect))
	}
	return name
}

func (c *chapter) healing() {
	if !slices.ContainsFunc(c.book.Items, func(item schema.Item) bool { return item.Heals > 0 }) &&
		!slices.ContainsFunc(c.book.Counters, func(counter schema.Counter) bool { return counter.Heals > 0 }) {
		return
	}
	never := t("Once a fight has begun it is too late, even between two enemies.")
	if c.rules.Fight.Duel {
		never = t("You cannot heal for as long as a duel lasts.")
	}
	c.say(t("You may use something that heals before a test, before a fight, or before you turn to another paragraph."), never)
}
