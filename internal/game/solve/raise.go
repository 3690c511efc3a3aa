package solve

import "slices"

// clearly is how much better a move must be to replace an earlier one in a policy, so that rounding spends no Luck.
const clearly = 1 + 1e-12

// target is an array being raised to the value of the best move, and the decisions that go with it, if any.
type target struct {
	shape     *shape
	values    []float64
	decisions []decision
	// settling is set when the values are those of an earlier sweep. risen then says whether any has changed: see rise.
	settling, risen bool
	step, perStep   float64
}

func (p *pass) targetOf(id int32) target {
	t := target{shape: p.nodes[id].shape, values: p.values[id]}
	if p.decisions != nil {
		t.decisions = p.decisions[id]
	}
	return t
}

// valueAlone values a slab of a node from those that it leads to, which are valued already.
func (p *pass) valueAlone(id int32, part slab) {
	n, out, first := &p.nodes[id], p.targetOf(id), 0
	if n.call != nil {
		p.valueFight(id, &out)
		if p.decisions != nil {
			p.keepLanes(id)
		}
	} else if part.fixed == 0 && p.startsAsCopy(n) {
		first = p.startAsCopy(n, &out)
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
	for i, value := range slices.Backward(a) {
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

// source is the values that one term reads, from its first cell on.
type source struct {
	chance  float64
	values  []float64
	offsets []int
}

// raise lifts each cell of a slab to what a move is worth there.
func (p *pass) raise(out *target, m *move, choice decision, part slab) {
	rows := m.table.gauges &^ part.fixed
	free := everyGauge &^ part.fixed &^ rows
	span := out.shape.span(free)
	for at, more := part.at, true; more; more = at.advance(rows, out.shape.size) {
		var sources [3]source
		count, terms := 0, m.table.row(at)
		for i := range terms {
			t := &terms[i]
			next := source{t.chance, p.ones, span.offsets}
			if id := m.to[t.slot]; p.values[id] != nil {
				shape := p.nodes[id].shape
				next.values, next.offsets = p.values[id][m.table.outcomeIn(shape, &at, t):], shape.span(free).offsets
			} else if !p.wins(id) {
				continue
			}
			// The inner loop takes three sources, so any more are summed on the way.
			if count == len(sources) {
				sources[0], count = p.fold(&sources, span), 1
			}
			sources[count] = next
			count++
		}
		if count > 0 {
			out.lift(at.dot(out.shape.stride), span, sources[:count], choice)
		}
	}
}

// fold sums three sources into one.
func (p *pass) fold(s *[3]source, span *span) source {
	for k, offset := range span.offsets {
		sum := p.scratch[offset : offset+span.run]
		a, b, c := s[0].values[s[0].offsets[k]:], s[1].values[s[1].offsets[k]:], s[2].values[s[2].offsets[k]:]
		for i := range sum {
			sum[i] = s[0].chance*a[i] + s[1].chance*b[i] + s[2].chance*c[i]
		}
	}
	return source{1, p.scratch, span.offsets}
}

// lift is the solver's inner loop.
func (t *target) lift(base int, span *span, sources []source, choice decision) {
	// With fewer than three sources, one is taken again with a chance of 0.
	first, second, third := &sources[0], &sources[len(sources)/2], &sources[len(sources)-1]
	pa, pb, pc := first.chance, second.chance, third.chance
	if len(sources) < 3 {
		pc = 0
	}
	if len(sources) < 2 {
		pb = 0
	}
	for k, offset := range span.offsets {
		out := t.values[base+offset:][:span.run]
		a := first.values[first.offsets[k]:][:len(out)]
		b, c := second.values[second.offsets[k]:][:len(out)], third.values[third.offsets[k]:][:len(out)]
		switch {
		// The cases differ only in speed. Most of the solver's time is spent here.
		case t.settling && len(sources) == 1:
			for i, old := range out {
				if value := pa * a[i]; value > old*clearly {
					t.rise(base+offset+i, value, choice)
				}
			}
		case t.settling:
			for i, old := range out {
				if value := pa*a[i] + pb*b[i] + pc*c[i]; value > old*clearly {
					t.rise(base+offset+i, value, choice)
				}
			}
		case len(sources) == 1 && t.decisions == nil:
			for i, old := range out {
				out[i] = greater(old, pa*a[i])
			}
		default:
			for i, old := range out {
				value := pa*a[i] + pb*b[i] + pc*c[i]
				out[i] = greater(old, value)
				if t.decisions != nil && value > old*clearly {
					t.decisions[base+offset+i] = choice
				}
			}
		}
	}
}
