package solve

import "gbtool/internal/engine"

// valueTangle writes out the loop state by state, once for each value of the gauges that do not move in it, and solves it.
func (p *pass) valueTangle(todo *plan, part slab) {
	var nodes []int32
	for _, id := range todo.nodes {
		if p.nodes[id].shape.holds(part) {
			nodes = append(nodes, id)
		}
	}
	if len(nodes) == 0 {
		return
	}
	p.enrol(nodes)
	t := tangleLayout{pass: p, moving: todo.moving, first: make([]int, len(nodes)), strides: make([]cell, len(nodes))}
	states := 0
	for i, id := range nodes {
		var length int
		t.strides[i], length = strides(t.moving, p.nodes[id].shape.size)
		t.first[i], states = states, states+length
	}
	p.tangle.reset(states)
	still := everyGauge &^ part.fixed &^ t.moving
	for at, more := part.at, true; more && p.ctx.Err() == nil; more = at.advance(still, p.nodes[nodes[0]].shape.size) {
		p.tangle.clearOptions()
		t.eachState(at, t.write)
		p.tangle.solve(p.ctx)
		t.eachState(at, t.read)
	}
}

// tangleLayout numbers the states of a tangle.
type tangleLayout struct {
	*pass
	moving  engine.Gauges
	first   []int
	strides []cell
}

func (t *tangleLayout) eachState(still cell, visit func(id int32, at cell, state int)) {
	for i, id := range t.members {
		for at, more := still, true; more; more = at.advance(t.moving, t.nodes[id].shape.size) {
			visit(id, at, t.first[i]+at.dot(t.strides[i]))
		}
	}
}

// write gives the solver the options of a state: the node's moves, then healing.
func (t *tangleLayout) write(id int32, at cell, _ int) {
	n, solver := &t.nodes[id], &t.tangle
	solver.addState()
	for i := range n.moves {
		m := &n.moves[i]
		solver.addOption()
		for _, term := range m.table.row(at) {
			t.addOutcome(term.chance, at, m.to[term.slot], at.with(m.table.gauges, term.at))
		}
	}
	if n.heals {
		solver.addOption()
		if after, possible := t.healed(at, n.shape.size); possible {
			t.addOutcome(1, at, id, after)
		}
	}
}

func (t *tangleLayout) addOutcome(chance float64, from cell, id int32, at cell) {
	if member, ok := t.member(id); ok && from.with(t.moving, at) == at {
		t.tangle.addStep(chance, t.first[member]+at.dot(t.strides[member]))
	} else {
		t.tangle.addExit(chance, t.valueAt(id, at))
	}
}

func (t *tangleLayout) read(id int32, at cell, state int) {
	out, value := t.targetOf(id), t.tangle.values[state]
	index := at.dot(out.shape.stride)
	out.values[index] = value
	if out.decisions != nil && value > 0 {
		out.decisions[index] = useCounter
		if option := int(t.tangle.policy[state]); option < len(t.nodes[id].moves) {
			out.decisions[index] = decision(option + 1)
		}
	}
}
