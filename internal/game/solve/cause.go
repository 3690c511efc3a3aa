package solve

import (
	"cmp"
	"maps"
	"slices"

	"gbtool/internal/game/engine"
)

// Cause is something in the book that keeps a hero's bounds apart.
type Cause struct {
	Kind CauseKind `json:"kind"`
	// Name is the id of a paragraph or of a thing, as Kind says.
	Name string `json:"name,omitempty"`
}

// CauseKind says what a Cause is.
type CauseKind string

// These causes are there whatever the budget. Name is a paragraph, but for an EndlessCounter.
const (
	BrokenLink     CauseKind = "broken-link"
	Todo           CauseKind = "todo"
	ByHand         CauseKind = "by-hand"
	TooLarge       CauseKind = "too-large"     // a fight, or the scores
	EndlessScore   CauseKind = "endless-score" // a loop that changes it without limit
	EndlessCounter CauseKind = "endless-counter"
)

// These are things that the budget was too small to keep track of, together with all the others. Name is a paragraph for a Visit.
const (
	Item       CauseKind = "item"
	Codeword   CauseKind = "codeword"
	Discipline CauseKind = "discipline"
	Visit      CauseKind = "visit"
	Counter    CauseKind = "counter"
)

// ManyStates names a paragraph with a large share of the states, in a book that is too large even with all those things forgotten.
const ManyStates CauseKind = "many-states"

// Bag says that a book is too large because its bag can fill up, so that no item can be forgotten. It has no Name.
const Bag CauseKind = "bag"

// costliest names the paragraphs with most nodes, or else the bag.
func (e *explorer) costliest() []Cause {
	// A graph that was hardly begun says nothing about the book.
	const named, begun = 3, 5000
	if len(e.nodes) < begun {
		return nil
	}
	if e.game.System.Bag > 0 && e.waiting > 0 {
		return []Cause{{Kind: Bag}}
	}
	nodes := blame{}
	for id := range e.nodes {
		nodes[e.causeAt(ManyStates, int(e.nodes[id].paragraph))]++
	}
	return nodes.ranked()[:min(named, len(nodes))]
}

func (g *graph) causeAt(kind CauseKind, paragraph int) Cause {
	if paragraph < 0 {
		return Cause{kind, g.goal.From}
	}
	return Cause{kind, g.game.Book.Paragraphs[paragraph].ID}
}

func (g *graph) whyUnknown(s *engine.State) Cause {
	switch {
	case s.Paragraph >= 0 && g.game.Book.Paragraphs[s.Paragraph].Todo:
		return g.causeAt(Todo, s.Paragraph)
	case s.Paragraph < 0 || s.End == engine.Broken:
		return g.causeAt(BrokenLink, s.Paragraph)
	case g.ranges.drifted(s, &g.opening.Sheet, g.game):
		return g.causeAt(EndlessScore, s.Paragraph)
	}
	return g.causeAt(TooLarge, s.Paragraph)
}

func (g *graph) noteDoubt(id int32, why Cause) {
	if g.doubts == nil {
		g.doubts = map[int32]Cause{}
	}
	g.doubts[id] = why
}

// reachedDoubts gathers the causes of the nodes in doubt that a play can reach. Nothing says which weighs more.
func (g *graph) reachedDoubts() blame {
	found := blame{}
	if len(g.doubts) == 0 {
		return found
	}
	top := g.highest()
	for id, why := range g.doubts {
		if top[id] >= 0 {
			found[why] = 1
		}
	}
	return found
}

// mostCauses is how many are named.
const mostCauses = 20

// weightiest lists the causes that are named.
func (b blame) weightiest() []Cause {
	return b.ranked()[:min(len(b), mostCauses)]
}

// blame holds how much of the gap between the bounds is put down to each cause.
type blame map[Cause]float64

func (b blame) add(more blame) {
	for cause, weight := range more {
		b[cause] += weight
	}
}

// ranked lists the causes, the weightiest first.
func (b blame) ranked() []Cause {
	return slices.SortedFunc(maps.Keys(b), func(x, y Cause) int {
		return cmp.Or(cmp.Compare(b[y], b[x]), cmp.Compare(x.Kind, y.Kind), len(x.Name)-len(y.Name), cmp.Compare(x.Name, y.Name))
	})
}
