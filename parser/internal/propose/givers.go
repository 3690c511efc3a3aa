package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// findLastGivers is the last resort for an item that is asked for, and that no wording is seen to give.
// The paragraph that shows it best beforehand then offers it, so that the reader still has the last word.
func (s *story) findLastGivers() {
	const enough = 5
	for _, t := range s.things {
		if t.kind() != found.Item || t.obtainable() || len(t.asks) == 0 || t.declaredAs == "" && !s.seemsCarried(t) {
			continue
		}
		var best *mention
		most := enough - 1
		for _, m := range slices.Concat(s.occurrences(t), s.traitPlaces(t)) {
			score := s.showing(m, t)
			if score > most {
				best, most = m, score
			}
		}
		if best != nil {
			t.gainAt(best)
		}
	}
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
				if at > 0 {
					all = append(all, &mention{phrase: phrase{t.names[0], at, at + 1}, line: l, role: named, spoken: at})
				}
			}
		}
	}
	return all
}

// showing scores a mention as the place where the hero comes by a thing.
func (s *story) showing(m *mention, t *thing) int {
	l, ask := m.line, t.asks[0].line
	isOthers := m.thing != nil && m.thing != t && len(m.thing.asks) > 0
	isAsking := slices.ContainsFunc(t.asks, func(other *mention) bool {
		return other.line.page == l.page || other.line.page.node >= 0 && slices.Contains(s.links[other.line.page.node], l.page.node)
	})
	if isOthers || isAsking || m.isCondition() || m.role == lost || m.article == "your" || l.Marked || l.Block != nil || len(l.Links) > 0 && s.has("wish", l) && !s.isPriced(m) {
		return 0
	}
	if ask.page.node < 0 || !s.precedes(l, ask) || s.differ(m.name, t.names[0]) || s.has("threat", l) || s.has("unpack", l) || l.page.lastBlock() != nil {
		return 0
	}
	isDescribed := !slices.ContainsFunc(t.names[0].traits, func(trait string) bool { return !s.describes(l, trait) })
	below := l.page.lines[l.index:]
	return pointsOf([]clue{
		{m.noun == t.names[0].noun, 2},
		{isDescribed, 1},
		{isDescribed && t.isUnique(), 2},
		{m.article == "a", 1},
		{s.isPriced(m), 2},
		{s.count("take", below)+s.count("stow", below)+s.count("offer", below)+s.count("changes-hands", below) > 0, 1},
		{s.countPagesWith(m.noun) <= 8, 1},
	})
}
