package solve

import (
	"slices"
)

// mostLies is how often a play may find itself wrong about one fact. After that it is going round in circles.
const mostLies = 3

// judgeGuess compares the truth with the best guess, on entering a paragraph. It reports false when the play should be given up.
func (s *scout) judgeGuess(t *scoutPlay, from int32) bool {
	relaxed, state := s.guide.relaxed, &s.found[t.id].state
	guesses := relaxed.guessed(int(from), state.Paragraph)
	if len(guesses) == 0 {
		return true
	}
	twin := s.twin(t.id, from)
	if twin < 0 || !s.guide.nodes[twin].guesses {
		return true
	}
	n := &s.guide.nodes[twin]
	at := t.at.cappedBy(n.shape.size)
	worth := func(answer int) float64 { return s.guide.valueAt(n.to[answer], at) }
	// An answer is a number with one digit for each fact that is guessed.
	truth, place := 0, 1
	for _, asked := range guesses {
		truth, place = truth+place*min(relaxed.list[asked.fact].in(state), asked.values-1), place*asked.values
	}
	choice, _ := s.guide.decide(twin, at)
	best := int(choice) - 1
	if choice == hopeless || best == truth {
		return choice != hopeless
	}
	// A closed door seems to cost nothing where one can walk round and guess again. Doing so for ever costs everything.
	t.denied[nodeAndCell{t.id, at}]++
	stuck := t.denied[nodeAndCell{t.id, at}] >= mostLies
	going := !stuck
	// The lies are taken back one by one, and each is blamed for what is then lost.
	place = 1
	for _, asked := range guesses {
		truer := best + place*(truth/place%asked.values-best/place%asked.values)
		gained := worth(best) - worth(truer)
		if stuck && truer != best {
			gained = worth(best) + s.guide.rounding
		}
		if gained > max(s.guide.rounding, negligible) {
			s.blameLie(t, asked.fact, gained)
		}
		going = going && t.lies[asked.fact] < mostLies
		best, place = truer, place*asked.values
	}
	return going
}

// negligible is a gain that rounding could explain.
const negligible = 1e-11

// blameLie also notes, for a rest, the loop by which the play came back to it.
func (s *scout) blameLie(t *scoutPlay, index int, gained float64) {
	f := &s.guide.relaxed.list[index]
	if !t.strays {
		s.blame[f.Cause] += t.weight * gained
	}
	t.lies[index]++
	if !f.local {
		return
	}
	if s.loops[index] == nil {
		s.loops[index] = make([]bool, len(s.relevant))
	}
	for _, paragraph := range slices.Backward(t.path) {
		if t.strays {
			break
		}
		s.loops[index][paragraph] = true
		if int(paragraph) == f.index {
			break
		}
	}
	// The policy may be going round to rest again and again. It moves on once it has what it wanted, and shows its other lies.
	if t.lies[index] > 1 {
		t.at[staminaAxis] = s.nodes[t.id].shape.size[staminaAxis] - 1
	}
}
