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

// scoutPlay is one play under way.
type scoutPlay struct {
	id int32
	at cell
	// weight undoes the bias with which the dice are drawn.
	weight float64
	strays bool
	path   []int32
	lies   map[int]int
	// denied counts the times that the play has stood somewhere and been told the truth in place of the policy's guess.
	denied map[nodeAndCell]int
}

type nodeAndCell struct {
	id int32
	at cell
}

// play makes one play. One that strays now and then takes a turn that the policy would not: the best true play often lies one
// detour from the relaxed one. Its lies say nothing about the policy, so it has no weight.
func (s *scout) play(ctx context.Context, start cell, strays bool) {
	t := scoutPlay{at: start, weight: 1, path: []int32{s.nodes[0].paragraph}, lies: map[int]int{}, denied: map[nodeAndCell]int{}}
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
func (s *scout) step(ctx context.Context, t *scoutPlay) bool {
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
			// At a call, this decision means to fight.
		case choice == hopeless:
			return n.call != nil && guide.call != nil && n.call.program == guide.call.program && s.fight(t, s.guide.laneAt(twin, t.at))
		default:
			if i := slices.IndexFunc(n.moves, func(m move) bool { return m.action == guide.moves[choice-1].action }); i >= 0 {
				return s.roll(t, &n.moves[i])
			}
		}
	}
	// With no guidance, any way on will do: it only says where to look.
	if n.call != nil && len(n.call.exits) > 0 {
		t.leaveBy(n.call.exits[s.random.IntN(len(n.call.exits))])
		return true
	}
	return len(n.moves) > 0 && ctx.Err() == nil && s.roll(t, &n.moves[s.random.IntN(len(n.moves))])
}

func (t *scoutPlay) leaveBy(exit callExit) {
	t.id = exit.node
	if exit.defence >= 0 {
		t.at[defenceAxis] = exit.defence
	}
}

// roll draws an outcome that is not lost at once. At a test, rare ones are favoured: each opens a branch that the lower bound needs.
func (s *scout) roll(t *scoutPlay, m *move) bool {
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
		// Each outcome replaces the one drawn so far in proportion to its share, which draws fairly in one go.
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
func (s *scout) fight(t *scoutPlay, l *lane) bool {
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
	t.leaveBy(call.exits[exit.exit])
	return true
}
