package solve

import (
	"context"

	"gbtool/internal/game/engine"
)

// policy is the best move in every state of a graph.
type policy struct {
	// of is the graph that the policy was found for.
	of *graph
	// decisions has a list for each node that offers a choice, with one for each cell.
	decisions [][]decision
	// fought holds the lanes of each call. The decisions within one are worked out when a play gets there.
	fought map[int32][]*lane
}

// Strategy is the best play for one hero. It is for one goroutine at a time.
type Strategy struct {
	Chance
	policy
	// whole is set when the graph holds every state.
	whole bool
	// replayed holds the value of every slot, for the lanes that plays have met lately.
	replayed map[*lane][]float64
}

// Best solves the book for one hero, and keeps the decisions.
// They win at least as often as the lower bound; where that is 0, they are those of the upper bound.
func (s *Solver) Best(ctx context.Context, hero engine.Hero, query Query) *Strategy {
	search := s.search(query, []engine.Hero{hero})
	search.wantsPolicy, search.workers = true, search.cores()
	search.run(ctx)
	if search.policy.of == nil {
		search.policy.of = search.graph
	}
	whole := search.waiting == 0 && search.policy.of == search.graph
	return &Strategy{Chance: search.chances[0], policy: search.policy, replayed: map[*lane][]float64{}, whole: whole}
}

// advice is what a strategy knows of a state.
type advice uint8

const (
	advised advice = iota
	// doomed states cannot be won.
	doomed
	// uncharted states were not solved.
	uncharted
)

// advise gives the best action for a play.
func (st *Strategy) advise(p *player) (engine.Action, advice) {
	g, s := st.of, p.state
	if p.lane != nil && s.InFight() && s.Phase != engine.Facing {
		return st.adviseInFight(p)
	}
	p.lane = nil
	at := g.simplify(&s)
	if g.identify(&s, p.stage) == lost {
		return engine.Action{}, doomed
	}
	id, known := g.ids[string(g.key)]
	if !known || int(id) >= len(st.decisions) || g.nodes[id].shape == nil || !g.nodes[id].shape.holds(slab{at: at}) {
		return engine.Action{}, uncharted
	}
	n, choice := &g.nodes[id], decision(1)
	if decisions := st.decisions[id]; decisions != nil {
		choice = decisions[at.dot(n.shape.stride)]
	} else if len(n.moves) != 1 || n.call != nil {
		return engine.Action{}, uncharted
	}
	switch {
	case choice == hopeless && n.call != nil:
		stride, _ := strides(everyGauge&^n.call.program.gauges, n.shape.size)
		p.lane = st.fought[id][at.dot(stride)]
		return st.adviseInFight(p)
	case choice == hopeless:
		return engine.Action{}, doomed
	case choice == useCounter:
		return engine.Action{Kind: engine.UseCounter, Index: g.counter}, advised
	case n.moves[choice-1].action == nil:
		return engine.Action{}, uncharted
	}
	return *n.moves[choice-1].action, advised
}

func (st *Strategy) adviseInFight(p *player) (engine.Action, advice) {
	program := p.lane.cut.program
	s, g, values := p.state, program.graph, st.replay(p.lane)
	at := st.of.simplify(&s)
	s.Sheet = program.sheet
	at = cell{}.with(program.gauges, at)
	g.identify(&s, 0)
	id, known := g.ids[string(g.key)]
	if !known {
		return engine.Action{}, uncharted
	}
	action, found, best := engine.Action{}, doomed, 0.0
	for _, m := range g.nodes[id].moves {
		value := 0.0
		for _, t := range m.table.row(at) {
			if to := m.to[t.slot]; program.slotOf[to] != nil {
				value += t.chance * values[program.slotOf[to][at.with(m.table.gauges, t.at).dot(g.nodes[to].shape.stride)]]
			}
		}
		if value > best*clearly {
			action, found, best = *m.action, advised, value
		}
	}
	return action, found
}

// replay runs a lane again, for the value of every state in its fight.
func (st *Strategy) replay(l *lane) []float64 {
	program := l.cut.program
	if values, known := st.replayed[l]; known {
		return values
	}
	if 8*int(program.slots)*len(st.replayed) > laneMemory {
		clear(st.replayed)
	}
	values := make([]float64, program.slots)
	copy(values, l.inputs)
	l.cut.run(values, 1)
	st.replayed[l] = values
	return values
}
