package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var unclear = rule{
	name:  "unclear",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A rule is played in a way that you may not mean.",
		FR: "Une règle est jouée d’une façon que vous ne voulez peut-être pas.",
	},
	why: i18n.Text{
		EN: "The book plays, but its odds are not the ones that you think. A loss after `may take` is paid even by a reader who leaves the thing; an `if` on a sentence with no link or effect does nothing; an `else` after a fight’s outcome holds for every reader. A choice below a test whose outcomes all lead elsewhere lets the reader ignore the dice: that one is only a note.",
		FR: "Le livre se joue, mais ses chances ne sont pas celles que vous croyez. Une perte placée après `may take` est payée même par le lecteur qui laisse l’objet ; un `if` sur une phrase sans renvoi ni effet ne fait rien ; un `else` après l’issue d’un combat vaut pour tous. Un choix placé sous un test dont toutes les issues mènent ailleurs permet d’ignorer les dés : ce cas n’est qu’une remarque.",
	},
	example: i18n.Text{
		EN: "---\nitems: [hat]\ncounters: {gold: 3}\n---\n## 1\nA pedlar holds out a hat. {may take hat; gold -3}\n\nTurn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "---\nitems: [chapeau]\ncounters: {écus: 3}\n---\n## 1\nUn colporteur vous tend un chapeau. {may take chapeau; écus -3}\n\nRendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Say what you mean with the mark that the message offers, or write `{allow unclear}` if it is played as you wish.",
		FR: "Précisez votre intention avec la marque que propose le message, ou écrivez `{allow unclear}` si la règle est jouée comme vous le voulez.",
	},
	check: eachParagraph(checkWaysRoundTheDice),
}

// checkWaysRoundTheDice finds a choice that is offered after a test or a roll whose every outcome has a link of its own.
func checkWaysRoundTheDice(p *pass, paragraph *schema.Paragraph) {
	for i := range paragraph.Steps {
		step := &paragraph.Steps[i]
		later := paragraph.Steps[i+1:]
		if step.Test == "" && step.Roll.Count == 0 || step.If != nil || step.On != nil || p.isUnfinished(paragraph, *step) ||
			slices.ContainsFunc(later, func(s schema.Step) bool { return s.On == nil && s.Effects == nil }) {
			continue
		}
		offered := paragraph.Choices[step.Fork:]
		way := slices.IndexFunc(offered, func(c schema.Choice) bool {
			return c.On == nil && engine.IsWayOn(&c) && !c.Must && !c.Return && !c.Secret
		})
		if way < 0 || slices.ContainsFunc(outcomesOf(paragraph, i), func(outcome schema.Outcome) bool { return !hasOwnLink(offered, i, outcome) }) {
			continue
		}
		p.report(paragraph.ID, step.At,
			i18n.T("The way to %s is offered after the dice are thrown, so a reader who does not like them can take it instead.",
				"Le renvoi au %s est proposé après le jet de dés : un lecteur mécontent du résultat peut le suivre à la place.").With(offered[way].To),
			i18n.T("If it is a way to avoid the dice, move it above them. If it is for one outcome, mark it so, as in `{lucky}`.",
				"S’il permet d’éviter les dés, placez-le avant eux. S’il vaut pour une seule issue, marquez-le, par exemple `{chanceux}`."),
		).Severity = diag.Note
	}
}

func hasOwnLink(choices []schema.Choice, step int, outcome schema.Outcome) bool {
	return slices.ContainsFunc(choices, func(c schema.Choice) bool {
		return c.On != nil && c.On.Step == step && isAmong(outcome, c.On) && c.If == nil && !c.Must
	})
}
