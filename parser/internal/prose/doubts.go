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
	if sc.holds(moment) && !slices.ContainsFunc(sc.phrases, phrase.isDo) {
		d = total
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
	if p.Raw {
		return p.isOnlyRawStory(sc, stray, spoken)
	}
	switch stray.kind {
	case sheetSign:
		return len(p.Blocks) > 0 || p.anyAction(changesThings) || slices.ContainsFunc(sc.body, phrase.isDo)
	case thingSign:
		return len(p.links) == 0 || spoken || sc.headed(wish) && sc.holds(goTo) || stray.is(gets) && slices.Contains(p.Kit, stray.subject) ||
			p.anyAction(changesThings) && (stray.subject == "" || p.isGiven(stray.subject))
	case priceSign:
		return len(p.links) == 0 || spoken && !p.speaksOfPaying() || p.anyAction(changesCounter) ||
			slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return m.If != nil && p.ForGbtool })
	}
	return spoken && stray.is(gets)
}

// isOnlyRawStory asks for more, since nobody has gone over a raw book: one gain that is read does not answer for another beside it.
func (p *pass) isOnlyRawStory(sc *scope, stray phrase, spoken bool) bool {
	changesItems := func(effects []schema.Effect) bool { return changesThings(effects) && !changesCounter(effects) }
	switch stray.kind {
	case sheetSign:
		return len(p.Blocks) > 0 || p.anyAction(changesItems) || slices.ContainsFunc(sc.body, phrase.isDo) || p.followsEffect(sc)
	case thingSign:
		return len(p.links) == 0 || spoken || sc.headed(wish) && sc.holds(goTo) || stray.is(gets) && slices.Contains(p.Kit, stray.subject) ||
			p.isGiven(stray.subject) && stray.subject != "" || p.anyAction(changesItems) && stray.subject == ""
	case priceSign:
		sameSum := func(effects []schema.Effect) bool {
			return changesCounter(effects) && (stray.meaning == nil || effects[0].Name == stray.subject && effects[0].Amount == stray.action.Effects[0].Amount)
		}
		return len(p.links) == 0 || spoken && !p.speaksOfPaying() || p.anyAction(sameSum)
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
