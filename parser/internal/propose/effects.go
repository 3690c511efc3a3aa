package propose

import (
	"fmt"
	"slices"

	"gbtool/internal/book/proposal"
)

// markConditionalChanges reads "unless you have the cloak, you lose 2 STAMINA": a change to a score, under clauses that are all understood.
func (s *story) markConditionalChanges() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			s.markRestOfCase(l)
			isOpen := l.Unread && !l.Marked && !l.Follows && !l.asked && l.guards == nil && l.effects == nil
			if !isOpen || len(l.Links) > 0 || l.premises == nil || !s.has("points", l) && !s.has("amended-to", l) || s.isInFight(l) || s.has("for-a-while", l) || s.has("sheet", l) {
				continue
			}
			if s.has("repeated", l) || s.has("anothers", l) || len(s.apartFrom(l, s.all("limit", l), "unless")) > 0 || s.isUnderOpenRule(l) && !s.isOtherCase(l) {
				continue
			}
			n := s.sentenceNeed(l)
			// What else has befallen the hero may be a loss too.
			if n == nil || slices.ContainsFunc(s.all("past", l), func(m match) bool { return m.from >= l.premises[len(l.premises)-1].end }) {
				continue
			}
			var marks []proposal.Mark
			switch points := len(s.all("points", l)); {
			case points == 2:
				marks = s.eitherLoss(l, n)
			case s.has("instead", l) || s.has("amended-to", l):
				marks = s.amendment(l, n)
			default:
				marks = s.changeUnder(l, n)
			}
			if marks != nil {
				l.about(proposal.Rule, "condition")
				l.guards = marks
				l.doubtGuesses()
			}
		}
	}
}

// changeUnder marks a sentence's one change.
func (s *story) changeUnder(l *line, n *need) []proposal.Mark {
	change, first := s.onlyChange(l), l.premises[0]
	if change == "" && s.clauseOpens("unless", first) {
		// What follows "unless" is no limit on the change.
		change = s.looseChange(l.cut(0, first.from))
	}
	follows := first.from > s.all("points", l)[0].from && isWord(l.Tokens[first.from-1]) && !first.joined
	isGoverned := first.from <= 4 || s.clauseOpens("unless", first) || follows
	// After the change, "in which case it does you no harm" adds nothing.
	isAnswered := !s.isOtherCase(l) && slices.ContainsFunc(l.premises, func(c *premise) bool { return c.isWhole && first.from < s.all("points", l)[0].from })
	if change == "" || !isGoverned || !l.holdsItsGuess() || isAnswered {
		return nil
	}
	return l.marking(n.clause(), change, "free").Marks
}

// amendment reads "if you wear the helmet, you lose only 1", which takes the place of the loss in the sentence before.
func (s *story) amendment(l *line, n *need) []proposal.Mark {
	if l.index == 0 || !l.holdsItsGuess() || s.has("may", l) || s.has("dice-word", l) || slices.ContainsFunc(l.premises, func(c *premise) bool { return c.isWhole }) {
		return nil
	}
	above, change := l.page.lines[l.index-1], s.onlyChange(l)
	usual := slices.Concat(above.Reading, above.Withheld)
	if len(usual) == 0 {
		usual = []string{s.onlyChange(above)}
	}
	if to := s.all("amended-to", l); change == "" && len(to) == 1 {
		change = fmt.Sprintf("%s -%d", subjectOf(usual[0]), s.captured(l, to[0], "points"))
	}
	if above.Marked || above.premises != nil || len(usual) != 1 || !overlaps(usual, change) || !isLoss(usual[0]) {
		return nil
	}
	above.asked = true
	return slices.Concat(above.marking(n.denied().clause(), usual[0], "free").Marks, l.marking(n.clause(), change, "free").Marks)
}

// onlyChange is a sentence's one change to a score, as its words tell it or else as the reader guesses it, or "".
func (s *story) onlyChange(l *line) string {
	if change := s.looseChange(l); change != "" || len(l.Guesses) == 0 || s.has("may", l) || s.has("dice-word", l) {
		return change
	}
	changes := slices.DeleteFunc(l.clausesIn(l.Guesses[0]), func(clause string) bool { return isCondition(clause) || clause == "free" })
	if len(changes) != 1 || !isChange(changes[0]) || !s.holdsFigures(l, changes) {
		return ""
	}
	return changes[0]
}

// eitherLoss reads "you lose 5 STAMINA points, or 2 points if you wear the helmet".
func (s *story) eitherLoss(l *line, n *need) []proposal.Mark {
	points, named, first := s.all("points", l), s.all("named-points", l), l.premises[0]
	isPlain := !slices.ContainsFunc([]string{"may", "dice-word", "gaining", "added-to"}, func(hint string) bool { return s.has(hint, l) })
	if len(named) == 0 || !isPlain || !s.has("losing", l) {
		return nil
	}
	score := s.scoreAt(l, named[0].captured("name"))
	own, other := points[1], points[0]
	switch {
	case score == "" || s.scoreAt(l, named[len(named)-1].captured("name")) != score:
		return nil
	case first.from < points[0].from && s.has("not-so", l), s.clauseOpens("unless", first) && points[0].from < first.from && first.from < points[1].from:
		own, other = other, own
	case first.from < points[0].from || !s.has("instead", l) && !s.holdsWord("or", l.Tokens[other.to:own.from]):
		return nil
	}
	loss := func(m match) string { return fmt.Sprintf("%s -%d", score, s.captured(l, m, "points")) }
	return slices.Concat(l.marking(n.clause(), loss(own), "free").Marks, l.marking(n.denied().clause(), loss(other)).Marks)
}

// isOtherCase is true of a sentence whose only condition is the "otherwise" that opens it.
func (s *story) isOtherCase(l *line) bool {
	return len(l.premises) == 1 && l.premises[0].from <= 1 && s.clauseOpens("not-so", l.premises[0])
}

// sentenceNeed is what a sentence with no link asks of the hero. It is nil unless that is sure, and the reader has no say.
func (s *story) sentenceNeed(l *line) *need {
	clauses := l.premises
	if len(clauses) > 1 && clauses[len(clauses)-1].isWhole {
		clauses = clauses[:len(clauses)-1]
	}
	for i, c := range clauses {
		if c.isWhole && !s.isOtherCase(l) || i > 0 && !c.joined {
			return nil
		}
	}
	one := s.senseOf(clauses, &branch{place: place{l, -1}, asking: l}, nil)
	if one.need == nil || one.unknown || one.wish || one.need.pending || one.need.doubtful {
		return nil
	}
	return one.need
}

// markRestOfCase gives a plain change the condition of the case that it goes on with: "If you have a potion, drink it. You regain 4 STAMINA."
// Only an opposite case, elsewhere in the paragraph, shows that it goes on so far.
func (s *story) markRestOfCase(l *line) {
	if !l.Unread && l.effects == nil || l.Marked || l.Follows || l.asked || l.guards != nil || l.premises != nil || l.Links != nil || l.Block != nil {
		return
	}
	above := l.caseAbove()
	if above == nil {
		return
	}
	answer := l.answer(l.effects)
	if change := s.looseChange(l); answer.Marks == nil && change != "" && !s.isInFight(l) {
		answer = l.marking(change)
	}
	if len(answer.Marks) != 1 || !l.holds(answer.Marks[0].After) {
		return
	}
	clauses := withoutFree(clausesOf(answer.Marks[0]))
	if len(clauses) == 0 || !areOnly(clauses, isEffect) {
		return
	}
	lacks := func(other *line) bool { return s.opens("lacking-case", other) }
	if n := s.openCase(above); n != nil {
		l.about(proposal.Rule, "condition")
		l.effects, l.others, l.guards = nil, nil, l.marking(slices.Concat([]string{n.clause()}, clauses, []string{"free"})...).Marks
		l.doubtGuesses()
	} else if s.opens("yes", above) && slices.ContainsFunc(l.page.lines, lacks) {
		// What the case asks is not understood, but it is not for everyone.
		l.doubtful = true
		l.doubtGuesses()
	}
}

// openCase is what a case asks, if another in its paragraph asks the opposite.
func (s *story) openCase(l *line) *need {
	n := s.sentenceNeed(l)
	isOpposite := func(other *line) bool {
		if other.premises == nil || other.isQuestion() {
			return false
		}
		own := s.sentenceNeed(other)
		return own != nil && own.not != n.not
	}
	if n == nil || n.things == nil || l.premises[0].from > 1 || l.isQuestion() || !slices.ContainsFunc(l.page.lines, isOpposite) {
		return nil
	}
	return n
}

// caseAbove is the nearest sentence with a condition, a little way up. It is nil if a link or a stat block comes first.
func (l *line) caseAbove() *line {
	const furthest = 5
	for _, above := range slices.Backward(l.page.lines[max(0, l.index-furthest):l.index]) {
		if above.Links != nil || above.Block != nil {
			break
		}
		if above.premises != nil {
			return above
		}
	}
	return nil
}
