package solve

import (
	"math"
	"slices"

	"gbtool/internal/base/parallel"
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

// prepareToSettle adds a loop to those that are waiting. It reports false if there is no room.
func (p *pass) prepareToSettle(loop []int32, signature string) bool {
	s := &settling{pass: p, loop: loop, signature: signature, copies: map[int32]int32{}}
	s.split(func(from, to *node) bool { return from.paragraph == to.paragraph })
	p.waiting = append(p.waiting, s)
	return s.allotAll()
}

// maySettleMore reports whether another loop should join those that wait. With a few for each core, none stands idle for long.
func (p *pass) maySettleMore() bool {
	if len(p.waiting) == 0 {
		return true
	}
	last := p.waiting[len(p.waiting)-1].loop
	return p.cores > 1 && len(p.waiting) < 4*p.cores && p.room > int64(4*8*len(last)*p.nodes[last[0]].shape.cells)
}

// settleWaiting reports false if time ran out.
func (p *pass) settleWaiting() bool {
	if len(p.waiting) == 0 {
		return true
	}
	workers := []*pass{p}
	for len(workers) < min(p.cores, len(p.waiting)) {
		workers = append(workers, p.helper(len(workers)-1))
	}
	parallel.Each(len(p.waiting), len(workers), func(i, worker int) {
		p.waiting[i].pass = workers[worker]
		p.waiting[i].settle()
	})
	if p.ctx.Err() != nil {
		return false
	}
	for _, s := range p.waiting {
		s.pass = p
		p.file(s.signature, s.loop, s.answers())
	}
	p.waiting = nil
	return true
}

// helper is a pass with the same values and its own scratch space. Settling never touches the store.
func (p *pass) helper(index int) *pass {
	if index == len(p.helpers) {
		// A shape works out its spans when first asked, which two cores must not do at once.
		for _, s := range p.shapes {
			for free := range everyGauge + 1 {
				s.span(free)
				s.offsets(free)
			}
		}
		p.helpers = append(p.helpers, p.pass(p.ctx, &workspace{}))
	}
	h := p.helpers[index]
	h.schedule, h.policy, h.rounding, h.values, h.held, h.needsHealth = p.schedule, p.policy, p.rounding, p.values, p.held, p.needsHealth
	return h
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

// split makes blocks of the nodes that lead to each other by edges that may be joined.
func (s *settling) split(joins func(from, to *node) bool) {
	s.enrol(s.loop)
	all, joined := make(digraph.Graph, len(s.loop)), make(digraph.Graph, len(s.loop))
	for i, id := range s.loop {
		n := &s.nodes[id]
		for _, to := range n.to {
			member, inLoop := s.member(to)
			if !inLoop {
				continue
			}
			all[i] = append(all[i], int(member))
			if n.call == nil && joins(n, &s.nodes[to]) {
				joined[i] = append(joined[i], int(member))
			}
		}
	}
	groups, finished := joined.Loops(), finishingOrder(all)
	slices.SortFunc(groups, func(a, b []int) int { return finished[a[0]] - finished[b[0]] })
	s.blocks, s.readers = make([]plan, len(groups)), make(digraph.Graph, len(groups))
	s.stale, s.valuedAt = slices.Repeat([]bool{true}, len(groups)), slices.Repeat([]int64{-1}, len(groups))
	s.isCopy = make([]bool, len(groups))
	blockOf := make([]int, len(s.loop))
	for block, members := range groups {
		nodes := make([]int32, len(members))
		for i, member := range members {
			nodes[i], blockOf[member] = s.loop[member], block
		}
		s.blocks[block] = plan{method: alone, nodes: nodes}
		if s.isLoop(nodes) && s.nodes[nodes[0]].call == nil {
			s.blocks[block] = plan{method: inTurn, nodes: nodes, parts: s.planParts(nodes, 0)}
		}
	}
	for from, edges := range all {
		for _, to := range edges {
			if readers := &s.readers[blockOf[to]]; blockOf[from] != blockOf[to] && !slices.Contains(*readers, blockOf[from]) {
				*readers = append(*readers, blockOf[from])
			}
		}
	}
}

// finishingOrder numbers the nodes of a loop as a search in depth is done with them.
func finishingOrder(g digraph.Graph) []int {
	type frame struct{ node, edge int }
	order, seen, count := make([]int, len(g)), make([]bool, len(g)), 0
	seen[0] = true
	for stack := []frame{{}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.edge == len(g[top.node]) {
			order[top.node], count, stack = count, count+1, stack[:len(stack)-1]
			continue
		}
		next := g[top.node][top.edge]
		top.edge++
		if !seen[next] {
			seen[next], stack = true, append(stack, frame{node: next})
		}
	}
	return order
}

func (s *settling) allotAll() bool {
	s.enrol(s.loop)
	for i, block := range s.blocks {
		id := block.nodes[0]
		if n := &s.nodes[id]; block.method == alone && len(n.to) == 1 && n.call == nil && n.moves[0].table == &certain && (!n.heals || s.canHealLater(n)) {
			s.copies[id], s.stale[i], s.isCopy[i] = n.to[0], false, true
		}
	}
	for _, id := range s.loop {
		if _, isCopy := s.copies[id]; isCopy {
			continue
		}
		if !s.allot(id) {
			return false
		}
		clear(s.values[id])
	}
	for id := range s.copies {
		s.values[id] = s.values[s.original(id)]
	}
	return true
}

// original follows copies to the node that has the memory. Copies alone make no loop that has to settle.
func (s *settling) original(id int32) int32 {
	for {
		next, isCopy := s.copies[id]
		if !isCopy {
			return id
		}
		id = next
	}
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
