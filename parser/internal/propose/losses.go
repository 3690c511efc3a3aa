package propose

import (
	"cmp"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// findLosses comes after the gains, since only a thing that the book has can be crossed off.
func (s *story) findLosses() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			for _, it := range s.all("strike-it", l) {
				s.findStruck(l, it)
			}
			s.findPartings(l)
			s.findSeized(l)
			if s.has("strike-all", l) {
				s.findAllStruck(l)
			}
		}
	}
	for _, m := range s.mentions {
		isFinal := m.struck != nil || s.has("sheet", m.line) || s.has("strike", m.line) || m.article == "your"
		if m.role != lost || m.line.page.node < 0 || !isFinal || !s.mayBeThing(m) {
			continue
		}
		t := s.lostThing(m)
		if t != nil {
			m.thing, t.losses, t.spellings = t, append(t.losses, m), append(t.spellings, m)
		}
	}
}

// findStruck finds what "cross it off" refers to: the last thing that the hero may have, in that sentence or the two before.
func (s *story) findStruck(l *line, it match) {
	for _, above := range slices.Backward(l.page.lines[max(0, l.index-2) : l.index+1]) {
		for _, m := range slices.Backward(above.mentions) {
			switch {
			case above == l && m.to > it.from:
			case m.article == "your" && s.among("weapon", m.noun) && s.isSingular(m):
				s.loseWeapon(m, l)
				return
			case m.kind == found.Counter && !s.endsAt("all-of", above, m.from), s.among("any-thing", m.noun) && m.article == "a", m.count > 1:
				return
			case above == l && s.isStruckIfHeld(m):
				m.struck, m.thing.losses = l, append(m.thing.losses, m)
				return
			case m.isCondition() || !s.mayBeThing(m) || m.governed && !m.capitalised() || s.among("containers", m.noun) && m.article == "your":
			case m.kind == found.Item && !m.capitalised() && !s.among("portable", m.noun):
			case m.thing != nil && slices.Contains(m.thing.gains, m):
				// What has just been found is to be crossed off when it is used.
				return
			case s.askedOnTheWay(m) != nil || s.thingFor(m) != nil || m.kind == found.Discipline || s.isKit(m):
				m.role, m.struck = lost, l
				return
			}
		}
	}
}

// isStruckIfHeld is true of "if you have a dog, cross it off", which needs no condition.
func (s *story) isStruckIfHeld(m *mention) bool {
	l := m.line
	isAlone := !slices.ContainsFunc(l.mentions, func(other *mention) bool { return other != m && (other.isCondition() || other.count > 0) })
	return m.role == asked && m.thing != nil && isAlone && len(l.Links) == 0 && s.opens("if", l) && len(s.conditionHeads(l)) == 1 && !s.has("wish", l)
}

// findPartings finds what the hero hands over, leaves behind or drinks, where the story takes the crossing off for granted.
func (s *story) findPartings(l *line) {
	if l.Quoted || s.has("wish", l) || s.has("denial", l) || s.isLastPage(l.page) {
		return
	}
	for _, m := range l.mentions {
		if m.kind != found.Item || m.article != "the" && m.article != "your" || m.isCondition() || m.thing != nil {
			continue
		}
		t := cmp.Or(s.askedOnTheWay(m), s.thingFor(m), s.contentsOf(m))
		if t == nil || !s.canHave(t, l) || slices.ContainsFunc(t.gains, func(gain *mention) bool { return gain.line.page == l.page }) {
			continue
		}
		isHandedOver := s.endsAt("part-with", l, m.from-1) || !m.governed && s.isFollowedBy("part-with-it", m)
		if (isHandedOver || s.isUsedUp(m)) && !s.isAlreadyLost(m, t) {
			m.struck, m.thing, t.losses = l, t, append(t.losses, m)
		}
	}
}

// isAlreadyLost reports whether the paragraph has parted with a thing, under its own name or as "the bottle".
func (s *story) isAlreadyLost(m *mention, t *thing) bool {
	return slices.ContainsFunc(m.line.page.lines[:m.line.index+1], func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(other *mention) bool {
			return other.struck != nil && (other.thing == t || s.among("vessels", m.noun) && s.among("one-use", other.noun))
		})
	})
}

// isUsedUp is true of a potion or a powder of the hero's own, which they then drink, pour or throw.
func (s *story) isUsedUp(m *mention) bool {
	l := m.line
	near := l.page.lines[l.index:min(len(l.page.lines), l.index+2)]
	isOwn := m.article == "your" || s.has("unpack", l) || s.asksOnTheWay(m) || s.contentsOf(m) != nil
	isUsed := slices.ContainsFunc(near, func(use *line) bool { return s.has("use-up", use) && !s.has("if", use) && !use.Quoted })
	return s.among("one-use", m.noun) && isOwn && isUsed && s.count("sip", near) == 0
}

// contentsOf is the Holy Water that the reader came here by having, when the story now speaks of "the bottle". It is nil if there is none.
func (s *story) contentsOf(m *mention) *thing {
	if !s.among("vessels", m.noun) {
		return nil
	}
	return s.askedJustBefore(m.line.page, func(l *line, ask *mention) bool {
		return s.among("one-use", ask.noun) && s.target(place{l, l.linkAfter(ask.to)}) == m.line.page
	})
}

// findSeized finds the loss in "the guards confiscate your sword".
func (s *story) findSeized(l *line) {
	if l.Quoted || s.has("hearsay", l) || s.isLastPage(l.page) {
		return
	}
	for _, m := range l.mentions {
		if m.kind != found.Item || m.article == "a" || !s.endsAt("deprive", l, m.from-1) || s.isSupposed(m) {
			continue
		}
		if m.article == "your" && s.among("portable", m.noun) {
			m.role, m.struck = lost, l
		} else if s.among("weapon", m.noun) && s.isSingular(m) {
			s.loseWeapon(m, l)
		}
	}
}

// loseWeapon reads "your weapon" as the sword that the hero starts with, in a system where they have only one.
func (s *story) loseWeapon(m *mention, struck *line) {
	i := slices.IndexFunc(s.mentions, func(own *mention) bool { return s.isKit(own) && s.among("arms", own.noun) && len(own.traits) == 0 })
	if i < 0 || s.Graph.Rules == schema.NoRules {
		return
	}
	t := s.thingFor(s.mentions[i])
	if t == nil {
		t = s.newThing(s.mentions[i])
		t.carried = t.declaredAs == ""
	}
	m.struck, m.thing, t.losses = struck, t, append(t.losses, m)
}

// isFollowedBy reports whether a hint comes after a mention, with no other thing between them.
func (s *story) isFollowedBy(hint string, m *mention) bool {
	return slices.ContainsFunc(s.all(hint, m.line), func(it match) bool {
		return it.from >= m.to && !slices.ContainsFunc(m.line.mentions, func(other *mention) bool {
			return other.from > m.from && other.from < it.from && !other.governed
		})
	})
}

// findAllStruck takes from the hero each of their own things that is named just before "cross all this off".
func (s *story) findAllStruck(l *line) {
	for _, above := range l.page.lines[max(0, l.index-1) : l.index+1] {
		for _, m := range above.mentions {
			isOwn := m.article == "your" && !s.among("containers", m.noun)
			if isOwn && (m.kind == found.Counter || s.thingFor(m) != nil) {
				m.role, m.struck = lost, l
			}
		}
	}
}

func (s *story) isKit(m *mention) bool {
	return m.article == "your" && s.among("kit", m.noun) && !s.among("containers", m.noun)
}

// lostThing is the thing that a loss is of, or nil. To cross off a spell or a sword that nothing gives, the hero must have started with it.
func (s *story) lostThing(m *mention) *thing {
	t := cmp.Or(s.askedOnTheWay(m), s.thingFor(m))
	isStruck := m.struck != nil || s.has("strike", m.line)
	if t != nil || !isStruck || m.kind != found.Discipline && !s.isKit(m) {
		return t
	}
	t = s.newThing(m)
	if t.declaredAs == "" {
		t.picked, t.carried = m.kind == found.Discipline, m.kind != found.Discipline
	}
	return t
}

func (s *story) markLosses(t *thing) {
	verb := map[found.Kind]string{found.Item: "drop ", found.Codeword: "erase "}[t.declaredAs]
	for _, m := range t.losses {
		l := cmp.Or(m.struck, m.line)
		isPlain := (s.openHeads(l) <= 0 || m.role == asked) && !s.isForLater(m, l) && (!s.has("may", l) || s.has("may-strike", l))
		if verb == "" || !isPlain || m.line.page.does(t.id, schema.Drop, schema.Erase) || l.Marked || l.guessesRule() && !s.guessesOnlyScores(l) && !l.guessesOnly(isChange) {
			continue
		}
		m.proposed = l == m.line
		l.about(proposal.Thing, "loss")
		l.effect(verb+fold.ID(t.id), verb+fold.ID(t.id))
	}
}

// isForLater reports whether a thing is to be crossed off only when it is used.
func (s *story) isForLater(m *mention, l *line) bool {
	return s.count("when-used", l.page.lines[m.line.index:l.index+1]) > 0
}

// guessesOnly reports whether the reader's likeliest guess has clauses of one kind, and no other rule.
func (l *line) guessesOnly(isKind func(clause string) bool) bool {
	return !slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool {
		return slices.ContainsFunc(clausesOf(mark), func(clause string) bool { return clause != "free" && !isKind(clause) })
	})
}

// offerTotalLoss is never sure of "cross off all your equipment": the book may give it back, in words that no hint knows.
func (s *story) offerTotalLoss(p *page) {
	for _, l := range p.lines {
		if l.Unread && len(l.Links) == 0 && s.has("everything-lost", l) {
			l.Guesses = append(slices.Clone(l.Guesses), doubting(true, l.marking("drop everything")))
		}
	}
}
