package solve

import "math"

// laneMemory is the bytes of lanes that a pass remembers when it keeps no policy.
const laneMemory = 48 << 20

// lane is one run of a fight's program. States whose exits are worth the same share it, which is most of them.
type lane struct {
	cut *cut
	// inputs are dropped once they are used, unless a policy is wanted.
	inputs, outputs []float64
}

// laneKey is a 128-bit digest of a lane's inputs.
type laneKey struct {
	cut       *cut
	high, low uint64
}

func digest(cut *cut, inputs []float64) laneKey {
	key := laneKey{cut, 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f}
	for _, input := range inputs {
		// The last bits are rounding noise, which would tell equal lanes apart.
		bits := (math.Float64bits(input) + 1<<9) >> 10
		key.high = (key.high ^ bits) * 0xff51afd7ed558ccd
		key.low = (key.low + bits) * 0xc4ceb9fe1a85ec53
		key.high, key.low = key.high^key.high>>32, key.low^key.low>>29
	}
	return key
}

// valueFight fills a node's array with what its fight is worth.
func (p *pass) valueFight(id int32) {
	n := &p.nodes[id]
	cut, others := p.cutOf(n), everyGauge&^n.call.program.gauges
	if p.laneBytes > laneMemory && p.decisions == nil {
		clear(p.lanes)
		p.laneBytes = 0
	}
	var lanes, fresh []*lane
	starts, cells, feeds := n.shape.offsets(others), n.shape.offsets(cut.program.gauges), p.feeds(n.call, cut)
	for _, start := range starts {
		p.inputs = p.gather(n.call, cut, feeds, start, p.inputs[:0])
		key := digest(cut, p.inputs)
		if p.lanes[key] == nil {
			p.lanes[key] = &lane{cut: cut, inputs: append([]float64(nil), p.inputs...)}
			fresh = append(fresh, p.lanes[key])
		}
		lanes = append(lanes, p.lanes[key])
	}
	p.runLanes(cut, fresh)
	for i, l := range lanes {
		values := p.values[id][starts[i]:]
		for j, offset := range cells {
			values[offset] = l.outputs[j]
		}
	}
	if p.decisions != nil {
		p.fought[id] = lanes
		p.room -= int64(8 * len(lanes))
	}
}

// feeds says where each input of a call is in the first lane: an offset in its port's array.
func (p *pass) feeds(c *call, cut *cut) []int {
	offsets := make([]int, len(cut.inputs))
	for i, in := range cut.inputs {
		if exit := c.ports[in.exit]; p.values[exit.node] != nil {
			if exit.defence >= 0 {
				in.at[defenceAxis] = exit.defence
			}
			offsets[i] = in.at.dot(p.nodes[exit.node].shape.stride)
		}
	}
	return offsets
}

// gather reads the inputs of one lane. The axes that tell lanes apart are laid out alike in a node and in its ports.
func (p *pass) gather(c *call, cut *cut, feeds []int, start int, inputs []float64) []float64 {
	for i, offset := range feeds {
		if id := c.ports[cut.inputs[i].exit].node; p.values[id] != nil {
			inputs = append(inputs, p.values[id][start+offset])
		} else {
			inputs = append(inputs, p.valueAt(id, cell{}))
		}
	}
	return inputs
}

func (p *pass) runLanes(cut *cut, lanes []*lane) {
	if len(p.slots) < int(cut.program.slots) {
		p.slots = make([]batch, cut.program.slots)
	}
	for ; len(lanes) > 0; lanes = lanes[min(len(batch{}), len(lanes)):] {
		together := lanes[:min(len(batch{}), len(lanes))]
		for i, l := range together {
			for j := range cut.inputs {
				p.slots[cut.inputs[j].slot][i] = l.inputs[j]
			}
		}
		cut.run(p.slots)
		for i, l := range together {
			l.outputs = make([]float64, len(cut.outputs))
			for j, slot := range cut.outputs {
				l.outputs[j] = p.slots[slot][i]
			}
			if p.laneBytes += 8*len(l.outputs) + 100; p.decisions == nil {
				l.inputs = nil
			} else {
				p.room -= int64(8 * (len(l.inputs) + len(l.outputs)))
			}
		}
	}
}
