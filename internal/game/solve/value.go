package solve

import (
	"encoding/binary"
	"slices"
)

// solved is the answer for one node of a loop.
type solved struct {
	array     *array
	decisions []decision
	lanes     []*lane
}

// signature describes a loop by its moves and by the values beyond it. Loops with the same one have the same answer,
// as when two states differ only in an item that the best play never uses.
func (p *pass) signature(loop []int32, healsLater bool) []byte {
	key := p.signed[:0]
	add := func(numbers ...int32) {
		for _, n := range numbers {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	p.enrol(loop)
	for _, id := range loop {
		n := &p.nodes[id]
		add(n.shape.size[:]...)
		var heals, program int32
		if n.heals && !healsLater {
			heals = 1
		}
		if n.call != nil {
			program = 1 + n.call.program.id
		}
		add(heals, program, int32(len(n.moves)))
		for _, m := range n.moves {
			add(m.table.id)
		}
		if n.call != nil {
			for _, exit := range n.call.exits {
				add(exit.defence)
			}
		}
		for _, to := range n.to {
			add(p.worthOf(to))
		}
	}
	p.signed = key
	return key
}

// worthOf names what a node is worth: its array, a certain win or loss, or its place in the loop.
func (p *pass) worthOf(id int32) (kind, which int32) {
	switch member, inLoop := p.member(id); {
	case inLoop:
		return 0, member
	case p.held[id] != nil:
		// Arrays of one length can differ in shape.
		return 1 + p.nodes[id].shape.id, p.held[id].id
	case p.wins(id):
		return -1, 1
	}
	return -1, 0
}

// value finds the arrays of a loop, or leaves it waiting to settle. It reports false if time or memory ran out.
func (p *pass) value(loop []int32) bool {
	n := &p.nodes[loop[0]]
	later := !p.isLoop(loop) && p.canHealLater(n)
	for _, id := range loop {
		p.needsHealth[id] = !later && !p.nodes[id].heals
	}
	// A node that has nothing to add to those that it leads to shares the array of the best.
	passesOn := len(loop) == 1 && p.startsAsCopy(n) && (!n.heals || later)
	if passesOn && len(n.to) == 1 {
		p.hold(loop[0], solved{array: p.held[n.to[0]]})
		return true
	}
	key := p.signature(loop, later)
	answers := p.answers[string(key)]
	if answers != nil && !slices.ContainsFunc(answers, func(s solved) bool { return s.array.values == nil }) {
		p.holdAll(loop, answers)
		return true
	}
	if passesOn && p.decisions == nil {
		if best := p.bestEverywhere(n); best != nil {
			p.file(string(key), loop, []solved{{array: best}})
			return true
		}
	}
	plans := []plan{{method: alone, nodes: loop}}
	if p.isLoop(loop) {
		plans = p.planLoop(loop)
	}
	if plans == nil {
		return p.prepareToSettle(loop, string(key))
	}
	answers = p.solve(loop, plans)
	if answers != nil {
		p.file(string(key), loop, answers)
	}
	return answers != nil
}

// file keeps the answers for a loop under its signature.
func (p *pass) file(signature string, loop []int32, answers []solved) {
	p.answers[signature] = answers
	p.room -= int64(len(signature) + 100*len(loop))
	p.holdAll(loop, answers)
}

func (p *pass) holdAll(loop []int32, answers []solved) {
	for i, id := range loop {
		p.hold(id, answers[i])
	}
}

// isLoop tells a true loop from a lone node that does not lead back to itself.
func (g *graph) isLoop(nodes []int32) bool {
	return len(nodes) > 1 || slices.Contains(g.nodes[nodes[0]].to, nodes[0])
}

func (p *pass) hold(id int32, answer solved) {
	answer.array.holders++
	p.held[id], p.values[id] = answer.array, answer.array.values
	if p.decisions != nil {
		p.decisions[id] = answer.decisions
		if answer.lanes != nil {
			p.fought[id] = answer.lanes
		}
	}
}

// solve works out the answers for a loop, or gives nil if time or memory ran out.
func (p *pass) solve(loop []int32, plans []plan) []solved {
	isLoop := p.isLoop(loop)
	for _, id := range loop {
		n := &p.nodes[id]
		if !p.allot(id) {
			return nil
		}
		if isLoop || n.call == nil && !p.startsAsCopy(n) && !p.startsByWriting(id) {
			clear(p.values[id])
		}
	}
	for i := range plans {
		p.follow(&plans[i], slab{})
	}
	if p.ctx.Err() != nil {
		return nil
	}
	answers := make([]solved, len(loop))
	for i, id := range loop {
		answers[i] = p.answer(id)
	}
	return answers
}

// allot gives a node memory for its values, which may hold old ones, and for its decisions. It reports false if there is no room.
func (p *pass) allot(id int32) bool {
	n := &p.nodes[id]
	p.values[id] = p.blank(n.shape)
	if p.decisions != nil && (len(n.moves) > 1 || n.heals || n.call != nil) {
		p.decisions[id] = make([]decision, n.shape.cells)
	}
	return p.values[id] != nil
}

// answer hands a node's finished values over to the store.
func (p *pass) answer(id int32) solved {
	found := solved{array: p.keep(p.values[id])}
	if p.decisions != nil {
		found.decisions, found.lanes = p.shareDecisions(p.decisions[id]), p.fought[id]
	}
	return found
}

// shareDecisions gives the one copy of a list of decisions.
func (p *pass) shareDecisions(decisions []decision) []decision {
	hash := uint64(len(decisions))
	for _, d := range decisions {
		hash = hash*0x100000001b3 + uint64(d)
	}
	if known := p.knownDecisions[hash]; slices.Equal(known, decisions) {
		return known
	}
	p.knownDecisions[hash] = decisions
	p.room -= int64(2 * len(decisions))
	return decisions
}
