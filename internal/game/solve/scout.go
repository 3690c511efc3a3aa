package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gbtool/internal/game/engine"
)

// scout plays the real book by the best policy of a relaxation. That does two jobs. The true graph is explored where the plays go,
// which is all that a lower bound needs. And wherever the policy counts on a lie, what the lie would have gained is put down to
// its fact: over all plays, that adds up to what the relaxation promises too much.
//
// Dice here only say where to look. Both bounds come from valuing graphs, so no luck or misfortune can make them untrue.
type scout struct {
	// explorer has the true graph, and guide a finished pass over the relaxed one.
	*explorer
	guide  *pass
	random *rand.Rand
	// twins holds the relaxed node of each true one, or -1.
	twins map[twinKey]int32
	steps int
	blame blame
	// loops holds, for each local fact, the paragraphs through which plays came back to lie about it.
	loops map[int][]bool
}

// twinKey has the paragraph that a play came from, for the node that guesses, and otherwise -1.
type twinKey struct{ id, from int32 }

// trip is one play.
type trip struct {
	id int32
	at cell
	// weight undoes the bias with which the dice are drawn.
	weight float64
	strays bool
	path   []int32
	lies   map[int]int
	// denied counts the times that the play has stood somewhere and been told the truth in place of the policy's guess.
	denied map[standing]int
}

type standing struct {
	id int32
	at cell
}

// mostLies is how often a play may find itself wrong about one fact. After that it is going round in circles.
const mostLies = 3

// trueExplorer starts a graph that grows only where a scout goes. It stops where relaxed graphs do, so that their nodes match.
func (e *explorer) trueExplorer(of *facts) *explorer {
	other := e.sibling(e.counter)
	other.found, other.probe.StopOnEntry = map[int32]*pending{}, of.asksAny
	other.skipsLargeFights = true
	return other.begin()
}

// play makes one trip. One that strays now and then takes a turn that the policy would not: the best true play often lies one
// detour from the relaxed one. Its lies say nothing about the policy, so it has no weight.
func (s *scout) play(ctx context.Context, start cell, strays bool) {
	t := trip{at: start, weight: 1, path: []int32{s.nodes[0].paragraph}, lies: map[int]int{}, denied: map[standing]int{}}
	t.strays = strays
	if strays {
		t.weight = 0
	}
	for range longestPlay(s.game.Book) {
		if s.nodes[t.id].shape == nil {
			s.blameDoubt(t.id, t.weight)
			return
		}
		s.exploreParagraph(ctx, t.id)
		if s.nodes[t.id].verdict.inDoubt() {
			s.blameDoubt(t.id, t.weight)
		}
		from := s.nodes[t.id].paragraph
		s.steps++
		if !s.step(ctx, &t) {
			return
		}
		if n := &s.nodes[t.id]; n.shape != nil && n.paragraph != from {
			if !s.judgeGuess(&t, from) {
				return
			}
			t.path = append(t.path, n.paragraph)
		}
	}
}

func (s *scout) blameDoubt(id int32, weight float64) {
	if why, inDoubt := s.doubts[id]; inDoubt && s.guide.upper && weight > 0 {
		s.blame[why] += weight
	}
}

// exploreParagraph explores a node, and all that follow it within its paragraph, so that the lower bound has every way to fight.
func (s *explorer) exploreParagraph(ctx context.Context, first int32) {
	if s.nodes[first].work >= 0 {
		return
	}
	for stack := []int32{first}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n := &s.nodes[id]; n.shape != nil && n.work < 0 && n.paragraph == s.nodes[first].paragraph {
			s.expand(ctx, s.found[id])
			stack = append(stack, s.nodes[id].to...)
		}
		if ctx.Err() != nil {
			return
		}
	}
}

// twin is the relaxed node that stands for a true one or, given where the play came from, the one that guesses on the way to it.
func (s *scout) twin(id, from int32) int32 {
	twin, known := s.twins[twinKey{id, from}]
	if known {
		return twin
	}
	g, found := s.guide.graph, *s.found[id]
	g.simplify(&found.state)
	if from < 0 {
		g.identify(&found.state, found.stage)
	} else {
		g.identifyGuess(&found.state, found.stage, g.relaxed.guessed(int(from), found.state.Paragraph))
	}
	twin, known = g.ids[string(g.key)]
	if !known {
		twin = -1
	}
	s.twins[twinKey{id, from}] = twin
	return twin
}

// step makes the policy's move, or any where it has none. It reports false when the play is lost.
func (s *scout) step(ctx context.Context, t *trip) bool {
	n, twin := &s.nodes[t.id], s.twin(t.id, -1)
	if twin >= 0 && s.guide.nodes[twin].verdict == lost || n.verdict == unknown {
		return false
	}
	const strayEvery = 20
	straying := t.strays && n.call == nil && s.found[t.id].state.Phase == engine.Choosing && s.random.IntN(strayEvery) == 0
	if twin >= 0 && s.guide.nodes[twin].shape != nil && !straying {
		guide := &s.guide.nodes[twin]
		t.at = t.at.cappedBy(guide.shape.size)
		choice, decided := s.guide.decide(twin, t.at)
		switch {
		case !decided:
		case choice == useCounter:
			t.at, _ = s.healed(t.at, guide.shape.size)
			return true
		case choice == hopeless:
			return n.call != nil && guide.call != nil && n.call.program == guide.call.program && s.fight(t, s.guide.laneAt(twin, t.at))
		default:
			if i := slices.IndexFunc(n.moves, func(m move) bool { return m.action == guide.moves[choice-1].action }); i >= 0 {
				return s.roll(t, &n.moves[i])
			}
		}
	}
	if n.call != nil && len(n.call.ports) > 0 {
		t.leaveBy(n.call.ports[s.random.IntN(len(n.call.ports))])
		return true
	}
	return len(n.moves) > 0 && ctx.Err() == nil && s.roll(t, &n.moves[s.random.IntN(len(n.moves))])
}

func (t *trip) leaveBy(exit port) {
	t.id = exit.node
	if exit.defence >= 0 {
		t.at[defenceAxis] = exit.defence
	}
}

// roll draws an outcome that is not lost at once. At a test, rare ones are favoured: each opens a branch that the lower bound needs.
func (s *scout) roll(t *trip, m *move) bool {
	testing, terms := s.found[t.id].state.Phase == engine.Testing, m.table.row(t.at)
	var drawn *term
	total, bias := 0.0, 1.0
	for i := range terms {
		if s.nodes[m.to[terms[i].slot]].verdict == lost {
			continue
		}
		share := terms[i].chance
		if testing {
			share = math.Sqrt(share)
		}
		total += share
		if drawn == nil || s.random.Float64()*total < share {
			drawn, bias = &terms[i], share
		}
	}
	if drawn == nil {
		return false
	}
	t.id, t.at, t.weight = m.to[drawn.slot], t.at.with(m.table.gauges, drawn.at), t.weight*drawn.chance*total/bias
	return true
}

// fight follows a program's arithmetic back from its result to an exit, taking each way as far as it adds to the result.
func (s *scout) fight(t *trip, l *lane) bool {
	call, values := s.nodes[t.id].call, s.guide.replay(l)
	program := call.program
	slot := program.slotOf[0][cell{}.with(program.gauges, t.at).dot(program.graph.nodes[0].shape.stride)]
	worth := values[slot]
	if worth == 0 {
		return false
	}
	for int(slot) > len(program.inputs) {
		switch o := &program.ops[int(slot)-1-len(program.inputs)]; {
		case values[o.least]*clearly >= values[slot]:
			slot = o.least
		case s.random.Float64()*values[slot] < o.p*values[o.a] || o.q*values[o.b] == 0:
			slot = o.a
		default:
			slot = o.b
		}
	}
	exit := &program.inputs[slot-1]
	t.at, t.weight = t.at.with(program.gauges, exit.at), t.weight*worth/values[slot]
	t.leaveBy(call.ports[exit.exit])
	return true
}

// judgeGuess compares the truth with the best guess, on entering a paragraph. It reports false when the play should be given up.
func (s *scout) judgeGuess(t *trip, from int32) bool {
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
	t.denied[standing{t.id, at}]++
	stuck := t.denied[standing{t.id, at}] >= mostLies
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

func (s *scout) blameLie(t *trip, index int, gained float64) {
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
