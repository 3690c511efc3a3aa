package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// The reader notices too much on purpose. These are the sentences that it flags and that hold no rule of their own.
// A rule that is settled as prose is skipped in silence, so each test here asks for a reason, and not only for the lack of a guess.

func (s *story) markNarration() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			isOpen := l.Unread && !l.Follows && l.effects == nil && len(l.Links) == 0 && l.Block == nil
			if isOpen && (l.likeliest() == nil && (s.isOnlyStory(l) || s.retellsCombat(l)) || s.offersMeal(l)) {
				l.guessFirst("no rule", l.settling())
			}
		}
	}
}

// isOnlyStory is true of a sentence that names a thing, a sum or a score, and shows no sign of changing or needing it.
func (s *story) isOnlyStory(l *line) bool {
	// A price is only quoted when the reader has to turn elsewhere to pay it.
	isOffer := s.count("sheet", l.page.lines) == 0 && slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool { return len(later.Links) > 0 && s.has("wish", later) })
	isQuote := isOffer || l.Quoted || s.has("worth", l) || l.page.isCharged() && s.has("price", l)
	rest := slices.Clone(l.Tokens)
	for _, m := range l.mentions {
		isSum := m.kind == found.Counter && (m.count > 0 || m.role != named)
		isShare := m.kind == found.Counter && (s.endsAt("all-of", l, m.from) || s.endsAt("part-of", l, m.from))
		if !l.Quoted && (isShare || isSum && s.has("owed", l) && !s.isPaidFor(l.page)) {
			return false
		}
		if m.isCondition() && !l.Quoted || m.role == lost || m.role == noted || isSum && !isQuote || s.takesUnknown(m) {
			return false
		}
		if m.kind == found.Counter && m.from > 0 {
			rest[m.from-1] = words.Token{}
		}
	}
	if slices.ContainsFunc(rest, isFigure) || s.has("sheet", l) || s.has("loss", l) {
		return false
	}
	namesThing := slices.ContainsFunc(l.mentions, func(m *mention) bool {
		return m.kind == found.Counter || s.among("portable", m.noun) || s.thingFor(m) != nil
	})
	isTold := len(s.conditionHeads(l)) == 0 && !s.has("keep-it", l)
	if namesThing && !s.has("rule", l) {
		return isTold || l.Quoted || isOffer
	}
	return isTold && len(l.Guesses) == 0 && !s.has("order", l) && !s.has("dice-word", l) && !s.has("stow", l) && !s.has("doom", l)
}

// isPaidFor reports whether a price that a paragraph quotes may be taken there, or where it leads.
func (s *story) isPaidFor(p *page) bool {
	takesMoney := func(p *page) bool {
		return p != nil && slices.ContainsFunc(p.lines, func(l *line) bool {
			return slices.ContainsFunc(slices.Concat(l.effects, l.Reading), func(clause string) bool {
				entry, _ := s.Names.Thing(subjectOf(clause))
				return isLoss(clause) && entry.Kind == found.Counter
			})
		})
	}
	return p.isCharged() || takesMoney(p) || slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return takesMoney(s.byID[c.To]) })
}

func isFigure(t words.Token) bool {
	return !prose.IsLink(t) && (t.Kind == words.Number || t.Is(words.Capitals) && len(t.Text) > 2)
}

// takesUnknown reports whether a mention may be the gain of a thing that is not declared.
func (s *story) takesUnknown(m *mention) bool {
	_, declared := s.Names.Spoken(m.line.Tokens[m.from:], found.Item)
	isLoot := s.strength(m) >= likely || slices.ContainsFunc(m.line.mentions, func(sum *mention) bool { return sum.kind == found.Counter })
	return declared == 0 && m.kind == found.Item && m.role != named && (m.capitalised() || s.among("portable", m.noun)) && isLoot
}

// retellsCombat is true of "if its Attack Strength is the higher, it wounds you in the usual way".
func (s *story) retellsCombat(l *line) bool {
	hasDigits := slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Kind == words.Number })
	return len(l.page.Enemies) > 0 && !hasDigits && s.has("as-usual", l) && !s.has("not-as-usual", l) && !s.has("points", l)
}

// offersMeal is true of "you may eat a Meal here", which the hero can do anywhere once provisions are declared to heal.
func (s *story) offersMeal(l *line) bool {
	i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.noun == provisions })
	if i < 0 || !s.has("may-eat", l) || s.has("or-lose", l) || s.has("strike", l) {
		return false
	}
	id := s.counter(l.mentions[i])
	return slices.ContainsFunc(s.Graph.Counters, func(c schema.Counter) bool {
		return c.ID == id && c.Heals > 0 && !slices.ContainsFunc(s.all("points", l), func(m match) bool { return s.captured(l, m, "points") != c.Heals })
	})
}

// markReminders finds the sentences that only say again, or say to write down, what another one gives or takes.
func (s *story) markReminders(p *page) {
	for _, l := range p.lines {
		if !l.Unread || l.effects != nil {
			continue
		}
		// "Cross it off" repeats no gain, nor "note it" a loss.
		strikes, writes := s.has("lose", l), s.has("stow", l) || s.has("note", l)
		isMeant := func(clause string) bool {
			return isEffect(clause) && (isLoss(clause) && !writes || !isLoss(clause) && !strikes)
		}
		again := slices.ContainsFunc(l.mentions, func(m *mention) bool {
			return m.thing != nil && !m.isCondition() && p.proposes(m.thing.id) && (m.role != lost || p.does(m.thing.id, schema.Drop, schema.Erase))
		})
		changed := slices.ContainsFunc(p.lines[:l.index], func(above *line) bool {
			return slices.ContainsFunc(slices.Concat(above.effects, above.Reading), func(clause string) bool { return isMeant(clause) && (!strikes && !writes || s.isOnSheet(clause)) })
		})
		namesAnother := slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.role == lost && m.kind == found.Item && s.mayBeThing(m) })
		l.repeats = s.tellsHealing(l) || !s.has("loss", l) && (again || changed && !namesAnother && (s.has("sheet", l) || s.has("stow", l)))
		// With nothing to repeat, "cross it off your sheet" is a rule of its own.
		if (strikes || writes) && s.has("sheet", l) && !l.repeats && len(l.Links) == 0 && !l.guessesRule() && !slices.ContainsFunc(p.lines, isDrafted) {
			l.doubtGuesses()
		}
	}
}

func isDrafted(l *line) bool { return l.effects != nil }

// isOnSheet reports whether an effect is on a thing or a counter, rather than one of the system's scores.
func (s *story) isOnSheet(effect string) bool {
	_, declared := s.Names.Thing(subjectOf(effect))
	return declared
}

// tellsHealing reports whether a sentence says what a potion that its paragraph gives is declared to heal.
func (s *story) tellsHealing(l *line) bool {
	points := s.heals(l)
	return points > 0 && slices.ContainsFunc(s.Graph.Items, func(item schema.Item) bool {
		return item.Heals == points && l.page.does(item.ID, gainOps...)
	})
}
