package propose

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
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
	// Ranks and disciplines are what the hero of a series has, in a system of its own.
	hasTalents := s.Graph.Rules == schema.NoRules && slices.ContainsFunc(s.things, func(t *thing) bool { return len(t.asks) > 0 && t.asks[0].kind == found.Discipline })
	s.isSequel = hasTalents || slices.ContainsFunc(s.pages, func(p *page) bool { return s.count("other-book", p.lines) > 0 })
	for _, p := range s.pages {
		s.findKept(p)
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
			s.searchGain(t)
		}
	}
	s.isSequel = s.isSequel || s.manyAreNeverGiven()
	s.findKit()
}

// manyAreNeverGiven reports whether the book asks for more things that it never gives than slips would explain.
func (s *story) manyAreNeverGiven() bool {
	const mostSlips = 4
	never := 0
	for _, t := range s.things {
		if t.declaredAs == "" && !t.obtainable() && s.seemsCarried(t) {
			never++
		}
	}
	return never > mostSlips
}

// seemsCarried reports whether something that is asked for is surely an item.
func (s *story) seemsCarried(t *thing) bool {
	return t.kind() == found.Item && len(t.asks) > 0 && (t.shown.capitalised() || s.among("portable", t.shown.noun) || len(t.asks) > 2)
}

// strength says how strongly the story tells that the hero gains what is mentioned.
func (s *story) strength(m *mention) int {
	l := m.line
	switch {
	case l.page.node < 0 || l.Quoted || m.role == lost || m.role == used:
		return 0
	case m.role != noted && m.role != offered && s.isSupposed(m) && !s.stows(l, 0), s.isDenied(m):
		return 0
	case m.role == noted && (m.kind != found.Item || s.has("sheet", l) || m.capitalised() && s.among("portable", m.noun)):
		return certain
	case m.article == "your" || m.kind == found.Codeword:
		return 0
	case s.isIdiom(m), s.isUsedAtOnce(m):
		return 0
	case m.role == taken || m.role == offered:
		if s.has("unpack", l) && !s.stores(l) || s.isChoice(m) || s.has("hurt", l) || m.article == "the" && s.asksOnTheWay(m) || s.holdsMore(m) {
			return 0
		}
		if m.article == "the" && m.kind == found.Item && !s.stows(l, 1) && !s.among("portable", m.noun) {
			return faint
		}
		return plain
	case m.kept && !s.holdsMore(m) && !s.has("hurt", l):
		return plain
	case m.article != "a" || m.kind != found.Item:
		return 0
	case s.has("unpack", l) && !s.stores(l), s.holdsMore(m), s.isChoice(m):
		return 0
	case m.role == finds && s.stows(l, 4), m.role == seen && s.stows(l, 1):
		return plain
	case m.role == seen && m.capitalised() && len(m.traits) > 0 && s.among("portable", m.noun) && !s.offersLater(l) && s.count("search", l.page.lines) > 0:
		return likely
	case m.role == finds && !s.offersLater(l) && (m.count > 0 || s.isSingular(m)):
		return likely
	case m.role == finds || m.role == seen || s.stows(l, 2):
		return faint
	}
	return 0
}

// isIdiom is true of "you find the strength to raise a shield", whose verb gives nothing.
func (s *story) isIdiom(m *mention) bool {
	return slices.ContainsFunc(s.all("idiom", m.line), func(idiom match) bool { return m.role != named && idiom.from >= m.verb && idiom.from < m.from })
}

// isUsedAtOnce is true of "you take the key and turn it in the lock".
func (s *story) isUsedAtOnce(m *mention) bool {
	const within = 6
	return m.kind == found.Item && m.role == taken && !s.stows(m.line, 2) &&
		slices.ContainsFunc(s.all("use-it", m.line), func(use match) bool { return use.from >= m.to && use.from <= m.to+within })
}

// isSupposed is true of "if you ever find a key".
func (s *story) isSupposed(m *mention) bool {
	return slices.ContainsFunc(s.all("if", m.line), func(head match) bool {
		return head.to <= m.from && (s.has("later", m.line) || !slices.ContainsFunc(m.line.Tokens[head.to:m.from], func(t words.Token) bool { return t.Kind == words.Sign }))
	})
}

// isDenied is true of "you cannot find a key".
func (s *story) isDenied(m *mention) bool {
	return m.role != named && m.role != noted && slices.ContainsFunc(s.all("denial", m.line), func(denial match) bool {
		return denial.from <= m.verb && denial.to >= m.verb-2 && denial.to <= m.from
	})
}

// holdsMore is true of the purse in "a purse with 5 Gold Pieces", which nobody writes down.
func (s *story) holdsMore(m *mention) bool {
	return s.among("containers", m.noun) && slices.ContainsFunc(m.line.page.lines[m.line.index:min(len(m.line.page.lines), m.line.index+2)], func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(inside *mention) bool {
			return (l != m.line || inside.verb > m.from) && (inside.role == finds || inside.kind == found.Counter)
		})
	})
}

func (s *story) isSingular(m *mention) bool {
	return !slices.ContainsFunc(m.line.Tokens[m.from:m.to], func(t words.Token) bool { return s.root(t.Text) == m.noun && strings.HasSuffix(t.Text, "s") })
}

// findKept finds what "you put it in your pack" refers to: the last thing that the story has brought in.
func (s *story) findKept(p *page) {
	for _, l := range p.lines {
		s.findLoot(l)
		for _, stow := range s.all("keep-it", l) {
			if l.Quoted || len(l.Links) > 0 && s.has("wish", l) && !s.has("sheet", l) {
				continue
			}
			var last *mention
			isWritten := s.has("sheet", l)
			for _, above := range p.lines[max(0, l.index-2) : l.index+1] {
				for _, m := range above.mentions {
					isEarlier := above != l || m.to <= stow.from
					isBetter := last == nil || !s.among("portable", last.noun) && last.kind == found.Item || s.among("portable", m.noun) && m.line != last.line
					isNew := m.article == "a" || last == nil && m.article == "the" && m.from <= 2 && s.among("portable", m.noun) && !s.asksOnTheWay(m)
					// What must be written down is new, even as "this scarab".
					isNew = isNew || isWritten && above == l && m.article != "your" && m.role != named && (m.capitalised() || s.among("portable", m.noun))
					if isEarlier && isNew && !s.isSupposed(m) && (m.kind == found.Counter && m.role != used || m.kind != found.Counter && isBetter && !m.governed) {
						last = m
					}
				}
			}
			if last != nil {
				last.kept = true
			}
		}
	}
}

// findLoot finds a list after a colon, from which the reader is then told to keep what they like.
func (s *story) findLoot(l *line) {
	colon := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == ":" })
	listed := slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool {
		return m.from < colon || m.article != "a" || m.governed && m.kind != found.Counter || m.isCondition() || m.role == used || m.role == lost
	})
	if colon < 0 || len(listed) < 3 || l.Quoted || len(l.Links) > 0 || !s.stows(l, 2) || slices.ContainsFunc(listed, s.isPriced) && s.count("price", l.page.lines) > 0 {
		return
	}
	for _, m := range listed {
		m.kept = m.kind == found.Counter || s.among("portable", m.noun)
	}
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

// askedOnTheWay is the thing of that name that the reader came here by having, or nil.
func (s *story) askedOnTheWay(m *mention) *thing {
	if m.line.page.node < 0 {
		return nil
	}
	for _, from := range s.backLinks[m.line.page.node] {
		for _, l := range s.pages[from].lines {
			for _, ask := range l.mentions {
				if ask.role == asked && ask.noun == m.noun && ask.thing != nil && !s.differ(ask.name, m.name) {
					return ask.thing
				}
			}
		}
	}
	return nil
}

func (s *story) asksOnTheWay(m *mention) bool { return s.askedOnTheWay(m) != nil }

func (s *story) addLoss(m *mention) {
	t := cmp.Or(s.askedOnTheWay(m), s.thingFor(m))
	if t != nil && m.line.page.node >= 0 && (m.struck != nil || s.has("sheet", m.line) || s.has("strike", m.line) || m.article == "your") {
		m.thing, t.losses, t.spellings = t, append(t.losses, m), append(t.spellings, m)
	}
}

func (s *story) addGain(m *mention, strength int) {
	t := s.gainedThing(m)
	if other := s.otherName(m); other != nil && other.thing != t {
		if t == nil || len(t.asks) == 0 {
			return
		}
		if len(other.thing.asks) == 0 {
			other.thing.gains = slices.DeleteFunc(other.thing.gains, func(gain *mention) bool { return gain == other })
		}
	}
	isPortable := m.kind != found.Item || s.among("portable", m.noun)
	isNamed := m.capitalised() && (strength == certain || strength == plain && m.article == "a" && len(m.traits) > 0)
	// What is only come across is mostly scenery, unless the hero was looking for loot.
	if t == nil && strength == likely && !m.capitalised() && !s.among("arms", m.noun) && s.count("search", m.line.page.lines) == 0 {
		return
	}
	// A talent that nothing asks for changes nothing.
	if t == nil && m.kind != found.Discipline && (isPortable || isNamed || s.isPutAway(m, strength)) {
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

// isPutAway reports whether the hero packs or writes down what is mentioned, which makes an item of any noun.
func (s *story) isPutAway(m *mention, strength int) bool {
	below := m.line.page.lines[m.line.index:]
	switch {
	case m.kept && m.capitalised() && s.count("sheet", below) > 0:
		return true
	case m.article == "a":
		return strength == certain || m.kept && m.role != named && s.count("put", below) > 0
	}
	isNew := m.antecedent() != nil && m.antecedent().article == "a"
	return isNew && m.role == taken && s.matchAt(s.pattern("into-pack"), m.line, m.to) > 0
}

// otherName is the flask, for the potion in "a flask, which holds a potion". It is nil if there is none.
func (s *story) otherName(m *mention) *mention {
	for _, l := range m.line.page.lines[max(0, m.line.index-2) : m.line.index+1] {
		for _, earlier := range l.mentions {
			isListed := l == m.line && earlier.verb == m.verb
			if earlier.thing != nil && !earlier.isCondition() && !isListed && earlier.noun != m.noun && slices.Contains(s.synonyms(m.noun), earlier.noun) {
				return earlier
			}
		}
	}
	return nil
}

// gainedThing is the thing that a gain is of, or nil for a new one.
func (s *story) gainedThing(m *mention) *thing {
	if known := s.bySpelling[fold.ID(m.text())]; known != nil && m.fullness() > 0 {
		return known
	}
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
		nearby := !slices.ContainsFunc(own.traits, func(trait string) bool { return !s.describes(m.line, trait) })
		own.noun = m.noun
		switch {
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

// describes reports whether a trait is near a sentence, or has a capital anywhere in its paragraph.
func (s *story) describes(near *line, trait string) bool {
	return slices.ContainsFunc(near.page.lines, func(l *line) bool {
		isNear := l.index >= near.index-2 && l.index <= near.index+1
		for at, t := range l.Tokens {
			isMoney := func(m *mention) bool { return m.kind == found.Counter && m.from <= at && at < m.to }
			if (isNear || t.Is(words.Capital)) && len(t.Text) >= len(trait) && t.Text[0] == trait[0] && s.trait(t.Text) == trait && !slices.ContainsFunc(l.mentions, isMoney) {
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

// canHave reports whether a reader can have a thing by the time that they read a sentence.
func (s *story) canHave(t *thing, l *line) bool {
	return t.carried || t.picked || slices.ContainsFunc(t.gains, func(m *mention) bool { return s.precedes(m.line, l) }) ||
		slices.ContainsFunc(t.given, func(p *page) bool { return p == l.page || s.comesBefore(p, l.page) })
}
