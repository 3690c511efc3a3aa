package solve

import (
	"math"

	"gbtool/internal/game/engine"
)

// estimate stands for all the plays that follow one path: the share of them that stays on it, and their mean gauges.
// It only serves to compare paths, so it need not be right.
type estimate struct {
	share  float64
	gauges [axes]float64
}

// nearest is the cell of an array that the mean gauges are closest to.
func (e *estimate) nearest(size cell) (at cell) {
	for axis, mean := range e.gauges {
		at[axis] = max(int32(math.Round(mean)), 0)
	}
	return at.cappedBy(size)
}

// after gives the estimate for one slot of a move. Its share is 0 if the move does not lead there.
func (e estimate) after(m *move, slot int, size cell) estimate {
	at, chance := e.nearest(size), 0.0
	var change [axes]float64
	for _, t := range m.table.row(at) {
		if int(t.slot) != slot {
			continue
		}
		chance += t.chance
		for axis, index := range at.with(m.table.gauges, t.at) {
			change[axis] += t.chance * float64(index-at[axis])
		}
	}
	e.share *= chance
	for axis := 0; axis < axes && chance > 0; axis++ {
		e.gauges[axis] += change[axis] / chance
	}
	return e
}

// healed uses the gauged counter as a careful reader would: before a fight while little of it is wasted, and elsewhere only in danger.
func (e estimate) healed(n *node, points float64) estimate {
	enough := float64(lowPoints)
	if n.call != nil && n.call.program.gauges&engine.StaminaGauge != 0 {
		enough = float64(n.shape.size[staminaAxis]-1) - points
	}
	for n.heals && e.gauges[counterAxis] > 0.5 && e.gauges[staminaAxis] <= enough {
		e.gauges[counterAxis]--
		e.gauges[staminaAxis] = min(e.gauges[staminaAxis]+points, float64(n.shape.size[staminaAxis]-1))
	}
	// The plays that come through are the luckier ones, so a mean that runs low thins them out rather than ending them.
	if lack := min(lowPoints, float64(n.shape.size[staminaAxis]-1)) - e.gauges[staminaAxis]; lack > 0 {
		e.gauges[staminaAxis] += lack
		e.share *= math.Exp(-thinning * lack)
	}
	return e
}

// thinning is the share of plays that each missing point costs.
const thinning = 0.15

// toll is what a fight costs a hero who uses no Luck and makes for one exit, by the points that they start with.
type toll struct{ chance, pointsLeft []float64 }

// woundedAxis is the one that the fight's wounds come off.
func (p *program) woundedAxis() int {
	if p.gauges&engine.DefenceGauge != 0 {
		return defenceAxis
	}
	return staminaAxis
}

// tollOf runs a program twice: with the exit worth 1, and with it worth the points that are left.
func (p *program) tollOf(exit int) *toll {
	size := p.graph.nodes[0].shape.size
	size[luckAxis] = 1
	part := p.excerpt(cell{1, 1, 1, 1}.with(p.gauges, size))
	run := func(worth func(points int32) float64) (outputs []float64) {
		slots := make([]float64, p.slots)
		for _, in := range part.inputs {
			if int(in.exit) == exit {
				slots[in.slot] = worth(in.at[p.woundedAxis()] + 1)
			}
		}
		part.run(slots, 1)
		for _, slot := range part.outputs {
			outputs = append(outputs, slots[slot])
		}
		return outputs
	}
	return &toll{run(func(int32) float64 { return 1 }), run(func(points int32) float64 { return float64(points) })}
}

// afterFight gives the estimate for one exit of a node's call.
func (e estimate) afterFight(n *node, exit int, cost *toll) estimate {
	axis := n.call.program.woundedAxis()
	start := e.nearest(n.shape.size)[axis]
	e.share *= cost.chance[start]
	if e.share > 0 {
		e.gauges[axis] -= float64(start+1) - cost.pointsLeft[start]/cost.chance[start]
	}
	if defence := n.call.exits[exit].defence; defence >= 0 {
		e.gauges[defenceAxis] = float64(defence)
	}
	return e
}
