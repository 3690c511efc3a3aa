package prove

import (
	"slices"

	"gbtool/schema"
)

// standing is how a fight stands after a blow.
type standing struct {
	// left is the points of the enemy struck, and over is set once no enemy has any.
	left, rounds              int
	wounded, foeWounded, over bool
}

func (b bout) has(kinds ...schema.OutcomeKind) bool {
	return slices.ContainsFunc(b.Exits, func(exit schema.Exit) bool { return slices.Contains(kinds, exit.Kind) })
}

// exit reports whether the fight can have an open exit for a result, and whether it can have none.
func (b bout) exit(s sheet, result Result) (open, shut bool) {
	shut = true
	for _, exit := range b.Exits {
		if result.meets(exit.Kind, exit.N) {
			open, shut = open || b.can(s, exit.If, true), shut && b.can(s, exit.If, false)
		}
	}
	return open, shut
}

// interrupt ends the fight by the first exit of these kinds whose moment has come. It reports whether the fight can go on.
func (b bout) interrupt(m moment, state standing, kinds ...schema.OutcomeKind) bool {
	for _, exit := range b.Exits {
		result, due := Result{Kind: exit.Kind}, slices.Contains(kinds, exit.Kind)
		switch exit.Kind {
		case schema.FoeAtMost:
			result.N, due = state.left, due && (state.left > 0 || state.over)
		case schema.Rounds:
			result.N = state.rounds
		case schema.Wounded:
			due = due && state.wounded
		case schema.FoeWounded:
			due = due && state.foeWounded
		default:
		}
		if !due || !result.meets(exit.Kind, exit.N) {
			continue
		}
		if b.can(m.sheet, exit.If, true) {
			b.end(m, result, false)
		}
		if !b.can(m.sheet, exit.If, false) {
			return false
		}
	}
	return true
}

// win ends a fight whose enemies are all beaten. Where nothing follows a win, an exit that the last blow satisfies serves instead.
func (b bout) win(m moment, state standing) {
	duel := b.book.Rules == schema.Duel
	m.sheet, m.duelling = m.sheet.without(duelVar), false
	leadsOn := b.has(schema.Win) || !duel && (slices.ContainsFunc(b.p.Choices[m.gone:], func(c schema.Choice) bool { return c.On == nil && !c.Restart }) ||
		slices.ContainsFunc(b.p.Steps[m.step+1:], func(s schema.Step) bool { return s.On == nil && len(s.Effects) == 0 }))
	if leadsOn || b.interrupt(m, state, schema.FoeAtMost, schema.FoeWounded, schema.Hit) {
		b.end(m, Result{Kind: schema.Win}, !duel)
	}
}

func (b bout) end(m moment, result Result, readsOn bool) {
	if !readsOn && !slices.ContainsFunc(b.Exits, func(exit schema.Exit) bool { return exit.ReadsOn && result.meets(exit.Kind, exit.N) }) {
		m.cut = m.step + 1
	}
	b.conclude(m, result)
}
