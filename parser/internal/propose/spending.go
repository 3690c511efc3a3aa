package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/schema"
)

// markSpending proposes the money that the hero pays and the meals that they must eat, where the reader has no guess.
func (s *story) markSpending() {
	// Choices come last, since one takes its price only if the paragraph that it leads to does not.
	for _, isChoice := range []bool{false, true} {
		for _, p := range s.pages {
			for _, l := range p.lines {
				if s.isOffer(l) == isChoice {
					s.markSpendingIn(l)
				}
			}
		}
	}
}

func (s *story) markSpendingIn(l *line) {
	if l.Marked || l.asked || l.Quoted || s.markHunger(l) {
		return
	}
	isRead := !l.Unread && l.Reading != nil && (l.Links != nil || slices.ContainsFunc(l.Reading, func(clause string) bool { return !isChange(clause) || s.isOnSheet(clause) }))
	if isRead || l.guessesRule() && !s.guessesFalseGain(l) && !s.guessesOnlyScores(l) {
		return
	}
	for _, m := range l.mentions {
		if m.kind == found.Counter && !m.proposed && s.counter(m) != "" && s.markSpent(m, s.counter(m)) {
			break
		}
	}
	if l.guards == nil && l.effects == nil && (l.Unread || l.Reading == nil) {
		s.markPrice(l)
	}
}

// openHeads counts each "if" that an effect in the sentence would wait on, and that no mark will stand for.
func (s *story) openHeads(l *line) int {
	heads := len(s.conditionHeads(l)) - len(s.all("if-any", l))
	if len(l.Links) == 0 && slices.ContainsFunc(clausesOf(l.likeliest()...), isOutcome) {
		heads--
	}
	return heads
}

// guessesOnlyScores reports whether the reader's guess is only about an outcome, the system's scores or things, and so leaves any sum untold.
func (s *story) guessesOnlyScores(l *line) bool {
	return len(l.Links) == 0 && l.guessesOnly(func(clause string) bool {
		entry, _ := s.Names.Thing(subjectOf(clause))
		return isOutcome(clause) || isEffect(clause) && entry.Kind != found.Counter
	})
}

// markSpent reads a sentence that names the sum that it takes.
func (s *story) markSpent(m *mention, id string) bool {
	l := m.line
	before := func(hint string) bool {
		return slices.ContainsFunc(s.all(hint, l), func(verb match) bool { return verb.to <= m.from && verb.to >= m.from-5 })
	}
	count := m.count
	if count == 0 && m.from > 0 {
		count, _ = s.number(l.Tokens[m.from-1])
	}
	// "The Gold Piece" and "this Meal" are one.
	isOne := s.endsAt("this-one", l, m.from) && m.role == lost || m.noun != provisions && m.to-m.from > 1 && !strings.HasSuffix(l.Tokens[m.from].Text, "s") && !strings.HasSuffix(l.Tokens[m.to-1].Text, "s")
	if count == 0 && m.article != "" && isOne {
		count = 1
	}
	clause := fmt.Sprintf("%s -%d", id, count)
	link := l.linkAfter(m.to)
	if len(l.Links) == 1 {
		link = l.linkAfter(0)
	}
	// "Your food is spoilt, but you can go on" leaves no choice.
	isWished := slices.ContainsFunc(s.all("wish", l), func(wish match) bool { return wish.from < m.to || len(l.Links) > 0 || count > 0 })
	isChoice := isWished || s.openHeads(l) > 0
	isLost := m.role == lost || s.isStruckOff(m) || s.matchAt(s.pattern("vanished"), l, m.to) > 0
	isPaid := (isLost || (m.noun != provisions || s.isShare(m)) && (s.isDue(m) || s.changesHands(m, "going-out"))) && !s.has("would-cost", l) && !s.has("each", l)
	// A sum that stands alone before a link is one of a list of offers.
	isListed := link == m.to && (m.from <= 1 || s.isPriceTag(m))
	// In "cross one Meal off your Provisions", they are only where it comes from.
	isSource := slices.ContainsFunc(l.mentions, func(part *mention) bool { return part.from < m.from && part.noun == m.noun && part.count > 0 })
	isGone := s.endsAt("all-of", l, m.from) && (isPaid || s.isSent(m, prose.Down, prose.Less) || s.has("strike", l)) || s.endsAt("all-gone", l, m.from) ||
		(m.article == "your" || s.has("if-any", l)) && count == 0 && !isSource && !s.endsAt("part-of", l, m.from) && (isLost || s.changesHands(m, "going-out"))
	switch {
	case isGone && !isChoice && !s.has("not-just-all", l):
		m.propose("loss", id+" = 0", id+" = 0")
		l.isPartial = s.has("some-things", l)
	case count == 0 || s.has("all-of", l) && s.has("not-just-all", l) || l.page.spends(id, count) || m.noun == provisions && !s.isTally(m):
		return false
	case !isChoice && (isPaid || m.noun == provisions && before("eat") && !s.has("meal-as-option", l)):
		m.propose("payment", clause, clause)
		l.doubtGuesses()
	case m.noun == provisions && !s.isShare(m) || link < 0 || s.has("or-more", l) || s.has("unwilling", l) || s.has("otherwise", l):
		return false
	case isListed, before("may-pay") && !m.isCondition(), s.isGivenUp(m) && !s.has("each", l) && (len(l.Links) == 1 || !slices.ContainsFunc(l.mentions, (*mention).isCondition)), isPaid && (s.has("wish", l) || s.opens("yes", l)) && len(l.Links) == 1:
		s.charge(place{l, link}, m, count)
		// Each choice of a sentence may have a price of its own.
		return len(l.Links) == 1
	default:
		return false
	}
	return true
}

// isDue reports whether the hero pays a sum here. One that is only to be paid waits for the choice that pays it, if there is one.
func (s *story) isDue(m *mention) bool {
	p := m.line.page
	isForced := len(p.waysOn()) == 1 && s.count("shop", p.lines) == 0
	return (s.isSent(m, prose.Down) || isForced && s.isSent(m, prose.Owed)) && s.isPlainSum(m) && !s.isIncome(m) && !s.isWorth(m)
}

// isPriceTag is true of the sum in "Lamp oil - 4 Gold Pieces", unless it is the hero who sells.
func (s *story) isPriceTag(m *mention) bool {
	l := m.line
	isSetOff := m.from > 2 && slices.Contains([]string{"-", "–", "—", ":"}, l.Tokens[m.from-2].Text)
	return isSetOff && len(l.Links) == 1 && !s.has("if", l) && s.count("shop", l.page.lines) > 0 && s.count("buyer", l.page.lines) == 0
}

// isStruckOff is true of the sum in "a bag of 10 Gold Pieces (cross them off your sheet)".
func (s *story) isStruckOff(m *mention) bool {
	later := slices.IndexFunc(m.line.mentions, func(other *mention) bool {
		return other.from > m.from && (other.kind == found.Counter && (other.noun != m.noun || other.article != "your") || s.among("portable", other.noun) && !other.governed && !s.among("containers", other.noun))
	})
	return m.kind == found.Counter && later < 0 && s.hasAfter("settle", m)
}

// markPrice reads "if you agree to pay" and "you pay the sum", which lean on a price that is quoted elsewhere.
func (s *story) markPrice(l *line) {
	dropsAThing := slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.role == lost && m.thing != nil })
	if s.has("otherwise", l) || s.has("unwilling", l) || dropsAThing {
		return
	}
	above := l.page.lines[:l.index+1]
	price, accepts, settles := s.onlyPrice(above), s.all("accept", l), s.has("settle", l)
	if price == nil && accepts != nil && len(l.Links) == 1 {
		price = s.pricePaidAt(s.byID[l.Links[0].To])
	}
	if price == nil || s.counter(price) == "" || l.page.spends(s.counter(price), price.count) || s.count("or-goods", above)+s.count("buyer", above) > 0 {
		return
	}
	switch {
	case accepts != nil && l.linkAfter(accepts[0].to) >= 0:
		s.charge(place{l, l.linkAfter(accepts[0].to)}, price, price.count)
	case settles && len(l.Links) == 1 && s.has("wish", l):
		s.charge(place{l, l.linkAfter(0)}, price, price.count)
	case settles && len(s.conditionHeads(l)) == 0 && !s.has("wish", l) && !l.page.isCharged():
		clause := fmt.Sprintf("%s -%d", s.counter(price), price.count)
		l.about(proposal.Thing, "payment")
		l.effect(clause, clause)
	case len(l.Links) == 1 && len(l.page.waysOn()) > 1 && s.has("wish", l):
		// "A song costs 3 Gold Pieces. To hear one, turn to 5", where it is paid for.
		paid := s.pricePaidAt(s.byID[l.Links[0].To])
		if paid != nil && paid.count == price.count || paid == nil && s.takesUp(l, price) {
			s.charge(place{l, l.linkAfter(0)}, price, price.count)
		}
	}
}

// takesUp reports whether a choice is the first after a price, and is for the reader who wants what it buys.
func (s *story) takesUp(l *line, price *mention) bool {
	quoted := price.line
	isPrice := s.has("costs", quoted) || s.has("would-cost", quoted) || s.endsAt("price-tag", quoted, price.from-1)
	return isPrice && l != quoted && l.index-quoted.index <= 2 && !l.hasLinkAbove() && s.opens("wanting", l) && !s.has("each", quoted)
}

// onlyPrice is the sum of money that some sentences name, or nil if they name none, or several, or one that is not a price.
func (s *story) onlyPrice(lines []*line) *mention {
	var price *mention
	for _, l := range lines {
		for _, m := range l.mentions {
			switch {
			case m.kind != found.Counter || m.noun == provisions || m.count == 0:
			case price != nil && price.count != m.count, s.isIncome(m), s.has("each", l):
				return nil
			default:
				price = m
			}
		}
	}
	return price
}

// pricePaidAt is the one sum that a paragraph has the reader pay, or nil.
func (s *story) pricePaidAt(p *page) *mention {
	if p == nil || p.isCharged() && len(p.waysOn()) > 1 {
		return nil
	}
	price := s.onlyPrice(p.lines)
	if price == nil || !p.spends(s.counter(price), price.count) {
		return nil
	}
	return price
}

// charge puts a price on a link. The paragraph that it leads to may be the one that takes the money.
func (s *story) charge(link place, price *mention, count int) {
	l, id := link.line, s.counter(price)
	if link.choice().If != nil || link.choice().Effects != nil {
		return
	}
	clauses := fmt.Sprintf("if %s >= %d", id, count)
	to := s.target(link)
	paysThere := to == nil || to.spends(id, count) || !s.has("settle", l) && (s.mayPay(to, price.noun, count) || s.count("sheet", to.lines) > 0 && s.onlyPrice(to.lines) == nil)
	if !paysThere {
		clauses += fmt.Sprintf("; %s -%d", id, count)
	}
	l.about(proposal.Thing, "payment")
	l.guards = append(l.guards, proposal.Mark{After: link.link().At, Clauses: clauses})
}

// isCharged reports whether one of a paragraph's choices has a price, or is about to.
func (p *page) isCharged() bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool { return l.like == "payment" }) ||
		slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.If != nil && c.If.Op == schema.CounterIs })
}

// spends reports whether a paragraph already takes that sum, or is about to.
func (p *page) spends(id string, count int) bool {
	clause := fmt.Sprintf("%s -%d", id, count)
	return id != provisions && (slices.ContainsFunc(p.lines, func(l *line) bool { return slices.Contains(l.effects, clause) }) ||
		slices.ContainsFunc(p.effects(), func(e schema.Effect) bool { return e.Name == id && e.Op == schema.Loss && e.Amount.Bonus == count }))
}

// mayPay reports whether a paragraph names a sum, other than in what someone says about it.
func (s *story) mayPay(p *page, noun string, count int) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool {
		return !l.Quoted && slices.ContainsFunc(l.mentions, func(m *mention) bool {
			return m.kind == found.Counter && m.noun == noun && (m.count == count || m.proposed)
		})
	})
}

// priceOf is the sum that a thing is sold for where it is gained, or nil.
func (s *story) priceOf(ware *mention) *mention {
	const within = 6
	l := ware.line
	if len(l.Links) > 0 || s.has("buyer", l) {
		return nil
	}
	sums := s.sums(l)
	if next := l.next(); sums == nil && next != nil && s.opens("it-costs", next) && len(s.sums(next)) == 1 {
		return s.sums(next)[0]
	}
	if len(sums) == 1 && s.isAskingPrice(sums[0]) && !l.guessesAny(isLoss) {
		return sums[0]
	}
	if !s.isPriceList(l) && !s.has("costs", l) {
		return nil
	}
	for _, m := range sums {
		if m.from > ware.to && (m.from <= ware.to+within || len(sums) == 1 && ware.from <= 2) {
			return m
		}
	}
	return nil
}

// isAskingPrice is true of the sum in "you may have the rope for 3 Gold Pieces".
func (s *story) isAskingPrice(m *mention) bool {
	return m.noun != provisions && s.endsAt("for-sum", m.line, m.from-1) && s.has("on-sale", m.line) && !s.has("buyer", m.line)
}

// sums lists the amounts of money that a sentence names, but for what something is worth.
func (s *story) sums(l *line) []*mention {
	var sums []*mention
	for _, m := range l.mentions {
		if m.kind == found.Counter && m.noun != provisions && m.count > 0 && !s.isWorth(m) {
			sums = append(sums, m)
		}
	}
	return sums
}

// isPriceList reports whether a sentence names several sums of one money, in a paragraph that speaks of buying, or too many for loot.
func (s *story) isPriceList(l *line) bool {
	sums := s.sums(l)
	return len(sums) > 1 && sums[0].noun == sums[1].noun && (len(sums) > 3 || s.count("shop", l.page.lines) > 0)
}
