package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// This file weighs a branch against the rest of its paragraph.

// doubtOfBranch is the doubt that conditions, strays and links leave. A mark shows that the writer has seen to them.
func (p *pass) doubtOfBranch(sc *scope) doubt {
	if sc.block != nil || sc.marked(func(m *marks.Mark) bool { return m.Guards() || m.Faulty || m.Return }) {
		return none
	}
	acted := slices.ContainsFunc(sc.marks, func(m *marks.Mark) bool { return len(m.Actions) > 0 || len(m.Tags) > 0 })
	if acted && !sc.holds(goTo) || sc.free {
		return none
	}
	d := none
	if sc.hasConsequence() || sc.lostTest || sc.aboutFight && sc.headed(unknownIf) && p.fightAbove(sc.sentence) && !hasTrait(sc.heads, deferred) {
		d = sc.headDoubt
	}
	if !sc.holds(goTo) && d == total && p.explainsTogether(sc) {
		d = slight
	}
	for _, stray := range sc.strays {
		if !acted || sc.inQuestion(stray) {
			d = max(d, p.doubtOfStray(sc, stray))
		}
	}
	// "Lose 4 STAMINA. If you have a shield, it takes the blow."
	if sc.holds(amend) || sc.headed(unknownIf, when) && sc.outcome == nil && !sc.hasConsequence() && !sc.asks && !sc.holds(offer) && len(sc.links) == 0 && p.followsEffect(sc) {
		d = max(d, p.takeBack(sc, ""))
	}
	if p.asksAboutSum(sc) {
		d = max(d, p.takeBack(sc, ""))
	}
	if sc.holds(goTo) {
		d = max(d, p.doubtOfLinks(sc))
	}
	return d
}

func (p *pass) doubtOfStray(sc *scope, stray phrase) doubt {
	switch {
	case sc.abilitiesOf != nil && stray.from <= 2:
		return none // the line's own label
	case p.isOnlyStory(sc, stray):
		return none
	case stray.kind == priceSign:
		p.cloudsLinks = true
		if stray.meaning != nil && p.payer(sc.sentence) != nil {
			p.price, p.priceUnit = stray.meaning, sc.unit
			return slight
		}
	case p.explainsTogether(sc):
		return slight
	case stray.kind == diceSign && (p.latest == nil || len(p.latest.arms) > 0):
		// The arms below are this unread test's, not an earlier one's.
		for family := flow.LuckTest; family < flow.Combat; family++ {
			p.open(sc.sentence, family, nil)
		}
	}
	return grave
}

// explainsTogether reports whether a sentence with no figure stands beside enemies who fight together.
// Books spell out at length how that is done.
func (p *pass) explainsTogether(sc *scope) bool {
	together := func(a flow.Action) bool { return a.Rule != nil && a.Rule.Kind == schema.Together }
	return !sc.hasFigure && len(sc.links) == 0 && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, together) }) ||
		slices.ContainsFunc(p.sentences, func(s *sentence) bool {
			return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == do && f.meaning != nil && together(f.action) })
		}))
}

// payer is the first choice, in a sentence or below it, that speaks of paying.
func (r *reader) payer(from *sentence) *branch {
	for _, s := range r.sentences[slices.Index(r.sentences, from):] {
		if i := slices.IndexFunc(s.branches, func(b *branch) bool { return b.pays }); i >= 0 {
			return s.branches[i]
		}
	}
	return nil
}

// isOnlyStory reports whether a sign of things or money only tells what a rule or a mark does, or what can no longer matter.
func (p *pass) isOnlyStory(sc *scope, stray phrase) bool {
	spoken := p.isSpoken(sc.tokens[stray.from])
	switch stray.kind {
	case sheetSign:
		return len(p.Blocks) > 0 || p.anyAction(changesThings) || slices.ContainsFunc(sc.body, phrase.isDo)
	case thingSign:
		return len(p.links) == 0 || spoken || sc.headed(wish) && sc.holds(goTo) || stray.is(gets) && slices.Contains(p.Kit, stray.subject) ||
			p.anyAction(changesThings) && (stray.subject == "" || p.isGiven(stray.subject))
	case priceSign:
		return len(p.links) == 0 || spoken && !p.speaksOfPaying() || p.anyAction(changesCounter) ||
			slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return m.If != nil && p.RulesStated })
	}
	return spoken && stray.is(gets)
}

func changesThings(effects []schema.Effect) bool {
	return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Name != "" })
}

func changesCounter(effects []schema.Effect) bool {
	return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Name != "" && (e.Op == schema.Gain || e.Op == schema.Loss) })
}

// asksAboutSum reports whether a condition shows that the gain just above was only a sum: "Add one die to your SKILL. If this comes to 12, …"
func (p *pass) asksAboutSum(sc *scope) bool {
	if sc.headDoubt != total || !p.followsEffect(sc) {
		return false
	}
	effect := p.played[len(p.played)-1].effect
	return effect.Op == schema.Gain && (effect.Amount.Count > 0 && sc.hasFigure || sc.hasArm() && p.latest == nil)
}

func (p *pass) followsEffect(sc *scope) bool {
	i := slices.Index(p.sentences, sc.sentence)
	return i > 0 && len(p.played) > 0 && p.played[len(p.played)-1].scope.sentence == p.sentences[i-1] && !p.played[len(p.played)-1].scope.leaves && !p.otherwiseIsNext(i)
}

// takeBack leaves to the reader the effects just above, which a sentence changes. It gives the doubt on that sentence.
// An effect in another arm of the same test is not changed, only answered.
func (p *pass) takeBack(sc *scope, subject string) doubt {
	d, index := none, slices.Index(p.sentences, sc.sentence)
	for _, earlier := range p.played {
		near := slices.Contains(p.sentences[max(0, index-2):index+1], earlier.scope.sentence) ||
			earlier.effect.Score == schema.Skill && p.firstFight >= 0 && sc.holds(amend)
		sibling := sc.outcome != nil && earlier.scope.outcome != nil && earlier.scope.outcome != sc.outcome ||
			sc.otherwise && slices.Contains(sc.rivals, earlier.scope)
		if near && !sibling && (subject == "" || subject == string(earlier.effect.Score)+earlier.effect.Name) && earlier.effect.Amount != (schema.Dice{}) {
			d = grave
			p.doubt(earlier.scope.sentence, slight)
		}
	}
	return d
}

// place is where a rule happens, and the doubt that its surroundings leave.
func (p *pass) place(sc *scope, f phrase) (onLink bool, d doubt) {
	links := sc.ownLinks()
	chosen := sc.undecided || sc.condition != nil || sc.otherwise || sc.inList || f.is(inLabel|priced)
	switch {
	case f.comesBack:
		return true, doubtIf(len(links) != 1, total)
	case f.isEffect() && len(links) == 1 && chosen:
		// An effect inside the condition is what is asked, not what happens.
		return true, doubtIf(sc.inQuestion(f) && !f.is(priced) && (!sc.headed(wish) || hasTrait(sc.heads, deed)), grave)
	case f.is(priced) && len(links) > 1 && len(sc.heads) == 0 && !slices.ContainsFunc(sc.tokens[:f.from], isLinkToken):
		return true, none // "You may pay 2 Gold Pieces (turn to 5) or swim (turn to 6)"
	case f.action.Rule != nil && p.isDuel() && f.action.Rule.Kind != schema.Attack:
		return false, doubtIf(sc.undecided && !sc.headed(otherwise) || sc.holds(standing), grave)
	case f.action.Choice != nil:
		return false, doubtIf(sc.headDoubt == total, grave)
	case f.is(inLabel|priced) || sc.headDoubt == total:
		return false, grave
	case sc.undecided || sc.isOffered(f):
		// A reader would always take a gain that is free.
		return false, max(slight, doubtIf(!isBoon(f), grave))
	case f.isEnding() && p.storyGoesOn(sc):
		return false, grave
	case f.isEffect() && len(links) > 0 && !p.precedesAllChoices(sc, f):
		return len(links) == 1, slight
	}
	return false, none
}

func doubtIf(doubtful bool, d doubt) doubt {
	if doubtful {
		return d
	}
	return none
}

func isBoon(f phrase) bool {
	return len(f.action.Effects) > 0 && !slices.ContainsFunc(f.action.Effects, func(e schema.Effect) bool {
		return e.Op == schema.Loss || e.Op == schema.Drop || e.Op == schema.Erase || e.Op == schema.Set
	})
}

// isOffered reports whether "you may" stands before a rule.
func (b *branch) isOffered(f phrase) bool {
	return slices.ContainsFunc(b.body, func(other phrase) bool { return other.kind == offer && other.from < f.from })
}

// doubtOfContext is the doubt that standing rules, open conditions and a fight cast on a rule.
func (p *pass) doubtOfContext(sc *scope, f phrase) doubt {
	switch {
	case sc.holds(standing) && !f.isEnding(), sc.abilitiesOf != nil:
		return grave
	case f.action.Rule == nil && p.firstFight >= 0 && p.isAboutFight(sc, f):
		return max(slight, doubtIf(sc.aboutFight || !f.isEffect(), grave))
	case f.action.Rule != nil && p.isDuel(), sc.ownOutcome, sc.otherwise, sc.continues, sc.holds(anyway), sc.marked((*marks.Mark).Guards):
		return none
	case p.cloudsEffects && f.isEffect() && sc.outcome == nil:
		return grave
	case sc.shadow.onlyNextEffect && (!f.isEffect() || sc.condition != nil), sc.shadow.sparesTests && !f.isEffect():
		return none
	}
	return sc.shadow.doubt
}

// isAboutFight reports whether a phrase may tell how the fight is fought, rather than what happens before or after it.
func (p *pass) isAboutFight(sc *scope, f phrase) bool {
	switch {
	case sc.outcome.Family() == flow.Combat:
		return false
	case !p.fightAbove(sc.sentence):
		return f.is(caused) && sc.aboutFight
	}
	for _, s := range p.sentences {
		if s.start > sc.start && (s.block != nil || slices.ContainsFunc(s.phrases, func(later phrase) bool { return later.isOutcome(schema.Win) })) {
			return true
		}
	}
	return f.is(caused) || p.isDuel()
}

// storyGoesOn reports whether a link below a stock ending leads anywhere but back to the start.
func (p *pass) storyGoesOn(sc *scope) bool {
	if sc.outcome != nil || sc.condition != nil || sc.otherwise {
		return false
	}
	return slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.to != p.Start && l.label.Start >= sc.start })
}

// precedesAllChoices reports whether an effect in a sentence with links happens whichever way the reader goes on.
func (p *pass) precedesAllChoices(sc *scope, f phrase) bool {
	links := sc.ownLinks()
	if len(links) == 1 {
		return sc.outcome != nil || !slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.label.Start > links[0].label.Start })
	}
	first := sc.body[slices.IndexFunc(sc.body, func(other phrase) bool { return other.kind == goTo })]
	return slices.ContainsFunc(sc.body, func(other phrase) bool { return other.kind == offer && other.from > f.from && other.from < first.from })
}

// restates reports whether a phrase only says again what a mark, an earlier sentence or the rule system already does.
func (p *pass) restates(sc *scope, f phrase) bool {
	if rule := f.action.Rule; rule != nil {
		sameKind := func(a flow.Action) bool { return a.Rule != nil && a.Rule.Kind == rule.Kind }
		return !p.isDuel() && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, sameKind) }) ||
			slices.ContainsFunc(p.items, func(item *flow.Item) bool {
				return sameKind(item.Action) && item.Rule.Value == rule.Value && item.If == nil
			}))
	}
	if f.action.Choice != nil {
		return slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, isWayBack) })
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
	return effect.Name != "" && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(markEffects(m), same) }) ||
		slices.ContainsFunc(p.played, func(earlier played) bool {
			return same(earlier.effect) && !earlier.scope.unread && !earlier.scope.leaves && earlier.scope.outcome == sc.outcome && earlier.scope.condition == nil
		}))
}

// fleeingWound is what fleeing always costs.
const fleeingWound = 2

func isWayBack(a flow.Action) bool { return a.Choice != nil && a.Choice.Back }
