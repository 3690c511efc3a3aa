package rulebook

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

func (c *chapter) score(score schema.Score) i18n.Text { return describe.Score(score, c.book.Rules) }

// startingScore says what a score measures, then how its first value is found.
func (c *chapter) startingScore(score schema.Score, dice schema.Dice, meaning i18n.Text) i18n.Text {
	how := t("You start with %d.", "Vous commencez avec %d.").With(dice.Bonus)
	if dice.Count > 0 {
		how = t("Roll %s.", "Lancez %s.").With(throw(dice))
	}
	return entry(c.score(score), i18n.Same("%s %s").With(meaning, how))
}

// throw follows the verb "roll": "two dice and add 12".
func throw(dice schema.Dice) i18n.Text {
	words := t("%d dice", "%d dés").With(dice.Count)
	switch dice.Count {
	case 1:
		words = t("one die", "un dé")
	case 2:
		words = t("two dice", "deux dés")
	}
	if dice.Sides != 6 {
		words = t("%s with %d sides", "%s à %d faces").With(words, dice.Sides)
	}
	switch {
	case dice.Bonus > 0:
		return t("%s and add %d", "%s et ajoutez %d").With(words, dice.Bonus)
	case dice.Bonus < 0:
		return t("%s and take away %d", "%s et retirez %d").With(words, -dice.Bonus)
	}
	return words
}

func (c *chapter) belongings() {
	c.topic(t("What you carry", "Ce que vous emportez"))
	c.say(t(
		"Write down each thing that you pick up, with the number of the paragraph where you found it, and strike it out when it is lost or used up.",
		"Inscrivez chaque objet que vous ramassez, avec le numéro du paragraphe où vous l’avez trouvé, et rayez-le quand il est perdu ou consommé."))
	if kit := c.startingKit(); len(kit) > 0 {
		c.say(t("You set out with:", "Vous partez avec :"))
		c.bullets(kit...)
	}
	if len(c.book.Counters) > 0 {
		c.say(t("No count on your sheet ever drops below 0.", "Aucun compte de votre feuille ne descend au-dessous de 0."))
	}
	if slices.ContainsFunc(c.book.Items, func(item schema.Item) bool { return item.Skill != 0 }) {
		c.say(t(
			"An item’s bonus goes to your Attack Strength in the fights that it is meant for, even when your SKILL is at its Initial value.",
			"Le bonus d’un objet s’ajoute à votre Force d’Attaque dans les combats auxquels il est destiné, même si votre HABILETÉ est à son Total de Départ."))
	}
	if len(c.book.Codewords) > 0 {
		c.say(t(
			"When you are given a codeword, keep it on your sheet: a later paragraph may ask for it.",
			"Quand on vous donne un mot de code, gardez-le sur votre feuille : un autre paragraphe pourra vous le demander."))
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
		if counter.Start > 0 {
			name := t("%s: %s", "%s : %s").With(counter.Name, strconv.Itoa(counter.Start))
			kit = append(kit, c.belonging(name, counter.Heals, 0, ""))
		}
	}
	return kit
}

func (c *chapter) belonging(name i18n.Text, heals, bonus int, applies schema.Applies) i18n.Text {
	if heals > 0 {
		name = t("%s (using one gives %s +%d)", "%s (%s +%d par unité consommée)").With(name, c.score(schema.Stamina), heals)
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
	never := t("Once a fight has begun it is too late, even between two enemies.", "Une fois le combat engagé, il est trop tard, même entre deux adversaires.")
	if c.book.Rules == schema.Duel {
		never = t("You cannot heal for as long as a duel lasts.", "Tant qu’un duel dure, aucun soin n’est possible.")
	}
	c.say(t(
		"You may use something that heals before a test, before a fight, or before you turn to another paragraph.",
		"Vous pouvez vous soigner avant un test, avant un combat, ou avant de passer à un autre paragraphe."), never)
}
