package solve

import (
	"cmp"
	"context"
	"slices"
)

// pass values the explored part of a graph, from the endings backwards, for one of the two bounds.
type pass struct {
	*graph
	ctx context.Context
	// upper says which bound; limit is the work past which nodes count as unexplored.
	upper bool
	limit int64
	// room is the bytes left for arrays.
	room int64

	// values holds the arrays that some node still needs; readers counts those nodes' edges.
	values  [][]float64
	readers []int32
	spare   map[int][][]float64
	ones    []float64
	scratch []float64
	// decisions holds each node's best move in each cell, when a policy is wanted. Equal lists are shared.
	decisions [][]decision
	shared    map[uint64][]decision

	members, places []int32
	tangle          tangleSolver
}

// decision is hopeless, useCounter, or 1 plus the index of a move.
type decision uint16

const (
	hopeless   decision = 0
	useCounter decision = 1<<16 - 1
)

func (g *graph) pass(ctx context.Context, upper bool, limit, room int64) *pass {
	p := &pass{
		graph: g, ctx: ctx, upper: upper, limit: limit, room: room, spare: map[int][][]float64{},
		values: make([][]float64, len(g.nodes)), readers: make([]int32, len(g.nodes)), places: make([]int32, len(g.nodes)),
	}
	largest := 1
	for _, s := range g.shapes {
		largest = max(largest, s.cells)
	}
	p.ones, p.scratch = slices.Repeat([]float64{1}, largest), make([]float64, largest)
	return p
}

// played reports whether a node's value comes from its moves.
func (p *pass) played(id int32) bool {
	n := &p.nodes[id]
	return n.work >= 0 && n.work < p.limit && (n.verdict == open || n.verdict == doubtful && p.upper)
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

// order lists the loops to value. It finishes with a paragraph before turning to an earlier one, so few arrays are held at once.
func (p *pass) order() [][]int32 {
	loops := components(len(p.nodes), []int32{0}, func(id int32) []int32 {
		if !p.played(id) {
			return nil
		}
		return p.nodes[id].to
	})
	loops = slices.DeleteFunc(loops, func(loop []int32) bool { return !p.played(loop[0]) })
	rank := func(loop []int32) int { return p.futures[p.nodes[loop[0]].paragraph].rank }
	slices.SortStableFunc(loops, func(a, b []int32) int { return cmp.Compare(rank(a), rank(b)) })
	for _, loop := range loops {
		for _, id := range loop {
			for _, to := range p.nodes[id].to {
				p.readers[to]++
			}
		}
	}
	p.readers[0]++
	return loops
}

// run values the root. It reports false if time or memory ran out first.
func (p *pass) run(progress func(done float64)) bool {
	loops := p.order()
	for i, loop := range loops {
		if i%64 == 0 {
			progress(float64(i) / float64(len(loops)))
		}
		if !p.allocate(loop) {
			return false
		}
		todo := plan{method: alone, nodes: loop}
		if len(loop) > 1 || slices.Contains(p.nodes[loop[0]].to, loop[0]) {
			todo = p.plan(loop, 0)
		}
		if p.follow(&todo, slab{}); p.ctx.Err() != nil {
			return false
		}
		p.release(loop)
	}
	return true
}

func (p *pass) allocate(loop []int32) bool {
	for _, id := range loop {
		n := &p.nodes[id]
		cells := n.shape.cells
		if spare := p.spare[cells]; len(spare) > 0 {
			p.values[id], p.spare[cells] = spare[len(spare)-1], spare[:len(spare)-1]
			clear(p.values[id])
		} else if p.spend(8 * cells) {
			p.values[id] = make([]float64, cells)
		} else {
			return false
		}
		if p.decisions != nil && (len(n.moves) > 1 || n.heals) {
			p.decisions[id] = make([]decision, cells)
		}
	}
	return true
}

// spend takes bytes from the room, giving up the spare arrays if need be.
func (p *pass) spend(bytes int) bool {
	if p.room -= int64(bytes); p.room < 0 {
		for cells, spare := range p.spare {
			p.room += int64(8 * cells * len(spare))
		}
		clear(p.spare)
	}
	return p.room >= 0
}

func (p *pass) release(loop []int32) {
	for _, id := range loop {
		for _, to := range p.nodes[id].to {
			if p.readers[to]--; p.readers[to] == 0 && p.values[to] != nil {
				cells := len(p.values[to])
				p.spare[cells], p.values[to] = append(p.spare[cells], p.values[to]), nil
			}
		}
		if p.decisions != nil && p.decisions[id] != nil {
			p.decisions[id] = p.share(p.decisions[id])
		}
	}
}

func (p *pass) share(decisions []decision) []decision {
	hash := uint64(len(decisions))
	for _, d := range decisions {
		hash = hash*0x100000001b3 + uint64(d)
	}
	if known := p.shared[hash]; slices.Equal(known, decisions) {
		return known
	}
	p.shared[hash] = decisions
	p.room -= int64(2 * len(decisions))
	return decisions
}
