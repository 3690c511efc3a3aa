package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// lastGiver is the last resort for an item that is asked for, and that no wording is seen to give. It is nil if there is none.
// The paragraph that shows it best beforehand then offers it, so that the reader still has the last word.
func (s *story) lastGiver(t *thing) *mention {
	const enough = 5
	if t.kind() != found.Item || t.obtainable() || len(t.asks) == 0 || t.declaredAs == "" && !s.seemsCarried(t) {
		return nil
	}
	var best *mention
	most := enough - 1
	for _, m := range slices.Concat(s.occurrences(t), s.traitPlaces(t)) {
		score := s.showing(m, t)
		if score > most {
			best, most = m, score
		}
	}
	return best
}

// manyAreNeverShown reports whether the book asks for more things that it never shows than slips would explain.
func (s *story) manyAreNeverShown() bool {
	const mostSlips = 4
	never, asked := 0, 0
	for _, t := range s.things {
		if t.kind() == found.Item && len(t.asks) > 0 {
			asked++
		}
		if isNeverGiven(t) && s.seemsCarried(t) && !s.isAlreadyHeld(t) && !s.among("kit", t.names[0].noun) && s.lastGiver(t) == nil {
			never++
		}
	}
	// It takes twice as many in a book that never speaks of an earlier one.
	recalls := func(p *page) bool { return s.count("earlier-book", p.lines) > 0 }
	return never > max(mostSlips, asked/2) || never > max(mostSlips, asked/4) && slices.ContainsFunc(s.pages, recalls)
}

// traitPlaces lists where a rare part of a thing's name stands under another noun: "the sword of Orm", for "the Blade of Orm".
func (s *story) traitPlaces(t *thing) []*mention {
	const rare = 8
	var all []*mention
	for _, trait := range t.names[0].traits {
		pages := s.pagesWith(s.stem(trait))
		if len(pages) > rare {
			continue
		}
		for _, p := range pages {
			for _, l := range p.lines {
				at := slices.IndexFunc(l.Tokens, func(token words.Token) bool { return token.Is(words.Capital) && s.trait(token.Text) == trait })
				if at > 0 && s.root(l.Tokens[at-1].Text) != t.names[0].noun && !slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.thing != nil && m.from <= at && at < m.to }) {
					all = append(all, &mention{phrase: phrase{t.names[0], at, at + 1}, line: l, role: named, spoken: at, start: at})
				}
			}
		}
	}
	return all
}

// headsWare is true of the hook in "Rope and hook: for climbing. Cost: 3 Gold Pieces", in a list of wares.
func (s *story) headsWare(m *mention) bool {
	const heading, several = 3, 3
	return m.from <= heading && m.article == "" && s.count("counted", m.line.andNext(2)) > 0 && s.count("counted", m.line.page.lines) >= several && s.count("buyer", m.line.page.lines) == 0
}

// showing scores a mention as the place where the hero comes by a thing.
func (s *story) showing(m *mention, t *thing) int {
	l, ask := m.line, t.asks[0].line
	block := l.page.lastBlock()
	isAsking := slices.ContainsFunc(t.asks, func(other *mention) bool {
		return other.line.page == l.page || other.line.page.node >= 0 && slices.Contains(s.links[other.line.page.node], l.page.node)
	})
	if s.isOthers(m, t) || isAsking || m.isCondition() || m.role == lost || m.article == "your" || l.Marked || l.Block != nil || len(l.Links) > 0 && s.has("wish", l) && !s.isPriced(m) {
		return 0
	}
	if ask.page.node < 0 || !s.precedes(l, ask) || s.differ(m.name, t.names[0]) || s.isDenied(m) || s.has("lose", l) || s.has("threat", l) || s.has("unpack", l) || block != nil && (block.index > l.index || m.role != finds) {
		return 0
	}
	if s.isIdiom(m) || s.isDiscarded(m) || s.isOutOfReach(m) {
		return 0
	}
	isDescribed := !slices.ContainsFunc(t.names[0].traits, func(trait string) bool { return !s.describes(l, trait) })
	below := l.page.lines[l.index:]
	return pointsOf([]clue{
		{m.noun == t.names[0].noun, 2},
		{isDescribed, 1},
		{isDescribed && t.isUnique(), 2},
		{m.article == "a" || m.role == seen, 1},
		{m.role == finds || m.role == taken, 2},
		{m.governed || s.isSupposed(m), -2},
		{s.isPriced(m) || s.headsWare(m), 2},
		{s.isOnlyMet(m) && m.role == named, -1},
		{s.count("take", below)+s.count("stow", below)+s.count("offer", below)+s.count("changes-hands", below) > 0, 1},
		{s.countPagesWith(m.noun) <= 8, 1},
	})
}
