package solve

import "gbtool/internal/game/engine"

// loopStates numbers the states of a general loop: its nodes, times the values of the gauges that move in it.
type loopStates struct {
	*pass
	// moving gauges change within the loop. No move touches the idle ones, so they only change what its exits are worth.
	moving, idle engine.Gauges
	first        []int
	strides      []cell
}

// valueGeneralLoop writes out the loop state by state, and solves it for each value of the gauges that do not move in it.
func (p *pass) valueGeneralLoop(todo *plan, part slab) {
	t := loopStates{pass: p, moving: todo.moving, idle: everyGauge &^ part.fixed &^ todo.moving}
	nodes := t.layOut(todo.nodes, part)
	if len(nodes) == 0 {
		return
	}
	shape, solver := p.nodes[nodes[0]].shape, &p.iteration
	// A gauge that is read but never changed needs equations for each of its values. An idle one only needs other gains.
	for at, more := part.at, true; more; more = at.advance(everyGauge&^part.fixed&^t.moving&^t.idle, shape.size) {
		solver.clearOptions()
		p.outlets = p.outlets[:0]
		t.eachState(at, t.write)
		for lane := range shape.offsets(t.idle) {
			if p.ctx.Err() != nil {
				return
			}
			for _, exit := range p.outlets {
				solver.options[exit.option].gain = 0
			}
			for i := range p.outlets {
				exit := &p.outlets[i]
				solver.options[exit.option].gain += exit.chance * exit.values[exit.offsets[lane]]
			}
			solver.solve(p.ctx)
			t.eachState(at, func(id int32, at cell, state int) { t.read(id, at, lane, state) })
		}
	}
}

// layOut enrols the nodes that have cells in the slab, and numbers their states.
func (t *loopStates) layOut(all []int32, part slab) []int32 {
	nodes, states := make([]int32, 0, len(all)), 0
	t.first, t.strides = make([]int, 0, len(all)), make([]cell, 0, len(all))
	for _, id := range all {
		n := &t.nodes[id]
		if !n.shape.holds(part) {
			continue
		}
		stride, length := strides(t.moving, n.shape.size)
		nodes, t.first, t.strides = append(nodes, id), append(t.first, states), append(t.strides, stride)
		states += length
		if n.heals {
			t.idle &^= healingGauges
		}
		for i := range n.moves {
			t.idle &^= n.moves[i].table.gauges
		}
	}
	t.enrol(nodes)
	t.iteration.reset(states)
	return nodes
}

func (t *loopStates) eachState(still cell, visit func(id int32, at cell, state int)) {
	for i, id := range t.members {
		for at, more := still, true; more; more = t.moving != 0 && at.advance(t.moving, t.nodes[id].shape.size) {
			visit(id, at, t.first[i]+at.dot(t.strides[i]))
		}
	}
}

// write gives the solver the options of a state: the node's moves, then healing.
func (t *loopStates) write(id int32, at cell, _ int) {
	n, solver := &t.nodes[id], &t.iteration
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

// outlet is an outcome of some option that leaves the loop, with its value in each lane.
type outlet struct {
	source
	option int
}

func (t *loopStates) addOutcome(chance float64, from cell, id int32, at cell) {
	if member, ok := t.member(id); ok && from.with(t.moving, at) == at {
		t.iteration.addStep(chance, t.first[member]+at.dot(t.strides[member]))
		return
	}
	option := t.iteration.addExit(chance)
	if shape := t.nodes[id].shape; t.values[id] != nil {
		t.outlets = append(t.outlets, outlet{source{chance, t.values[id][at.dot(shape.stride):], shape.offsets(t.idle)}, option})
	} else if t.wins(id) {
		t.outlets = append(t.outlets, outlet{source{chance, t.ones, t.nodes[t.members[0]].shape.offsets(t.idle)}, option})
	}
}

// read copies a state's value and its option back to the node.
func (t *loopStates) read(id int32, at cell, lane, state int) {
	shape, value := t.nodes[id].shape, t.iteration.values[state]
	index := at.dot(shape.stride) + shape.offsets(t.idle)[lane]
	t.values[id][index] = value
	if t.decisions != nil && t.decisions[id] != nil && value > 0 {
		t.decisions[id][index] = useCounter
		if option := int(t.iteration.policy[state]); option < len(t.nodes[id].moves) {
			t.decisions[id][index] = decision(option + 1)
		}
	}
}
