package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// A clause may ask for a thing with any verb and in any order. This file goes by what all such clauses share:
// a word of holding beside a name, or a name that can only be one of the book's things.

// namedIn lists what a clause asks for by name.
func (s *story) namedIn(c *premise) (all []*mention) {
	l, isHeld := c.line, s.clauseHas("holding", c)
	if s.isWish(c) || s.isDeed(c) || s.clauseHas("more-than-one", c) || !isHeld && (s.clauseHas("past", c) || !s.clauseHas("of-hero", c)) {
		return nil
	}
	// A name is expected as the subject, after the word of holding, and after "and" or "or".
	isExpected := false
	for at := c.from; at < c.end; at++ {
		word := l.Tokens[at].Text
		isExpected = isExpected || isHeld && at == c.body
		if end := s.matchAt(s.pattern("holding"), l, at); end > at {
			isExpected, at = true, end-1
		} else if m := s.nameAt(c, at, isExpected); m != nil {
			all, isExpected, at = append(all, m), false, max(at, m.to-1)
		} else {
			goesOn := isHeld && all != nil && all[len(all)-1].to == at && (s.set("or")[word] || s.set("and")[word])
			isExpected = goesOn || isExpected && (s.set("gap")[word] || s.isAdverb(l.Tokens[at]))
		}
	}
	return all
}

// isDeed is true of "if you put on the Ring" and "if you have opened the jar", whose verb tells what the hero does rather than what they have.
func (s *story) isDeed(c *premise) bool {
	done, isDone := s.says("has-done", c)
	return s.matchAt(s.pattern("doing"), c.line, c.body) > 0 || isDone && s.matchAt(s.pattern("holding"), c.line, done.from) < 0
}

// nameAt is the thing, talent or sum whose name starts at a token, or nil. Where none is expected, it must be one that the book knows.
func (s *story) nameAt(c *premise, at int, isExpected bool) *mention {
	l, t := c.line, c.line.Tokens[at]
	i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.kind != found.Item && m.spoken-min(m.count, 1) <= at && at < m.to })
	if i >= 0 && (isExpected || l.mentions[i].kind == found.Discipline || l.mentions[i].kind == found.Codeword && s.clauseHas("holding", c)) {
		return l.mentions[i]
	}
	entry, taken := s.Names.Spoken(l.Tokens[at:c.end], found.Item, found.Discipline, found.Codeword)
	isProper := t.Is(words.Capital) && !t.Is(words.Capitals) && s.matchAt(s.pattern("no-name"), l, at) < 0
	isPart := slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.from < at && at < m.to && m.capitalised() && !s.among("sorts", m.noun) })
	isOne := at > 0 && s.a[l.Tokens[at-1].Text] && (s.clauseHas("holding", c) || s.clauseHas("can", c))
	isKnown := taken > 0 && entry.Kind != found.Codeword && (isProper && !isPart || isOne)
	if i >= 0 || !s.isNameWord(l.Tokens, at) && (!isProper || !isHyphenated(l.Tokens, at+1)) || !isExpected && !isKnown {
		return nil
	}
	if entry.Kind != found.Codeword && s.clauseHas("learnt", c) && !s.among("portable", t.Text) {
		entry.Kind = found.Discipline
	}
	if name, ok := s.properName(l.Tokens[:c.end], at, entry.Kind); ok && isProper && (entry.Kind == found.Discipline || entry.Kind == found.Codeword) {
		return &mention{phrase: name, line: l, spoken: at}
	}
	p, _ := s.nounPhrase(l.Tokens, at)
	m := s.mentionOver(l, max(at, p.from))
	if s.nounLast && p.to > at {
		m = s.mentionOver(l, p.to-1)
	}
	isNamed := isProper && at > 0 && s.isOf(l.Tokens, at-1) || taken > 0 && entry.Kind != found.Codeword
	if m != nil && (s.countedBy(m) != "" || s.mayBeThing(m) && (isNamed || s.isHoldable(m) || m.article == "a" && s.isSingular(m))) {
		return m
	}
	return nil
}

// isPointer is true of "if you have one" and "if that talent is yours", which ask for a thing that is named elsewhere.
func (s *story) isPointer(c *premise) bool {
	l, points := c.line, s.clauseHas("pointer", c)
	// "If you have neither" may answer a question. Below other cases, it is their "otherwise".
	if s.clauseHas("none-of", c) {
		points = c.from == 0 && l.index > 0 && l.page.lines[l.index-1].isQuestion() && !l.hasLinkAbove() && s.isDenial(c)
	}
	return s.clauseHas("has-it", c) || points && s.clauseHas("holding", c) && !s.isWish(c) && !s.isDeed(c)
}
