package solve

import (
	"slices"

	"gbtool/internal/engine"
)

// largestFight bounds the work of a fight that is made into a program.
const largestFight = 20e6

// program values every state of a fight from the values of its exits, as straight-line arithmetic on numbered slots.
// Slot 0 is always 0, and then come the inputs, and the result of each op.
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

// op gives the greater of least and p·a + q·b.
type op struct {
	p, q        float64
	least, a, b int32
}

func (p *program) bytes() int64 { return int64(32*len(p.ops)) + int64(p.slots)*8 }

// The marks of a cell that has no slot yet.
const (
	unvisited = -1
	visiting  = -2
)

type draftOp struct {
	op
	slot, cell int32
}

type compiler struct {
	*program
	exitOf map[int32]int32
	loops  bool
	// drafts are the ops as they were first needed, which is also how slots are numbered until they are sorted.
	drafts []draftOp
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
	c.drafts = make([]draftOp, 0, root.cells*len(g.nodes)/2)
	for at, more := (cell{}), true; more; more = at.advance(everyGauge, root.size) {
		c.slot(0, at)
	}
	if c.loops {
		return nil
	}
	c.sortByCell(root.cells)
	return c.program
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
	slot := c.newSlot()
	c.drafts = append(c.drafts, draftOp{o, slot, int32(at.dot(c.graph.nodes[0].shape.stride))})
	return slot
}
