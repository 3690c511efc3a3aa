package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
)

// A change that looks plain may hang on a sentence near it: unread dice, an "if", or an amendment.

// doubtUngoverned doubts a likely change or test that leaves out what governs it: a later use, an "if" just above, or an order to repeat it.
func (s *story) doubtUngoverned() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			if !l.Unread || l.Follows || l.likeliest() == nil {
				continue
			}
			clauses := l.clausesIn(l.Guesses[0])
			isBare := slices.ContainsFunc(clauses, isChange) && areOnly(clauses, isChange)
			heals := slices.ContainsFunc(clauses, func(clause string) bool { return strings.Contains(clause, " +") })
			span := l.span(l.Guesses[0])
			below := span[len(span)-1].next()
			isRepeated := slices.ContainsFunc(clauses, isRoll) && below != nil && below.Unread && s.has("thrown-times", below)
			isSale := !l.Quoted && s.count("buyer", p.lines[:l.index+1]) > 0 && s.chargesLink(l)
			if isRepeated || isSale || s.takesWishForOutcome(l) || isBare && (s.isAmended(l) || heals && s.has("at-will", l) || !heals && s.continuesCase(l)) {
				l.doubtGuesses()
			}
		}
	}
}

// isUnderOpenRule reports whether a sentence may depend on dice, a condition or a repetition that is still unread above it, or on the next one.
func (s *story) isUnderOpenRule(l *line) bool {
	// Plain story in between brings the reader back to what befalls everyone.
	told := 0
	for _, above := range slices.Backward(l.page.lines[:l.index]) {
		isNear := l.index-above.index <= 2 && len(above.Links) == 0 && !above.Quoted
		isLater := s.has("may", above) && s.has("drinks-later", above) && s.has("gaining", l) || s.has("repeated", above) && above.Unread
		if above.Unread && told < 2 && s.has("dice-word", above) || isNear && (isLater || told == 0 && s.opensCase(above)) {
			return true
		}
		if !above.Unread && above.Reading == nil && above.premises == nil {
			told++
		}
	}
	return s.isAmended(l)
}

// isAmended is true of a loss before "if you wear the helmet, you lose only half".
func (s *story) isAmended(l *line) bool {
	next := l.next()
	return next != nil && len(next.Links) == 0 && len(l.Links) == 0 && l.premises == nil && next.premises != nil && !next.Quoted && s.has("amends", next)
}

// opensCase reports whether a sentence has an "if" that may bear on the next ones. One that never names the hero only tells the story.
func (s *story) opensCase(l *line) bool {
	return slices.ContainsFunc(s.realHeads(l), func(head match) bool {
		clause := l.Tokens[head.to:]
		if end := slices.IndexFunc(clause, func(t words.Token) bool { return t.Text == "," }); end >= 0 {
			clause = clause[:end]
		}
		return l.Unread || l.Reading != nil || len(clause) == 0 || s.opens("yes", l) || s.holdsWord("reader", clause) || s.holdsWord("your", clause)
	})
}

// chargesLink reports whether the likeliest guess puts a price on a choice.
func (s *story) chargesLink(l *line) bool {
	return slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool {
		return strings.Contains(mark.Clauses, " >= ") && slices.ContainsFunc(clausesOf(mark), isLoss) && !slices.ContainsFunc(l.mentions, s.isGivenUp)
	})
}

// takesWishForOutcome is true of a guess that "if you give up" is the other side of a test.
func (s *story) takesWishForOutcome(l *line) bool {
	return len(l.premises) == 1 && s.isWish(l.premises[0]) && slices.ContainsFunc(l.clausesIn(l.Guesses[0]), isOutcome)
}

// continuesCase reports whether the sentence above opens a case that it does not finish, such as a lack or an outcome of dice that are unread.
func (s *story) continuesCase(l *line) bool {
	if l.index == 0 {
		return false
	}
	above := l.page.lines[l.index-1]
	return len(above.Links) == 0 && !above.Quoted && (s.opens("lacking-case", above) || s.opens("if", above) && above.Unread && s.isBelowUnreadDice(above))
}
