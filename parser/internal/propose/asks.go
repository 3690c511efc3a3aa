package propose

import (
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
	}
}

func (s *story) objectsOf(c *premise) []*mention {
	l := c.line
	named := l.mentionsBetween(c.from, c.to)
	objects := slices.DeleteFunc(slices.Clone(named), func(m *mention) bool { return !m.isCondition() })
	if slices.ContainsFunc(objects, func(m *mention) bool { return !s.isSort(m) }) {
		return objects
	}
	isPointer := s.clauseHas("has-it", c)
	switch {
	case isPointer:
		objects = s.pointedTo(c)
	case s.clauseHas("held", c) && !s.isWish(c):
		objects = slices.DeleteFunc(named, func(m *mention) bool { return m.from >= c.end || m.governed || !s.isHoldable(m) })
	default:
		return objects
	}
	for _, m := range objects {
		// In "you accept the sword (keep it only if you have none)", the sword is given.
		if m.kind != found.Counter && !m.isCondition() && m.role != taken {
			m.role, m.verb = asked, m.from
			if !isPointer && s.isDenial(c) {
				m.role = lacked
			}
		}
	}
	return objects
}

func (l *line) mentionsBetween(from, to int) []*mention {
	return slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool { return m.from < from || m.from >= to })
}

// isSort is true of "this discipline", which stands for one that has been named.
func (s *story) isSort(m *mention) bool {
	return m.kind == found.Item && m.article == "the" && len(m.traits) == 0 && s.among("sorts", m.noun)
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
	m := s.likeliestObject(l.mentionsBetween(from, c.from))
	if m == nil && c.from > 2 {
		// "You may, if you have one, throw a net".
		m = s.likeliestObject(l.mentionsBetween(c.end, c.to))
	}
	if m != nil {
		return []*mention{m}
	}
	if c.from > 2 || l.entryStart() > c.from {
		return nil
	}
	for _, above := range slices.Backward(l.page.lines[:l.index]) {
		for _, earlier := range above.premises {
			if len(earlier.objects) > 0 {
				return earlier.objects
			}
		}
		m := s.likeliestObject(above.mentions)
		if m != nil && above.index == l.index-1 && len(above.Links) == 0 && (m.kind == found.Counter || s.strength(m) == 0) {
			return []*mention{m}
		}
	}
	return nil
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
		l.listed = s.listedIn(l, areTalents)
		if l.listed != nil && l.listed.kind != found.Counter {
			l.listed.role, l.listed.verb = asked, l.listed.from
		}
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
	if isName && !hasArticle && (bare.kind == found.Item && s.among("portable", bare.noun) || !slices.ContainsFunc(l.Tokens[bare.to:], isWord) && areTalents) {
		m := &mention{phrase: bare, line: l, spoken: from}
		l.mentions = append(l.mentionsBetween(0, from), m)
		s.mentions = append(slices.DeleteFunc(s.mentions, func(other *mention) bool { return other.line == l && other.from >= from }), m)
		return m
	}
	for _, m := range l.mentionsBetween(from, len(l.Tokens)) {
		if (m.article != "your" || m.capitalised()) && (s.isHoldable(m) || m.spoken <= from+2 && s.mayBeThing(m) && hasArticle) {
			return m
		}
	}
	return nil
}
