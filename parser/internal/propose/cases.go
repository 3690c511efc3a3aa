package propose

import (
	"cmp"
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// sense is what some clauses ask of the hero.
type sense struct {
	// need is nil if they ask nothing that can be named.
	need *need
	// other is set for "otherwise", wish when the reader also has a say, and unknown when a clause was not understood.
	other, wish, unknown bool
}

// branch is a link with what its clauses ask.
type branch struct {
	place
	sense
	// asking is the first sentence that holds those clauses.
	asking *line
	// far is set when they stand further up, and nothing in the link's own sentence points to them.
	far bool
}

// linkNeeds lists the conditions on links that the parser has not read.
func (s *story) linkNeeds() []*need {
	var needs []*need
	for _, p := range s.pages {
		if !slices.ContainsFunc(p.lines, func(l *line) bool { return l.premises != nil || l.isListed }) {
			continue
		}
		var branches []*branch
		for _, l := range p.lines {
			for _, link := range l.links() {
				branches = append(branches, s.branchOf(link, branches))
			}
		}
		needs = append(needs, s.settle(branches)...)
	}
	return needs
}

func (s *story) branchOf(link place, above []*branch) *branch {
	l := link.line
	b := &branch{place: link, asking: l}
	own := l.premisesBetween(s.stretch(link))
	b.sense = s.senseOf(own, b, above)
	shared := s.leading(link)
	// Some way must be left to a hero who does not meet the condition.
	if len(above)+1 == len(l.Links) && len(l.Links) == len(l.page.waysOn()) && l.next() == nil {
		shared = nil
	}
	if head := l.listHead(); head != nil && (head != l || l.isListed) && (l.isListed || head.entryStart() > 0) {
		b.sense = s.entrySense(b, above)
		// In a list of what must be held, the heading says no more than that.
		if !l.isListed {
			shared = head.premisesBetween(0, head.entryStart())
		}
		if l.isListed || len(shared) > 0 {
			b.asking = head
		}
	}
	switch {
	case l.isListed && len(l.Links) > 1:
		b.sense = s.entrySense(b, above)
	case s.isLastCase(b, own, above):
		b.sense = sense{other: true}
	case len(shared) > 0:
		before := slices.DeleteFunc(slices.Clone(above), func(other *branch) bool { return other.line.index >= shared[0].line.index })
		b.sense = both(s.senseOf(shared, b, before), b.sense)
	case b.sense == sense{wish: true} && len(l.Links) == 1 && l.index > 0:
		s.takeUpOffer(b, above)
	case len(own) == 0 && len(l.Links) == 1 && !l.isListed:
		s.continueCase(b, above)
	}
	if b.unknown && link.choice().If != nil && link.isRead() {
		b.sense = sense{wish: b.wish}
	}
	return b
}

// isLastCase reports whether a paragraph's last link is for all who miss the cases above, whatever its words.
func (s *story) isLastCase(b *branch, own []*premise, above []*branch) bool {
	last := s.lastCase(above)
	if len(own) == 0 || b.wish || last == nil || last.choice().On != nil || len(above) != len(b.line.page.waysOn())-1 {
		return false
	}
	isNew := func(c *premise) bool {
		return slices.ContainsFunc(c.objects, func(m *mention) bool {
			isAskedAbove := m.thing != nil && len(own) > 1 && slices.ContainsFunc(m.thing.asks, func(ask *mention) bool { return ask.line.page == m.line.page && ask.line.index < m.line.index })
			return m.line == c.line && !s.isSort(m) && !isAskedAbove && (m.thing != nil || m.kind == found.Counter)
		})
	}
	if slices.ContainsFunc(own, isNew) {
		return false
	}
	isFirstPlain := last.need == nil || !last.need.not
	allDeny := !slices.ContainsFunc(own, func(c *premise) bool { return !s.isDenial(c) && !c.or })
	isVague := b.unknown || b.need != nil && b.need.kind == proposal.Visit && b.need.things == nil && !s.clauseHas("is-hero", own[0])
	return allDeny && isFirstPlain && (b.unknown || b.other || len(above) == 1 || s.has("none-of", b.line)) || len(above) == 1 && len(own) == 1 && isVague && !last.unknown
}

func (s *story) entrySense(b *branch, above []*branch) sense {
	l := b.line
	switch {
	case l.isListed && s.matchAt(s.pattern("no-entry"), l, l.entryStart()) > 0:
		return sense{other: true}
	case l.listed[b.token] == nil:
		return s.senseOf(l.premisesBetween(l.entryStart(), len(l.Tokens)), b, above)
	}
	n := s.objectNeed(l.listed[b.token])
	return sense{need: n, wish: true, unknown: n == nil}
}

// continueCase gives a bare link the condition of a sentence above that had none: "If you have no flute, the spell fails. Turn to 5."
func (s *story) continueCase(b *branch, above []*branch) {
	l := b.line
	if s.has("wish", l) || l.isEntry() && l.Tokens[b.token-1].Text != "(" && b.token > 4 || len(l.page.waysOn()) < 2 {
		return
	}
	for _, earlier := range slices.Backward(l.page.lines[:l.index]) {
		if len(earlier.Links) > 0 || earlier.Block != nil || slices.ContainsFunc(earlier.reading, isRoll) || earlier.Unread && s.has("dice-word", earlier) {
			return
		}
		b.far = earlier.index < l.index-1 || !s.pointsBack(b.place)
		if earlier.premises != nil && (earlier.premises[0].from <= 2 && earlier.Tokens[len(earlier.Tokens)-1].Text != "?" || !b.far) {
			b.sense, b.asking = s.senseOf(earlier.premises, b, above), earlier
			return
		}
	}
}

// takeUpOffer gives "if you wish to try, turn to 5" the condition of the offer just before it: "If you have a bow, you may shoot."
func (s *story) takeUpOffer(b *branch, above []*branch) {
	offer := b.line.page.lines[b.line.index-1]
	if offer.Links != nil || offer.premises == nil || offer.premises[0].from > 4 || !s.has("may", offer) || !s.has("takes-up", b.line) || s.has("unwilling", b.line) {
		return
	}
	one := s.senseOf(offer.premises, b, above)
	if one.need != nil && one.need.things != nil && !one.unknown && !one.need.not {
		b.need, b.asking = one.need, b.line
	}
}

// pointsBack is true of "turn in that case to 5".
func (s *story) pointsBack(link place) bool {
	phrase := &line{Sentence: &prose.Sentence{Tokens: words.Of(link.line.Words(0, link.token+1))}}
	return s.has("then", phrase)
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
	if len(clauses) == 0 || !s.clauseOpens("unless", clauses[0]) || len(clauses[0].objects) == 0 || s.isWish(clauses[0]) {
		return s.joinedSense(clauses, b, above, false)
	}
	whole := s.joinedSense(clauses, b, above, true)
	// In "you may run (turn to 2), unless you have a net and wish to throw it (turn to 3)", it only brings in another choice.
	first := clauses[0]
	isChoice := whole.wish && first.line.linkAfter(0) >= 0 && first.line.linkAfter(0) < first.from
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
		if one.unknown && (s.isWithinWish(c) || s.isWin(c, b)) {
			one = sense{}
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

// isWin is true of "if you win", once the parser has tied the link to its fight.
func (s *story) isWin(c *premise, b *branch) bool {
	return b.token >= 0 && b.choice().On != nil && b.choice().On.Kind == schema.Win && s.clauseOpens("foe", c) && !s.clauseHas("state-of-fight", c)
}

// isWithinWish is true of the second "if" in "if you would rather offer him gold if he helps you".
func (s *story) isWithinWish(c *premise) bool {
	l := c.line
	isOffer := slices.ContainsFunc(s.all("wish", l), func(m match) bool { return m.to <= c.from && l.linkAfter(m.from) == l.linkAfter(c.from) })
	isReported := slices.ContainsFunc(s.all("reports", l), func(m match) bool { return m.to <= c.from && l.linkAfter(m.from) == l.linkAfter(c.from) })
	isOfHero := s.matchAt(s.pattern("reader"), l, c.body) > 0
	return isOffer && (isReported || !isOfHero && !c.joined && !s.clauseHas("past", c) && !s.clauseHas("can", c) && !s.clauseHas("has-it", c) && isWord(l.Tokens[c.from-1]))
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
	case s.has("or-lower", c.line) || s.clauseHas("accept", c) && !isWish:
		return s.unlessOther(sense{unknown: true}, c, above)
	case measured != nil:
		return sense{need: measured, wish: isWish}
	case len(c.objects) > 0:
		n := s.objectsNeed(c)
		if n != nil && !s.clauseHas("has-only", c) && (!slices.ContainsFunc(n.things, isNeverGiven) || !s.clauseHas("past", c)) {
			return sense{need: n, wish: isWish}
		}
	}
	if s.clauseOpens("not-yet", c) || s.isFirstTime(c, b) && (!isWish || !s.has("reports", c.line)) {
		return sense{need: s.onceOnly(c, b), wish: true}
	}
	if isWish || s.clauseHas("liking", c) || s.matchAt(s.pattern("acts"), c.line, c.body) > 0 && c.line.page.lastBlock() == nil {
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
	return slices.ContainsFunc(c.line.Tokens[c.from:to], func(t words.Token) bool { return s.set("wish-words")[t.Text] })
}

func isNeverGiven(t *thing) bool { return t.declaredAs == "" && !t.obtainable() }

// unlessOther takes a denial that follows another case for its "otherwise".
func (s *story) unlessOther(one sense, c *premise, above []*branch) sense {
	last := s.lastCase(above)
	isOpposite := last != nil && (last.need == nil || last.need.not != s.isDenial(c))
	if last != nil && !c.joined && (isOpposite && s.isDenial(c) && !s.clauseHolds("present", c) || s.clauseHas("none-of", c) || s.clauseHas("done-so", c)) {
		return sense{other: true}
	}
	return one
}

// lastCase is the nearest link above that has a condition, or nil.
func (s *story) lastCase(above []*branch) *branch {
	for _, b := range slices.Backward(above) {
		if b.need != nil || b.unknown || b.choice().If != nil && !b.other {
			return b
		}
	}
	return nil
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
			return s.senseOf(earlier.premises, b, above)
		case s.has("wish", earlier):
			return sense{wish: true}
		}
	}
	return sense{unknown: true}
}

// settle lists the needs of a paragraph's links that are still to be marked, and notes which links ask nothing.
func (s *story) settle(branches []*branch) []*need {
	var needs []*need
	var last *branch
	isKnown := true
	isMere := func(c *premise) bool { return s.clauseHas("merely", c) }
	for _, b := range branches {
		if b.far && !b.other && !b.hasOpposite(branches) {
			b.sense, b.asking = sense{}, b.line
		}
		c := b.choice()
		// The parser knows nothing of what "that rank" stands for.
		namesRank := b.need != nil && !b.unknown && slices.ContainsFunc(b.line.premises, func(c *premise) bool { return c.joined && s.clauseHas("has-it", c) && s.clauseHolds("ranks", c) })
		isRead := b.isRead() && (b.line.Marked || !namesRank) || c.On != nil && c.On.Kind != schema.Win
		switch {
		case isRead:
			if c.If != nil {
				last = b
			}
		case b.need != nil:
			n := *b.need
			n.link, n.asking, n.others, n.isLesser = b.place, b.asking, nil, last != nil && (b.other && last.line != b.line && !s.isOffered(last) || slices.ContainsFunc(b.line.premisesBetween(s.stretch(b.place)), isMere))
			if n.asking.Marked {
				n.asking = b.line
			}
			n.doubtful = n.doubtful || b.other && !isKnown || s.hidesEffect(b.line)
			b.need, last, needs = &n, b, append(needs, &n)
			isKnown = isKnown && !n.doubtful && !n.pending && !b.unknown
		case b.unknown:
			isKnown = false
			// Whatever the reader guesses, "if you have the Ankh" is not open to all.
			asks := func(c *premise) bool { return slices.ContainsFunc(c.objects, s.isHoldable) }
			if len(branches) > 1 && !b.line.guessesRule() && slices.ContainsFunc(b.line.premises, asks) {
				b.line.doubtGuesses()
			}
		case b.other && last != nil && isKnown:
			s.settleOther(b, last)
		case !b.other:
			b.line.openLinks, b.line.isWished = b.line.openLinks+1, b.line.isWished || b.wish
		}
	}
	// Any mark settles its whole sentence, so each of its clauses must be understood.
	for _, n := range needs {
		n.doubtful = n.doubtful || slices.ContainsFunc(branches, func(b *branch) bool {
			return b.unknown && (b.line == n.link.line || b.asking == n.asking) && (b.choice().If == nil || b.line.Unread)
		})
	}
	return needs
}

// hasOpposite reports whether another link of the paragraph is for the hero who does not meet this one's condition.
func (b *branch) hasOpposite(branches []*branch) bool {
	return b.need != nil && slices.ContainsFunc(branches, func(other *branch) bool {
		return other.link().To != b.link().To && (other.other || other.need != nil && other.need.denied().condition() == b.need.condition())
	})
}

// settleOther ties an "otherwise" to the case before it. After a case that the reader may turn down, it is open to all.
func (s *story) settleOther(b, last *branch) {
	isDenial := b.asking.premises != nil && !s.clauseOpens("not-so", b.asking.premises[0]) && s.isDenial(b.asking.premises[0])
	switch {
	case last.choice().Must || s.hidesEffect(b.line):
	case s.isOffered(last) && !isDenial && b.line.trailEnd(b.token) == b.token+1:
		b.line.openLinks, b.line.isWished = b.line.openLinks+1, true
	case last.need != nil && last.need.asking != nil:
		last.need.others = append(last.need.others, b)
	default:
		b.line.elses = append(b.line.elses, proposal.Mark{After: b.link().At, Clauses: "else"})
	}
}

// isOffered reports whether a hero who meets a link's condition may still turn it down.
func (s *story) isOffered(b *branch) bool {
	c := b.choice()
	isPaid := c.Effects != nil && c.If != nil && c.If.Op == schema.CounterIs
	return b.wish || isPaid || s.has("wish", b.line) || s.has("wish", b.asking)
}

// hidesEffect reports whether a sentence changes the sheet in words that nothing has read, which a mark would silence.
func (s *story) hidesEffect(l *line) bool {
	isRead := slices.ContainsFunc(slices.Concat(l.reading, l.Withheld), isEffect)
	loses := slices.ContainsFunc(s.all("loss", l), func(m match) bool {
		return !slices.ContainsFunc(l.premises, func(c *premise) bool { return c.body <= m.from && m.from < c.end && !s.isWish(c) })
	})
	return !isRead && l.Unread && (loses || s.has("strike", l) || s.has("settle", l))
}
