package solve

import (
	"slices"

	"gbtool/internal/game/engine"
)

// table is what a move does, with a row for each value of the gauges that it touches. The others carry over unchanged.
// Equal tables are shared.
type table struct {
	id     int32
	gauges engine.Gauges
	stride cell
	// rows holds where each row starts in terms, and then where the last ends. The row of a closed move is empty.
	rows   []int32
	terms  []term
	trends []trend
}

// term is one outcome: a cell of the node in that slot of the move's list.
type term struct {
	chance float64
	at     cell
	slot   int32
}

// trend says how the gauges change on the way to one slot.
type trend struct {
	mayRise, mayFall, fall engine.Gauges
}

// certain is the table of a move that leads to one node and changes no gauge.
var certain = table{rows: []int32{0, 1}, terms: []term{{chance: 1}}, trends: []trend{{}}}

func (t *table) row(at cell) []term {
	i := at.dot(t.stride)
	return t.terms[t.rows[i]:t.rows[i+1]]
}

func (t *table) findTrends(slots int, size cell) {
	t.trends = slices.Repeat([]trend{{fall: everyGauge}}, slots)
	for at, more := (cell{}), true; more; more = at.advance(t.gauges, size) {
		for _, term := range t.row(at) {
			var rose, fell engine.Gauges
			for axis := range axes {
				if term.at[axis] > at[axis] {
					rose |= gauge(axis)
				} else if term.at[axis] < at[axis] {
					fell |= gauge(axis)
				}
			}
			trend := &t.trends[term.slot]
			trend.mayRise, trend.mayFall, trend.fall = trend.mayRise|rose, trend.mayFall|fell, trend.fall&fell
		}
	}
}

// outcomeIn is the place, in an array of some shape, that a term leads to from a cell.
// It makes no cell on the way, which would take longer than all the rest.
func (t *table) outcomeIn(to *shape, from *cell, outcome *term) int {
	var index int32
	for axis := range axes {
		touched := int32(t.gauges >> axis & 1)
		index += (from[axis] + touched*(outcome.at[axis]-from[axis])) * to.stride[axis]
	}
	return int(index)
}

// sure reports whether the move always leads to the same cell of one node, and to which.
func (m *move) sure() (int32, bool) {
	if m.table.gauges != 0 || len(m.table.terms) != 1 {
		return 0, false
	}
	return m.to[m.table.terms[0].slot], true
}
