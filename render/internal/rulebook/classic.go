package rulebook

import (
	"gbtool/internal/game/engine"
)

func (c *chapter) fights() {
	c.topic(t("Fights", "Les combats"))
	c.say(t("The paragraph gives your enemy’s SKILL and STAMINA. Play rounds until one of you falls:",
		"Le paragraphe donne l’HABILETÉ et l’ENDURANCE de votre adversaire. Enchaînez les assauts jusqu’à ce que l’un de vous tombe :"))
	c.steps(
		t("Each side throws two dice and adds its own SKILL. The sum is its Attack Strength.",
			"Chaque camp jette deux dés et y ajoute sa propre HABILETÉ. La somme est sa Force d’Attaque."),
		t("The side with the lower sum is wounded, and loses %d STAMINA. On a tie nobody is hurt.",
			"Le camp qui a la plus petite somme est blessé et perd %d points d’ENDURANCE. À égalité, personne n’est touché.").With(c.rules.Fight.Wound))
	c.say(bold(t("Luck in a fight.", "La Chance au combat.")), t(
		"Once you know who is wounded, and before you write it down, you may Test your Luck. A wound that you give then costs your enemy %d if you are lucky, and %d if not. A wound that you take costs you %d if you are lucky, and %d if not. When the text changes the size of a wound, Luck shifts it by the same amounts.",
		"Dès que vous savez qui est blessé, et avant de l’inscrire, vous pouvez tenter votre Chance. La blessure que vous infligez vaut alors %d si vous êtes chanceux, et %d sinon. Celle que vous recevez vaut %d si vous êtes chanceux, et %d sinon. Quand le texte change la gravité des blessures, la Chance les décale d’autant.",
	).With(engine.DealtWithLuck(c.rules.Fight.Wound, true), engine.DealtWithLuck(c.rules.Fight.Wound, false),
		engine.SufferedWithLuck(c.rules.Fight.Wound, true), engine.SufferedWithLuck(c.rules.Fight.Wound, false)))
	c.say(bold(t("Fleeing.", "La fuite.")), t(
		"Where the paragraph offers a way out, you may take it before any round, even the first. It costs you one wound, on which you may Test your Luck.",
		"Si le paragraphe vous laisse une issue, vous pouvez la prendre avant n’importe quel assaut, même le premier. Il vous en coûte une blessure, pour laquelle vous pouvez tenter votre Chance."))
	c.say(bold(t("Several enemies.", "Plusieurs adversaires.")), t(
		"They come one after another, unless the text says that they attack together. In that case, pick a target for each round. The others also throw against your Attack Strength: they can wound you, but you cannot wound them.",
		"Ils se présentent l’un après l’autre, sauf si le texte précise qu’ils attaquent ensemble. Dans ce cas, désignez une cible à chaque assaut. Les autres opposent eux aussi leur Force d’Attaque à la vôtre : ils peuvent vous blesser, mais vous ne pouvez pas les atteindre."))
}
