package solve

import (
	"slices"

	"gbtool/internal/engine"
)

// largestFight bounds the work of a fight that is made into a program.
const largestFight = 20e6

// program values every state of a fight from the values of its exits, as straight-line arithmetic on numbered slots.
// Slot 0 is always 0, and then come the inputs and the results of the operations, as they were first needed.
type program struct {
	id    int32
	graph *graph
	// gauges are those that the fight changes: Luck, and Stamina or Defence. Each value of the others is a lane of its own.
	gauges engine.Gauges
	exits  []engine.State
	inputs []input
	// ops are sorted by the cell that they are for, and starts says where those of each begin. No gauge rises in a fight,
	// so an op needs only those of its own cell and of lower ones.
	ops    []op
	starts []int32
	slots  int32
	// slotOf gives the slot of each node's cells. Those of the first node are the outputs.
	slotOf [][]int32
}

// input is a cell of one exit.
type input struct {
	slot, exit int32
	at         cell
}

// op sets out to the greater of least and p·a + q·b.
type op struct {
	p, q             float64
	out, least, a, b int32
}

func (p *program) bytes() int64 { return int64(32*len(p.ops)) + int64(p.slots)*8 }

// The marks of a cell that has no slot yet.
const (
	unvisited = -1
	visiting  = -2
)

type compiler struct {
	*program
	exitOf map[int32]int32
	loops  bool
	// byCell holds the ops of each cell.
	byCell [][]op
}

// compile gives nil for a fight that can come back to where it was, as when a blow can cost nothing.
func compile(g *graph, exits []pending) *program {
	c := compiler{program: &program{graph: g, slots: 1, slotOf: make([][]int32, len(g.nodes))}, exitOf: map[int32]int32{}}
	for i := range exits {
		c.exitOf[exits[i].id], c.exits = int32(i), append(c.exits, exits[i].state)
	}
	root := g.nodes[0].shape
	if root == nil {
		return nil
	}
	c.byCell = make([][]op, root.cells)
	for at, more := (cell{}), true; more; more = at.advance(everyGauge, root.size) {
		c.slot(0, at)
	}
	if c.loops {
		return nil
	}
	c.ops, c.starts = slices.Concat(c.byCell...), []int32{0}
	for i, ops := range c.byCell {
		c.starts = append(c.starts, c.starts[i]+int32(len(ops)))
	}
	return c.program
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
		c.slotOf[id] = make([]int32, n.shape.cells)
		for i := range c.slotOf[id] {
			c.slotOf[id][i] = unvisited
		}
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
	o.out = c.newSlot()
	ops := &c.byCell[at.dot(c.graph.nodes[0].shape.stride)]
	if *ops == nil {
		*ops = make([]op, 0, len(c.graph.nodes))
	}
	*ops = append(*ops, o)
	return o.out
}
