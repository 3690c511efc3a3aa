package solve

import (
	"context"

	"gbtool/internal/engine"
)

// Strategy is the best play for one hero. It is for one goroutine at a time.
type Strategy struct {
	Chance
	graph     *graph
	decisions [][]decision
	// whole is set when the graph holds every state.
	whole bool
}

// Best solves the book for one hero, and keeps the decisions.
// They win at least as often as the lower bound; where that is 0, they are those of the upper bound.
func (s *Solver) Best(ctx context.Context, hero engine.Hero, query Query) *Strategy {
	search := s.search(query, []engine.Hero{hero})
	search.wantsPolicy = true
	search.run(ctx)
	return &Strategy{Chance: search.chances[0], graph: search.graph, decisions: search.decisions, whole: search.waiting == 0}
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

// advise gives the best action, after stage paragraphs of the goal's Via.
func (st *Strategy) advise(s engine.State, stage int) (engine.Action, advice) {
	g := st.graph
	at := g.lift(&s)
	if g.identify(&s, stage) == lost {
		return engine.Action{}, doomed
	}
	id, known := g.ids[string(g.key)]
	if !known || int(id) >= len(st.decisions) || len(g.nodes[id].moves) == 0 || !g.nodes[id].shape.holds(slab{at: at}) {
		return engine.Action{}, uncharted
	}
	n, choice := &g.nodes[id], decision(1)
	if decisions := st.decisions[id]; decisions != nil {
		choice = decisions[at.dot(n.shape.stride)]
	} else if len(n.moves) > 1 || n.heals {
		return engine.Action{}, uncharted
	}
	switch {
	case choice == hopeless:
		return engine.Action{}, doomed
	case choice == useCounter:
		return engine.Action{Kind: engine.UseCounter, Index: g.counter}, advised
	case n.moves[choice-1].action == nil:
		return engine.Action{}, uncharted
	}
	return *n.moves[choice-1].action, advised
}
