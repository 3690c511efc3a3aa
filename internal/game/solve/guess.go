package solve

import (
	"encoding/binary"

	"gbtool/internal/game/engine"
)

// guess is a fact that the reader is asked for, and how many values it can have.
type guess struct{ fact, values int }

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
	guesses, stage := e.relaxed.guessed(from.state.Paragraph, s.Paragraph), e.goal.stageAt(from.stage, s.Paragraph)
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
