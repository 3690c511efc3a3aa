package solve

import "gbtool/internal/game/engine"

// throws holds the outcomes of a move that are still in the middle of a round, in the order in which they were found.
type throws struct {
	outcomes []engine.Outcome
	// places finds those that have not been played on yet, so that equal ones are played once.
	places map[engine.State]int
	// held is the outcomes of the step in hand.
	held []engine.Outcome
}

// step visits what a move can lead to, and says which gauges it touched.
//
// Within a round, it goes on through all the dice that touch no gauge. A round in which both sides miss is then one move that
// leads back to its own node, which a table can leave out. Taken throw by throw it would be a loop, and could not be compiled.
func (e *explorer) step(s *engine.State, action engine.Action, visit func(chance float64, next *engine.State)) engine.Gauges {
	if action.Kind != engine.Attack || !s.Phase.Waits() {
		return e.probe.Step(s, action, visit)
	}
	t := &e.throws
	t.outcomes = t.outcomes[:0]
	sort := func(chance float64, next *engine.State) {
		if next.InFight() && !next.Phase.Waits() {
			t.add(chance, next)
		} else {
			visit(chance, next)
		}
	}
	touched := e.probe.Step(s, action, sort)
	for i, seen := 0, 0; i < len(t.outcomes); i++ {
		from := t.outcomes[i]
		delete(t.places, from.State)
		t.held = t.held[:0]
		hold := func(chance float64, next *engine.State) {
			t.held = append(t.held, engine.Outcome{Chance: from.Chance * chance, State: *next})
		}
		// Past a point, dice with many faces are left to nodes of their own, which the budget can count.
		if touched != 0 || seen > mostThrows || e.probe.Step(&from.State, engine.Action{}, hold) != 0 {
			visit(from.Chance, &from.State)
			continue
		}
		seen += len(t.held)
		for j := range t.held {
			sort(t.held[j].Chance, &t.held[j].State)
		}
	}
	return touched
}

func (t *throws) add(chance float64, s *engine.State) {
	if place, known := t.places[*s]; known {
		t.outcomes[place].Chance += chance
		return
	}
	if t.places == nil {
		t.places = map[engine.State]int{}
	}
	t.places[*s] = len(t.outcomes)
	t.outcomes = append(t.outcomes, engine.Outcome{Chance: chance, State: *s})
}
