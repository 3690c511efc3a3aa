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

// HasExit reports whether a fight has an exit of that kind, open or not.
func HasExit(fight *schema.Fight, kind schema.OutcomeKind) bool {
	return slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return exit.Kind == kind })
}

func (t *turn) hasExit(kind schema.OutcomeKind) bool { return HasExit(t.fight(), kind) }

func (t *turn) exitOpen(kind schema.OutcomeKind, n int) bool {
	return slices.ContainsFunc(t.fight().Exits, func(exit schema.Exit) bool {
		return exit.Kind == kind && Meets(kind, n, exit.N) && t.holds(exit.If)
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
		case schema.When:
			n = exit.N
		case schema.Wounded:
			due = t.Fight.Wounded
		case schema.FoeWounded:
			due = t.Fight.FoeWounded
		default:
		}
		if due && Meets(exit.Kind, n, exit.N) && t.holds(exit.If) {
			t.endFight(exit.Kind, n)
			return true
		}
	}
	return false
}

// win ends a fight whose enemies are all beaten. Where nothing follows a win, an exit that the last blow satisfies serves instead.
func (t *turn) win() {
	if t.WinLeadsOn(t.paragraph(), t.Step, t.Gone) || !t.interrupt(schema.FoeAtMost, schema.FoeWounded, schema.Hit) {
		t.endFight(schema.Win, 0)
	}
	t.Duel, t.Facts = Duel{}, Facts{}
}

// WinLeadsOn reports whether anything follows a win in the fight at a step, for a reader who is past so many choices.
func (g *Game) WinLeadsOn(p *schema.Paragraph, step, gone int) bool {
	if HasExit(p.Steps[step].Fight, schema.Win) {
		return true
	}
	return !g.duelling() && (slices.ContainsFunc(p.Choices[min(gone, len(p.Choices)):], func(c schema.Choice) bool { return c.On == nil && IsWayOn(&c) }) ||
		slices.ContainsFunc(p.Steps[step+1:], func(s schema.Step) bool { return s.On == nil && len(s.Effects) == 0 }))
}

// ReadsOn reports whether the rest of the paragraph follows a fight that ends in that way.
func (g *Game) ReadsOn(fight *schema.Fight, kind schema.OutcomeKind, n int, byHand bool) bool {
	return kind == pick(g.duelling(), Survived, schema.Win) || kind == schema.Win && byHand && !HasExit(fight, kind) ||
		slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return exit.Kind == kind && exit.ReadsOn && Meets(kind, n, exit.N) })
}

func (t *turn) endFight(kind schema.OutcomeKind, n int) {
	if !t.ReadsOn(t.fight(), kind, n, t.Phase == Judging) {
		t.Cut = t.Step + 1
	}
	t.tell(Event{Kind: FightEnded, Outcome: kind})
	if t.Phase != Judging {
		t.keepWounds()
	}
	t.leaveFight()
	t.conclude(kind, n)
}

// leaveFight forgets the fight, and any rule under way. A duel keeps its counts.
func (t *turn) leaveFight() {
	t.Fight, t.Frame, t.Outer = Combat{}, Frame{}, ""
	t.Facts = pick(t.Duel.Foe != "", t.Facts.lasting(), Facts{})
	t.Duel.Parried = t.Duel.Parried && t.Duel.Foe != ""
}
