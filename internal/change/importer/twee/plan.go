package twee

import (
	"math"
	"slices"
	"strings"

	"gbtool/internal/base/limits"
)

// plan is a passage's rules as marks. Twine makes every assignment before it offers a link, so they all come first.
type plan struct {
	effects []effect
	// guards holds the condition of each link, by its token's index.
	guards map[int]guard
}

type effect struct {
	clauses []string
	at      int
}

// scope is an open scope. failed holds when no branch so far of the last chain of tests inside it was taken.
type scope struct {
	guard, failed guard
	opener        int
}

func always() guard { return guard{since: math.MaxInt} }

// plan also loses the variables that are set under a condition which a mark cannot give.
func (v variables) plan(p *passage) plan {
	result := plan{guards: map[int]guard{}}
	scopes := []scope{{guard: always(), failed: guard{unknown: true}, opener: -1}}
	// changed holds where each variable was last set, and lastScope the scope of the last effect.
	changed, lastScope := map[string]int{}, -2
	isStale := func(g guard) bool {
		return g.unknown || slices.ContainsFunc(g.names, func(name string) bool { return changed[name] > g.since })
	}
	for i, t := range p.tokens {
		top := &scopes[len(scopes)-1]
		switch {
		case t.kind.opens():
			if t.kind == action && t.to != "" {
				result.guards[i] = top.guard
			}
			scopes = append(scopes, scope{guard: top.guard.and(v.branch(t, i, top)), failed: guard{unknown: true}, opener: i})
		case t.kind == closing && len(scopes) > 1:
			scopes = scopes[:len(scopes)-1]
		case t.kind == link:
			result.guards[i] = top.guard
		case t.kind == assignment:
			if top.opener != lastScope && isStale(top.guard) || p.role == setup && len(scopes) > 1 {
				v.lose(t.text)
			}
			if clauses := v.clauses(t.text); p.role != setup && len(clauses) > 0 {
				if top.opener != lastScope {
					result.effects, lastScope = append(result.effects, effect{top.guard.clause(), t.at}), top.opener
				}
				last := &result.effects[len(result.effects)-1]
				last.clauses = append(last.clauses, clauses...)
			}
			for _, name := range mentions(t.text) {
				changed[name] = i
			}
		}
	}
	for i, g := range result.guards {
		if isStale(g) {
			result.guards[i] = guard{unknown: true}
		}
	}
	return result
}

// branch is the condition of the scope that the token at index i opens inside another.
func (v variables) branch(t token, i int, outer *scope) guard {
	before := outer.failed
	switch t.kind {
	case when:
		before = always()
	case elseWhen:
	case otherwise:
		return before
	default:
		return guard{unknown: true}
	}
	condition, ok := v.condition(t.text)
	if !ok || len(before.terms) > limits.Nesting {
		outer.failed = guard{unknown: true}
		return outer.failed
	}
	names := mentions(t.text)
	outer.failed = before.and(guard{terms: []string{negation(condition)}, names: names, since: i})
	return before.and(guard{terms: []string{condition}, names: names, since: i})
}

func negation(condition string) string {
	switch positive, isNegative := strings.CutPrefix(condition, "not "); {
	case strings.Contains(positive, " "):
		return "not (" + condition + ")"
	case isNegative:
		return positive
	}
	return "not " + condition
}
