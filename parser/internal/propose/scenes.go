package propose

import (
	"cmp"
	"slices"
	"strings"
)

// deed is what a condition says was done: the forms of its verb, which a companion needs none of, and the stems of its other words.
type deed struct {
	verbs []string
	stems []string
	// isMeeting is set for a companion too.
	isFight, isMeeting bool
}

// scene is a paragraph where a deed may be done. Its score is the share of the deed's words that it holds, and 1 more if it shows the deed.
type scene struct {
	*page
	score float64
}

// scenes finds the paragraphs before a link that tell of a deed. It is sure of a few that show it done,
// or of one alone that holds most of its words. Where several merely hold them, most are talk of it.
func (s *story) scenes(link place, d deed) (found []*page, sure bool) {
	const most, fair, good, shown, rival = 4, 0.5, 0.65, 1.6, 0.2
	here, to := link.line.page, s.target(link)
	best := 0.0
	for _, c := range s.candidateScenes(here, d) {
		if c.score < max(fair, min(shown, best-rival)) || len(found) > 2*most {
			break
		}
		// What only the link itself leads to cannot have come first, and what every reader has read asks nothing.
		if c.page != to && (to == nil || s.avoids(to, c.page)) && s.avoids(c.page, here) && !s.followsFrom(c.page, d) {
			found, best = append(found, c.page), max(best, c.score)
		}
	}
	// Of paragraphs that follow each other, the first is enough.
	found = slices.DeleteFunc(slices.Clone(found), func(later *page) bool {
		return slices.ContainsFunc(found, func(first *page) bool { return first != later && !s.avoids(first, later) && s.avoids(later, first) })
	})
	if len(found) == 0 {
		return nil, false
	}
	// One that ends on a choice may only lead up to the deed.
	isAlone := len(found) == 1 && len(found[0].waysOn()) == 1 && len(d.stems) > 1
	return found[:min(most, len(found))], best >= shown && len(found) <= most || best >= good && isAlone
}

// followsFrom reports whether a paragraph is reached by having done a deed, so that it only recalls it.
func (s *story) followsFrom(p *page, d deed) bool {
	const most = 0.6
	for _, from := range s.backLinks[p.node] {
		for _, l := range s.pages[from].lines {
			for _, link := range l.links() {
				asks := func(c *premise) bool {
					return !s.isWish(c) && !s.isDenial(c) && s.share(d, s.stemsOf(l.Tokens[c.body:c.end])) > most
				}
				if s.target(link) == p && slices.ContainsFunc(l.premisesBetween(s.stretch(link)), asks) {
					return true
				}
			}
		}
	}
	return false
}

// candidateScenes lists, best first, the earlier paragraphs that tell of a deed or that a choice to do it leads to.
func (s *story) candidateScenes(here *page, d deed) []scene {
	var all []scene
	add := func(p *page, score float64) {
		if p == nil || p == here || !s.comesBefore(p, here) {
			return
		}
		i := slices.IndexFunc(all, func(c scene) bool { return c.page == p })
		if i < 0 {
			all = append(all, scene{p, score})
		} else {
			all[i].score = max(all[i].score, score)
		}
	}
	for _, p := range s.pagesNear(d) {
		if p == here || !s.comesBefore(p, here) {
			continue
		}
		add(p, s.tells(p, d))
		for _, l := range p.lines {
			for _, link := range l.links() {
				add(s.target(link), s.offers(link, d))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b scene) int { return cmp.Compare(b.score, a.score) })
	return all
}

// pagesNear lists the paragraphs that hold enough of a deed's words, one of them rare, to be worth reading.
func (s *story) pagesNear(d deed) []*page {
	const commonest, least = 60, 0.35
	var near []*page
	weights, whole := map[*page]float64{}, 0.0
	for _, stem := range d.stems {
		pages, rarity := s.pagesWith(stem), s.rarity(stem)
		whole += rarity
		for _, p := range pages[:min(len(pages), horizon)] {
			weights[p] += rarity
			if len(pages) <= commonest && !slices.Contains(near, p) {
				near = append(near, p)
			}
		}
	}
	return slices.DeleteFunc(near, func(p *page) bool { return weights[p] < least*whole })
}

// share is how much of a deed's words some stems hold, the rare ones counting most.
func (s *story) share(d deed, held []string) float64 {
	var part, whole float64
	for _, stem := range d.stems {
		whole += s.rarity(stem)
		if holds(held, stem) {
			part += s.rarity(stem)
		}
	}
	return part / whole
}

func (d deed) hasVerb(held []string) bool {
	return slices.ContainsFunc(held, func(stem string) bool {
		return slices.ContainsFunc(d.verbs, func(verb string) bool { return strings.HasPrefix(stem, verb[:min(4, len(verb))]) })
	})
}

// offers says how well a choice offers to do a deed.
func (s *story) offers(link place, d deed) float64 {
	l := link.line
	from, to := s.stretch(link)
	held := s.stemsOf(l.Tokens[from:to])
	asks := slices.ContainsFunc(l.premisesBetween(from, to), func(c *premise) bool { return s.isDenial(c) || !s.isWish(c) && !c.isWhole && !s.clauseHas("acts", c) })
	if asks || !d.hasVerb(held) || s.share(d, held) == 0 || s.has("unwilling", l) {
		return 0
	}
	// "If you want to drink the water" leaves the other words to the paragraphs on either side.
	around := s.share(d, s.stemsIn(l.page.lines))
	if to := s.target(link); to != nil {
		around = max(around, s.share(d, s.stemsIn(to.lines)))
	}
	return 1 + (s.share(d, held)+2*around)/3
}

// tells says how well a paragraph tells of a deed.
func (s *story) tells(p *page, d deed) float64 {
	// A choice, a question or a condition only speaks of the deed.
	told := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool {
		asks := slices.ContainsFunc(l.premises, func(c *premise) bool { return !s.isWish(c) && s.share(d, s.stemsOf(l.Tokens[c.body:c.end])) > 0 })
		return asks || len(l.Links) > 0 && !s.has("sheet", l)
	})
	best := 0.0
	for _, l := range told {
		best = max(best, s.shows(l, d))
	}
	return (best + s.share(d, s.stemsIn(told))) / 2
}

// shows is the share of a deed's words in a sentence, and 2 more if the hero does it there, is to note it, or faces the one that it names.
func (s *story) shows(l *line, d deed) float64 {
	const half, most, subject = 0.5, 0.7, 3
	held := s.stemsOf(l.Tokens)
	score := s.share(d, held)
	if score < half || l.premises != nil {
		return score
	}
	isNoted := s.has("sheet", l) && s.has("jots", l) && !s.has("lose", l)
	isTalk := l.Quoted || s.has("intends", l) || s.has("may", l)
	isTold := score >= most && !isTalk && !s.has("denied", l)
	isDone := isTold && d.hasVerb(held) && s.has("reader", l)
	isMet := d.isMeeting && (s.has("introduced", l) || isTold && d.verbs != nil && s.share(d, s.stemsOf(l.Tokens[:min(len(l.Tokens), subject)])) > 0)
	if isNoted || isDone || isMet || l.Block != nil && d.verbs != nil && (d.isFight || d.isMeeting) {
		return score + 2
	}
	if isTalk {
		return 0
	}
	return score
}
