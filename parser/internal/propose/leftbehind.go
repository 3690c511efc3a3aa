package propose

import (
	"slices"

	"gbtool/parser/internal/found"
)

// A story shows and handles many more things than the hero keeps. This file looks at what becomes of one.

// isLeftBehind reports whether the story goes on to do something with a thing, and never says that it is kept.
// There is no end to the ways of being rid of it, so it is the harmless verbs that are listed.
func (s *story) isLeftBehind(m *mention) bool {
	l, below := m.line, m.line.page.lines[m.line.index:]
	isKept := slices.ContainsFunc([]string{"sheet", "into-pack", "store-away", "will-serve", "keep"}, func(hint string) bool { return s.count(hint, below) > 0 })
	if m.listed || m.role == offered || isKept {
		return false
	}
	follows := func(hint string) bool {
		return slices.ContainsFunc(s.all(hint, l), func(it match) bool { return it.from >= m.to && l.linkAfter(m.to) == l.linkAfter(it.from) })
	}
	isTool := m.role == taken && !m.kept && s.endsAt("picks-up", l, m.start) && follows("put-to-use")
	// A letter is mostly read, and a flask held out to be drunk from.
	isForNow := !m.kept && (m.role == finds && s.among("writings", m.noun) && !s.isAmongLoot(m) || s.endsAt("holds-out", l, m.start) && (s.among("vessels", m.noun) || follows("bids")))
	return follows("thwarted") || isTool || isForNow || s.count("worthless", l.andNext(1)) > 0 || !s.has("for-good", l) && s.fateOf(m, "handled", m.to) != nil
}

// isPassedUp is true of the fan in "you find a fan and a comb. You pocket the comb".
func (s *story) isPassedUp(m *mention) bool {
	below := m.line.page.lines[m.line.index+1:]
	if m.role != finds && m.role != seen || m.listed || s.count("keep-all", below)+s.count("as-well", below) > 0 {
		return false
	}
	var picked []*mention
	for _, l := range below {
		for _, later := range l.mentions {
			if later.article == "the" && len(l.Links) == 0 && (later.role == taken || later.role == stored || later.kept) {
				picked = append(picked, later)
			}
		}
	}
	isPicked := func(shown *mention) bool {
		return slices.ContainsFunc(picked, func(later *mention) bool { return slices.Contains(s.synonyms(shown.noun), later.noun) })
	}
	return !isPicked(m) && slices.ContainsFunc(m.line.mentions, func(other *mention) bool { return other.kind == found.Item && isPicked(other) }) && s.count("sheet", below) == 0
}
