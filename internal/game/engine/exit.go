package engine

import (
	"slices"

	"gbtool/schema"
)

// roundsAsked is how far the rounds of a fight must be counted.
func roundsAsked(fight *schema.Fight) int {
	asked := 0
	for _, exit := range fight.Exits {
		switch exit.Kind {
		case schema.Flee:
			asked = max(asked, exit.N)
		case schema.Rounds:
			asked = max(asked, exit.N+1)
		default:
		}
	}
	return asked
}

func (t *turn) rounds() int { return pick(t.duelling(), t.Duel.Assaults, t.Fight.Rounds) }

func (t *turn) hasExit(kind schema.OutcomeKind) bool {
	return slices.ContainsFunc(t.fight().Exits, func(exit schema.Exit) bool { return exit.Kind == kind })
}

func (t *turn) exitOpen(kind schema.OutcomeKind, n int) bool {
	return slices.ContainsFunc(t.fight().Exits, func(exit schema.Exit) bool {
		return exit.Kind == kind && meets(kind, n, exit.N) && t.holds(exit.If)
	})
}

// interrupt ends the fight by the first exit of one of these kinds whose moment has come, if there is one.
func (t *turn) interrupt(kinds ...schema.OutcomeKind) bool {
	for _, exit := range t.fight().Exits {
		if !slices.Contains(kinds, exit.Kind) {
			continue
		}
		n, due := 0, true
		switch exit.Kind {
		case schema.FoeAtMost:
			n = t.left(t.Fight.Target)
			due = n > 0 || t.firstStanding() < 0
		case schema.Rounds:
			n = t.rounds()
		case schema.Wounded:
			due = t.Fight.Wounded
		case schema.FoeWounded:
			due = t.Fight.FoeWounded
		default:
		}
		if due && meets(exit.Kind, n, exit.N) && t.holds(exit.If) {
			t.endFight(exit.Kind, n)
			return true
		}
	}
	return false
}

// win ends a fight whose enemies are all beaten. Where nothing follows a win, an exit that the last blow satisfies serves instead.
func (t *turn) win() {
	if t.winLeadsOn() || !t.interrupt(schema.FoeAtMost, schema.FoeWounded, schema.Hit) {
		t.endFight(schema.Win, 0)
	}
	t.Duel = Duel{}
}

func (t *turn) winLeadsOn() bool {
	if t.hasExit(schema.Win) || t.duelling() {
		return t.hasExit(schema.Win)
	}
	p := t.paragraph()
	return slices.ContainsFunc(p.Choices[min(t.Gone, len(p.Choices)):], func(c schema.Choice) bool { return c.On == nil && !c.Restart }) ||
		slices.ContainsFunc(p.Steps[t.Step+1:], func(s schema.Step) bool { return s.On == nil && len(s.Effects) == 0 })
}

func (t *turn) endFight(kind schema.OutcomeKind, n int) {
	readsOn := kind == pick(t.duelling(), Survived, schema.Win) || kind == schema.Win && t.Phase == Judging && !t.hasExit(kind) ||
		slices.ContainsFunc(t.fight().Exits, func(exit schema.Exit) bool {
			return exit.Kind == kind && exit.ReadsOn && meets(kind, n, exit.N)
		})
	if !readsOn {
		t.Cut = t.Step + 1
	}
	t.tell(Event{Kind: FightEnded, Outcome: kind})
	t.Fight = Combat{}
	t.conclude(kind, n)
}
