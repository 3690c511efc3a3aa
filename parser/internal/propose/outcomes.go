package propose

import (
	"fmt"
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// markImpliedTests finds the tests that only their outcomes show, as when a scanner has spoilt "Test your Luck".
func (s *story) markImpliedTests() {
	for _, p := range s.pages {
		isTested := slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Test != "" })
		first := slices.IndexFunc(p.lines, func(l *line) bool { return s.opens("lucky", l) || s.opens("unlucky", l) || s.opens("if-tested", l) })
		if isTested || first < 1 || p.lastBlock() != nil {
			continue
		}
		above, outcome := p.lines[first-1], p.lines[first]
		isGuessed := slices.ContainsFunc(p.lines, func(l *line) bool {
			return l.guessesAny(isRoll)
		})
		if !outcome.Unread || outcome.Marked || isGuessed || len(above.Links) > 0 || s.count("repeated", p.lines[first-1:first+1]) > 0 {
			continue
		}
		if s.opens("if-tested", outcome) {
			s.markTestInOutcome(above, outcome)
		} else if s.count("lucky", p.lines) == 1 && s.count("unlucky", p.lines) == 1 {
			s.markLuckTest(above, outcome)
		}
	}
}

// markTestInOutcome reads "if you successfully Test your Luck, turn to 5".
func (s *story) markTestInOutcome(above, outcome *line) {
	score := s.scoreAt(outcome, s.all("if-tested", outcome)[0].captured("name"))
	if score == "" || above.Unread || outcome.Links == nil {
		return
	}
	passed := "pass"
	if score == string(schema.Luck) {
		passed = "lucky"
	}
	s.askTest(outcome, above.marking("test "+score), outcome.marking(passed, "free"))
}

func (s *story) markLuckTest(above, outcome *line) {
	clause := "test luck"
	added := s.all("added", above)
	if len(added) == 1 {
		clause += fmt.Sprintf(" +%d", s.captured(above, added[0], "plus"))
	}
	figures := len(slices.DeleteFunc(slices.Clone(above.Tokens), func(t words.Token) bool { return t.Kind != words.Number }))
	// An "if" that does not open the sentence may be that of the bonus alone.
	isPlain := !slices.ContainsFunc(s.conditionHeads(above), func(head match) bool { return head.from > 0 }) && !s.has("may", above)
	if figures <= len(added) && isPlain && !above.Marked && s.Names.Has(schema.Luck) {
		above.asked = true
		s.askTest(outcome, above.marking(clause))
	}
}

func (s *story) askTest(outcome *line, parts ...proposal.Answer) {
	var answer proposal.Answer
	for _, part := range parts {
		answer.Marks = append(answer.Marks, part.Marks...)
	}
	outcome.asked = true
	s.ask(proposal.Rule, "test", outcome, answer)
}

// markDeadlyOutcomes ends the adventure where an outcome of the dice tells of a death, and has no link or effect of its own.
func (s *story) markDeadlyOutcomes() {
	for _, p := range s.pages {
		if p.Ending != "" {
			continue
		}
		for _, l := range p.lines {
			isBareOutcome := !l.Unread && !l.Marked && !l.asked && len(l.Reading) == 1 && isOutcome(l.Reading[0])
			if isBareOutcome && (s.tellsDeath(l) || s.isDeadEnd(l)) {
				l.asked = true
				s.ask(proposal.Rule, "deadly outcome", l, l.marking(l.Reading[0], "end death"))
			}
			// "On a 5 or 6, the door gives. Then turn to 5."
			if next := l.next(); isBareOutcome && !l.asked && next != nil && len(next.Links) == 1 && len(p.Choices) > 1 && s.pointsBack(next.links()[0]) {
				s.markWayOn([]*line{l, next})
			}
			s.endGuessedOutcomes(l)
			s.markDeadlyCase(l)
		}
		// The link below the second outcome is for both, unless the first has left.
		if first, second := p.twoOutcomes(); first != nil && s.markWayOn(p.lines[first.index:second.index]) {
			s.markWayOn(p.lines[second.index:])
		}
	}
}

// twoOutcomes gives the sentences that open the outcomes of a paragraph's only test. They are nil unless there are two, and no fight.
func (p *page) twoOutcomes() (first, second *line) {
	lines := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return l.outcome() == "" })
	lines = slices.CompactFunc(lines, func(a, b *line) bool { return a.outcome() == b.outcome() })
	if len(lines) != 2 || p.lastBlock() != nil || hasPrefix(lines[0].outcome(), "on ") {
		return nil, nil
	}
	return lines[0], lines[1]
}

// outcome is the last that a sentence is known to be for, or "".
func (l *line) outcome() string {
	for _, clause := range slices.Backward(l.Reading) {
		if isOutcome(clause) {
			return clause
		}
	}
	return ""
}

// isDeadEnd reports whether a test's bad outcome comes first and does nothing, so that the test has a point only if it kills.
func (s *story) isDeadEnd(l *line) bool {
	first, second := l.page.twoOutcomes()
	if l != first || !hasPrefix(l.outcome(), "unlucky", "fail") {
		return false
	}
	told := l.page.lines[l.index:second.index]
	holdsMore := func(l *line) bool { return l.Unread || len(l.Links) > 0 || len(l.Reading) > 1 }
	isStranded := !slices.ContainsFunc(l.page.Choices, func(c schema.Choice) bool { return c.On == nil })
	return !slices.ContainsFunc(told, holdsMore) && s.count("taken-again", told) == 0 && (isStranded || s.count("grim", told) > 0)
}

// markWayOn gives the outcome that opens some sentences the plain link among them. It reports whether they leave the paragraph.
func (s *story) markWayOn(told []*line) bool {
	i := slices.IndexFunc(told, func(l *line) bool { return len(l.Links) > 0 || slices.Contains(l.Reading, "end death") })
	if i < 0 {
		return false
	}
	l := told[i]
	isPlain := l.outcome() == "" && !slices.ContainsFunc(l.Reading, isCondition) && !l.Unread && !l.Marked && !l.asked && l.guards == nil && l.effects == nil
	if isPlain && len(l.Links) == 1 && !s.has("wish", l) && !s.has("for-all", l) {
		s.askTest(l, l.marking(told[0].outcome()))
	}
	return true
}

// doubtPartialRolls doubts a likely guess that plays once, or at once, dice that are thrown again or later.
func (s *story) doubtPartialRolls(p *page) {
	for _, l := range p.lines {
		if l.Follows || l.guessesAny(isMoment) || !l.guessesAny(isRoll) && !l.guessesAny(isOutcome) {
			continue
		}
		span := l.span(l.Guesses[0])
		isAgain := func(later *line) bool {
			return (later.Unread || slices.Contains(span, later)) && s.has("taken-again", later)
		}
		if slices.ContainsFunc(p.lines[l.index:], isAgain) || l.guessesAny(isRoll) && s.opens("taken-later", l) {
			l.doubtGuesses()
		}
	}
}

// markDeadlyCase reads "if you have no silver blade, the wolf devours you".
func (s *story) markDeadlyCase(l *line) {
	if l.premises == nil || l.premises[0].from > 2 || l.Marked || l.asked || l.guards != nil || l.effects != nil || !s.tellsDeath(l) {
		return
	}
	isMore := func(clause string) bool { return !isCondition(clause) && clause != "free" && clause != "end" }
	if slices.ContainsFunc(l.Reading, isMore) || l.guessesAny(isMore) || s.has("losing", l) || s.has("may", l) {
		return
	}
	if n := s.sentenceNeed(l); n != nil && n.kind != proposal.Visit {
		l.about(proposal.Rule, "deadly outcome")
		l.guards = l.marking(n.clause(), "end death", "free").Marks
		l.doubtGuesses()
	}
}

// endGuessedOutcomes does the same for the outcomes of a guessed test.
func (s *story) endGuessedOutcomes(l *line) {
	if l.likeliest() == nil {
		return
	}
	answer := l.Guesses[0]
	answer.Marks = slices.Clone(answer.Marks)
	for _, part := range l.span(answer) {
		for i, mark := range answer.Marks {
			if part.holds(mark.After) && isOutcome(mark.Clauses) && len(clausesOf(mark)) == 1 && s.tellsDeath(part) {
				answer.Marks[i].Clauses += "; end death"
			}
		}
	}
	if !slices.Equal(answer.Marks, l.likeliest()) {
		l.guessFirst(l.Like, answer)
	}
}

// tellsDeath reports whether a sentence with no link, or the narration that goes on from it, kills the hero.
func (s *story) tellsDeath(l *line) bool {
	end := l.index + 1
	for _, next := range l.page.lines[end:] {
		if next.Reading != nil || len(next.Links) > 0 || s.has("if", next) || s.opens("otherwise", next) {
			break
		}
		end++
	}
	told := l.page.lines[l.index:end]
	return len(l.Links) == 0 && s.count("doom", told) > 0 && s.count("sheet", told) == 0 && s.count("thrown-again", told) == 0
}
