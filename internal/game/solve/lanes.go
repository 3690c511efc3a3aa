package solve

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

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

// digest stands for a lane's inputs, in 128 bits.
type digest struct{ high, low uint64 }

// with takes in two inputs, each with a random key of its own: this is the NH hash, which needs one multiplication for both.
func (d digest) with(a, b float64, keyA, keyB uint64) digest {
	high, low := bits.Mul64((math.Float64bits(a)+keyA)&^noise, (math.Float64bits(b)+keyB)&^noise)
	low, carry := bits.Add64(d.low, low, 0)
	high, _ = bits.Add64(d.high, high, carry)
	return digest{high, low}
}

// noise is the last bits of a value. They come from rounding, and would tell equal lanes apart.
const noise = 1<<10 - 1

// digestLanes gives a digest for the inputs of each lane.
func (p *pass) digestLanes(feeds []feed, starts []int) []digest {
	digests, keys := resized(p.digests, len(starts)), rand.NewPCG(1, 1)
	// Half the noise is added, so that cutting it off rounds to the nearest.
	key := func() uint64 { return keys.Uint64()&^noise | (noise+1)/2 }
	for j, last := 0, len(feeds)-1; j <= last; j += 4 {
		// Four at a time saves reading and writing digests. The last is taken again to make up the number.
		a, b, c, d := feeds[j], feeds[min(j+1, last)], feeds[min(j+2, last)], feeds[min(j+3, last)]
		keyA, keyB, keyC, keyD := key(), key(), key(), key()
		for i, start := range starts {
			digests[i] = digests[i].with(a[start], b[start], keyA, keyB).with(c[start], d[start], keyC, keyD)
		}
	}
	p.digests = digests
	return digests
}

// feed is where an input of a call is found: the cell of its first lane, in a port's array.
// The axes that tell lanes apart are laid out alike in a node and in its ports.
type feed []float64

func (p *pass) feeds(c *call, excerpt *excerpt) []feed {
	p.fed = p.fed[:0]
	for _, in := range excerpt.inputs {
		exit, from := c.ports[in.exit], feed(p.zeros)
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
		if lanes[i] == nil || lanes[i].inputs == nil && withInputs && lanes[i].outputs != nil {
			lanes[i], fresh = &lane{excerpt: excerpt}, append(fresh, i)
			p.lanes[key] = lanes[i]
		}
	}
	for len(fresh) > 0 {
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
