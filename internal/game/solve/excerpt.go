package solve

// excerpt is the part of a program that an array of some size needs.
type excerpt struct {
	program *program
	inputs  []input
	// stretches are the ops to run, and outputs the slots that then hold the array's cells.
	stretches []stretch
	outputs   []int32
}

type stretch struct{ first, end int32 }

type excerptKey struct {
	program *program
	size    cell
}

func (p *pass) excerptOf(n *node) *excerpt {
	key := excerptKey{n.call.program, cell{1, 1, 1, 1}.with(n.call.program.gauges, n.shape.size)}
	if p.excerpts[key] == nil {
		p.excerpts[key] = key.program.excerpt(key.size)
	}
	return p.excerpts[key]
}

func (p *program) excerpt(size cell) *excerpt {
	p.written()
	c, stride := &excerpt{program: p}, p.graph.nodes[0].shape.stride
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
