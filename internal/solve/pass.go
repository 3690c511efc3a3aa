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

	store
	// held and values are the array of each node that another still needs; readers counts the edges that need it.
	held    []*array
	values  [][]float64
	readers []int32
	// answers holds those of the loops valued so far, by signature.
	answers map[string][]solved
	signed  []byte

	ones    []float64
	scratch []float64
	// policy is empty unless one is wanted. Equal lists of decisions are shared.
	policy
	shared map[uint64][]decision

	lanes     map[laneKey]*lane
	laneBytes int
	inputs    []float64
	slots     []batch

	members, places []int32
	tangle          tangleSolver
	outlets         []outlet
}

// decision is hopeless, useCounter, or 1 plus the index of a move. Where there is a call, hopeless means to fight.
type decision uint16

const (
	hopeless   decision = 0
	useCounter decision = 1<<16 - 1
)

func (g *graph) pass(ctx context.Context, upper bool, limit, room int64) *pass {
	p := &pass{
		graph: g, ctx: ctx, upper: upper, limit: limit, lanes: map[laneKey]*lane{}, answers: map[string][]solved{},
		store: store{room: room, byHash: map[uint64][]*array{}, spare: map[int][][]float64{}}, held: make([]*array, len(g.nodes)),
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
	edges := p.edges(p.played)
	reached := edges.Reach(0)
	loops := slices.DeleteFunc(components(edges), func(loop []int32) bool { return !p.played(loop[0]) || !reached[loop[0]] })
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
		if !p.value(loop) || p.room < 0 {
			return false
		}
		for _, id := range loop {
			for _, to := range p.nodes[id].to {
				if p.readers[to]--; p.readers[to] == 0 && p.held[to] != nil {
					p.release(p.held[to])
					p.held[to], p.values[to] = nil, nil
				}
			}
		}
	}
	return p.ctx.Err() == nil
}
