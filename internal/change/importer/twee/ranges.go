package twee

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/importer/draft"
)

// A counter stops at 0, and everything starts as 0 or false. A variable of Twine's may go below 0, and has no value until it is set.
// Following each one through the story shows where that makes a difference.

// value is what is known of one variable at some point of the story.
type value struct {
	lowest     int
	mayBeUnset bool
}

const bottomless = math.MinInt32

// tracer follows one variable.
type tracer struct {
	*story
	name  string
	plans map[*passage]plan
	// lowest is the least that it can ever be, and readUnset is set if the story may need its value before it has one.
	lowest    int
	readUnset bool
	// steps is shared by all the variables, so that a huge story is not followed for ever.
	steps *int
}

// checkRanges raises each counter that goes below 0 by as much as it may need, and reports what that cannot mend.
func (s *story) checkRanges(v variables, starts map[string]int) {
	plans, steps := map[*passage]plan{}, 5_000_000
	falls, rises, seesBelowZero, needsValue := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, p := range s.passages {
		plans[p] = v.plan(p)
		guards, changes := slices.Collect(maps.Values(plans[p].guards)), []change(nil)
		guards = slices.AppendSeq(guards, maps.Values(plans[p].shown))
		for _, e := range plans[p].effects {
			guards, changes = append(guards, e.guard), append(changes, e.changes...)
		}
		for _, t := range p.tokens {
			changes = append(changes, v.carried(t.setters...)...)
		}
		for _, c := range changes {
			if c.kind == draft.Counters {
				falls[c.name], rises[c.name] = falls[c.name] || c.sign == "-" || c.value[0] == '-', rises[c.name] || c.sign == "+"
				needsValue[c.name] = needsValue[c.name] || c.sign != "=" && s.dialect != harlowe
			}
		}
		for _, g := range guards {
			for _, q := range g.whole().questions {
				needsValue[q.name] = needsValue[q.name] || q.needsValue
				seesBelowZero[q.name] = seesBelowZero[q.name] || q.compare != "" && (q.number < 0 || q.number == 0 && q.compare != ">" && q.compare != "<=")
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(v.kinds)) {
		zeroMatters := (falls[name] || starts[name] < 0) && (rises[name] || seesBelowZero[name])
		if v.kind(name) == "" || !zeroMatters && !needsValue[name] {
			continue
		}
		start, isSet := starts[name]
		t := tracer{story: s, name: name, plans: plans, lowest: start, steps: &steps}
		t.trace(v, value{start, !isSet})
		if t.readUnset {
			s.Lose(i18n.T("$%s may be used before it is set. In Twine it then has no value; here it starts as 0 or false.").With(name))
		}
		if zeroMatters {
			s.shift(v, name, t.lowest)
		}
	}
}

func (s *story) shift(v variables, name string, lowest int) {
	const deepest = -10_000
	switch {
	case lowest < deepest:
		s.Lose(i18n.T("$%s may fall below 0 in the story, but a counter stops at 0. Check the places where it is lowered.").With(name))
	case lowest < 0:
		v.shifts[name] = -lowest
		s.Lose(i18n.T("$%[1]s may fall to %[2]d, and a counter stops at 0, so it is counted %[3]d higher everywhere. The game is the same.").With(name, lowest, -lowest))
	}
}

func (t *tracer) trace(v variables, first value) {
	// A value that is lowered this often at one passage is being lowered by a loop.
	const patience = 100
	start := t.byName[t.Start]
	onEntry, lowered, queue := map[*passage]value{start: first}, map[*passage]int{}, []*passage{start}
	for ; len(queue) > 0 && start != nil; queue = queue[1:] {
		p := queue[0]
		*t.steps -= len(p.tokens) + 1
		if *t.steps < 0 {
			t.lowest = bottomless
			return
		}
		for to, arriving := range t.leave(v, p, onEntry[p]) {
			known, isKnown := onEntry[to]
			if isKnown {
				arriving = known.or(arriving)
			}
			if isKnown && arriving == known {
				continue
			}
			lowered[to]++
			if lowered[to] > patience {
				arriving.lowest = bottomless
			}
			onEntry[to], queue = arriving, append(queue, to)
		}
	}
}

func (a value) or(b value) value { return value{min(a.lowest, b.lowest), a.mayBeUnset || b.mayBeUnset} }

// leave gives the variable's value on each way out of a passage, in the order of its text.
func (t *tracer) leave(v variables, p *passage, now value) func(func(*passage, value) bool) {
	rules := t.plans[p]
	for _, g := range rules.shown {
		t.under(g, now)
	}
	for _, e := range rules.effects {
		after := t.changed(e.changes, t.under(e.guard, now))
		if len(e.guard.terms) > 0 {
			after = after.or(t.under(always().unless(e.guard), now))
		}
		now = after
	}
	return func(yield func(*passage, value) bool) {
		for i, token := range p.tokens {
			g, isWay := rules.guards[i]
			if !isWay || g.never {
				continue
			}
			leaving := t.changed(v.carried(token.setters...), t.under(g, now))
			targets := []*passage{t.byName[token.to]}
			if token.kind == back {
				targets = p.sources
			}
			for _, to := range targets {
				if to != nil && !yield(to, leaving) {
					return
				}
			}
		}
	}
}

// under is what is known of the variable where a guard holds.
func (t *tracer) under(g guard, now value) value {
	for _, term := range g.terms {
		for _, q := range term.questions {
			t.readUnset = t.readUnset || q.name == t.name && q.needsValue && now.mayBeUnset
		}
		if floor, ok := term.holds[t.name]; ok {
			now.lowest = max(now.lowest, floor)
		}
	}
	return now
}

func (t *tracer) changed(changes []change, now value) value {
	for _, c := range changes {
		if c.name != t.name {
			continue
		}
		amount, _ := strconv.Atoi(c.value)
		t.readUnset = t.readUnset || c.sign != "=" && now.mayBeUnset && t.dialect != harlowe
		switch c.sign {
		case "=":
			now.lowest = amount
		case "+":
			now.lowest += amount
		default:
			now.lowest = max(bottomless, now.lowest-amount)
		}
		now.mayBeUnset, t.lowest = false, min(t.lowest, now.lowest)
	}
	return now
}
