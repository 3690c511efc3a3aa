package solve

import (
	"context"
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

// findings is what a round has learned.
type findings struct {
	blame blame
	// loops holds, for each local fact, the paragraphs through which plays came back to lie about it.
	loops map[int][]bool
	// rounding is that of the upper bound.
	rounding float64
	// seconds is how long the relaxed graph took to value.
	seconds float64
}

// round values a relaxed graph, and then looks for true plays that do as well. It reports false if the graph could not be valued.
func (r *refinement) round(ctx context.Context, relaxed *explorer) (findings, bool) {
	chance, cohort := r.chance(), r.cohort()
	found := findings{blame: blame{}, loops: map[int][]bool{}, rounding: r.rounding()}
	// In a draft the upper bound heads for what is in doubt, which is no guide to the lower one: each has a policy of its own.
	schedules := relaxed.schedules(relaxed.work+1, relaxed.waiting > 0 || len(relaxed.reachedDoubts()) > 0)
	var guide *pass
	for i := range slices.Backward(schedules) {
		began := time.Now()
		guide = r.passFor(ctx, relaxed.graph, cohort, &r.space, r.room(relaxed)*3/4)
		guide.rounding = found.rounding
		if !guide.run(&schedules[i], true, r.stillWorking) {
			return found, false
		}
		found.seconds += time.Since(began).Seconds()
		r.record(guide, r.cohorts[cohort], false, i == len(schedules)-1)
		// A graph that is not whole says nothing of how high the lower bound can go.
		if !guide.upper && relaxed.waiting == 0 {
			r.ceiling = guide.valueAtStart(chance.Hero)
		}
		found.blame.add(r.sendScouts(ctx, guide, found.loops, r.room(relaxed)/4+guide.room))
	}
	if !chance.Win.Exact() && relaxed.waiting == 0 {
		chance.Apart = found.blame.weightiest()
	}
	r.tours.blamed.add(found.blame)
	// Tours get about as long as a small graph takes, and a shrinking share beside larger ones.
	r.seekTours(partOf(ctx, 0.4), min(8*len(relaxed.nodes), 30_000+len(relaxed.nodes)), r.room(relaxed)/4+guide.room)
	return found, true
}

// sendScouts plays the policy of a guide, raises the lower bound by what the plays went through, and gives the blame.
func (r *refinement) sendScouts(ctx context.Context, guide *pass, loops map[int][]bool, room int64) blame {
	chance := r.chance()
	s := scout{explorer: r.scouted, guide: guide, random: r.random, twins: map[twinKey]int32{}, loops: loops}
	promised := guide.valueAtStart(chance.Hero)
	// Plays cost little beside a large graph, and each may find a better way for the lower bound.
	plays := min(max(firstPlays, len(guide.nodes)/8), mostPlays)
	for ; promised > 0 && ctx.Err() == nil && chance.Win.gap() > r.Within; plays *= 4 {
		lies := r.scoutOut(ctx, &s, plays)
		if guide.upper {
			break
		}
		r.valueScouted(ctx, room)
		// More plays help where lies do not explain the gap: the scouts have then missed a rare turn of events.
		if gap := promised - chance.Win.Low; gap < 4*lies+8*guide.rounding || gap <= r.Within || plays >= mostPlays {
			break
		}
	}
	return s.blame
}

// scoutOut makes some plays. It gives the blame on all facts together.
func (r *refinement) scoutOut(ctx context.Context, s *scout, plays int) (lies float64) {
	ctx, start, made := partOf(ctx, 0.5), r.firstCell(), 0
	s.blame, s.steps = blame{}, 0
	for ; made < plays && s.steps < plays*stepsPerPlay && ctx.Err() == nil && r.scouted.heldBytes() < r.Memory/4; made++ {
		// Straying must leave room for the plays that follow the policy.
		mayStray := made < strayingShare*firstPlays && r.scouted.heldBytes() < r.Memory/16
		s.play(ctx, start, mayStray && made%strayingShare == strayingShare-1)
	}
	for cause := range s.blame {
		s.blame[cause] /= float64(made)
	}
	for _, f := range r.facts.list {
		lies += s.blame[f.Cause]
	}
	return lies
}

// firstCell holds the gauges that the hero in hand starts with.
func (r *refinement) firstCell() cell {
	opening := r.game.Opening(r.chance().Hero, r.goal.From)
	return r.scouted.simplify(&opening)
}

func (r *refinement) seekTours(ctx context.Context, steps int, room int64) {
	if r.ceiling-r.chance().Win.Low > r.Within && r.chance().Win.gap() > r.Within {
		// The rest of the time is for valuing what they find.
		r.tours.search(partOf(ctx, 0.7), steps)
		r.valueScouted(ctx, room)
	}
}

// valueScouted raises the lower bound to what the scouted graph is worth, if it has grown.
func (r *refinement) valueScouted(ctx context.Context, room int64) {
	cohort := r.cohort()
	if r.valued[cohort] == r.scouted.work {
		return
	}
	order := r.scouted.newSchedule(false, r.scouted.work+1)
	p := r.passFor(ctx, r.scouted.graph, cohort, &workspace{}, room)
	if !p.run(&order, r.wantsPolicy, r.stillWorking) {
		return
	}
	r.valued[cohort] = r.scouted.work
	if r.wantsPolicy {
		r.offerPolicy(p)
	}
	r.record(p, r.cohorts[cohort], true, false)
}
