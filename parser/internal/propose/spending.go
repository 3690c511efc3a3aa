package propose

import (
	"fmt"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// markSpending proposes the money that the hero pays and the meals that they must eat, where the reader has no guess.
func (s *story) markSpending() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			if l.Marked || l.Quoted || l.guessesRule() && !s.has("or-lose", l) || l.reading != nil && !l.Unread {
				continue
			}
			for _, m := range l.mentions {
				if m.kind == found.Counter && !m.proposed && s.counter(m) != "" && s.markSpent(m, s.counter(m)) {
					break
				}
			}
			if len(l.Links) == 1 && l.guards == nil && l.effects == nil && s.has("accept", l) && !s.has("otherwise", l) {
				s.markPrice(l)
			}
		}
	}
}

func (s *story) markSpent(m *mention, id string) bool {
	l := m.line
	before := func(hint string) bool {
		return slices.ContainsFunc(s.all(hint, l), func(verb match) bool { return verb.to <= m.from && verb.to >= m.from-4 })
	}
	count := m.count
	if count == 0 && m.from > 0 {
		count, _ = s.number(l.Tokens[m.from-1])
	}
	clause := fmt.Sprintf("%s -%d", id, count)
	link := l.linkAfter(m.to)
	// A sum that stands alone before a link is one of a list of offers.
	switch isChoice := s.has("wish", l) || s.has("if", l); {
	case before("all-gone") && !isChoice:
		m.propose("loss", id+" = 0", id+" = 0")
	case count == 0 || l.page.spends(id, count) || m.noun == provisions && !s.isTally(m):
		return false
	case m.noun == provisions && before("eat") && s.has("or-lose", l):
		return s.markHunger(l, id, count)
	case m.noun == provisions && before("eat") && !isChoice, (before("pay") || m.role == lost) && !isChoice && !s.has("would-cost", l) && !s.has("each", l):
		m.propose("payment", clause, clause)
	case m.from <= 1 && link == m.to && m.noun != provisions, before("may-pay") && !s.has("or-more", l) && link >= 0 && len(l.Links) == 1:
		s.charge(l, m, count)
	default:
		return false
	}
	return true
}

// markPrice reads "if you agree to pay", when the paragraph has quoted one price.
func (s *story) markPrice(l *line) {
	var price *mention
	for _, above := range l.page.lines[:l.index] {
		for _, m := range above.mentions {
			switch {
			case m.kind != found.Counter || m.noun == provisions || m.count == 0:
			case price != nil && price.count != m.count, s.isIncome(m), s.has("each", above):
				return
			default:
				price = m
			}
		}
	}
	if price != nil && s.counter(price) != "" && !l.page.spends(s.counter(price), price.count) {
		s.charge(l, price, price.count)
	}
}

// charge puts a price on a sentence's only link. The paragraph that it leads to may be the one that takes the money.
func (s *story) charge(l *line, price *mention, count int) {
	link, id := place{l, l.linkAfter(0)}, s.counter(price)
	if link.choice().If != nil || link.choice().Effects != nil {
		return
	}
	clauses := fmt.Sprintf("if %s >= %d", id, count)
	if to := s.byID[link.link().To]; to != nil && !to.counts(price.noun, count) && s.count("sheet", to.lines) == 0 {
		clauses += fmt.Sprintf("; %s -%d", id, count)
	}
	l.about(proposal.Thing, "payment")
	l.guards = append(l.guards, proposal.Mark{After: link.link().At, Clauses: clauses})
}

// spends reports whether a paragraph already takes that sum, or is about to.
func (p *page) spends(id string, count int) bool {
	clause := fmt.Sprintf("%s -%d", id, count)
	return id != provisions && (slices.ContainsFunc(p.lines, func(l *line) bool { return slices.Contains(l.effects, clause) }) ||
		slices.ContainsFunc(p.effects(), func(e schema.Effect) bool { return e.Name == id && e.Op == schema.Loss && e.Amount.Bonus == count }))
}

// counts reports whether a paragraph names a sum.
func (p *page) counts(noun string, count int) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.noun == noun && m.count == count })
	})
}

// markHunger reads "unless you can hunt, eat a Meal or lose 3 ENDURANCE".
func (s *story) markHunger(l *line, id string, count int) bool {
	if l.reading != nil {
		return false
	}
	loss := s.all("or-lose", l)[0]
	points := s.captured(l, loss, "points")
	word := l.Tokens[loss.captured("name")].Text
	_, isCounter := s.Names.Thing(word)
	if score, ok := s.Names.Score(word); !isCounter && (!ok || !s.Names.Has(score)) {
		return false
	}
	unless := ""
	for _, m := range l.mentions {
		switch {
		case !m.isCondition():
		case m.thing == nil || m.thing.declaredAs == "":
			return false
		default:
			unless += "not " + fold.ID(m.thing.id) + " and "
		}
	}
	l.doubtGuesses()
	// The loss comes first, since eating the last meal would make it due. Early in the book, no hero has run out yet.
	l.about(proposal.Thing, "meal")
	l.guards = []proposal.Mark{
		{After: l.At, Clauses: fmt.Sprintf("if %s%s < %d; %s -%d", unless, id, count, word, points)},
		{After: l.At, Clauses: fmt.Sprintf("if %s%s >= %d; %s -%d", unless, id, count, id, count)},
		{After: l.At, Clauses: "allow impossible-choice"},
	}
	return true
}
