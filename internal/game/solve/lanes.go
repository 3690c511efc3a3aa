package solve

// laneMemory is the bytes of lanes that a pass remembers when it keeps no policy.
const laneMemory = 48 << 20

// lane is one run of a fight's program. States whose exits are worth the same share it, which is most of them.
type lane struct {
	excerpt *excerpt
	// inputs are the first slots, and are kept only if a policy is wanted.
	inputs, outputs []float64
}

type laneKey struct {
	excerpt *excerpt
	digest
}

// feed is where an input of a call is found: the cell of its first lane, in an exit's array.
// The axes that tell lanes apart are laid out alike in a node and in its exits.
type feed []float64

func (p *pass) feeds(c *call, excerpt *excerpt) []feed {
	p.fed = p.fed[:0]
	for _, in := range excerpt.inputs {
		exit, from := c.exits[in.exit], feed(p.zeros)
		if exit.defence >= 0 {
			in.at[defenceAxis] = exit.defence
		}
		if values := p.values[exit.node]; values != nil {
			from = values[in.at.dot(p.nodes[exit.node].shape.stride):]
		} else if p.wins(exit.node) {
			from = p.ones
		}
		p.fed = append(p.fed, from)
	}
	return p.fed
}

// valueFight fills a node's array with what its fight is worth or, in a settling loop, raises it to that.
func (p *pass) valueFight(id int32, out *target) {
	n := &p.nodes[id]
	gauges := n.call.program.gauges
	starts, cells := n.shape.offsets(everyGauge&^gauges), n.shape.offsets(gauges)
	for i, l := range p.lanesOf(n, p.decisions != nil && !out.settling) {
		values, outputs := out.values[starts[i]:], l.outputs[:len(cells)]
		if !out.settling {
			for j, offset := range cells {
				values[offset] = outputs[j]
			}
			continue
		}
		for j, offset := range cells {
			if outputs[j] > values[offset]*clearly {
				out.rise(starts[i]+offset, outputs[j], hopeless)
			}
		}
	}
}

// keepLanes gives the policy the runs of a call, once the values of its exits are final.
func (p *pass) keepLanes(id int32) {
	p.fought[id] = p.lanesOf(&p.nodes[id], true)
	p.room -= int64(8 * len(p.fought[id]))
}

// lanesOf gives the lanes of a call, and runs those that are new.
func (p *pass) lanesOf(n *node, withInputs bool) []*lane {
	if p.laneBytes > laneMemory {
		clear(p.lanes)
		p.laneBytes = 0
	}
	excerpt := p.excerptOf(n)
	feeds, starts := p.feeds(n.call, excerpt), n.shape.offsets(everyGauge&^excerpt.program.gauges)
	digests := p.digestLanes(feeds, starts)
	lanes, fresh := make([]*lane, len(starts)), []int(nil)
	for i := range starts {
		key := laneKey{excerpt, digests[i]}
		lanes[i] = p.lanes[key]
		// One that was run without keeping its inputs must run again for a policy. One with no outputs yet is among the fresh.
		if lanes[i] == nil || withInputs && lanes[i].inputs == nil && lanes[i].outputs != nil {
			lanes[i], fresh = &lane{excerpt: excerpt}, append(fresh, i)
			p.lanes[key] = lanes[i]
		}
	}
	for len(fresh) > 0 {
		// A batch costs as much as half as many lanes alone, however few of its places are used.
		width := batchLanes
		if len(fresh) <= batchLanes/2 {
			width = 1
		}
		together := fresh[:min(width, len(fresh))]
		if needed := width * int(excerpt.program.slots); len(p.slots) < needed {
			p.slots = make([]float64, needed)
		}
		clear(p.slots[:width])
		for j, from := range feeds {
			for place, i := range together {
				p.slots[width*int(excerpt.inputs[j].slot)+place] = from[starts[i]]
			}
		}
		excerpt.run(p.slots, width)
		for place, i := range together {
			p.readLane(lanes[i], p.slots[place:], width, withInputs)
		}
		fresh = fresh[len(together):]
	}
	return lanes
}

// readLane takes a lane from the slots that have just run, where its values are some width apart.
func (p *pass) readLane(l *lane, slots []float64, width int, withInputs bool) {
	l.outputs = make([]float64, len(l.excerpt.outputs))
	for i, slot := range l.excerpt.outputs {
		l.outputs[i] = slots[width*int(slot)]
	}
	p.laneBytes += 8*len(l.outputs) + 100
	if withInputs {
		l.inputs = make([]float64, 1+len(l.excerpt.program.inputs))
		for _, in := range l.excerpt.inputs {
			l.inputs[in.slot] = slots[width*int(in.slot)]
		}
		p.room -= int64(8 * (len(l.inputs) + len(l.outputs)))
	}
}
