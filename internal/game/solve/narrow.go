package solve

import (
	"encoding/binary"
	"slices"

	"gbtool/internal/game/engine"
)

// narrowing derives the graph of a weaker hero from that of a stronger one with the same Skill, which is far quicker than exploring.
//
// An Initial value only caps its score. So both graphs have the same nodes and moves: the arrays are shorter, and what would
// go past their end stops there. ranges.graphKey says when that holds.
type narrowing struct {
	wide *graph
	// by is how much shorter each axis is, and gauges holds those that are.
	by     cell
	gauges engine.Gauges
	shapes []*shape
	tables map[string]*table
	key    []byte
}

// narrowedTo gives the graph of one of the heroes who share this one, and the bytes that it takes.
func (g *graph) narrowedTo(hero engine.Hero) (*graph, int64) {
	strongest, own := g.ranges.passKey(g.hero), g.ranges.passKey(hero)
	if own == strongest {
		return g, 0
	}
	w := narrowing{wide: g, shapes: make([]*shape, len(g.shapes)), tables: map[string]*table{}}
	w.shorten(staminaAxis, strongest.Stamina-own.Stamina)
	w.shorten(luckAxis, strongest.Luck-own.Luck)
	narrow := *g
	narrow.nodes, narrow.shapes = slices.Clone(g.nodes), map[cell]*shape{}
	for size, wide := range g.shapes {
		size = w.size(size)
		w.shapes[wide.id] = newShape(wide.id, size)
		w.shapes[wide.id].capacity = wide.capacity
		narrow.shapes[size] = w.shapes[wide.id]
	}
	var bytes int64
	for id := range narrow.nodes {
		if n := &narrow.nodes[id]; n.shape != nil {
			n.shape = w.shapes[n.shape.id]
			bytes += w.narrowMoves(n)
		}
	}
	return &narrow, bytes + nodeBytes*int64(len(g.nodes))
}

func (w *narrowing) shorten(axis, by int) {
	w.by[axis] = int32(by)
	if by > 0 {
		w.gauges |= gauge(axis)
	}
}

func (w *narrowing) size(wide cell) cell {
	for axis := range axes {
		wide[axis] -= w.by[axis]
	}
	return wide
}

func (w *narrowing) narrowMoves(n *node) (bytes int64) {
	for i := range n.moves {
		if n.moves[i].table.gauges&w.gauges == 0 {
			continue
		}
		if bytes == 0 {
			n.moves, bytes = slices.Clone(n.moves), moveBytes*int64(len(n.moves))
		}
		n.moves[i].table = w.table(&n.moves[i], n.shape.size)
	}
	return bytes
}

// table gives the narrow table of a move. It depends on the shapes that the move leads to, and on whether it heals.
func (w *narrowing) table(m *move, size cell) *table {
	w.key = binary.AppendVarint(w.key[:0], int64(m.table.id))
	if m.action.Heals() {
		w.key = binary.AppendVarint(w.key, -2)
	}
	for _, to := range m.to {
		id := int32(-1)
		if shape := w.wide.nodes[to].shape; shape != nil {
			id = shape.id
		}
		w.key = binary.AppendVarint(w.key, int64(id))
	}
	found := w.tables[string(w.key)]
	if found == nil {
		found = w.capped(m, size)
		found.id = int32(-1 - len(w.tables))
		w.tables[string(w.key)] = found
	}
	return found
}

// capped cuts a table down to a size. Healing is closed to a hero who is unhurt, and that now comes sooner.
func (w *narrowing) capped(m *move, size cell) *table {
	t := &table{gauges: m.table.gauges, rows: []int32{0}}
	t.stride, _ = strides(t.gauges, size)
	for at, more := (cell{}), true; more; more = at.advance(t.gauges, size) {
		if unhurt := at[staminaAxis] == size[staminaAxis]-1; !unhurt || !m.action.Heals() {
			for _, outcome := range m.table.row(at) {
				if wide := w.wide.nodes[m.to[outcome.slot]].shape; wide != nil {
					for axis, length := range w.size(wide.size) {
						outcome.at[axis] = min(outcome.at[axis], length-1)
					}
				}
				t.terms = append(t.terms, outcome)
			}
		}
		t.rows = append(t.rows, int32(len(t.terms)))
	}
	t.findTrends(len(m.to), size)
	return t
}
