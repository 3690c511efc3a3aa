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
	*caches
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

	builder tableBuilder
	throws  throws
	// listed and checked are scratch space.
	listed, checked []engine.Action
}

// caches hold what all the graphs for one hero are made of, so that none is built twice.
type caches struct {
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
func (s *Solver) newExplorer(goal *placedGoal, hero engine.Hero, counter int) *explorer {
	return &explorer{
		graph: &graph{
			Solver: s, goal: goal, hero: hero, opening: s.game.Opening(hero, goal.From), counter: counter, banned: -1, relevant: s.relevant,
			ids: map[string]int32{}, shapes: map[cell]*shape{}, overflow: -1,
		},
		caches: &caches{
			tables: map[string]*table{}, actions: map[engine.Action]*engine.Action{},
			programs: map[string]*program{}, fightViews: map[*schema.Fight]*fightView{},
		},
		probe: s.game.NewProbe(counter),
	}
}

// sibling is a new explorer for the same hero and goal.
func (e *explorer) sibling(counter int) *explorer {
	other := e.newExplorer(e.goal, e.hero, counter)
	other.caches = e.caches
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
		stage = e.goal.stageAt(stage, s.Paragraph)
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

// heldBytes is an estimate.
func (e *explorer) heldBytes() int64 { return e.bytes + int64(e.waiting)*pendingBytes }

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

// trueExplorer starts a graph that grows only where a scout goes. It stops where relaxed graphs do, so that their nodes match.
func (e *explorer) trueExplorer(of *facts) *explorer {
	other := e.sibling(e.counter)
	other.found, other.probe.StopOnEntry = map[int32]*pending{}, of.asksAny
	other.skipsLargeFights = true
	return other.begin()
}

// exploreParagraph explores a node, and all that follow it within its paragraph, so that the lower bound has every way to fight.
func (e *explorer) exploreParagraph(ctx context.Context, first int32) {
	if e.nodes[first].work >= 0 {
		return
	}
	for stack := []int32{first}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n := &e.nodes[id]; n.shape != nil && n.work < 0 && n.paragraph == e.nodes[first].paragraph {
			e.expand(ctx, e.found[id])
			stack = append(stack, e.nodes[id].to...)
		}
		if ctx.Err() != nil {
			return
		}
	}
}
