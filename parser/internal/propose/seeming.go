package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/found"
)

// doubtSeemingRules is the last word on each sentence, whichever reading has been made of it: some changes are only spoken of.
func (s *story) doubtSeemingRules() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			answer := l.answer(l.effects)
			clauses := clausesOf(answer.Marks...)
			seems := func(part *line) bool { return s.onlySeems(part, clauses) }
			if slices.ContainsFunc(clauses, isChange) && slices.ContainsFunc(l.span(answer), seems) || slices.ContainsFunc(clauses, isFightRule) && s.startsLater(l) || s.isUndone(l, clauses) {
				l.doubtful = true
				l.doubtGuesses()
			}
		}
	}
}

// onlySeems reports whether a change is feigned, refused, another's, put off, or for a case that its clauses leave out.
func (s *story) onlySeems(l *line, clauses []string) bool {
	isAnothers := s.has("thus-losing", l) && !s.holdsWord("reader", l.Tokens) && !s.holdsWord("your", l.Tokens)
	pays := slices.ContainsFunc(clauses, func(clause string) bool { return strings.Contains(clause, " -") && s.isOnSheet(clause) })
	isUnpaid := pays && len(l.Links) == 0 && (s.count("turned-down", l.andNext(1)) > 0 || s.has("settle", l) && slices.ContainsFunc(l.page.lines[:l.index], sells))
	isOnePrice := pays && len(l.Links) > 0 && s.has("any-ware", l) && s.sums(l) == nil
	isPutOff := s.has("will-heal", l) && s.count("saved-for-later", l.andNext(1)) > 0
	isOneCase := areOnly(clauses, isChange) && s.opens("otherwise", l) && len(l.Links) == 0 && !l.hasLinkAbove()
	return s.has("seeming", l) || isAnothers || isUnpaid || isOnePrice || isPutOff || isOneCase
}

// sells reports whether a sentence's mark takes a price by itself.
func sells(l *line) bool {
	return slices.ContainsFunc(slices.Concat(l.Reading, l.effects), func(clause string) bool { return hasPrefix(clause, "may buy ") })
}

// startsLater reports whether a rule holds only from some round on, or for another fight than its paragraph's.
func (s *story) startsLater(l *line) bool {
	isAfterRounds := l.index > 0 && s.has("from-then-on", l) && s.has("after-rounds", l.page.lines[l.index-1])
	return l.page.lastBlock() != nil && s.has("not-this-fight", l) || isAfterRounds
}

// isUndone is true of "he takes your key, but you snatch it back". An order to change the sheet leaves no such doubt.
func (s *story) isUndone(l *line, clauses []string) bool {
	first := slices.IndexFunc(l.mentions, func(m *mention) bool {
		return m.kind == found.Counter && overlaps(clauses, "take "+s.counter(m)) || m.thing != nil && slices.Contains(clauses, "drop "+fold.ID(m.thing.id))
	})
	if first < 0 || len(l.Links) > 0 || s.count("sheet", l.page.lines[l.index:]) > 0 {
		return false
	}
	m := l.mentions[first]
	return s.hasAfter("taken-back", m) || m.role == seen && !slices.ContainsFunc(clauses, isLoss) && s.hasAfter("thwarted", m) || m.thing != nil && s.count("recover", l.andNext(1)[1:]) > 0
}
