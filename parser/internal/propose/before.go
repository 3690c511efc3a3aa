package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// Some conditions ask what only the reader knows: which hero they play, or what they did in an earlier book.
// Each answer becomes a codeword that the first paragraph offers.

// given is such a codeword, while it is not declared.
type given struct {
	name string
	// asks are the sentences that ask for it.
	asks   []*line
	isHero bool
}

// heroNeed reads "if you are Orm or Tessa".
func (s *story) heroNeed(c *premise) *need {
	m, ok := s.says("is-hero", c)
	if !ok || m.to >= c.end || s.clauseHolds("outcomes", c) {
		return nil
	}
	var heroes []*need
	named := c.line.Tokens[m.to:c.end]
	for at, t := range named {
		isTitle := at+1 < len(named) && named[at+1].Is(words.Capital) && (s.the[t.Text] || at > 0 && s.the[named[at-1].Text])
		switch {
		case isTitle || s.set("or")[t.Text]:
		case t.Is(words.Capital) && !t.Is(words.Capitals) && (at == 0 || !s.the[named[at-1].Text]) && (at+1 == len(named) || !named[at+1].Is(words.Capital)):
			heroes = append(heroes, s.givenNeed(c.line.Words(m.to+at, m.to+at+1), c.line, true))
		default:
			return nil
		}
	}
	n := joined(false, heroes)
	if n != nil && s.isDenial(c) {
		return n.denied()
	}
	return n
}

// recollection reads "if you went to Orm in an earlier adventure". It is named after its places and people.
func (s *story) recollection(clauses []*premise) *need {
	if len(clauses) == 0 || s.clauseOpens("not-so", clauses[0]) || s.clauseOpens("so", clauses[0]) {
		return nil
	}
	l := clauses[0].line
	from, to := clauses[0].from, clauses[len(clauses)-1].to
	// A question may follow the name of its book.
	if l.Links == nil && clauses[0] == l.premises[0] {
		from = 0
	}
	cues := slices.DeleteFunc(s.all("earlier-book", l), func(m match) bool { return m.from < from || m.from >= to })
	isHeld := func(c *premise) bool {
		return slices.ContainsFunc(c.objects, func(m *mention) bool { return m.thing != nil })
	}
	if len(cues) == 0 || slices.ContainsFunc(clauses, isHeld) {
		return nil
	}
	const mostNames = 3
	var names []string
	for at := from; at < to && len(names) < mostNames; at++ {
		t := l.Tokens[at]
		if at > 0 && t.Is(words.Capital) && s.isMeaningful(t) && !covers(cues, at) {
			names = append(names, l.Words(at, at+1))
		}
	}
	if names == nil {
		return nil
	}
	// The same names in another order are the same memory.
	slices.Sort(names)
	return s.memory(clauses[0], strings.Join(slices.Compact(names), " "))
}

func (s *story) memory(c *premise, name string) *need {
	n := s.givenNeed(s.language.Text("hint-memory")+" "+name, c.line, false)
	n.not = s.isDenial(c)
	return n
}

// unheardOf is the first rare name in a sequel's clause that no earlier paragraph tells of, or "".
func (s *story) unheardOf(c *premise) string {
	const shortest, mostPages = 4, 10
	l := c.line
	for at := c.body; at < c.end && s.isSequel && s.reached[l.page.node]; at++ {
		t := l.Tokens[at]
		if !t.Is(words.Capital) || t.Is(words.Capitals) || len(t.Text) < shortest || s.countPagesWith(t.Text) > mostPages {
			continue
		}
		d := deed{stems: []string{s.stem(t.Text)}}
		isTold := func(p *page) bool {
			return p != l.page && s.comesBefore(p, l.page) && s.share(d, s.stemsIn(s.telling(p, d))) > 0 && !s.followsFrom(p, d)
		}
		if s.isMeaningful(t) && !slices.ContainsFunc(s.pagesWith(d.stems[0]), isTold) {
			return l.Words(at, at+1)
		}
	}
	return ""
}

func (s *story) givenNeed(name string, l *line, isHero bool) *need {
	n := &need{kind: proposal.Visit, facts: []string{fold.ID(name)}}
	entry, isDeclared := s.Names.Thing(fold.ID(name))
	if isDeclared && entry.Kind != found.Counter {
		return n
	}
	i := slices.IndexFunc(s.givens, func(g *given) bool { return fold.ID(g.name) == fold.ID(name) })
	if i < 0 {
		i, s.givens = len(s.givens), append(s.givens, &given{name: name, isHero: isHero})
	}
	if !slices.Contains(s.givens[i].asks, l) {
		s.givens[i].asks = append(s.givens[i].asks, l)
	}
	n.pending = true
	return n
}

// declareGivens asks once about the heroes, and once about the memories.
func (s *story) declareGivens() {
	first := slices.IndexFunc(s.start.lines, func(l *line) bool {
		return !l.Unread && len(l.Links) == 0 && l.Block == nil && !slices.ContainsFunc(l.Reading, isCondition)
	})
	if first < 0 {
		return
	}
	for _, isHero := range []bool{true, false} {
		// A hero whom the book asks about only once is more likely a state, such as "if you are Invisible".
		all := slices.DeleteFunc(slices.Clone(s.givens), func(g *given) bool {
			return g.isHero != isHero || isHero && len(g.asks) < 2 || s.isTaken(fold.ID(g.name))
		})
		if len(all) == 0 || isHero && len(all) == 1 {
			continue
		}
		var names, ids []string
		var answer proposal.Answer
		for _, g := range all {
			names, ids = append(names, g.name), append(ids, fold.ID(g.name))
			answer.Marks = append(answer.Marks, s.start.lines[first].marking("may note "+fold.ID(g.name)).Marks...)
		}
		if isHero {
			answer = s.start.lines[first].marking("choose 1 of " + strings.Join(ids, ", "))
		}
		answer.Settings = []proposal.Setting{{Path: []string{"codewords"}, Value: names}}
		s.declare(ids[0], "", all[0].asks[0], answer)
	}
}
