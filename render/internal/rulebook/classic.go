package rulebook

import (
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

func (c *chapter) classicHero() {
	hero := c.book.Hero
	c.topic(t("Your hero", "Votre héros"))
	c.bullets(
		c.startingScore(schema.Skill, hero.Skill, t("How well you fight.", "Votre talent au combat.")),
		c.startingScore(schema.Stamina, hero.Stamina, t("How much you can bear.", "Ce que vous pouvez encaisser.")),
		c.startingScore(schema.Luck, hero.Luck, t("How kindly chance treats you.", "La faveur que le hasard vous accorde.")))
	c.say(t(
		"These are your Initial values. A score never drops below 0, and never climbs above its Initial value, which only the text can change. The moment your STAMINA reaches 0, you are dead.",
		"Ce sont vos Totaux de Départ. Un score ne descend jamais sous 0 et ne remonte jamais plus haut que son Total de Départ, que seul le texte peut modifier. À l’instant où votre ENDURANCE atteint 0, vous êtes mort."))
}

func (c *chapter) tests() {
	_, luckCost := testOfLuck(c.book.Rules)
	c.topic(t("Tests", "Les tests"))
	c.bullets(
		entry(t("Test your Luck", "Tentez votre Chance"), t(
			"Throw two dice. A total no higher than your present LUCK makes you lucky; anything more, unlucky. Either way your LUCK then goes down by %d.",
			"Jetez deux dés. Un total qui ne dépasse pas votre CHANCE du moment vous rend chanceux ; au-delà, vous êtes malchanceux. Dans les deux cas, votre CHANCE baisse ensuite de %d.").With(luckCost)),
		entry(t("Test your Skill", "Testez votre Habileté"), t(
			"Throw two dice. You pass when the total is no higher than your present SKILL, with no bonus counted. It costs nothing.",
			"Jetez deux dés. Vous réussissez si le total ne dépasse pas votre HABILETÉ du moment, sans aucun bonus. Ce test ne coûte rien.")))
}

func (c *chapter) fights() {
	c.topic(t("Fights", "Les combats"))
	c.say(t("The paragraph gives your enemy’s SKILL and STAMINA. Play rounds until one of you falls:",
		"Le paragraphe donne l’HABILETÉ et l’ENDURANCE de votre adversaire. Enchaînez les assauts jusqu’à ce que l’un de vous tombe :"))
	c.steps(
		t("Each side throws two dice and adds its own SKILL. The sum is its Attack Strength.",
			"Chaque camp jette deux dés et y ajoute sa propre HABILETÉ. La somme est sa Force d’Attaque."),
		t("The side with the lower sum is wounded, and loses %d STAMINA. On a tie nobody is hurt.",
			"Le camp qui a la plus petite somme est blessé et perd %d points d’ENDURANCE. À égalité, personne n’est touché.").With(engine.Wound))
	c.say(bold(t("Luck in a fight.", "La Chance au combat.")), t(
		"Once you know who is wounded, and before you write it down, you may Test your Luck. A wound that you give then costs your enemy %d if you are lucky, and %d if not. A wound that you take costs you %d if you are lucky, and %d if not. When the text changes the size of a wound, Luck shifts it by the same amounts.",
		"Dès que vous savez qui est blessé, et avant de l’inscrire, vous pouvez tenter votre Chance. La blessure que vous infligez vaut alors %d si vous êtes chanceux, et %d sinon. Celle que vous recevez vaut %d si vous êtes chanceux, et %d sinon. Quand le texte change la gravité des blessures, la Chance les décale d’autant.",
	).With(engine.DealtWithLuck(engine.Wound, true), engine.DealtWithLuck(engine.Wound, false),
		engine.SufferedWithLuck(engine.Wound, true), engine.SufferedWithLuck(engine.Wound, false)))
	c.say(bold(t("Fleeing.", "La fuite.")), t(
		"Where the paragraph offers a way out, you may take it before any round, even the first. It costs you one wound, on which you may Test your Luck.",
		"Si le paragraphe vous laisse une issue, vous pouvez la prendre avant n’importe quel assaut, même le premier. Il vous en coûte une blessure, pour laquelle vous pouvez tenter votre Chance."))
	c.say(bold(t("Several enemies.", "Plusieurs adversaires.")), t(
		"They come one after another, unless the text says that they attack together. In that case, pick a target for each round. The others also throw against your Attack Strength: they can wound you, but you cannot wound them.",
		"Ils se présentent l’un après l’autre, sauf si le texte précise qu’ils attaquent ensemble. Dans ce cas, désignez une cible à chaque assaut. Les autres opposent eux aussi leur Force d’Attaque à la vôtre : ils peuvent vous blesser, mais vous ne pouvez pas les atteindre."))
}
