package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/names"
	"gbtool/schema"
)

// This file keeps a rule that is said twice from being played twice.

// restates reports whether a phrase only says again what a mark, an earlier sentence or the rule system already does.
func (p *pass) restates(sc *scope, f phrase) bool {
	if rule := f.action.Rule; rule != nil {
		sameKind := func(a flow.Action) bool {
			return a.Rule != nil && a.Rule.Kind == rule.Kind && a.Written == f.action.Written
		}
		return !p.isDuel() && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, sameKind) }) ||
			slices.ContainsFunc(p.items, func(item *flow.Item) bool {
				return sameKind(item.Action) && item.Rule.Value == rule.Value && item.If == nil
			}))
	}
	if f.action.Choice != nil {
		return slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, isWayBack) })
	}
	if f.isEnding() {
		endsAll := func(item *flow.Item) bool { return item.End != "" && !isGuarded(item) }
		return len(sc.heads) == 0 && sc.outcome == nil && (p.endsByMarkBelow(sc.sentence) || slices.ContainsFunc(p.items, endsAll))
	}
	if len(f.action.Effects) != 1 {
		return false
	}
	effect := f.action.Effects[0]
	if sc.outcome != nil && sc.outcome.Kind == schema.Flee {
		return effect.Op == schema.Loss && effect.Score == schema.Stamina && effect.Amount == schema.Dice{Bonus: fleeingWound}
	}
	same := func(e schema.Effect) bool {
		return e.Name == effect.Name && e.Amount == effect.Amount && (e.Op == effect.Op || e.Op == schema.MayTake && effect.Op == schema.Take)
	}
	// A thing or a sum is often named twice, but a hero may well be hurt twice, even where the score is kept as a counter.
	_, isScore := names.Score(effect.Name)
	return effect.Name != "" && !isScore && !f.is(extra) && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(markEffects(m), same) }) ||
		slices.ContainsFunc(p.played, func(earlier played) bool {
			return same(earlier.effect) && !earlier.scope.unread && !earlier.scope.leaves && earlier.scope.outcome == sc.outcome && earlier.scope.condition == nil
		}))
}

// endsByMarkBelow reports whether only narration parts a sentence from a mark that ends the game for every reader.
// A stock ending must not come first and hide which ending it is.
func (p *pass) endsByMarkBelow(s *sentence) bool {
	ends := func(m *marks.Mark) bool {
		return !m.Guards() && slices.ContainsFunc(m.Actions, func(a flow.Action) bool { return a.End != "" })
	}
	for _, later := range p.sentences[slices.Index(p.sentences, s)+1:] {
		if len(later.links) > 0 || slices.ContainsFunc(later.phrases, phrase.isHead) {
			return false
		}
		if slices.ContainsFunc(later.marks, ends) {
			return true
		}
	}
	return false
}

// fleeingWound is what fleeing always costs.
const fleeingWound = 2

func isWayBack(a flow.Action) bool { return a.Choice != nil && a.Choice.Back }
