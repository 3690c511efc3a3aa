package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/schema"
)

// This file says how far a condition reaches over the sentences after it.

// openCase is a condition, an offer or a standing rule that has no link. The rules below it may or may not depend on it, so they are in doubt.
type openCase struct {
	doubt doubt
	// onlyNextEffect is set when the condition had an effect of its own, and so is probably over.
	onlyNextEffect bool
	// hadRule is set when that effect was more than a sign of things, which the story of a case is full of.
	hadRule bool
	// sparesTests is set below an offer: "You may try to jump. Test your Luck."
	sparesTests bool
	// lasts is how many more sentences it covers, if their block goes on.
	lasts int
	// from is the scope that opened it. A guess takes the rules below for that scope's.
	from *scope
}

// leavesOpen reports whether a branch sets a condition, an offer or a standing rule, and leaves it open.
func (b *branch) leavesOpen() bool {
	if b.holds(goTo) || slices.ContainsFunc(b.body, phrase.isEnding) {
		return false
	}
	stands := slices.ContainsFunc(b.body, func(f phrase) bool { return f.kind == standing && (!f.is(onward) || len(b.signs) > 0) })
	return stands || b.holds(offer) || !b.ifIsOnlyStory && !b.ifTrails && slices.ContainsFunc(b.heads, func(f phrase) bool {
		return f.kind != ask && !f.is(deferred) && (f.kind != wish || f.to-f.from > 1)
	})
}

// isUnavoidable reports whether a test holds every way on that is left, so that whoever reads so far must take it.
func (r *reader) isUnavoidable(test *sentence) bool {
	arms, links := 0, 0
	for _, s := range r.sentences[slices.Index(r.sentences, test)+1:] {
		before := arms
		for _, f := range s.phrases {
			if f.isArm() && f.outcome.Family() != flow.Combat || arms == 1 && f.kind == otherwise {
				arms++
			}
		}
		if s.block != nil || len(s.links) > 0 && arms == before {
			return false
		}
		links += len(s.links)
	}
	return arms > 1 && links > 0 && len(test.links) == 0 && !r.fightAbove(test)
}

// reachesNextBlock reports whether the open case reaches the block that a sentence opens: it was opened just above, or over a whole list.
func (p *pass) reachesNextBlock(before, s *sentence) bool {
	return len(before.branches) > 0 && before.branches[len(before.branches)-1].leavesOpen() ||
		!p.above.onlyNextEffect && p.Doc.InList(before.start) && p.Doc.InList(s.start)
}

// remember updates what later branches depend on.
func (p *pass) remember(index int, sc *scope) {
	if sc.holds(anyway) {
		p.above, p.carried, p.linksInDoubt, p.effectsInDoubt = openCase{}, nil, false, false
	}
	// Dice that are thrown during a fight have no say in where its winner goes.
	if sc.ownOutcome && sc.outcome.Kind == schema.Win && !sc.unread && !slices.ContainsFunc(sc.phrases, phrase.isTest) {
		p.linksInDoubt = false
	}
	if sc.test != nil {
		sc.test.arms = append(sc.test.arms, sc)
	}
	if sc.isQuestion() {
		p.asked, p.askedUnknown, p.last = sc.question, sc.question == nil, nil
		return
	}
	switch {
	case hasTrait(sc.body, survival) && sc.holds(goTo) && len(sc.heads) == 0:
		p.last = nil
	case sc.continues && p.pending != nil:
		p.pending.join(sc)
		if sc.leaves && !p.otherwiseIsNext(index) {
			p.pending = nil
		}
	case sc.isConditional():
		p.last, p.pending = sc, nil
		if !sc.leaves && !sc.ownOutcome && !sc.otherwise && len(sc.heads) > 0 && (p.otherwiseIsNext(index) || p.linkIsNext(index, sc)) {
			p.pending = sc
		}
	}
	if sc.ownOutcome {
		p.carried = nil
	} else if p.carried != nil && sc.condition == nil && sc.headDoubt != total {
		p.carried.join(sc)
	}
	if len(sc.body) > 0 || len(sc.heads) > 0 || sc.block == nil {
		p.guardsFight = false
	}
	switch {
	case len(sc.ownLinks()) > 0:
		p.above, p.effectsInDoubt = openCase{}, false
	case !sc.leavesOpen() || sc.leaves:
	case sc.ownOutcome && !sc.markedOutcome && !sc.undecided && p.carries(index, sc):
		p.carried = sc
	case sc.ownOutcome && sc.outcome.Kind == schema.Win && len(sc.heads) == 1 && !sc.holds(offer, standing):
		// Only a winner reads on.
	case sc.otherwise && !sc.undecided && p.onlyLinkFollows(index) && allLeave(sc.earlierCases):
		p.pending = sc
	case sc.isPlainArm() && len(sc.test.arms) > 1 && (p.onlyLinkFollows(index) || p.Raw && p.ownsTheRest(index, sc)) && allLeave(sc.test.arms[:len(sc.test.arms)-1]):
		p.carried = sc
	case sc.isPlainArm() && p.effectIsNext(index, sc):
		p.carried, p.carriedTo = sc, p.sentences[index+1]
	case !p.bindsOthers(sc) || sc.undecided:
		p.leaveOpen(sc)
	}
}

// join counts a later sentence as part of the scope.
func (sc *scope) join(later *scope) {
	sc.leaves, sc.changedItsCondition, sc.exits = sc.leaves || later.leaves, sc.changedItsCondition || later.changedItsCondition, append(sc.exits, later.exits...)
}

// shortReach, in sentences, is how far a case that has had a rule of its own may still go on.
const shortReach = 2

func (p *pass) leaveOpen(sc *scope) {
	acted := slices.ContainsFunc(sc.body, phrase.isDo) || len(sc.unexplained) > 0
	p.above = openCase{doubt: slight, from: sc, onlyNextEffect: acted && !sc.holds(standing) || len(sc.ownMarks) > 0}
	p.above.hadRule = p.above.onlyNextEffect && (slices.ContainsFunc(sc.body, phrase.isDo) || len(sc.ownMarks) > 0 ||
		slices.ContainsFunc(sc.unexplained, func(f phrase) bool { return f.kind != thingSign }))
	p.above.lasts = len(p.sentences)
	switch {
	case sc.leadsIn:
	case p.above.onlyNextEffect, sc.holds(standing) && acted:
		p.above.lasts = shortReach
	case sc.ifTrails || !sc.headed(when, wish, ifSo, otherwise):
		// "You can make out a door" and "if it is a trap, it is a good one" are often only narration, and soon over.
		p.above.lasts = 1 + min(1, len(sc.heads))
		p.above.sparesTests = len(sc.heads) == 0 && !sc.holds(standing)
	case hasTrait(sc.heads, deed), sc.headed(ifSo) && sc.condition == nil:
		p.above.lasts = shortReach + 1
	}
	if !p.above.onlyNextEffect && (sc.holds(standing) || sc.leadsIn || sc.headed(unknownIf) && sc.headDoubt == total) {
		p.above.doubt = grave
	}
	leadsIn := sc.leadsIn || sc.headed(otherwise) && p.fightAbove(sc.sentence) || p.Raw && !sc.hasArm() && p.isBareCondition(sc)
	p.guardsFight = len(sc.heads) > 0 && !p.hasChoice() && leadsIn && len(sc.unexplained) == 0
}

func (p *pass) hasChoice() bool {
	return slices.ContainsFunc(p.items, func(item *flow.Item) bool { return item.Choice != nil })
}

// linkIsNext is true of "If you have a rope, you may climb down. Turn to 5", when other ways on follow.
func (p *pass) linkIsNext(index int, sc *scope) bool {
	if index+1 == len(p.sentences) || !sc.holds(offer) || slices.ContainsFunc(sc.body, phrase.isDo) {
		return false
	}
	next := p.sentences[index+1]
	return len(next.phrases) == 1 && next.phrases[0].kind == goTo && next.phrases[0].from == 0 && len(p.links) > 1
}

// onlyLinkFollows reports whether the rest of the paragraph is narration, effects and one plain link, which are then the last case's.
func (p *pass) onlyLinkFollows(index int) bool {
	links := 0
	for _, s := range p.sentences[index+1:] {
		if !s.isPlain() || links > 0 && len(s.phrases) > 0 {
			return false
		}
		links += len(s.links)
	}
	return links == 1 && len(p.sentences[index].marks) == 0
}

// ownsTheRest reports whether the second outcome of a test is followed by ways on, and by no fight.
func (p *pass) ownsTheRest(index int, sc *scope) bool {
	rest := p.sentences[index+1:]
	isForAll := func(s *sentence) bool { return s.block != nil || hasKind(s.phrases, anyway) }
	return sc.test.family != flow.DiceRoll && len(sc.test.arms) == 2 && slices.ContainsFunc(rest, func(s *sentence) bool { return len(s.links) > 0 }) &&
		!slices.ContainsFunc(rest, isForAll)
}

// isPlain reports whether a sentence holds nothing but narration, effects and links.
func (s *sentence) isPlain() bool {
	isOther := func(f phrase) bool { return f.kind != goTo && !f.isEffect() }
	return len(s.marks) == 0 && s.block == nil && !s.hasLeftovers() && !slices.ContainsFunc(s.phrases, isOther)
}

// isPlainArm is true of an outcome of a test or a roll that the prose names, with no other condition.
func (sc *scope) isPlainArm() bool {
	return sc.test != nil && !sc.markedOutcome && !sc.undecided && sc.condition == nil
}

// effectIsNext is true of "If you are unlucky, the dart hits you. Lose 2 STAMINA points": an arm that would otherwise
// do nothing, and then what such an outcome brings.
func (p *pass) effectIsNext(index int, sc *scope) bool {
	if index+1 == len(p.sentences) || sc.branch != sc.branches[len(sc.branches)-1] || len(sc.body)+len(sc.unexplained)+len(sc.marks) > 0 {
		return false
	}
	next := p.sentences[index+1]
	if !next.isPlain() || next.opensBlock || len(next.links) > 0 || len(next.phrases) == 0 || next.phrases[0].meaning == nil {
		return false
	}
	isGood := sc.outcome.Kind == schema.Lucky || sc.outcome.Kind == schema.Pass
	return sc.outcome.Kind == schema.Rolled || isGood == onlyHelps(next.phrases[0])
}

// endCarrying leaves an arm open once it has had its effect, since the next may be its own too.
func (p *pass) endCarrying() {
	p.above = openCase{doubt: slight, from: p.carried, onlyNextEffect: true, lasts: 1}
	p.carried, p.carriedTo = nil, nil
}

// allLeave reports whether every reader who meets one of some cases is given a way on by it.
func allLeave(cases []*scope) bool {
	return !slices.ContainsFunc(cases, func(sc *scope) bool {
		return !sc.leaves || sc.undecided || sc.optional || sc.test != nil && sc.condition != nil
	})
}

// carries reports whether an arm with no link goes on in the next sentences: a fight's exit does, and so does an arm before another.
func (p *pass) carries(index int, sc *scope) bool {
	family := sc.outcome.Family()
	if family != flow.Combat {
		return sc.branch == sc.branches[len(sc.branches)-1] && p.armFollows(index, family)
	}
	winsEarly := slices.ContainsFunc(sc.heads, func(f phrase) bool { return f.isArm() && f.action.Rule != nil })
	return sc.outcome.Kind != schema.Lose && (sc.outcome.Kind != schema.Win || p.isDuel() || winsEarly || p.armFollows(index, family))
}

// armFollows reports whether a later sentence holds an arm of a family before any new test.
func (r *reader) armFollows(index int, family flow.Family) bool {
	first := true
	for _, s := range r.sentences[index+1:] {
		// Dice that were not read, in a fight below, have arms of their own.
		if hasKind(s.signs, diceSign) && !holdsArm(s) && r.fightAbove(s) && !r.fightAbove(r.sentences[index]) {
			return false
		}
		for _, f := range s.phrases {
			switch {
			case f.isTest(), f.kind == anyway:
				return false
			case f.isArm():
				if other := f.outcome.Family(); other == family || other == flow.SkillTest && family != flow.Combat {
					return true
				}
			case f.kind == otherwise && first && family != flow.Combat:
				return true
			}
			first = first && !f.isHead()
		}
	}
	return false
}

// otherwiseIsNext reports whether the next condition below a sentence is an "otherwise".
func (r *reader) otherwiseIsNext(index int) bool {
	for _, s := range r.sentences[index+1:] {
		if i := slices.IndexFunc(s.phrases, func(f phrase) bool { return f.isHead() && f.kind != ifSo }); i >= 0 {
			return s.phrases[i].kind == otherwise
		}
	}
	return false
}

// bindsOthers handles the last of several cases, when it has no link and all the others have one:
// those readers must take theirs, and the rest of the paragraph is this case's.
func (p *pass) bindsOthers(sc *scope) bool {
	others := sc.earlierCases
	if sc.test != nil {
		others = sc.test.arms[:len(sc.test.arms)-1]
	}
	if len(others) == 0 || sc.undecided && !sc.otherwise || slices.ContainsFunc(others, func(o *scope) bool {
		return !o.leaves || sc.test != nil && (o.undecided || o.condition != nil)
	}) {
		return false
	}
	for _, other := range others {
		other.makeCompulsory()
	}
	return true
}

// settleLastWish reads "If you would rather stay, …" as "otherwise" when it has no link, follows one, and no other choice follows it.
// "To force the door, test your Skill" is no choice at all when there is no other way on.
func (r *reader) settleLastWish() {
	for i, s := range slices.Backward(r.sentences) {
		n := slices.IndexFunc(s.phrases, func(f phrase) bool { return f.isHead() && !f.isArm() || f.kind == offer })
		if n < 0 {
			continue
		}
		f := &s.phrases[n]
		// "When you come round, lose 2 STAMINA and turn to 5" only tells of time.
		if f.is(deferred) && r.tolerated > none && len(r.links) == 1 && len(r.Blocks) == 0 && slices.ContainsFunc(s.phrases, phrase.isEffect) {
			f.kind, f.to = idle, max(f.to, min(questionEnd(s, *f), s.ruleAfter(n)))
			return
		}
		tests := f.kind == wish && slices.ContainsFunc(s.phrases[n:], phrase.isTest) && !slices.ContainsFunc(s.phrases[n+1:], phrase.isHead) && r.isUnavoidable(s)
		switch {
		case (f.is(rather) || tests) && len(s.links) == 0 && i > 0 && len(r.sentences[i-1].links) > 0:
			f.kind, f.to = otherwise, max(f.to, min(questionEnd(s, *f), s.ruleAfter(n)))
		case tests && !f.is(deed):
			f.kind, f.to = idle, max(f.to, min(questionEnd(s, *f), s.ruleAfter(n)))
		}
		return
	}
}

// ruleAfter is where the next phrase after the nth starts.
func (s *sentence) ruleAfter(n int) int {
	if n+1 == len(s.phrases) {
		return len(s.tokens)
	}
	return s.phrases[n+1].from
}
