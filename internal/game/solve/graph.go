package solve

import (
	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
)

// graph is the book as a decision process. A node is a state of the engine less its gauges; its value is an array over them.
type graph struct {
	*Solver
	goal *placedGoal
	// hero has the highest scores of those who share this graph.
	hero engine.Hero
	// opening is the state in which that hero starts.
	opening engine.State
	// counter is the gauged one, or -1; banned is an item that nobody may keep, or -1.
	counter, banned int
	// fight is set in the graph of one fight, to what that can tell of the sheet.
	fight *relevance
	// relevant says what a state keeps in each paragraph: all that can still matter, or less in a relaxed graph.
	relevant []*relevance
	// relaxed is set in a graph that gives only an upper bound.
	relaxed *relaxation

	nodes  []node
	ids    map[string]int32
	shapes map[cell]*shape
	key    []byte
	// overflow is the node for a gauged counter that outgrows its axis, or -1.
	overflow int32
	// doubts says why each node that is in doubt is so.
	doubts map[int32]Cause
}

type node struct {
	shape *shape
	moves []move
	// call stands for the moves of a fight.
	call *call
	// to lists the nodes that the moves lead to, each move having a part of it, and then the call's exits.
	to []int32
	// work is how much had been explored before this node was, and -1 until then.
	work      int64
	paragraph int32
	verdict   verdict
	// heals is set where the gauged counter can be used.
	heals bool
	// guesses is set where a relaxed graph lets the reader say what the sheet holds.
	guesses bool
}

type move struct {
	action *engine.Action
	table  *table
	to     []int32
}

// highest gives the highest index of the gauged counter with which each node can be reached, or -1.
// Arrays also hold cells that no play reaches, and those alone may lead to some nodes.
func (g *graph) highest() []int32 {
	opening := g.opening
	top := make([]int32, len(g.nodes))
	for i := range top {
		top[i] = -1
	}
	top[0] = g.simplify(&opening)[counterAxis]
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		raise := func(to, index int32) {
			if index > top[to] {
				top[to], queue = index, append(queue, to)
			}
		}
		if c := g.nodes[from].call; c != nil {
			for _, exit := range c.exits {
				raise(exit.node, top[from])
			}
		}
		for _, m := range g.nodes[from].moves {
			if m.table.gauges&engine.CounterGauge == 0 {
				for _, to := range m.to {
					raise(to, top[from])
				}
				continue
			}
			for at, more := (cell{}), true; more; more = at.advance(m.table.gauges, g.nodes[from].shape.size) {
				for _, t := range m.table.row(at) {
					if at[counterAxis] <= top[from] {
						raise(m.to[t.slot], t.at[counterAxis])
					}
				}
			}
		}
	}
	return top
}

// edges is the graph of nodes, with the edges of those that are followed.
func (g *graph) edges(followed func(id int32) bool) digraph.Graph {
	count := 0
	for id := range g.nodes {
		count += len(g.nodes[id].to)
	}
	edges, all := make(digraph.Graph, len(g.nodes)), make([]int, 0, count)
	for id := range g.nodes {
		if first := len(all); followed == nil || followed(int32(id)) {
			for _, to := range g.nodes[id].to {
				all = append(all, int(to))
			}
			edges[id] = all[first:]
		}
	}
	return edges
}

func (g *graph) anyNode(is func(*node) bool) bool {
	for id := range g.nodes {
		if is(&g.nodes[id]) {
			return true
		}
	}
	return false
}

// moveOf is the index of the move that an edge belongs to. Those of a call come after the last.
func (n *node) moveOf(edge int) int {
	for i := range n.moves {
		edge -= len(n.moves[i].to)
		if edge < 0 {
			return i
		}
	}
	return len(n.moves)
}
