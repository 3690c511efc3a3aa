package solve

import (
	"slices"

	"gbtool/internal/game/engine"
)

const healingGauges = engine.StaminaGauge | engine.CounterGauge

// canHealLater reports whether a node that is on no loop would gain nothing from healing: whatever is done there,
// the reader can still heal before Stamina or the gauged counter matters.
func (p *pass) canHealLater(n *node) bool {
	if n.call != nil && n.call.program.gauges&healingGauges != 0 {
		return false
	}
	return !slices.ContainsFunc(n.moves, func(m move) bool { return m.table.gauges&healingGauges != 0 }) &&
		!slices.ContainsFunc(n.to, func(to int32) bool { return p.needsHealth[to] })
}

// healed is the cell after one use of the gauged counter. It reports false where that use is closed.
func (g *graph) healed(at cell, size cell) (cell, bool) {
	stamina, initial := int(at[staminaAxis])+1, int(size[staminaAxis])
	at[staminaAxis] = int32(engine.Healed(stamina, g.game.Book.Counters[g.counter].Heals, initial) - 1)
	at[counterAxis]--
	return at, stamina < initial && at[counterAxis] >= 0
}

// heal lifts each cell of a slab to what it is worth after healing. It goes down Stamina, so one use can follow another.
func (p *pass) heal(out *target, part slab) {
	shape, at := out.shape, part.at
	uses, rest := int(shape.size[counterAxis])-1, everyGauge&^part.fixed&^healingGauges
	if part.fixed&engine.CounterGauge != 0 {
		uses = 1
	} else {
		at[counterAxis] = 1
	}
	top, bottom := shape.size[staminaAxis]-1, int32(0)
	if part.fixed&engine.StaminaGauge != 0 {
		top, bottom = at[staminaAxis], at[staminaAxis]
	}
	span := shape.span(rest)
	for at[staminaAxis] = top; at[staminaAxis] >= bottom && uses > 0; at[staminaAxis]-- {
		after, possible := p.healed(at, shape.size)
		if !possible {
			continue
		}
		to, from := at.dot(shape.stride), after.dot(shape.stride)
		for _, offset := range span.offsets {
			values, better := out.values[to+offset:][:uses], out.values[from+offset:][:uses]
			for i, old := range values {
				values[i] = greater(old, better[i])
				if out.decisions != nil && better[i] > old*clearly {
					out.decisions[to+offset+i] = useCounter
				}
			}
		}
	}
}
