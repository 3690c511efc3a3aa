package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var unclear = rule{
	name:    "unclear",
	level:   diag.Warning,
	summary: i18n.T("A rule is played in a way that you may not mean."),
	why:     i18n.T("The book plays, but its odds are not the ones that you think. A loss after `may take` is paid even by a reader who leaves the thing; an `if` on a sentence with no link or effect does nothing; an `else` after a fight’s outcome holds for every reader. A choice below a test whose outcomes all lead elsewhere lets the reader ignore the dice: that one is only a note."),
	example: i18n.T("---\nitems: [hat]\ncounters: {gold: 3}\n---\n## 1\nA pedlar holds out a hat. {may take hat; gold -3}\n\nTurn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Say what you mean with the mark that the message offers, or write `{allow unclear}` if it is played as you wish."),
	check:   checkUnclear,
}

func checkUnclear(p *pass) {
	checkItemBonuses(p)
	checkHouseRules(p, "", p.game.System.Always)
	for i := range p.book.Robots {
		checkHouseRules(p, p.book.Robots[i].Paragraph, p.book.Robots[i].Rules)
	}
	eachParagraph(func(p *pass, paragraph *schema.Paragraph) {
		checkWaysRoundTheDice(p, paragraph)
		checkMetBefore(p, paragraph)
		checkPrices(p, paragraph)
		checkRescues(p, paragraph)
		first := slices.IndexFunc(paragraph.Steps, func(s schema.Step) bool { return s.Fight != nil })
		if first >= 0 {
			checkHouseRules(p, paragraph.ID, paragraph.Steps[first].Fight.Rules)
		}
	})(p)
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
			i18n.T("The way to %s is offered after the dice are thrown, so a reader who does not like them can take it instead.").With(offered[way].To),
			i18n.T("If it is a way to avoid the dice, move it above them. If it is for one outcome, mark it so, as in `{lucky}`."),
		).Severity = diag.Note
	}
}

func hasOwnLink(choices []schema.Choice, step int, outcome schema.Outcome) bool {
	return slices.ContainsFunc(choices, func(c schema.Choice) bool {
		return c.On != nil && c.On.Step == step && isAmong(outcome, c.On) && c.If == nil && !c.Must
	})
}
