package propose

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// A story calls one thing by several names, and several things by one.

// gainedThing is the thing that a gain is of, or nil for a new one.
func (s *story) gainedThing(m *mention) *thing {
	if known := s.bySpelling[fold.ID(m.text())]; known != nil && m.fullness() > 0 {
		return known
	}
	kindred := s.kindred(m.name)
	// "The key" is the one that the paragraph has spoken of.
	for _, l := range m.line.page.lines[:m.line.index+1] {
		for _, earlier := range l.mentions {
			if earlier.thing != nil && earlier != m && m.article != "a" && earlier.noun == m.noun && !s.differ(m.name, earlier.name) {
				return earlier.thing
			}
		}
	}
	var best *thing
	bestFit := 0
	for _, t := range kindred {
		fit := s.fit(m, t)
		if fit > bestFit || fit == bestFit && best != nil && len(t.names[0].traits) > len(best.names[0].traits) {
			best, bestFit = t, fit
		}
	}
	switch {
	case m.kind != found.Item:
		return s.thingFor(m)
	case bestFit >= plain:
		return best
	}
	return nil
}

// fit says how surely a mention with the same noun is of a thing.
func (s *story) fit(m *mention, t *thing) int {
	best := 0
	for i, own := range t.names {
		nearby := !slices.ContainsFunc(own.traits, func(trait string) bool { return !s.describes(m.line, trait) })
		own.noun = m.noun
		switch {
		case own.kind != m.kind || i > 0 && len(own.traits) == 0:
		case own.equals(m.name) && len(own.traits) == 0 && !m.capitalised():
			best = max(best, plain)
		case own.equals(m.name), len(own.traits) > 0 && own.within(m.name):
			best = max(best, certain)
		case len(own.traits) == 0 && len(t.asks) == 0 && len(m.traits) > 0:
			best = max(best, likely)
		case s.differ(own, m.name):
		case nearby, len(m.traits) > 0 && m.within(own):
			best = max(best, plain)
		default:
			best = max(best, faint)
		}
	}
	return best
}

// describes reports whether a trait is near a sentence, or has a capital anywhere in its paragraph.
func (s *story) describes(near *line, trait string) bool {
	return slices.ContainsFunc(near.page.lines, func(l *line) bool {
		isNear := l.index >= near.index-2 && l.index <= near.index+1
		for at, t := range l.Tokens {
			isMoney := func(m *mention) bool { return m.kind == found.Counter && m.from <= at && at < m.to }
			if (isNear || t.Is(words.Capital)) && len(t.Text) >= len(trait) && t.Text[0] == trait[0] && s.trait(t.Text) == trait && !slices.ContainsFunc(l.mentions, isMoney) {
				return true
			}
		}
		return false
	})
}

// differ is true of a silver key and an iron one.
func (s *story) differ(a, b name) bool {
	has := func(n, other name) bool {
		return slices.ContainsFunc(n.traits, func(trait string) bool {
			return (s.among("traits", trait) || s.among("traits", trait+"e")) && !s.among("unseen", trait+"e") && !s.among("unseen", trait) && !slices.Contains(other.traits, trait)
		})
	}
	return has(a, b) && has(b, a)
}

// askedOnTheWay is the thing of that name that the reader came here by having, or nil.
func (s *story) askedOnTheWay(m *mention) *thing {
	return s.askedJustBefore(m.line.page, func(ask *mention) bool { return ask.noun == m.noun && !s.differ(ask.name, m.name) })
}

// askedJustBefore is the first fitting thing that a paragraph leading to p asks for, or nil.
func (s *story) askedJustBefore(p *page, fits func(ask *mention) bool) *thing {
	if p.node < 0 {
		return nil
	}
	for _, from := range s.backLinks[p.node] {
		for _, l := range s.pages[from].lines {
			for _, ask := range l.mentions {
				if ask.role == asked && ask.thing != nil && fits(ask) {
					return ask.thing
				}
			}
		}
	}
	return nil
}

func (s *story) asksOnTheWay(m *mention) bool { return s.askedOnTheWay(m) != nil }

// dropSecondNames leaves one gain where a paragraph names one object twice, as in "you find a stone. It is an emerald".
func (s *story) dropSecondNames(p *page) {
	var first *mention
	for _, l := range p.lines {
		gains := slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool { return m.thing == nil || !m.isGain() && !m.isMarked() })
		slices.SortFunc(gains, func(a, b *mention) int { return a.from - b.from })
		for _, second := range gains {
			switch {
			case first == nil || !s.renames(first, second) || len(first.thing.asks) > 0 && len(second.thing.asks) > 0:
			case len(first.thing.asks) > 0 || len(second.thing.asks) == 0 && !second.isMarked() && (first.isMarked() || s.namesBetter(first, second)):
				s.absorb(first.thing, second)
				continue
			default:
				s.absorb(second.thing, first)
			}
			first = second
		}
	}
}

// isMarked is true of a gain that an earlier answer has settled.
func (m *mention) isMarked() bool {
	return !m.isCondition() && m.role != lost && slices.Contains(m.thing.given, m.line.page)
}

// namesBetter prefers a proper name, then a precise noun, then the sentence that gives the thing more plainly.
func (s *story) namesBetter(first, second *mention) bool {
	switch {
	case first.capitalised() != second.capitalised():
		return first.capitalised()
	case s.among("stand-ins", first.noun) != s.among("stand-ins", second.noun):
		return s.among("stand-ins", second.noun)
	}
	return s.strength(first) > s.strength(second) && s.isSingular(first)
}

// absorb takes another gain as a second name for a thing.
func (s *story) absorb(t *thing, gain *mention) {
	gain.thing.forgo(gain)
	if gain.thing != t && !gain.thing.obtainable() && !s.among("vessels", gain.noun) && len(gain.traits) > 0 {
		t.spellings = append(t.spellings, gain)
	}
}

func (t *thing) forgo(gain *mention) {
	t.gains = slices.DeleteFunc(t.gains, func(other *mention) bool { return other == gain })
}

// standsFor is true of "a jewel", beside "the Ruby Ring" that the reader writes down.
func (s *story) standsFor(vague, full *mention) bool {
	return s.among("stand-ins", vague.noun) && !vague.capitalised() && vague.role != noted && full.capitalised() && len(vague.thing.asks) == 0 && !full.listed
}

// isFilledWith is true of a flask and a powder, in either order.
func (s *story) isFilledWith(a, b *mention) bool {
	return s.among("vessels", a.noun) != s.among("vessels", b.noun) && s.among("one-use", a.noun) && s.among("one-use", b.noun)
}

func (s *story) renames(first, second *mention) bool {
	l := second.line
	isNear := l.index-first.line.index <= 2
	follows := func(m match) bool {
		return m.to <= second.from && second.from-m.to <= 2 && (l != first.line || m.from >= first.to)
	}
	switch {
	case first.kind != found.Item || second.kind != found.Item:
		return false
	case isNear && slices.ContainsFunc(s.all("identity", l), follows):
		return true
	case l == first.line && (second.from < first.to || second.from == first.to+1 && s.isOf(l.Tokens, first.to)):
		// The rats' skulls of "a bag of rats' skulls".
		return true
	case first.capitalised() && second.capitalised() && (slices.Contains(first.traits, s.trait(second.noun)) || slices.Contains(second.traits, s.trait(first.noun))):
		// "Orm", and "the Blade of Orm".
		return true
	case l == first.line && first.verb == second.verb, s.has("as-well", l):
		return false
	case s.standsFor(first, second) || s.standsFor(second, first):
		return true
	case s.isFilledWith(first, second) && (second.article == "the" || s.has("holds", l)):
		return isNear
	case isNear && first.noun != second.noun && slices.Contains(s.synonyms(second.noun), first.noun):
		return true
	}
	// "The statuette" that goes in the pack is the idol that was found.
	isUnannounced := second.article == "the" && (second.antecedent() == nil || second.noun == first.noun)
	isAlone := !slices.ContainsFunc(first.line.mentions, func(m *mention) bool { return m != first && m != second && m.thing != nil && m.verb == first.verb })
	isTakenUp := second.role == noted || second.role == stored || second.role == offered || second.kept
	isVague := !second.capitalised() && (isUnannounced && s.among("stand-ins", second.noun) || second.article == "the" && isNear && s.among("stand-ins", first.noun))
	return isVague || isUnannounced && isAlone && isTakenUp && first.role != noted && first.role != stored
}

// dropEarlyGains leaves a thing that one of a paragraph's choices takes to the paragraph where that choice leads.
func (s *story) dropEarlyGains(t *thing) {
	givesAgain := func(node int, noun string) bool {
		return len(s.backLinks[node]) == 1 && slices.ContainsFunc(s.pages[node].lines, func(l *line) bool {
			return slices.ContainsFunc(l.mentions, func(m *mention) bool {
				return m.thing != nil && (m.thing == t || m.noun == noun) && (m.isGain() || m.isMarked())
			})
		})
	}
	t.gains = slices.DeleteFunc(slices.Clone(t.gains), func(m *mention) bool {
		p := m.line.page
		return p.node >= 0 && len(p.waysOn()) > 1 && s.count("sheet", p.lines) == 0 && slices.ContainsFunc(s.links[p.node], func(to int) bool { return givesAgain(to, m.noun) })
	})
}
