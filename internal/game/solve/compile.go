package solve

import (
	"slices"
	"sync"

	"gbtool/internal/base/parallel"
	"gbtool/internal/book/digraph"
)

// The marks of a cell that has no slot yet.
const (
	unvisited = -1
	visiting  = -2
)

type draftOp struct {
	op
	slot, cell int32
}

// compiler turns the graph of a fight into a program.
type compiler struct {
	// busy is held while a program is written.
	busy sync.Mutex
	*program
	exitOf map[int32]int32
	loops  bool
	// drafts are the ops as they were first needed, which is also how slots are numbered until they are sorted.
	drafts []draftOp
}

// compile gives nil for a fight that can come back to where it was, as when a blow can cost nothing.
// Where it plainly cannot, the ops are written in the background: exploring needs only the exits.
func (c *compiler) compile(g *graph, exits []pending) *program {
	if g.nodes[0].shape == nil {
		return nil
	}
	p, exitOf := &program{graph: g, slots: 1, slotOf: make([][]int32, len(g.nodes))}, map[int32]int32{}
	for i := range exits {
		exitOf[exits[i].id], p.exits = int32(i), append(p.exits, exits[i].state)
	}
	p.written = parallel.Start(func() bool { return c.write(p, exitOf) })
	if !g.alwaysWearsDown() && !p.written() {
		return nil
	}
	return p
}

// alwaysWearsDown reports whether no gauge ever rises, and one falls on every way round.
func (g *graph) alwaysWearsDown() bool {
	level := make(digraph.Graph, len(g.nodes))
	for id := range g.nodes {
		for _, m := range g.nodes[id].moves {
			for slot, to := range m.to {
				t := m.table.trends[slot]
				if t.mayRise != 0 && g.nodes[to].verdict == open || t.fall == 0 && int(to) == id {
					return false
				}
				if t.fall == 0 {
					level[id] = append(level[id], int(to))
				}
			}
		}
	}
	_, parts := level.Components()
	return parts == len(level)
}

// write fills in a program, and reports false if the fight has a loop.
func (c *compiler) write(p *program, exitOf map[int32]int32) bool {
	c.busy.Lock()
	defer c.busy.Unlock()
	c.program, c.exitOf, c.loops = p, exitOf, false
	g, root := p.graph, p.graph.nodes[0].shape
	c.drafts = slices.Grow(c.drafts[:0], root.cells*len(g.nodes)/2)
	for at, more := (cell{}), true; more; more = at.advance(everyGauge, root.size) {
		c.slot(0, at)
	}
	if !c.loops {
		c.sortByCell(root.cells)
	}
	return !c.loops
}

func (c *compiler) sortByCell(cells int) {
	c.starts = make([]int32, cells+1)
	for i := range c.drafts {
		c.starts[c.drafts[i].cell+1]++
	}
	for i := range cells {
		c.starts[i+1] += c.starts[i]
	}
	renamed, next := make([]int32, c.slots), slices.Clone(c.starts)
	for i := range c.inputs {
		renamed[c.inputs[i].slot], c.inputs[i].slot = int32(1+i), int32(1+i)
	}
	c.ops = make([]op, len(c.drafts))
	for i := range c.drafts {
		d := &c.drafts[i]
		place := next[d.cell]
		c.ops[place] = op{d.p, d.q, renamed[d.least], renamed[d.a], renamed[d.b]}
		renamed[d.slot], next[d.cell] = int32(1+len(c.inputs))+place, place+1
	}
	for _, slots := range c.slotOf {
		for i, slot := range slots {
			slots[i] = renamed[max(slot, 0)]
		}
	}
}

func (c *compiler) newSlot() int32 {
	c.slots++
	return c.slots - 1
}

func (c *compiler) slot(id int32, at cell) int32 {
	n := &c.graph.nodes[id]
	if n.shape == nil {
		return 0
	}
	if c.slotOf[id] == nil {
		c.slotOf[id] = slices.Repeat([]int32{unvisited}, n.shape.cells)
	}
	slot := &c.slotOf[id][at.dot(n.shape.stride)]
	switch {
	case *slot == visiting:
		c.loops = true
		return 0
	case *slot != unvisited:
	case n.verdict == exited:
		*slot = c.newSlot()
		c.inputs = append(c.inputs, input{*slot, c.exitOf[id], at})
	default:
		*slot = visiting
		best := int32(0)
		for i := range n.moves {
			best = c.better(best, &n.moves[i], at)
		}
		*slot = best
	}
	return *slot
}

// better gives the slot for the greater of another and a move's worth.
func (c *compiler) better(least int32, m *move, at cell) int32 {
	terms := m.table.row(at)
	if len(terms) == 0 {
		return least
	}
	source := func(t *term) int32 { return c.slot(m.to[t.slot], at.with(m.table.gauges, t.at)) }
	sum, weight := source(&terms[0]), terms[0].chance
	if len(terms) == 1 && least == 0 {
		return sum
	}
	next := op{p: weight, a: sum}
	for i := 1; i < len(terms); i++ {
		if next.q, next.b = terms[i].chance, source(&terms[i]); i+1 < len(terms) {
			next = op{p: 1, a: c.emit(next, at)}
		}
	}
	next.least = least
	return c.emit(next, at)
}

func (c *compiler) emit(o op, at cell) int32 {
	slot := c.newSlot()
	c.drafts = append(c.drafts, draftOp{o, slot, int32(at.dot(c.graph.nodes[0].shape.stride))})
	return slot
}
