package solve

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
	p.written()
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
