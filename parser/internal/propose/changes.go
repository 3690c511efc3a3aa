package propose

import (
	"cmp"
	"fmt"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// markThings proposes the marks for things that are declared.
func (s *story) markThings() {
	for _, t := range s.things {
		if t.declaredAs == "" {
			continue
		}
		for _, m := range t.gains {
			if m.line.Marked && (len(t.asks) == 0 || len(t.given) > 0) || t.carried && m.line.page == s.start {
				continue
			}
			m.line.vital = true
			clause, other := s.gainClauses(m)
			clause, other = clause+" "+fold.ID(t.id), other+" "+fold.ID(t.id)
			if price := s.priceOf(m); price != nil && t.declaredAs == found.Item && s.counter(price) != "" {
				clause, other = fmt.Sprintf("may buy %s for %d %s", fold.ID(t.id), price.count, s.counter(price)), clause
			}
			m.propose("gain", clause, other)
		}
		for _, m := range t.losses {
			l := cmp.Or(m.struck, m.line)
			clause := map[found.Kind]string{found.Item: "drop", found.Codeword: "erase"}[t.declaredAs]
			if clause != "" && !m.line.page.does(t.id, schema.Drop, schema.Erase) && !l.Marked && !l.guessesRule() && !s.has("if", l) && !s.has("may", l) {
				m.proposed = l == m.line
				l.about(proposal.Thing, "loss")
				l.effect(clause+" "+fold.ID(t.id), clause+" "+fold.ID(t.id))
			}
		}
	}
	for _, p := range s.pages {
		s.offerTotalLoss(p)
		s.markReminders(p)
	}
}

// offerTotalLoss is never sure of "cross off all your equipment": the book may give it back, in words that no hint knows.
func (s *story) offerTotalLoss(p *page) {
	for _, l := range p.lines {
		if l.Unread && len(l.Links) == 0 && s.has("everything-lost", l) {
			l.Guesses = append(slices.Clone(l.Guesses), doubting(true, l.marking("drop everything")))
		}
	}
}

func (m *mention) propose(like, clause, other string) {
	m.proposed = true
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
	optional := m.role == offered || s.strength(m) < likely
	for _, l := range m.line.page.lines[m.line.index:min(len(m.line.page.lines), m.line.index+4)] {
		optional = optional || s.has("wish", l) && (s.has("stow", l) || s.has("offer", l)) && !s.offersLater(l)
	}
	isRead := slices.Contains(slices.Concat(m.line.reading, m.line.Withheld), "take "+fold.ID(m.thing.id))
	if optional && !isRead {
		return "may take", "take"
	}
	return "take", "may take"
}
