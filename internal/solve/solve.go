// Package solve finds the chance of winning a book with the best play.
//
// The book is a Markov decision process. The solver probes the engine to build a graph of its states, less the four gauges
// (Defence, Stamina, Luck and one healing counter), which are the axes of an array at each node. It then values the graph
// from the endings backwards, one loop at a time. docs/odds.md gives the method and its limits.
package solve

import (
	"context"
	"slices"

	"gbtool/internal/engine"
)

// DefaultMemory is the bytes that a query may hold, unless it says otherwise.
const DefaultMemory = 1 << 30

// firstWork is how much of a large graph is valued first, for early bounds.
const firstWork = 30e6

// Bounds hold a probability between them.
type Bounds struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Exact reports whether the bounds are close enough to be shown as one figure.
func (b Bounds) Exact() bool { return b.High-b.Low <= 1e-6 }

// Query says what to solve. The context's deadline limits its time.
type Query struct {
	Goal Goal
	// Memory limits the bytes held; 0 means DefaultMemory.
	Memory int64
	// Progress, if set, is told which share of the work is done. It may be called from several goroutines.
	Progress func(done float64)
}

// Chance is the answer for one hero.
type Chance struct {
	Hero engine.Hero `json:"hero"`
	Win  Bounds      `json:"win"`
	// CutShort is set when the bounds would be closer with more time or memory.
	CutShort bool `json:"cutShort,omitempty"`
}

// search solves the heroes who can share one graph.
type search struct {
	*explorer
	Query
	chances []Chance
	// wantsPolicy keeps the policy of the lower bound, or of the upper if the lower is 0.
	wantsPolicy  bool
	policy       policy
	firstWork    int64
	triedRelaxed bool
}

func (s *Solver) search(query Query, heroes []engine.Hero) *search {
	if query.Memory <= 0 {
		query.Memory = DefaultMemory
	}
	if query.Progress == nil {
		query.Progress = func(float64) {}
	}
	search := &search{Query: query, firstWork: firstWork}
	var strongest engine.Hero
	for _, hero := range heroes {
		search.chances = append(search.chances, Chance{Hero: hero, Win: Bounds{0, 1}, CutShort: true})
		strongest = engine.Hero{Skill: hero.Skill, Stamina: max(strongest.Stamina, hero.Stamina), Luck: max(strongest.Luck, hero.Luck)}
	}
	search.explorer = s.explorer(s.course(query.Goal), strongest, s.reach.gauged, -1)
	return search
}

// run values ever larger parts of the graph, so that there are bounds to give whenever it has to stop.
func (s *search) run(ctx context.Context) {
	exploring, cancel := partOf(ctx, 2)
	defer cancel()
	for valued, limit := int64(0), s.firstWork; ctx.Err() == nil; valued, limit = limit, 3*limit {
		// A part is worth valuing only while it is small beside what is known to lie ahead.
		doubt := s.grow(exploring, 8*limit)
		if s.waiting == 0 {
			limit = s.work + 1
		} else if limit > 10*s.firstWork || s.work < 8*limit {
			// The graph is very large, or has outgrown the budget.
			s.boundFromAbove(ctx)
		}
		if !s.bound(ctx, limit, doubt) {
			// What did not fit in memory may have a part that does.
			for limit = min(limit, s.work) / 2; limit > valued && ctx.Err() == nil && !s.bound(ctx, limit, doubt); {
				limit /= 2
			}
			return
		}
		if limit > s.work || s.settled() {
			return
		}
	}
}

// settled reports whether the bounds have met, though the graph is not whole. A strategy is worth more with the whole.
func (s *search) settled() bool {
	return !s.wantsPolicy && !slices.ContainsFunc(s.chances, func(c Chance) bool { return c.Win.High-c.Win.Low > 1e-12 })
}

// grow explores up to some amount of work, and reports whether a play can reach a node that is in doubt.
func (s *search) grow(ctx context.Context, work int64) (doubt bool) {
	enough := func() bool {
		s.Progress(0)
		return s.work >= work || ctx.Err() != nil || s.memory() > s.Memory/2
	}
	if s.work == 0 || !enough() {
		for s.explore(ctx, enough); s.reopenLoops() && !enough(); {
			s.explore(ctx, enough)
		}
	}
	opening := s.game.Opening(s.hero, s.course.From)
	top := s.highest(s.simplify(&opening)[counterAxis])
	if s.overflow >= 0 && top[s.overflow] >= 0 {
		// A loop can raise the gauged counter again and again, so it must be followed like any other.
		s.explorer, s.policy = s.Solver.explorer(s.course, s.hero, -1, -1), policy{}
		return s.grow(ctx, work)
	}
	return s.hasDoubt(top)
}

func (s *search) hasDoubt(top []int32) bool {
	for id := range s.nodes {
		if verdict := s.nodes[id].verdict; top[id] >= 0 && (verdict == unknown || verdict == doubtful) {
			return true
		}
	}
	return false
}

// bound narrows the chances by valuing the graph up to a limit. It reports false if it had to stop.
func (s *search) bound(ctx context.Context, limit int64, doubt bool) bool {
	partial, passes := s.waiting > 0 || limit <= s.work, 1
	if doubt = doubt || partial; doubt {
		passes = 2
	}
	for i := range passes {
		p := s.pass(ctx, i == 1, limit, s.Memory-s.memory())
		if s.wantsPolicy && (!p.upper || s.chances[0].Win.Low == 0) {
			p.policy, p.shared = policy{make([][]decision, len(s.nodes)), map[int32][]*lane{}}, map[uint64][]decision{}
		}
		if !p.run(func(done float64) {
			if partial {
				s.Progress(0)
			} else {
				s.Progress((float64(i) + done) / float64(passes))
			}
		}) {
			return false
		}
		if p.decisions != nil {
			s.policy = p.policy
		}
		s.narrow(p, doubt)
	}
	for i := range s.chances {
		s.chances[i].CutShort = partial && !s.chances[i].Win.Exact()
	}
	return true
}

func (s *search) narrow(p *pass, doubt bool) {
	for i := range s.chances {
		chance := &s.chances[i]
		opening := s.game.Opening(chance.Hero, s.course.From)
		value := min(p.valueAt(0, s.simplify(&opening)), 1)
		if opening.End == engine.Killed {
			value = 0
		}
		if !p.upper {
			chance.Win.Low = max(chance.Win.Low, value)
		}
		if p.upper || !doubt {
			chance.Win.High = max(min(chance.Win.High, value), chance.Win.Low)
		}
	}
}
