package solve

import "slices"

// valueAlone values a slab of a node from those that it leads to, which are valued already.
func (p *pass) valueAlone(id int32, part slab) {
	n, out, first := &p.nodes[id], p.targetOf(id), 0
	switch {
	case n.call != nil:
		p.valueFight(id, &out)
		if p.decisions != nil {
			p.keepLanes(id)
		}
	case part.fixed == 0 && p.startsAsCopy(n):
		first = p.startAsCopy(n, &out)
	case part.fixed == 0 && p.startsByWriting(id):
		out.unwritten = true
		p.raise(&out, &n.moves[0], 1, part)
		out.unwritten, first = false, 1
	}
	for i := first; i < len(n.moves); i++ {
		if !p.repeats(n, i) {
			p.raise(&out, &n.moves[i], decision(i+1), part)
		}
	}
	if n.heals && (part.fixed != 0 || !p.canHealLater(n)) {
		p.heal(&out, part)
	}
}

// startAsCopy fills an array from a node's first move, or its first two if both are as simple, and says how many it took.
func (p *pass) startAsCopy(n *node, out *target) int {
	first := p.values[n.moves[0].to[0]]
	if len(n.moves) > 1 && n.moves[1].table == &certain && p.values[n.moves[1].to[0]] != nil && out.decisions == nil {
		second, values := p.values[n.moves[1].to[0]][:len(first)], out.values[:len(first)]
		for i, value := range first {
			values[i] = greater(value, second[i])
		}
		return 2
	}
	copy(out.values, first)
	for i := range out.decisions {
		if first[i] > 0 {
			out.decisions[i] = 1
		}
	}
	return 1
}

// bestEverywhere is the array of a move that no other beats in any cell, or nil. Finding it takes no writing, and little reading if there is none.
func (p *pass) bestEverywhere(n *node) (best *array) {
	for i := range n.moves {
		if n.moves[i].table != &certain {
			return nil
		}
		switch other := p.held[n.moves[i].to[0]]; {
		case other == nil:
			return nil
		case best == nil:
			best = other
		case other == best || atLeast(best.values, other.values):
		case atLeast(other.values, best.values):
			best = other
		default:
			return nil
		}
	}
	return best
}

func atLeast(a, b []float64) bool {
	b = b[:len(a)]
	// A look at a few cells settles most pairs that cross.
	const sampling = 199
	for i := len(a) - 1; i >= 0; i -= sampling {
		if a[i] < b[i] {
			return false
		}
	}
	for i, value := range a {
		if value < b[i] {
			return false
		}
	}
	return true
}

// repeats reports whether a move is worth just what an earlier one of its node is.
func (p *pass) repeats(n *node, index int) bool {
	m := &n.moves[index]
	if m.table != &certain || p.held[m.to[0]] == nil {
		return false
	}
	// A node that guesses may have thousands of moves, so only the latest are compared.
	return slices.ContainsFunc(n.moves[max(index-8, 0):index], func(earlier move) bool { return earlier.table == &certain && p.held[earlier.to[0]] == p.held[m.to[0]] })
}

// startsAsCopy reports whether a node's first move is worth just what another node is.
func (p *pass) startsAsCopy(n *node) bool {
	return n.call == nil && len(n.moves) > 0 && n.moves[0].table == &certain && p.values[n.moves[0].to[0]] != nil
}

// startsByWriting reports whether a node's array can be written from its first move, with no need to clear it first.
func (p *pass) startsByWriting(id int32) bool {
	n := &p.nodes[id]
	return p.decisions == nil && n.call == nil && len(n.moves) > 0 && !slices.Contains(n.to, id)
}
