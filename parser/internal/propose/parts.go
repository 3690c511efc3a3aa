package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
)

// A sentence often holds a plain change to a score beside a rule that nothing understands.
// The change is then played, and `partly` leaves the rest to the reader.

// partsOf cuts a sentence where "and", "but" or "until" brings in a clause that cannot limit the one before it.
func (s *story) partsOf(l *line) (parts []*line) {
	from := 0
	for _, joint := range s.all("new-part", l) {
		if joint.from > from {
			parts, from = append(parts, l.cut(from, joint.from)), joint.from
		}
	}
	return append(parts, l.cut(from, len(l.Tokens)))
}

// cut is some of a sentence's tokens, as a sentence of their own.
func (l *line) cut(from, to int) *line {
	part := *l.Sentence
	part.Tokens = l.Tokens[from:to]
	return &line{Sentence: &part, page: l.page, index: l.index}
}

// clearChanges marks each change that one part of a sentence tells in full, and that nothing ahead of it governs.
func (s *story) clearChanges(l *line) (marks []proposal.Mark) {
	guards, guessed := l.guardsAndChanges()
	if guards == nil && (s.isUnderOpenRule(l) || s.isBelowUnreadDice(l)) || guards != nil && l.Links != nil || s.isAmended(l) {
		return nil
	}
	end := 0
	for _, part := range s.partsOf(l) {
		end += len(part.Tokens)
		ahead := l.cut(0, end)
		heads := max(len(s.realHeads(ahead)), len(l.premisesBetween(0, min(end, 2))))
		if ahead.linkAfter(0) >= 0 || heads > len(guards) || heads == 0 && slices.ContainsFunc(guards, isCondition) || s.isInFight(ahead) || s.bears(ahead, "repeated", "anothers") || guards == nil && s.has("on-terms", ahead) {
			break
		}
		changes := s.changesIn(part, guessed)
		if clauses := slices.Concat(guards, changes); changes != nil && s.accountsFor(part, clauses) && (isLoss(changes[0]) || hasPrefix(changes[0], "luck ") || !s.mayBeKept(l)) {
			marks = append(marks, proposal.Mark{After: l.Place(end-1, end), Clauses: strings.Join(clauses, "; ")})
		}
	}
	return marks
}

// guardsAndChanges sorts the changes of the reader's first guess at a sentence, if that marks no other and has one case for them all.
func (l *line) guardsAndChanges() (guards, changes []string) {
	if len(l.Guesses) == 0 || len(l.span(l.Guesses[0])) > 1 {
		return nil, nil
	}
	for _, mark := range l.Guesses[0].Marks {
		clauses := clausesOf(mark)
		if slices.ContainsFunc(clauses, isRoll) || slices.ContainsFunc(clauses, isMoment) {
			return nil, nil
		}
		for _, clause := range clauses {
			switch {
			case isChange(clause) && isPlainClause(clause):
				changes = append(changes, clause)
			case (isOutcome(clause) || isCondition(clause)) && slices.ContainsFunc(clauses, isChange):
				guards = append(guards, clause)
			}
		}
	}
	if guards = slices.Compact(guards); len(guards) > 1 {
		return nil, nil
	}
	return guards, changes
}

// changesIn lists the guessed changes to the scores that a part names, or else the one that its own words tell.
func (s *story) changesIn(part *line, guessed []string) (changes []string) {
	if !s.has("points", part) {
		return nil
	}
	named := s.scoresBetween(part, 0, len(part.Tokens))
	for _, change := range guessed {
		if slices.Contains(named, subjectOf(change)) {
			changes = append(changes, change)
		}
	}
	if changes != nil {
		return changes
	}
	if own := s.looseChange(part); own != "" {
		return []string{own}
	}
	return nil
}

// markClearChanges plays what is clear in a sentence that has no likely reading as a whole.
func (s *story) markClearChanges(l *line) {
	marks := slices.DeleteFunc(s.clearChanges(l), func(mark proposal.Mark) bool {
		// The mark for a thing has the sentence's sure changes already.
		return l.effects != nil && slices.ContainsFunc(clausesOf(mark), func(clause string) bool {
			return isChange(clause) && overlaps(slices.Concat(l.effects, l.Withheld), clause)
		})
	})
	if marks == nil && l.effects == nil {
		return
	}
	l.about(proposal.Thing, "part of a rule")
	l.guards = marks
	// A condition on a link keeps its sentence unread by itself, and may yet be answered.
	l.isPartial = l.Links == nil || l.premises == nil
}
