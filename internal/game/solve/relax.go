package solve

import (
	"slices"

	"gbtool/internal/game/engine"
)

// relaxation is the book with a short memory. Each fact is remembered only in some paragraphs, and always in those that ask about it.
// On coming to one of them from elsewhere, the reader says what the sheet holds. They can always tell the truth, so the odds of
// this game are an upper bound, whether or not more of a thing is better. And it has far fewer states.
type relaxation struct {
	*facts
	// remembered holds, for each fact, the paragraphs that keep it without asking.
	remembered [][]bool
	// relevant and guesses follow from that: see prepare.
	relevant []*relevance
	guesses  map[[2]int][]guess
	// earlier, if it is set, is the whole graph of a relaxation that remembers less, and mayWin marks its nodes that lead to a win.
	earlier *graph
	mayWin  []bool
}

func (s *Solver) relax(of *facts) *relaxation {
	r := &relaxation{facts: of, remembered: make([][]bool, len(of.list))}
	for i := range r.remembered {
		r.remembered[i] = make([]bool, len(s.relevant))
	}
	return r
}

// successor is a relaxed graph's memory with some lessons added.
func (e *explorer) successor(lessons []lesson) *relaxation {
	next := &relaxation{facts: e.relaxed.facts, remembered: slices.Clone(e.relaxed.remembered)}
	if e.waiting == 0 {
		next.earlier, next.mayWin = e.graph, e.edges(nil).Reverse().Reach(e.goodEnds()...)
	}
	for _, l := range lessons {
		next.remembered[l.fact] = l.paragraphs
	}
	return next
}

// goodEnds lists the nodes that the upper bound counts as won.
func (g *graph) goodEnds() (ids []int) {
	for id := range g.nodes {
		if verdict := g.nodes[id].verdict; verdict == won || verdict == unknown {
			ids = append(ids, id)
		}
	}
	return ids
}

// rulesOut reports whether a state could not win even when the reader had more to lie about. Leaving those out is what keeps
// a book with twenty needed items from having a million states.
func (r *relaxation) rulesOut(s engine.State, stage int) bool {
	if r.earlier == nil {
		return false
	}
	r.earlier.simplify(&s)
	r.earlier.identify(&s, stage)
	id, known := r.earlier.ids[string(r.earlier.key)]
	return known && !r.mayWin[id]
}

// prepare cuts down what is truly relevant in each paragraph to what is remembered there.
func (r *relaxation) prepare(s *Solver) {
	r.relevant, r.guesses = make([]*relevance, len(s.relevant)), map[[2]int][]guess{}
	for p, whole := range s.relevant {
		r.relevant[p] = s.newRelevance()
		r.relevant[p].include(whole)
		r.relevant[p].rank, r.relevant[p].loops = whole.rank, whole.loops
		for i := range r.list {
			if f := &r.list[i]; !r.remembered[i][p] {
				f.limit(r.relevant[p], f.most(r.asks[p]))
			}
		}
	}
}

// relaxedExplorer starts the graph of a relaxation.
func (e *explorer) relaxedExplorer(r *relaxation) *explorer {
	r.prepare(e.Solver)
	other := e.sibling(e.counter)
	other.relaxed, other.relevant, other.probe.StopOnEntry = r, r.relevant, r.asksAny
	other.skipsLargeFights = true
	return other.begin()
}
