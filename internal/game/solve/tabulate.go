package solve

import (
	"encoding/binary"
	"math"
	"slices"

	"gbtool/internal/game/engine"
)

// tableBuilder is a table being written.
type tableBuilder struct {
	table
	to []int32
	// seen remembers the nodes of the last few states, as most rows lead to the same ones.
	seen []pending
	key  []byte
	// regauged is set when the Defence gauge passes to another defender, which forgetting one can do.
	regauged bool
}

// tabulate probes an action in every cell that can tell a difference. Whether it is open depends on the gauges in asked.
func (e *explorer) tabulate(from *pending, action *engine.Action, asked engine.Gauges, strays int) move {
	d, size := &e.builder, e.nodes[from.id].shape.size
	d.gauges, d.seen, d.regauged = asked, d.seen[:0], false
	for at, more := (cell{}), true; more; {
		if at == (cell{}) {
			d.rows, d.terms, d.to = append(d.rows[:0], 0), d.terms[:0], d.to[:0]
		}
		s := from.state
		e.place(&s, at)
		var touched engine.Gauges
		if asked != 0 {
			e.checked, _ = e.probe.Moves(&s, e.checked[:0])
		}
		if asked == 0 || slices.Contains(e.checked, *action) {
			touched = e.step(&s, *action, func(chance float64, next *engine.State) {
				if next.End == engine.Stuck && action.Heals() {
					// A hero whom healing takes less far may have a choice open. Where there is none, the node is worth nothing.
					next.Phase, next.End = engine.Choosing, 0
				}
				e.addTerm(chance, next, from, strays)
			})
		}
		if d.regauged {
			touched |= engine.DefenceGauge
		}
		// The table needs rows for a gauge that it did not have, so it starts again.
		if touched&^d.gauges != 0 {
			d.gauges, at = d.gauges|touched, cell{}
			continue
		}
		d.endRow(from.id, at)
		more = at.advance(d.gauges, size)
	}
	if len(d.to) == 1 && d.to[0] != from.id && d.changesNothing(size, e.nodes[d.to[0]].shape) {
		return move{action: action, table: &certain, to: slices.Clone(d.to)}
	}
	return move{action: action, table: e.share(size), to: slices.Clone(d.to)}
}

// addTerm adds one outcome to the row being written.
func (e *explorer) addTerm(chance float64, next *engine.State, from *pending, strays int) {
	d := &e.builder
	at := cell{}.with(d.gauges, e.simplify(next))
	before, _ := e.defender(&from.state)
	after, _ := e.defender(next)
	d.regauged = d.regauged || before != after
	id, known := d.recall(next)
	if !known {
		// The state is noted first, since entering changes it.
		d.seen = append(d.seen, pending{state: *next})
		id = e.entered(next, from, strays)
		d.seen[len(d.seen)-1].id = id
	}
	if shape := e.nodes[id].shape; shape == nil {
		at = cell{}
	} else if at[counterAxis] >= shape.size[counterAxis] {
		id, at = e.overflowed(), cell{}
	}
	slot := slices.Index(d.to, id)
	if slot < 0 {
		slot, d.to = len(d.to), append(d.to, id)
	}
	row := d.terms[d.rows[len(d.rows)-1]:]
	if i := slices.IndexFunc(row, func(t term) bool { return t.slot == int32(slot) && t.at == at }); i >= 0 {
		row[i].chance += chance
	} else {
		d.terms = append(d.terms, term{chance, at, int32(slot)})
	}
}

// recall finds a state among the last few, which is far quicker than making its key.
func (d *tableBuilder) recall(s *engine.State) (id int32, known bool) {
	for i := len(d.seen) - 1; i >= max(len(d.seen)-4, 0); i-- {
		if d.seen[i].state == *s {
			return d.seen[i].id, true
		}
	}
	return 0, false
}

// overflowed is the node for a gauged counter that has outgrown its axis.
func (e *explorer) overflowed() int32 {
	if e.overflow < 0 {
		e.overflow = int32(len(e.nodes))
		e.nodes = append(e.nodes, node{paragraph: -1, verdict: unknown})
		e.noteDoubt(e.overflow, Cause{EndlessCounter, e.game.Book.Counters[e.counter].ID})
	}
	return e.overflow
}

// endRow drops an outcome that changes nothing, such as a tied round: the best move is then the same one again.
func (d *tableBuilder) endRow(self int32, at cell) {
	first := d.rows[len(d.rows)-1]
	row := slices.DeleteFunc(d.terms[first:], func(t term) bool { return d.to[t.slot] == self && t.at == at })
	total := 0.0
	for _, t := range row {
		total += t.chance
	}
	for i := range row {
		row[i].chance /= total
	}
	d.terms = d.terms[:int(first)+len(row)]
	d.rows = append(d.rows, int32(len(d.terms)))
}

// changesNothing reports whether every row leads to its own cell, as when a robot is parked.
func (d *tableBuilder) changesNothing(size cell, to *shape) bool {
	if to == nil || to.size != size || len(d.terms) != len(d.rows)-1 {
		return false
	}
	for i, at := 0, (cell{}); i < len(d.terms); i++ {
		if d.rows[i] != int32(i) || d.terms[i].at != at {
			return false
		}
		at.advance(d.gauges, size)
	}
	return true
}

// share gives the table that equals the one just built.
func (e *explorer) share(size cell) *table {
	d := &e.builder
	key := d.key[:0]
	add := func(numbers ...int32) {
		for _, n := range numbers {
			key = binary.LittleEndian.AppendUint32(key, uint32(n))
		}
	}
	rowSizes := cell{}.with(d.gauges, size)
	add(rowSizes[:]...)
	add(int32(d.gauges), int32(len(d.to)))
	add(d.rows...)
	for _, t := range d.terms {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(t.chance))
		add(t.at[0], t.at[1], t.at[2], t.at[3], t.slot)
	}
	d.key = key
	found := e.tables[string(key)]
	if found == nil {
		found = &table{id: int32(len(e.tables) + 1), gauges: d.gauges, rows: slices.Clone(d.rows), terms: slices.Clone(d.terms)}
		found.stride, _ = strides(d.gauges, size)
		found.findTrends(len(d.to), size)
		e.tables[string(key)] = found
		e.sharedBytes += int64(2 * len(key))
	}
	return found
}
