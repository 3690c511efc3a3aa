package solve

import (
	"context"
	"slices"
	"sync"

	"gbtool/internal/game/engine"
)

// A graph is simply explored whole if it has at most smallGraph nodes. Of a larger one, directWork is valued first.
const (
	smallGraph = 100_000
	directWork = 30e6
)

// mostFactsAtLarge is how many facts a loop may change, in any order, before its whole graph is not worth trying for.
const mostFactsAtLarge = 16

// search solves the heroes who can share one graph.
type search struct {
	// explorer has the whole graph, or as much of it as has been found.
	*explorer
	Query
	chances []Chance
	// cohorts gathers the indexes of the chances that one pass finds. workers is how many passes may run at once.
	cohorts [][]int
	workers int
	// wantsPolicy keeps the policy of the lower bound, or of the upper if the lower is 0. It is for one hero.
	wantsPolicy, policyIsWhole bool
	policy                     policy
}

// search starts the graph of the strongest hero. Those of the others are narrowed from it.
func (s *Solver) search(query Query, heroes []engine.Hero) *search {
	search := &search{Query: query.withDefaults(), workers: 1, cohorts: groupBy(heroes, s.ranges.passKey)}
	var strongest engine.Hero
	for _, hero := range heroes {
		search.chances = append(search.chances, unsolved(hero))
		strongest = engine.Hero{Skill: hero.Skill, Stamina: max(strongest.Stamina, hero.Stamina), Luck: max(strongest.Luck, hero.Luck), Others: hero.Others}
	}
	search.explorer = s.newExplorer(s.placeGoal(query.Goal), strongest, s.ranges.gauged).begin()
	search.policy.of = search.graph
	return search
}

// run values the whole graph if it is small. Otherwise it closes in from both sides, and comes back to the whole if there is time.
func (s *search) run(ctx context.Context) {
	ctx = partOf(ctx, 1)
	// Most books are whole after the first step, and need no list of facts.
	found := sync.OnceValue(s.findFacts)
	s.grow(ctx, func() bool { return s.work > directWork })
	outOfReach := s.waiting > 0 && s.mostAtLarge(found()) > mostFactsAtLarge
	if s.waiting > 0 && !outOfReach {
		s.grow(partOf(ctx, 0.2), func() bool { return len(s.nodes) > smallGraph })
	}
	if s.waiting == 0 && s.valueFound(partOf(ctx, 0.8), s.work+1) {
		return
	}
	// The most direct plays are cheap to value, and may be the best.
	s.valueFound(partOf(ctx, 0.1), min(directWork, s.work/2))
	// Starting afresh frees the memory of the part that was explored.
	s.explorer = s.sibling(s.ranges.gauged).begin()
	s.closeIn(ctx, found())
	if s.settled() || outOfReach {
		return
	}
	s.grow(partOf(ctx, 0.5), func() bool { return false })
	if s.waiting == 0 {
		s.valueFound(ctx, s.work+1)
	}
}

// settled reports whether the bounds have met. A strategy is worth more with the whole graph.
func (s *search) settled() bool {
	return !s.wantsPolicy && !slices.ContainsFunc(s.chances, func(c Chance) bool { return c.Win.gap() > s.Within })
}

// grow explores until there is enough, or no more room.
func (s *search) grow(ctx context.Context, enough func() bool) {
	s.explore(ctx, func() bool {
		s.Progress(0)
		return enough() || s.heldBytes()+s.sharedBytes > s.Memory/2
	})
	if s.overflow >= 0 && s.highest()[s.overflow] >= 0 {
		// A loop can raise the gauged counter again and again, so it must be followed like any other.
		s.explorer = s.sibling(-1).begin()
		s.grow(ctx, enough)
	}
}

// valueFound narrows the chances by valuing the graph up to a limit of work. It reports false if it had to stop.
func (s *search) valueFound(ctx context.Context, limit int64) bool {
	whole, doubts := s.waiting == 0 && limit > s.work, s.reachedDoubts()
	schedules := s.schedules(limit, len(doubts) > 0 || !whole)
	progress := sharedProgress(func(done float64) {
		if !whole {
			// Nothing says how large the whole is.
			done = 0
		}
		s.Progress(done)
	}, len(s.cohorts))
	run := func(p *pass, cohort, i int) bool {
		order := &schedules[i]
		keepsPolicy := s.wantsPolicy && (!order.upper || s.chances[0].Win.Low == 0)
		if !p.run(order, keepsPolicy, func(done float64) { progress(cohort, (float64(i)+done)/float64(len(schedules))) }) {
			return false
		}
		if keepsPolicy && s.offerPolicy(p) {
			s.policyIsWhole = whole
		}
		// Where there is only the schedule of the lower bound, it gives both.
		last := i == len(schedules)-1
		s.record(p, s.cohorts[cohort], !order.upper, last)
		for _, member := range s.cohorts[cohort] {
			if chance := &s.chances[member]; last && whole && !chance.Win.Exact() {
				chance.CutShort, chance.Apart = false, doubts.weightiest()
			}
		}
		return true
	}
	return s.valueCohorts(ctx, valuation{s.graph, schedules, s.Memory - s.heldBytes() - s.sharedBytes, run})
}

// offerPolicy keeps the policy of a pass over true states, unless a better one is known.
func (s *search) offerPolicy(p *pass) (kept bool) {
	if p.valueAtStart(s.hero)*clearly+negligible < s.chances[0].Win.Low {
		return false
	}
	s.policy = p.policy
	return true
}

// record takes what a pass found for a cohort as a lower bound, an upper one or both.
func (s *search) record(p *pass, cohort []int, lower, upper bool) {
	for _, member := range cohort {
		chance := &s.chances[member]
		value, before := p.valueAtStart(chance.Hero), chance.Win
		if lower {
			chance.Win.Low = max(chance.Win.Low, value)
		}
		if upper {
			chance.Win.High = min(chance.Win.High, value)
		}
		// Two graphs can round the same figure differently.
		chance.Win.High = max(chance.Win.High, chance.Win.Low)
		if chance.Win.Exact() {
			chance.CutShort, chance.Apart = false, nil
		}
		if chance.Win != before {
			s.Closing(*chance)
		}
	}
}
