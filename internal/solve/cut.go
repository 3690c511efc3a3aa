package solve

import "math"

// cut is the part of a program that an array of some size needs.
type cut struct {
	program *program
	inputs  []input
	// stretches are the ops to run, and outputs the slots that then hold the array's cells.
	stretches []stretch
	outputs   []int32
}

type stretch struct{ first, end int32 }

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
		c.outputs = append(c.outputs, p.slotOf[0][i])
		if last := len(c.stretches) - 1; last >= 0 && c.stretches[last].end == p.starts[i] {
			c.stretches[last].end = p.starts[i+1]
		} else {
			c.stretches = append(c.stretches, stretch{p.starts[i], p.starts[i+1]})
		}
	}
	return c
}

// batch is one slot's values in lanes that are run together, which takes about half as long as one by one.
type batch = [batchLanes]float64

const batchLanes = 6

// run fills in the slots, given those of the inputs. They hold one lane, or a batch.
func (c *cut) run(slots []float64, lanes int) {
	for _, s := range c.stretches {
		ops, results := c.program.ops[s.first:s.end], slots[lanes*(1+len(c.program.inputs)+int(s.first)):]
		if lanes == 1 {
			runAlone(ops, slots, results)
		} else {
			runBatch(ops, slots, results)
		}
	}
}

func runAlone(ops []op, slots, results []float64) {
	results = results[:len(ops)]
	for i := range ops {
		o := &ops[i]
		results[i] = greater(slots[o.least], o.p*slots[o.a]+o.q*slots[o.b])
	}
}

func runBatch(ops []op, slots, results []float64) {
	at := func(slots []float64, slot int) *batch { return (*batch)(slots[slot*batchLanes : (slot+1)*batchLanes]) }
	for i := range ops {
		o := &ops[i]
		p, q, out, least, a, b := o.p, o.q, at(results, i), at(slots, int(o.least)), at(slots, int(o.a)), at(slots, int(o.b))
		// Unrolled, since the compiler does not do it.
		out[0] = greater(least[0], p*a[0]+q*b[0])
		out[1] = greater(least[1], p*a[1]+q*b[1])
		out[2] = greater(least[2], p*a[2]+q*b[2])
		out[3] = greater(least[3], p*a[3]+q*b[3])
		out[4] = greater(least[4], p*a[4]+q*b[4])
		out[5] = greater(least[5], p*a[5]+q*b[5])
	}
}

// greater is max without a branch: numbers that are not negative are ordered as their bits are.
func greater(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}
