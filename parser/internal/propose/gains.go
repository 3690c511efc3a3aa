package propose

import (
	"slices"
	"strings"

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
	hasTalents := s.Graph.Rules != schema.Classic && slices.ContainsFunc(s.things, func(t *thing) bool { return len(t.asks) > 0 && t.asks[0].kind == found.Discipline })
	s.isSequel = hasTalents || slices.ContainsFunc(s.pages, func(p *page) bool { return s.count("other-book", p.lines) > 0 })
	for _, p := range s.pages {
		s.findKept(p)
	}
	for _, m := range s.mentions {
		isOnlyNamed := m.role == named && !m.kept && (m.article == "" || !s.among("portable", m.noun))
		if isOnlyNamed || m.isCondition() || !s.mayBeThing(m) {
			continue
		}
		if strength := s.strength(m); strength >= likely {
			s.addGain(m, strength)
		}
	}
	for _, p := range s.pages {
		s.findWritten(p)
	}
	for _, t := range s.things {
		if len(t.asks) > 0 && !t.carried {
			s.searchGain(t)
		}
	}
	for _, p := range s.pages {
		s.findChosen(p)
	}
	for _, t := range s.things {
		s.dropEarlyGains(t)
	}
	s.findLosses()
	for _, p := range s.pages {
		s.dropSecondNames(p)
	}
	s.findKit()
	s.findRecoveries()
}

// seemsCarried reports whether something that is asked for is surely an item.
func (s *story) seemsCarried(t *thing) bool {
	return t.kind() == found.Item && len(t.asks) > 0 && (t.shown.capitalised() || s.among("portable", t.shown.noun) || len(t.asks) > 2)
}

// strength says how strongly the story tells that the hero gains what is mentioned.
func (s *story) strength(m *mention) int {
	l := m.line
	switch {
	case m.written:
		return certain
	case m.chosen:
		return plain
	case l.page.node < 0 || l.Quoted && !m.kept || m.role == lost || m.role == used && !m.kept || s.isLastPage(l.page):
		return 0
	case m.role != noted && m.role != offered && s.isSupposed(m) && !s.stows(l, 0), s.isDenied(m), s.isIdiom(m) && !m.listed, s.isPassedOver(m):
		return 0
	case m.role == noted && s.isWrittenDown(m):
		return certain
	case m.listed:
		return plain
	case m.article == "your" || m.kind == found.Codeword, s.isUsedAtOnce(m), m.role == finds && s.isHearsay(m), s.isDiscarded(m), s.isOutOfReach(m):
		return 0
	case s.isLeftToChoice(m) && s.count("sheet", l.page.lines[l.index:]) == 0 && !s.stows(l, 1) && (m.role != taken || !s.has("for-good", l)), s.isBeforeFight(m):
		return 0
	case m.role == stored && (!m.kept || m.article != "a"):
		if !s.isPacked(m) {
			return 0
		}
		return plain
	case m.role == offered && (s.endsAt("if", l, m.verb-1) || s.endsAt("if", l, m.verb)) && !s.has("keep", l) && !s.stows(l, 1) && !s.has("note", l):
		// "If you want to take the shield, you must first pass the dog."
		return 0
	case m.role == taken || m.role == offered:
		isOwn := (m.article == "the" || s.isOf(l.Tokens, m.start)) && (s.asksOnTheWay(m) || s.isStruckAtOnce(l))
		if isOwn || s.has("unpack", l) && !s.stores(l) || s.isChoice(m) || s.has("hurt", l) || s.holdsMore(m) {
			return 0
		}
		if m.article == "the" && m.kind == found.Item && !s.stows(l, 1) && !s.among("portable", m.noun) && !s.isCarriedOff(m) && (!m.capitalised() || s.thingFor(m) == nil) {
			return faint
		}
		return plain
	case m.kept && !s.holdsMore(m) && !s.has("hurt", l):
		return plain
	case m.article != "a" || m.kind != found.Item:
		return 0
	case s.has("unpack", l) && !s.stores(l), s.holdsMore(m), s.isChoice(m):
		return 0
	case (m.role == finds || m.role == seen) && s.isLeftToChoice(m) && !s.stows(l, 0) && s.count("take-any", l.page.lines) == 0:
		return faint
	case m.role == finds && s.stows(l, 4), m.role == seen && s.stows(l, 1), m.role != used && s.isForLaterUse(m):
		return plain
	case m.role == finds && len(l.page.waysOn()) > 1 && s.matchAt(s.pattern("holds"), l, m.verb) > 0 && !m.capitalised() && !s.isAmongLoot(m):
		return faint
	case m.role == seen && m.capitalised() && len(m.traits) > 0 && s.among("portable", m.noun) && !s.offersLater(l) && s.count("search", l.page.lines) > 0:
		return likely
	case m.role == finds && !s.offersLater(l) && (m.count > 0 || s.isSingular(m) || s.isAmongLoot(m)), m.role == seen && !s.offersLater(l) && s.isAmongLoot(m):
		return likely
	case m.role == finds || m.role == seen || s.stows(l, 2):
		return faint
	}
	return 0
}

// isForLaterUse is true of "it is a wig, which will serve you well".
func (s *story) isForLaterUse(m *mention) bool {
	isLast := !slices.ContainsFunc(m.line.mentions, func(next *mention) bool { return next.from > m.from && !next.governed && s.isPortable(next) })
	return isLast && s.hasAfter("will-serve", m) && !m.governed && s.isPortable(m) && !s.offersLater(m.line) && !s.has("if", m.line) && s.count("yes", m.line.andNext(1)) == 0
}

// isBeforeFight is true of what is met ahead of a stat block and not put away, which is mostly the enemy's or a makeshift.
func (s *story) isBeforeFight(m *mention) bool {
	block := m.line.page.lastBlock()
	isAtHand := !m.kept && (m.article == "a" || m.role == taken && !m.capitalised())
	return block != nil && block.index > m.line.index && isAtHand && !s.stows(m.line, 2) && s.count("search", m.line.page.lines[:m.line.index+1]) == 0
}

// isAmongLoot is true of a thing that is listed with money, or with several others that can be carried.
func (s *story) isAmongLoot(m *mention) bool {
	weight := 0
	for _, other := range m.line.mentions {
		switch {
		case other.verb != m.verb || other.role != m.role || other.article != "a":
		case other.kind == found.Counter && other.count > 0:
			weight += 3
		case s.among("portable", other.noun) && other.count == 1:
			weight++
		}
	}
	if m.role == seen {
		weight--
	}
	return weight >= 3 && s.count("search", m.line.page.lines) > 0
}

// isListedWithLoot is true of the astrolabe in "you find 3 Gold Pieces, an astrolabe and a rope", whatever its noun.
func (s *story) isListedWithLoot(m *mention) bool {
	tokens := m.line.Tokens
	isLeft := slices.ContainsFunc(tokens[m.from:m.to], func(t words.Token) bool { return s.among("not-loot", s.root(t.Text)) })
	if m.role != finds || m.count > 1 || !s.isSingular(m) || m.from < 3 || isLeft || inBrackets(tokens, m.from) || !s.isAmongLoot(m) {
		return false
	}
	// After the "and" that closes a list, a comma brings a remark on its last entry.
	if tokens[m.from-2].Text == "," && s.holdsWord("and", tokens[m.verb:m.from]) {
		return false
	}
	// An adjective may stand between the article and the noun.
	return slices.ContainsFunc(tokens[m.from-3:m.from-1], func(t words.Token) bool { return t.Text == "," || s.set("and")[t.Text] })
}

// isCarriedOff is true of "you pocket the thimble", once one has been shown: that verb is used of nothing but things.
func (s *story) isCarriedOff(m *mention) bool {
	isStrong := slices.ContainsFunc(s.all("carry-off", m.line), func(verb match) bool { return verb.from >= m.verb && verb.to <= m.from && m.from-verb.to <= 2 })
	return isStrong && (m.capitalised() && (m.article == "a" || len(m.traits) > 0) || m.article == "the" && s.isJustShown(m))
}

// isLastPage is true where the story ends, so that nothing which it shows is carried on.
func (s *story) isLastPage(p *page) bool {
	return len(p.Choices) == 0 && s.count("return", p.lines)+s.count("secret", p.lines)+s.count("sheet", p.lines) == 0
}

// isWrittenDown reports whether the object of "note" is a thing, and not a figure or a part of the sheet.
func (s *story) isWrittenDown(m *mention) bool {
	isPortable := s.among("portable", m.noun)
	switch {
	case m.kind != found.Item, m.capitalised() && isPortable:
		return true
	case !m.capitalised() && !isPortable && (m.count > 1 || m.spoken > m.verb+3), m.from > 1 && s.set("prepositions")[m.line.Tokens[m.from-2].Text]:
		return false
	}
	return s.has("the-sheet", m.line)
}

// isPacked is true of "you slip the key into your pocket", unless it came from there.
func (s *story) isPacked(m *mention) bool {
	l := m.line
	hasPlace := s.has("store-away", l) || slices.ContainsFunc(s.all("into-pack", l), func(into match) bool { return into.from >= m.to || into.to == m.from-1 })
	// A pendant is put on by its chain.
	isOwn := m.article != "a" && (s.among("cords", m.noun) || s.asksOnTheWay(m) || !s.isPortable(m) && !s.isJustShown(m))
	return hasPlace && !isOwn && !s.isChoice(m) && !s.holdsMore(m)
}

// isIdiom is true of "you find the strength to raise a shield", whose verb gives nothing.
func (s *story) isIdiom(m *mention) bool {
	return slices.ContainsFunc(s.all("idiom", m.line), func(idiom match) bool { return m.role != named && idiom.to > m.verb && idiom.from < m.from })
}

// isPassedOver is true of what the hero already wears, of "a chain from which hangs a key", and of a find that is only detailed in brackets.
func (s *story) isPassedOver(m *mention) bool {
	follows := func(remark match) bool { return remark.from > m.from && remark.from <= m.to }
	isDetail := m.role == finds && !m.kept && m.kind == found.Item && m.count == 0 && inBrackets(m.line.Tokens, m.from) && !inBrackets(m.line.Tokens, m.verb)
	return isDetail || m.role == taken && s.matchAt(s.pattern("worn-at"), m.line, m.to) > 0 || m.role != noted && slices.ContainsFunc(s.all("passed-over", m.line), follows)
}

// isUsedAtOnce is true of "you take the key and turn it in the lock".
func (s *story) isUsedAtOnce(m *mention) bool {
	isLast := !slices.ContainsFunc(m.line.mentions, func(next *mention) bool { return next.from > m.from && next.verb == m.verb && next.role == m.role })
	near := m.line.andNext(2)
	isPacked := (m.kept || m.role == finds) && s.stows(m.line, 2) && s.count("into-pack", near)+s.count("sheet", near) > 0
	return m.kind == found.Item && (m.role == taken || m.role == finds && isLast) && !isPacked && s.fateOf(m, "use-it", m.to) != nil
}

// isStruckAtOnce is true of "he leaves, taking the ring: cross it off".
func (s *story) isStruckAtOnce(l *line) bool {
	near := l.andNext(1)
	return s.count("strike-it", near) > 0 && s.count("when-used", near) == 0
}

// isDiscarded is true of "you find a wig. You throw away the wig".
func (s *story) isDiscarded(m *mention) bool {
	return slices.ContainsFunc(m.line.page.lines[m.line.index:], func(l *line) bool {
		return len(l.Links) == 0 && !s.has("if", l) && slices.ContainsFunc(l.mentions, func(later *mention) bool {
			return later.noun == m.noun && later.article == "the" && (l != m.line || later.from > m.from) && s.endsAt("discard", l, later.from-1) && !s.has("into-pack", l)
		})
	})
}

// isSupposed is true of "if you ever find a key", and of "you dream that you find one".
func (s *story) isSupposed(m *mention) bool {
	l := m.line
	isRecalled := slices.ContainsFunc(s.all("recalled", l), func(told match) bool { return told.to <= m.start })
	return isRecalled || slices.ContainsFunc(s.all("if", l), func(head match) bool {
		// "Si ce n'est" opens a find.
		if head.to > m.from || s.matchAt(s.pattern("find"), l, head.from) > 0 {
			return false
		}
		isLater := slices.ContainsFunc(s.all("later", l), func(later match) bool { return later.from < m.from })
		return isLater || !slices.ContainsFunc(l.Tokens[head.to:m.from], func(t words.Token) bool { return t.Kind == words.Sign })
	})
}

// isDenied is true of "you cannot find a key".
func (s *story) isDenied(m *mention) bool {
	return s.endsAt("without", m.line, m.start) || m.role != named && m.role != noted && slices.ContainsFunc(s.all("denial", m.line), func(denial match) bool {
		// In French, "quinze pas" is a distance, and "n'oubliez pas" denies nothing.
		isIdle := denial.from > 0 && s.numbers[m.line.Tokens[denial.from-1].Text] > 1 || covers(s.all("not-forgetting", m.line), denial.from)
		isOver := denial.to < m.verb && m.line.Tokens[denial.to].Kind == words.Sign
		return !isIdle && !isOver && denial.from <= m.verb && denial.to >= m.verb-2 && denial.to <= m.from
	})
}

// holdsMore is true of the purse in "a purse with 5 Gold Pieces", which nobody writes down.
func (s *story) holdsMore(m *mention) bool {
	return s.among("containers", m.noun) && slices.ContainsFunc(m.line.andNext(1), func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(inside *mention) bool {
			isSum := inside.kind == found.Counter && l == m.line && inside.start == m.to+1 && s.isOf(l.Tokens, m.to)
			return isSum || (l != m.line || inside.verb > m.from) && (inside.role == finds || inside.kind == found.Counter && inside.count > 0 && m.role != stored)
		})
	})
}

func (s *story) isSingular(m *mention) bool {
	isPlural := func(t words.Token) bool {
		return (strings.HasSuffix(t.Text, "s") || strings.HasSuffix(t.Text, "ux")) && !s.set("portable")[t.Text]
	}
	return !slices.ContainsFunc(m.line.Tokens[m.from:m.to], func(t words.Token) bool { return s.root(t.Text) == m.noun && isPlural(t) })
}

// isChoice is true of "To take the ring, turn to 5": the gain is then for that paragraph to tell.
func (s *story) isChoice(m *mention) bool {
	link := m.line.linkAfter(m.to)
	isApart := link >= 0 && slices.ContainsFunc(m.line.Tokens[m.to:link], func(t words.Token) bool { return t.Text == ";" })
	isMenu := link > 0 && m.line.Tokens[link-1].Text == "?"
	return link >= 0 && !isApart && (isMenu || s.isOffer(m.line)) && !s.has("sheet", m.line)
}

func (s *story) addGain(m *mention, strength int) {
	t := s.gainedThing(m)
	isPortable := m.kind != found.Item || s.isPortable(m)
	isNamed := m.capitalised() && (strength == certain || strength == plain && m.article == "a" && len(m.traits) > 0)
	isScenery := s.isScenery(m, strength)
	switch {
	case t != nil && (len(t.asks) > 0 || !isScenery && (isPortable || strength > likely || s.isListedWithLoot(m))):
	case m.kind == found.Discipline:
		// A talent that nothing asks for changes nothing.
		return
	case t == nil && !isScenery && (isPortable || isNamed || s.isPutAway(m, strength) || s.isListedWithLoot(m)):
		t = s.newThing(m)
	default:
		if isPortable || m.kept && m.role != named || m.role == taken && s.endsAt("hands-over", m.line, m.start) {
			s.unsureThings = append(s.unsureThings, m)
		}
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

// canHave reports whether a reader can have a thing by the time that they read a sentence.
func (s *story) canHave(t *thing, l *line) bool {
	return t.carried || t.picked || l.page.node >= 0 && (slices.ContainsFunc(t.gains, func(m *mention) bool { return s.precedes(m.line, l) }) ||
		slices.ContainsFunc(t.given, func(p *page) bool { return p == l.page || s.leads(p, l.page) }))
}
