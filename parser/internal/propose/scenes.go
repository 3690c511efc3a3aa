package propose

import (
	"cmp"
	"slices"

	"gbtool/parser/internal/words"
)

// scene is a paragraph where a deed may be done. Its score is the share of the deed's words that it holds, and 1 more if it shows the deed.
type scene struct {
	*page
	score float64
}

// scenes finds the paragraphs before a link that tell of a deed. It is sure of a few that show it done,
// unless one that every reader has read shows it as well: then the deed is some detail within that one.
func (s *story) scenes(link place, d deed) (found []*page, sure bool) {
	const most, fair, good, shown, rival, rare = 4, 0.4, 0.7, 1.5, 0.3, 0.5
	here, best, isCommon := link.line.page, 0.0, false
	for _, c := range s.candidateScenes(here, d) {
		if c.score < max(fair, best-rival) || len(found) > 2*most {
			break
		}
		switch {
		case !s.avoids(c.page, here):
			isCommon = isCommon || c.score >= max(shown, best-rival/2)
		case c.page != s.target(link) && s.avoids(here, c.page) && !s.followsFrom(c.page, d):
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
	// One that ends on a choice may only lead up to the deed, and one with the verb and few of the words tells of another.
	isAlone := len(found) == 1 && len(found[0].waysOn()) == 1 && len(d.stems) > 1 && d.verbs != nil
	isTelling := slices.ContainsFunc(d.stems, func(stem string) bool { return s.rarity(stem) >= rare })
	sure = best >= shown && len(found) <= most || best >= good && best <= 1 && isAlone
	return found[:min(most, len(found))], sure && isTelling && !isCommon && !d.isEither
}

// followsFrom reports whether a paragraph is reached by having done a deed, so that it only recalls it.
func (s *story) followsFrom(p *page, d deed) bool {
	const most = 0.4
	asks := func(c *premise) bool {
		if above := c.line.page.lines[max(0, c.line.index-1)]; s.clauseOpens("so", c) && above.premises != nil {
			c = above.premises[0]
		}
		isPast := s.clauseHas("past", c) || s.clauseHas("company", c)
		return isPast && !s.isWish(c) && !s.isDenial(c) && s.share(d, s.stemsOf(c.line.Tokens[c.from:c.to])) > most
	}
	return slices.ContainsFunc(s.linksTo(p), func(link place) bool {
		return slices.ContainsFunc(link.line.premisesBetween(s.stretch(link)), asks)
	})
}

func (p *page) links() (all []place) {
	for _, l := range p.lines {
		all = append(all, l.links()...)
	}
	return all
}

func (s *story) linksTo(p *page) (all []place) {
	for _, from := range slices.Compact(slices.Clone(s.backLinks[p.node])) {
		all = append(all, slices.DeleteFunc(s.pages[from].links(), func(link place) bool { return s.target(link) != p })...)
	}
	return all
}

// candidateScenes lists, best first, the earlier paragraphs that tell of a deed or that a choice to do it leads to.
func (s *story) candidateScenes(here *page, d deed) []scene {
	const far = 200
	var all []scene
	add := func(p *page, score float64) {
		if p == nil || p == here || !s.comesBefore(p, here) {
			return
		}
		// Of two that fit as well, the nearer is the likelier.
		score -= float64(here.upstream[p.node]) / far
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
		for _, link := range slices.Concat(p.links(), s.linksTo(p)) {
			add(s.target(link), s.offers(link, d))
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
	return part / cmp.Or(whole, 1)
}

// hasVerb reports whether some words hold a deed's verb, and not as what the hero forgoes, or does to someone else.
func (s *story) hasVerb(d deed, tokens []words.Token) bool {
	const before, after = 3, 7
	at := slices.IndexFunc(tokens, func(t words.Token) bool {
		return s.isMeaningful(t) && slices.Contains(d.verbs, s.radical(t.Text)) && !s.set("idle-verbs")[t.Text]
	})
	if at < 0 || s.holdsWord("forgoes", tokens[max(0, at-before):at]) {
		return false
	}
	names := s.stemsOf(capitalised(tokens[at+1 : min(len(tokens), at+after)]))
	return len(names) == 0 || s.share(d, names) > 0 || s.share(d, s.stemsOf(tokens)) > 0.5
}

func capitalised(tokens []words.Token) []words.Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t words.Token) bool { return !t.Is(words.Capital) })
}

// offers says how well a choice offers to do a deed. Of rival choices, only the one with most of its words can.
func (s *story) offers(link place, d deed) float64 {
	const least, half = 0.3, 0.5
	named := func(choice place) float64 {
		from, to := s.stretch(choice)
		return s.share(d, s.stemsOf(choice.line.Tokens[from:to]))
	}
	l, share := link.line, named(link)
	from, to := s.stretch(link)
	// In "will you follow Orm (turn to 2) or Tessa (turn to 3)", one verb serves both.
	isOffered := s.hasVerb(d, l.Tokens[from:to]) && (share > 0 || len(d.stems) > 1) || share > half && s.hasVerb(d, l.Tokens[:to]) && !s.holdsWord("forgoes", l.Tokens[from:to])
	asks := func(c *premise) bool { return s.isDenial(c) || !s.isWish(c) && !c.isWhole && !s.clauseHas("acts", c) }
	if s.target(link) == nil || !isOffered || slices.ContainsFunc(l.premisesBetween(from, to), asks) || s.has("unwilling", l) ||
		slices.ContainsFunc(l.links(), func(rival place) bool { return named(rival) > share+half/2 }) {
		return 0
	}
	// "If you want to drink the water" leaves the other words to the paragraphs on either side.
	fit := 0.4*share + 0.6*s.share(d, s.stemsIn(slices.Concat(l.page.lines, s.target(link).lines)))
	if fit < least {
		return 0
	}
	return 1 + fit
}

// telling lists a paragraph's sentences but for its choices, questions and conditions, which only speak of a deed.
func (s *story) telling(p *page, d deed) []*line {
	return slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool {
		asks := slices.ContainsFunc(l.premises, func(c *premise) bool { return !s.isWish(c) && s.share(d, s.stemsOf(l.Tokens[c.body:c.end])) > 0 })
		return asks || len(l.Links) > 0 && !s.has("sheet", l) || l.isQuestion()
	})
}

// tells says how well a paragraph tells of a deed. The only one that leads to it may have set the scene.
func (s *story) tells(p *page, d deed) float64 {
	told := s.telling(p, d)
	around := told
	if from := s.backLinks[p.node]; len(from) == 1 {
		around = slices.Concat(told, s.pages[from[0]].lines)
	}
	best := 0.0
	for _, l := range told {
		best = max(best, s.shows(l, d))
	}
	return best + s.share(d, s.stemsIn(around))/2
}

// shows is half the share of a deed's words in a sentence, and 1 more if the hero does it there, is to note it, or faces the one that it names.
func (s *story) shows(l *line, d deed) float64 {
	const some, most, subject = 0.35, 0.7, 3
	share := s.share(d, s.stemsOf(l.Tokens))
	if share < some || l.premises != nil {
		return share / 2
	}
	isNoted := share >= most && s.has("jots", l) && !s.has("lose", l)
	isTold := !l.Quoted && !s.has("intends", l) && !s.has("may", l) && !s.has("denied", l)
	isDone := isTold && s.hasVerb(d, l.Tokens) && s.has("reader", l)
	isActor := isTold && d.verbs != nil && s.has("reader", l) && s.share(d, s.stemsOf(l.Tokens[:min(len(l.Tokens), subject)])) > 0
	isMet := d.isMeeting && share >= most && (isActor || s.has("introduced", l))
	if isNoted || isDone || isMet || l.Block != nil && d.verbs != nil && (d.isFight || d.isMeeting) {
		return share/2 + 1
	}
	return share / 2
}
