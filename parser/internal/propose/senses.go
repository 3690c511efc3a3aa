package propose

import (
	"cmp"
	"slices"

	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// This file says what clauses ask of the hero. cases.go says which link they govern.

// sense is what some clauses ask of the hero.
type sense struct {
	// need is nil if they ask nothing that can be named.
	need *need
	// other is set for "otherwise", wish when the reader also has a say, and unknown when a clause was not understood.
	other, wish, unknown bool
}

func both(a, b sense) sense {
	needs := slices.DeleteFunc([]*need{a.need, b.need}, func(n *need) bool { return n == nil })
	if len(needs) == 2 && a.need.condition() == b.need.condition() {
		needs = needs[:1]
	}
	return sense{need: joined(true, needs), other: a.other || b.other, wish: a.wish || b.wish, unknown: a.unknown || b.unknown}
}

// senseOf reads clauses that "and" and "or" join.
func (s *story) senseOf(clauses []*premise, b *branch, above []*branch) sense {
	if n := s.recollection(clauses); n != nil {
		return s.unlessOther(sense{need: n}, clauses[0], above)
	}
	if len(clauses) == 0 || !s.clauseOpens("unless", clauses[0]) || s.isWish(clauses[0]) || len(clauses[0].objects) == 0 && !s.clauseHas("is-hero", clauses[0]) {
		return s.joinedSense(clauses, b, above, false)
	}
	whole := s.joinedSense(clauses, b, above, true)
	// In "you may run (turn to 2), unless you have a net and wish to throw it (turn to 3)", it only brings in another choice.
	first := clauses[0]
	isChoice := (whole.wish || s.clauseOpens("so", clauses[len(clauses)-1])) && first.line.linkAfter(0) >= 0 && first.line.linkAfter(0) < first.from
	if whole.need != nil && !isChoice {
		whole.need = whole.need.denied()
	}
	return whole
}

// joinedSense is senseOf, without the denial of a first "unless" if that is left out.
func (s *story) joinedSense(clauses []*premise, b *branch, above []*branch, leavesUnless bool) sense {
	var cases []sense
	for i, c := range clauses {
		one := s.clauseSense(c, b, above)
		if i == 0 && leavesUnless && one.need != nil {
			one.need = one.need.denied()
		}
		if one.unknown && (s.isWithinWish(c) || s.isTied(c, b) || s.isPreamble(c)) {
			one = sense{}
		}
		// "If you have no bow (or would rather not use it) but have a sling" asks only for the sling.
		if c.or && one == (sense{wish: true}) && i > 0 && i+1 < len(clauses) && !clauses[i+1].or && c.line.Tokens[max(0, c.from-2)].Text == "(" {
			cases[len(cases)-1] = one
			continue
		}
		// In "if you wish to stay, turn to 2. Otherwise, if you have the key…", the reader's say is over.
		if i == 1 && !c.or && one.need != nil && cases[0] == (sense{wish: true}) && s.clauseOpens("not-so", clauses[0]) {
			cases[0].wish = false
		}
		if i == 0 || c.or {
			cases = append(cases, one)
		} else {
			cases[len(cases)-1] = both(cases[len(cases)-1], one)
		}
	}
	if len(cases) == 1 {
		return cases[0]
	}
	var whole sense
	var needs []*need
	for _, one := range cases {
		// "If you have no money, or would rather keep it" is open to all.
		if one == (sense{wish: true}) {
			return one
		}
		if one.need != nil {
			needs = append(needs, one.need)
		}
		whole.other, whole.wish, whole.unknown = whole.other || one.other, whole.wish || one.wish, whole.unknown || one.unknown
	}
	if len(cases) > 0 && cases[0].other {
		return sense{other: true}
	}
	if !whole.unknown {
		whole.need = joined(false, needs)
	}
	return whole
}

// isTied is true of "if you win" and "if you fail", once the parser has tied the link to its fight or its test.
func (s *story) isTied(c *premise, b *branch) bool {
	if b.token < 0 || b.choice().On == nil || c.isBeforeOr() {
		return false
	}
	return b.choice().On.Kind == schema.Win && s.clauseOpens("foe", c) && !s.clauseHas("state-of-fight", c) || b.choice().On.Kind != schema.Win && s.clauseOpens("result", c)
}

// isPreamble is true of the first "if" in "if the answer escapes you, you may try the well, if you have not yet", which only tells the reader's mood.
func (s *story) isPreamble(c *premise) bool {
	l := c.line
	isPlain := len(c.objects) == 0 && !s.clauseHas("past", c) && !s.clauseHas("company", c) && s.figuresIn(c) == nil && !s.isBelowUnreadDice(l)
	return c == l.premises[0] && len(l.premises) > 1 && isPlain && s.clauseHas("mood", c)
}

// isWithinWish is true of the second "if" in "if you would rather offer him gold if he helps you".
func (s *story) isWithinWish(c *premise) bool {
	l := c.line
	isOffer := slices.ContainsFunc(s.all("wish", l), func(m match) bool { return m.to <= c.from && l.linkAfter(m.from) == l.linkAfter(c.from) })
	isReported := slices.ContainsFunc(s.all("reports", l), func(m match) bool { return m.to <= c.from && l.linkAfter(m.from) == l.linkAfter(c.from) })
	isOfHero := s.matchAt(s.pattern("reader"), l, c.body) > 0
	return isOffer && !s.clauseOpens("proviso", c) && (isReported || !isOfHero && !c.joined && !s.clauseHas("past", c) && !s.clauseHas("can", c) && !s.isPointer(c) && isWord(l.Tokens[c.from-1]))
}

func (s *story) clauseSense(c *premise, b *branch, above []*branch) sense {
	isWish, measured := s.isWish(c), cmp.Or(s.kindNeed(c), s.comparison(c))
	switch {
	case c.isWhole && s.clauseOpens("so", c):
		return s.senseAbove(c, b, above)
	case s.clauseOpens("not-so", c) && s.followsOffer(c, above):
		return sense{wish: true}
	case s.clauseOpens("not-so", c) && s.lastCase(above) == nil:
		return s.senseAbove(c, b, above).opposite()
	case s.clauseOpens("not-so", c):
		return sense{other: true}
	case s.has("or-lower", c.line) || s.clauseHas("between-ranks", c) || s.clauseHas("accept", c) && !isWish:
		return s.unlessOther(sense{unknown: true}, c, above)
	case measured != nil:
		return sense{need: measured, wish: isWish}
	case len(c.objects) > 0:
		n := s.objectsNeed(c)
		if n != nil && (s.hasUnknownAlternative(c) || s.clauseHas("qualified", c)) {
			n.doubtful = true
		}
		if n != nil && !s.clauseHas("has-only", c) && (!slices.ContainsFunc(n.things, isNeverGiven) || !s.clauseHas("past", c)) {
			return sense{need: n, wish: isWish}
		}
	}
	if c.isNotYet || s.isFirstTime(c, b) && (!isWish || !s.has("reports", c.line)) {
		return sense{need: s.onceOnly(c, b), wish: true}
	}
	if s.isChoiceOfReader(c) {
		return sense{wish: true}
	}
	one := s.unlessOther(sense{unknown: true}, c, above)
	if one.unknown {
		one.need = cmp.Or(s.recollection([]*premise{c}), s.heroNeed(c))
	}
	if one.unknown && one.need == nil {
		one.need = s.pastDeed(c, b.place)
	}
	one.unknown = one.unknown && one.need == nil
	return one
}

// hasUnknownAlternative is true of "if you have Oede or Sabito" when only one of them is a thing. Whoever has the other would be shut out.
func (s *story) hasUnknownAlternative(c *premise) bool {
	l, m := c.line, c.objects[0]
	isOr := func(at int) bool { return at >= c.body && at < c.end && s.set("or")[l.Tokens[at].Text] }
	isName := func(at int) bool { return at >= c.body && at < c.end && l.Tokens[at].Is(words.Capital) }
	isAfter, isBefore := isOr(m.to) && (isName(m.to+1) || isName(m.to+2)), isOr(m.start-1) && isName(m.start-2)
	return len(c.objects) == 1 && m.line == l && (isAfter || isBefore)
}

// isChoiceOfReader is true of a wish, and of "if you are hungry" and "if you open the door".
func (s *story) isChoiceOfReader(c *premise) bool {
	return s.isWish(c) || s.clauseHas("liking", c) || s.matchAt(s.pattern("acts"), c.line, c.body) > 0 && c.line.page.lastBlock() == nil
}

// followsOffer reports whether the link just above a clause is one that any reader may take or leave.
func (s *story) followsOffer(c *premise, above []*branch) bool {
	if len(above) == 0 {
		return false
	}
	last := above[len(above)-1]
	isNext := last.line.index >= c.line.index-1 && last.choice().On == nil && last.choice().If == nil
	return last.sense == sense{wish: true} || last.sense == sense{} && isNext && s.has("wish", last.line)
}

// isWish is true of "if you want to see what has happened", and false of "if you have decided".
func (s *story) isWish(c *premise) bool {
	past, isPast := s.says("past", c)
	to := c.end
	if isPast && !s.set("wish-words")[c.line.Tokens[past.to-1].Text] {
		to = min(to, past.from)
	}
	return s.holdsWord("wish-words", c.line.Tokens[c.from:to]) && !s.clauseHas("idle-wish", c)
}

func isNeverGiven(t *thing) bool { return t.declaredAs == "" && !t.obtainable() }

// unlessOther takes a denial that follows another case for its "otherwise".
func (s *story) unlessOther(one sense, c *premise, above []*branch) sense {
	last := s.lastCase(above)
	isOpposite := last != nil && (last.need == nil || last.need.not != s.isDenial(c))
	if last != nil && (!c.joined || s.isPointer(c)) && (isOpposite && s.isDenial(c) && !s.clauseHolds("present", c) || s.clauseHas("none-of", c) || s.clauseHas("done-so", c)) {
		return sense{other: true}
	}
	return one
}

func (one sense) opposite() sense {
	if one.need != nil && !one.unknown && !one.wish {
		return sense{need: one.need.denied()}
	}
	return sense{wish: one.wish, unknown: !one.wish}
}

// senseAbove is what "if so" answers: the question or the condition just before it.
func (s *story) senseAbove(c *premise, b *branch, above []*branch) sense {
	l := c.line
	if c != l.premises[0] {
		return sense{}
	}
	for _, earlier := range slices.Backward(l.page.lines[max(0, l.index-2):l.index]) {
		switch {
		case len(earlier.Links) > 0:
			return sense{unknown: true}
		case earlier.premises != nil:
			b.asking = earlier
			one := s.senseOf(earlier.premises, b, above)
			// After "unless you have the lamp", it is for those who do, if no offer is there to be taken up.
			if one.need != nil && s.clauseOpens("unless", earlier.premises[0]) && !s.has("may", earlier) {
				one.need = one.need.denied()
			}
			return one
		case s.has("wish", earlier):
			return sense{wish: true}
		}
	}
	return sense{unknown: true}
}
