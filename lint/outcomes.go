package lint

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// missingOutcomes lists the ways in which a test, a roll or a won fight can leave the reader with no link and no ending.
func (p *pass) missingOutcomes(paragraph *schema.Paragraph, index int) []schema.Outcome {
	fight := paragraph.Steps[index].Fight
	readsOn := fight == nil || fight.Manual || !p.game.System.Fight.Duel
	return slices.DeleteFunc(outcomesOf(paragraph, index), func(outcome schema.Outcome) bool { return leadsOn(paragraph, index, outcome, readsOn) })
}

// outcomesOf lists the ways in which a test or a roll can end. Of a fight's, it has only the win.
func outcomesOf(paragraph *schema.Paragraph, index int) (outcomes []schema.Outcome) {
	step := &paragraph.Steps[index]
	switch {
	case engine.TestsLuck(step):
		outcomes = []schema.Outcome{{Kind: schema.Lucky}, {Kind: schema.Unlucky}}
	case step.Test != "":
		outcomes = []schema.Outcome{{Kind: schema.Pass}, {Kind: schema.Fail}}
	case step.Roll.Count > 0:
		for total := step.Roll.Min(); total <= step.Roll.Max(); total++ {
			outcomes = append(outcomes, schema.Outcome{Kind: schema.Rolled, Faces: []int{total}})
		}
	case step.Fight != nil && canBeWon(paragraph, step.Fight):
		outcomes = []schema.Outcome{{Kind: schema.Win}}
	}
	return outcomes
}

func isAmong(outcome schema.Outcome, on *schema.Outcome) bool {
	return on.Kind == outcome.Kind && (outcome.Faces == nil || slices.Contains(on.Faces, outcome.Faces[0]))
}

func leadsOn(paragraph *schema.Paragraph, index int, outcome schema.Outcome, readsOn bool) bool {
	step := &paragraph.Steps[index]
	applies := func(on *schema.Outcome) bool {
		switch {
		case on == nil:
			return readsOn
		case on.Step == index:
			return isAmong(outcome, on)
		}
		// An earlier step's link is still on offer, unless this step belongs to another of its outcomes.
		return readsOn && on.Step < index && (step.On == nil || step.On.Step != on.Step || step.On.Kind == on.Kind && slices.Equal(step.On.Faces, on.Faces))
	}
	return slices.ContainsFunc(paragraph.Choices[step.Fork:], func(c schema.Choice) bool { return engine.IsWayOn(&c) && applies(c.On) }) ||
		slices.ContainsFunc(paragraph.Steps[index+1:], func(s schema.Step) bool { return s.Effects == nil && applies(s.On) })
}

// canBeWon is false for a fight that its exits stop first, and for a throw.
func canBeWon(paragraph *schema.Paragraph, fight *schema.Fight) bool {
	const hardestBlow = 4
	points := 0
	for _, i := range fight.Enemies {
		points += max(paragraph.Enemies[i].Stamina, paragraph.Enemies[i].Defence)
	}
	return !hasExit(fight, schema.FoeAtMost, schema.FoeWounded, schema.Hit) && (!hasRule(fight, schema.Throw) || hasRule(fight, schema.Blow)) &&
		!slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool {
			return exit.Kind == schema.Rounds && exit.If == nil && exit.N*hardestBlow < points && !hasRule(fight, schema.Deal, schema.House)
		})
}

func hasExit(fight *schema.Fight, kinds ...schema.OutcomeKind) bool {
	return slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return slices.Contains(kinds, exit.Kind) })
}

func hasRule(fight *schema.Fight, kinds ...schema.FightRuleKind) bool {
	return slices.ContainsFunc(fight.Rules, func(r schema.FightRule) bool { return slices.Contains(kinds, r.Kind) })
}

// isUnfinished reports whether what a step seems to lack may be unwritten, misspelt, or in a sentence that was not understood.
func (p *pass) isUnfinished(paragraph *schema.Paragraph, step schema.Step) bool {
	return paragraph.Todo || p.faulty[paragraph.ID] || hasUnreadFrom(paragraph, step.At.Offset)
}

func hasUnreadFrom(paragraph *schema.Paragraph, offset int) bool {
	return slices.ContainsFunc(paragraph.Sentences, func(s schema.Sentence) bool { return s.Unread && s.At.Offset+s.At.Length > offset })
}
