package propose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// Some dice are no test and no table: one throw against another, or against two scores. Their totals go into hidden counters,
// and each outcome becomes a condition. All of it is one answer, or nothing is proposed.

// procedure is the answer so far, and the sentences that it settles.
type procedure struct {
	marks []proposal.Mark
	lines []*line
}

func (pr *procedure) mark(l *line, clauses ...string) {
	pr.marks, pr.lines = append(pr.marks, l.marking(clauses...).Marks...), append(pr.lines, l)
}

// clauseAt is a range of a sentence's tokens.
type clauseAt struct {
	*line
	from, to int
}

// within lists the matches of a hint that start in a clause.
func (s *story) within(hint string, c clauseAt) []match {
	return slices.DeleteFunc(s.all(hint, c.line), func(m match) bool { return m.from < c.from || m.from >= c.to })
}

func (s *story) holdsHint(hint string, c clauseAt) bool { return len(s.within(hint, c)) > 0 }

// throw is some dice, with what is added to them.
type throw struct {
	clauseAt
	sum string
	// isHeros is set when one of the hero's scores is added, and isRivals when a printed figure is.
	isHeros, isRivals bool
}

func (s *story) markDice() {
	for _, p := range s.pages {
		isOpen := func(l *line) bool { return l.Unread && !l.Marked && (s.has("dice-word", l) || s.has("compared", l)) }
		if p.lastBlock() == nil && slices.ContainsFunc(p.lines, isOpen) {
			s.markProcedure(p)
		}
		s.doubtPartialRolls(p)
	}
}

func (s *story) markProcedure(p *page) {
	pr := s.repeatedTest(p)
	if pr == nil {
		pr = s.comparedDice(p)
	}
	if pr == nil {
		return
	}
	first := slices.IndexFunc(pr.lines, func(l *line) bool { return l.Unread })
	if first < 0 || slices.ContainsFunc(pr.lines, func(l *line) bool { return l.Marked }) {
		return
	}
	for _, l := range pr.lines {
		l.Guesses, l.asked, l.Follows = nil, true, true
	}
	s.ask(proposal.Rule, "dice", pr.lines[first], s.withCounters(proposal.Answer{Marks: pr.marks}, p))
}

func (s *story) comparedDice(p *page) *procedure {
	throws, isKnown := s.throwsOf(p)
	if !isKnown || len(throws) > 2 {
		return nil
	}
	cases := s.casesBelow(p, throws)
	if len(cases) == 0 || len(cases) > 2 {
		return nil
	}
	pr := &procedure{}
	ours, theirs := s.sidesOf(pr, p, throws, cases[0])
	sign := s.signOf(cases[0], len(throws) == 2)
	if ours == "" || theirs == "" || sign == "" {
		return nil
	}
	// Books often leave a tie unsaid, so the second case is whatever the first is not.
	conditions := []string{ours + " " + sign + " " + theirs, ours + " " + oppositeSigns[sign] + " " + theirs}
	if len(cases) == 2 && strings.HasPrefix(s.signOf(cases[1], len(throws) == 2), sign[:1]) {
		return nil
	}
	if len(throws) > 0 && s.count("thrown-again", p.lines[throws[0].index:]) > 0 {
		return s.repeatedRisk(pr, cases, conditions)
	}
	return s.withCases(pr, cases, conditions)
}

var (
	oppositeSigns = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!="}
	mirroredSigns = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "="}
)

// throwsOf lists a paragraph's dice. isKnown is false if any come with a condition, or a figure that is not understood.
func (s *story) throwsOf(p *page) (throws []throw, isKnown bool) {
	for _, l := range p.lines {
		if !l.Unread && l.Reading != nil {
			continue // its dice have another use
		}
		found, heads := s.all("throw", l), s.conditionHeads(l)
		for i, m := range found {
			c := clauseAt{l, m.to, len(l.Tokens)}
			if len(heads) > 0 {
				c.to = heads[0].from
			}
			if i+1 < len(found) {
				c.to = min(c.to, found[i+1].from)
			}
			t := s.readThrow(c, max(1, s.captured(l, m, "dice"))*max(1, s.captured(l, m, "times")))
			if c.to < c.from || t.sum == "" || l.Quoted {
				return nil, false
			}
			throws = append(throws, t)
		}
	}
	return throws, true
}

func (s *story) readThrow(c clauseAt, dice int) throw {
	t := throw{clauseAt: c, sum: fmt.Sprintf("%dd6", dice)}
	figures := 0
	for _, m := range s.within("added-to-throw", c) {
		switch {
		case m.captured("score") >= 0:
			score := s.scoreAt(c.line, m.captured("score"))
			if score == "" {
				return throw{}
			}
			t.sum, t.isHeros = t.sum+" + "+score, true
			continue
		case m.captured("rival") >= 0:
			t.sum, t.isRivals = fmt.Sprintf("%s + %d", t.sum, s.captured(c.line, m, "rival")), true
		case m.captured("plus") >= 0:
			t.sum += fmt.Sprintf(" + %d", s.captured(c.line, m, "plus"))
		default:
			t.sum += fmt.Sprintf(" - %d", s.captured(c.line, m, "minus"))
		}
		figures++
	}
	for at := c.from; at < c.to; at++ {
		if c.Tokens[at].Kind == words.Number {
			figures--
		}
	}
	if figures < 0 {
		return throw{}
	}
	return t
}

// casesBelow lists the conditions that compare something, after the last dice.
func (s *story) casesBelow(p *page, throws []throw) (cases []clauseAt) {
	from := 0
	if len(throws) > 0 {
		from = throws[len(throws)-1].index
	}
	for _, l := range p.lines[from:] {
		for _, c := range l.premises {
			if s.clauseHas("compared", c) {
				cases = append(cases, clauseAt{l, c.from, c.end})
			}
		}
	}
	return cases
}

// sidesOf marks the throws, and gives the two sums that the first case compares. Either is "" if the dice are of no kind known here.
func (s *story) sidesOf(pr *procedure, p *page, throws []throw, first clauseAt) (ours, theirs string) {
	set := func(t throw, counter string) string {
		pr.mark(t.line, counter+" = "+t.sum, "free")
		return counter
	}
	scores := s.scoresIn(first)
	if len(scores) == 0 && len(throws) == 1 {
		scores = s.scoresAdded(p)
	}
	switch {
	case len(throws) == 2 && !throws[0].isHeros && (throws[1].isHeros || s.holdsHint("latest-total", first)):
		theirs = set(throws[0], prose.RivalTotal)
		return set(throws[1], prose.DiceTotal), theirs
	case len(throws) == 2 && (throws[0].isHeros != throws[1].isHeros || s.holdsHint("alike", first)):
		return set(throws[0], prose.DiceTotal), set(throws[1], prose.RivalTotal)
	case len(throws) == 2:
		return "", ""
	case len(throws) == 0 && len(scores) == 1:
		return scores[0], s.statedFigure(pr, p, first)
	case len(throws) == 0:
		return "", ""
	case throws[0].sum == "2d6" && s.holdsHint("alike", first):
		pr.mark(throws[0].line, prose.DiceTotal+" = 1d6", prose.RivalTotal+" = 1d6", "free")
		return prose.DiceTotal, prose.RivalTotal
	case throws[0].isRivals && len(scores) == 1:
		return scores[0], set(throws[0], prose.RivalTotal)
	case len(scores) == 2 && s.holdsHint("each-score", first):
		return set(throws[0], prose.DiceTotal), fmt.Sprintf("min(%s, %s)", scores[0], scores[1])
	case len(scores) == 2:
		for _, l := range p.lines[:first.index] {
			if l.Unread && l != throws[0].line && s.has("scores-added", l) {
				pr.mark(l, "free")
			}
		}
		return set(throws[0], prose.DiceTotal), scores[0] + " + " + scores[1]
	}
	theirs = s.statedFigure(pr, p, first)
	return set(throws[0], prose.DiceTotal), theirs
}

func (s *story) scoresIn(c clauseAt) (scores []string) {
	for at := c.from; at < c.to; at++ {
		if !c.Tokens[at].Is(words.Capital) {
			continue
		}
		score := s.scoreAt(c.line, at)
		if score != "" && !slices.Contains(scores, score) {
			scores = append(scores, score)
		}
	}
	return scores
}

// scoresAdded lists those of "add your SKILL and your STAMINA together".
func (s *story) scoresAdded(p *page) []string {
	for _, l := range p.lines {
		if s.has("scores-added", l) {
			return s.scoresIn(clauseAt{l, 0, len(l.Tokens)})
		}
	}
	return nil
}

// statedFigure is the 9 of "the archer's SKILL is 9", if a case below it asks about somebody else's score.
func (s *story) statedFigure(pr *procedure, p *page, c clauseAt) string {
	if s.count("stated-figure", p.lines) != 1 || !s.holdsHint("their-score", c) {
		return ""
	}
	for _, l := range p.lines[:c.index] {
		if stated := s.all("stated-figure", l); len(stated) > 0 {
			if l.Unread {
				pr.mark(l, "free")
			}
			return strconv.Itoa(s.captured(l, stated[0], "figure"))
		}
	}
	return ""
}

// signOf is how a case compares the hero's side with the other, or "".
func (s *story) signOf(c clauseAt, isContest bool) string {
	found := s.within("compared", c)
	sign := ""
	switch over, under := s.holdsHint("over", c), s.holdsHint("under", c); {
	case over == under && s.holdsHint("alike", c):
		return "="
	case over == under:
		return ""
	case over:
		sign = ">"
	default:
		sign = "<"
	}
	if s.holdsHint("or-equal", c) {
		sign += "="
	}
	// In "if the gap is wider than your leap", the hero's side comes second.
	if isContest && s.holdsHint("yours", clauseAt{c.line, found[0].to, c.to}) {
		return mirroredSigns[sign]
	}
	return sign
}

// withCases puts each condition on what its case leads to. It is nil if one leads nowhere that can be told.
func (s *story) withCases(pr *procedure, cases []clauseAt, conditions []string) *procedure {
	for i, c := range cases {
		guard, below := "if "+conditions[i], c.page.lines[c.index+1:]
		if i+1 < len(cases) {
			below = c.page.lines[c.index+1 : max(c.index+1, cases[i+1].index)]
		}
		links := s.linksOf(c, below)
		isLast := i > 0 && i+1 == len(cases)
		switch {
		case len(links) > 0 && (!isLast || links[0].line == c.line):
			for _, link := range links {
				pr.marks = append(pr.marks, proposal.Mark{After: link.link().At, Clauses: guard + "; must"})
			}
			pr.lines = append(pr.lines, c.line)
			if links[0].line != c.line && c.Unread {
				pr.mark(c.line, "free")
			}
		case s.has("otherwise", c.line):
			return nil
		case s.tellsDeath(c.line):
			pr.mark(c.line, guard, "end death", "free")
		case s.has("points", c.line):
			pr.mark(c.line, guard)
		case isLast && len(links) > 0:
			pr.mark(c.line, "free")
		default:
			return nil
		}
	}
	return pr
}

// linksOf lists the links of a case: those of its own sentence up to the next condition, or else the first below it.
func (s *story) linksOf(c clauseAt, below []*line) (links []place) {
	end := len(c.Tokens)
	for _, m := range slices.Concat(s.conditionHeads(c.line), s.all("otherwise", c.line)) {
		if m.from >= c.to {
			end = min(end, m.from)
		}
	}
	for at := c.linkAfter(c.from); at >= 0 && at < end; at = c.linkAfter(at + 1) {
		links = append(links, place{c.line, at})
	}
	if links != nil || s.tellsDeath(c.line) || s.has("points", c.line) {
		return links
	}
	for _, l := range below {
		switch {
		case len(s.conditionHeads(l)) > 0 || s.has("otherwise", l):
			return nil
		case len(l.Links) > 0:
			return []place{{l, l.linkAfter(0)}}
		}
	}
	return nil
}
