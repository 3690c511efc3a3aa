package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// A story often shows a thing in one breath and has the hero keep it in another, with a pronoun or for a whole list.

func (s *story) findKept(p *page) {
	s.findEntries(p)
	for _, l := range p.lines {
		s.findLoot(l)
		s.findGifts(l)
		quote := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == `"` })
		for _, m := range l.mentions {
			// The narrator may speak first, or between the lines of a speech.
			m.kept = m.kept || l.Quoted && (m.role == taken && m.to <= quote && quote < len(l.Tokens)-1 && m.article == "a" || m.role == noted && s.has("sheet", l))
		}
		isOffer := (s.isOffer(l) || s.isOption(l) && s.has("wish", l)) && !s.has("take-any", l)
		if (l.Quoted || isOffer) && !s.has("sheet", l) {
			continue
		}
		for _, it := range s.keepings("keep-it", l) {
			// "Them" is neither "the rope" nor "the bunch of keys", though it may be a list that ends with a rope.
			last, isSeveral := s.keptBy(l, it), s.isOfSeveral(l, it)
			if last != nil && s.mayStandFor(l, it, last) && (last.article == "a" || isSeveral == (!s.isSingular(last) && last.from-last.start <= 2)) {
				s.keepWithItsList(last, isSeveral)
			}
		}
	}
}

// mayStandFor reports whether grammar lets the pronoun of a match be a thing, which no verb has yet put within the hero's reach.
func (s *story) mayStandFor(l *line, it match, m *mention) bool {
	if m.role != named && m.role != used || m.kind == found.Counter || s.has("sheet", l) || s.has("write-it", l) {
		return true
	}
	isFight := func(between *line) bool { return between.Block != nil }
	if slices.ContainsFunc(l.page.lines[m.line.index:l.index], isFight) || m.kind != found.Item {
		return false
	}
	// "Which you take" is in the sentence of its noun, and its verb has no other object.
	if s.set("that")[l.Tokens[it.from].Text] {
		return m.line == l && s.matchAt(s.pattern("article"), l, it.to) < 0
	}
	pronoun, article := l.Tokens[it.from:it.to], m.line.Tokens[m.start:m.from]
	isOtherGender := s.holdsWord("her", pronoun) && s.holdsWord("masculine", article) ||
		s.holdsWord("him", pronoun) && s.holdsWord("feminine", article)
	return !isOtherGender
}

// isOffer is true of a sentence whose link the reader may follow or not, as they like.
func (s *story) isOffer(l *line) bool {
	return len(l.Links) > 0 && (s.has("wish", l) || s.opens("in-order-to", l))
}

// keepings lists the matches of a hint, but for those that only look like keeping something.
func (s *story) keepings(hint string, l *line) []match {
	return slices.DeleteFunc(s.all(hint, l), func(m match) bool {
		return slices.ContainsFunc(s.all("not-keeping", l), func(idle match) bool { return m.from < idle.to && idle.from < m.to })
	})
}

// keptBy is what "you put it in your pack" refers to: the last thing that the story has brought in. It is nil if there is none.
func (s *story) keptBy(l *line, it match) *mention {
	var last *mention
	for _, above := range l.page.lines[max(0, l.index-2) : l.index+1] {
		for _, m := range above.mentions {
			isPortable := s.isPortable(m)
			isBetter := last == nil || !s.isPortable(last) && last.kind == found.Item || isPortable && (m.line != last.line || m.article == "a" && last.article == "the")
			// "The stopper" is a part of what has been shown, and "it is a diamond" a better name for it.
			isPart := last != nil && last.article == "a" && s.among("portable", last.noun) && m.article != "a" && m.role == named && !s.isJustShown(m)
			isBetter = isBetter && !isPart || isPortable && m.article == "a" && s.endsAt("identity", above, m.start)
			// "Which you take" is about what stands just before it.
			isBetter = isBetter || above == l && (m.role == taken || s.set("that")[l.Tokens[it.from].Text]) && it.from-m.to <= 1
			switch {
			case above == l && m.to > it.from, s.isSupposed(m) && m.role != offered:
			case m.kind == found.Counter:
				if m.article == "a" && m.role != used && !s.isWorth(m) {
					last = m
				}
			case m.governed && (last != nil || m.article != "the" || !s.isJustShown(m)) || !s.mayBeThing(m) && (!above.Quoted || s.among("abstract", m.noun)):
			case m.article == "your" && isPortable && above == l:
				last = nil
			case isBetter && s.isBroughtIn(m, l):
				last = m
			}
		}
	}
	return last
}

// isBroughtIn reports whether a thing is new to the hero, when a sentence has them keep it.
func (s *story) isBroughtIn(m *mention, keeping *line) bool {
	switch {
	case m.article == "a":
		return true
	case m.article != "the" || s.asksOnTheWay(m) && !s.has("write-it", keeping):
		return false
	case s.has("sheet", keeping) && keeping.index-m.line.index <= 1:
		// What must be written down is new, even as "this scarab".
		return s.among("portable", m.noun) || m.capitalised() && (m.role != named || m.line == keeping && keeping.Tokens[m.to].Text == "(" && !s.has("dice-word", keeping))
	}
	return s.isPortable(m) && (s.isJustShown(m) || keeping.index-m.line.index <= 1 && !s.isOwn(m))
}

// isJustShown is true of "the key" when its paragraph, or one that leads there, has shown one that is not yet the hero's.
func (s *story) isJustShown(m *mention) bool {
	// It goes by the words, since a sentence that has been settled as prose keeps no mentions.
	brings := func(l *line) bool {
		for at, t := range l.Tokens {
			isArticle := func(before words.Token) bool { return s.a[before.Text] || s.numbers[before.Text] > 0 }
			if t.Text[0] == m.noun[0] && s.root(t.Text) == m.noun && slices.ContainsFunc(l.Tokens[max(0, at-3):at], isArticle) {
				return !slices.ContainsFunc(l.mentions, func(other *mention) bool { return other.noun == m.noun && other.isCondition() })
			}
		}
		return slices.ContainsFunc(l.mentions, func(other *mention) bool { return other != m && other.noun == m.noun && other.role == offered })
	}
	shows := func(p *page) bool { return slices.ContainsFunc(p.lines, brings) }
	p := m.line.page
	return p.node >= 0 && (shows(p) || slices.ContainsFunc(s.backLinks[p.node], func(from int) bool { return shows(s.pages[from]) }))
}

// keepWithItsList keeps both the axe and the rope of "you find an axe and a rope, which you take".
func (s *story) keepWithItsList(last *mention, isSeveral bool) {
	last.kept = true
	for _, m := range last.line.mentions {
		isFirst := isSeveral && m.start-m.verb <= 1
		if m.verb != last.verb || m.article != "a" && (m.role != finds || !isFirst) || m.isCondition() || inBrackets(m.line.Tokens, m.from) {
			continue
		}
		isJoined := isSeveral && s.endsAt("joins", m.line, m.start)
		isPaired := m.to+1 == last.start && s.set("and")[m.line.Tokens[m.to].Text]
		isSibling := isJoined || m.role == last.role && (m.role != named || (isSeveral || m.capitalised() || isPaired) && !m.governed)
		// Any noun is a thing in a list of finds, but a comma after the last one brings a remark.
		isFound := (isJoined || isFirst) && m.role == finds && m.article == "a" && (m.from < last.from || s.set("and")[m.line.Tokens[m.start-1].Text])
		m.kept = m.kept || isFound || isSibling && s.isPortable(m)
	}
}

// isOfSeveral is true of "take them" and "cross them off".
func (s *story) isOfSeveral(l *line, it match) bool {
	return slices.ContainsFunc(s.all("several", l), func(them match) bool { return them.from < it.to && it.from < them.to })
}

// findLoot finds a list after a colon, which is called loot or from which the reader may keep what they like.
func (s *story) findLoot(l *line) {
	colon := l.listStart()
	if colon < 0 || l.Quoted || len(l.Links) > 0 || l.isQuestion() {
		return
	}
	listed := slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool {
		return m.from < colon || m.article != "a" || m.governed && m.kind != found.Counter || m.isCondition() || m.role == used || m.role == lost
	})
	isKnown := func(m *mention) bool { return m.kind == found.Counter || s.among("portable", m.noun) }
	known := slices.DeleteFunc(slices.Clone(listed), func(m *mention) bool { return !isKnown(m) })
	isLoot := slices.ContainsFunc(s.all("loot", l), func(word match) bool { return word.to <= colon }) && !s.offersLater(l)
	isShop := s.isPriceList(l) || s.count("barter", l.page.lines)+s.count("costs", l.page.lines) > 0
	isLoot = isLoot && !s.holdsWord("or", l.Tokens[colon:])
	isSetOut := len(listed) > 2 && !slices.ContainsFunc(known, func(m *mention) bool { return m.kind == found.Item && !s.isEntry(m) })
	if len(known) == 0 || len(known) == 1 && known[0].kind != found.Counter || len(listed) < 2 || isShop || !isLoot && !isSetOut && (len(listed) < 3 || !s.stows(l, 2)) {
		return
	}
	for _, m := range listed {
		// In a list that is set out line by line, even an unknown noun is an item.
		m.kept = s.isEntry(m) && !isKnown(m) || isKnown(m) && !s.holdsMore(m) && (m.kind == found.Counter || !inBrackets(l.Tokens, m.from))
		m.listed = m.kept
	}
}

// findEntries finds a list such as "1 Axe 2 Ropes 1 Helmet", which a remark may cut into several sentences or run into a choice.
func (s *story) findEntries(p *page) {
	var entries []*mention
	for _, l := range p.lines {
		for _, m := range l.mentions {
			isCounted := l.Tokens[m.start].Kind == words.Number && m.capitalised() && s.isEntry(m)
			if isCounted && m.kind == found.Item && s.among("portable", m.noun) && !m.governed && m.role != lost && !m.isCondition() {
				entries = append(entries, m)
			}
		}
	}
	for _, m := range entries {
		m.listed = len(entries) > 2 && s.count("shop", p.lines) == 0 && !s.holdsMore(m)
		m.kept = m.listed
	}
}

// listStart is the token after a colon, or the first of a sentence that answers a colon or a question. It is -1 if there is neither.
func (l *line) listStart() int {
	if colon := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == ":" }); colon >= 0 {
		return colon + 1
	}
	if l.index > 0 {
		above := l.page.lines[l.index-1].Tokens
		if n := len(above); n > 0 && (above[n-1].Text == ":" || above[n-1].Text == "?") {
			return 0
		}
	}
	return -1
}

// isEntry is true of "1 Flint", and of "A spyglass" in the middle of a sentence.
func (s *story) isEntry(m *mention) bool {
	first := m.line.Tokens[m.start]
	return !inBrackets(m.line.Tokens, m.from) && (first.Is(words.Capital) || first.Kind == words.Number && m.capitalised())
}

func inBrackets(tokens []words.Token, at int) bool {
	for _, t := range slices.Backward(tokens[:at]) {
		if t.Text == "(" || t.Text == ")" {
			return t.Text == "("
		}
	}
	return false
}

// findGifts finds what a character hands over with "take this ring", where no choice follows about it.
func (s *story) findGifts(l *line) {
	for _, gift := range s.all("gift", l) {
		for _, m := range l.mentions {
			isObject := m.from >= gift.to && m.from <= gift.to+2 && m.article != ""
			isThing := m.kind == found.Counter || s.among("portable", m.noun)
			if isObject && isThing && !s.has("if", l) && !s.offersLater(l) && s.count("accept", l.page.lines) == 0 && s.count("barter", l.page.lines) == 0 {
				m.kept = true
			}
		}
	}
}

// stores is true of "you put it in your pack", where the pack is not where it comes from.
func (s *story) stores(l *line) bool { return s.has("put", l) }

// stows reports whether the hero keeps something in this sentence or the next few, without having to turn elsewhere.
func (s *story) stows(l *line, further int) bool {
	for _, later := range l.andNext(further) {
		if len(s.keepings("stow", later)) > 0 && (!s.isOffer(later) && (len(later.Links) > 0 || !s.isOption(later)) || s.has("sheet", later) || s.has("take-any", later)) {
			return true
		}
	}
	return false
}

// offersLater reports whether the reader must turn elsewhere to take what a sentence shows.
func (s *story) offersLater(l *line) bool {
	return slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool {
		return len(later.Links) > 0 && (s.has("offer", later) || s.isOffer(later) && (s.has("stow", later) || s.has("keep-it", later)) && !s.has("take-any", later))
	})
}

// isLeftToChoice is true when one of the paragraph's choices is about the thing, as "to open the box, turn to 5" is.
func (s *story) isLeftToChoice(m *mention) bool {
	p := m.line.page
	return len(p.waysOn()) > 1 && slices.ContainsFunc(p.lines[m.line.index:], func(later *line) bool {
		namesIt := slices.ContainsFunc(later.mentions, func(other *mention) bool { return other.within(m.name) && !other.isCondition() })
		return s.isOption(later) && (later != m.line || len(later.Links) == 0) && (namesIt || later.index-m.line.index <= 2 && s.has("meddle", later))
	})
}

// isOption is true of a sentence with a link, and of a question or an offer whose link stands alone in the next one.
func (s *story) isOption(l *line) bool {
	next := l.next()
	return len(l.Links) > 0 || next != nil && len(next.Links) > 0 && !s.has("if", next) && (l.isQuestion() || s.opens("in-that-case", next) || s.has("may", l) && len(l.page.waysOn()) > 1 && s.pointsBack(next.links()[0]))
}

// isPutAway reports whether the hero packs or writes down what is mentioned, which makes an item of any noun.
func (s *story) isPutAway(m *mention, strength int) bool {
	below := m.line.page.lines[m.line.index:]
	isPackedThere := func(l *line) bool {
		return s.has("into-pack", l) && slices.ContainsFunc(l.mentions, func(later *mention) bool { return later.noun == m.noun })
	}
	switch {
	case m.role == stored:
		return (m.article == "a" || s.isJustShown(m)) && s.matchAt(s.pattern("into-pack"), m.line, m.to) > 0
	case m.listed, m.role == taken && s.isCarriedOff(m), m.kept && m.capitalised() && s.count("sheet", below) > 0:
		return true
	case m.article == "a":
		isInHand := m.role == finds || m.role == taken || m.role == seen && s.has("takes", m.line) || s.count("put", below)+s.count("keep", below) > 0 && m.role != named && m.role != used
		return strength == certain || m.kept && isInHand || m.role == taken && slices.ContainsFunc(below[1:], isPackedThere)
	}
	isNew := m.antecedent() != nil && m.antecedent().article == "a"
	return m.role == offered && isNew
}
