package propose

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

func visit(p *page) string { return "visited " + p.ID }

// visitNeeds lists the conditions on what the hero has done before.
func (s *story) visitNeeds() []*need {
	var needs []*need
	for _, p := range s.pages {
		for _, l := range p.lines {
			if l.Marked || l.Quoted || l.Block != nil || len(l.Links) == 0 && l.Tokens[len(l.Tokens)-1].Text != "?" {
				continue
			}
			if once := s.all("not-yet", l); len(once) > 0 {
				needs = append(needs, s.onceOnly(l, once)...)
			} else if n := s.pastDeed(l); n != nil {
				needs = append(needs, n)
			}
		}
	}
	return needs
}

// onceOnly reads "if you have not done so already" as a condition on the paragraphs that it leads to.
func (s *story) onceOnly(l *line, phrases []match) []*need {
	var needs []*need
	for _, m := range phrases {
		token := l.linkAfter(m.to)
		if token < 0 {
			token = slices.IndexFunc(l.Tokens, prose.IsLink)
		}
		// Ahead of a list, it holds for each choice that the reader can come back from.
		ahead := len(phrases) == 1 && l.linkAfter(0) == token && token > m.to+2
		for first := true; token >= 0 && (first || ahead); token, first = l.linkAfter(token+1), false {
			link := place{l, token}
			to := s.byID[link.link().To]
			if to == nil || link.choice().If != nil || !first && !s.comesBack(to, l.page) || len(needs)+1 >= len(l.page.waysOn()) || !s.avoids(to, l.page) {
				continue
			}
			needs = append(needs, &need{asking: l, link: link, facts: []string{visit(to)}, not: true, kind: proposal.Visit})
		}
	}
	return needs
}

// avoids reports whether a reader can get to a paragraph without passing through another.
func (s *story) avoids(passed, to *page) bool {
	if passed == s.start || passed == to {
		return false
	}
	if !s.leads(passed, to) {
		return true
	}
	seen := map[int]bool{passed.node: true}
	s.backLinks.Spread([]int{to.node}, func(node int) bool {
		if seen[node] || seen[s.start.node] || len(seen) >= horizon {
			return false
		}
		seen[node] = true
		return true
	})
	return seen[s.start.node] || len(seen) >= horizon || !s.reached[to.node]
}

// comesBack reports whether a reader can soon get from one paragraph to another.
func (s *story) comesBack(from, to *page) bool {
	const soon = 4
	return s.leads(from, to) && to.upstream[from.node] <= soon
}

// pastDeed reads "if you have met the hermit", and looks for the paragraphs where that happens.
func (s *story) pastDeed(l *line) *need {
	n := &need{kind: proposal.Visit, not: true}
	heads := s.all("past-not", l)
	if len(heads) == 0 {
		n.not, heads = false, s.all("past", l)
	}
	heads = slices.DeleteFunc(heads, func(m match) bool { return !s.isParticiple(l, m.to) })
	if len(heads) == 0 || s.has("other-book", l) || slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.isCondition() && m.thing != nil && m.thing.obtainable() }) {
		return nil
	}
	from := heads[0].to
	length := slices.IndexFunc(l.Tokens[from:], func(t words.Token) bool { return !isWord(t) && t.Kind != words.Number })
	if length < 0 {
		length = len(l.Tokens) - from
	}
	deed := l.Tokens[from : from+length]
	if slices.ContainsFunc(deed, func(t words.Token) bool { return s.set("present")[t.Text] }) || !s.govern(n, l, heads[0].from, from+length) {
		return nil
	}
	scenes, sure := s.scenes(n.link, s.stemsOf(deed[1:]), s.stem(deed[0].Text))
	for _, p := range scenes {
		n.facts = append(n.facts, visit(p))
	}
	if n.facts == nil {
		return nil
	}
	n.doubtful = !sure
	return n
}

func (s *story) isParticiple(l *line, at int) bool {
	if at >= len(l.Tokens) || !isWord(l.Tokens[at]) {
		return false
	}
	// The accent tells "tué" from "tue".
	written := strings.ToLower(l.Words(at, at+1))
	return s.set("past-verbs")[l.Tokens[at].Text] ||
		slices.ContainsFunc(strings.Fields(s.language.Text("hint-past-endings")), func(ending string) bool { return strings.HasSuffix(written, ending) })
}

// scenes finds the paragraphs before a sentence that tell of a deed. It is sure of those that hold nearly all its words, and stand out.
func (s *story) scenes(link place, stems []string, verb string) (found []*page, sure bool) {
	type scene struct {
		*page
		score float64
	}
	var candidates []scene
	l, to := link.line, s.byID[link.link().To]
	for _, stem := range stems {
		pages := s.pagesWith(stem)
		if len(pages) > 40 {
			continue
		}
		for _, p := range pages {
			known := slices.ContainsFunc(candidates, func(c scene) bool { return c.page == p })
			if !known && p != l.page && p != to && s.comesBefore(p, l.page) {
				candidates = append(candidates, scene{p, s.tells(p, stems, verb)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b scene) int { return cmp.Compare(b.score, a.score) })
	if len(candidates) == 0 || candidates[0].score < 0.5 {
		return nil, false
	}
	best := candidates[0].score
	for _, c := range candidates {
		// What only the link itself leads to cannot have come first.
		if c.score > best-0.15 && len(found) < 10 && (to == nil || s.avoids(to, c.page)) {
			found = append(found, c.page)
		}
	}
	// Of paragraphs that follow each other, the first is enough.
	found = slices.DeleteFunc(slices.Clone(found), func(later *page) bool {
		return slices.ContainsFunc(found, func(first *page) bool { return s.comesBack(first, later) && !s.comesBack(later, first) })
	})
	const most = 6
	return found[:min(most, len(found))], (best >= 0.95 || best >= 0.8 && len(found) == 1) && len(found) <= most
}

// tells says how well a paragraph tells of a deed: about 1 when it has all the words, and more when the hero is to note it.
func (s *story) tells(p *page, stems []string, verb string) float64 {
	share := func(held []string) float64 {
		var part, whole float64
		for _, stem := range stems {
			whole += s.rarity(stem)
			if holds(held, stem) {
				part += s.rarity(stem)
			}
		}
		return part / whole
	}
	// A choice or a condition only speaks of the deed.
	told := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool {
		return (s.opens("if", l) || len(l.Links) > 0 && s.has("wish", l)) && !s.has("sheet", l)
	})
	best := 0.0
	for _, l := range told {
		held := s.stemsOf(l.Tokens)
		score := share(held)
		if score > 0 && slices.ContainsFunc(held, func(stem string) bool { return strings.HasPrefix(stem, verb[:min(4, len(verb))]) }) {
			score += 0.5
		}
		if score > 0 && s.has("sheet", l) {
			score += 0.8
		}
		best = max(best, score)
	}
	return (best + share(s.stemsIn(told))) / 2
}
