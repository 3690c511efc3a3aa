package prove

import (
	"slices"
	"sort"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

var (
	and = t(" and ")
	or  = t(" or ")
)

// because makes a sentence of a statement and its reason, which may be empty.
func because(statement, reason i18n.Text) i18n.Text {
	if reason.EN == "" {
		return i18n.Same("%s.").With(statement)
	}
	return t("%s: %s.").With(statement, reason)
}

func enumerate(texts []i18n.Text, conjunction i18n.Text) i18n.Text {
	if last := len(texts) - 1; last > 0 {
		return i18n.Join([]i18n.Text{i18n.Join(texts[:last], i18n.Same(", ")), texts[last]}, conjunction)
	}
	return i18n.Join(texts, conjunction)
}

// list names paragraphs, and leaves none out: the one that the writer has forgotten may be the last.
func (m *model) list(paragraphs []int, conjunction i18n.Text) i18n.Text {
	var ids []i18n.Text
	for _, i := range paragraphs {
		ids = append(ids, i18n.Same(m.book.Paragraphs[i].ID))
	}
	return enumerate(ids, conjunction)
}

func (m *model) quoted(id string) i18n.Text {
	return t("“%s”").With(describe.Name(m.book, id))
}

// never reports whether a condition is proved false whenever the query's goal is seen.
func (p *Prover) never(q query, c schema.Condition) bool {
	q.mode, q.probe = generous, &c
	return p.find(q).verdict == impossible
}

func negation(c schema.Condition, negated bool) schema.Condition {
	if negated {
		return schema.Condition{Op: schema.Not, Args: []schema.Condition{c}}
	}
	return c
}

// whyNever says why a condition, or its negation, holds on no play that sees the query's goal. It may have nothing to add.
func (p *Prover) whyNever(q query, c schema.Condition, negated bool) i18n.Text {
	switch {
	case c.Op == schema.Not:
		return p.whyNever(q, c.Args[0], !negated)
	case len(c.Args) == 0:
		return p.whyNeverAlone(q, c, negated)
	case (c.Op == schema.Or) != negated:
		var reasons []i18n.Text
		for _, alternative := range c.Args {
			if reason := p.whyNever(q, alternative, negated); reason.EN != "" {
				reasons = append(reasons, reason)
			}
		}
		return i18n.Join(reasons, t("; "))
	}
	// Leave out each part that the others rule the whole out without.
	for i := len(c.Args) - 1; i >= 0 && len(c.Args) > 1; i-- {
		if fewer := (schema.Condition{Op: c.Op, Args: slices.Delete(slices.Clone(c.Args), i, i+1)}); p.never(q, negation(fewer, negated)) {
			c = fewer
		}
	}
	if len(c.Args) == 1 {
		return p.whyNever(q, c.Args[0], negated)
	}
	return p.whyNeverTogether(c, negated)
}

// found is the record of a question about something that the hero must find in some paragraph, and nil for any other.
func (m *model) found(c schema.Condition) *named {
	x, declared := m.variables[name{c.Op, c.Name}]
	if declared && c.Op != schema.CounterIs && m.names[x].isToBeFound() {
		return &m.names[x]
	}
	return nil
}

func (p *Prover) whyNeverTogether(c schema.Condition, negated bool) i18n.Text {
	var places []i18n.Text
	var sources [][]int
	for _, part := range c.Args {
		n := p.found(part)
		if n == nil || negated {
			return t("no play gets here with all of that true at once")
		}
		sources = append(sources, n.sources)
		if part.Op != schema.Visited {
			place := t("%s only at %s")
			if len(places) == 0 {
				place = t("%s is only at %s")
			}
			places = append(places, place.With(p.quoted(part.Name), p.list(n.sources, or)))
		}
	}
	reason := t("no play gets here with all of them")
	if len(sources) == 2 && !p.leads(sources[0], sources[1]) && !p.leads(sources[1], sources[0]) {
		reason = t("no play visits both")
	} else if len(sources) == 2 {
		reason = t("no play gets here with both")
	}
	if len(places) == 0 {
		return reason
	}
	return t("%s, and %s").With(enumerate(places, and), reason)
}

// leads reports whether links lead from one of some paragraphs to one of some others.
func (m *model) leads(from, to []int) bool {
	distance := distances(m.after, from, nil)
	return slices.ContainsFunc(to, func(i int) bool { return distance[i] != 0 })
}

func (p *Prover) whyNeverAlone(q query, c schema.Condition, negated bool) i18n.Text {
	n := p.found(c)
	switch {
	case c.Op == schema.Compares:
		return i18n.Text{}
	case c.Op == schema.CounterIs || c.Op == schema.ScoreIs:
		return p.bound(q, c, negated)
	case c.Op == schema.IsPiloting || c.Op == schema.RobotTag || c.Op == schema.SpeedIs:
		return p.arrivals(q)
	case c.Op == schema.Visited && negated:
		return t("every play that gets here has been to %s").With(c.Name)
	case c.Op == schema.Visited:
		return t("no play goes through %s before it gets here").With(c.Name)
	case negated:
		return t("every play gets here with %s").With(p.quoted(c.Name))
	case p.names[p.variables[name{c.Op, c.Name}]].givenByRule:
		return t("no play gets here with %s").With(p.quoted(c.Name))
	case n == nil && p.names[p.variables[name{c.Op, c.Name}]].start == 0:
		return t("%s is given nowhere").With(p.quoted(c.Name))
	case n == nil:
		return t("every play loses %s on the way").With(p.quoted(c.Name))
	}
	reason := t("and no play gets here with it")
	if !p.leads(n.sources, []int{q.goal.paragraph}) {
		reason = t("from which no link leads back here")
	} else if !slices.ContainsFunc(n.sources, func(source int) bool {
		goal := sight{kind: entered, paragraph: source}
		if q.from == p.start && len(q.avoid) == 0 {
			return p.may(goal) != impossible
		}
		return p.find(query{from: q.from, avoid: q.avoid, goal: goal}).verdict != impossible
	}) {
		reason = t("which no play reaches")
	}
	return t("%s is only at %s, %s").With(p.quoted(c.Name), p.list(n.sources, or), reason)
}

// bound says how high a figure can be where it is never high enough, or how low where it is never low enough.
func (p *Prover) bound(q query, c schema.Condition, negated bool) i18n.Text {
	figure := i18n.Same(describe.Name(p.book, c.Name))
	if c.Op == schema.ScoreIs {
		figure = describe.Figure(p.book, schema.Score(c.Name))
	}
	if !strings.ContainsAny(c.Compare, "<>") {
		return i18n.Text{}
	}
	x, direction, compare := p.variables[name{c.Op, c.Name}], 1, "<"
	if c.Op == schema.ScoreIs {
		x = scoreVars[schema.Score(c.Name)]
	}
	reason := t("%s is at least %d here")
	if strings.Contains(c.Compare, ">") != negated {
		direction, compare, reason = -1, ">", t("%s is at most %d here")
	}
	span := p.names[x].ceiling() + p.names[x].asked + 1
	slack := sort.Search(span, func(slack int) bool {
		return !p.never(q, schema.Condition{Op: c.Op, Name: c.Name, Compare: compare, Value: c.Value + direction*slack})
	})
	if slack == 0 || slack == span {
		return i18n.Text{}
	}
	return reason.With(figure, c.Value+direction*(slack-1))
}

// arrivals says in which robots the reader may see the query's goal.
func (p *Prover) arrivals(q query) i18n.Text {
	var ways []i18n.Text
	if !p.never(q, negation(schema.Condition{Op: schema.IsPiloting}, true)) {
		ways = append(ways, t("on foot"))
	}
	for i := range p.book.Robots {
		if robot := &p.book.Robots[i]; !p.never(q, schema.Condition{Op: schema.IsPiloting, Name: robot.ID}) {
			ways = append(ways, t("in %s (%s)").With(robot.Name, describe.Speed(robot.Speed)))
		}
	}
	if len(ways) == 0 {
		return i18n.Text{}
	}
	return t("the reader can only get here %s").With(enumerate(ways, or))
}
