package propose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

const provisions = "provisions"

// counter is the id under which the book declares what a mention counts, or "".
func (s *story) counter(m *mention) string {
	entry, taken := s.Names.Spoken(m.line.Tokens[m.from:m.to], found.Counter)
	if taken == 0 {
		entry, _ = s.Names.Thing(m.noun)
	}
	if entry.Kind != found.Counter {
		return ""
	}
	return entry.ID
}

// declareCounters asks about money, provisions and the book's own scores.
func (s *story) declareCounters(way *way) {
	var ids []string
	byID := map[string][]*mention{}
	for _, m := range s.mentions {
		if m.kind == found.Counter && byID[m.noun] == nil {
			ids = append(ids, m.noun)
		}
		if m.kind == found.Counter {
			byID[m.noun] = append(byID[m.noun], m)
		}
	}
	for _, id := range ids {
		mentions := byID[id]
		counted := slices.DeleteFunc(slices.Clone(mentions), func(m *mention) bool { return !s.isTally(m) || s.isBareCoin(m) })
		declared := slices.ContainsFunc(mentions, func(m *mention) bool { return s.counter(m) != "" })
		if len(counted) > 0 && !declared && !s.isTaken(id) {
			s.declareCounted(id, mentions, counted, way)
		}
	}
	s.declareScores(way)
}

// isTally reports whether a mention is of something that the reader keeps count of, unlike "a hearty meal".
func (s *story) isTally(m *mention) bool {
	inDigits := m.from > 0 && m.line.Tokens[m.from-1].Kind == words.Number
	if m.noun == provisions {
		return inDigits || m.line.Tokens[m.to-1].Is(words.Capital) || s.has("sheet", m.line) || m.count > 1 && (m.role == finds || m.line.page.node < 0) ||
			m.count > 0 && (m.to-m.from > 1 || s.endsAt("food-for", m.line, m.from-1))
	}
	return m.count > 1 || m.count > 0 && (m.role != named || m.capitalised()) || inDigits
}

// isBareCoin is true of "6 Pieces", which is money here but would make a poor name for it.
func (s *story) isBareCoin(m *mention) bool {
	return m.noun != provisions && m.to-m.from == 1 && s.among("money", m.line.Tokens[m.from].Text)
}

func (s *story) declareCounted(id string, mentions, counted []*mention, way *way) {
	shown := slices.MaxFunc(counted, func(a, b *mention) int { return cmp.Compare(min(a.count, 2), min(b.count, 2)) })
	value := map[string]any{"name": shown.text()}
	known := []string{fold.ID(shown.text())}
	var aliases []string
	for _, m := range mentions {
		spelling := fold.ID(m.text())
		if s.isTally(m) && !s.isBareCoin(m) && m.to-m.from <= 3 && !slices.Contains(known, spelling) && !slices.Contains(known, spelling+"s") {
			aliases, known = append(aliases, m.text()), append(known, spelling)
		}
	}
	if aliases != nil {
		value["aliases"] = aliases
	}
	starts := []int{s.purse(counted, way), 0, 10}
	if id == provisions {
		starts = []int{2, 10, 0}
		if s.Graph.Rules != schema.NoRules {
			starts, value["heals"] = []int{10, 2, 0}, s.mealHeals(mentions)
		}
	}
	for _, m := range counted {
		opening := m.line.page.node < 0 || m.line.page == s.start
		if opening && m.count > 0 && s.has("start", m.line) && !s.has("if", m.line) && !m.line.Quoted {
			shown, starts = m, slices.Insert(starts, 0, m.count)
			break
		}
	}
	s.declareCounter(id, shown.line, value, starts)
}

// purse is a starting sum that shuts no door: it pays for the way to the victory, and for any price that comes before the money for it.
func (s *story) purse(counted []*mention, way *way) int {
	prices := map[*page]int{}
	for _, m := range counted {
		if !s.isIncome(m) && m.line.page.node >= 0 && !s.has("worth", m.line) && (!m.line.Quoted || s.count("accept", m.line.page.lines) > 0) {
			prices[m.line.page] = max(prices[m.line.page], m.count)
		}
	}
	bills := map[*page]int{}
	for _, t := range s.things {
		for _, m := range t.gains {
			if price := s.priceOf(m); price != nil && len(t.asks) > 0 {
				bills[m.line.page] += price.count
				prices[m.line.page] = max(prices[m.line.page], bills[m.line.page])
			}
		}
	}
	incomes := map[*page]int{}
	for _, m := range counted {
		if s.isIncome(m) {
			incomes[m.line.page] = max(incomes[m.line.page], m.count)
		}
	}
	needed, spent := 0, 0
	for _, node := range way.nodes {
		spent += prices[s.pages[node]]
		needed = max(needed, spent)
	}
	for p, price := range prices {
		// Far beyond what the book ever gives, it is a prize or a figure of speech.
		const dearest = 50
		if price <= max(dearest, needed) && !s.earns(incomes, p, price) {
			needed = max(needed, price)
		}
	}
	return needed
}

// earns reports whether some paragraph on the way to another gives a whole price.
func (s *story) earns(incomes map[*page]int, p *page, price int) bool {
	s.leads(p, p)
	for node := range p.upstream {
		if incomes[s.pages[node]] >= price {
			return true
		}
	}
	return false
}

func (s *story) mealHeals(mentions []*mention) int {
	for _, m := range mentions {
		if points := s.heals(m.line); points > 0 && m.line.page.node < 0 {
			return points
		}
	}
	return 4
}

// declareCounter offers one answer for each starting value.
func (s *story) declareCounter(id string, l *line, value map[string]any, starts []int) {
	var answers []proposal.Answer
	for i, start := range starts {
		if slices.Index(starts, start) == i {
			with := maps.Clone(value)
			with["start"] = start
			answers = append(answers, proposal.Answer{Settings: []proposal.Setting{{Path: []string{"counters", id}, Value: with}}})
		}
	}
	s.ids[id] = true
	s.declare(id, "", l, answers...)
}

// isWorth is true of the gold in "12 silver moons (worth 3 gold)", which is no sum of its own.
func (s *story) isWorth(m *mention) bool {
	return m.kind == found.Counter && m.noun != provisions && !m.converted &&
		slices.ContainsFunc(s.all("worth", m.line), func(worth match) bool { return worth.to <= m.from && m.from-worth.to <= 3 })
}

// isIncome reports whether the hero gains what a mention counts.
func (s *story) isIncome(m *mention) bool {
	switch {
	case m.count == 0 || m.line.Quoted && !m.kept || m.line.page.node < 0 || !s.isTally(m) || s.isDenied(m):
		return false
	case s.isWorth(m), s.isAskingPrice(m), s.isStruckOff(m), s.isPriceList(m.line), s.isShare(m), s.endsAt("some", m.line, m.from), s.endsAt("left-with", m.line, m.from-1):
		return false
	case s.has("unpack", m.line) && !s.stores(m.line), s.isOnTerms(m), s.has("or-lose", m.line), s.has("or-more", m.line) && m.role == noted:
		return false
	case m.noun != provisions && s.changesHands(m, "going-out"):
		return false
	case m.noun != provisions && (s.changesHands(m, "coming-in") || s.isReceived(m)):
		return true
	case m.noun == provisions && s.isFoodFor(m):
		return true
	case m.role == finds || m.kept && m.role != used && m.role != lost && !m.isCondition():
		return !s.isSupposed(m) && !s.isLeftToTake(m)
	case m.role == taken || m.role == offered:
		// "Prendre un Repas" is to eat one.
		return (m.noun != provisions || s.stows(m.line, 0) || !s.has("eating", m.line)) && !s.isChoice(m)
	}
	isInReach := len(m.line.page.waysOn()) == 1 || s.count("search", m.line.page.lines) > 0 && !s.isLeftToChoice(m)
	return m.role == noted || m.role == seen && (s.stows(m.line, 2) || isInReach && !s.offersLater(m.line) && !s.has("price", m.line))
}

// isShare is true of "two of your Meals", which the hero can only lose.
func (s *story) isShare(m *mention) bool {
	return m.count > 0 && s.endsAt("of-your", m.line, m.from) && !s.has("points", m.line)
}

// isFoodFor is true of "enough bread for 2 Meals", when it is neither for sale nor asked for.
func (s *story) isFoodFor(m *mention) bool {
	l := m.line
	isFree := !s.has("barter", l) && !s.has("costs", l) && !s.has("owed", l) && !s.isSupposed(m) && !s.isChoice(m)
	return isFree && !s.has("each", l) && s.endsAt("food-for", l, m.from-1)
}

// isOnTerms is true of "5 Gold Pieces if you swear to keep quiet", unless the hero then agrees.
func (s *story) isOnTerms(m *mention) bool {
	l := m.line
	hasTerms := slices.ContainsFunc(s.all("if", l), func(head match) bool { return head.from == m.to && !l.Tokens[head.from].Is(words.Capital) })
	return hasTerms && !s.has("wish", l) && (l.next() == nil || !s.opens("agrees", l.next()))
}

// isPlainSum is true of the only sum of a sentence that neither supposes it nor counts it several times.
func (s *story) isPlainSum(m *mention) bool {
	l := m.line
	isOnlySum := !slices.ContainsFunc(l.mentions, func(other *mention) bool {
		return other != m && other.kind == found.Counter && other.noun == m.noun && other.count > 0
	})
	return isOnlySum && !s.isSupposed(m) && !s.has("would-cost", l) && !s.has("each", l) && !s.has("or-goods", l)
}

// changesHands reports whether a plain sum stands near wording that says which way it goes.
func (s *story) changesHands(m *mention, hint string) bool {
	const within = 8
	return s.isPlainSum(m) && slices.ContainsFunc(s.all(hint, m.line), func(cue match) bool { return cue.to > m.from-within && cue.from < m.to+within })
}

// isReceived reports whether the verb nearest to a plain sum hands it to the hero, with no bargain to strike first.
func (s *story) isReceived(m *mention) bool {
	l := m.line
	isBargain := s.has("barter", l) || s.has("price", l) || s.has("promised", l) || len(l.page.waysOn()) > 1 && s.offersLater(l)
	return s.isSent(m, prose.Up, prose.Back) && s.isPlainSum(m) && !s.isChoice(m) && !isBargain
}

// isGivenUp reports whether that verb takes it from the hero, or would.
func (s *story) isGivenUp(m *mention) bool { return s.isSent(m, prose.Down, prose.Owed) }

func (s *story) isSent(m *mention, ways ...prose.Trend) bool {
	return m.kind == found.Counter && slices.Contains(ways, prose.TrendOf(s.Language, m.line.Tokens, m.start, m.to))
}

// markCounters proposes the money and provisions that free prose gives.
func (s *story) markCounters() {
	for _, p := range s.pages {
		counted := map[string]bool{}
		for _, l := range p.lines {
			s.markRolledSum(l)
			for _, m := range l.mentions {
				if m.kind != found.Counter || l.isSettled() || !s.isIncome(m) {
					continue
				}
				id := s.counter(m)
				clause := fmt.Sprintf("%s +%d", id, m.count)
				// The same sum twice in a paragraph is most often the same money.
				if id == "" || counted[clause] || p.gives(id, m.count) || p == s.start && s.has("start", l) {
					l.repeats = l.repeats || id != ""
					continue
				}
				counted[clause] = true
				m.propose("gain", clause, clause)
				l.doubtful = l.doubtful || s.hasOpenCondition(l) || s.isBid(m) || s.has("shared-sum", l) || s.matchAt(s.pattern("apiece"), l, m.to) > 0
			}
		}
	}
}

// markRolledSum reads "you find some Gold Pieces (roll one die to see how many)".
func (s *story) markRolledSum(l *line) {
	i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.count == 0 && s.counter(m) != "" })
	dice := s.all("dice", l)
	if i < 0 || len(dice) != 1 || l.Marked || !l.Unread || l.guessesRule() || !s.has("how-many", l) || !s.has("find", l) && !slices.ContainsFunc(l.mentions, s.isReceived) || s.has("losing", l) || s.has("plus", l) {
		return
	}
	clause := fmt.Sprintf("%s +%dd6", s.counter(l.mentions[i]), s.captured(l, dice[0], "dice"))
	l.mentions[i].propose("gain", clause, clause)
}

// isBid is true of a sum that is offered for something of the hero's.
func (s *story) isBid(m *mention) bool {
	return m.noun != provisions && s.has("bid", m.line)
}

func (p *page) gives(counter string, amount int) bool {
	return slices.ContainsFunc(p.effects(), func(e schema.Effect) bool {
		return e.Name == counter && e.Op == schema.Gain && e.Amount.Bonus == amount
	})
}

// hasOpenCondition reports whether a sentence opens with an "if" that neither the parser nor its guess has made anything of.
func (s *story) hasOpenCondition(l *line) bool {
	isGuard := func(clause string) bool {
		return !isEffect(clause) && clause != "free" && !strings.HasPrefix(clause, "→")
	}
	guessed := slices.ContainsFunc(clausesOf(l.likeliest()...), isGuard)
	return s.opens("if", l) && !s.has("wish", l) && !s.has("survives", l) && !guessed && !slices.ContainsFunc(l.Reading, isGuard)
}

// isLeftToTake is true of a sum that is only found, when the next sentence leaves the reader to take it.
func (s *story) isLeftToTake(m *mention) bool {
	next := m.line.next()
	return !m.kept && (m.role == finds || m.role == seen) && next != nil && s.opens("if", next) && s.offersLater(m.line) && !s.stows(m.line, 2)
}
