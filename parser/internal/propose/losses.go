package propose

import (
	"cmp"
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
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
			if s.has("strike-all", l) {
				s.findAllStruck(l)
			}
		}
	}
	for _, m := range s.mentions {
		if m.role == asked && m.thing != nil && m.struck == nil && s.endsAt("lose", m.line, m.start) && len(m.line.Links) == 0 {
			// "Cross off the map, if you have it."
			m.thing.loseAt(m, m.line)
		}
		isFinal := m.struck != nil || s.has("sheet", m.line) || s.has("strike", m.line) || m.article == "your" || s.has("no-more", m.line)
		if m.role != lost || m.line.page.node < 0 || !isFinal || s.isIdiom(m) || !s.mayBeThing(m) && s.contentsOf(m) == nil {
			continue
		}
		t := s.lostThing(m)
		if t != nil {
			t.loseAt(m, m.struck)
			if t != s.contentsOf(m) {
				t.spellings = append(t.spellings, m)
			}
		} else if m.kind == found.Item && s.has("strike", m.line) {
			s.unsureThings = append(s.unsureThings, m)
		}
	}
}

// findStruck finds what "cross it off" refers to: the last thing that the hero may have, in that sentence or the two before.
func (s *story) findStruck(l *line, it match) {
	for _, above := range slices.Backward(l.page.lines[max(0, l.index-2) : l.index+1]) {
		for _, m := range slices.Backward(above.mentions) {
			switch {
			case above == l && m.to > it.from:
			case s.isOwnWeapon(m):
				m.role, m.struck = lost, l
				return
			case m.article == "your" && s.among("weapon", m.noun) && s.isSingular(m):
				s.loseWeapon(m, l)
				return
			case m.kind == found.Counter && !s.endsAt("all-of", above, m.from), s.among("any-thing", m.noun) && m.article == "a", m.count > 1:
				return
			case above == l && s.isStruckIfHeld(m):
				m.thing.loseAt(m, l)
				return
			case m.isCondition() || !s.mayBeThing(m) || m.governed && !m.capitalised() && (m.article != "your" || above != l) || s.among("containers", m.noun) && m.article == "your":
			case m.kind == found.Item && !m.capitalised() && !s.among("portable", m.noun):
			case m.isGain():
				// What has just been found is to be crossed off when it is used.
				return
			case s.askedOnTheWay(m) != nil || s.thingFor(m) != nil || m.kind == found.Discipline || s.isKit(m):
				m.role, m.struck = lost, l
				if !s.isOfSeveral(l, it) || !s.endsAt("joins", above, m.start) {
					return
				}
			}
		}
	}
}

// loseAt makes a mention a loss of the thing. struck is the sentence that takes it, or nil for the mention's own.
func (t *thing) loseAt(m *mention, struck *line) {
	m.thing, m.struck, t.losses = t, struck, append(t.losses, m)
}

// isStruckIfHeld is true of "if you have a dog, cross it off", which needs no condition.
func (s *story) isStruckIfHeld(m *mention) bool {
	l := m.line
	isAlone := !slices.ContainsFunc(l.mentions, func(other *mention) bool { return other != m && (other.isCondition() || other.count > 0) })
	return m.role == asked && m.thing != nil && isAlone && len(l.Links) == 0 && s.opens("if", l) && len(s.conditionHeads(l)) == 1 && (!s.has("wish", l) || s.has("may-strike", l))
}

// findPartings finds what the hero gives up, uses up or is robbed of, where the story takes the crossing off for granted.
func (s *story) findPartings(l *line) {
	if l.Quoted || s.isLastPage(l.page) {
		return
	}
	for _, m := range l.mentions {
		if m.struck == nil && s.isStruckIfHeld(m) && s.fateOf(m, "part-with-it", m.to) == l {
			m.thing.loseAt(m, l)
		}
		if m.kind != found.Item || m.isCondition() || m.thing != nil || s.isSupposed(m) || s.isHearsay(m) || s.isOnlyThought(l, m.start) {
			continue
		}
		isSeized := s.endsAt("deprive", l, m.start) || !m.governed && s.matchAt(s.pattern("perishes"), l, m.to) > 0
		switch {
		case m.count <= 1 && s.matchAt(s.pattern("one-fewer"), l, m.to) > 0:
			m.role, m.struck = lost, l
		case m.article == "a" && !s.has("unpack", l) || m.article == "":
		case isSeized && m.article == "your" && s.among("portable", m.noun):
			m.role, m.struck = lost, l
		case isSeized && s.among("weapon", m.noun) && s.isSingular(m) && (m.article == "your" || s.endsAt("deprive", l, m.start)):
			s.loseWeapon(m, l)
		default:
			s.findParting(m, isSeized)
		}
	}
}

func (s *story) findParting(m *mention, isSeized bool) {
	l := m.line
	t := cmp.Or(s.askedOnTheWay(m), s.contentsOf(m), s.thingFor(m))
	mayHave := t != nil && (s.canHave(t, l) || s.asksOnTheWay(m) && t.obtainable())
	if !mayHave || slices.ContainsFunc(t.gains, func(gain *mention) bool { return gain.line.page == l.page }) || s.isAlreadyLost(m, t) {
		return
	}
	var at *line
	switch {
	case s.endsAt("part-with", l, m.start), s.isLetGo(m):
		at = l
	case m.governed && m.article == "your" && !s.among("one-use", m.noun):
	case !s.isOwn(m) && (!s.among("one-use", m.noun) && !m.capitalised() || m.governed || s.isJustShown(m) || isSeized):
	case isSeized && (m.capitalised() || s.among("portable", m.noun)):
		at = l
	case s.among("one-use", m.noun) && s.count("sip", l.andNext(1)) == 0:
		at = cmp.Or(s.fateOf(m, "use-up", 0), s.fateOf(m, "part-with-it", m.to))
	default:
		at = s.fateOf(m, "part-with-it", m.to)
	}
	if at != nil {
		t.loseAt(m, at)
	}
}

// isLetGo is true of "you leave the jar on the floor", when the reader came here by having one and does not get it back.
func (s *story) isLetGo(m *mention) bool {
	below := m.line.page.lines[m.line.index:]
	return s.endsAt("lets-go", m.line, m.start) && s.asksOnTheWay(m) && m.article == "the" && s.count("recover", below)+s.count("into-pack", m.line.andNext(0)) == 0
}

// isOnlyThought reports whether what stands at a token is wished for, or is denied within its clause.
func (s *story) isOnlyThought(l *line, at int) bool {
	isPause := func(t words.Token) bool { return t.Kind == words.Sign || s.set("and")[t.Text] }
	return s.isOffer(l) || slices.ContainsFunc(s.all("wish", l), func(wish match) bool { return wish.from < at }) ||
		slices.ContainsFunc(s.all("denial", l), func(not match) bool { return not.to <= at && !slices.ContainsFunc(l.Tokens[not.to:at], isPause) })
}

// isOwn reports whether the story shows that "the dagger" is the hero's.
func (s *story) isOwn(m *mention) bool {
	above := m.line.page.lines[:m.line.index+1]
	return s.asksOnTheWay(m) || s.contentsOf(m) != nil || s.count("unpack", above) > 0 || slices.ContainsFunc(above, func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(own *mention) bool { return own.noun == m.noun && own.article == "your" })
	})
}

// fateOf is the sentence, that of a mention or the next, in which a hint befalls it before another thing is named. It is nil if there is none.
func (s *story) fateOf(m *mention, hint string, from int) *line {
	for _, l := range m.line.andNext(1) {
		to := len(l.Tokens)
		for _, other := range slices.Backward(l.mentions) {
			isKin := other.noun == m.noun || s.among("one-use", m.noun) && other.article == "the"
			if (l != m.line || other.from > m.from) && !other.governed && !isKin && s.among("portable", other.noun) {
				to = other.from
			}
		}
		befalls := func(it match) bool { return it.from >= from && it.from < to && !s.isOnlyThought(l, it.from) }
		if !l.Quoted && slices.ContainsFunc(s.all(hint, l), befalls) {
			return l
		}
		if to < len(l.Tokens) {
			break
		}
		from = 0
	}
	return nil
}

// isAlreadyLost reports whether the paragraph has parted with a thing, under its own name or as "the bottle".
func (s *story) isAlreadyLost(m *mention, t *thing) bool {
	return slices.ContainsFunc(m.line.page.lines[:m.line.index+1], func(l *line) bool {
		return slices.ContainsFunc(l.mentions, func(other *mention) bool {
			return other.struck != nil && (other.thing == t || s.isFilledWith(m, other))
		})
	})
}

// contentsOf is the Holy Water or the spell that the reader came here by having, when the story now speaks of "the bottle" or "this spell".
// It is nil if there is none.
func (s *story) contentsOf(m *mention) *thing {
	isVessel, isSort := s.among("vessels", m.noun) || s.among("drinks", m.noun), s.among("sorts", m.noun)
	return s.askedJustBefore(m.line.page, func(ask *mention) bool {
		isNamed := slices.ContainsFunc(m.traits, func(trait string) bool { return trait == s.trait(ask.noun) || slices.Contains(ask.traits, trait) })
		isHeld := ask.kind == found.Item && (isNamed || s.among("one-use", ask.noun) && len(m.traits) == 0)
		return (isVessel && isHeld || isSort && ask.kind == found.Discipline) && s.leadsTo(ask.line, ask.to) == m.line.page
	})
}

// findRecoveries gives back the sword in "you pick up your sword", if it may have been taken away.
func (s *story) findRecoveries() {
	for _, m := range s.mentions {
		if m.role != taken || m.article != "your" || m.thing != nil || m.start-m.verb > 3 || !s.endsAt("recover", m.line, m.start) || s.has("if", m.line) {
			continue
		}
		t := s.thingFor(m)
		if t != nil && slices.ContainsFunc(t.losses, func(loss *mention) bool { return s.precedes(loss.line, m.line) }) {
			t.gainAt(m)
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
	t.loseAt(m, struck)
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
	t := cmp.Or(s.askedOnTheWay(m), s.thingFor(m), s.contentsOf(m))
	// "Your sword" is not the book's only other one.
	if t != nil && s.isKit(m) && len(m.traits) == 0 && t.isUnique() && len(t.gains)+len(t.given) > 0 && !s.asksOnTheWay(m) {
		t = nil
	}
	isStruck := m.struck != nil || s.has("strike", m.line)
	if t != nil || !isStruck || m.kind != found.Discipline && !s.isKit(m) && !s.isOwnWeapon(m) {
		return t
	}
	t = s.newThing(m)
	if t.declaredAs == "" {
		t.picked, t.carried = m.kind == found.Discipline, m.kind != found.Discipline
	}
	return t
}

func (s *story) markLosses(t *thing) {
	verb := map[found.Kind]string{found.Item: "drop", found.Codeword: "erase"}[t.declaredAs]
	for _, m := range t.losses {
		l := cmp.Or(m.struck, m.line)
		isPlain := (s.openHeads(l) <= 0 || s.openHeads(l) == 1 && s.has("if-held", l) || m.role == asked) && !s.isForLater(m, l) && (!s.has("may", l) || s.has("may-strike", l))
		if verb == "" || !isPlain || m.line.page.does(t.id, schema.Drop, schema.Erase) || l.isSettled() || l.guessesRule() && !s.guessesOnlyScores(l) && !l.guessesOnly(isChange) {
			continue
		}
		m.proposed, l.vital = l == m.line, true
		l.about(proposal.Thing, "loss")
		clause := l.clauseFor(verb, t)
		l.effect(clause, clause)
	}
}

// isForLater reports whether a thing is to be crossed off only when it is used.
func (s *story) isForLater(m *mention, l *line) bool {
	return (s.has("lose", l) || s.has("strike-it", l)) && s.count("when-used", l.page.lines[m.line.index:l.index+1]) > 0
}

// guessesOnly reports whether the reader's likeliest guess has clauses of one kind, and no other rule.
func (l *line) guessesOnly(isKind func(clause string) bool) bool {
	return areOnly(clausesOf(l.likeliest()...), isKind)
}

// offerTotalLoss is never sure of "cross off all your equipment": the book may give it back, in words that no hint knows.
func (s *story) offerTotalLoss(p *page) {
	for _, l := range p.lines {
		if l.Unread && len(l.Links) == 0 && s.has("everything-lost", l) {
			l.Guesses = append(slices.Clone(l.Guesses), doubting(true, l.marking("drop everything")))
		}
	}
}
