package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
)

// markConditionalChanges reads "unless you have the cloak, you lose 2 STAMINA": one change to a score, under clauses that are all understood.
func (s *story) markConditionalChanges() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			isOpen := l.Unread && !l.Marked && !l.Follows && !l.asked && !l.guessesRule() && l.guards == nil && l.effects == nil
			if !isOpen || len(l.Links) > 0 || l.premises == nil || len(s.all("points", l)) != 1 {
				continue
			}
			change, n := s.looseChange(l), s.sentenceNeed(l)
			isGoverned := l.premises[0].from <= 4 || s.clauseOpens("unless", l.premises[0]) || l.premises[0].from > s.all("points", l)[0].from && isWord(l.Tokens[l.premises[0].from-1]) && !l.premises[0].joined
			if change != "" && n != nil && isGoverned && !s.isUnderOpenRule(l) && !s.isInFight(l) && !s.has("for-a-while", l) && !s.has("sheet", l) {
				l.about(proposal.Rule, "condition")
				l.guards = l.marking(n.clause(), change, "free").Marks
				l.doubtGuesses()
			}
		}
	}
}

// sentenceNeed is what a sentence with no link asks of the hero. It is nil unless that is sure, and the reader has no say.
func (s *story) sentenceNeed(l *line) *need {
	for i, c := range l.premises {
		if c.isWhole || i > 0 && !c.joined {
			return nil
		}
	}
	one := s.senseOf(l.premises, &branch{place: place{l, -1}, asking: l}, nil)
	if one.need == nil || one.unknown || one.wish || one.need.pending || one.need.doubtful {
		return nil
	}
	// What else has befallen the hero may be a loss too.
	last := l.premises[len(l.premises)-1]
	if slices.ContainsFunc(s.all("past", l), func(m match) bool { return m.from >= last.end }) {
		return nil
	}
	return one.need
}
