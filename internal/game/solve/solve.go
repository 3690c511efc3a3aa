// Package solve finds the chance of winning a book with the best play.
//
// The book is a Markov decision process. The solver probes the engine to build a graph of its states, less the four gauges
// (Defence, Stamina, Luck and one healing counter), which are the axes of an array at each node. It then values the graph
// from the endings backwards, one loop at a time. A graph that is too large is
// closed in on from both sides. docs/contributors/solver.md gives the method.
//
// To read it, start with search.go, which chooses between the two ways, and go on by stage:
//
//   - What a book can tell apart: relevance, ranges, goal, identify.
//   - The graph: graph, shape, table; and building it: explore, expand, tabulate, throws.
//   - Fights as arithmetic: fight, compile, program, excerpt, lanes, digest.
//   - Valuing a graph: schedule, pass, value, store, alone, raise, heal. Its loops: plan, freewalk, loopstates, policyiteration;
//     and those that no plan suits: settle, blocks, waiting.
//   - Many heroes: heroes, cohort, narrow.
//   - A graph that is too large: refine, round. Its upper bound: facts, relax, guess, scout, lies, remember.
//     Its lower bound: scout, tours, pathfinder, estimate.
//   - What is done with an answer: policy, line, insights, cause; and simulate, firsttime, sample.
package solve

import (
	"runtime"

	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
)

// DefaultMemory is the bytes that a query may hold, unless it says otherwise.
const DefaultMemory = 1 << 30

// exactly is the gap within which two bounds are one figure.
const exactly = 1e-6

// leastShare is the memory below which it is not worth using another core.
const leastShare = 256 << 20

// Solver holds what is known of a book before any hero is chosen. Many goroutines can use it at once.
type Solver struct {
	game     *engine.Game
	links    digraph.Graph
	relevant []*relevance
	ranges   ranges
}

// New studies a book.
func New(game *engine.Game) *Solver {
	book := game.Book
	s := &Solver{game: game, links: game.Links(), relevant: make([]*relevance, len(book.Paragraphs))}
	for rank, loop := range s.links.Loops() {
		s.findRelevance(loop, rank)
	}
	s.ranges = s.findRanges()
	return s
}

// Bounds hold a probability between them.
type Bounds struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Exact reports whether the bounds are close enough to be shown as one figure.
func (b Bounds) Exact() bool { return b.gap() <= exactly }

func (b Bounds) gap() float64 { return b.High - b.Low }

// Query says what to solve. The context's deadline limits its time.
type Query struct {
	Goal Goal
	// Memory limits the bytes held; 0 means DefaultMemory.
	Memory int64
	// Progress, if set, is told which share of the work is done. It may be called from several goroutines.
	Progress func(done float64)
	// Within, if it is set, lets the search of a large book stop once the bounds are that close.
	Within float64
	// Closing, if set, is told a hero's bounds each time that they come closer, with the same warning.
	Closing func(Chance)
}

// Chance is the answer for one hero.
type Chance struct {
	Hero engine.Hero `json:"hero"`
	Win  Bounds      `json:"win"`
	// CutShort is set when the bounds would be closer with more time or memory.
	CutShort bool `json:"cutShort,omitempty"`
	// Apart names what keeps the bounds apart, the weightiest first.
	Apart []Cause `json:"apart,omitempty"`
}

// Tighten keeps the closer of each bound, given another answer for the same hero.
func (c *Chance) Tighten(other Chance) {
	if other.Win.gap() <= c.Win.gap() {
		c.Apart = other.Apart
	}
	c.Win.Low = max(c.Win.Low, other.Win.Low)
	c.Win.High = max(min(c.Win.High, other.Win.High), c.Win.Low)
	c.CutShort = c.CutShort && other.CutShort && !c.Win.Exact()
	if c.Win.Exact() {
		c.Apart = nil
	}
}

func unsolved(hero engine.Hero) Chance { return Chance{Hero: hero, Win: Bounds{0, 1}, CutShort: true} }

func (q Query) withDefaults() Query {
	if q.Memory <= 0 {
		q.Memory = DefaultMemory
	}
	if q.Progress == nil {
		q.Progress = func(float64) {}
	}
	q.Within = max(q.Within, exactly)
	if q.Closing == nil {
		q.Closing = func(Chance) {}
	}
	return q
}

func (q Query) cores() int { return max(min(runtime.GOMAXPROCS(0), int(q.Memory/leastShare)), 1) }
