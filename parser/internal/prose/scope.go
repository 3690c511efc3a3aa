package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// scope is a branch with its conditions worked out.
type scope struct {
	*branch
	// inheritedOutcome is that of an earlier branch, when this one goes on with it.
	outcome, inheritedOutcome *flow.Outcome
	condition                 *schema.Condition
	otherwise                 bool
	// optional conditions come with a wish, so a reader who meets them may still pass.
	optional bool
	// undecided is set when gbtool cannot tell whether the branch happens: it is the reader's whim, or was not understood.
	undecided bool
	// headDoubt is the doubt on its conditions, which matters once something follows from them.
	headDoubt doubt
	// ownOutcome is set when the branch itself names the outcome, and markedOutcome when a mark does.
	ownOutcome, markedOutcome bool
	// continues is set for a branch that belongs to the condition of an earlier sentence.
	continues bool
	// test is the one that it is an arm of.
	test *test
	// earlierCases are the cases that its "otherwise" answers.
	earlierCases []*scope
	// question is what it asks, for a later "if so".
	question *schema.Condition
	// above is the case that an earlier sentence left open.
	above openCase
	// leaves is set when it has a link or an ending, and exits holds those links; both count the sentences that it carries over.
	leaves bool
	exits  []*link
	// lostTest is set for an arm whose test is left to the reader.
	lostTest bool
	// deadline is the number of rounds within which its win must come, or 0.
	deadline int
	// changedItsCondition is set once one of its effects may have changed the answer to its condition.
	changedItsCondition bool
}

func (sc *scope) isConditional() bool {
	return len(sc.heads) > 0 || sc.marked((*marks.Mark).Guards) || len(sc.ownLinks()) > 0 && sc.holds(offer)
}

// isQuestion is true of "Do you have a rope?", whether or not the rope is declared.
func (sc *scope) isQuestion() bool {
	return sc.headed(ask) || len(sc.links) == 0 && sc.asks && sc.headed(unknownIf)
}

func (sc *scope) notUnderstood() { sc.undecided, sc.headDoubt = true, total }

func (p *pass) settle(b *branch) *scope {
	sc := p.scopeStore.keep(scope{branch: b, optional: b.holds(offer)})
	if p.carried != nil && !b.holds(anyway) {
		sc.outcome = p.carried.outcome
		b.unit = p.carried.unit
	}
	if b.inherits != nil && p.last != nil && p.last.branch == b.inherits {
		sc.outcome = p.last.outcome
	}
	sc.inheritedOutcome = sc.outcome
	for _, f := range b.heads {
		sc.headDoubt = max(sc.headDoubt, f.doubt)
		switch {
		case f.isArm():
			p.settleArm(sc, f)
		case f.kind == when:
			sc.condition = flow.All(sc.condition, f.condition)
		case f.kind == ask:
			sc.question = f.condition
		case f.kind == ifSo:
			p.settleIfSo(sc, f)
		case f.kind == otherwise:
			p.settleOtherwise(sc, f)
		case f.kind == wish && (!f.is(deed) || !p.awaitsArm()):
			sc.undecided, sc.optional = true, true
			if p.deniesUnknownNeeds(f) && !slices.ContainsFunc(p.items, isGuardedChoice) {
				sc.notUnderstood()
			}
		default:
			p.settleUnknown(sc, f)
		}
	}
	if opener := p.pending; opener != nil && len(b.heads) == 0 && b.hasConsequence() {
		p.continueFrom(opener, sc)
	}
	p.settleMarks(sc)
	return sc
}

// continueFrom gives a sentence the condition of the one above, whose "otherwise" is still to come.
func (p *pass) continueFrom(opener, sc *scope) {
	sc.continues, sc.optional, sc.undecided, sc.unit = true, opener.optional, opener.undecided, opener.unit
	sc.condition, sc.headDoubt = opener.condition, opener.headDoubt
	if opener.otherwise {
		sc.outcome, sc.otherwise, sc.earlierCases = opener.outcome, true, opener.earlierCases
	}
	if opener.changedItsCondition {
		sc.condition = nil
		sc.notUnderstood()
	}
}

func (p *pass) settleUnknown(sc *scope, f phrase) {
	// "When you have rested, turn to 5" tells only of time, if there is no other way on.
	if f.is(deferred) && len(p.links) == 1 && p.firstFight < 0 && !slices.ContainsFunc(sc.body, phrase.isDo) {
		return
	}
	// In "if you are unlucky and do not find it", the rest most likely only tells what the outcome means.
	if sc.test != nil && p.tolerated > none {
		return
	}
	sc.notUnderstood()
	if p.awaitsArm() && !f.is(deferred) && (sc.hasConsequence() || len(p.latest.arms) > 0) && !sc.marked((*marks.Mark).Guards) {
		p.guessArm(sc)
	}
}

func (p *pass) settleIfSo(sc *scope, f phrase) {
	switch last := p.last; {
	case p.asked != nil && (last == nil || f.is(hasOne)):
		sc.condition = p.asked
	case f.is(hasOne|bare) && last != nil && last.leaves && !last.undecided && !last.optional && last.condition != nil && last.condition.Op == schema.Not:
		// "If you have no rope, turn to 2. If you have one, …"
		sc.outcome, sc.otherwise, sc.earlierCases = last.outcome, true, []*scope{last}
	case p.askedUnknown, f.is(hasOne):
		sc.notUnderstood()
	case p.carried == nil && p.pending != nil:
		p.continueFrom(p.pending, sc)
	case p.carried == nil && last != nil && !last.leaves && last.condition != nil && !last.changedItsCondition:
		// "If you have a rope, you may climb down. In that case, turn to 5."
		sc.condition, sc.optional, sc.undecided, sc.unit = last.condition, true, true, last.unit
	case p.carried == nil && !p.followsChoice(sc.sentence):
		sc.notUnderstood() // "Is the guide still with you? If so, …"
	case p.carried == nil:
		sc.undecided, sc.optional = true, true
	}
}

// followsChoice reports whether a sentence makes an offer, or the one above it leaves something to the reader's wish.
func (r *reader) followsChoice(s *sentence) bool {
	i := slices.Index(r.sentences, s)
	return hasKind(s.phrases, offer) || i > 0 && hasKind(r.sentences[i-1].phrases, offer, wish)
}

func (p *pass) settleOtherwise(sc *scope, f phrase) {
	last := p.last
	switch {
	case last == nil && p.asked != nil:
		sc.condition = flow.Negate(p.asked)
	case last == nil:
		// With no condition above it, it shows that the effect just above was the reader's to take or leave.
		if i := slices.Index(p.sentences, sc.sentence); i > 0 && len(p.sentences[i-1].marks) == 0 && slices.ContainsFunc(p.sentences[i-1].phrases, phrase.isEffect) {
			p.doubt(p.sentences[i-1], grave)
		}
		sc.undecided = true
		// Below a loss and a link, it is for those who did not survive it.
		if p.askedUnknown || sc.holds(goTo) && p.hasChoice() && len(p.played) > 0 {
			sc.notUnderstood()
		}
	case p.Raw && last.condition != nil && p.followsUnknownCase(last):
		sc.notUnderstood()
	case p.Raw && last.condition != nil && last.unread && len(last.links) == 0 && sc.holds(goTo):
		// "If you have the map, turn to ten times its number. Otherwise, …" is left to the reader as a whole.
		sc.notUnderstood()
	case p.Raw && f.is(lacks) && last.condition != nil && last.optional && last.leaves && !last.unread && !last.otherwise && p.isOnlyCase(last):
		// "If you have no such thing" denies the condition above, whatever wish came with it.
		sc.outcome, sc.condition = last.outcome, flow.Negate(last.condition)
	case last.condition != nil && !last.undecided && !last.optional:
		sc.outcome, sc.otherwise, sc.earlierCases = last.outcome, true, append(slices.Clone(last.earlierCases), last)
	case last.ownOutcome && last.condition == nil && !last.undecided:
		p.settleOtherArm(sc, last, f)
	default:
		// It answers a wish, or something unread: all that is known is that the reader read on.
		sc.outcome, sc.undecided, sc.earlierCases = last.outcome, !last.leaves, []*scope{last}
		if last.headDoubt == total && (!last.leaves || last.lostTest) {
			sc.notUnderstood()
			sc.unit = last.unit
		} else if last.headDoubt == total && slices.ContainsFunc(sc.body, phrase.isEffect) {
			sc.headDoubt = grave
		}
	}
	if !sc.otherwise && sc.condition == nil && p.deniesUnknownNeeds(f) {
		sc.notUnderstood()
	}
	p.asked, p.askedUnknown = nil, false
}

// deniesUnknownNeeds is true of "if you have none of these" when no choice above it is left to the reader.
func (p *pass) deniesUnknownNeeds(f phrase) bool {
	return p.Raw && f.is(lacks) && !slices.ContainsFunc(p.items, isUnreadChoice)
}

func isGuardedChoice(item *flow.Item) bool { return item.Choice != nil && item.If != nil }

// isOnlyCase reports whether a scope's links are the only ones so far that ask for anything.
func (p *pass) isOnlyCase(sc *scope) bool {
	return !slices.ContainsFunc(p.items, func(item *flow.Item) bool {
		return (isGuardedChoice(item) || isUnreadChoice(item)) && !slices.Contains(sc.items, item)
	})
}

func isUnreadChoice(item *flow.Item) bool { return item.Choice != nil && item.Choice.Unread }

// followsUnknownCase reports whether a case above a choice is a choice too, and was not understood or comes with a wish.
// An "otherwise" below them denies both.
func (p *pass) followsUnknownCase(sc *scope) bool {
	i := slices.Index(p.sentences, sc.sentence)
	if !sc.leaves || sc.otherwise {
		return false
	}
	if len(sc.branches) > 1 && sc.branch != sc.branches[0] && (sc.unread || sc.branches[0].headed(unknownIf, ifSo)) {
		return true
	}
	for _, above := range slices.Backward(p.sentences[:i]) {
		if len(above.links) == 0 || holdsArm(above) || hasKind(above.phrases, otherwise) {
			return false
		}
		isWished := hasKind(above.phrases, wish, offer)
		if above.unread && (hasKind(above.phrases, unknownIf, when, ifSo) || !isWished) || isWished && hasKind(above.phrases, when) {
			return true
		}
	}
	return false
}

// settleMarks lets the marks replace what the prose says of the same kind.
func (p *pass) settleMarks(sc *scope) {
	// With several links, each mark speaks for its own alone.
	if len(sc.ownLinks()) > 1 {
		return
	}
	for _, g := range sc.ownMarks {
		alone := g.link == nil && len(sc.ownMarks) > 1 && len(g.Actions) > 0
		if !g.Guards() || alone || g.link == nil && len(sc.ownLinks()) > 0 {
			continue
		}
		if g.Outcome != nil {
			p.checkOutcome(sc, g.Mark)
			sc.outcome, sc.ownOutcome, sc.markedOutcome, sc.test = g.Outcome, true, true, nil
		}
		if g.If != nil || g.Else {
			sc.condition, sc.otherwise = nil, false
			for _, other := range sc.ownMarks {
				sc.condition = flow.All(sc.condition, other.If)
			}
		}
		sc.undecided, sc.headDoubt = false, none
		// A reader who meets the condition of a secret may have forgotten its number.
		sc.optional = sc.optional || slices.ContainsFunc(g.Actions, func(a flow.Action) bool { return a.Choice != nil && a.Choice.Secret })
	}
	if family := sc.outcome.Family(); sc.markedOutcome && family != flow.Combat {
		sc.test = p.tests[family]
	}
}
