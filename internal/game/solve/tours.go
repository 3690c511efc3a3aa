package solve

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// The search for tours ends after so many tries in a row have found no better one.
	mostVainTries = 100
	// A tour that is within so many points of the best may turn out better, since scores are only estimates.
	nearlyAsGood = 3
	// mostBranches is how many turns of the dice off one tour get a tour of their own.
	mostBranches = 12
)

// tours gives the lower bound good ways through the book. Nobody knows beforehand which things are worth fetching, so it tries
// the pathfinder with one taste after another, each a random change of the best so far, and adds what it finds to the scouted graph.
type tours struct {
	pathfinder
	scouted *explorer
	// blamed holds the facts that scouts have blamed, which are the likeliest to be worth a price.
	blamed blame
	random *rand.Rand
	// start is the hero's, and room the bytes that the pathfinder's own graph may take.
	start estimate
	room  int64
	// best is the taste that found the tour with bestScore.
	best      taste
	bestScore float64
	vainTries int
}

func (r *refinement) newTours() *tours {
	t := &tours{scouted: r.scouted, blamed: blame{}, random: r.random, start: estimate{share: 1}, room: r.Memory / 8, bestScore: math.Inf(-1)}
	t.pathfinder = pathfinder{explorer: r.trueExplorer(r.facts), facts: r.facts, tolls: map[tollKey]*toll{}, kept: map[spot][]*path{}}
	for axis, index := range r.firstCell() {
		t.start.gauges[axis] = float64(index)
	}
	return t
}

// search goes on for about so many steps of the pathfinder.
func (t *tours) search(ctx context.Context, steps int) {
	for last := t.steps + steps; t.steps < last && t.vainTries < mostVainTries && ctx.Err() == nil && t.scouted.found[0] != nil; {
		t.vainTries++
		t.taste = t.varied()
		wins := t.findFrom(ctx, branch{0, t.start})
		if len(wins) == 0 || wins[0].score < t.bestScore-nearlyAsGood {
			continue
		}
		isBetter := wins[0].score > t.bestScore+leastGain
		if wins[0].score >= t.bestScore {
			t.best, t.bestScore = t.taste, wins[0].score
		}
		branches := t.chart(ctx, 0, wins)
		if isBetter {
			t.vainTries = 0
			t.chartBranches(ctx, branches)
		}
	}
}

// varied is the best taste with some prices drawn afresh, or all of them if none has found a tour.
func (t *tours) varied() taste {
	varied := taste{prices: make([]float64, len(t.facts.list)), width: 2 << t.random.IntN(3)}
	copy(varied.prices, t.best.prices)
	for i, f := range t.facts.list {
		if t.best.prices != nil && t.random.IntN(5) > 0 {
			continue
		}
		// From 1 point to 20, the low ones more often.
		price := math.Exp(3 * t.random.Float64())
		// Until there is a tour, a thing that scouts lacked may be what it takes.
		needed := t.blamed[f.Cause] > 0 && t.best.prices == nil
		switch {
		case t.random.IntN(2) == 0 && !needed:
			price = 0
		case f.local:
			// A visit uses up a rest or a door.
			price /= -4
		case f.Kind == Counter:
			price /= 8
		case f.Kind != Item && t.random.IntN(2) == 0:
			price = -price
		}
		varied.prices[i] = price
	}
	return varied
}

// branch is a node of the scouted graph, and the plays that come to it.
type branch struct {
	id int32
	estimate
}

// findFrom starts the pathfinder's graph afresh when it is large. Until then, most of a search is over nodes that are known.
func (t *tours) findFrom(ctx context.Context, from branch) []*path {
	if t.heldBytes() > t.room/2 {
		t.explorer = t.trueExplorer(t.facts)
	}
	return t.find(ctx, t.scouted.found[from.id], from.estimate, t.room)
}

// chart explores the scouted graph along some paths from one of its nodes. It lists where else the dice may lead from the first path.
func (t *tours) chart(ctx context.Context, from int32, paths []*path) (branches []branch) {
	for rank, last := range paths {
		var steps []*path
		for p := last; p.before != nil; p = p.before {
			steps = append(steps, p)
		}
		id := from
		for _, step := range slices.Backward(steps) {
			t.scouted.exploreParagraph(ctx, id)
			// A state has the same edges in both graphs, unless time ran out while one of them was compiling its fight.
			n, taken := &t.scouted.nodes[id], int(step.edge)
			if len(n.to) != len(t.nodes[step.before.id].to) {
				break
			}
			t.eachStep(n, step.before.estimate, func(edge int, after estimate) {
				if rank == 0 && edge != taken && n.moveOf(edge) == n.moveOf(taken) && t.scouted.nodes[n.to[edge]].verdict == open {
					branches = append(branches, branch{n.to[edge], after})
				}
			})
			id = n.to[taken]
		}
	}
	return branches
}

// chartBranches finds a tour from each of the likeliest branches, and from the branches of those.
func (t *tours) chartBranches(ctx context.Context, branches []branch) {
	charted := map[int32]bool{}
	for len(branches) > 0 && len(charted) < mostBranches {
		slices.SortStableFunc(branches, func(a, b branch) int { return cmp.Compare(b.share, a.share) })
		likeliest := branches[0]
		branches = branches[1:]
		if !charted[likeliest.id] {
			charted[likeliest.id] = true
			branches = append(branches, t.chart(ctx, likeliest.id, t.findFrom(ctx, likeliest))...)
		}
	}
}
