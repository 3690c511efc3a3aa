package twee

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
)

// plan is a passage's rules as marks. Twine makes every assignment before it offers a link, so they all come first.
type plan struct {
	effects []effect
	// guards holds the condition of each link, and shown that of each scope whose text a mark can show or hide, by its token's index.
	guards, shown map[int]guard
	// dead holds the assignments that a go-to above them always prevents.
	dead map[int]bool
	// racing is set when two go-tos of a dialect that runs them all may both be taken.
	racing bool
}

type effect struct {
	guard   guard
	changes []change
	at      int
}

// scope is an open scope. failed holds when no branch so far of the last chain of tests inside it was taken.
type scope struct {
	guard, failed guard
	opener        int
}

type planner struct {
	variables
	plan
	passage *passage
	scopes  []scope
	// goTos holds the index of each go-to so far that runs by itself.
	goTos []int
	// changed holds where each variable was last set, and lastScope the scope of the last effect.
	changed   map[string]int
	lastScope int
}

const noScope = -2

// plan also loses the variables that are set under a condition which a mark cannot give.
func (v variables) plan(p *passage) plan {
	r := planner{
		variables: v, plan: plan{guards: map[int]guard{}, shown: map[int]guard{}, dead: map[int]bool{}}, passage: p,
		scopes: []scope{{guard: always(), failed: guard{unknown: true}, opener: -1}}, changed: map[string]int{}, lastScope: noScope,
	}
	for i, t := range p.tokens {
		r.token(i, t)
	}
	for i, g := range r.guards {
		if r.isStale(g) && !g.never {
			r.guards[i] = guard{unknown: true}
		}
	}
	return r.plan
}

func (r *planner) isStale(g guard) bool {
	return g.unknown || slices.ContainsFunc(g.names, func(name string) bool { return r.changed[name] > g.since })
}

func (r *planner) token(i int, t token) {
	top := &r.scopes[len(r.scopes)-1]
	switch {
	case t.kind.opens():
		if t.kind == action && t.to != "" {
			r.guards[i] = top.guard
		}
		g := top.guard.and(r.branch(t, i, top))
		// A mark shows text by what the reader has on entering.
		if !g.unknown && !slices.ContainsFunc(g.names, func(name string) bool { return r.changed[name] > 0 }) {
			r.shown[i] = g
		}
		r.scopes = append(r.scopes, scope{guard: g, failed: guard{unknown: true}, opener: i})
	case t.kind == closing && len(r.scopes) > 1:
		r.scopes = r.scopes[:len(r.scopes)-1]
	case t.kind == link && t.forced && !top.guard.later:
		r.goTo(i, top.guard)
	case t.kind == link, t.kind == back:
		r.guards[i] = top.guard
	case t.kind == assignment:
		r.assign(i, t, top)
	}
}

// goTo follows the dialect: Harlowe stops at the first, while SugarCube runs on, and ends up where the last one leads.
func (r *planner) goTo(i int, g guard) {
	r.guards[i] = g
	if len(r.goTos) > limits.Nesting {
		r.guards[i], r.lastScope = guard{unknown: true}, noScope
		return
	}
	if r.dialect == harlowe {
		r.guards[i], r.lastScope = r.pastGoTos(g), noScope
	} else {
		for _, earlier := range r.goTos {
			before := r.guards[earlier]
			after := before.unless(g)
			r.guards[earlier], r.racing = after, r.racing || after.never || len(after.terms) > len(before.terms)
		}
	}
	r.goTos = append(r.goTos, i)
}

// pastGoTos adds that no go-to above has ended the passage.
func (r *planner) pastGoTos(g guard) guard {
	if r.dialect == harlowe && len(r.goTos) > limits.Nesting {
		return guard{unknown: true}
	}
	for _, i := range r.goTos {
		if goTo := r.guards[i]; r.dialect == harlowe && !goTo.never && !g.never {
			g = g.unless(goTo)
		}
	}
	return g
}

func (r *planner) assign(i int, t token, top *scope) {
	g := r.pastGoTos(top.guard)
	if g.never {
		r.dead[i] = true
		return
	}
	isSetup := r.passage.role == setup
	if top.opener != r.lastScope && r.isStale(g) || isSetup && len(r.scopes) > 1 {
		r.lose(t.text)
	}
	if carried := r.carried(t.text); !isSetup && len(carried) > 0 {
		if top.opener != r.lastScope {
			r.effects, r.lastScope = append(r.effects, effect{guard: g, at: t.at}), top.opener
		}
		last := &r.effects[len(r.effects)-1]
		last.changes = append(last.changes, carried...)
	}
	for _, name := range mentions(t.text) {
		r.changed[name] = i + 1
	}
}

// branch is the condition of the scope that the token at index i opens inside another.
func (r *planner) branch(t token, i int, outer *scope) guard {
	before := outer.failed
	switch t.kind {
	case when:
		before = always()
	case elseWhen:
	case otherwise:
		return before
	default:
		// Harlowe's (else:) answers to the hook just before it, whatever its macro.
		if r.dialect == harlowe {
			outer.failed = guard{unknown: true}
		}
		return guard{unknown: true, later: t.kind == action || strings.Contains(t.written, "link") || waits().MatchString(t.written)}
	}
	condition, ok := r.condition(t.text)
	if !ok || len(before.terms) > limits.Nesting {
		outer.failed = guard{unknown: true}
		return outer.failed
	}
	names := mentions(t.text)
	outer.failed = before.and(guard{terms: []test{condition.not()}, names: names, since: i})
	return before.and(guard{terms: []test{condition}, names: names, since: i})
}

var waits = lazy.Regexp(`^(?:\(|<<)(?:live|after|event|timed|repeat|click|mouse|button)`)
