package rulebook

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

func (c *chapter) robots() {
	c.topic(t("Robots", "Les robots"))
	c.say(t("You pilot one robot at a time. When you climb in, copy its figures to your sheet, with the number of the paragraph:",
		"Vous ne pilotez qu’un robot à la fois. En montant à bord, recopiez ses caractéristiques sur votre feuille, avec le numéro du paragraphe :"))
	c.bullets(
		entry(c.score(schema.Defence), t("The damage that it can take.", "Les dégâts qu’il peut subir.")),
		entry(t("SPEED", "VITESSE"), t("From least to greatest: %s, %s, %s, %s.", "De la moindre à la plus grande : %s, %s, %s, %s.").With(
			describe.Speed(schema.Slow), describe.Speed(schema.Medium), describe.Speed(schema.Fast), describe.Speed(schema.VeryFast))),
		entry(t("COMBAT BONUS", "BONUS DE COMBAT"), t("What it adds to your Attack Strength, or takes from it.", "Ce qu’il ajoute à votre Force d’Attaque, ou lui retire.")),
		entry(t("SPECIAL ABILITIES", "CARACTÉRISTIQUES PARTICULIÈRES"), t("Rules of its own, if it has any.", "Ses règles propres, s’il en a.")))
	c.say(t("A robot that you park keeps its damage until you come back. Your belongings follow you when you get out.",
		"Un robot que vous garez conserve ses dégâts jusqu’à votre retour. Vos affaires vous suivent quand vous en descendez."))
	if slices.ContainsFunc(c.book.Items, func(item schema.Item) bool { return item.Fixed }) {
		c.say(t("Only equipment that is fitted to the robot stays with it.", "Seul le matériel fixé au robot reste avec lui."))
	}
	c.robotFights()
}

func (c *chapter) robotFights() {
	c.topic(t("Fighting in a robot", "Combattre aux commandes d’un robot"))
	c.say(t("Rounds and Luck work as they do on foot, with these differences:", "Les assauts et la Chance se jouent comme à pied, à ces différences près :"))
	c.bullets(
		t("Your Attack Strength is two dice, plus your SKILL, plus the COMBAT BONUS. Bonuses for fighting on foot do not count.",
			"Votre Force d’Attaque réunit deux dés, votre HABILETÉ et le BONUS DE COMBAT. Les bonus du combat à pied ne comptent pas."),
		t("If both sides have a SPEED and one is faster, that side adds %d, however wide the gap.",
			"Si les deux camps ont une VITESSE et que l’un est plus rapide, il ajoute %d, quel que soit l’écart.").With(engine.SpeedPoint(schema.VeryFast, schema.Slow)),
		t("Wounds come off DEFENCE, the one for fleeing too. Your own STAMINA is safe.",
			"Les blessures entament la DÉFENSE, y compris celle de la fuite. Votre propre ENDURANCE est à l’abri."),
		c.fleeSpeed(),
		t("At DEFENCE 0 your robot is destroyed, even if you were fleeing. You climb out unhurt and go where the text sends you. If it sends you nowhere, your adventure ends there.",
			"À 0 de DÉFENSE, votre robot est détruit, même en pleine fuite. Vous en sortez indemne et allez où le texte vous envoie. S’il ne prévoit rien, votre aventure s’arrête là."))
}

func (c *chapter) fleeSpeed() i18n.Text {
	if c.book.Options.FleeAtEqualSpeed {
		return t("To flee an enemy that has a SPEED, your robot must be at least as fast.",
			"Pour fuir un adversaire qui a une VITESSE, votre robot doit être au moins aussi rapide.")
	}
	return t("To flee an enemy that has a SPEED, your robot must be faster: being as fast is not enough.",
		"Pour fuir un adversaire qui a une VITESSE, votre robot doit être plus rapide : l’égaler ne suffit pas.")
}
