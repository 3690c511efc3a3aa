package solve

import (
	"context"
	"slices"
	"sync/atomic"

	"gbtool/internal/base/parallel"
	"gbtool/internal/game/engine"
)

// firstWork is how much of a large graph is valued first, for early bounds.
const firstWork = 30e6

// nearlyWhole is the nodes found for each one still to explore, in a graph that is worth valuing though it is not whole.
const nearlyWhole = 100

// search solves the heroes who can share one graph.
type search struct {
	*explorer
	Query
	chances []Chance
	// cohorts gathers the indexes of the chances that one pass finds. workers is how many passes may run at once.
	cohorts [][]int
	workers int
	// wantsPolicy keeps the policy of the lower bound, or of the upper if the lower is 0. It is for one hero.
	wantsPolicy  bool
	policy       policy
	firstWork    int64
	triedRelaxed bool
}

func (s *Solver) search(query Query, heroes []engine.Hero) *search {
	search := &search{Query: query.withDefaults(), firstWork: firstWork, workers: 1, cohorts: groupBy(heroes, s.reach.passKey)}
	var strongest engine.Hero
	for _, hero := range heroes {
		search.chances = append(search.chances, unsolved(hero))
		strongest = engine.Hero{Skill: hero.Skill, Stamina: max(strongest.Stamina, hero.Stamina), Luck: max(strongest.Luck, hero.Luck), Others: hero.Others}
	}
	search.explorer = s.explorer(s.course(query.Goal), strongest, s.reach.gauged, -1)
	return search
}

// run tries for the whole graph. Where that is far out of reach, it starts again around the plays that do best in simulation.
func (s *search) run(ctx context.Context) {
	if gaveUp := s.deepen(ctx); !gaveUp {
		return
	}
	if s.policy.of != nil {
		// The policy found so far keeps its graph in memory.
		s.Memory -= s.memory()
	}
	course := *s.course
	s.explorer = s.Solver.explorer(&course, s.hero, s.counter, -1)
	if s.boundFromAbove(ctx); s.settled() {
		return
	}
	learning, cancel := partOf(ctx, 2)
	defer cancel()
	course.habits = s.learnHabits(learning)
	s.explorer = s.Solver.explorer(&course, s.hero, s.counter, -1)
	s.deepen(ctx)
}

// deepen values ever larger parts of the graph, so that there are bounds to give whenever it has to stop.
// It gives up on a graph that has outgrown the budget with much still to explore, unless it follows habits.
func (s *search) deepen(ctx context.Context) (gaveUp bool) {
	exploring, cancel := partOf(ctx, 2)
	defer cancel()
	for valued, limit := int64(0), s.firstWork; ctx.Err() == nil; valued, limit = limit, 3*limit {
		// A part is worth valuing only while it is small beside what is known to lie ahead.
		doubt := s.grow(exploring, 8*limit)
		switch outgrown := s.work < 8*limit; {
		case s.waiting == 0:
			limit = s.work + 1
		case outgrown && s.course.habits == nil && s.waiting > len(s.nodes)/nearlyWhole:
			if valued == 0 {
				// The most direct plays are cheap to value, and may be the best.
				s.bound(ctx, limit, doubt)
			}
			return true
		case outgrown || limit > 10*s.firstWork:
			s.boundFromAbove(ctx)
		}
		if !s.bound(ctx, limit, doubt) {
			// What did not fit in memory may have a part that does.
			for limit = min(limit, s.work) / 2; limit > valued && ctx.Err() == nil && !s.bound(ctx, limit, doubt); {
				limit /= 2
			}
			break
		}
		if limit > s.work || s.settled() {
			break
		}
	}
	return false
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
	if !s.anyNode(func(n *node) bool { return n.verdict.inDoubt() }) {
		return false
	}
	opening := s.game.Opening(s.hero, s.course.From)
	top := s.highest(s.simplify(&opening)[counterAxis])
	if s.overflow >= 0 && top[s.overflow] >= 0 {
		// A loop can raise the gauged counter again and again, so it must be followed like any other.
		s.explorer = s.Solver.explorer(s.course, s.hero, -1, -1)
		return s.grow(ctx, work)
	}
	for id := range s.nodes {
		doubt = doubt || top[id] >= 0 && s.nodes[id].verdict.inDoubt()
	}
	return doubt
}

// bound narrows the chances by valuing the graph up to a limit. It reports false if it had to stop.
func (s *search) bound(ctx context.Context, limit int64, doubt bool) bool {
	partial := s.waiting > 0 || limit <= s.work
	schedules := s.schedules(limit, doubt || partial)
	progress := sharedProgress(func(done float64) {
		if partial {
			// Nothing says how large the whole is.
			done = 0
		}
		s.Progress(done)
	}, len(s.cohorts))
	spaces := make([]workspace, min(s.workers, len(s.cohorts)))
	room := (s.Memory - s.memory()) / int64(len(spaces))
	var stopped atomic.Bool
	parallel.Each(len(s.cohorts), len(spaces), func(index, worker int) {
		if stopped.Load() {
			return
		}
		cohort := s.cohorts[index]
		g, bytes := s.narrowedTo(s.chances[cohort[0]].Hero)
		spaces[worker].reset(room - bytes)
		if !s.boundCohort(g.pass(ctx, &spaces[worker]), cohort, schedules, func(done float64) { progress(index, done) }) {
			stopped.Store(true)
			return
		}
		for _, i := range cohort {
			s.chances[i].CutShort = partial && !s.chances[i].Win.Exact()
		}
	})
	return !stopped.Load()
}

// boundCohort makes a pass for each schedule. Where there is only that of the lower bound, it gives both.
func (s *search) boundCohort(p *pass, cohort []int, schedules []schedule, progress func(done float64)) bool {
	for i := range schedules {
		upper := schedules[i].upper
		keepsPolicy := s.wantsPolicy && (!upper || s.chances[0].Win.Low == 0)
		if !p.run(&schedules[i], keepsPolicy, func(done float64) { progress((float64(i) + done) / float64(len(schedules))) }) {
			return false
		}
		if keepsPolicy && p.valueAtStart(s.hero) >= s.chances[0].Win.Low {
			s.policy = p.policy
		}
		for _, member := range cohort {
			chance := &s.chances[member]
			value := p.valueAtStart(chance.Hero)
			if !upper {
				chance.Win.Low = max(chance.Win.Low, value)
			}
			if i == len(schedules)-1 {
				chance.Win.High = max(min(chance.Win.High, value), chance.Win.Low)
			}
		}
	}
	return true
}
