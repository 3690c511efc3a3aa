package solve

import (
	"slices"

	"gbtool/internal/book/digraph"
)

// exit is a way out of a free walk: a decision taken at one of its members.
type exit struct {
	member int32
	choice decision
}

// valueFreeWalk gives every member the value of the best way out of any.
func (p *pass) valueFreeWalk(nodes []int32, part slab) {
	p.enrol(nodes)
	out := target{shape: p.nodes[nodes[0]].shape, values: p.values[nodes[0]]}
	if p.decisions != nil {
		out.decisions = make([]decision, out.shape.cells)
	}
	// For now a cell's decision is an index in exits. signpost makes of it a move for each member.
	exits := []exit{{}}
	for member, id := range nodes {
		for i := range p.nodes[id].moves {
			if m := &p.nodes[id].moves[i]; p.walk(m) < 0 {
				if out.decisions != nil {
					exits = append(exits, exit{int32(member), decision(i + 1)})
				}
				p.raise(&out, m, decision(len(exits)-1), part)
			}
		}
	}
	if slices.ContainsFunc(nodes, func(id int32) bool { return p.nodes[id].heals }) {
		p.heal(&out, part)
	}
	base, span := part.at.dot(out.shape.stride), out.shape.span(everyGauge&^part.fixed)
	for _, id := range nodes[1:] {
		for _, offset := range span.offsets {
			copy(p.values[id][base+offset:][:span.run], out.values[base+offset:])
		}
	}
	if out.decisions != nil {
		p.signpost(exits, out.decisions, base, span)
	}
}

// walk is the member that a move surely leads to, or -1.
func (p *pass) walk(m *move) int32 {
	if to, sure := m.sure(); sure {
		if member, ok := p.member(to); ok {
			return member
		}
	}
	return -1
}

// signpost sends each member by the shortest walk to the exit that is best in each cell.
func (p *pass) signpost(exits []exit, best []decision, base int, span *span) {
	next := make(digraph.Graph, len(p.members))
	var healers []exit
	for member, id := range p.members {
		for i := range p.nodes[id].moves {
			if to := p.walk(&p.nodes[id].moves[i]); to >= 0 {
				next[member] = append(next[member], int(to))
			}
		}
		if p.nodes[id].heals {
			healers = append(healers, exit{int32(member), useCounter})
		}
	}
	before := next.Reverse()
	signs := map[decision][]decision{hopeless: make([]decision, len(p.members)), useCounter: p.signsTo(healers, before)}
	for _, offset := range span.offsets {
		for at := base + offset; at < base+offset+span.run; at++ {
			if signs[best[at]] == nil {
				signs[best[at]] = p.signsTo(exits[best[at]:][:1], before)
			}
			for member, sign := range signs[best[at]] {
				if decisions := p.decisions[p.members[member]]; decisions != nil {
					decisions[at] = sign
				}
			}
		}
	}
}

// signsTo gives each member the first move of its shortest walk to one of some exits.
func (p *pass) signsTo(exits []exit, before digraph.Graph) []decision {
	signs := make([]decision, len(p.members))
	var sources []int
	for _, e := range exits {
		signs[e.member], sources = e.choice, append(sources, int(e.member))
	}
	distance := before.Distances(sources...)
	for member, id := range p.members {
		for i := 0; signs[member] == hopeless && i < len(p.nodes[id].moves); i++ {
			if to := p.walk(&p.nodes[id].moves[i]); to >= 0 && distance[to] < distance[member] {
				signs[member] = decision(i + 1)
			}
		}
	}
	return signs
}
