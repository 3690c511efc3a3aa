package propose

import (
	"cmp"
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
			m.propose("gain", clause+" "+fold.ID(t.id), other+" "+fold.ID(t.id))
		}
		for _, m := range t.losses {
			l := cmp.Or(m.struck, m.line)
			clause := map[found.Kind]string{found.Item: "drop", found.Codeword: "erase"}[t.declaredAs]
			if clause != "" && !m.line.page.does(t.id, schema.Drop, schema.Erase) && !l.Marked && !l.guessesRule() && !s.has("if", l) {
				m.proposed = l == m.line
				l.about(proposal.Thing, "loss")
				l.effect(clause+" "+fold.ID(t.id), clause+" "+fold.ID(t.id))
			}
		}
	}
	for _, p := range s.pages {
		s.markReminders(p)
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
	if optional {
		return "may take", "take"
	}
	return "take", "may take"
}

// markReminders finds the sentences that only say again, or say to write down, what another one gives or takes.
func (s *story) markReminders(p *page) {
	for _, l := range p.lines {
		if !l.Unread || l.effects != nil {
			continue
		}
		again := slices.ContainsFunc(l.mentions, func(m *mention) bool {
			return m.thing != nil && !m.isCondition() && p.proposes(m.thing.id)
		})
		changed := slices.ContainsFunc(p.lines[:l.index], func(above *line) bool { return above.effects != nil || slices.ContainsFunc(above.reading, isEffect) })
		l.repeats = s.tellsHealing(l) || !s.has("loss", l) && again || changed && (s.has("sheet", l) || s.has("stow", l)) && !s.has("lose", l) && !s.has("loss", l)
	}
}

// tellsHealing reports whether a sentence says what a potion that its paragraph gives is declared to heal.
func (s *story) tellsHealing(l *line) bool {
	points := s.heals(l)
	return points > 0 && slices.ContainsFunc(s.Graph.Items, func(item schema.Item) bool {
		return item.Heals == points && l.page.does(item.ID, gainOps...)
	})
}
