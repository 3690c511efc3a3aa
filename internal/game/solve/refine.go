package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// How plays are made, and what is learned from them.
const (
	firstPlays, mostPlays = 200, 12_800
	// stepsPerPlay is how long they may be on average.
	stepsPerPlay = 400
	// A round takes on the facts whose blame is at least worthwhile beside the greatest.
	worthwhile = 0.1
	// Each fact that is remembered everywhere can double the graph, so a round takes on only a few.
	factsPerRound = 2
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
	spaces [2]workspace
}

// closeIn refines for the hero whose bounds are furthest apart, gives the other heroes the benefit, and starts again.
func (s *search) closeIn(ctx context.Context, found *facts) {
	r := refinement{search: s, tooCostly: map[Cause]bool{}, valued: map[int]int64{}, random: rand.New(rand.NewPCG(1, 1))}
	r.relaxed = r.explored(ctx, s.relax(found), math.Inf(1))
	if r.relaxed.overflow >= 0 && r.relaxed.highest()[r.relaxed.overflow] >= 0 {
		s.explorer = s.sibling(-1).begin()
		r.relaxed = r.explored(ctx, s.relax(found), math.Inf(1))
	}
	for i := range s.chances {
		if chance := &s.chances[i]; !chance.Win.Exact() {
			chance.Apart = r.relaxed.costliest()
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

// room is the bytes for a pass, while another is held.
func (r *refinement) room(relaxed *explorer) int64 {
	return (r.Memory - relaxed.memory() - r.scouted.memory() - r.sharedBytes) / 2
}

// refineFor goes on until the bounds are close enough, no more can be learned, or no larger graph fits.
func (r *refinement) refineFor(ctx context.Context, hero int) {
	last, done := r.round(ctx, r.relaxed, hero)
	for most := factsPerRound; done && r.relaxed.waiting == 0 && ctx.Err() == nil && r.chances[hero].Win.gap() > r.Within; {
		memory, added := r.remember(last, most)
		if len(added) == 0 {
			if roundingFor(r.chances[hero].Win) > last.rounding/4 {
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
	found := findings{blame: blame{}, loops: map[int][]bool{}, rounding: roundingFor(chance.Win)}
	began := time.Now()
	// In a draft the upper bound heads for what is in doubt, which is no guide to the lower one: each has a policy of its own.
	schedules := relaxed.schedules(relaxed.work+1, relaxed.waiting > 0 || len(relaxed.reachedDoubts()) > 0)
	for i := range slices.Backward(schedules) {
		guide := r.passFor(ctx, relaxed.graph, cohort, &r.spaces[0], r.room(relaxed))
		guide.rounding = found.rounding
		if !guide.run(&schedules[i], true, func(float64) { r.Progress(0) }) {
			return found, false
		}
		r.record(guide, r.cohorts[cohort], false, i == len(schedules)-1)
		promised := guide.valueAtStart(chance.Hero)
		s := scout{explorer: r.scouted, guide: guide, random: r.random, twins: map[twinKey]int32{}, loops: found.loops}
		for plays := firstPlays; promised > 0 && ctx.Err() == nil && chance.Win.gap() > r.Within; plays *= 4 {
			lies := r.scoutOut(ctx, &s, hero, plays)
			if !guide.upper {
				r.valueScouted(ctx, relaxed, cohort)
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
	if !chance.Win.Exact() {
		chance.Apart = append(relaxed.costliest(), found.blame.weightiest()...)
	}
	found.seconds = time.Since(began).Seconds()
	return found, true
}

// roundingFor is small beside the gap between some bounds, even when it adds up over all the fights of a play.
func roundingFor(b Bounds) float64 {
	_, exponent := math.Frexp(min(max(b.gap(), 1e-7), 0.25) / 64)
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
		s.play(ctx, start)
	}
	for cause := range s.blame {
		s.blame[cause] /= float64(made)
	}
	for _, f := range s.guide.relaxed.list {
		lies += s.blame[f.Cause]
	}
	return lies
}

func (r *refinement) valueScouted(ctx context.Context, relaxed *explorer, cohort int) {
	if r.valued[cohort] == r.scouted.work {
		return
	}
	r.valued[cohort] = r.scouted.work
	order := r.scouted.newSchedule(false, r.scouted.work+1)
	p := r.passFor(ctx, r.scouted.graph, cohort, &r.spaces[1], r.room(relaxed))
	if p.run(&order, r.wantsPolicy, func(float64) { r.Progress(0) }) {
		if r.wantsPolicy {
			r.offerPolicy(p)
		}
		r.record(p, r.cohorts[cohort], true, false)
	}
}

// valueForAll gives every hero the bounds of the latest graphs, and the causes that were found for one.
func (r *refinement) valueForAll(ctx context.Context, hero int) {
	r.spaces = [2]workspace{}
	for _, e := range [...]*explorer{r.scouted, r.relaxed} {
		upper := e == r.relaxed
		order := []schedule{e.newSchedule(upper, e.work+1)}
		r.valueCohorts(ctx, valuation{e.graph, order, 2 * r.room(r.relaxed), func(p *pass, cohort, _ int) bool {
			if upper {
				p.rounding = roundingFor(r.chances[hero].Win)
			}
			done := p.run(&order[0], false, func(float64) { r.Progress(0) })
			if done {
				r.record(p, r.cohorts[cohort], !upper, upper)
			}
			return done
		}})
	}
	for i := range r.chances {
		if chance := &r.chances[i]; chance.Apart == nil && !chance.Win.Exact() {
			chance.Apart = r.chances[hero].Apart
		}
	}
}

// remember gives a relaxation that remembers more of the facts that were lied about most, at most so many, and lists those.
//
// A rest is first remembered only round the loops by which plays came back to it, which costs little. Any other fact, and a rest
// that is still lied about, is remembered everywhere.
func (r *refinement) remember(found findings, most int) (memory *relaxation, added []Cause) {
	memory = r.relaxed.successor()
	greatest := 0.0
	for _, cause := range found.blame.ranked() {
		index := slices.IndexFunc(memory.list, func(f fact) bool { return f.Cause == cause })
		if index < 0 || r.tooCostly[cause] || !slices.Contains(memory.remembered[index], false) {
			continue
		}
		greatest = max(greatest, found.blame[cause])
		switch loops := found.loops[index]; {
		case found.blame[cause] < worthwhile*greatest:
			continue
		case loops != nil && !slices.Contains(memory.remembered[index], true):
			memory.remembered[index] = r.withDetours(loops)
		case most == 0:
			continue
		default:
			memory.remembered[index], most = slices.Repeat([]bool{true}, len(r.futures)), most-1
		}
		added = append(added, cause)
	}
	return memory, added
}

// withDetours adds to some paragraphs the short ways out of them and back in, by which a policy would otherwise go round next.
func (s *Solver) withDetours(paragraphs []bool) []bool {
	const longest = 4
	var inside []int
	for p, in := range paragraphs {
		if in {
			inside = append(inside, p)
		}
	}
	out, back := s.links.Distances(inside...), s.links.Reverse().Distances(inside...)
	wider := make([]bool, len(paragraphs))
	for p := range wider {
		wider[p] = out[p] >= 0 && back[p] >= 0 && out[p]+back[p] <= longest
	}
	return wider
}
