package solve

import "math"

// cut is the part of a program that an array of some size needs.
type cut struct {
	program *program
	inputs  []input
	// stretches are the ops to run, and outputs the slots that then hold the array's cells.
	stretches [][]op
	outputs   []int32
}

type cutKey struct {
	program *program
	size    cell
}

func (p *pass) cutOf(n *node) *cut {
	key := cutKey{n.call.program, cell{1, 1, 1, 1}.with(n.call.program.gauges, n.shape.size)}
	if p.cuts[key] == nil {
		p.cuts[key] = key.program.cut(key.size)
	}
	return p.cuts[key]
}

func (p *program) cut(size cell) *cut {
	c, stride := &cut{program: p}, p.graph.nodes[0].shape.stride
	for _, in := range p.inputs {
		if in.at.within(size) {
			c.inputs = append(c.inputs, in)
		}
	}
	for at, more := (cell{}), true; more; more = at.advance(p.gauges, size) {
		i := at.dot(stride)
		c.stretches, c.outputs = append(c.stretches, p.ops[p.starts[i]:p.starts[i+1]]), append(c.outputs, p.slotOf[0][i])
	}
	return c
}

// batch is one slot's values in the lanes that are run together.
type batch [6]float64

func (c *cut) run(slots []batch) {
	for _, ops := range c.stretches {
		runOps(ops, slots)
	}
}

func runOps(ops []op, slots []batch) {
	for i := range ops {
		o := &ops[i]
		out, least, a, b := &slots[o.out], &slots[o.least], &slots[o.a], &slots[o.b]
		// Unrolled, since the compiler does not do it.
		out[0] = greater(least[0], o.p*a[0]+o.q*b[0])
		out[1] = greater(least[1], o.p*a[1]+o.q*b[1])
		out[2] = greater(least[2], o.p*a[2]+o.q*b[2])
		out[3] = greater(least[3], o.p*a[3]+o.q*b[3])
		out[4] = greater(least[4], o.p*a[4]+o.q*b[4])
		out[5] = greater(least[5], o.p*a[5]+o.q*b[5])
	}
}

// greater is max without a branch: numbers that are not negative are ordered as their bits are.
func greater(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}
