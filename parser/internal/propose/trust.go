package propose

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// The reader doubts a guess as soon as one word round it might govern it, and most such words only tell the story.
// A second opinion goes by what the guess leaves out: if that holds no figure, no "if" and no limit, it is the whole rule.

func (s *story) weighGuesses() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			l.leaveOutWishedThing()
			switch {
			case len(l.Guesses) == 0 || l.Follows:
			case !l.Guesses[0].Doubtful && s.missesThePoint(l), s.leavesOutFigure(l), s.addsForOneWeapon(l), s.helpsInNextFight(l):
				l.doubtGuesses()
			case l.Guesses[0].Doubtful && (s.isWholeRule(l, l.Guesses[0]) || s.isRefreshment(l)):
				l.trustGuess()
			}
		}
	}
}

// leaveOutWishedThing takes the chest out of a guess at "if you want to pick up the chest, Test your Skill": it is not won yet.
func (l *line) leaveOutWishedThing() {
	if len(l.Guesses) == 0 || !l.Guesses[0].Doubtful || !slices.ContainsFunc(l.clausesIn(l.Guesses[0]), isRoll) {
		return
	}
	l.Guesses = slices.Clone(l.Guesses)
	l.Guesses[0].Marks = slices.DeleteFunc(slices.Clone(l.Guesses[0].Marks), func(mark proposal.Mark) bool {
		return l.holds(mark.After) && strings.HasPrefix(mark.Clauses, "take ")
	})
}

// missesThePoint reports whether a likely guess makes a plain change to the hero of one that is another's, or that lasts only for a fight.
func (s *story) missesThePoint(l *line) bool {
	clauses, points := l.clausesIn(l.Guesses[0]), len(s.all("points", l))
	if !l.guessesRule() {
		return points > 1 || points > 0 && len(l.Links) == 0 && slices.ContainsFunc(l.mentions, (*mention).isCondition)
	}
	isPlain := slices.ContainsFunc(clauses, isChange) && !slices.ContainsFunc(clauses, isMoment) && !uses(l.Guesses[0], prose.DiceTotal)
	isBareGain := !slices.ContainsFunc(clauses, func(clause string) bool {
		return strings.Contains(clause, " -") || !isEffect(clause) && clause != "free"
	})
	isSpent := func(m *mention) bool {
		return m.kind == found.Counter && (s.changesHands(m, "going-out") || s.isAskingPrice(m))
	}
	isNoGain := isBareGain && (s.has("promised", l) || slices.ContainsFunc(l.mentions, isSpent) && points == 0 && !slices.ContainsFunc(clauses, isLoss))
	return isPlain && (s.has("either", l) || s.has("on-terms", l) && areOnly(clauses, isChange) || s.has("for-a-while", l) || isNoGain || points == 1 && s.has("anothers", l) || points <= 1 && s.has("no-change", l))
}

// leavesOutFigure reports whether a guess passes over a number that must bear on it: "once it is down to 4 STAMINA, its blows cost 3",
// or "add 1 to the roll" anywhere near plain dice.
func (s *story) leavesOutFigure(l *line) bool {
	guess := l.Guesses[0]
	clauses := withoutFree(clausesOf(guess.Marks...))
	if len(clauses) > 0 && slices.Contains([]string{"roll 1d6", "roll 2d6", "roll 1d10-1"}, clauses[0]) && !uses(guess, prose.DiceTotal) {
		return slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool { return later.Unread && s.has("adds-to-roll", later) })
	}
	isPlain := func(clause string) bool {
		return hasPrefix(clause, "fight take ", "fight deal ") || isChange(clause) && !strings.ContainsAny(clause[len(subjectOf(clause)):], "*d") && !uses(guess, prose.DiceTotal)
	}
	return len(clauses) == 1 && isPlain(clauses[0]) && l.holdsItsGuess() && !s.holdsFigures(l, clauses)
}

// helpsInNextFight is true of a guess at a lasting gain in "if you have the talent, add 2 to your SKILL", just above a stat block.
func (s *story) helpsInNextFight(l *line) bool {
	next, clauses := l.next(), l.clausesIn(l.Guesses[0])
	isGain := func(clause string) bool { return isChange(clause) && !isLoss(clause) }
	return next != nil && next.Block != nil && s.has("attack-skill", l) && slices.ContainsFunc(clauses, isCondition) && slices.ContainsFunc(clauses, isGain)
}

// apartFrom drops the matches that start within some hints.
func (s *story) apartFrom(l *line, matches []match, hints ...string) []match {
	for _, hint := range hints {
		if len(matches) > 0 {
			excused := s.all(hint, l)
			matches = slices.DeleteFunc(matches, func(m match) bool { return covers(excused, m.from) })
		}
	}
	return matches
}

func covers(matches []match, at int) bool {
	return slices.ContainsFunc(matches, func(m match) bool { return m.from <= at && at < m.to })
}

// bears reports whether one of some hints stands outside the riders that leave a change whole, such as "if you need it".
func (s *story) bears(l *line, hints ...string) bool {
	return slices.ContainsFunc(hints, func(hint string) bool { return len(s.apartFrom(l, s.all(hint, l), "rider")) > 0 })
}

func (s *story) realHeads(l *line) []match { return s.apartFrom(l, s.conditionHeads(l), "rider") }

// addsForOneWeapon is true of a roll with "if you have Weaponmastery with a bow, add 3": the sheet does not say which weapons are mastered.
func (s *story) addsForOneWeapon(l *line) bool {
	return uses(l.Guesses[0], prose.DiceTotal) && s.count("mastered-weapon", l.span(l.Guesses[0])) > 0
}

func (l *line) trustGuess() {
	l.Guesses = slices.Clone(l.Guesses)
	l.Guesses[0].Doubtful, l.Like = false, "rule amid the story"
	for _, later := range l.span(l.Guesses[0])[1:] {
		later.Follows = true
	}
}

// span lists the sentences from this one to the last that an answer marks.
func (l *line) span(answer proposal.Answer) []*line {
	last := l.index
	for _, later := range l.page.lines[l.index:] {
		if later.clausesIn(answer) != nil {
			last = later.index
		}
	}
	return l.page.lines[l.index : last+1]
}

// clausesIn lists the clauses that an answer would write in this sentence.
func (l *line) clausesIn(answer proposal.Answer) []string {
	var clauses []string
	for _, mark := range answer.Marks {
		if l.holds(mark.After) {
			clauses = append(clauses, clausesOf(mark)...)
		}
	}
	return clauses
}

func (s *story) isWholeRule(l *line, guess proposal.Answer) bool {
	var all []string
	for _, part := range l.span(guess) {
		clauses := part.clausesIn(guess)
		if (part.Unread || clauses != nil) && !s.accountsFor(part, clauses) {
			return false
		}
		all = append(all, clauses...)
	}
	rolls, outcomes := slices.ContainsFunc(all, isRoll), slices.ContainsFunc(all, isOutcome)
	switch {
	case slices.ContainsFunc(all, func(clause string) bool { return !isPlainClause(clause) }), rolls != outcomes:
		return false
	case slices.ContainsFunc(all, isFightRule):
		return !slices.ContainsFunc(all, isChange) && !rolls
	case s.isInFight(l):
		return false
	case rolls:
		return !s.mayBeAvoided(l, guess) && !s.isUnderOpenRule(l)
	}
	// Luck, or a gain with its reason, is a reward for what has just happened, and waits on nothing.
	isReward := !slices.ContainsFunc(all, func(clause string) bool {
		return clause != "free" && !strings.HasPrefix(clause, "luck +") && (isLoss(clause) || !s.has("earned", l))
	})
	return slices.ContainsFunc(all, isChange) && (isReward || s.has("right-now", l) || !s.isUnderOpenRule(l))
}

// isRefreshment is true of Stamina or Luck that the hero may have on the spot and for nothing, which no reader turns down.
func (s *story) isRefreshment(l *line) bool {
	clauses := withoutFree(l.clausesIn(l.Guesses[0]))
	isGain := len(clauses) > 0 && areOnly(clauses, func(clause string) bool { return hasPrefix(clause, "stamina +", "endurance +", "luck +") })
	if !isGain || l.Quoted || l.Links != nil || len(l.span(l.Guesses[0])) > 1 || s.isInFight(l) || !s.holdsFigures(l, clauses) {
		return false
	}
	hasTerms := func(near *line) bool {
		isPrice := func(m *mention) bool { return m.kind == found.Counter && s.isTally(m) }
		isCase := func(c *premise) bool { return near.Links == nil && !s.isChoiceOfReader(c) }
		return slices.ContainsFunc(near.mentions, isPrice) || slices.ContainsFunc(near.premises, isCase) || s.has("dice-word", near)
	}
	return !slices.ContainsFunc(l.page.lines[max(0, l.index-2):l.index+1], hasTerms) && !s.mayBeKept(l) && !s.bears(l, "repeated", "anothers", "for-a-while", "no-change", "either")
}

// mayBeKept reports whether the points that a sentence gives may come from something to carry and use later.
func (s *story) mayBeKept(l *line) bool {
	near := l.page.lines[max(0, l.index-2):min(len(l.page.lines), l.index+2)]
	isRemedy := func(m *mention) bool {
		return s.among("one-use", m.noun) || s.among("drinks", m.noun) || m.noun == provisions && s.isTally(m)
	}
	return s.stows(l, 1) || s.count("at-will", l.andNext(1))+s.count("saved-for-later", near) > 0 || s.has("when-used", l) ||
		slices.ContainsFunc(near, func(other *line) bool { return slices.ContainsFunc(other.mentions, isRemedy) }) && s.count("drunk", near) == 0
}

// isPlainClause leaves out what the whole book must vouch for, such as a thing gained, and dice that may be added only to make a sum.
func isPlainClause(clause string) bool {
	if isChange(clause) {
		_, gain, _ := strings.Cut(clause, " +")
		return !strings.Contains(gain, "d") || !hasPrefix(clause, "skill ", "luck ", prose.DiceTotal)
	}
	return isRoll(clause) || isOutcome(clause) || isFightRule(clause) || isCondition(clause) || clause == "must" || clause == "free"
}

// accountsFor reports whether some clauses say all that a sentence does.
func (s *story) accountsFor(l *line, clauses []string) bool {
	isFight := slices.ContainsFunc(clauses, isFightRule)
	limits := s.apartFrom(l, s.all("limit", l), "rider")
	if slices.ContainsFunc(clauses, func(clause string) bool { return strings.Contains(clause, "initial") }) {
		limits = s.apartFrom(l, limits, "starting-total")
	}
	if clauses == nil || l.Quoted && !s.has("named-points", l) || s.describesDrink(l) || len(limits) > 0 || !isFight && s.bears(l, "repeated", "anothers", "for-a-while", "no-change", "either") {
		return false
	}
	guards := 0
	for _, clause := range clauses {
		if isCondition(clause) || isOutcome(clause) {
			guards += 1 + strings.Count(clause, " and ") + strings.Count(clause, " or ")
		}
	}
	// Whoever gets as far as a test has wished to take it, and has passed the links above.
	if slices.ContainsFunc(clauses, isRoll) && (s.has("wish", l) || s.opens("otherwise", l) && l.hasLinkAbove()) {
		guards++
	}
	isOptional := s.bears(l, "may") && slices.ContainsFunc(clauses, func(clause string) bool {
		return isRoll(clause) || isLoss(clause) && !strings.HasSuffix(clause, "= initial")
	})
	return len(s.realHeads(l))+len(s.all("on-terms", l)) <= guards && !isOptional && s.holdsFigures(l, clauses)
}

// holdsFigures reports whether each number of points in a sentence, and each other figure, has a clause of its own.
func (s *story) holdsFigures(l *line, clauses []string) bool {
	var held []int
	for _, clause := range clauses {
		for _, digits := range strings.FieldsFunc(strings.ReplaceAll(clause, "d6", ""), func(r rune) bool { return r < '0' || r > '9' }) {
			figure, _ := strconv.Atoi(digits)
			held = append(held, figure)
		}
	}
	points, usual := s.all("points", l), slices.Concat(s.all("usual-wound", l), s.all("rider", l))
	for at, t := range l.Tokens {
		figure, isNumber := s.number(t)
		isFace := slices.ContainsFunc(clauses, isOutcome) && !covers(points, at)
		isFigure := t.Kind == words.Number && !isFace || isNumber && covers(points, at)
		isWorth := slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.from == at+1 && s.isWorth(m) })
		if !isFigure || isWorth || covers(usual, at) {
			continue
		}
		i := slices.Index(held, figure)
		if i < 0 {
			return false
		}
		held = slices.Delete(held, i, i+1)
	}
	return true
}

// describesDrink is true of "the potion restores 3 STAMINA", where the hero has not drunk it.
func (s *story) describesDrink(l *line) bool {
	near := l.page.lines[max(0, l.index-2) : l.index+1]
	namesDrink := func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(m *mention) bool { return s.among("drinks", m.noun) })
	}
	return s.heals(l) > 0 && slices.ContainsFunc(near, namesDrink) && s.count("drunk", near) == 0
}

// isInFight reports whether a sentence may tell how its paragraph's fight is fought.
func (s *story) isInFight(l *line) bool {
	block := l.page.lastBlock()
	if block == nil {
		return s.has("points", l) && s.bears(l, "fight-to-come")
	}
	if block.index < l.index {
		isWon := func(above *line) bool {
			return len(above.Links) == 0 && s.opens("if", above) && s.has("survives", above)
		}
		return !slices.ContainsFunc(l.page.lines[block.index:l.index+1], isWon) || s.bears(l, "fight-to-come")
	}
	return s.bears(l, "fighting")
}

// mayBeAvoided reports whether a choice below a test is one that the reader makes in its place.
func (s *story) mayBeAvoided(l *line, guess proposal.Answer) bool {
	below := l.page.lines[l.index+len(l.span(guess)):]
	return s.has("wish", l) && slices.ContainsFunc(below, func(later *line) bool { return len(later.Links) > 0 && s.has("wish", later) })
}
