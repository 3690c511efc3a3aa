package solve

import (
	"slices"

	"gbtool/internal/base/parallel"
	"gbtool/internal/book/digraph"
)

// compile turns the graph of a fight into a program. It gives nil for a fight that can come back to where it was, as when a blow
// can cost nothing. The ops are written in the background, since exploring the book needs only the exits.
func compile(g *graph, exits []pending) *program {
	order, wearsDown := g.wearingOrder()
	if !wearsDown || g.nodes[0].shape == nil {
		return nil
	}
	p := &program{graph: g, slotOf: make([][]int32, len(g.nodes))}
	for i := range exits {
		p.exits = append(p.exits, exits[i].state)
	}
	p.written = parallel.Start(func() bool {
		p.numberInputs(exits)
		p.writeOps(order)
		return true
	})
	return p
}

// wearingOrder lists the open nodes of a fight, each after those that it can lead to with no gauge falling.
// It reports false unless no gauge ever rises, and one falls on every way round.
func (g *graph) wearingOrder() (order []int32, exists bool) {
	level := make(digraph.Graph, len(g.nodes))
	for id := range g.nodes {
		for _, m := range g.nodes[id].moves {
			for slot, to := range m.to {
				t := m.table.trends[slot]
				if t.mayRise != 0 && g.nodes[to].verdict == open {
					return nil, false
				}
				if t.fall == 0 {
					level[id] = append(level[id], int(to))
				}
			}
		}
	}
	for _, loop := range level.Loops() {
		id := loop[0]
		if len(loop) > 1 || slices.Contains(level[id], id) {
			return nil, false
		}
		if g.nodes[id].verdict == open {
			order = append(order, int32(id))
		}
	}
	return order, true
}

// numberInputs gives a slot to every cell of every exit.
func (p *program) numberInputs(exits []pending) {
	p.slots = 1
	for i := range exits {
		id := exits[i].id
		for at := range cellsOf(everyGauge, p.graph.nodes[id].shape.size) {
			p.inputs, p.slotOf[id] = append(p.inputs, input{p.slots, int32(i), at}), append(p.slotOf[id], p.slots)
			p.slots++
		}
	}
}

// writeOps goes up the cells, and through the nodes in each, so that all that an op reads has been written before it.
func (p *program) writeOps(order []int32) {
	g, root := p.graph, p.graph.nodes[0].shape
	slots := make([]int32, len(order)*root.cells)
	for i, id := range order {
		p.slotOf[id] = slots[i*root.cells:][:root.cells]
	}
	p.ops = make([]op, 0, g.opsPerCell()*root.cells)
	for at := range cellsOf(everyGauge, root.size) {
		index := len(p.starts)
		p.starts = append(p.starts, int32(len(p.ops)))
		for _, id := range order {
			best := int32(0)
			for i := range g.nodes[id].moves {
				best = p.better(best, &g.nodes[id].moves[i], &at, index)
			}
			p.slotOf[id][index] = best
		}
	}
	p.starts = append(p.starts, int32(len(p.ops)))
}

// opsPerCell is about how many a cell needs: one for each outcome of a move after its first.
func (g *graph) opsPerCell() (ops int) {
	for id := range g.nodes {
		for i, m := range g.nodes[id].moves {
			rows := len(m.table.rows) - 1
			ops += max((len(m.table.terms)-1)/rows, min(i, 1))
		}
	}
	return ops
}

// better gives the slot for the greater of another and a move's worth, in the cell that has that index.
func (p *program) better(least int32, m *move, at *cell, index int) int32 {
	terms := m.table.row(*at)
	if len(terms) == 0 {
		return least
	}
	next := op{p: terms[0].chance, a: p.slotAfter(m, &terms[0], at, index)}
	if len(terms) == 1 && least == 0 {
		return next.a
	}
	for i := 1; i < len(terms); i++ {
		next.q, next.b = terms[i].chance, p.slotAfter(m, &terms[i], at, index)
		if i+1 < len(terms) {
			next = op{p: 1, a: p.emit(next)}
		}
	}
	next.least = least
	return p.emit(next)
}

// slotAfter is the slot of one outcome of a move.
func (p *program) slotAfter(m *move, t *term, at *cell, index int) int32 {
	to := m.to[t.slot]
	switch n := &p.graph.nodes[to]; {
	case n.shape == nil:
		return 0
	case m.table.gauges == 0 && n.verdict == open:
		return p.slotOf[to][index]
	default:
		return p.slotOf[to][m.table.outcomeIn(n.shape, at, t)]
	}
}

func (p *program) emit(o op) int32 {
	p.ops = append(p.ops, o)
	p.slots++
	return p.slots - 1
}
