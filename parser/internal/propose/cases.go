package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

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
		if !slices.ContainsFunc(p.lines, func(l *line) bool { return l.premises != nil || l.listed != nil }) {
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
	shared = slices.Concat(s.onceOnlyAbove(l), shared)
	if spell := l.listed[b.token]; spell != nil && !l.isListed && s.objectNeed(spell) != nil {
		// "If you can" and "if you have not used it yet" say no more than that.
		rest := slices.DeleteFunc(slices.Clone(own), func(c *premise) bool {
			return s.clauseHas("at-hand", c) || len(own) == 1 && c.body <= spell.from && spell.from < c.end && !s.clauseHas("past", c)
		})
		b.sense = both(sense{need: s.objectNeed(spell), wish: true}, s.senseOf(rest, b, above))
	}
	switch {
	case l.isListed && len(l.Links) > 1:
		b.sense = s.entrySense(b, above)
	case s.isLastCase(b, own, above):
		b.sense = sense{other: true}
	case len(shared) > 0:
		before := slices.DeleteFunc(slices.Clone(above), func(other *branch) bool { return other.line.index >= shared[0].line.index })
		b.sense = both(s.senseOf(shared, b, before), b.sense)
	case b.sense == sense{wish: true} && len(l.Links) == 1 && l.index > 0 && s.takeUpOffer(b, above):
	case b.need == nil && !b.other && !b.unknown && !l.isListed:
		s.continueCase(b, above)
	}
	if (b.other || b.need != nil && b.need.not) && s.isAlsoWished(link) {
		b.sense = sense{wish: true}
	}
	if b.unknown && link.choice().If != nil && link.isRead() {
		b.sense = sense{wish: b.wish}
	}
	return b
}

// isAlsoWished is true of "if you have neither, or, having them, would rather keep them", however its second half is put.
func (s *story) isAlsoWished(link place) bool {
	from, _ := s.stretch(link)
	l := link.line
	return slices.ContainsFunc(l.premisesBetween(from, link.token), func(c *premise) bool {
		return c.or && s.holdsWord("wish-words", l.Tokens[c.from:link.token])
	})
}

// onceOnlyAbove is the "choose a place where you have not been" that stands over an entry of a list.
func (s *story) onceOnlyAbove(l *line) []*premise {
	for _, above := range slices.Backward(l.page.lines[:l.index]) {
		i := slices.IndexFunc(above.premises, func(c *premise) bool { return s.clauseOpens("not-seen", c) })
		if i >= 0 && l.isEntry() && above.Links == nil && !s.has("unless", above) {
			return above.premises[i : i+1]
		}
	}
	return nil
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
	if len(l.page.waysOn()) < 2 || slices.ContainsFunc(l.premises, func(c *premise) bool { return !s.isWish(c) }) {
		return
	}
	isChoice := l.premises != nil || len(l.Links) > 1 || s.has("wish", l) || l.isEntry() && l.Tokens[b.token-1].Text != "(" && !s.set("and")[l.Tokens[b.token-1].Text] && b.token > 4 && !s.has("goes", l)
	for _, earlier := range slices.Backward(l.page.lines[:l.index]) {
		if len(earlier.Links) > 0 || earlier.Block != nil || slices.ContainsFunc(earlier.Reading, isRoll) || earlier.Unread && s.has("dice-word", earlier) {
			return
		}
		far := earlier.index < l.index-1 || !s.pointsBack(b.place)
		if earlier.premises != nil && (earlier.premises[0].from <= 2 && !earlier.isQuestion() || !far) {
			one := s.senseOf(earlier.premises, b, above)
			// A choice is seldom tied to the case above it, unless the opposite case has already had its link.
			isAnswer := !far && earlier.isQuestion() && len(l.Links) == 1
			if isChoice && (one.need == nil || !isAnswer && !slices.ContainsFunc(above, one.need.isDeniedBy)) {
				return
			}
			b.sense, b.asking, b.far = both(one, b.sense), earlier, far
			return
		}
	}
}

// takeUpOffer gives "if you wish to try, turn to 5" the condition of the offer just before it: "If you have a bow, you may shoot."
func (s *story) takeUpOffer(b *branch, above []*branch) bool {
	offer := b.line.page.lines[b.line.index-1]
	if offer.Links != nil || offer.premises == nil || !s.has("may", offer) && !s.has("would", offer) || !s.has("takes-up", b.line) || s.has("unwilling", b.line) {
		return false
	}
	one := s.senseOf(offer.premises, b, above)
	if one.need != nil && !one.unknown && (one.need.things != nil || one.need.kind == proposal.Visit) && one.need.not == (one.need.things == nil) {
		b.need, b.asking = one.need, b.line
	}
	return b.need != nil
}

// pointsBack is true of "turn in that case to 5".
func (s *story) pointsBack(link place) bool {
	phrase := &line{Sentence: &prose.Sentence{Tokens: words.Of(link.line.Words(0, link.token+1))}}
	return s.has("then", phrase)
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

// settle lists the needs of a paragraph's links that are still to be marked, and notes which links ask nothing.
func (s *story) settle(branches []*branch) []*need {
	var needs []*need
	var last *branch
	isKnown := true
	isMere := func(c *premise) bool { return s.clauseHas("merely", c) }
	for i, b := range branches {
		if b.other && last != nil {
			s.vetOther(b, last, branches[i+1:])
		}
		// A bare link that other ways follow takes up the offer above it.
		isOffer := b.need != nil && i+1 < len(branches) && s.has("may", b.asking) && b.line.index-b.asking.index <= 2
		if b.far && !b.other && !b.hasOpposite(branches) && b.choice().If == nil && !isOffer {
			b.sense, b.asking = sense{}, b.line
		}
		if b.repeats(last) {
			b.sense = sense{unknown: true}
			b.line.doubtGuesses()
		}
		s.doubtPartialGuess(b)
		isKnown = isKnown || b.line.isListed && b.line == b.asking
		c := b.choice()
		isSure := b.need != nil && !b.unknown && !b.need.doubtful
		isSameArm := b.other && last != nil && c.On != nil && last.choice().On != nil && last.choice().On.Kind == c.On.Kind && c.On.Kind != schema.Rolled
		isPartlyRead := b.isRead() && !b.line.Marked && (isSure && b.need.asksMoreThan(c.If) || (isSure || b.other && b.need == nil) && b.hasMissedSibling(branches))
		switch {
		case b.line.IsPartial && c.If == nil:
			isKnown = false
		case b.isRead() && !isPartlyRead, c.On != nil && c.On.Kind != schema.Win && !isSure && !isSameArm:
			if c.If != nil && (!b.other || b.need != nil) {
				last = b
			}
		case b.need != nil:
			n := *b.need
			n.link, n.asking, n.others, n.isLesser = b.place, b.asking, nil, last != nil && (b.other && last.line != b.line && !s.isOffered(last) || slices.ContainsFunc(b.line.premisesBetween(s.stretch(b.place)), isMere))
			if n.asking.Marked {
				n.asking = b.line
			}
			hidesEffect := s.hidesEffect(b.line)
			if hidesEffect && len(b.line.Links) == 1 && !s.has("repeated", b.line) && !s.has("unless", b.line) && b.line.effects == nil {
				n.change = s.onlyChange(b.line)
			}
			n.doubtful = n.doubtful || b.other && !isKnown && !b.wish || hidesEffect && n.change == ""
			// Until its thing is declared, the sentence must not be taken for a mere wish.
			if n.pending && len(branches) > 1 && !b.line.guessesRule() {
				b.line.doubtGuesses()
			}
			b.need, last, needs = &n, b, append(needs, &n)
			isKnown = isKnown && !n.doubtful && !n.pending && !b.unknown
		case b.unknown:
			isKnown = false
			// Whatever the reader guesses, "if you have the Ankh" is not open to all.
			asks := func(c *premise) bool {
				return slices.ContainsFunc(c.objects, s.isHoldable) || s.clauseHolds("kinds", c) && c.objects != nil || s.clauseHas("past", c) && !s.isWish(c)
			}
			if len(branches) > 1 && !b.line.guessesRule() && slices.ContainsFunc(slices.Concat(b.line.premises, b.asking.premises), asks) {
				b.line.doubtGuesses()
			}
		case b.other && last != nil && isKnown:
			s.settleOther(b, last)
		case b.other && last != nil && last.need != nil:
			// Its "otherwise" would deny only the cases that are understood.
			last.need.beside = append(last.need.beside, b.line)
		case !b.other:
			b.line.openLinks, b.line.isWished = b.line.openLinks+1, b.line.isWished || b.wish
		}
	}
	for _, n := range needs {
		for _, b := range branches {
			isStuck := b.unknown && (b.choice().If == nil || b.line.Unread)
			if isStuck && b.place == n.link {
				n.doubtful = true
			} else if isStuck && (b.line == n.link.line || b.asking == n.asking) {
				n.beside = append(n.beside, b.line)
			}
		}
	}
	return needs
}

// repeats reports whether a case seems to ask just what the one before it does. Some word that tells them apart has then been missed.
func (b *branch) repeats(last *branch) bool {
	isOwnCase := last != nil && b.asking == b.line && last.asking != b.line && b.line.premises != nil && !b.line.isListed
	return isOwnCase && b.need != nil && last.need != nil && !b.wish && !last.wish && !b.isRead() && b.choice().On == nil && b.need.condition() == last.need.condition()
}

// vetOther looks again at a case that is taken for the plain opposite of the one before it, although its own words count something.
func (s *story) vetOther(b, last *branch, below []*branch) {
	own := b.line.premisesBetween(s.stretch(b.place))
	if len(own) == 0 || own[0].isWhole || !slices.ContainsFunc(below, func(later *branch) bool { return later.other && later.line != b.line }) {
		return
	}
	switch {
	case !s.clauseHas("has-only", own[0]):
	case len(own[0].objects) == 1 && own[0].objects[0].line == b.line && own[0].objects[0].thing != nil:
		b.need = s.objectNeed(own[0].objects[0])
	case last.need != nil && last.need.all && !last.need.not:
		// "If you have only one of them" comes between both and neither.
		b.need = joined(false, last.need.parts)
	default:
		b.sense = sense{unknown: true}
	}
}

// doubtPartialGuess stands against a guess that names one thing where the clause names several, not all of them known.
func (s *story) doubtPartialGuess(b *branch) {
	l := b.line
	isStuck := b.unknown || b.other && b.need == nil || b.need != nil && b.need.pending
	if !isStuck || len(l.Links) > 1 || !l.guessesRule() || !l.guessesOnlyConditions() {
		return
	}
	asked := 0
	for _, c := range l.premises {
		asked += len(c.objects)
	}
	guessed := strings.Join(l.clausesIn(l.Guesses[0]), " ")
	if strings.Contains(guessed, "if ") && asked > 1+strings.Count(guessed, " or ")+strings.Count(guessed, " and ") {
		l.doubtGuesses()
	}
}

// hasMissedSibling reports whether the parser has left open another link of the sentence that has a case, so that all must be marked.
func (b *branch) hasMissedSibling(branches []*branch) bool {
	return slices.ContainsFunc(branches, func(other *branch) bool {
		return other.line == b.line && (other.need != nil && !other.need.pending || other.need == nil && other.other && !b.choice().Must) && !other.unknown && other.choice().If == nil
	})
}

// hasOpposite reports whether another link of the paragraph is for the hero who does not meet this one's condition.
func (b *branch) hasOpposite(branches []*branch) bool {
	return b.need != nil && slices.ContainsFunc(branches, func(other *branch) bool {
		return other.link().To != b.link().To && (other.other || b.need.isDeniedBy(other))
	})
}

func (n *need) isDeniedBy(b *branch) bool {
	return b.need != nil && b.need.denied().condition() == n.condition()
}

// settleOther ties an "otherwise" to the case before it. After a case that the reader may turn down, it is open to all.
func (s *story) settleOther(b, last *branch) {
	isDenial := b.line.isListed && !s.has("wish", b.asking) || !b.line.isListed && b.asking.premises != nil && !s.clauseOpens("not-so", b.asking.premises[0]) && s.isDenial(b.asking.premises[0]) && !s.clauseHas("doing", b.asking.premises[0])
	// In "if you wish to go on: if you have the key, turn to 2; otherwise, turn to 3", the wish is for both.
	own := last.line.premisesBetween(s.stretch(last.place))
	isInner := last.line == b.line && len(own) > 1 && !own[len(own)-1].joined && !s.isWish(own[len(own)-1]) && s.isWish(own[0])
	switch {
	case last.choice().Must:
	case s.isOffered(last) && !isDenial && !isInner && !s.has("done-so", b.line) && b.line.trailEnd(b.token) == b.token+1:
		b.line.openLinks, b.line.isWished = b.line.openLinks+1, true
		isDeclined := last.wish || last.asking != last.line && s.has("wish", last.asking)
		if isDeclined && last.need != nil && last.line != b.line && !slices.Contains(last.need.open, b.line) {
			last.need.open = append(last.need.open, b.line)
		}
	case last.need != nil && last.need.asking != nil && !s.hidesEffect(b.line):
		last.need.others = append(last.need.others, b)
	default:
		b.line.elses = append(b.line.elses, proposal.Mark{After: b.link().At, Clauses: b.elseOf(last.place)})
	}
}

// elseOf marks a link as the other case of one above. In "if you win and have the key… If not…", both are for the winner.
func (b *branch) elseOf(last place) string {
	if on := last.choice().On; on != nil && on.Kind == schema.Win && b.choice().On == nil && b.line.page.Enemies[0].Kind != schema.DuelEnemy {
		return "win; else"
	}
	return "else"
}

// isOffered reports whether a hero who meets a link's condition may still turn it down.
func (s *story) isOffered(b *branch) bool {
	c := b.choice()
	isPaid := c.Effects != nil && c.If != nil && c.If.Op == schema.CounterIs
	return b.wish || isPaid || s.has("for-a-purpose", b.line) || len(s.all("wish", b.line)) > len(s.all("purpose", b.line)) || b.asking != b.line && s.has("wish", b.asking)
}

// hidesEffect reports whether a sentence changes the sheet in words that nothing has read, which a mark would silence.
func (s *story) hidesEffect(l *line) bool {
	isRead := slices.ContainsFunc(slices.Concat(l.Reading, l.Withheld), isEffect)
	loses := slices.ContainsFunc(s.all("loss", l), func(m match) bool {
		return !slices.ContainsFunc(l.premises, func(c *premise) bool { return c.body <= m.from && m.from < c.end && !s.isWish(c) })
	})
	return !isRead && l.Unread && (loses || s.has("strike", l) || s.has("settle", l))
}
