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
	switch figure := figures[0]; {
	case len(figures) == 2 && figure < figures[1] && s.clauseHas("between", c):
		n = joined(true, []*need{atLeast(figure), atLeast(figures[1] + 1).denied()})
	case len(figures) > 1:
		return nil
	case s.clauseHas("at-most", c):
		n = atLeast(figure + 1).denied()
	case s.clauseHas("at-least", c):
		n = atLeast(figure)
	case s.clauseHas("less-than", c):
		n = atLeast(figure).denied()
	case s.clauseHas("more-than", c):
		n = atLeast(figure + 1)
	case figure == 0 || s.clauseHas("down-to", c):
		n = atLeast(figure + 1).denied()
	default:
		return nil
	}
	if s.clauseHas("is-not", c) != s.clauseOpens("unless", c) {
		return n.denied()
	}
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
	if named := s.scoresBetween(l, c.body, c.end); named != nil || !s.clauseHas("that-score", c) || s.count("thrown", l.page.lines[:l.index+1]) > 0 {
		if len(named) != 1 {
			return ""
		}
		return named[0]
	}
	var last []string
	for _, above := range l.page.lines[max(0, l.index-2):l.index] {
		last = append(last, s.scoresBetween(above, 0, len(above.Tokens))...)
	}
	last = append(last, s.scoresBetween(l, 0, c.from)...)
	if last == nil {
		return ""
	}
	return last[len(last)-1]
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
