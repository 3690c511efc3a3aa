package propose

import (
	"cmp"
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// A thing is asked for by a verb such as "have", which the scanner of mentions knows. This file finds the other ways:
// a pronoun, a place on the hero, and a list to choose from.

func (s *story) findAsks(p *page) {
	for _, l := range p.lines {
		for _, c := range l.premises {
			c.objects = s.objectsOf(c)
		}
		if len(l.Links) == 1 && l.listHead() == l {
			s.findListed(l)
		}
		if len(l.Links) > 1 {
			s.findListedInline(l)
		}
		s.findCasts(l)
		s.findOffersAbove(l)
	}
}

// findOffersAbove makes "if you show the ring, turn to 2" ask for the ring, when "if you have neither" follows.
func (s *story) findOffersAbove(closing *line) {
	if !s.has("has-none", closing) || !s.has("none-of", closing) {
		return
	}
	for _, l := range slices.Backward(closing.page.lines[:closing.index]) {
		if len(l.Links) != 1 || len(l.premises) != 1 || l.isListed {
			return
		}
		c := l.premises[0]
		if len(c.objects) == 0 && l.listed == nil && !s.clauseHas("past", c) && !s.isDenial(c) {
			l.list(l.linkAfter(0), s.likeliestObject(slices.DeleteFunc(l.mentionsBetween(c.body, c.end), func(m *mention) bool { return m.article == "your" })))
		}
	}
}

// findCasts makes a choice to use a spell or a talent ask for it, though it has no "if".
func (s *story) findCasts(l *line) {
	for _, link := range l.links() {
		from, _ := s.stretch(link)
		talents := slices.DeleteFunc(l.mentionsBetween(from, link.token), func(m *mention) bool { return m.kind != found.Discipline || m.isCondition() })
		// In "cast a Spell of Fire (turn to 2) or of Frost (turn to 3)", the second has only its name.
		if len(talents) == 0 && len(l.listed) > 0 && !l.isListed && l.listed[link.token] == nil {
			if name := s.talentBefore(&premise{line: l, from: link.token}, from); name != nil && s.isDeclared(name) {
				s.adopt(name)
				talents = []*mention{name}
			}
		}
		if len(talents) == 1 && !l.isListed && (l.listed != nil || s.endsAt("casts", l, talents[0].start)) && !s.has("unwilling", l) {
			l.list(link.token, talents[0])
		}
	}
}

func (s *story) isDeclared(m *mention) bool {
	_, taken := s.Names.Spoken(m.line.Tokens[m.from:m.to], found.Item, found.Discipline)
	return taken == m.to-m.from
}

// restOfList is what "a lamp, a rope or a ring" names after one of its things. Commas alone make no list: "if you have the horn, the wolves flee".
func (s *story) restOfList(c *premise, last *mention) []*mention {
	l := c.line
	var rest, open []*mention
	for at := last.to; at < c.to && s.isHoldable(last) && s.matchAt(s.pattern("reader"), l, at) < 0; at++ {
		word := l.Tokens[at].Text
		next := l.mentionsBetween(at+1, at+5)
		isOr := s.set("or")[word] || s.set("after-or")[word] && s.set("or")[l.Tokens[at-1].Text]
		if (isOr || word == ",") && len(next) > 0 && next[0].start == at+1 && s.isHoldable(next[0]) {
			open = append(open, next[0])
		} else if l.Tokens[at].Kind == words.Sign && (at+1 == len(l.Tokens) || !s.set("or")[l.Tokens[at+1].Text]) {
			return rest
		}
		if isOr || at+1 == c.to && c.isBeforeOr() {
			rest, open = append(rest, open...), nil
		}
	}
	return rest
}

func (s *story) objectsOf(c *premise) []*mention {
	l := c.line
	within := slices.DeleteFunc(l.mentionsBetween(c.from, c.to), func(m *mention) bool { return m.article == "your" && s.among("places", m.noun) && m.to-m.from == 1 })
	// A participle or an adverb may be spelt like a thing.
	verb, isPast := s.says("past", c)
	for _, m := range within {
		if m.isCondition() && (isPast && m.from == verb.to-1 && s.isParticiple(l, m.from) || s.endsAt("besides", l, m.to)) {
			m.role = named
		}
	}
	objects := slices.DeleteFunc(slices.Clone(within), func(m *mention) bool { return !m.isCondition() || m.from > c.end && m.verb == m.from })
	if names := s.namesListed(c); names != nil {
		return s.askFor(c, names, false)
	}
	if examples := s.examplesOf(c); examples != nil {
		c.isAny = true
		return examples
	}
	names := s.namedIn(c)
	objects = slices.DeleteFunc(objects, func(m *mention) bool { return s.isMisread(m, names) })
	switch {
	case slices.ContainsFunc(objects, func(m *mention) bool { return !s.isSort(m) }):
		return s.completeList(c, objects, names)
	// In "if you have a phial of it", the name is only a measure.
	case names != nil && (!s.clauseHas("has-it", c) || names[0].kind == found.Discipline):
		return s.askFor(c, append(names, s.restOfList(c, names[len(names)-1])...), false)
	case s.isPointer(c):
		return s.askFor(c, s.pointedTo(c), true)
	}
	return objects
}

// isMisread is true of what a verb seems to ask for, when it only leads up to a true name, as in "the luck to own the Lamp", or is part of a talent's.
func (s *story) isMisread(m *mention, names []*mention) bool {
	isTalent := slices.ContainsFunc(names, func(name *mention) bool {
		return name.kind == found.Discipline && name.from == m.from && (name.to > m.to || name != names[0] && names[0].kind == found.Discipline)
	})
	return names != nil && m.kind == found.Item && (isTalent || !s.isHoldable(m) && m.article != "a" && s.countedBy(m) == "")
}

// completeList adds to a verb's objects the rest of their list, or else the talents that the clause goes on to name.
func (s *story) completeList(c *premise, objects, names []*mention) []*mention {
	last := objects[len(objects)-1]
	rest := s.restOfList(c, last)
	for _, m := range names {
		between := c.line.Tokens[last.to:max(last.to, m.from)]
		isAdded := m.from >= last.to && (m.spoken < m.from || s.holdsWord("or", between) || s.holdsWord("and", between))
		if isAdded && m.kind == found.Discipline && (rest == nil || m.from >= rest[len(rest)-1].to) {
			s.adopt(m)
			rest = append(rest, m)
		}
	}
	for _, m := range rest {
		m.role, m.verb = last.role, last.verb
	}
	return append(objects, rest...)
}

// askFor makes conditions of a clause's objects. One that it only points to keeps the sense of its own words.
func (s *story) askFor(c *premise, objects []*mention, arePointedTo bool) []*mention {
	for _, m := range objects {
		// In "you accept the sword (keep it only if you have none)", the sword is given.
		if m.kind != found.Counter && !m.isCondition() && (m.role != taken || !arePointedTo) {
			s.adopt(m)
			m.role, m.verb = asked, m.from
			if !arePointedTo && s.isDenial(c) {
				m.role = lacked
			}
		}
	}
	return objects
}

// namesListed lists the codewords or talents in "if you have any of the following codewords on your sheet: Ash, Elm or Oak".
func (s *story) namesListed(c *premise) (all []*mention) {
	l, kind := c.line, found.Codeword
	head, isList := s.says("codewords", c)
	if !isList {
		kind = found.Discipline
		head, isList = s.says("talents", c)
	}
	for at := head.to; isList && at < c.to && s.matchAt(s.pattern("reader"), l, at) < 0; at++ {
		if end := s.matchAt(s.pattern("sheet"), l, at); end > 0 {
			at = end - 1
		} else if name, ok := s.properName(l.Tokens[:c.to], at, kind); ok {
			all, at = append(all, &mention{phrase: name, line: l, spoken: at}), name.to-1
		}
	}
	return all
}

// examplesOf lists the things in "if you have a source of light, such as a lamp or a torch". It is nil if there are none.
func (s *story) examplesOf(c *premise) []*mention {
	l := c.line
	isKind := slices.ContainsFunc(l.Tokens[c.body:c.end], func(t words.Token) bool { return s.among("kinds", t.Text) })
	at := c.end
	if at < c.to && l.Tokens[at].Text == "," {
		at++
	}
	if !isKind || s.matchAt(s.pattern("ask"), l, c.from) < 0 || s.matchAt(s.pattern("such-as"), l, at) < 0 || l.isEntry() && l.entryStart() > 0 {
		return nil
	}
	var examples []*mention
	for at++; at < c.to && l.Tokens[at].Text != ")" && s.matchAt(s.pattern("reader"), l, at) < 0; at++ {
		m := s.mentionOver(l, at)
		if m == nil || m.kind != found.Item || !s.among("portable", m.noun) && !m.capitalised() || s.isOf(l.Tokens, at-1) && !s.among("portable", m.noun) {
			continue
		}
		s.adopt(m)
		m.role, m.verb, at = asked, c.from, m.to-1
		examples = append(examples, m)
	}
	return examples
}

// adopt puts a mention that the scanner has not seen in place of those that it overlaps.
func (s *story) adopt(m *mention) {
	l := m.line
	if slices.Contains(l.mentions, m) {
		return
	}
	overlaps := func(other *mention) bool { return other.line == l && other.from < m.to && m.from < other.to }
	l.mentions = append(slices.DeleteFunc(l.mentions, overlaps), m)
	slices.SortStableFunc(l.mentions, func(a, b *mention) int { return cmp.Compare(a.from, b.from) })
	s.mentions = append(slices.DeleteFunc(s.mentions, overlaps), m)
}

// talentBefore is the last name with capitals ahead of "if you know it". It is nil if there is none.
func (s *story) talentBefore(c *premise, from int) *mention {
	l := c.line
	var last *mention
	for at := max(from, 1); at < c.from; at++ {
		start := max(at, s.matchAt(s.pattern("talent"), l, at))
		name, isName := s.properName(l.Tokens[:c.from], start, found.Discipline)
		if isName && isWord(l.Tokens[start]) && l.Tokens[at-1].Text != ":" {
			last, at = &mention{phrase: name, line: l, spoken: at}, name.to-1
		}
	}
	return last
}

func (l *line) mentionsBetween(from, to int) []*mention {
	return slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool { return m.from < from || m.from >= to })
}

// isSort is true of "this discipline", which stands for one that has been named.
func (s *story) isSort(m *mention) bool {
	return m.kind == found.Item && m.article == "the" && (len(m.traits) == 0 || s.among("ranks", m.noun)) && s.among("sorts", m.noun)
}

// isHoldable is true of what could be on a sheet, whatever the verb.
func (s *story) isHoldable(m *mention) bool {
	return m.kind != found.Item || s.mayBeThing(m) && (s.among("portable", m.noun) || m.capitalised() && m.article != "")
}

// pointedTo is what "if you have one" stands for: a thing since the last link, or else in the sentences just above.
func (s *story) pointedTo(c *premise) []*mention {
	l, from := c.line, 0
	for at := l.linkAfter(0); at >= 0 && at < c.from-2; at = l.linkAfter(at + 1) {
		from = at
	}
	if s.clauseHolds("ranks", c) && (c.joined || !s.clauseHolds("knows", c)) {
		return s.rankAbove(l)
	}
	m := s.likeliestObject(l.mentionsBetween(from, c.from))
	isPlain := m == nil || m.kind == found.Item && !m.isCondition() && !s.among("portable", m.noun)
	if talent := s.talentBefore(c, from); isPlain && talent != nil && (s.clauseHolds("knows", c) || talent.spoken < talent.from || s.clauseHas("at-hand", c) && s.has("casts", l)) {
		s.adopt(talent)
		m = talent
	}
	// "With a crowbar, if you have one" makes a thing of any noun.
	if just := l.mentionsBetween(max(from, c.from-5), c.from); m == nil && len(just) > 0 && just[len(just)-1].article == "a" {
		m = just[len(just)-1]
	}
	// "You may, if you have one, throw a net".
	ahead := s.likeliestObject(l.mentionsBetween(c.end, c.to))
	if first := l.mentionsBetween(c.end, c.end+4); m == nil && len(first) > 0 {
		if rest := s.restOfList(c, first[0]); rest != nil {
			return append(first[:1], rest...)
		}
	}
	if m == nil && ahead != nil && !ahead.isCondition() && (c.from > 2 || ahead.article == "a" && !ahead.governed && s.has("may", l)) {
		m = ahead
	}
	if m != nil {
		return []*mention{m}
	}
	if c.from > 2 || l.entryStart() > c.from {
		return nil
	}
	for _, above := range slices.Backward(l.page.lines[:l.index]) {
		for _, earlier := range above.premises {
			// "That discipline" leaves out the rank that went with it.
			if objects := slices.DeleteFunc(slices.Clone(earlier.objects), func(m *mention) bool { return s.isRank(m) && !s.clauseHolds("ranks", c) }); len(objects) > 0 {
				return objects
			}
		}
		m := s.likeliestObject(above.mentions)
		if m != nil && above.index == l.index-1 && len(above.Links) == 0 && (m.kind == found.Counter || s.strength(m) == 0) && (m.kind != found.Item || !s.clauseHas("learnt", c)) {
			return []*mention{m}
		}
	}
	return nil
}

// rankAbove is what "that rank" stands for.
func (s *story) rankAbove(l *line) []*mention {
	for _, above := range slices.Backward(l.page.lines[:l.index]) {
		if i := slices.IndexFunc(above.mentions, s.isRank); i >= 0 {
			return []*mention{above.mentions[i]}
		}
	}
	return nil
}

func (s *story) isRank(m *mention) bool {
	return m.kind == found.Discipline && s.holdsWord("ranks", m.line.Tokens[max(0, min(m.spoken, m.from-2)):m.from])
}

// likeliestObject prefers what is asked for already, then a verb's object to what follows a preposition, and then the last.
func (s *story) likeliestObject(mentions []*mention) *mention {
	var best *mention
	most := 0
	for _, m := range mentions {
		score := 0
		switch {
		case m.isCondition() && !s.isSort(m):
			score = 5
		case !s.isHoldable(m):
			continue
		case m.kind != found.Item || s.among("portable", m.noun):
			score = 3
		default:
			score = 1
		}
		if !m.governed {
			score++
		}
		if score >= most {
			best, most = m, score
		}
	}
	return best
}

// findListed makes each entry of a list ask for its thing, when the heading or the last case says that the hero must have it.
func (s *story) findListed(head *line) {
	lines, end := head.page.lines, head.index+1
	for end < len(lines) && lines[end].listHead() == head {
		end++
	}
	isHeld := end < len(lines) && s.has("has-none", lines[end]) || slices.ContainsFunc(s.all("held-list", head), func(m match) bool { return m.from < head.entryStart() })
	// In "If you have the talent of: Stealth", the heading's own object is the first entry.
	first := head.mentionsBetween(head.entryStart(), len(head.Tokens))
	isHeld = isHeld || len(first) > 0 && first[0].role == asked && first[0].verb < head.entryStart()
	for _, above := range slices.Backward(lines[max(0, head.index-2):head.index]) {
		if len(above.Links) > 0 {
			break
		}
		isHeld = isHeld || s.has("held-list", above) && !above.Quoted
	}
	if !isHeld || end == head.index+1 {
		return
	}
	areTalents := slices.ContainsFunc(lines[max(0, head.index-1):min(len(lines), end+1)], func(l *line) bool {
		return slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return s.among("sorts", t.Text) })
	})
	for _, l := range lines[head.index:end] {
		l.isListed = true
		l.list(l.linkAfter(0), s.listedIn(l, areTalents))
	}
}

// findListedInline is findListed for the choices of one sentence: "Will you use the lamp (turn to 2) or the rope (turn to 3)? If you have neither…"
func (s *story) findListedInline(l *line) {
	next := l.next()
	isClosed := next != nil && s.has("has-none", next)
	isAsked := slices.ContainsFunc(l.premises, func(c *premise) bool { return slices.ContainsFunc(c.objects, s.isHoldable) })
	if isAsked || !isClosed && !s.has("held-among", l) {
		return
	}
	var listed []*mention
	for _, link := range l.links() {
		from, _ := s.stretch(link)
		m := s.likeliestObject(l.mentionsBetween(from, link.token))
		if isClosed && s.holdsWord("knows", next.Tokens) {
			m = s.talentBefore(&premise{line: l, from: link.token}, from)
		}
		if m == nil {
			return
		}
		listed = append(listed, m)
	}
	l.isListed = true
	for i, link := range l.links() {
		s.adopt(listed[i])
		l.list(link.token, listed[i])
	}
}

// list has a link ask for a thing, which may be nil.
func (l *line) list(link int, m *mention) {
	if m == nil {
		return
	}
	if l.listed == nil {
		l.listed = map[int]*mention{}
	}
	l.listed[link] = m
	if m.kind != found.Counter {
		m.role, m.verb = asked, m.from
	}
}

// listedIn is the thing that an entry starts with, or that its verb acts on. It is nil for "Your sword" and for "None of these".
func (s *story) listedIn(l *line, areTalents bool) *mention {
	from := l.entryStart()
	hasArticle := s.matchAt(s.pattern("article"), l, from) > 0
	if s.matchAt(s.pattern("no-entry"), l, from) > 0 {
		return nil
	}
	bare, isName := s.nounPhrase(l.Tokens, from)
	if areTalents {
		bare, isName = s.properName(l.Tokens, from, found.Discipline)
	}
	goesOn := slices.ContainsFunc(l.Tokens[bare.to:], func(t words.Token) bool { return isWord(t) && !t.Is(words.Glued) })
	if isName && !hasArticle && (bare.kind == found.Item && s.among("portable", bare.noun) || !goesOn && areTalents) {
		m := &mention{phrase: bare, line: l, spoken: from}
		s.adopt(m)
		return m
	}
	for _, m := range l.mentionsBetween(from, len(l.Tokens)) {
		// "A blow of the sabre" asks for the sabre.
		if inner := s.mentionOver(l, m.to-1); !s.isHoldable(m) && inner != nil && s.among("portable", inner.noun) {
			s.adopt(inner)
			return inner
		}
		if (m.article != "your" || m.capitalised() || !s.among("kit", m.noun) && s.among("portable", m.noun)) && (!m.governed || s.among("portable", m.noun) || m.kind != found.Item) && (s.isHoldable(m) || m.spoken <= from+2 && s.mayBeThing(m) && hasArticle) {
			return m
		}
	}
	return nil
}
