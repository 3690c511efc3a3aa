package solve

import (
	"encoding/binary"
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

// guess is a fact that the reader is asked for, and how many values it can have.
type guess struct{ fact, values int }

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

// guessed lists the facts that one paragraph keeps and the one before does not.
func (r *relaxation) guessed(from, to int) []guess {
	guesses, known := r.guesses[[2]int{from, to}]
	if known || from == to {
		return guesses
	}
	for i := range r.list {
		f := &r.list[i]
		// A paragraph keeps a counter only as far as it asks itself, which may be too little for the next.
		kept := r.remembered[i][from] || f.Kind != Counter && f.most(r.relevant[from]) > 0
		if most := f.most(r.relevant[to]); most > 0 && !kept {
			guesses = append(guesses, guess{i, min(most, f.top) + 1})
		}
	}
	r.guesses[[2]int{from, to}] = guesses
	return guesses
}

// relaxedExplorer starts the graph of a relaxation.
func (e *explorer) relaxedExplorer(r *relaxation) *explorer {
	r.prepare(e.Solver)
	other := e.sibling(e.counter)
	other.relaxed, other.relevant, other.probe.StopOnEntry = r, r.relevant, r.asksAny
	other.skipsLargeFights = true
	return other.begin()
}

// identifyGuess leaves in g.key the key of the node at which a state's guesses are made, and blanks them. It reports false if the play is settled.
func (g *graph) identifyGuess(s *engine.State, stage int, guesses []guess) bool {
	for _, asked := range guesses {
		g.relaxed.list[asked.fact].put(s, 0)
	}
	if g.identify(s, stage) != open {
		return false
	}
	// No verdict has this number, so no state has this key.
	g.key[0] = 0xff
	for _, asked := range guesses {
		g.key = binary.AppendUvarint(g.key, uint64(asked.fact))
	}
	return true
}

// entered gives the node for a simplified state that a move has led to. Where there are facts to guess, that node has a move
// for each way to answer, the first fact changing fastest.
func (e *explorer) entered(s *engine.State, from *pending, strays int) int32 {
	if e.relaxed == nil || s.Paragraph < 0 {
		return e.reached(s, from.stage, strays)
	}
	guesses, stage := e.relaxed.guessed(from.state.Paragraph, s.Paragraph), e.course.stageAt(from.stage, s.Paragraph)
	if len(guesses) == 0 || !e.identifyGuess(s, stage, guesses) {
		return e.reached(s, from.stage, strays)
	}
	if id, known := e.ids[string(e.key)]; known {
		return id
	}
	n := node{paragraph: int32(s.Paragraph), shape: e.shapeOf(s), guesses: true}
	id, answers := e.add(n), 1
	for _, asked := range guesses {
		answers = min(answers*asked.values, mostAnswers+1)
	}
	if answers > mostAnswers {
		e.nodes[id] = node{paragraph: n.paragraph, verdict: unknown}
		e.noteDoubt(id, e.relaxed.list[guesses[0].fact].Cause)
		return id
	}
	for answer := range answers {
		told := *s
		for _, asked := range guesses {
			e.relaxed.list[asked.fact].put(&told, answer%asked.values)
			answer /= asked.values
		}
		to := e.reached(&told, from.stage, strays)
		n.moves = append(n.moves, move{table: &certain, to: []int32{to}})
	}
	e.complete(id, n)
	return id
}

// mostAnswers bounds the moves of a node that guesses. Past it, the node counts as won.
const mostAnswers = 1 << 12
