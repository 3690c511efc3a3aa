package propose

import (
	"slices"

	"gbtool/parser/internal/found"
)

// findKit finds what the hero starts with, and what the reader picks before starting.
func (s *story) findKit() {
	for _, p := range s.opening() {
		for _, l := range p.lines {
			s.findKitIn(l)
		}
	}
	sequel := slices.ContainsFunc(s.pages, func(p *page) bool { return s.count("other-book", p.lines) > 0 })
	for _, t := range s.things {
		switch {
		case t.declaredAs != "" || t.carried:
		case t.kind() == found.Item && len(t.names[0].traits) == 0 && s.among("kit", t.names[0].noun) && s.isOwned(t):
			t.carried = true
		case len(t.asks) == 0:
		case t.kind() == found.Discipline:
			t.picked = slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		case t.kind() == found.Item && sequel:
			// The hero of a series keeps what earlier books gave.
			t.picked = (t.shown.capitalised() || s.among("portable", t.shown.noun)) && slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		}
	}
}

// isOwned reports whether the story speaks of "your sword", or asks for one that nothing gives.
func (s *story) isOwned(t *thing) bool {
	return !t.obtainable() || slices.ContainsFunc(s.mentions, func(m *mention) bool {
		return m.article == "your" && m.noun == t.names[0].noun && !s.canHave(t, m.line)
	})
}

func (s *story) findKitIn(l *line) {
	start := s.all("start", l)
	if len(start) == 0 || s.has("if", l) || l.Quoted {
		return
	}
	for _, m := range l.mentions {
		if m.kind != found.Item || m.from < start[0].to || m.article == "the" || !s.among("portable", m.noun) || m.thing != nil && len(m.thing.gains) > 0 && m.thing.gains[0] == m {
			continue
		}
		t := s.thingFor(m)
		if t == nil {
			t = s.newThing(m)
		}
		t.carried = t.carried || t.declaredAs == ""
	}
}
