package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// This file doubts the links that may not be open to every reader: those denied, meant for later, or part of a fight or a test.

// accountForLink looks for a denial in a link's clause, or an adjunct that makes it one case among others.
func (r *reader) accountForLink(b *branch, f phrase) (denied, governed bool) {
	denied = r.endsAt(b.sentence, r.grammar.denial, f.from)
	// A capital starts the link afresh, as in a menu: "None of these Turn to 5".
	if len(b.heads) == 0 && len(r.links) > 1 && !b.tokens[f.from].Is(words.Capital) {
		negated := r.finds(b.sentence, r.grammar.negation, r.clauseStart(b.sentence, f.from), f.from)
		denied = denied || negated && !b.holds(offer) || r.matchAt(b.sentence, r.grammar.ruledOut, f.to) > f.to
	}
	alone := len(b.heads) == 0 && !r.grammar.ors[b.tokens[0].Text] && !b.holds(offer, anyway) && b.tokens[len(b.tokens)-1].Text != "?" && !slices.ContainsFunc(b.tokens[:f.from], isLinkToken)
	return denied, alone && r.clauseStart(b.sentence, f.from) == f.from && r.accountForEarlier(b, f.from) > none
}

func (p *pass) doubtOfLinks(sc *scope) doubt {
	afterFight := p.fightAbove(sc.sentence) && !p.isDuel() && sc.outcome == nil
	switch {
	case sc.deniedLink, sc.holds(standing) && (len(p.links) > 1 || p.firstFight >= 0), sc.abilitiesOf != nil && sc.abilitiesOf.Robot != nil:
		return total
	case afterFight && sc.aboutFight && (p.hasOutcome(schema.Win) || len(p.links) > 1) && (len(sc.heads) > 0 || sc.governedLink):
		// A way out of the fight would be offered only to those who had won it.
		return total
	case afterFight && len(sc.heads) == 0 && !sc.isBareLink && !sc.holds(offer, anyway) && !sc.asks && !sc.inList && p.winnersGoElsewhere(sc):
		return total
	case afterFight && p.isInferred(sc.condition) && p.winnersGoElsewhere(sc):
		return total
	case sc.outcome.Family() != flow.Combat && sc.ownOutcome && sc.splitsLinks && !sc.holds(offer) && !sc.asks && !sc.listsWays:
		// "1 or 2, turn to 5; an odd number, turn to 6" has an arm that was missed.
		d := max(slight, doubtIf(sc.outcome.Kind == schema.Rolled, total))
		p.leaveToReader(sc.test, d)
		return d
	case (len(sc.heads) == 0 || hasTrait(sc.heads, deed)) && sc.outcome == nil && !sc.continues && !sc.holds(offer) && !sc.asks && !sc.inList && p.onlyWayIsBelow(sc):
		return total
	case p.Raw && afterFight && hasTrait(sc.heads, deed) && !p.hasOutcomeAbove(schema.Win, sc.sentence):
		// "If you fell it unscathed" is an end of the fight, not a choice.
		return slight
	case p.Raw && p.carried != nil && p.carried.unread && p.carried.outcome.Kind == schema.Flee:
		// "You may escape, but only after winning a round. In that case, turn to 5."
		return slight
	case p.Raw && (p.mayContinueCase(sc) || p.mayEndIdleArm(sc) || sc.hasTrailingCase() || sc.opensList && p.isInferred(sc.condition)):
		return slight
	case sc.governedLink && sc.outcome == nil && !sc.continues && (len(p.links) > 1 || afterFight):
		return slight
	case sc.condition != nil && sc.splitsLinks, sc.namesThing:
		return slight
	}
	return none
}

func (r *reader) hasOutcomeAbove(kind schema.OutcomeKind, s *sentence) bool {
	return slices.ContainsFunc(r.sentences[:slices.Index(r.sentences, s)], func(above *sentence) bool {
		return slices.ContainsFunc(above.phrases, func(f phrase) bool { return f.isOutcome(kind) })
	})
}

// mayContinueCase reports whether a plain link stands below a condition that had none, in a paragraph with other ways on:
// "If you have no flute, the spell fails. Turn to 5. If you have one, …"
func (p *pass) mayContinueCase(sc *scope) bool {
	above := sc.above.from
	if above == nil || above.ownOutcome || above.ifIsOnlyStory || !above.headed(when, unknownIf, ifSo) && above.condition == nil || sc.above.hadRule {
		return false
	}
	isOpen := sc.outcome == nil || !sc.ownOutcome && above.headDoubt == total
	return len(sc.heads) == 0 && isOpen && !sc.continues && !sc.holds(offer, anyway) && !sc.asks && len(p.links) > len(sc.links)
}

// mayEndIdleArm reports whether a plain link comes just after an outcome that does nothing, and before other ways on:
// "On a 5 or 6, the door gives. Turn to 5. You may also leave, …"
func (p *pass) mayEndIdleArm(sc *scope) bool {
	last := p.last
	return last != nil && last.test != nil && !last.hasConsequence() && sc.outcome == nil && len(sc.heads) == 0 && !sc.holds(offer, anyway) &&
		p.sentences[max(0, slices.Index(p.sentences, sc.sentence)-1)] == last.sentence && p.links[len(p.links)-1] != sc.links[len(sc.links)-1]
}

// hasTrailingCase is true of "after one round, turn to 5 if you have wounded it, or to 6 if not", where the next case is this link's too.
func (b *branch) hasTrailingCase() bool {
	i := slices.Index(b.branches, b)
	return len(b.heads) > 0 && !b.closed && i+1 < len(b.branches) && b.hasLinkAt(b.branches[i+1].firstToken()-1) &&
		!b.branches[i+1].headed(otherwise) && !b.tokens[b.branches[i+1].firstToken()].Is(words.Capital)
}

// onlyWayIsBelow reports whether the paragraph ends on a bare "Turn to 2" that nothing above leads into.
// A link in narration above it is then no choice: it is denied, or meant for later.
func (p *pass) onlyWayIsBelow(sc *scope) bool {
	last := p.sentences[len(p.sentences)-1]
	leadsIn := func(f phrase) bool { return f.kind == offer || f.kind == otherwise || f.kind == wish && !f.is(deed) }
	isBare := func(s *sentence) bool { return s.isBareLink && len(s.marks) == 0 }
	return last != sc.sentence && isBare(last) && !sc.isBareLink && len(p.links) == 2 && p.firstFight < 0 && p.latest == nil &&
		!slices.ContainsFunc(p.sentences, func(s *sentence) bool { return slices.ContainsFunc(s.phrases, leadsIn) || s.isQuestion })
}

// winnersGoElsewhere reports whether "If you win, turn to 2" stands just above a branch or anywhere below it, so that its link is not for a winner.
func (p *pass) winnersGoElsewhere(sc *scope) bool {
	if last := p.last; last != nil && last.ownOutcome && last.outcome.Kind == schema.Win {
		return last.leaves && !last.optional && last.condition == nil
	}
	return slices.ContainsFunc(p.sentences, func(s *sentence) bool {
		return s.start > sc.start && slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.isOutcome(schema.Win) })
	}) && !slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.start > sc.start && s.block != nil })
}
