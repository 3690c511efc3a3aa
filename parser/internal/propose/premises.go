package propose

import (
	"cmp"
	"slices"

	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// premise is one clause of a condition, from its "if" or its "and if" up to the next such word or link. A question may be one too.
type premise struct {
	line *line
	// body is the first token after those words, and end the first after the clause proper, without what follows from it.
	from, body, end, to int
	// or is set when "or" joins it to the one before, and joined when any word does.
	or, joined bool
	// isWhole is set for "if so" and "otherwise", which nothing completes.
	isWhole bool
	// isNotYet is set for "if you have not done so already".
	isNotYet bool
	// isAny is set when any one of its objects will do, since they are only examples.
	isAny bool
	// objects are the things and sums that it asks for, which a pronoun may stand for.
	objects []*mention
}

// findPremises cuts each sentence's conditions into clauses.
func (s *story) findPremises() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			if l.Block == nil && (!l.Quoted || len(l.Links) > 0) {
				l.premises = s.premisesIn(l)
			}
		}
		s.findAsks(p)
	}
}

func (s *story) premisesIn(l *line) []*premise {
	heads := s.all("case", l)
	if slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Text == "?" }) {
		heads = append(heads, s.all("question", l)...)
	}
	if len(heads) == 0 && s.asksOfHero(l) {
		start := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == ":" }) + 1
		heads = []match{{from: start, to: start}}
	}
	if len(heads) == 0 {
		return nil
	}
	idle, joins := s.all("idle-if", l), s.all("and-that", l)
	heads = append(heads, joins...)
	slices.SortFunc(heads, func(a, b match) int { return cmp.Compare(a.from, b.from) })
	var all []*premise
	var open *premise
	for _, head := range heads {
		if open != nil {
			if head.from < max(open.body, s.matchAt(s.pattern("having"), l, open.body)) {
				continue
			}
			open.to = min(open.to, head.from)
		}
		// "And that" only goes on with a clause that is not over.
		isJoin := slices.ContainsFunc(joins, func(join match) bool { return join.from == head.from })
		if isJoin && (open == nil || open.to < head.from) {
			continue
		}
		goesOn := open != nil && open.to == head.from
		open = &premise{line: l, from: head.from, body: head.to, to: l.linkAfter(head.to), joined: isJoin}
		if open.to < 0 {
			open.to = len(l.Tokens)
		}
		joiner := l.Tokens[head.from].Text
		if before := l.wordBefore(head.from); !isJoin && before >= 0 {
			// "Or else if" joins as "or if" does.
			if before > 0 && s.set("after-or")[l.Tokens[before].Text] {
				before--
			}
			joiner = l.Tokens[before].Text
		}
		open.or = s.set("or")[joiner]
		open.joined = open.joined || open.or || s.set("and")[joiner] || goesOn && s.set("but")[joiner]
		if !covers(idle, head.from) {
			// "If you are alive and if…" joins it to nothing.
			open.joined = open.joined && (all != nil || !goesOn)
			all = append(all, open)
		}
	}
	all = s.partAsides(all)
	for _, c := range all {
		c.isWhole = s.clauseOpens("so", c) || s.clauseOpens("not-so", c)
		s.findClause(c)
		if end := s.matchAt(s.pattern("not-yet"), l, c.from); end > 0 {
			c.end, c.isNotYet = min(c.end, end), true
		}
	}
	return all
}

// asksOfHero is true of "Is the Lamp in your pack?", when the next sentence answers it.
func (s *story) asksOfHero(l *line) bool {
	if !l.isQuestion() || l.Links != nil || l.next() == nil || s.has("wish", l) {
		return false
	}
	return s.has("holding", l) && s.has("case", l.next()) || (s.has("past", l) || s.has("company", l)) && s.opens("so", l.next())
}

func (l *line) isQuestion() bool { return len(l.Tokens) > 0 && l.Tokens[len(l.Tokens)-1].Text == "?" }

// partAsides makes two clauses of "if, having a bow, you would rather shoot".
func (s *story) partAsides(clauses []*premise) (all []*premise) {
	for _, c := range clauses {
		all = append(all, c)
		closes := slices.IndexFunc(c.line.Tokens[min(c.body+1, c.to):c.to], func(t words.Token) bool { return t.Text == "," })
		if closes > 0 && s.matchAt(s.pattern("having"), c.line, c.body) > 0 {
			from := c.body + closes + 2
			all = append(all, &premise{line: c.line, from: from, body: from, to: c.to, joined: true})
			c.body, c.to = c.body+1, from
		}
	}
	return all
}

func (c *premise) isBeforeOr() bool {
	return slices.ContainsFunc(c.line.premises, func(next *premise) bool { return next.or && next.from == c.to })
}

// wordBefore is the index of the word before a token, past a comma or a dash. It is -1 if there is none.
func (l *line) wordBefore(at int) int {
	for before := at - 1; before >= max(0, at-2) && !prose.IsLink(l.Tokens[before]); before-- {
		if isWord(l.Tokens[before]) {
			return before
		}
	}
	return -1
}

// findClause skips an aside, as in "if, after all, you would rather stay", and ends the clause at the next punctuation.
func (s *story) findClause(c *premise) {
	tokens, at := c.line.Tokens, c.body
	isComma := func(t words.Token) bool { return t.Text == "," }
	opens := slices.IndexFunc(tokens[at:min(c.to, at+2)], isComma)
	if opens >= 0 && !c.isWhole {
		closes := slices.IndexFunc(tokens[at+opens+1:c.to], isComma)
		if closes >= 0 {
			at += opens + closes + 2
			c.body = at
		}
	}
	for at < c.to && (tokens[at].Kind != words.Sign || tokens[at].Text == `"` || tokens[at].Text == "'" || s.matchAt(s.pattern("and-the-one"), c.line, at) > 0) {
		at++
	}
	c.end = at
}

// says is the first match of a hint that starts within a clause proper.
func (s *story) says(hint string, c *premise) (m match, ok bool) {
	p := s.pattern(hint)
	for at := c.from; at < c.end; at++ {
		end := s.matchAt(p, c.line, at)
		if end > at {
			return match{from: at, to: end}, true
		}
	}
	return match{}, false
}

func (s *story) clauseHas(hint string, c *premise) bool {
	_, ok := s.says(hint, c)
	return ok
}

func (s *story) clauseOpens(hint string, c *premise) bool {
	return s.matchAt(s.pattern(hint), c.line, c.from) > c.from
}

func (s *story) clauseHolds(list string, c *premise) bool {
	return s.holdsWord(list, c.line.Tokens[c.body:c.end])
}

// isDenial is true of "if you have not" and of "unless you have".
func (s *story) isDenial(c *premise) bool {
	return s.clauseHas("denied", c) || s.clauseOpens("unless", c)
}

// stretch is the tokens that speak of one link: those since the link before, or those after it in "turn to 5 if you have the key".
func (s *story) stretch(link place) (from, to int) {
	l := link.line
	for at := l.linkAfter(0); at < link.token; at = l.linkAfter(at + 1) {
		from = l.trailEnd(at)
	}
	return min(from, link.token), l.trailEnd(link.token)
}

// trailEnd is where the conditions that follow a link end.
func (l *line) trailEnd(link int) int {
	next := l.linkAfter(link + 1)
	i := slices.IndexFunc(l.premises, func(c *premise) bool { return c.from > link })
	switch {
	case i < 0 || l.premises[i].joined || l.premises[i].from > link+3 && l.Tokens[l.premises[i].from-1].Text != "(" && !l.premises[i].isNotYet:
		return link + 1
	case next < 0 && !slices.ContainsFunc(l.Tokens[link:l.premises[i].from], func(t words.Token) bool { return t.Text == ";" }):
		return len(l.Tokens)
	case l.premises[i].from > link+1 || l.Tokens[l.premises[i].from].Is(words.Capital):
		return link + 1
	}
	for i+1 < len(l.premises) && l.premises[i+1].joined && l.premises[i+1].from < next {
		i++
	}
	return l.premises[i].end
}

func (l *line) premisesBetween(from, to int) []*premise {
	return slices.DeleteFunc(slices.Clone(l.premises), func(c *premise) bool { return c.from < from || c.from >= to })
}

// leading lists the clauses ahead of a sentence's first choice that reach as far as a later one:
// "If you have a rope, climb (turn to 2) or swing (turn to 3)". A closing ", if you have not done so" reaches back.
func (s *story) leading(link place) (shared []*premise) {
	const opening = 4
	l, first := link.line, link.line.linkAfter(0)
	if n := len(l.premises) - 1; n >= 0 && l.linkAfter(link.token+1) > 0 {
		if c := l.premises[n]; c.isNotYet && l.linkAfter(c.from) < 0 && l.Tokens[c.from-1].Text == "," {
			return l.premises[n:]
		}
	}
	isBreak := func(m match) bool { return m.from > first && m.from < link.token }
	if first == link.token || slices.ContainsFunc(s.all("new-case", l), isBreak) {
		return nil
	}
	for i, c := range l.premisesBetween(0, first) {
		opens := i == 0 && c.from <= opening || c.joined && len(shared) == i
		// With no comma after it, "if you have not done so" seems to run up to the link.
		if (opens || c.isNotYet) && first-c.end > 2 || opens && !c.isNotYet && s.clauseHas("untried", c) {
			shared = append(shared, c)
		}
	}
	return shared
}

// isEntry reports whether a sentence is one choice of a list, such as "A lamp? Turn to 5". The first may have the list's heading too.
func (l *line) isEntry() bool {
	const longest = 16
	link := l.linkAfter(0)
	if len(l.Links) != 1 || slices.ContainsFunc(l.Tokens[link+1:], isWord) {
		return false
	}
	from := l.entryStart()
	return link > from && link-from <= longest && l.Tokens[link-1].Text != "," && !slices.ContainsFunc(l.premises, func(c *premise) bool { return c.from == from })
}

// entryStart is the token after the heading of a list, or 0.
func (l *line) entryStart() int {
	for at := l.linkAfter(0) - 2; at >= 0; at-- {
		if l.Tokens[at].Text == ":" {
			return at + 1
		}
	}
	return 0
}

// listHead is the first entry of the list that a sentence is in, or nil.
func (l *line) listHead() *line {
	if !l.isEntry() {
		return nil
	}
	for l.entryStart() == 0 && l.index > 0 && l.page.lines[l.index-1].isEntry() {
		l = l.page.lines[l.index-1]
	}
	return l
}

// links lists those of a sentence.
func (l *line) links() []place {
	var all []place
	for at, t := range l.Tokens {
		if prose.IsLink(t) {
			all = append(all, place{l, at})
		}
	}
	return all
}
