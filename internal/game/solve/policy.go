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
	// replayed holds the value of every slot, for the lanes that plays have met lately.
	replayed map[*lane][]float64
}

// Strategy is the best play for one hero. It is for one goroutine at a time.
type Strategy struct {
	Chance
	policy
	// whole is set when the graph holds every state.
	whole bool
}

// Best solves the book for one hero, and keeps the decisions.
// They win at least as often as the lower bound; where that is 0, they are those of the upper bound.
func (s *Solver) Best(ctx context.Context, hero engine.Hero, query Query) *Strategy {
	search := s.search(query, []engine.Hero{hero})
	search.wantsPolicy, search.workers = true, search.cores()
	search.run(ctx)
	return &Strategy{Chance: search.chances[0], policy: search.policy, whole: search.policyIsWhole}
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
	n := &g.nodes[id]
	choice, decided := st.decide(id, at)
	switch {
	case !decided:
		return engine.Action{}, uncharted
	case choice == hopeless && n.call != nil:
		p.lane = st.laneAt(id, at)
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

// decide gives the decision for a cell. It reports false for a node that was not valued.
func (p *policy) decide(id int32, at cell) (decision, bool) {
	n := &p.of.nodes[id]
	if decisions := p.decisions[id]; decisions != nil {
		return decisions[at.dot(n.shape.stride)], true
	}
	return 1, len(n.moves) == 1 && n.call == nil
}

// laneAt is the run of a call's program that a cell belongs to.
func (p *policy) laneAt(id int32, at cell) *lane {
	n := &p.of.nodes[id]
	stride, _ := strides(everyGauge&^n.call.program.gauges, n.shape.size)
	return p.fought[id][at.dot(stride)]
}

// adviseInFight finds the state in the graph of the fight's program, and takes the move that is worth most in the play's lane.
func (st *Strategy) adviseInFight(p *player) (engine.Action, advice) {
	program := p.lane.excerpt.program
	s, g, values := p.state, program.graph, st.replay(p.lane)
	at := st.of.simplify(&s)
	g.fight.forget(&s)
	s.Sheet, s.Paragraph = program.sheet, int(g.nodes[0].paragraph)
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
func (p *policy) replay(l *lane) []float64 {
	program := l.excerpt.program
	if values, known := p.replayed[l]; known {
		return values
	}
	if 8*int(program.slots)*len(p.replayed) > laneMemory {
		clear(p.replayed)
	}
	values := make([]float64, program.slots)
	copy(values, l.inputs)
	l.excerpt.run(values, 1)
	p.replayed[l] = values
	return values
}
