package rulebook

import (
	"gbtool/internal/base/i18n"
)

func (c *chapter) duels() {
	c.topic(t("Duels", "Les duels"))
	c.say(t(
		"One paragraph is one assault, with one kind of blow. It gives your enemy’s DEFENCE against that blow, its ENDURANCE and its DAMAGE, then your own DEFENCE and Attack Force.",
		"Un paragraphe correspond à un assaut, mené avec un seul type de coup. Il donne la DÉFENSE de l’adversaire contre ce coup, son ENDURANCE et ses DOMMAGES, puis votre propre DÉFENSE et votre Force d’Attaque."))
	if blow := c.book.Hero.Blow; blow.Count > 0 {
		c.say(t("Where it gives no Attack Force, roll %s.", "S’il ne donne pas de Force d’Attaque, lancez %s.").With(throw(blow)))
	} else if blow.Bonus > 0 {
		c.say(t("Where it gives no Attack Force, yours is %d.", "S’il ne donne pas de Force d’Attaque, la vôtre vaut %d.").With(blow.Bonus))
	}
	c.steps(
		t("Throw two dice. A total above your enemy’s DEFENCE is a hit: roll your Attack Force and take it from its ENDURANCE. At 0, you have won.",
			"Jetez deux dés. Un total qui dépasse la DÉFENSE adverse touche : tirez votre Force d’Attaque et ôtez-la de son ENDURANCE. À 0, vous avez gagné."),
		t("An enemy still standing strikes back. Throw two dice for it: a total above your DEFENCE hits you.",
			"L’adversaire encore debout contre-attaque. Jetez deux dés pour lui : un total qui dépasse votre DÉFENSE vous touche."),
		t("If you are hit, you may parry. Unless that works, roll its DAMAGE and take it from your ENDURANCE.",
			"Touché, vous pouvez parer. Faute d’une parade réussie, tirez ses DOMMAGES et ôtez-les de votre ENDURANCE."),
		t("Choose your next move among those that the paragraph offers. If it offers none, fight the same assault again.",
			"Choisissez la suite parmi ce que propose le paragraphe. S’il ne propose rien, rejouez le même assaut."))
	c.say(t(
		"A total equal to a DEFENCE misses, and damage below 0 counts as 0. Your enemy keeps its wounds from one paragraph to the next, although each prints its starting ENDURANCE.",
		"Un total égal à une DÉFENSE manque son but, et des dégâts négatifs comptent pour 0. L’adversaire garde ses blessures d’un paragraphe à l’autre, bien que chacun rappelle son ENDURANCE de départ."))
	c.say(bold(t("Parrying.", "Parer.")), t(
		"Decide before the DAMAGE is rolled, and throw two dice. A total below your DEFENCE stops the blow; an equal one does not.",
		"Décidez-vous avant le tirage des DOMMAGES, et jetez deux dés. Un total plus petit que votre DÉFENSE arrête le coup ; un total égal ne suffit pas."), c.parryCost())
	c.topic(t("Inner force and disciplines", "Force intérieure et disciplines"))
	c.say(t(
		"The story tells you when you gain inner force or learn a discipline. Spend one point of inner force before you throw the dice for a blow, and its damage is doubled. The point is gone even if you miss.",
		"Le récit vous dira quand vous gagnez de la force intérieure ou apprenez une discipline. Dépensez un point de force intérieure avant de jeter les dés pour un coup, et ses dégâts sont doublés. Le point est perdu même si le coup manque."))
}

func (c *chapter) parryCost() i18n.Text {
	if c.book.Options.ParryHampersAttack {
		return t("Whether it works or not, take %d from your attack roll in the next assault of this duel, and in that one only.",
			"Réussie ou non, la parade retire %d à votre jet d’attaque pendant l’assaut suivant de ce duel, et celui-là seul.").With(c.rules.Fight.Parry)
	}
	return t("Whether it works or not, your DEFENCE is %d lower in the next assault of this duel, and in that one only, even for another parry.",
		"Réussie ou non, la parade abaisse votre DÉFENSE de %d pendant l’assaut suivant de ce duel, et celui-là seul, y compris pour parer de nouveau.").With(c.rules.Fight.Parry)
}
