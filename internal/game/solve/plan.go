package solve

import (
	"slices"

	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
)

// plan says how to value nodes that all lead to each other, once everything beyond them is valued.
type plan struct {
	method method
	nodes  []int32
	// axis and parts belong to a sweep.
	axis  int
	parts []plan
	// moving holds the gauges that change within a general loop.
	moving engine.Gauges
}

type method uint8

const (
	// alone is a node that does not lead back to itself.
	alone method = iota
	// freeWalk is nodes between which the reader walks freely, so that all are worth their best way out.
	freeWalk
	// sweep goes up a gauge that never rises in the loop, as Stamina in a fight. Fixing it breaks the loop into parts.
	sweep
	// general is any other loop. It is solved by policy iteration.
	general
	// inTurn is nodes that turn out not to be one loop. Their parts are valued one after the other.
	inTurn
)

// loop describes the edges among some nodes that can leave the fixed gauges as they are.
type loop struct {
	next digraph.Graph
	// trend.fall holds the gauges that always fall on some edge.
	trend
	edges, sureEdges int
	heals            bool
}

func (p *pass) loopOf(nodes []int32, fixed engine.Gauges) loop {
	l := loop{next: make(digraph.Graph, len(nodes))}
	p.enrol(nodes)
	for i, id := range nodes {
		n := &p.nodes[id]
		l.heals = l.heals || n.heals && fixed&engine.CounterGauge == 0
		for _, m := range n.moves {
			_, sure := m.sure()
			for slot, to := range m.to {
				t := m.table.trends[slot]
				// A slot whose every term was dropped has the trend of no edge at all.
				if member, ok := p.member(to); ok && t.fall&fixed == 0 && t.fall&^t.mayFall == 0 {
					l.next[i] = append(l.next[i], int(member))
					l.mayRise, l.mayFall, l.fall = l.mayRise|t.mayRise, l.mayFall|t.mayFall, l.fall|t.fall
					l.edges++
					if sure {
						l.sureEdges++
					}
				}
			}
		}
	}
	return l
}

func (p *pass) plan(nodes []int32, fixed engine.Gauges) plan {
	l := p.loopOf(nodes, fixed)
	switch {
	case l.edges == 0:
		return plan{method: alone, nodes: nodes}
	case l.edges == l.sureEdges:
		return plan{method: freeWalk, nodes: nodes}
	case l.heals:
		l.mayRise, l.mayFall, l.fall = l.mayRise|engine.StaminaGauge, l.mayFall|engine.CounterGauge, l.fall|engine.CounterGauge
	}
	// A gauge that surely falls on some edge is the better one to go up, since fixing it cuts that edge.
	for _, falling := range [...]engine.Gauges{l.fall, l.mayFall} {
		for _, axis := range [...]int{counterAxis, defenceAxis, staminaAxis, luckAxis} {
			if falling&^l.mayRise&^fixed&gauge(axis) != 0 {
				return plan{method: sweep, nodes: nodes, axis: axis, parts: p.planParts(nodes, fixed|gauge(axis))}
			}
		}
	}
	// An axis whose length differs between the nodes changes too: its index is capped on the way.
	moving := l.mayRise | l.mayFall
	for _, id := range nodes {
		for axis, size := range p.nodes[id].shape.size {
			if size != p.nodes[nodes[0]].shape.size[axis] {
				moving |= gauge(axis)
			}
		}
	}
	return plan{method: general, nodes: nodes, moving: moving &^ fixed}
}

// largestGeneralLoop is the most states that policy iteration is given before plain iteration has been tried, which is
// quicker on large loops, though it may never settle.
const largestGeneralLoop = 1500

// planLoop gives the plans that value a loop in one go, or nil for one that is better left to settle.
// There can be several: a loop falls into parts for a hero who is too weak to go round it.
func (p *pass) planLoop(nodes []int32) []plan {
	if slices.ContainsFunc(nodes, func(id int32) bool { return p.nodes[id].call != nil }) {
		return nil
	}
	plans := p.planParts(nodes, 0)
	if slices.ContainsFunc(plans, p.hasLargeGeneralLoop) {
		return nil
	}
	return plans
}

func (p *pass) hasLargeGeneralLoop(todo plan) bool {
	if todo.method != general {
		return slices.ContainsFunc(todo.parts, p.hasLargeGeneralLoop)
	}
	_, cells := strides(todo.moving, p.nodes[todo.nodes[0]].shape.size)
	return cells*len(todo.nodes) > largestGeneralLoop
}

func (p *pass) planParts(nodes []int32, fixed engine.Gauges) []plan {
	var parts []plan
	for _, members := range p.loopOf(nodes, fixed).next.Loops() {
		part := make([]int32, len(members))
		for i, member := range members {
			part[i] = nodes[member]
		}
		parts = append(parts, p.plan(part, fixed))
	}
	return parts
}

// enrol makes some nodes the members.
func (p *pass) enrol(nodes []int32) {
	p.members = nodes
	for i, id := range nodes {
		p.places[id] = int32(i)
	}
}

// member gives a node's place among the members.
func (p *pass) member(id int32) (int32, bool) {
	place := p.places[id]
	return place, int(place) < len(p.members) && p.members[place] == id
}

// follow values a slab of the plan's nodes.
func (p *pass) follow(todo *plan, part slab) {
	switch todo.method {
	case alone:
		if id := todo.nodes[0]; p.nodes[id].shape.holds(part) {
			p.valueAlone(id, part)
		}
	case freeWalk:
		if p.nodes[todo.nodes[0]].shape.holds(part) {
			p.valueFreeWalk(todo.nodes, part)
		}
	case general:
		p.valueGeneralLoop(todo, part)
	case inTurn:
		for i := range todo.parts {
			p.follow(&todo.parts[i], part)
		}
	case sweep:
		var size int32
		for _, id := range todo.nodes {
			size = max(size, p.nodes[id].shape.size[todo.axis])
		}
		for part.fixed |= gauge(todo.axis); part.at[todo.axis] < size && p.ctx.Err() == nil; part.at[todo.axis]++ {
			for i := range todo.parts {
				p.follow(&todo.parts[i], part)
			}
		}
	}
}
