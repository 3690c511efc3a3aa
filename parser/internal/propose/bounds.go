package propose

import (
	"cmp"
	"fmt"
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// side is a wording of a bound: the score is below, or at least, the figure and so much past it.
type side struct {
	hint    string
	past    int
	isBelow bool
}

// sides are tried in order, since "less than or equal" holds "less than".
var sides = []side{{"at-most", 1, true}, {"at-least", 0, false}, {"less-than", 0, true}, {"more-than", 1, false}, {"down-to", 1, true}}

// comparison reads "if your WILL has fallen below 6" by its key words: a score, a figure, and which side of it. In a fight, that would be a way out.
func (s *story) comparison(c *premise) *need {
	figures := s.figuresIn(c)
	if figures == nil || c.line.page.lastBlock() != nil || s.isWish(c) || s.isDeed(c) || s.clauseHas("no-bound", c) {
		return nil
	}
	id := s.measuredBy(c)
	// A hero with no Stamina is dead, whatever the link.
	if id == "" || id == string(schema.Stamina) && figures[0] == 0 || slices.ContainsFunc(c.objects, func(m *mention) bool { return m.thing != nil }) {
		return nil
	}
	atLeast := func(figure int) *need {
		return &need{kind: proposal.Thing, facts: []string{fmt.Sprintf("%s >= %d", id, figure)}}
	}
	var n *need
	side := slices.IndexFunc(sides, func(side side) bool { return s.clauseHas(side.hint, c) })
	switch {
	case len(figures) == 2 && figures[0] < figures[1] && s.clauseHas("between", c):
		n = joined(true, []*need{atLeast(figures[0]), atLeast(figures[1] + 1).denied()})
	case len(figures) == 1 && side >= 0:
		n = atLeast(figures[0] + sides[side].past)
		n.not = sides[side].isBelow
	default:
		return nil
	}
	n.not = n.not != (s.clauseHas("is-not", c) != s.clauseOpens("unless", c))
	return n
}

// figuresIn lists the numbers of a clause. What is spent is at 0.
func (s *story) figuresIn(c *premise) (figures []int) {
	for at := c.body; at < c.end; at++ {
		figure, isNumber := s.number(c.line.Tokens[at])
		if s.matchAt(s.pattern("nil"), c.line, at) > 0 || isNumber && s.matchAt(s.pattern("mere-one"), c.line, at) < 0 {
			figures = append(figures, figure)
		}
	}
	return figures
}

// measuredBy is the score or counter that a clause names, or that its "it" stands for. It is "" if there is none, or if dice may be meant.
func (s *story) measuredBy(c *premise) string {
	l := c.line
	named := s.scoresBetween(l, c.body, c.end)
	if named == nil && s.clauseHas("that-score", c) && s.count("thrown", l.page.lines[:l.index+1]) == 0 {
		named = s.scoresBetween(l, 0, c.from)
		for i := l.index - 1; named == nil && i >= max(0, l.index-2); i-- {
			named = s.scoresBetween(l.page.lines[i], 0, len(l.page.lines[i].Tokens))
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

func (s *story) scoresBetween(l *line, from, to int) (ids []string) {
	for at := from; at < to; at++ {
		entry, _ := s.Names.Spoken(l.Tokens[at:to], found.Counter)
		id := entry.ID
		for _, sum := range l.mentionsBetween(at, at+1) {
			id = cmp.Or(id, s.countedBy(sum))
		}
		if l.Tokens[at].Is(words.Capital) {
			id = cmp.Or(id, s.scoreAt(l, at))
		}
		if id != "" {
			ids = append(ids, id)
		}
	}
	return slices.Compact(ids)
}
