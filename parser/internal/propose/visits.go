package propose

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
)

func visit(p *page) string { return "visited " + p.ID }

// isFirstTime is true of "you may question him, if you have not yet spoken to him", whose deed is what the link leads to.
func (s *story) isFirstTime(c *premise, b *branch) bool {
	isOffered := s.has("wish", c.line) || c.line.isEntry()
	return isOffered && s.isDenial(c) && s.clauseHas("past", c) && s.clauseHolds("yet", c) && !s.clauseHolds("present", c) && s.byID[b.link().To] != nil
}

// onceOnly reads "if you have not done so already" as a condition on the paragraph that a link leads to. It is nil if that would be idle.
func (s *story) onceOnly(c *premise, b *branch) *need {
	p, to := b.line.page, s.byID[b.link().To]
	if to == nil || !s.avoids(to, p) || p.onceOnly+1 >= len(p.waysOn()) {
		return nil
	}
	// Ahead of a list, it holds for each choice that the reader can come back from.
	isLater := c.line == b.line && c.to < b.token || c.line != b.line && len(c.line.Links) > 0
	if isLater && !s.comesBack(to, p) {
		return nil
	}
	p.onceOnly++
	return &need{facts: []string{visit(to)}, not: true, kind: proposal.Visit}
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

// pastDeed reads "if you have met the hermit" and "if Orm is with you", and looks for the paragraphs where that comes about.
func (s *story) pastDeed(c *premise, link place) *need {
	l := c.line
	verb, isPast := s.says("past", c)
	if !isPast {
		verb, isPast = s.says("company", c)
	}
	isJustNow := l.page.lastBlock() != nil || s.isBelowUnreadDice(l)
	if !isPast || s.clauseHolds("present", c) || s.clauseHas("how-often", c) || isJustNow && !s.clauseHolds("yet", c) || link.choice().If != nil && !link.line.Unread || link.line.Marked {
		return nil
	}
	// An aside before the subject is no part of the deed.
	from := verb.from
	for from > c.body && l.Tokens[from-1].Text != "," {
		from--
	}
	deed := slices.Concat(l.Tokens[from:verb.from], l.Tokens[min(verb.to, c.end):c.end])
	deed = slices.DeleteFunc(deed, func(t words.Token) bool { return s.set("yet")[t.Text] || s.set("vague")[t.Text] })
	scenes, sure := s.scenes(link, s.stemsOf(deed), s.stem(l.Tokens[verb.to-1].Text))
	if scenes == nil {
		return nil
	}
	n := &need{kind: proposal.Visit, not: s.isDenial(c), doubtful: !sure}
	for _, p := range scenes {
		n.facts = append(n.facts, visit(p))
	}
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
	if len(found) == 0 {
		return nil, false
	}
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
