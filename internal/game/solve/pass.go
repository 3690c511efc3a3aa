package solve

import (
	"context"
	"slices"

	"gbtool/internal/game/engine"
)

// pass values the explored part of a graph, from the endings backwards.
type pass struct {
	*graph
	*schedule
	ctx context.Context

	*workspace
	// held and values are the array of each node that another still needs.
	held   []*array
	values [][]float64
	// needsHealth is set where healing is closed, and would be of use.
	needsHealth []bool
	// answers holds those of the loops valued so far, by signature.
	answers map[string][]solved
	signed  []byte

	// zeros and ones stand for the array of a node that is not played.
	zeros, ones, scratch []float64
	// policy is empty unless one is wanted. Equal lists of decisions are shared.
	policy
	knownDecisions map[uint64][]decision

	// digests and fed are scratch space for the lanes of a call.
	digests []digest
	fed     []feed

	// members are the nodes of the loop in hand, and places says where each node is among them: see enrol.
	members, places []int32
	iteration       policyIteration
	outlets         []outlet
	// rounding, if it is not 0, lets loops settle sooner on values that are a little too high. It is a power of two.
	rounding float64
	// shared is set in a pass that lends to others, and in one that borrows from a luckier.
	shared   *sharedPart
	luckier  *pass
	borrowed map[borrowKey]*array
	// waiting holds the loops that are ready to settle, which so many cores may do at once. Each other core has a helper.
	waiting []*settling
	cores   int
	helpers []*pass
	// clock counts the updates of settling loops, and risenAt holds when each node last rose in one.
	clock   int64
	risenAt []int64
}

// workspace is the memory that a pass leaves to the next.
type workspace struct {
	store
	slots []float64
	// Heroes who differ only in Initial Stamina have most of their lanes in common, and so do the rounds of a refinement.
	excerpts  map[excerptKey]*excerpt
	lanes     map[laneKey]*lane
	laneBytes int
}

// decision is hopeless, useCounter, or 1 plus the index of a move. Where there is a call, hopeless means to fight.
type decision uint16

const (
	hopeless   decision = 0
	useCounter decision = 1<<16 - 1
)

func (g *graph) pass(ctx context.Context, space *workspace) *pass {
	count := len(g.nodes)
	p := &pass{
		graph: g, ctx: ctx, workspace: space, cores: 1,
		held: make([]*array, count), values: make([][]float64, count), needsHealth: make([]bool, count),
		risenAt: make([]int64, count), places: make([]int32, count),
		answers: map[string][]solved{}, knownDecisions: map[uint64][]decision{}, borrowed: map[borrowKey]*array{},
	}
	if space.lanes == nil {
		space.excerpts, space.lanes = map[excerptKey]*excerpt{}, map[laneKey]*lane{}
	}
	largest := 1
	for _, s := range g.shapes {
		largest = max(largest, s.cells)
	}
	p.zeros, p.ones, p.scratch = make([]float64, largest), slices.Repeat([]float64{1}, largest), make([]float64, largest)
	return p
}

// wins gives the value of a node that is not played.
func (p *pass) wins(id int32) bool {
	verdict := p.nodes[id].verdict
	return verdict == won || p.upper && verdict != lost
}

func (p *pass) valueAt(id int32, at cell) float64 {
	switch values := p.values[id]; {
	case values != nil:
		return values[at.dot(p.nodes[id].shape.stride)]
	case p.wins(id):
		return 1
	}
	return 0
}

func (p *pass) valueAtStart(hero engine.Hero) float64 {
	opening := p.game.Opening(hero, p.goal.From)
	if opening.End == engine.Killed {
		return 0
	}
	return min(p.valueAt(0, p.simplify(&opening)), 1)
}

// run values the root. It reports false if time or memory ran out first. A second run reuses the answers of the first.
func (p *pass) run(order *schedule, keepsPolicy bool, progress func(done float64)) bool {
	for id := range p.held {
		p.letGo(int32(id))
	}
	clear(p.needsHealth)
	p.waiting = nil
	p.schedule, p.policy = order, (policy{})
	if keepsPolicy {
		p.policy = policy{of: p.graph, decisions: make([][]decision, len(p.nodes)), fought: map[int32][]*lane{}, replayed: map[*lane][]float64{}}
	}
	// An array is let go once every edge to it has been read. Loops before first have been counted.
	unread := slices.Clone(order.readers)
	first := 0
	for i, loop := range order.loops {
		if i%1024 == 0 {
			progress(float64(i) / float64(len(order.loops)))
			if p.ctx.Err() != nil {
				return false
			}
		}
		if !p.valueOrBorrow(loop) {
			return false
		}
		// Large loops that do not lead to each other are gathered, to settle on several cores.
		if i+1 < len(order.loops) && order.beside[i+1] && p.maySettleMore() {
			continue
		}
		if !p.settleWaiting() {
			return false
		}
		for ; first <= i; first++ {
			p.doneReading(order.loops[first], unread)
		}
	}
	return true
}

// valueOrBorrow reports false if time or memory ran out.
func (p *pass) valueOrBorrow(loop []int32) bool {
	if p.luckier != nil && !p.shared.before[loop[0]] {
		return p.borrow(loop)
	}
	return p.value(loop) && p.room >= 0
}

// doneReading lets go of the arrays that only this loop still needed.
func (p *pass) doneReading(loop []int32, unread []int32) {
	for _, id := range loop {
		// What each guess is worth tells a scout how much a wrong one gained.
		if p.decisions != nil && p.nodes[id].guesses || p.luckier != nil && !p.shared.before[id] {
			continue
		}
		for _, to := range p.nodes[id].to {
			unread[to]--
			if unread[to] == 0 && !p.lends(to) {
				p.letGo(to)
			}
		}
	}
}

// lends reports whether a less lucky hero's pass will want a node's array.
func (p *pass) lends(id int32) bool { return p.shared != nil && p.luckier == nil && p.shared.edge[id] }

func (p *pass) letGo(id int32) {
	if p.held[id] != nil {
		p.release(p.held[id])
		p.held[id], p.values[id] = nil, nil
	}
}
