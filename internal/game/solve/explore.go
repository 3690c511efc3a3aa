package solve

import (
	"context"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// nodeWork is the cost of exploring a node, in cells of an array.
const nodeWork = 2000

// The bytes that the parts of a graph take.
const (
	nodeBytes    = 80
	moveBytes    = 40
	callBytes    = 64
	pendingBytes = 450
	// overheadBytes is for each node: its entry in the index, and its share of a schedule and of a pass.
	overheadBytes = 160
)

// explorer builds a graph by probing the engine, so that the solver holds no rules of its own.
//
// It follows first the plays that stray least from the shortest way to the goal: a part of the graph then already holds wins.
type explorer struct {
	*graph
	*pieces
	probe *engine.Probe
	// queues holds the nodes to explore, by how often the way to them strays.
	queues [][]pending
	strays int
	// emptied is the memory of the last queue that ran out, for the next to use.
	emptied []pending
	// found stands in for the queues in a graph that only grows where plays go. It holds the state of every open node.
	found   map[int32]*pending
	waiting int
	work    int64
	bytes   int64
	// skipsLargeFights leaves in doubt a fight that is too large to compile. Explored in place, it would crowd out the rest of the book.
	skipsLargeFights bool
	// mayWin is set once some node is not surely lost.
	mayWin bool
	// exits are those of a fight that is explored by itself.
	exits []pending

	draft  draft
	throws throws
	// listed and checked are scratch space.
	listed, checked []engine.Action
}

// pieces are what all the graphs for one hero are made of, so that none is built twice.
type pieces struct {
	tables  map[string]*table
	actions map[engine.Action]*engine.Action
	// programs holds nil for a fight that cannot be one. Its keys are those of programKey.
	programs    map[string]*program
	fightViews  map[*schema.Fight]*fightView
	sharedBytes int64
}

type pending struct {
	id    int32
	stage int
	state engine.State
}

// newExplorer has no node yet: see begin.
func (s *Solver) newExplorer(course *course, hero engine.Hero, counter int) *explorer {
	return &explorer{
		graph: &graph{
			Solver: s, course: course, hero: hero, opening: s.game.Opening(hero, course.From), counter: counter, banned: -1, relevant: s.relevant,
			ids: map[string]int32{}, shapes: map[cell]*shape{}, overflow: -1,
		},
		pieces: &pieces{
			tables: map[string]*table{}, actions: map[engine.Action]*engine.Action{},
			programs: map[string]*program{}, fightViews: map[*schema.Fight]*fightView{},
		},
		probe: s.game.NewProbe(counter),
	}
}

// sibling is a new explorer for the same hero and goal.
func (e *explorer) sibling(counter int) *explorer {
	other := e.newExplorer(e.course, e.hero, counter)
	other.pieces = e.pieces
	return other
}

// begin adds the root.
func (e *explorer) begin() *explorer {
	root := e.opening
	e.simplify(&root)
	e.reached(&root, 0, 0)
	return e
}

// reached gives the node for a simplified state, adding it if it is new.
func (e *explorer) reached(s *engine.State, stage, strays int) int32 {
	if e.fight == nil {
		stage = e.course.stageAt(stage, s.Paragraph)
	}
	judged := e.identify(s, stage)
	if id, known := e.ids[string(e.key)]; known {
		return id
	}
	if judged == open && e.relaxed != nil && e.relaxed.rulesOut(*s, stage) {
		judged = lost
	}
	id := e.add(node{paragraph: int32(s.Paragraph), verdict: judged, work: -1})
	if judged == unknown {
		e.noteDoubt(id, e.whyUnknown(s))
	}
	e.mayWin = e.mayWin || judged == won || judged == unknown
	switch judged {
	case open:
		e.nodes[id].shape = e.shapeOf(s)
		e.enqueue(&pending{id: id, stage: stage, state: *s}, strays)
	case exited:
		e.nodes[id].shape, e.exits = e.shapeOf(s), append(e.exits, pending{id: id, state: *s})
	default:
	}
	return id
}

// add files a node under e.key.
func (e *explorer) add(n node) int32 {
	id := int32(len(e.nodes))
	if len(e.nodes) == cap(e.nodes) {
		// Left to itself, a long slice grows by a quarter, and is copied five times as much.
		e.nodes = slices.Grow(e.nodes, len(e.nodes))
	}
	e.ids[string(e.key)], e.nodes = id, append(e.nodes, n)
	e.bytes += int64(len(e.key)) + nodeBytes + overheadBytes
	return id
}

func (e *explorer) enqueue(next *pending, strays int) {
	if e.found != nil {
		e.found[next.id] = new(*next)
		e.bytes += pendingBytes
		return
	}
	e.waiting++
	for len(e.queues) <= strays {
		e.queues, e.emptied = append(e.queues, e.emptied), nil
	}
	e.queues[strays] = append(e.queues[strays], *next)
}

// memory estimates the bytes held.
func (e *explorer) memory() int64 { return e.bytes + int64(e.waiting)*pendingBytes }

// explore goes on until the graph is whole, the context ends, or enough says so.
func (e *explorer) explore(ctx context.Context, enough func() bool) {
	for count := 1; e.waiting > 0 && ctx.Err() == nil && (count%16 != 0 || !enough()); count++ {
		for len(e.queues[e.strays]) == 0 {
			e.queues[e.strays], e.emptied = nil, e.queues[e.strays]
			e.strays++
		}
		queue := e.queues[e.strays]
		next := queue[len(queue)-1]
		e.queues[e.strays], e.waiting = queue[:len(queue)-1], e.waiting-1
		e.expand(ctx, &next)
	}
}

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
	for i, rest := 0, n.to; i < len(n.moves); i++ {
		n.moves[i].to, rest = rest[:len(n.moves[i].to)], rest[len(n.moves[i].to):]
	}
	if n.call != nil {
		for _, exit := range n.call.ports {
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
	if spent, ceiling := endless-from.state.Counters.At(counter), e.reach.ceilings[counter]; spent < endless/2 {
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
	for at, more := (cell{}), true; more; {
		s := from.state
		e.place(&s, at)
		var touched engine.Gauges
		e.checked, touched = e.probe.Moves(&s, e.checked[:0])
		for _, action := range e.checked {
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
				distance = uint32(e.course.distance[to])
			}
			if best < 0 || distance < nearest {
				best, nearest = action.Index, distance
			}
		}
	}
	return best
}
