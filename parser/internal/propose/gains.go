package propose

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

var gainOps = []schema.EffectOp{schema.Take, schema.MayTake, schema.Note, schema.Learn}

// How strongly a sentence says that the hero gains what it names.
const (
	faint = 1 + iota
	likely
	plain
	certain
)

// findGains finds where each thing is gained and lost, and makes things of the gains that nobody asks for.
func (s *story) findGains() {
	byNoun := map[string][]*mention{}
	for _, m := range s.mentions {
		if !m.isCondition() && m.kind != found.Counter {
			byNoun[s.family(m.noun)] = append(byNoun[s.family(m.noun)], m)
		}
	}
	for _, m := range s.mentions {
		if m.isCondition() || !s.mayBeThing(m) {
			continue
		}
		if m.role == lost {
			s.addLoss(m)
		} else if strength := s.strength(m); strength >= likely {
			s.addGain(m, strength)
		}
	}
	for _, t := range s.things {
		if len(t.asks) > 0 && !t.carried {
			s.searchGain(t, byNoun[s.family(t.names[0].noun)])
		}
	}
	s.findKit()
}

// family is the same for nouns that mean much the same.
func (h *hints) family(noun string) string {
	if h.kin[noun] > 0 {
		return string(rune(h.kin[noun]))
	}
	return noun
}

// strength says how strongly the story tells that the hero gains what is mentioned.
func (s *story) strength(m *mention) int {
	l := m.line
	switch {
	case l.page.node < 0 || l.Quoted || m.role == lost || m.role == used:
		return 0
	case m.role == noted && (m.kind != found.Item || s.has("sheet", l) || m.capitalised() && s.among("portable", m.noun)):
		return certain
	case m.article == "your" || m.kind == found.Codeword:
		return 0
	case m.role == taken || m.role == offered:
		if s.has("unpack", l) && !s.stores(l) || s.isChoice(m) || m.article == "the" && s.asksOnTheWay(m) {
			return 0
		}
		if m.article == "the" && m.kind == found.Item && !s.stows(l, 1) && !s.among("portable", m.noun) {
			return faint
		}
		return plain
	case m.article != "a" || m.kind != found.Item:
		return 0
	case m.role == finds && s.stows(l, 4), m.role == seen && s.stows(l, 1):
		return plain
	case m.role == finds && !s.offersLater(l):
		return likely
	case m.role == finds || m.role == seen || s.stows(l, 2):
		return faint
	}
	return 0
}

// stores is true of "you put it in your pack", where the pack is not where it comes from.
func (s *story) stores(l *line) bool { return s.has("put", l) }

// isChoice is true of "To take the ring, turn to 5": the gain is then for that paragraph to tell.
func (s *story) isChoice(m *mention) bool {
	return m.line.linkAfter(m.to) >= 0 && s.has("wish", m.line) && !s.has("sheet", m.line)
}

// stows reports whether the hero keeps something in this sentence or the next few, without having to turn elsewhere.
func (s *story) stows(l *line, further int) bool {
	for _, later := range l.page.lines[l.index:min(len(l.page.lines), l.index+further+1)] {
		if s.has("stow", later) && (len(later.Links) == 0 || !s.has("wish", later) || s.has("sheet", later)) {
			return true
		}
	}
	return false
}

// offersLater reports whether the reader must turn elsewhere to take what a sentence shows.
func (s *story) offersLater(l *line) bool {
	return slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool {
		return len(later.Links) > 0 && (s.has("offer", later) || s.has("stow", later) && s.has("wish", later))
	})
}

// asksOnTheWay reports whether the reader came here by having the thing.
func (s *story) asksOnTheWay(m *mention) bool {
	return slices.ContainsFunc(s.backLinks[m.line.page.node], func(from int) bool {
		return slices.ContainsFunc(s.pages[from].lines, func(l *line) bool {
			return slices.ContainsFunc(l.mentions, func(ask *mention) bool { return ask.role == asked && ask.noun == m.noun })
		})
	})
}

func (s *story) addLoss(m *mention) {
	t := s.thingFor(m)
	if t != nil && m.line.page.node >= 0 && (s.has("sheet", m.line) || s.has("strike", m.line) || m.article == "your") {
		m.thing, t.losses, t.spellings = t, append(t.losses, m), append(t.spellings, m)
	}
}

func (s *story) addGain(m *mention, strength int) {
	t := s.gainedThing(m)
	isPortable := m.kind != found.Item || s.among("portable", m.noun)
	isNamed := m.capitalised() && (strength == certain || strength == plain && m.article == "a")
	// A talent that nothing asks for changes nothing.
	if t == nil && m.kind != found.Discipline && (isPortable || isNamed || strength == certain && (m.article == "a" || m.antecedent() != nil)) {
		t = s.newThing(m)
	}
	if t == nil {
		return
	}
	m.thing = t
	if strength == certain {
		t.spellings = append(t.spellings, m)
	}
	// A paragraph gives a thing once, in the sentence that says so most plainly.
	i := slices.IndexFunc(t.gains, func(other *mention) bool { return other.line.page == m.line.page })
	switch {
	case slices.Contains(t.given, m.line.page):
	case i < 0:
		t.gains = append(t.gains, m)
	case s.strength(t.gains[i]) < strength:
		t.gains[i] = m
	}
}

// gainedThing is the thing that a gain is of, or nil for a new one.
func (s *story) gainedThing(m *mention) *thing {
	kindred := s.kindred(m.name)
	// "The key" is the one that the paragraph has spoken of.
	for _, l := range m.line.page.lines[:m.line.index+1] {
		for _, earlier := range l.mentions {
			if earlier.thing != nil && earlier != m && m.article != "a" && earlier.noun == m.noun && !s.differ(m.name, earlier.name) {
				return earlier.thing
			}
		}
	}
	var best *thing
	bestFit := 0
	for _, t := range kindred {
		fit := s.fit(m, t)
		if fit > bestFit || fit == bestFit && best != nil && len(t.names[0].traits) > len(best.names[0].traits) {
			best, bestFit = t, fit
		}
	}
	switch {
	case m.kind != found.Item:
		return s.thingFor(m)
	case bestFit >= plain:
		return best
	}
	return nil
}

// fit says how surely a mention with the same noun is of a thing.
func (s *story) fit(m *mention, t *thing) int {
	best := 0
	for i, own := range t.names {
		nearby := !slices.ContainsFunc(own.traits, func(trait string) bool { return !s.describes(m.line.page, trait) })
		switch own.noun = m.noun; {
		case own.kind != m.kind || i > 0 && len(own.traits) == 0:
		case own.equals(m.name) && len(own.traits) == 0 && !m.capitalised():
			best = max(best, plain)
		case own.equals(m.name), len(own.traits) > 0 && own.within(m.name):
			best = max(best, certain)
		case len(own.traits) == 0 && len(t.asks) == 0 && len(m.traits) > 0:
			best = max(best, likely)
		case s.differ(own, m.name):
		case nearby, len(m.traits) > 0 && m.within(own):
			best = max(best, plain)
		default:
			best = max(best, faint)
		}
	}
	return best
}

// describes reports whether a trait is anywhere in a paragraph.
func (s *story) describes(p *page, trait string) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool {
		for at, t := range l.Tokens {
			isMoney := func(m *mention) bool { return m.kind == found.Counter && m.from <= at && at < m.to }
			if len(t.Text) >= len(trait) && t.Text[0] == trait[0] && s.trait(t.Text) == trait && !slices.ContainsFunc(l.mentions, isMoney) {
				return true
			}
		}
		return false
	})
}

// differ is true of a silver key and an iron one.
func (s *story) differ(a, b name) bool {
	has := func(n, other name) bool {
		return slices.ContainsFunc(n.traits, func(trait string) bool {
			return (s.among("traits", trait) || s.among("traits", trait+"e")) && !slices.Contains(other.traits, trait)
		})
	}
	return has(a, b) && has(b, a)
}

// searchGain looks harder for a thing that is asked for somewhere before any gain that has been found.
func (s *story) searchGain(t *thing, candidates []*mention) {
	unmet := slices.DeleteFunc(slices.Clone(t.asks), func(ask *mention) bool { return ask.role == lacked || s.canHave(t, ask.line) })
	if len(unmet) == 0 || t.kind() != found.Item && t.declaredAs == "" {
		return
	}
	type ranked struct {
		*mention
		score int
	}
	var best ranked
	for _, m := range candidates[:min(len(candidates), horizon)] {
		if m.line.page.node < 0 || m.line.Marked || m.article == "your" || m.role == lost || m.role == used || m.thing != nil && len(m.thing.asks) > 0 {
			continue
		}
		fit := s.fit(m, t)
		if m.noun != t.names[0].noun {
			fit -= 2
		}
		score := fit + s.strength(m)
		if m.article == "a" {
			score++
		}
		if s.stows(m.line, 3) {
			score++
		}
		if fit > 0 && score > best.score && !s.asksOnTheWay(m) && slices.ContainsFunc(unmet, func(ask *mention) bool { return s.precedes(m.line, ask.line) }) {
			best = ranked{m, score}
		}
	}
	const enough = 5
	if best.score < enough {
		return
	}
	if best.thing != nil {
		best.thing.gains = slices.DeleteFunc(best.thing.gains, func(m *mention) bool { return m == best.mention })
	}
	best.thing, t.gains = t, append(t.gains, best.mention)
}

// canHave reports whether a reader can have a thing by the time that they read a sentence.
func (s *story) canHave(t *thing, l *line) bool {
	return t.carried || t.picked || slices.ContainsFunc(t.gains, func(m *mention) bool { return s.precedes(m.line, l) }) ||
		slices.ContainsFunc(t.given, func(p *page) bool { return p == l.page || s.leads(p, l.page) })
}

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
		case t.declaredAs != "" || t.carried || len(t.asks) == 0:
		case t.kind() == found.Item && len(t.names[0].traits) == 0 && s.among("kit", t.names[0].noun):
			t.carried = true
		case t.kind() == found.Discipline:
			t.picked = slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		case t.kind() == found.Item && sequel:
			// The hero of a series keeps what earlier books gave.
			t.picked = t.shown.capitalised() && slices.ContainsFunc(t.asks, func(ask *mention) bool { return !s.canHave(t, ask.line) })
		}
	}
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

// markThings proposes the marks for things that are declared.
func (s *story) markThings() {
	for _, t := range s.things {
		if t.declaredAs == "" {
			continue
		}
		for _, m := range t.gains {
			clause, other := s.gainClauses(m)
			m.propose("gain", clause+" "+fold.ID(t.id), other+" "+fold.ID(t.id))
		}
		for _, m := range t.losses {
			clause := map[found.Kind]string{found.Item: "drop", found.Codeword: "erase"}[t.declaredAs]
			if clause != "" && !m.line.page.does(t.id, schema.Drop, schema.Erase) && len(m.line.Guesses) == 0 && !s.has("if", m.line) {
				m.propose("loss", clause+" "+fold.ID(t.id), clause+" "+fold.ID(t.id))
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
		l.repeats = again || changed && (s.has("sheet", l) || s.has("stow", l)) && !s.has("lose", l)
	}
}
