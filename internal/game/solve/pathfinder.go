package solve

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"slices"

	"gbtool/internal/game/engine"
)

// Paths are compared in points of Stamina. These rates are typical of a book that can be won about half the time.
const (
	// pointShare is the share of the chance to win that one point is worth.
	pointShare = 0.04
	luckPoints = 2
	// skillPoints is for one more of Skill or of Attack Strength.
	skillPoints = 4
	// A meal is worth less than it heals, since some of it is wasted, and a robot can be replaced.
	healingPoints, defencePoints = 0.9, 0.5
	// A path replaces another only if it is better by leastGain, so that none goes round a loop for ever smaller gains.
	leastGain = 0.1
)

// pathfinder looks for good paths to the goal in the true graph, which it explores as it goes. It is a beam search: each spot
// keeps its few best paths. Unlike a scout it never counts on a lie, so it finds the tours that fetch things and rests in turn.
type pathfinder struct {
	*explorer
	facts *facts
	tolls map[tollKey]*toll
	// steps counts those taken in all searches.
	steps int

	taste
	kept  map[spot][]*path
	queue pathQueue
}

// taste is what a search goes by.
type taste struct {
	// prices holds what each fact is supposed to be worth, in points. Without one, no path would go out of its way for a key.
	prices []float64
	// width is how many paths a spot keeps.
	width int
}

type tollKey struct {
	program *program
	exit    int
}

// spot is where paths compete: a state, less what the hero carries.
type spot struct {
	engine.Place
	fight        engine.Combat
	frame        engine.Frame
	stage, robot int
}

// path is a way to a node.
type path struct {
	estimate
	id int32
	// edge is the index, among those of the node before, by which the path came.
	edge   int32
	before *path
	// score includes holdings, the price of what the hero holds.
	score, holdings float64
	beaten          bool
}

// pathQueue is a heap with the best path on top.
type pathQueue []*path

func (q pathQueue) Len() int           { return len(q) }
func (q pathQueue) Less(i, j int) bool { return q[i].score > q[j].score }
func (q pathQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *pathQueue) Push(p any)        { *q = append(*q, p.(*path)) }

func (q *pathQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// find gives the best few winning paths from a state, the best first. It stops early if the graph outgrows some bytes.
func (f *pathfinder) find(ctx context.Context, from *pending, start estimate, room int64) (wins []*path) {
	const winsKept = 4
	clear(f.kept)
	f.queue = f.queue[:0]
	f.offer(path{estimate: start, score: f.points(&start), id: f.reached(&from.state, from.stage, 0)})
	for ; len(f.queue) > 0 && f.heldBytes() < room && (f.steps%64 != 0 || ctx.Err() == nil); f.steps++ {
		p := heap.Pop(&f.queue).(*path)
		if p.beaten {
			continue
		}
		if f.nodes[p.id].work < 0 {
			f.expand(ctx, f.found[p.id])
		}
		f.eachStep(&f.nodes[p.id], p.estimate, func(edge int, after estimate) {
			next := path{estimate: after, id: f.nodes[p.id].to[edge], edge: int32(edge), before: p, score: f.points(&after)}
			if f.nodes[next.id].verdict == won {
				wins = append(wins, new(next))
			} else {
				f.offer(next)
			}
		})
	}
	slices.SortStableFunc(wins, func(a, b *path) int { return cmp.Compare(b.score, a.score) })
	return wins[:min(len(wins), winsKept)]
}

// eachStep visits the edges by which a path can leave a node.
func (f *pathfinder) eachStep(n *node, e estimate, visit func(edge int, after estimate)) {
	if n.verdict != open {
		return
	}
	e = e.healed(n, f.healing())
	edge := 0
	for i := range n.moves {
		for slot := range n.moves[i].to {
			if after := e.after(&n.moves[i], slot, n.shape.size); after.share > 0 {
				visit(edge, after)
			}
			edge++
		}
	}
	for exit := range n.to[edge:] {
		key := tollKey{n.call.program, exit}
		if f.tolls[key] == nil {
			f.tolls[key] = key.program.tollOf(exit)
		}
		if after := e.afterFight(n, exit, f.tolls[key]); after.share > 0 {
			visit(edge+exit, after)
		}
	}
}

// offer queues a path if it is among the best to its spot. Of those with the same holdings, only one is kept.
func (f *pathfinder) offer(p path) {
	if f.nodes[p.id].verdict != open {
		return
	}
	at := f.found[p.id]
	p.holdings = f.priceOf(&at.state)
	p.score += p.holdings
	where := spot{at.state.Place, at.state.Fight, at.state.Frame, at.stage, at.state.Robot}
	kept := f.kept[where]
	rival := slices.IndexFunc(kept, func(other *path) bool { return other.holdings == p.holdings })
	if rival < 0 && len(kept) == f.width {
		rival = slices.Index(kept, slices.MinFunc(kept, func(a, b *path) int { return cmp.Compare(a.score, b.score) }))
	}
	if rival >= 0 && kept[rival].score+leastGain >= p.score {
		return
	}
	added := new(p)
	if rival >= 0 {
		kept[rival].beaten, kept[rival] = true, added
	} else {
		f.kept[where] = append(kept, added)
	}
	heap.Push(&f.queue, added)
}

// healing is what one use of the gauged counter gives.
func (f *pathfinder) healing() float64 {
	if f.counter < 0 {
		return 0
	}
	return float64(f.game.Book.Counters[f.counter].Heals)
}

func (f *pathfinder) points(e *estimate) float64 {
	mean := &e.gauges
	return math.Log(e.share)/pointShare + mean[staminaAxis] + defencePoints*mean[defenceAxis] + luckPoints*mean[luckAxis] +
		healingPoints*f.healing()*mean[counterAxis]
}

func (f *pathfinder) priceOf(s *engine.State) float64 {
	total := float64(skillPoints * (s.Skill + s.FootBonus))
	for i, price := range f.prices {
		if price != 0 {
			// A loop may give gold without end, and only so much of it can be of use.
			total += price * float64(min(f.facts.list[i].in(s), mostPriced))
		}
	}
	return total
}

// mostPriced is the highest count that adds to a price.
const mostPriced = 30
