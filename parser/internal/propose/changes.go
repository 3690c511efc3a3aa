package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
)

// markThings proposes the marks for things that are declared.
func (s *story) markThings() {
	for _, t := range s.things {
		if t.declaredAs == "" {
			continue
		}
		for _, m := range t.gains {
			if m.line.isSettled() && (len(t.asks) == 0 || len(t.given) > 0) || t.carried && m.line.page == s.start {
				continue
			}
			clause, other := s.gainClauses(m)
			clause, other = m.line.clauseFor(clause, t), m.line.clauseFor(other, t)
			m.line.doubtful = m.line.doubtful || len(t.asks) == 0 && s.hangsOnCondition(m)
			if price := s.priceOf(m); price != nil && t.declaredAs == found.Item && s.counter(price) != "" {
				clause, other = fmt.Sprintf("may buy %s for %d %s", fold.ID(t.id), price.count, s.counter(price)), clause
			}
			m.propose("gain", clause, other)
		}
		s.markLosses(t)
	}
	for _, p := range s.pages {
		s.offerTotalLoss(p)
		s.markReminders(p)
	}
}

// clauseFor spells a codeword as the reader does in that sentence, if it does, so that the two make one clause.
func (l *line) clauseFor(verb string, t *thing) string {
	own := verb + " " + t.id
	if slices.Contains(slices.Concat(l.Reading, l.Withheld), own) || l.guessesAny(func(clause string) bool { return clause == own }) {
		return own
	}
	return verb + " " + fold.ID(t.id)
}

// hangsOnCondition reports whether a gain would be given to all when it is for some, or be caught by the condition of a link that follows it.
func (s *story) hangsOnCondition(m *mention) bool {
	l := m.line
	if len(l.Links) > 0 {
		return slices.ContainsFunc(l.mentions, func(ask *mention) bool { return ask.isCondition() && ask.from > m.from })
	}
	isGoverned := l.guessesAny(isCondition) || slices.ContainsFunc(l.Reading, isOutcome)
	return s.opens("if", l) && !s.opens("find", l) && s.openHeads(l) > 0 && !isGoverned && !s.has("wish", l) && !s.has("survives", l) && l.page.lastBlock() == nil
}

// isSettled reports whether a sentence has a mark, other than one for a way on that no link shows.
func (l *line) isSettled() bool {
	isWayOn := func(clause string) bool { return clause == "return" || strings.HasPrefix(clause, "secret ") }
	return l.Marked && (len(l.Reading) != 1 || !isWayOn(l.Reading[0]))
}

func (m *mention) propose(like, clause, other string) {
	m.proposed, m.line.vital = true, true
	m.line.about(proposal.Thing, like)
	m.line.effect(clause, other)
}

// gainClauses gives the likelier verb of a mark for a gain, then the other.
func (s *story) gainClauses(m *mention) (clause, other string) {
	switch m.thing.declaredAs {
	case found.Codeword:
		return "note", "note"
	case found.Discipline:
		return "learn", "learn"
	}
	optional := s.isOptional(m) || s.strength(m) < likely && m.article != "your"
	isRead := slices.Contains(slices.Concat(m.line.Reading, m.line.Withheld), "take "+fold.ID(m.thing.id))
	if optional && !isRead {
		return "may take", "take"
	}
	return "take", "may take"
}

// isOptional reports whether the story lets the reader take a thing or leave it, without turning elsewhere.
func (s *story) isOptional(m *mention) bool {
	return m.role == offered || slices.ContainsFunc(m.line.andNext(3), func(l *line) bool {
		return s.has("wish", l) && (s.has("stow", l) || s.has("offer", l)) && !s.offersLater(l)
	})
}
