package prose

import (
	"slices"

	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// This file weighs a branch against the rest of its paragraph.

// doubtOfBranch is the doubt that conditions, unexplained signs and links leave. A mark shows that the writer has seen to them.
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
	for _, noticed := range sc.unexplained {
		if !acted || sc.inQuestion(noticed) {
			d = max(d, p.doubtOfSign(sc, noticed))
		}
	}
	// "Lose 4 STAMINA. If you have a shield, it takes the blow."
	if sc.holds(amend) || sc.headed(unknownIf, when) && !sc.endsLongStory() && sc.outcome == nil && !sc.hasConsequence() && !sc.asks && !sc.holds(offer) && len(sc.links) == 0 && p.followsEffect(sc) {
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

// endsLongStory reports whether an "if" that was not understood comes too late in its sentence to bear on the one before.
func (b *branch) endsLongStory() bool {
	const longestAmendment = 15
	return b.ifTrails && !b.headed(when) && b.heads[0].from > longestAmendment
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
			sc.otherwise && slices.Contains(sc.earlierCases, earlier.scope)
		if near && !sibling && (subject == "" || subject == string(earlier.effect.Score)+earlier.effect.Name) && earlier.effect.Amount != (schema.Dice{}) {
			d = grave
			p.doubt(earlier.scope.sentence, slight)
		}
	}
	return d
}
