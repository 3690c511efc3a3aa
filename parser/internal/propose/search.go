package propose

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// searchGain looks harder for a thing that is asked for somewhere before any gain that has been found.
// A writer seldom asks for what nothing gives, so any sentence that names it is weighed.
func (s *story) searchGain(t *thing) {
	if t.kind() != found.Item {
		return
	}
	occurrences := s.occurrences(t)
	for _, m := range occurrences {
		onSale := m.thing == nil && s.isPriced(m) && s.fit(m, t) == certain && s.promise(m, t) > 0
		if onSale && !slices.Contains(t.given, m.line.page) && !slices.ContainsFunc(t.gains, func(gain *mention) bool { return gain.line.page == m.line.page }) {
			t.gainAt(m)
		}
	}
	unmet := slices.DeleteFunc(slices.Clone(t.asks), func(ask *mention) bool { return ask.role == lacked || ask.line.page.node < 0 || s.canHave(t, ask.line) })
	if len(unmet) == 0 {
		return
	}
	var best *mention
	bestScore := 4
	if s.among("portable", t.names[0].noun) || t.asks[0].capitalised() {
		bestScore = 3
	}
	if s.isSequel || slices.ContainsFunc(t.asks, func(ask *mention) bool { return s.canHave(t, ask.line) }) {
		bestScore = 6
	}
	// With few places to choose from, one of them is likely to be right.
	pages := map[*page]bool{}
	for _, m := range occurrences {
		if !m.isCondition() && m.noun == t.names[0].noun && s.precedes(m.line, unmet[0].line) {
			pages[m.line.page] = true
		}
	}
	for _, m := range occurrences {
		served := 0
		for _, ask := range unmet[:min(len(unmet), 20)] {
			if m.line.page != ask.line.page && s.precedes(m.line, ask.line) {
				served++
			}
		}
		if served == 0 {
			continue
		}
		score := s.promise(m, t)
		if served < min(len(unmet), 20) {
			score--
		}
		if score > 0 && len(pages) <= 3 {
			score++
		}
		if score > bestScore {
			best, bestScore = m, score
		}
	}
	if best != nil {
		t.gainAt(best)
	}
}

func (t *thing) gainAt(m *mention) {
	if m.thing != nil {
		m.thing.forgo(m)
	}
	if !slices.Contains(m.line.mentions, m) {
		m.line.mentions = append(m.line.mentions, m)
	}
	m.thing, t.gains = t, append(t.gains, m)
	if m.noun != t.names[0].noun && m.capitalised() {
		t.spellings = append(t.spellings, m)
	}
}

// isPriced is true of an article in a list of wares.
func (s *story) isPriced(m *mention) bool {
	after := m.line.Tokens[m.to:min(len(m.line.Tokens), m.to+4)]
	return slices.ContainsFunc(after, func(t words.Token) bool { return t.Kind == words.Number }) && len(s.all("counted", m.line)) > 1 && !s.has("buyer", m.line)
}

// occurrences lists the places that hold a thing's noun or one like it, whatever their grammar.
func (s *story) occurrences(t *thing) []*mention {
	var all []*mention
	for _, noun := range s.synonyms(t.names[0].noun) {
		pages := s.pagesWith(s.stem(noun))
		for _, p := range pages[:min(len(pages), horizon/4)] {
			for _, l := range p.lines {
				for at, token := range l.Tokens {
					if token.Text[0] != noun[0] || s.root(token.Text) != noun || l.Block != nil || l.dismissed() {
						continue
					}
					if m := s.mentionOver(l, at); m != nil {
						all = append(all, m)
					}
				}
			}
		}
	}
	return all
}

// mentionOver is the mention whose noun is a token. It makes one where the scanner saw none, as in a list of wares.
func (s *story) mentionOver(l *line, at int) *mention {
	for _, m := range l.mentions {
		if m.from <= at && at < m.to && m.noun == s.root(l.Tokens[at].Text) {
			return m
		}
	}
	from := at
	for s.nounLast && from > max(0, at-2) && s.isNameWord(l.Tokens, from-1) {
		from--
	}
	p, ok := s.nounPhrase(l.Tokens, from)
	if !ok || p.noun != s.root(l.Tokens[at].Text) {
		return nil
	}
	return &mention{phrase: p, line: l, role: named, spoken: from, start: from}
}

// promise scores a mention as the place where a thing is gained.
func (s *story) promise(m *mention, t *thing) int {
	l, score := m.line, s.fit(m, t)
	// A plain sword in a list of loot is not the Sword of Kings.
	isCommon := score == faint && (m.listed || m.governed || m.noun != t.names[0].noun)
	if score == 0 || s.isOthers(m, t) || isCommon || m.isCondition() || m.role == lost || s.asksOnTheWay(m) {
		return 0
	}
	if s.isDenied(m) || s.isIdiom(m) || s.isPassedOver(m) || s.isOutOfReach(m) || s.isUsedAtOnce(m) || !s.among("portable", m.noun) && s.strength(m) == 0 && (score < certain || len(m.traits) == 0) && s.countPagesWith(m.noun) > 20 {
		return 0
	}
	if s.strength(m) == 0 && !s.isPriced(m) && !s.isWithinReach(m) {
		return 0
	}
	if m.noun != t.names[0].noun {
		score -= 2
	}
	score += s.strength(m)
	priced := s.isPriced(m)
	isMenu := m.to < len(l.Tokens) && prose.IsLink(l.Tokens[m.to]) || len(l.Links) > 0 && l.Tokens[len(l.Tokens)-1].Text == "?"
	return score + pointsOf([]clue{
		{m.article == "a", 1},
		{s.stows(l, 6), 1},
		{s.count("sheet", l.page.lines[l.index:]) > 0 && s.count("lose", l.page.lines) == 0, 1},
		{s.count("take", l.page.lines[l.index:])+s.count("note", l.page.lines[l.index:]) > 0, 1},
		{s.countPagesWith(m.noun) <= 8, 1},
		{priced, 2},
		{s.has("hear", l), -2},
		{l.Quoted, -1},
		{s.offersLater(l), -2},
		{s.isOnlyMet(m), -2},
		{s.has("threat", l) || s.has("hurt", l), -3},
		{!priced && (isMenu || s.has("if", l) || m.role == used), -2},
		{m.article == "your" || s.has("unpack", l) && !s.stores(l), -4},
	})
}

// isOnlyMet is true of a thing that nothing keeps, in a paragraph whose outcome is still open and which is no shop.
func (s *story) isOnlyMet(m *mention) bool {
	return s.strength(m) == 0 && !s.stows(m.line, 4) && len(m.line.page.waysOn()) > 1 && s.count("counted", m.line.page.lines) < 3
}

// isOthers reports whether a mention is already of another thing, which the story needs or has marked there.
func (s *story) isOthers(m *mention, t *thing) bool {
	named := s.bySpelling[fold.ID(m.text())]
	return m.thing != nil && m.thing != t && len(m.thing.asks) > 0 || named != nil && named != t && len(named.asks) > 0 && slices.Contains(named.given, m.line.page)
}

// clue counts for or against a guess, when it holds.
type clue struct {
	holds  bool
	points int
}

func pointsOf(clues []clue) int {
	points := 0
	for _, c := range clues {
		if c.holds {
			points += c.points
		}
	}
	return points
}

// isWithinReach reports whether a thing that is only named stands near a sign that it becomes the hero's.
// Without one it is mostly scenery, hearsay or an enemy's.
func (s *story) isWithinReach(m *mention) bool {
	l, lines := m.line, m.line.page.lines
	isNoun := m.article != "" || m.capitalised() || m.from > 0 && (s.isOf(l.Tokens, m.from-1) || s.the[l.Tokens[m.from-1].Text] || s.a[l.Tokens[m.from-1].Text])
	if !isNoun || s.isLastPage(l.page) || s.isChoice(m) || s.isSupposed(m) && !s.stows(l, 0) {
		return false
	}
	near := lines[max(0, l.index-1):min(len(lines), l.index+4)]
	block := l.page.lastBlock()
	if block != nil && block.index > l.index {
		near = lines[block.index:]
	}
	isRewarded := slices.ContainsFunc(l.page.effects(), func(e schema.Effect) bool {
		return e.Op == schema.Gain && (e.Score == schema.Luck || e.Score == schema.Skill)
	})
	isHandled := slices.ContainsFunc(near, func(other *line) bool {
		return len(s.keepings("keep-it", other)) > 0 || s.has("changes-hands", other) || len(s.keepings("stow", other)) > 0 && !s.has("unpack", other)
	})
	isOnSale := s.count("shop", lines) > 0 && s.count("counted", lines) > 0 && s.count("buyer", lines) == 0
	return isHandled || isOnSale || !l.Quoted && (isRewarded || s.has("worn", l) || s.has("find", l) || s.has("take", l) && !m.governed)
}
