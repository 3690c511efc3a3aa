package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// A round makes more plays for as long as they help.
const (
	firstPlays, mostPlays = 200, 12_800
	// stepsPerPlay is how long they may be on average.
	stepsPerPlay = 400
	// One in so many strays from the policy, up to firstPlays of them.
	strayingShare = 8
)

// Bounds that are nearlyExact look the same when printed, and are not worth a graph of more than costlyGraph nodes.
const (
	nearlyExact = 1e-4
	costlyGraph = 20_000
)

// refinement closes in on the odds of a book whose graph is too large to be whole, in rounds. Each solves a relaxation for an upper
// bound, has a scout play its policy, and values the true states that scouts have seen for a lower bound. The next round's
// relaxation remembers the facts that the policy gained most by lying about.
type refinement struct {
	*search
	// relaxed is the latest graph that could be valued, and scouted the true one.
	relaxed, scouted *explorer
	// tooCostly holds the facts whose graph did not fit.
	tooCostly map[Cause]bool
	// valued holds, for each cohort, how large the scouted graph was when it was last valued.
	valued map[int]int64
	random *rand.Rand
	// ceiling is the most that the lower bound can rise to, for the hero in hand. In a draft that is less than the upper bound.
	ceiling float64
	space   workspace
}

// closeIn refines for the hero whose bounds are furthest apart, gives the other heroes the benefit, and starts again.
func (s *search) closeIn(ctx context.Context, found *facts) {
	r := refinement{search: s, tooCostly: map[Cause]bool{}, valued: map[int]int64{}, random: rand.New(rand.NewPCG(1, 1))}
	r.relaxed = r.explored(ctx, s.relax(found), math.Inf(1))
	// These are the causes until a round has found better ones.
	costliest := r.relaxed.costliest()
	for i := range s.chances {
		if chance := &s.chances[i]; !chance.Win.Exact() {
			chance.Apart = costliest
		}
	}
	r.scouted = s.trueExplorer(s.counter, found)
	guided := make([]bool, len(s.chances))
	for ctx.Err() == nil {
		hero := s.widest(guided)
		if hero < 0 {
			return
		}
		guided[hero] = true
		if len(s.cohorts) == 1 {
			r.refineFor(ctx, hero)
			continue
		}
		// Valuing for everyone takes as long as a round for each, and there are seldom more than twenty rounds.
		r.refineFor(partOf(ctx, 10/float64(20+len(s.cohorts))), hero)
		r.valueForAll(ctx, hero)
	}
}

// widest is the hero whose bounds are furthest apart, of those not yet done, or -1.
func (s *search) widest(done []bool) int {
	widest, gap := -1, s.Within
	for i, chance := range s.chances {
		if !done[i] && chance.Win.gap() > gap {
			widest, gap = i, chance.Win.gap()
		}
	}
	return widest
}

// explored gives a relaxed graph, which stops short of whole at so many nodes, or where time or memory do.
func (r *refinement) explored(ctx context.Context, memory *relaxation, mostNodes float64) *explorer {
	e := r.relaxedExplorer(memory)
	e.explore(partOf(ctx, 0.5), func() bool {
		r.Progress(0)
		return float64(len(e.nodes)) > mostNodes || e.memory() > (r.Memory-r.sharedBytes)/4
	})
	memory.earlier = nil
	return e
}

// room is the bytes that the graphs leave for passes.
func (r *refinement) room(relaxed *explorer) int64 {
	room := r.Memory - relaxed.memory() - r.scouted.memory() - r.sharedBytes
	if relaxed != r.relaxed {
		room -= r.relaxed.memory()
	}
	return room
}

// refineFor goes on until the bounds are close enough, no more can be learned, or no larger graph fits.
func (r *refinement) refineFor(ctx context.Context, hero int) {
	r.ceiling = 1
	last, done := r.round(ctx, r.relaxed, hero)
	for most := factsPerRound; done && r.relaxed.waiting == 0 && ctx.Err() == nil && !r.closeEnough(hero); {
		memory, added := r.remember(last, most)
		if len(added) == 0 {
			if r.rounding(hero) > last.rounding/4 {
				return
			}
			last, done = r.round(ctx, r.relaxed, hero)
			continue
		}
		// A round that the deadline cuts short gives nothing, so a graph is given up as soon as it looks too large.
		next := r.explored(ctx, memory, float64(len(r.relaxed.nodes))*secondsLeft(ctx)/last.seconds)
		if next.waiting == 0 {
			if found, fits := r.round(ctx, next, hero); fits {
				r.relaxed, last = next, found
				continue
			}
		}
		if most == 1 {
			r.tooCostly[added[0]] = true
		}
		most = 1
	}
}

func (r *refinement) closeEnough(hero int) bool {
	gap := r.chances[hero].Win.gap()
	return gap <= r.Within || gap <= nearlyExact && len(r.relaxed.nodes) > costlyGraph
}

// findings is what the scouts of a round have learned.
type findings struct {
	blame blame
	loops map[int][]bool
	// rounding is that of the upper bound.
	rounding float64
	// seconds is how long the round took.
	seconds float64
}

// round reports false if the relaxed graph could not be valued.
func (r *refinement) round(ctx context.Context, relaxed *explorer, hero int) (findings, bool) {
	chance, cohort := &r.chances[hero], r.cohortOf(hero)
	found := findings{blame: blame{}, loops: map[int][]bool{}, rounding: r.rounding(hero)}
	began := time.Now()
	// In a draft the upper bound heads for what is in doubt, which is no guide to the lower one: each has a policy of its own.
	schedules := relaxed.schedules(relaxed.work+1, relaxed.waiting > 0 || len(relaxed.reachedDoubts()) > 0)
	for i := range slices.Backward(schedules) {
		guide := r.passFor(ctx, relaxed.graph, cohort, &r.space, r.room(relaxed)*3/4)
		guide.rounding = found.rounding
		if !guide.run(&schedules[i], true, func(float64) { r.Progress(0) }) {
			return found, false
		}
		r.record(guide, r.cohorts[cohort], false, i == len(schedules)-1)
		promised := guide.valueAtStart(chance.Hero)
		if !guide.upper {
			r.ceiling = promised
		}
		s := scout{explorer: r.scouted, guide: guide, random: r.random, twins: map[twinKey]int32{}, loops: found.loops}
		// Plays cost little beside a large graph, and each may find a better way for the lower bound.
		for plays := min(max(firstPlays, len(relaxed.nodes)/8), mostPlays); promised > 0 && ctx.Err() == nil && chance.Win.gap() > r.Within; plays *= 4 {
			lies := r.scoutOut(ctx, &s, hero, plays)
			if !guide.upper {
				r.valueScouted(ctx, cohort, r.room(relaxed)/4+guide.room)
			}
			// More plays help where lies do not explain the gap: the scouts have then missed a rare turn of events.
			if gap := promised - chance.Win.Low; guide.upper || gap < 4*lies+8*guide.rounding || gap <= r.Within || plays >= mostPlays {
				break
			}
		}
		for cause, weight := range s.blame {
			found.blame[cause] += weight
		}
	}
	if !chance.Win.Exact() && relaxed.waiting == 0 {
		chance.Apart = found.blame.weightiest()
	}
	found.seconds = time.Since(began).Seconds()
	return found, true
}

// rounding is small beside the gap that is left to close, even when it adds up over all the fights of a play.
func (r *refinement) rounding(hero int) float64 {
	win := r.chances[hero].Win
	gap := min(win.High, r.ceiling) - win.Low
	if r.ceiling < win.High {
		// The upper bound of a draft need not be finer than it is printed.
		gap = max(gap, 0.01)
	}
	_, exponent := math.Frexp(min(max(gap, 1e-7), 0.25) / 64)
	return math.Ldexp(1, exponent-1)
}

func (s *search) cohortOf(hero int) int {
	return slices.IndexFunc(s.cohorts, func(cohort []int) bool { return slices.Contains(cohort, hero) })
}

// scoutOut makes some plays. It gives the blame on all facts together.
func (r *refinement) scoutOut(ctx context.Context, s *scout, hero, plays int) (lies float64) {
	opening := r.game.Opening(r.chances[hero].Hero, r.course.From)
	start := r.scouted.simplify(&opening)
	s.blame = blame{}
	ctx = partOf(ctx, 0.5)
	made := 0
	for s.steps = 0; made < plays && s.steps < plays*stepsPerPlay && ctx.Err() == nil && r.scouted.memory() < r.Memory/4; made++ {
		// Straying must leave room for the plays that follow the policy.
		mayStray := made < strayingShare*firstPlays && r.scouted.memory() < r.Memory/16
		s.play(ctx, start, mayStray && made%strayingShare == strayingShare-1)
	}
	for cause := range s.blame {
		s.blame[cause] /= float64(made)
	}
	for _, f := range s.guide.relaxed.list {
		lies += s.blame[f.Cause]
	}
	return lies
}

func (r *refinement) valueScouted(ctx context.Context, cohort int, room int64) {
	if r.valued[cohort] == r.scouted.work {
		return
	}
	r.valued[cohort] = r.scouted.work
	order := r.scouted.newSchedule(false, r.scouted.work+1)
	p := r.passFor(ctx, r.scouted.graph, cohort, &workspace{}, room)
	if p.run(&order, r.wantsPolicy, func(float64) { r.Progress(0) }) {
		if r.wantsPolicy {
			r.offerPolicy(p)
		}
		r.record(p, r.cohorts[cohort], true, false)
	}
}

// valueForAll gives every hero the bounds of the latest graphs, and the causes that were found for one.
func (r *refinement) valueForAll(ctx context.Context, hero int) {
	r.space = workspace{}
	for _, e := range [...]*explorer{r.scouted, r.relaxed} {
		upper := e == r.relaxed
		order := []schedule{e.newSchedule(upper, e.work+1)}
		r.valueCohorts(ctx, valuation{e.graph, order, r.room(r.relaxed), func(p *pass, cohort, _ int) bool {
			if upper {
				p.rounding = r.rounding(hero)
			}
			done := p.run(&order[0], false, func(float64) { r.Progress(0) })
			if done {
				r.record(p, r.cohorts[cohort], !upper, upper)
			}
			return done
		}})
	}
	for i := range r.chances {
		if chance := &r.chances[i]; !chance.Win.Exact() && r.chances[hero].Apart != nil {
			chance.Apart = r.chances[hero].Apart
		}
	}
}
