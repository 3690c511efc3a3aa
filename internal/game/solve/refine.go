package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Bounds that are nearlyExact look the same when printed, and are not worth a graph of more than costlyGraph nodes.
const (
	nearlyExact = 1e-4
	costlyGraph = 20_000
)

// mostTooCostly is how many facts may prove too costly, each by itself, before no more are tried.
const mostTooCostly = 4

// refinement closes in on the odds of a book whose graph is too large to be whole, in rounds. Each solves a relaxation for an upper
// bound, and values the true states that scouts and tours have been through for a lower bound. The next round's relaxation
// remembers the facts that the policy gained most by lying about.
type refinement struct {
	*search
	facts *facts
	// relaxed is the latest graph that could be valued, and scouted the true one.
	relaxed, scouted *explorer
	// tooCostly holds the facts whose graph did not fit.
	tooCostly map[Cause]bool
	// valued holds, for each cohort, how large the scouted graph was when it was last valued.
	valued map[int]int64
	random *rand.Rand
	space  workspace

	// The rest is for the hero in hand, an index in chances.
	current int
	// ceiling is the most that the lower bound can rise to. In a draft that is less than the upper bound.
	ceiling float64
	tours   *tours
}

func (s *search) newRefinement(ctx context.Context, found *facts) *refinement {
	r := &refinement{search: s, facts: found, tooCostly: map[Cause]bool{}, valued: map[int]int64{}, random: rand.New(rand.NewPCG(1, 1))}
	r.relaxed, r.scouted = r.explored(ctx, s.relax(found), math.Inf(1)), s.trueExplorer(found)
	return r
}

// closeIn refines for the hero whose bounds are furthest apart, gives the other heroes the benefit, and starts again.
func (s *search) closeIn(ctx context.Context, found *facts) {
	r := s.newRefinement(ctx, found)
	// These are the causes until a round has found better ones.
	s.putGapsDownTo(r.relaxed.costliest())
	refined := make([]bool, len(s.chances))
	for ctx.Err() == nil {
		r.current = s.widest(refined)
		if r.current < 0 {
			return
		}
		refined[r.current] = true
		if len(s.cohorts) == 1 {
			r.refine(ctx)
			continue
		}
		// Valuing for everyone takes as long as a round for each, and there are seldom more than twenty rounds.
		r.refine(partOf(ctx, 10/float64(20+len(s.cohorts))))
		r.valueForAll(ctx)
	}
}

func (s *search) putGapsDownTo(causes []Cause) {
	for i := range s.chances {
		if chance := &s.chances[i]; !chance.Win.Exact() {
			chance.Apart = causes
		}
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

func (r *refinement) chance() *Chance { return &r.chances[r.current] }

func (r *refinement) cohort() int {
	return slices.IndexFunc(r.cohorts, func(cohort []int) bool { return slices.Contains(cohort, r.current) })
}

// refine goes on until the bounds are close enough, no more can be learned, or no larger graph fits.
func (r *refinement) refine(ctx context.Context) {
	r.ceiling, r.tours = 1, r.newTours()
	last, goesOn := r.round(ctx, r.relaxed)
	for goesOn && r.relaxed.waiting == 0 && ctx.Err() == nil && !r.closeEnough() {
		last, goesOn = r.nextRound(ctx, last)
	}
	if !r.closeEnough() {
		// What time is left is too short for the upper bound, but may still raise the lower.
		r.seekTours(ctx, math.MaxInt32, r.room(r.relaxed))
	}
}

// nextRound makes a round that can do better than the last. It reports false if there is none.
func (r *refinement) nextRound(ctx context.Context, last findings) (findings, bool) {
	mayRoundFiner := r.rounding() <= last.rounding/4
	// Rounding adds up over the fights of a play, and may be all that is left of the gap.
	if mayRoundFiner && r.gapToClose() < 4*last.rounding {
		return r.round(ctx, r.relaxed)
	}
	for lessons := r.lessons(last); len(lessons) > 0 && len(r.tooCostly) < mostTooCostly && ctx.Err() == nil; {
		// A round that the deadline cuts short gives nothing, so a graph is given up as soon as it looks too large.
		mostNodes := float64(len(r.relaxed.nodes)) * 0.8 * secondsLeft(ctx) / last.seconds
		if next := r.explored(ctx, r.relaxed.successor(lessons), mostNodes); next.waiting == 0 {
			if found, fits := r.round(ctx, next); fits {
				r.relaxed = next
				return found, true
			}
		}
		if len(lessons) > 1 {
			lessons = lessons[:len(lessons)/2]
			continue
		}
		r.tooCostly[r.facts.list[lessons[0].fact].Cause] = true
		lessons = r.lessons(last)
		lessons = lessons[:min(len(lessons), 1)]
	}
	if mayRoundFiner {
		return r.round(ctx, r.relaxed)
	}
	return last, false
}

func (r *refinement) closeEnough() bool {
	gap := r.chance().Win.gap()
	return gap <= r.Within || gap <= nearlyExact && len(r.relaxed.nodes) > costlyGraph
}

// gapToClose leaves out the part that a draft's open ends account for.
func (r *refinement) gapToClose() float64 {
	win := r.chance().Win
	if r.ceiling < win.High {
		// The upper bound of a draft need not be finer than it is printed.
		return max(r.ceiling-win.Low, 0.01)
	}
	return win.gap()
}

// rounding is a power of two that is small beside the gap, even when it adds up over all the fights of a play.
func (r *refinement) rounding() float64 {
	_, exponent := math.Frexp(min(max(r.gapToClose(), 1e-7), 0.25) / 64)
	return math.Ldexp(1, exponent-1)
}

// explored gives a relaxed graph, which stops short of whole at so many nodes, or where time or memory do.
func (r *refinement) explored(ctx context.Context, of *relaxation, mostNodes float64) *explorer {
	e := r.relaxedExplorer(of)
	e.explore(partOf(ctx, 0.5), func() bool {
		r.Progress(0)
		return float64(len(e.nodes)) > mostNodes || e.heldBytes() > (r.Memory-r.sharedBytes)/4
	})
	of.earlier = nil
	return e
}

// room is the bytes that the graphs leave for passes.
func (r *refinement) room(relaxed *explorer) int64 {
	room := r.Memory - relaxed.heldBytes() - r.scouted.heldBytes() - r.tours.heldBytes() - r.sharedBytes
	if relaxed != r.relaxed {
		room -= r.relaxed.heldBytes()
	}
	return room
}

// valueForAll gives every hero the bounds of the latest graphs, and the causes that were found for one.
func (r *refinement) valueForAll(ctx context.Context) {
	r.space = workspace{}
	for _, e := range [...]*explorer{r.scouted, r.relaxed} {
		upper := e == r.relaxed
		order, rounding := []schedule{e.newSchedule(upper, e.work+1)}, 0.0
		if upper {
			rounding = r.rounding()
		}
		r.valueCohorts(ctx, valuation{e.graph, order, r.room(r.relaxed), func(p *pass, cohort, _ int) bool {
			p.rounding = rounding
			done := p.run(&order[0], false, r.stillWorking)
			if done {
				r.record(p, r.cohorts[cohort], !upper, upper)
			}
			return done
		}})
	}
	if causes := r.chance().Apart; causes != nil {
		r.putGapsDownTo(causes)
	}
}

// stillWorking stands in for a pass's progress, which says nothing of how many rounds are to come.
func (r *refinement) stillWorking(float64) { r.Progress(0) }
