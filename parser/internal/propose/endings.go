package propose

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// askEndings asks about the victories, then about every other place where the story stops.
func (s *story) askEndings() {
	won := s.askVictories()
	s.askReturns()
	for _, p := range s.pages {
		switch {
		case won[p] || p.returns || p.Ending != "" || len(p.lines) == 0 || p.excused():
		case len(s.links[p.node]) == 0 && len(p.Choices) == 0:
			s.askDeadEnd(p)
		default:
			s.askLastCase(p)
		}
	}
}

func (p *page) last() *line { return p.lines[len(p.lines)-1] }

// excused reports whether the writer has already said that a paragraph may stop as it does.
func (p *page) excused() bool {
	return p.Todo || p.last().dismissed() || slices.ContainsFunc(p.Allows, func(a schema.Allow) bool { return a.Rule == "dead-end" })
}

func (s *story) askDeadEnd(p *page) {
	last := p.last()
	grim := s.count("death", p.lines)+s.count("failure", p.lines) > 0
	// A paragraph that tells the reader where to go has lost its link, and one that stops in mid-sentence its end.
	goesOn := s.count("return", p.lines)+s.count("secret", p.lines) > 0 || s.endsInLink(last)
	cut := last.Tokens[len(last.Tokens)-1].Kind != words.Sign || len(p.Enemies) > 0
	doubtful := goesOn || cut && !grim || s.sendsOn(last) || !grim && s.has("goes-on", p.lines[max(0, last.index-1)])
	answers := []proposal.Answer{last.marking("end death"), last.marking("end"), last.marking("end victory")}
	like := "death"
	if !grim && s.count("joy", p.lines) > 0 {
		answers[0], answers[1], like = answers[1], answers[0], "end"
	}
	for i := range answers {
		answers[i].Doubtful = doubtful
	}
	last.asked = !doubtful
	s.ask(proposal.Ending, like, last, answers...)
}

// sendsOn is true of a last sentence that tells the reader to go somewhere, or counts their points, and so expects them to live.
func (s *story) sendsOn(l *line) bool {
	return (s.has("goes-on", l) || s.has("points", l)) && !s.has("failure", l) && !s.has("doom", l)
}

// askLastCase finds the ending of "If you have the key, turn to 5. If not, the walls close in."
func (s *story) askLastCase(p *page) {
	var rest []*line
	for _, l := range p.lines {
		rest = append(rest, l)
		if len(l.Links) > 0 || slices.ContainsFunc(s.secretsOf(p), func(found *secret) bool { return found.cue == l }) {
			rest = nil
		}
	}
	choices := p.waysOn()
	onlyOn := func(kind schema.OutcomeKind) bool {
		return len(choices) > 0 && !slices.ContainsFunc(choices, func(c schema.Choice) bool { return c.On == nil || c.On.Kind != kind })
	}
	for i, l := range rest {
		if !s.has("unlucky", l) && !s.has("failed", l) && !s.has("otherwise", l) {
			continue
		}
		clauses := []string{"end death"}
		switch {
		case onlyOn(schema.Lucky):
			clauses = []string{"unlucky", "end death"}
		case onlyOn(schema.Pass):
			clauses = []string{"fail", "end death"}
		case !s.opens("otherwise", l) || s.has("wish", l) || len(p.Enemies) > 0:
			continue
		case slices.ContainsFunc(choices, func(c schema.Choice) bool { return c.If != nil && !c.Secret }):
			clauses = []string{"else", "end death"}
		}
		if s.count("return", rest[i:])+s.count("secret", rest[i:]) > 0 || s.endsInLink(p.last()) || s.sendsOn(p.last()) {
			return
		}
		isOnlyWay := !slices.ContainsFunc(choices, func(c schema.Choice) bool { return !c.Secret })
		hasOpenWay := slices.ContainsFunc(choices, func(c schema.Choice) bool { return c.If == nil && c.On == nil && !c.Secret })
		doubtful := s.count("death", rest[i:])+s.count("failure", rest[i:]) == 0 && (len(clauses) == 1 || hasOpenWay) && !isOnlyWay
		p.last().asked = !doubtful
		s.ask(proposal.Ending, "death in one case", p.last(), doubting(doubtful, p.last().marking(clauses...)))
		return
	}
}

// askVictories finds the endings that read most like a victory.
func (s *story) askVictories() map[*page]bool {
	type candidate struct {
		*page
		wording, score float64
	}
	var candidates []candidate
	depth := s.links.Distances(s.start.node)
	deepest, usualLength, final := max(1, slices.Max(depth)), s.usualLength(), s.finalPage()
	for _, p := range s.pages {
		if p.Ending == schema.Victory {
			s.victories = append(s.victories, p.node)
		}
		if !s.mayBeVictory(p) {
			continue
		}
		c := candidate{page: p, wording: s.cheer(p)}
		c.score = c.wording + min(2, max(-2, math.Log2(float64(p.length())/usualLength)))
		if depth[p.node] < 0 {
			c.score++
		} else {
			c.score += 3*float64(depth[p.node])/float64(deepest) - 1
		}
		c.score += s.approach(p)
		// A round number shows that the last place was kept for it, and is not just where a shuffle left it.
		if p == final {
			c.score += 3
		}
		if p == final && p.Number%10 == 0 {
			c.score += 3
		}
		if p.Ending == schema.End {
			c.score -= 2
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	won := map[*page]bool{}
	for i, c := range candidates {
		needed := len(s.victories) < max(1, s.Graph.Victories)
		// A further victory must say so in as many words.
		if needed && (c.score > 0 || i == 0 && c.wording >= 0) || c.wording >= 6 && s.count("failure", c.lines) == 0 {
			won[c.page], s.victories = true, append(s.victories, c.node)
			s.askVictory(c.page, needed && c.score < 2)
		}
	}
	return won
}

// approach is above 0 for a paragraph that must be earned, and below for one that is the price of a failure.
func (s *story) approach(p *page) float64 {
	score := 0.0
	for _, from := range s.backLinks[p.node] {
		for _, c := range s.pages[from].Choices {
			switch {
			case c.To != p.ID:
			case c.On != nil && slices.Contains([]schema.OutcomeKind{schema.Unlucky, schema.Fail, schema.Destroyed, schema.Lose}, c.On.Kind), c.If != nil && c.If.Op == schema.Not:
				return -2
			case c.On != nil && c.On.Kind != schema.Rolled || c.If != nil:
				score = 1
			}
		}
	}
	return score
}

func (s *story) askVictory(p *page, doubtful bool) {
	l := p.last()
	// The mark goes above an offer to play again, which it then turns into a new game.
	for l.index > 0 && slices.ContainsFunc(p.lines[:l.index+1], func(above *line) bool { return len(above.Links) > 0 }) {
		l = p.lines[l.index-1]
	}
	// It takes the place of a stock phrase's plain ending.
	for _, stock := range p.lines {
		if slices.Contains(stock.Reading, "end") {
			l = stock
		}
	}
	l.asked = true
	s.ask(proposal.Victory, "", l, doubting(doubtful, l.marking("end victory")), l.marking("end"), l.marking("end death"))
}

// mayBeVictory reports whether a paragraph leads nowhere but to a new game, and has no mark that says how it ends.
func (s *story) mayBeVictory(p *page) bool {
	marked := slices.ContainsFunc(p.lines, func(l *line) bool {
		return l.Marked && slices.ContainsFunc(l.Reading, func(clause string) bool { return strings.HasPrefix(clause, "end") })
	})
	if len(p.lines) == 0 || marked || p.excused() || p.Ending == schema.Victory || p.Ending == schema.Death {
		return false
	}
	if slices.ContainsFunc(p.waysOn(), func(c schema.Choice) bool { return c.To != s.start.ID }) || len(s.secretsOf(p)) > 0 {
		return false
	}
	return s.count("return", p.lines) == 0 && !s.endsInLink(p.last()) && (len(p.waysOn()) == 0 || s.cheer(p) >= 3)
}

// cheer weighs the wording of a victory against that of a death, which counts most in the last words.
func (s *story) cheer(p *page) float64 {
	closing := p.lines[max(0, len(p.lines)-3):]
	good := 2.5*float64(min(3, s.count("triumph", p.lines))) + 0.5*float64(min(8, s.count("joy", p.lines)))
	return good - 3*float64(min(2, s.count("failure", closing))) - float64(min(4, s.count("death", closing)))
}

// finalPage is the one that custom keeps for the victory: the last, or a round number that only a few more follow.
func (s *story) finalPage() *page {
	final := slices.MaxFunc(s.pages, func(a, b *page) int { return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.node, b.node)) })
	for _, step := range []int{50, 10} {
		round := s.numbered(final.Number / step * step)
		if round != nil && final.Number-round.Number < 10 && final.Number > 50 && s.mayBeVictory(round) && s.cheer(round) >= 0 {
			return round
		}
	}
	return final
}

func (p *page) length() int {
	total := 1
	for _, l := range p.lines {
		total += len(l.Tokens)
	}
	return total
}

func (s *story) usualLength() float64 {
	total := 0
	for _, p := range s.pages {
		total += p.length()
	}
	return float64(total) / float64(len(s.pages))
}
