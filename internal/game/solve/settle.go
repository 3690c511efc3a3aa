package solve

import (
	"math"
	"slices"

	"gbtool/internal/book/digraph"
)

// patience is the sweeps after which a loop that has not settled is cut into larger blocks.
const patience = 200

// settling values a loop that no plan suits, such as a whole town with its fights. The loop is cut into blocks that have a plan.
// All values start at 0, and each block is valued again whenever one that it reads has risen, until none does.
// Rising from 0 is what makes walking round for ever a loss.
type settling struct {
	*pass
	loop      []int32
	signature string
	// blocks come after those that they lead to, as far as a loop allows. readers lists those that lead to each.
	blocks  []plan
	readers digraph.Graph
	// stale marks the blocks that are to be valued again.
	stale []bool
	// valuedAt holds the pass's clock when each block was last valued, or -1.
	valuedAt []int64
	isCopy   []bool
	// copies holds the nodes that are worth just what another is, and share its memory.
	copies map[int32]int32
	// fresh and freshDecisions are where a block is worked out, before it is compared with what it was.
	fresh          []float64
	freshDecisions []decision
	former         []target
}

func (s *settling) settle() {
	if s.sweep(patience) || s.ctx.Err() != nil {
		return
	}
	// A loop that is rarely left rises too slowly. Policy iteration does not mind, and can have all but the fights.
	for id := range s.copies {
		s.values[id] = slices.Clone(s.values[id])
		if s.decisions != nil {
			s.decisions[id] = slices.Repeat([]decision{1}, len(s.values[id]))
		}
	}
	clear(s.copies)
	s.split(func(_, _ *node) bool { return true })
	s.sweep(math.MaxInt)
}

// roundUpTo makes a target round each rise up to a whole number of steps. A value that is whole but for noise stays so.
func (t *target) roundUpTo(step float64) { t.step, t.perStep = step, 1/clearly/step }

// sweep goes through the blocks up to so many times, and reports whether they have settled.
func (s *settling) sweep(times int) bool {
	for ; slices.Contains(s.stale, true); times-- {
		if times == 0 {
			return false
		}
		for block := range s.blocks {
			if block%256 == 0 && s.ctx.Err() != nil {
				return false
			}
			if s.stale[block] && s.update(block) {
				s.rose(block)
			}
		}
	}
	return true
}

// rose marks as stale the blocks that read one which has risen.
func (s *settling) rose(block int) {
	for _, id := range s.blocks[block].nodes {
		s.risenAt[id] = s.clock
	}
	for _, reader := range s.readers[block] {
		if s.isCopy[reader] {
			s.rose(reader)
		} else {
			s.stale[reader] = true
		}
	}
}

// update values a block again, and reports whether any of its cells has risen. Only those take a new decision:
// it then leads to cells that had their worth earlier, so that following decisions never goes round for ever.
func (s *settling) update(block int) bool {
	since := s.valuedAt[block]
	s.clock++
	s.stale[block], s.valuedAt[block] = false, s.clock
	if todo := &s.blocks[block]; todo.method != alone {
		return s.updateTogether(todo)
	}
	id := s.blocks[block].nodes[0]
	n, out := &s.nodes[id], s.targetOf(id)
	out.settling = true
	out.roundUpTo(s.rounding)
	if n.call != nil {
		s.valueFight(id, &out)
	}
	for i := range n.moves {
		// A move is worth what it was unless something that it leads to has risen since.
		if slices.ContainsFunc(n.moves[i].to, func(to int32) bool { return s.risenAt[to] >= since }) {
			s.raise(&out, &n.moves[i], decision(i+1), slab{})
		}
	}
	if out.risen && n.heals && !s.canHealLater(n) {
		s.heal(&out, slab{})
	}
	return out.risen
}

// updateTogether works out a block from nothing, since plans start from 0, and then compares.
func (s *settling) updateTogether(block *plan) (risen bool) {
	cells := 0
	for _, id := range block.nodes {
		cells += s.nodes[id].shape.cells
	}
	s.fresh = resized(s.fresh, cells)
	if s.decisions != nil {
		s.freshDecisions = resized(s.freshDecisions, cells)
	}
	s.former, cells = s.former[:0], 0
	for _, id := range block.nodes {
		former := s.targetOf(id)
		s.former, s.values[id] = append(s.former, former), s.fresh[cells:][:len(former.values)]
		if former.decisions != nil {
			s.decisions[id] = s.freshDecisions[cells:][:len(former.values)]
		}
		cells += len(former.values)
	}
	s.follow(block, slab{})
	for i, id := range block.nodes {
		former := &s.former[i]
		former.roundUpTo(s.rounding)
		former.merge(s.targetOf(id))
		risen = risen || former.risen
		s.values[id] = former.values
		if former.decisions != nil {
			s.decisions[id] = former.decisions
		}
	}
	return risen
}

// merge takes over the cells in which another target is clearly better.
func (t *target) merge(other target) {
	for i, value := range other.values {
		if value <= t.values[i]*clearly {
			continue
		}
		choice := hopeless
		if other.decisions != nil {
			choice = other.decisions[i]
		}
		t.rise(i, value, choice)
	}
}

// rise gives a cell of a settling loop a value that is clearly better.
//
// A loop that heals can be gone round any number of times for ever smaller gains. Rounding each rise up to a whole number of
// steps cuts that short. Values that no move would raise are at least the true ones, so they still make an upper bound.
func (t *target) rise(at int, value float64, choice decision) {
	if t.step > 0 {
		value = math.Ceil(value*t.perStep) * t.step
	}
	t.values[at], t.risen = value, true
	if t.decisions != nil {
		t.decisions[at] = choice
	}
}

// answers hands the settled values over to the store.
func (s *settling) answers() []solved {
	for i := range s.blocks {
		if block := &s.blocks[i]; s.decisions != nil && s.nodes[block.nodes[0]].call != nil {
			s.keepLanes(block.nodes[0])
		}
	}
	s.enrol(s.loop)
	answers := make([]solved, len(s.loop))
	for i, id := range s.loop {
		if _, isCopy := s.copies[id]; !isCopy {
			answers[i] = s.answer(id)
		}
	}
	for id := range s.copies {
		copied, _ := s.member(id)
		original, _ := s.member(s.original(id))
		answers[copied].array = answers[original].array
	}
	return answers
}
