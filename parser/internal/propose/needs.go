package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// need is a condition that the story seems to put on a link.
type need struct {
	// asking is the sentence that puts it, and link the link that it governs, there or in the next sentence.
	asking *line
	link   place
	// facts are ids of things, or visits. Any one will do unless all is set.
	facts    []string
	things   []*thing
	all, not bool
	// otherwise is the link for the other case. Its line is nil if there is none.
	otherwise place

	kind proposal.Kind
	// guess is set when it is the reader's own.
	guess bool
	// pending is set while one of its things is not declared, and doubtful when the guess is a poor one.
	pending, doubtful bool
}

// place is a link among a sentence's tokens.
type place struct {
	line  *line
	token int
}

func (p place) link() prose.Link { return p.line.linkAt(p.token) }

// choice is what the parser made of the link.
func (p place) choice() *schema.Choice {
	link := p.link()
	for i, c := range p.line.page.Choices {
		if c.To == link.To && p.line.holds(c.At) {
			return &p.line.page.Choices[i]
		}
	}
	return &schema.Choice{}
}

func (n *need) clause() string {
	joiner := " or "
	if n.all {
		joiner = " and "
	}
	condition := strings.Join(n.facts, joiner)
	switch {
	case n.not && len(n.facts) > 1:
		return "if not (" + condition + ")"
	case n.not:
		return "if not " + condition
	}
	return "if " + condition
}

// thingNeeds lists the conditions on things that the parser has not read.
func (s *story) thingNeeds() []*need {
	var needs []*need
	for _, p := range s.pages {
		for _, l := range p.lines {
			var own []*need
			for from := 0; from < len(l.mentions); {
				to := from + 1
				for to < len(l.mentions) && l.mentions[to].isCondition() && l.mentions[to].verb == l.mentions[from].verb {
					to++
				}
				if n := s.thingNeed(l, l.mentions[from:to]); n != nil {
					own = append(own, n)
				}
				from = to
			}
			for _, n := range own {
				n.doubtful = s.isPartial(n, own)
			}
			needs = append(needs, own...)
		}
	}
	return needs
}

// isPartial reports whether a need's link also waits on something that is not among its sentence's needs, nor a wish.
func (s *story) isPartial(n *need, own []*need) bool {
	l, parts := n.asking, 1
	for _, and := range s.all("and-if", l) {
		isWish := and.to < len(l.Tokens) && s.isWishful(l, and)
		followsIdle := slices.ContainsFunc(s.all("idle-if", l), func(idle match) bool { return idle.to == and.from })
		if !isWish && !followsIdle && (n.link.line != l || l.linkAfter(and.from) == n.link.token) {
			parts++
		}
	}
	for _, other := range own {
		if other.link == n.link && !slices.ContainsFunc(other.things, func(t *thing) bool { return t.declaredAs == "" && !t.obtainable() }) {
			parts--
		}
	}
	return parts > 0
}

// thingNeed is the condition that the objects of one verb make, or nil.
func (s *story) thingNeed(l *line, objects []*mention) *need {
	for len(objects) > 1 && !s.mayBeThing(objects[len(objects)-1]) && objects[len(objects)-1].kind == found.Item && objects[0].kind == found.Discipline {
		// "The rank of Knight, or a higher rank".
		objects = objects[:len(objects)-1]
	}
	first, last := objects[0], objects[len(objects)-1]
	if !first.isCondition() || s.has("or-lower", l) {
		return nil
	}
	either := slices.ContainsFunc(l.Tokens[first.to:max(first.to, last.from)], func(t words.Token) bool { return s.set("or")[t.Text] })
	n := &need{kind: proposal.Thing, not: first.role == lacked, all: !either}
	for _, m := range objects {
		switch {
		case m.thing != nil:
			n.pending = n.pending || m.thing.declaredAs == ""
			if !slices.Contains(n.facts, fold.ID(m.thing.id)) {
				n.facts, n.things = append(n.facts, fold.ID(m.thing.id)), append(n.things, m.thing)
			}
		case either:
			// What cannot be told might be what opens the way.
			return nil
		}
	}
	if n.facts == nil || !s.govern(n, l, first.verb, last.to) {
		return nil
	}
	return n
}

// govern finds the links of a condition that stands between two tokens. It reports whether one is still to be marked.
func (s *story) govern(n *need, l *line, from, to int) bool {
	n.asking, n.link = l, place{l, l.linkAfter(to)}
	next := l.next()
	switch {
	case from > 0 && prose.IsLink(l.Tokens[from-1]):
		n.link.token = from - 1
	case from > 1 && prose.IsLink(l.Tokens[from-2]) && s.matchAt(s.pattern("if"), l, from-1) == from:
		n.link.token = from - 2
	case n.link.token < 0 && next != nil && s.opens("yes", next):
		// "If so, you hand it over. Turn to 5."
		if then := next.next(); len(next.Links) == 0 && then != nil && len(then.Links) == 1 && !s.has("if", then) && !s.has("otherwise", then) {
			next = then
		}
		n.link = place{next, next.linkAfter(0)}
	}
	if n.link.token < 0 || n.link.line.Marked || l.Marked || n.link.choice().If != nil && !l.Unread {
		return false
	}
	// With "or if", or an "otherwise" on the way, the link is not for this condition alone.
	for _, hint := range []string{"or-if", "otherwise"} {
		if slices.ContainsFunc(s.all(hint, l), func(m match) bool {
			return m.from >= to && (n.link.line != l || m.from < n.link.token) || hint == "or-if" && m.from < from && m.to >= from && l.linkAfter(m.from) >= from
		}) {
			return false
		}
	}
	if !s.has("wish", l) && !s.has("wish", n.link.line) {
		n.otherwise = s.otherCase(n.link)
	}
	return true
}

// otherCase is the link of the "otherwise" that comes next, if it has only one.
func (s *story) otherCase(link place) place {
	l, from := link.line, link.token+1
	if l.linkAfter(from) < 0 {
		l, from = l.next(), 0
	}
	if l == nil || l.Marked {
		return place{}
	}
	token := l.linkAfter(from)
	if token < 0 || l.linkAfter(token+1) >= 0 || s.has("wish", l) ||
		!slices.ContainsFunc(s.all("otherwise", l), func(m match) bool { return m.from >= from && m.to <= token }) {
		return place{}
	}
	return place{l, token}
}

// markNeeds proposes the conditions whose things are declared.
func (s *story) markNeeds(needs []*need, way *way) {
	// The reader's guess at a sentence stands, unless it has missed one of the things that the sentence asks for.
	missed := map[*line]bool{}
	for _, n := range needs {
		isMissed := func(fact string) bool {
			return !slices.ContainsFunc(n.asking.likeliest(), func(mark proposal.Mark) bool { return strings.Contains(fold.String(mark.Clauses), fact) })
		}
		if !n.guess && !n.pending && !n.doubtful && !n.not && n.link.line == n.asking && len(n.asking.Links) == 1 && n.kind == proposal.Thing {
			missed[n.asking] = missed[n.asking] || slices.ContainsFunc(n.facts, isMissed)
		}
	}
	for _, n := range needs {
		l := n.asking
		guessed := slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool {
			return strings.Contains(mark.Clauses, "if ") || strings.Contains(mark.Clauses, "else")
		})
		if n.guess {
			s.vetCondition(n, way)
			continue
		}
		if n.pending || guessed && !missed[l] && n.kind == proposal.Thing || l.asked {
			continue
		}
		l.about(n.kind, "condition")
		l.doubtful = l.doubtful || n.doubtful || way.bars[n]
		l.guards = addClauses(l.guards, n.link.link().At, []string{n.clause()})
		if other := n.otherwise; other.line != nil && other.choice().If == nil {
			otherwise := proposal.Mark{After: other.link().At, Clauses: "else"}
			l.guards = append(slices.DeleteFunc(l.guards, func(m proposal.Mark) bool { return m == otherwise }), otherwise)
			other.line.asked = other.line != l && !l.doubtful
		}
		if n.link.line != l {
			n.link.line.asked = !l.doubtful
			// The question itself is answered by the mark on its link.
			if l.Unread {
				l.guards = append(l.guards, l.marking("free").Marks...)
			}
		}
	}
}
