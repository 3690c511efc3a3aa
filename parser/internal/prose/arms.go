package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/schema"
)

// test is a test or a roll, and its arms so far. They are one unit: if any of it is not understood, all is left to the reader.
type test struct {
	sentence *sentence
	family   flow.Family
	// item is nil for one that was not understood.
	item   *flow.Item
	marked bool
	arms   []*scope
}

var opposites = map[schema.OutcomeKind]schema.OutcomeKind{
	schema.Lucky: schema.Unlucky, schema.Unlucky: schema.Lucky, schema.Pass: schema.Fail, schema.Fail: schema.Pass,
}

func (p *pass) open(s *sentence, family flow.Family, item *flow.Item) *test {
	p.latest = &test{sentence: s, family: family, item: item}
	p.tests[family], p.allTests = p.latest, append(p.allTests, p.latest)
	p.linksInDoubt, p.effectsInDoubt = item == nil, item == nil
	return p.latest
}

// leaveToReader leaves a test to the reader, unless a mark asks for it.
func (p *pass) leaveToReader(t *test, d doubt) {
	if t != nil && t.item != nil && !t.marked {
		p.doubt(t.sentence, d)
	}
}

// closeTests leaves to the reader those whose result nothing used, and keeps a reader from walking past the link that the dice gave them.
func (p *pass) closeTests() {
	for _, t := range p.allTests {
		if len(t.arms) == 0 && t.item != nil && t.item.Family() != flow.NoFamily && !p.marksAwait(t.family) {
			p.leaveToReader(t, total)
		}
		if p.isOnlyPartOfTest(t) {
			p.leaveToReader(t, grave)
		}
		if p.isUnreadTable(t) || t.family == flow.DiceRoll && p.firstFight < 0 && p.isIdle(t) {
			p.leaveToReader(t, total)
		}
		staysForSome := len(t.arms) == 1 || slices.ContainsFunc(t.arms, func(arm *scope) bool { return !arm.leaves })
		readsOn := slices.ContainsFunc(p.items[slices.Index(p.items, t.item)+1:], func(item *flow.Item) bool { return item.Choice != nil && item.Outcome == nil })
		for _, arm := range t.arms {
			if staysForSome && readsOn && t.item != nil && arm.condition == nil {
				arm.makeCompulsory()
			}
		}
		// The links below may be more of the last arm's choices.
		if readsOn && !staysForSome && len(t.arms) > 1 && t.arms[len(t.arms)-1].undecided && !t.marked {
			p.doubt(t.arms[len(t.arms)-1].sentence, slight)
		}
		t.resumeAfterVisit()
	}
}

// isUnreadTable reports whether one unread sentence holds all the outcomes of a roll, or some of them where a stat block makes no fight.
// Some books fight so, round after round.
func (p *pass) isUnreadTable(t *test) bool {
	if t.family != flow.DiceRoll || len(t.arms) < 2 || !slices.ContainsFunc(t.arms, func(arm *scope) bool { return arm.unread }) {
		return false
	}
	return t.arms[0].sentence == t.arms[len(t.arms)-1].sentence || len(p.Blocks) > 0 && p.firstFight < 0
}

// isIdle reports whether a test's outcomes were all read, and none does anything: what they bring has been missed.
func (p *pass) isIdle(t *test) bool {
	acts := func(item *flow.Item) bool { return item.Outcome.Family() == t.family && item.DoesSomething() }
	return len(t.arms) > 0 && !slices.ContainsFunc(p.items, acts) && !slices.ContainsFunc(t.arms, func(arm *scope) bool { return arm.unread })
}

// isOnlyPartOfTest reports whether no outcome of a test was read, what its outcomes bring was not,
// or dice that were not read go on with it: "If you fail, try again."
func (p *pass) isOnlyPartOfTest(t *test) bool {
	if len(t.arms) == 0 {
		return false
	}
	first, last := slices.Index(p.sentences, t.arms[0].sentence), slices.Index(p.sentences, t.arms[len(t.arms)-1].sentence)
	rollsAgain := func(s *sentence) bool { return s.unread && hasKind(s.signs, diceSign) }
	hasGap := slices.ContainsFunc(p.sentences[first:last], func(s *sentence) bool { return s.unread && !holdsArm(s) })
	end := min(last+2, len(p.sentences))
	if len(t.arms) == 1 && !hasKind(t.arms[0].phrases, goTo) {
		end = min(last+1+shortReach, len(p.sentences))
	}
	return !slices.ContainsFunc(t.arms, func(arm *scope) bool { return !arm.unread }) || hasGap && (p.isIdle(t) || t.family == flow.DiceRoll) ||
		slices.ContainsFunc(p.sentences[first:end], rollsAgain)
}

// resumeAfterVisit reads "If you are lucky, note this paragraph and turn to 81. If not, go on to 5":
// the reader who comes back goes on as the other does.
func (t *test) resumeAfterVisit() {
	isVisit := func(arm *scope) bool { return len(arm.exits) == 1 && arm.exits[0].item.Choice.Return }
	if len(t.arms) != 2 || isVisit(t.arms[0]) == isVisit(t.arms[1]) {
		return
	}
	for _, arm := range t.arms {
		if isVisit(arm) {
			arm.makeCompulsory()
			continue
		}
		for _, l := range arm.exits {
			l.item.Outcome, l.item.Choice.Must = nil, false
		}
	}
}

// marksAwait reports whether a mark names an outcome of a family, which package flow then binds.
func (p *pass) marksAwait(family flow.Family) bool {
	return slices.ContainsFunc(p.items, func(item *flow.Item) bool { return item.Outcome.Family() == family }) && len(p.Marks) > 0
}

// makeCompulsory takes the other ways away from a reader who meets the scope's condition, unless it was theirs to choose.
func (sc *scope) makeCompulsory() {
	for _, l := range sc.exits {
		l.item.Choice.Must = l.item.Choice.Must || !sc.optional && !sc.undecided && !sc.markedOutcome
	}
}

// takeUnavoidableTests drops the wish, the offer or the unknown condition before a test that holds every way on that is left.
// Below a link, the test is for those who did not take that link.
func (r *reader) takeUnavoidableTests() {
	for i, s := range r.sentences {
		if slices.IndexFunc(s.phrases, phrase.isTest) != 1 || !hasKind(s.phrases[:1], wish, unknownIf, offer, ifSo) || s.phrases[0].is(deferred) || !r.isUnavoidable(s) {
			continue
		}
		f := &s.phrases[0]
		f.kind, f.to = idle, max(f.to, min(questionEnd(s, *f), s.ruleAfter(0)))
		if i > 0 && len(r.sentences[i-1].links) > 0 {
			f.kind = otherwise
		}
	}
}

// awaitsArm reports whether the latest test has no arm yet, or has one just above and lacks the other.
func (p *pass) awaitsArm() bool {
	if p.latest == nil {
		return false
	}
	arms := p.latest.arms
	if len(arms) == 0 {
		return !p.latest.marked || p.carried == nil && !p.marksAwait(p.latest.family)
	}
	return p.carried == nil && len(arms) == 1 && p.last == arms[0] && p.last.leaves
}

// guessArm takes a condition that was not understood for the arm that the test above still lacks. Books give the good one first, unless it harms or is named below.
func (p *pass) guessArm(sc *scope) {
	if slices.ContainsFunc(sc.body, addsToDice) {
		return
	}
	t := p.latest
	sc.unit, sc.lostTest = t.sentence.unit, true
	if t.item == nil || p.tolerated == none || t.family == flow.DiceRoll && len(t.arms) == 0 {
		p.leaveToReader(t, total)
		return
	}
	outcome := &flow.Outcome{Kind: goodOutcome(t.family)}
	switch {
	case len(t.arms) > 0:
		outcome = restOf(t.arms[0].outcome)
	case len(p.allTests) == 1 && (p.hasOutcome(schema.Lucky) || p.hasOutcome(schema.Pass)),
		slices.ContainsFunc(sc.body, func(f phrase) bool { return f.isEnding() || f.isEffect() && f.meaning != nil && !onlyHelps(f) }):
		outcome = restOf(outcome)
	}
	sc.outcome, sc.ownOutcome, sc.test, sc.undecided, sc.headDoubt = outcome, true, t, false, slight
}

func goodOutcome(family flow.Family) schema.OutcomeKind {
	if family == flow.LuckTest {
		return schema.Lucky
	}
	return schema.Pass
}

func restOf(o *flow.Outcome) *flow.Outcome {
	if o.Kind == schema.Rolled {
		return &flow.Outcome{Kind: schema.Rolled, Faces: flow.Faces{Rest: true}}
	}
	return &flow.Outcome{Kind: opposites[o.Kind]}
}

func (p *pass) settleOtherArm(sc, last *scope, f phrase) {
	at := p.Doc.At(sc.tokens, f.from, f.to)
	if last.outcome.Family() == flow.Combat {
		sc.outcome, p.carried = nil, nil
		if last.deadline > 0 {
			sc.outcome, sc.ownOutcome = &flow.Outcome{Kind: schema.Rounds, N: last.deadline, At: at}, true
			sc.headDoubt, sc.unit = last.headDoubt, last.unit
		} else if last.outcome.Kind == schema.Win && !p.isDuel() {
			p.settleDefeat(sc, &flow.Outcome{At: at})
		}
		return
	}
	outcome, t := restOf(last.outcome), p.tests[last.outcome.Family()]
	if t == nil || outcome.Kind != schema.Rolled && slices.ContainsFunc(t.arms, func(arm *scope) bool { return arm.outcome.Kind == outcome.Kind }) {
		sc.notUnderstood()
		return
	}
	outcome.At = at
	sc.outcome, sc.ownOutcome, sc.test, sc.unit = outcome, true, t, t.sentence.unit
}

func (p *pass) settleArm(sc *scope, f phrase) {
	outcome := *f.outcome
	if outcome.Family() == flow.Combat {
		p.settleExit(sc, f, &outcome)
		return
	}
	t := p.tests[outcome.Family()]
	switch {
	case f.action.Test != "":
		t = p.compared(f.action)
	case outcome.Family() == flow.SkillTest:
		// "If you succeed" answers a test of Luck just as well.
		t = p.latest
		if t != nil && t.family == flow.LuckTest {
			outcome.Kind = map[schema.OutcomeKind]schema.OutcomeKind{schema.Pass: schema.Lucky, schema.Fail: schema.Unlucky}[outcome.Kind]
		} else if t != nil && t.family == flow.DiceRoll {
			t = nil
		}
	}
	if t != nil && t.isAnswered(outcome.Kind) {
		p.leaveToReader(t, total) // the arm is that of a second test, which was missed
	}
	if outcome.Kind == schema.Rolled && f.to-f.from == 1 && followsLink(sc.tokens[:f.from]) && p.holds("@end", sc.sentence, f.to) {
		p.leaveToReader(t, total) // in "1. Turn to 5 2. Turn to 9", the face is the next link's
	}
	if first := sc.phrases[0]; outcome.Kind == schema.Rolled && first.kind == when && !first.isArm() && first.condition.Compare != "" {
		p.leaveToReader(t, total) // in "if your Stamina is 10 or more, …; if it is 9 or less", "it" is no roll
	}
	if t == nil || t.item == nil {
		sc.notUnderstood()
		sc.lostTest = p.latest != nil
		if sc.lostTest {
			sc.unit = p.latest.sentence.unit
		}
		if p.awaitsArm() {
			p.leaveToReader(p.latest, total)
		}
		return
	}
	sc.outcome, sc.ownOutcome, sc.test, sc.unit = &outcome, true, t, t.sentence.unit
}

// isAnswered reports whether the test has both its arms, and every reader with this outcome has left by its own.
func (t *test) isAnswered(kind schema.OutcomeKind) bool {
	hasLeft := func(arm *scope) bool {
		return arm.outcome.Kind == kind && arm.leaves && arm.condition == nil && !arm.undecided && !arm.optional
	}
	isOpposite := func(arm *scope) bool { return arm.outcome.Kind == opposites[kind] }
	return slices.ContainsFunc(t.arms, hasLeft) && slices.ContainsFunc(t.arms, isOpposite)
}

// compared makes a test of the roll that an arm compares with a score. All its arms must make the same one.
func (p *pass) compared(as flow.Action) *test {
	t := p.latest
	switch {
	case t == nil || t.item == nil:
		return nil
	case t.family == flow.DiceRoll && !t.marked && len(t.arms) == 0:
		as.At = t.item.At
		t.family, t.item.Action = flow.SkillTest, as
		p.tests[flow.DiceRoll], p.tests[flow.SkillTest] = nil, t
	case t.family != flow.SkillTest:
		return nil
	case !t.marked && (t.item.Test != as.Test || t.item.Dice != as.Dice):
		// "Less than" and then "more than" leave a tie unsaid, and "or equal" twice says it twice.
		p.leaveToReader(t, slight)
	}
	return t
}

func (p *pass) settleExit(sc *scope, f phrase, outcome *flow.Outcome) {
	switch {
	case p.firstFight < 0 && (!f.is(bare) || !p.forgotEnemy()):
		sc.notUnderstood()
	case p.leavesEveryBlockUnread():
		sc.notUnderstood()
	case f.is(inTime):
		p.settleWinInTime(sc, outcome)
	case outcome.Kind == schema.Lose:
		p.settleDefeat(sc, outcome)
	case outcome.Kind == schema.Flee && !p.fightAbove(sc.sentence) && p.otherwiseFollows(sc.sentence):
		// "If you flee, turn to 5. Otherwise, fight" is a way round the fight.
		sc.undecided, sc.optional = true, true
	case outcome.Kind == schema.Flee && outcome.N == 0 && p.last != nil && !p.last.leaves && p.last.ownOutcome && p.last.outcome.Kind == schema.Flee:
		// "You may flee after two rounds. If you flee, turn to 5."
		sc.outcome, sc.ownOutcome = p.last.outcome, true
	case outcome.Kind == schema.Miss && !sc.holds(goTo):
		// The assault goes on, with its riposte.
		sc.outcome, p.carried = nil, nil
	default:
		sc.outcome, sc.ownOutcome = outcome, true
	}
}

// leavesEveryBlockUnread reports whether the paragraph's stat blocks make no fight for an exit to belong to.
func (p *pass) leavesEveryBlockUnread() bool {
	isFought := func(s *sentence) bool { return s.block != nil && s.block.Enemy >= 0 && !s.unread }
	return p.firstFight >= 0 && p.sentences[p.firstFight].block != nil && !slices.ContainsFunc(p.sentences, isFought)
}

// settleWinInTime reads "if you win within 4 rounds" as a plain win when another exit stops the fight then,
// or a round later, as "fewer than 5" is answered by "after 5".
// An "otherwise" below it most likely does, but may be for a slower win.
func (p *pass) settleWinInTime(sc *scope, limit *flow.Outcome) {
	stops := slices.ContainsFunc(p.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrases, func(f phrase) bool {
			return f.isOutcome(limit.Kind) && (f.outcome.N == limit.N || f.outcome.N == limit.N+1) && !f.is(inTime)
		})
	})
	if !stops && !p.otherwiseIsNext(slices.Index(p.sentences, sc.sentence)) {
		sc.notUnderstood()
		return
	}
	sc.outcome, sc.ownOutcome, sc.deadline = &flow.Outcome{Kind: schema.Win, At: limit.At}, true, limit.N
	sc.headDoubt = max(sc.headDoubt, doubtIf(!stops, slight))
}

// settleDefeat reads "if you lose" as an exit only when it has a link. Without one it tells of the death that the rules give anyway.
func (p *pass) settleDefeat(sc *scope, outcome *flow.Outcome) {
	outcome.Kind = schema.Lose
	if p.fightKind == schema.RobotEnemy {
		outcome.Kind = schema.Destroyed
	}
	if sc.holds(goTo) || outcome.Kind == schema.Destroyed && slices.ContainsFunc(sc.body, phrase.isEnding) {
		sc.outcome, sc.ownOutcome = outcome, true
		return
	}
	sc.undecided = true
	sc.body = slices.DeleteFunc(sc.body, phrase.isEnding)
}

func (r *reader) otherwiseFollows(s *sentence) bool {
	return slices.ContainsFunc(r.sentences[:r.firstFight], func(later *sentence) bool { return later.start >= s.start && hasKind(later.phrases, otherwise) })
}

// forgotEnemy reports whether "if you win" can only mean a fight whose stat block is missing, and not a wager or a fight told in words.
func (r *reader) forgotEnemy() bool {
	return r.ForGbtool && !slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return s.hasLeftovers() || slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.isTest() || f.isOutcome(schema.Lose) || f.kind == otherwise })
	})
}
