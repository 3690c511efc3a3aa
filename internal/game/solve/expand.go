package solve

import (
	"context"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// expand finds the moves of a node, and adds the nodes that they lead to.
func (e *explorer) expand(ctx context.Context, from *pending) {
	n := e.nodes[from.id]
	if counter, found := e.excess(&from.state); found {
		n.verdict, n.moves = doubtful, e.pastCeiling(from, counter)
		e.noteDoubt(from.id, Cause{Kind: EndlessCounter, Name: e.game.Book.Counters[counter].ID})
	} else {
		var tooLarge bool
		n.call, tooLarge = e.call(ctx, from)
		if tooLarge && e.skipsLargeFights {
			e.nodes[from.id] = node{paragraph: n.paragraph, verdict: unknown, shape: n.shape}
			e.noteDoubt(from.id, e.causeAt(TooLarge, from.state.Paragraph))
			return
		}
		n.moves, n.heals = e.moves(from, n.call != nil), e.counter >= 0 && e.game.MayHeal(&from.state)
		if from.state.Phase == engine.Judging {
			n.verdict = doubtful
			e.noteDoubt(from.id, e.causeAt(ByHand, from.state.Paragraph))
		}
	}
	e.complete(from.id, n)
}

// complete stores a node whose moves are known.
func (e *explorer) complete(id int32, n node) {
	for i := range n.moves {
		n.to = append(n.to, n.moves[i].to...)
	}
	// Each move's list becomes a part of the node's, so that they take memory once.
	for i, rest := 0, n.to; i < len(n.moves); i++ {
		n.moves[i].to, rest = rest[:len(n.moves[i].to)], rest[len(n.moves[i].to):]
	}
	if n.call != nil {
		for _, exit := range n.call.exits {
			n.to = append(n.to, exit.node)
		}
	}
	n.work = e.work
	e.work += int64(n.shape.cells*len(n.to) + nodeWork)
	e.bytes += int64(moveBytes*len(n.moves) + 8*len(n.to))
	e.nodes[id] = n
}

// pastCeiling stands in for a counter past its ceiling. It becomes endless, or after a loss any value that the loss could leave.
// The real count is always among these, so the best of them is an upper bound.
func (e *explorer) pastCeiling(from *pending, counter int) []move {
	counts := []int{endless}
	if spent, ceiling := endless-from.state.Counters.At(counter), e.ranges.ceilings[counter]; spent < endless/2 {
		for count := max(ceiling+1-spent, 0); count <= ceiling; count++ {
			counts = append(counts, count)
		}
	}
	var moves []move
	for _, count := range counts {
		s := from.state
		s.Counters = s.Counters.With(counter, count)
		e.simplify(&s)
		moves = append(moves, move{table: &certain, to: []int32{e.reached(&s, from.stage, e.strays)}})
	}
	return moves
}

// moves lists every action that is open in some cell, with what it does in each.
// What the reader does at rest, such as healing, is all that is left to list beside a call, and is no part of a fight's own graph.
func (e *explorer) moves(from *pending, called bool) []move {
	size := e.nodes[from.id].shape.size
	var gauges engine.Gauges
	e.listed = e.listed[:0]
	// Nobody knows beforehand which gauges decide what is open. Each time that the engine reads a new one, the cells are gone
	// through again, with that gauge varied too.
	for at, more := (cell{}), true; more; {
		s := from.state
		e.place(&s, at)
		var touched engine.Gauges
		e.checked, touched = e.probe.Moves(&s, e.checked[:0])
		for _, action := range e.checked {
			// Beside a call, and within its program, each action must be listed by just one of the two.
			wanted := !called
			if action.Heals() || action.Kind == engine.Play && e.game.Rule(s, action.Index).When == schema.AnyTime {
				wanted = e.fight == nil
			}
			if wanted && !slices.Contains(e.listed, action) {
				e.listed = append(e.listed, action)
			}
		}
		if touched&^gauges != 0 {
			gauges, at = gauges|touched, cell{}
		} else {
			more = at.advance(gauges, size)
		}
	}
	moves := make([]move, len(e.listed))
	direct := e.direct(&from.state)
	for i, action := range e.listed {
		strays := e.strays
		if action.Kind == engine.Choose && action.Index != direct || isDetour(action) {
			strays++
		}
		if e.actions[action] == nil {
			e.actions[action] = new(action)
		}
		moves[i] = e.tabulate(from, e.actions[action], gauges, strays)
	}
	return moves
}

func isDetour(action engine.Action) bool {
	return action.Kind == engine.Leave || action.Kind == engine.Flee || action.Heals()
}

// direct is the listed choice that is nearest to the goal.
func (e *explorer) direct(s *engine.State) int {
	best, nearest := -1, uint32(0)
	for _, action := range e.listed {
		if action.Kind == engine.Choose {
			var distance uint32
			if to := e.game.Target(s, action.Index); to >= 0 {
				distance = uint32(e.goal.distance[to])
			}
			if best < 0 || distance < nearest {
				best, nearest = action.Index, distance
			}
		}
	}
	return best
}
