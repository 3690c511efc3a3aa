package solve

// clearly is how much better a move must be to replace an earlier one in a policy, so that rounding spends no Luck.
const clearly = 1 + 1e-12

// target is an array being raised to the value of the best move, and the decisions that go with it, if any.
type target struct {
	shape     *shape
	values    []float64
	decisions []decision
	// unwritten is set while the values are whatever the memory held. The first move then writes them all.
	unwritten bool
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
		if out.unwritten {
			out.write(at.dot(out.shape.stride), span, sources[:count])
		} else if count > 0 {
			out.lift(at.dot(out.shape.stride), span, sources[:count], choice)
		}
	}
}

// write sets some cells to the sum of up to three sources.
func (t *target) write(base int, span *span, sources []source) {
	if len(sources) == 0 {
		for _, offset := range span.offsets {
			clear(t.values[base+offset:][:span.run])
		}
		return
	}
	first, second, third, pa, pb, pc := asThree(sources)
	for k, offset := range span.offsets {
		out := t.values[base+offset:][:span.run]
		if len(sources) == 1 && pa == 1 {
			copy(out, first.run(k, len(out)))
			continue
		}
		a, b, c := first.run(k, len(out)), second.run(k, len(out)), third.run(k, len(out))
		for i := range out {
			out[i] = pa*a[i] + pb*b[i] + pc*c[i]
		}
	}
}

// run is the values that the kth run of a span reads.
func (s *source) run(k, length int) []float64 { return s.values[s.offsets[k]:][:length] }

// asThree makes up the number by taking a source again, with a chance of 0.
func asThree(sources []source) (a, b, c *source, pa, pb, pc float64) {
	a, b, c = &sources[0], &sources[len(sources)/2], &sources[len(sources)-1]
	if len(sources) > 1 {
		pb = b.chance
	}
	if len(sources) > 2 {
		pc = c.chance
	}
	return a, b, c, a.chance, pb, pc
}

// fold sums three sources into one.
func (p *pass) fold(sources *[3]source, span *span) source {
	sum := target{values: p.scratch}
	sum.write(0, span, sources[:])
	return source{1, p.scratch, span.offsets}
}

// lift raises some cells to the sum of up to three sources.
func (t *target) lift(base int, span *span, sources []source, choice decision) {
	first, second, third, pa, pb, pc := asThree(sources)
	for k, offset := range span.offsets {
		out := t.values[base+offset:][:span.run]
		a, b, c := first.run(k, len(out)), second.run(k, len(out)), third.run(k, len(out))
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
