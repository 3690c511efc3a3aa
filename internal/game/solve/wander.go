package solve

import (
	"context"
	"math"
	"math/rand/v2"

	"gbtool/internal/game/engine"
)

// wanderer explores a graph by random walks that follow habits, so that the part explored is where good plays are likely to go.
type wanderer struct {
	*explorer
	random *rand.Rand
	// strictness is the power to which a walk raises the weight of each move. A strict one keeps to the strongest habits.
	strictness float64
	// unexplored holds the nodes that wait, by id.
	unexplored map[int32]*pending
}

// wander goes on until enough says so, or walks no longer find anything new.
func (w *wanderer) wander(ctx context.Context, enough func() bool) {
	const patience = 2000
	for fruitless := 0; fruitless < patience && !enough(); fruitless++ {
		before := w.work
		w.strictness = float64(int(1) << w.random.IntN(3))
		for id, left := int32(0), 4*longestPlay(w.game.Book); id >= 0 && left > 0; id, left = w.next(id), left-1 {
			if w.nodes[id].work < 0 {
				w.exploreParagraph(ctx, id, enough)
			}
		}
		if w.work > before {
			fruitless = 0
		}
	}
}

// exploreParagraph explores a node, and all that follow it within its paragraph.
func (w *wanderer) exploreParagraph(ctx context.Context, first int32, enough func() bool) {
	for stack := []int32{first}; len(stack) > 0 && !enough(); {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if next := w.unexplored[id]; next != nil && w.nodes[id].paragraph == w.nodes[first].paragraph {
			delete(w.unexplored, id)
			w.waiting--
			w.expand(ctx, next)
			stack = append(stack, w.nodes[id].to...)
		}
	}
}

// next draws an open node that another leads to, or gives -1.
func (w *wanderer) next(id int32) int32 {
	n, drawn, total := &w.nodes[id], int32(-1), 0.0
	offer := func(to int32, weight float64) {
		if w.nodes[to].shape != nil {
			if total += weight; weight == total || w.random.Float64()*total < weight {
				drawn = to
			}
		}
	}
	for i := range n.moves {
		m := &n.moves[i]
		weight := math.Pow(w.weight(n, m.action), w.strictness)
		for slot, to := range m.to {
			offer(to, weight*m.table.likelihoods[slot])
		}
	}
	if n.call != nil {
		for i, exit := range n.call.ports {
			weight := 1.0
			if n.call.program.exits[i].Cut > 0 {
				weight = firstHabit
			}
			offer(exit.node, weight)
		}
	}
	return drawn
}

func (w *wanderer) weight(n *node, action *engine.Action) float64 {
	switch {
	case action == nil:
		return 1
	case leadsOn(*action):
		return w.course.habits.strength(int(n.paragraph), *action)
	case isDetour(*action):
		return firstHabit
	}
	return 1
}
