package propose

import (
	"slices"

	"gbtool/parser/internal/found"
)

// isScenery reports whether a common noun is more likely a prop of the scene than something to carry on.
func (s *story) isScenery(m *mention, strength int) bool {
	if m.kind != found.Item || m.capitalised() {
		return false
	}
	if s.isLeftBehind(m) || s.isPassedUp(m) {
		return true
	}
	l, lines := m.line, m.line.page.lines
	isPacked, isSought := s.count("into-pack", lines)+s.count("sheet", lines) > 0, s.count("search", lines[:l.index+1]) > 0
	switch {
	case s.among("not-loot", m.noun) && s.count("sheet", l.andNext(1)) == 0:
		return true
	case m.listed || s.isAmongLoot(m):
		return false
	case s.isLeftOffSheet(m), !isPacked && !s.isPortable(m):
		return true
	case (m.count == 0 || m.count > 9) && m.article == "a" && !s.isSingular(m) && !s.stows(l, 4) && !s.has("worth", l):
		// "Some nuts", "twenty spears".
		return true
	case strength == likely && !isSought:
		// What is only come across counts if the hero was looking for loot, or if it is a weapon that will count in a fight.
		return !s.among("arms", m.noun) || s.count("for-a-while", l.andNext(1)) == 0
	case isPacked || len(l.page.waysOn()) < 2:
		return false
	case m.role == finds:
		return s.count("meddle", lines[l.index:]) > 0
	}
	// While the outcome is open, what is picked up or held out is mostly for the moment.
	return !s.isOptional(m) && s.count("for-good", l.andNext(1)) == 0
}

// isLeftOffSheet reports whether a paragraph names what to write down, and a thing is not among that.
func (s *story) isLeftOffSheet(m *mention) bool {
	return slices.ContainsFunc(m.line.page.lines, func(l *line) bool {
		isOrder := func(other *mention) bool {
			return other.role == noted && other.kind == found.Item && other.capitalised() && s.mayBeThing(other)
		}
		return l != m.line && slices.ContainsFunc(l.mentions, isOrder) && !slices.ContainsFunc(l.mentions, func(other *mention) bool { return other.noun == m.noun })
	}) && s.count("sheet", m.line.andNext(1)) == 0
}

// isOutOfReach is true of "you hear a whistle", and of "you pull at the key, but cannot move it".
func (s *story) isOutOfReach(m *mention) bool {
	return s.isOnlyTalkedOf(m) || slices.ContainsFunc(s.all("out-of-reach", m.line), func(miss match) bool { return miss.to > m.start })
}

// isOnlyTalkedOf is true of what is asked about, reported, or left for later, and of an odd noun that nothing hands over or writes down.
func (s *story) isOnlyTalkedOf(m *mention) bool {
	l := m.line
	switch {
	case m.kept || m.kind != found.Item:
		return false
	case l.isQuestion() && len(l.Links) == 0, s.isToldElsewhere(m), s.isSupposed(m) && s.has("later", l):
		return true
	case s.has("counted", l) || s.has("gift", l) || s.has("note", l):
		return false
	}
	isOdd := !s.among("portable", m.noun) && (m.role == named || m.role == seen) && !s.stows(l, 1)
	return isOdd || l.Quoted && m.article != "a" || s.isHearsay(m)
}

// isToldElsewhere is true of a thing that a choice is about, when a paragraph that it leads to puts it in the hero's hands.
func (s *story) isToldElsewhere(m *mention) bool {
	l := m.line
	isShown := m.role == named || m.role == seen || m.role == finds
	if !isShown || len(l.page.waysOn()) < 2 || s.stows(l, 0) || s.count("take-any", l.page.lines) > 0 || len(l.Links) == 0 && !s.isLeftToChoice(m) {
		return false
	}
	isHandled := func(o *mention) bool { return o.noun == m.noun && !o.isCondition() && s.isWithinReach(o) }
	return slices.ContainsFunc(s.links[l.page.node], func(to int) bool {
		return slices.ContainsFunc(s.pages[to].lines, func(there *line) bool { return slices.ContainsFunc(there.mentions, isHandled) })
	})
}

// isHearsay is true of "he tells you that the tomb holds a ring".
func (s *story) isHearsay(m *mention) bool {
	return m.role != taken && m.role != offered && slices.ContainsFunc(s.all("hearsay", m.line), func(told match) bool { return told.to <= m.start })
}
