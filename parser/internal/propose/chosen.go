package propose

import (
	"cmp"
	"slices"

	"gbtool/parser/internal/found"
)

// "To put on the ring, turn to 5" gives nothing yet. The ring is gained at 5, which may only name it.

// findChosen moves each thing that a paragraph's choices take up to where that choice leads.
func (s *story) findChosen(p *page) {
	if len(p.waysOn()) < 2 || s.count("sheet", p.lines) > 0 {
		return
	}
	for _, l := range p.lines {
		for _, verb := range s.all("take-up", l) {
			m, to := s.takenUp(l, verb), s.leadsTo(l, verb.to)
			if m == nil || to == nil || to == p || !s.isOption(l) || s.asksOnTheWay(m) {
				continue
			}
			t := s.forgoShown(m)
			if there := s.arrival(m, to); there != nil {
				t = cmp.Or(t, s.gainedThing(m))
				if t == nil {
					t = s.newThing(cmp.Or(m.antecedent(), m))
				}
				there.chosen = true
				t.gainAt(there)
			}
		}
	}
}

// takenUp is the object of a verb such as "put on", or what its "it" stands for. It is nil unless the paragraph has shown that.
func (s *story) takenUp(l *line, verb match) *mention {
	var m *mention
	if next := l.mentionsBetween(verb.to, verb.to+3); len(next) > 0 && (next[0].start == verb.to || next[0].start == verb.to+1 && !next[0].governed) {
		m = next[0]
	} else if s.endsAt("it-before", l, verb.from) || s.matchAt(s.pattern("it-after"), l, verb.to) > 0 {
		m = s.keptBy(l, verb)
	}
	if m == nil || m.kind != found.Item || m.article == "your" || m.isCondition() || !s.isPortable(m) || s.among("looked-into", m.noun) || !s.mayBeThing(m) || m.article != "a" && !s.isJustShown(m) {
		return nil
	}
	return m
}

// forgoShown takes back the gains of a thing in the paragraph that only shows it. It gives that thing, or nil.
func (s *story) forgoShown(m *mention) (shown *thing) {
	for _, l := range m.line.page.lines {
		for _, other := range l.mentions {
			if other.noun == m.noun && other.isGain() {
				shown = other.thing
				shown.forgo(other)
			}
		}
	}
	return shown
}

// arrival is where a paragraph first names the thing that the reader came to take. It is nil if that goes wrong, or if something is gained there already.
func (s *story) arrival(m *mention, to *page) *mention {
	var first *mention
	for _, l := range to.lines {
		for _, there := range l.mentions {
			if there.thing != nil && (there.isGain() || there.isMarked()) {
				return nil
			}
			if first == nil && slices.Contains(s.synonyms(m.noun), there.noun) && len(l.Links) == 0 && !l.Quoted {
				first = there
			}
		}
	}
	if first == nil || s.count("rid", to.lines) > 0 || to.lastBlock() != nil || s.isLastPage(to) || s.isLeftToChoice(first) {
		return nil
	}
	return first
}

// leadsTo is where the next link after a token leads, in its sentence or the next. It is nil if there is none.
func (s *story) leadsTo(l *line, at int) *page {
	if l.linkAfter(at) < 0 && l.next() != nil {
		l, at = l.next(), 0
	}
	if link := l.linkAfter(at); link >= 0 {
		return s.target(place{l, link})
	}
	return nil
}
