package propose

import (
	"cmp"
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
	s.isSequel = s.isSequel || s.manyAreNeverShown()
	for _, t := range s.things {
		switch {
		case t.declaredAs != "" || t.carried || t.picked:
		case t.kind() == found.Item && len(t.names[0].traits) == 0 && s.isOwned(t):
			t.carried = true
		case len(t.asks) == 0:
		case t.kind() == found.Item && s.isAlreadyHeld(t):
			t.carried = true
		case t.kind() == found.Discipline:
			t.picked = slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		case t.kind() == found.Item && s.isSequel:
			// The hero of a series keeps what earlier books gave.
			t.picked = s.seemsCarried(t) && slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		}
	}
	s.limitPicks()
	for _, t := range s.things {
		if m := s.lastGiver(t); m != nil {
			t.gainAt(m)
		}
	}
}

// mostPicks is how many things can be left to the reader at the start. Each one doubles the heroes that a proof must try.
const mostPicks = 6

// limitPicks gives the hero outright those picks whose lack the story speaks of least.
func (s *story) limitPicks() {
	lacks := func(t *thing) int {
		return len(slices.DeleteFunc(slices.Clone(t.asks), func(m *mention) bool { return m.role != lacked }))
	}
	picked := slices.DeleteFunc(slices.Clone(s.things), func(t *thing) bool { return !t.picked })
	slices.SortStableFunc(picked, func(a, b *thing) int { return cmp.Compare(lacks(b), lacks(a)) })
	for _, t := range picked[min(len(picked), mostPicks):] {
		t.carried = true
	}
}

// isAlreadyHeld is true of "if you still have your laser sword", when nothing gives one before any such sentence.
func (s *story) isAlreadyHeld(t *thing) bool {
	isMet := slices.ContainsFunc(t.asks, func(ask *mention) bool { return s.canHave(t, ask.line) })
	return !isMet && !s.isSequel && slices.ContainsFunc(t.asks, func(ask *mention) bool {
		return s.among("portable", ask.noun) && (ask.article == "your" || !t.obtainable() && s.holdsWord("still", ask.line.Tokens[ask.verb:ask.from]))
	})
}

// isOwned reports whether the story speaks of "your sword" before anything gives one, or asks for one that nothing gives.
// Of what heroes do not usually start with, it must do so several times.
func (s *story) isOwned(t *thing) bool {
	const several = 3
	noun, early := t.names[0].noun, 0
	for _, m := range s.mentions {
		if m.article == "your" && m.noun == noun && !s.canHave(t, m.line) {
			early++
		}
	}
	if s.among("kit", noun) {
		return early > 0 || !t.obtainable()
	}
	return early >= several && !s.isSequel && len(t.asks) > 0 && s.among("portable", noun)
}

func (s *story) findKitIn(l *line) {
	start := s.all("start", l)
	if s.has("if", l) || l.Quoted {
		return
	}
	for _, m := range l.mentions {
		isHeld := len(start) > 0 && m.from >= start[0].to && !m.isGain()
		isOffered := m.role == offered && l.page.node < 0
		if m.kind != found.Item || m.article == "the" || !s.among("portable", m.noun) || !isHeld && !isOffered {
			continue
		}
		t := s.thingFor(m)
		if t == nil {
			t = s.newThing(m)
		}
		if t.declaredAs == "" {
			t.carried, t.picked = !isOffered, isOffered
		}
	}
}
