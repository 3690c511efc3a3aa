package solve

import (
	"math"

	"gbtool/internal/game/engine"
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
	// sheet is that of every state within the fight.
	sheet engine.Sheet
	exits []engine.State
	// written waits until the fields below are filled in.
	written func() bool
	inputs  []input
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

// bytes is an estimate, so that it need not wait: about two cells in three have an op.
func (p *program) bytes() int64 { return 28 * int64(len(p.graph.nodes)*p.graph.nodes[0].shape.cells) }

// batch is one slot's values in lanes that are run together, which takes about half as long as one by one.
type batch = [batchLanes]float64

const batchLanes = 6

// run fills in the slots, given those of the inputs. They hold one lane, or a batch.
func (e *excerpt) run(slots []float64, lanes int) {
	for _, s := range e.stretches {
		ops, results := e.program.ops[s.first:s.end], slots[lanes*(1+len(e.program.inputs)+int(s.first)):]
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
