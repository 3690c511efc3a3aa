package balance

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// Advice is how to bring a book to a chance of winning.
type Advice struct {
	// Now is the chance as the book stands. A chance within Tolerance of the Aim meets it.
	Aim       float64      `json:"aim"`
	Tolerance float64      `json:"tolerance"`
	Now       solve.Bounds `json:"now"`
	// Met says that the book needs no edit, and Vague that its bounds are too far apart to judge one by.
	Met   bool `json:"met"`
	Vague bool `json:"vague,omitempty"`
	// Alone holds edits of which any one meets the aim, the smallest first.
	Alone []Result `json:"alone"`
	// Together is for when none does. Each edit comes on top of those before it, and Reached says that the last meets the aim.
	Together []Result `json:"together"`
	Reached  bool     `json:"reached"`
	// Solved counts the copies of the book that were measured. CutShort says that some were given up.
	Solved   int  `json:"solved"`
	CutShort bool `json:"cutShort"`
}

// Result is an edit, and the chance that the book has with it.
type Result struct {
	Edit
	Win solve.Bounds `json:"win"`
}

// How far a search goes. These count work and not time, so that a book that fits the budget always gets the same advice.
const (
	firstTried = 24 // levers tried alone
	laterTried = 8  // and on top of each edit of a series
	tunedShare = 3  // at most one in so many is brought back to the aim that it has passed
	mostAlone  = 5
	mostEdits  = 12
)

// trial is a lever set to some value.
type trial struct {
	*lever
	to  int
	win solve.Bounds
}

func (t trial) result() Result {
	edit := t.Edit
	edit.To = t.to
	return Result{edit, t.win}
}

type search struct {
	*judge
	// A chance within tolerance of the aim will do, but the search goes on for one that hits it: that is within precision.
	aim, tolerance, precision float64
}

// Aim looks for the smallest edits that bring a book to a chance of winning.
func Aim(ctx context.Context, book *schema.Book, aim float64, options Options) Advice {
	const usualTolerance, usualPrecision, shareOfAim = 0.025, 0.01, 0.2
	s := search{judge: newJudge(ctx, book, options), aim: aim, tolerance: min(usualTolerance, aim*shareOfAim)}
	// No edit can be placed more finely than the book's own chance is known.
	s.precision = min(s.tolerance, max(usualPrecision, gap(s.now)/2))
	advice := Advice{Aim: aim, Tolerance: s.tolerance, Now: s.now, Vague: gap(s.now) > widest, Alone: []Result{}, Together: []Result{}}
	advice.Met = !advice.Vague && s.meets(s.now)
	if advice.Met || advice.Vague {
		advice.Reached = advice.Met
		return advice
	}
	levers := leversOf(book)
	trials := s.try(ctx, book, s.now, levers, firstTried)
	for _, t := range trials[:min(len(trials), mostAlone)] {
		// An edit that only meets the aim is not listed beside one that hits it.
		if s.meets(t.win) && s.hits(t.win) == s.hits(trials[0].win) {
			advice.Alone, advice.Reached = append(advice.Alone, t.result()), true
		}
	}
	if !advice.Reached {
		advice.Together, advice.Reached = s.series(ctx, book, levers, trials)
	}
	advice.Solved, advice.CutShort = s.solved, s.cutShort
	return advice
}

func (s search) miss(win solve.Bounds) float64 { return math.Abs(middle(win) - s.aim) }
func (s search) meets(win solve.Bounds) bool   { return s.miss(win) <= s.tolerance }
func (s search) hits(win solve.Bounds) bool    { return s.miss(win) <= s.precision }

// series makes the edit that comes nearest, then looks for the next on top of it.
func (s search) series(ctx context.Context, book *schema.Book, levers []lever, trials []trial) (edits []Result, reached bool) {
	for len(trials) > 0 {
		next := trials[0]
		// One more edit is worth making to hit the aim, but not to creep towards it.
		if reached && !s.hits(next.win) {
			break
		}
		book, edits, reached = next.applied(book, next.to), append(edits, next.result()), s.meets(next.win)
		if s.hits(next.win) || len(edits) == mostEdits {
			break
		}
		levers = slices.DeleteFunc(slices.Clone(levers), func(l lever) bool { return l.Kind == next.Kind && l.At == next.At && l.Figure == next.Figure })
		trials = s.try(ctx, book, next.win, levers, laterTried)
		if len(trials) == 0 && !reached {
			trials = s.try(ctx, book, next.win, levers, firstTried)
		}
	}
	return edits, reached
}

// try lists the edits that bring a book nearer to the aim, the best first.
//
// Each lever is first pushed as far as it goes. Only one that then passes the aim needs a closer look.
func (s search) try(ctx context.Context, book *schema.Book, now solve.Bounds, levers []lever, most int) []trial {
	rise := middle(now) < s.aim
	pushed := s.pushes(ctx, book, levers, rise)
	pushing, cancel := halfOf(ctx)
	defer cancel()
	pushed = s.solve(pushing, book, pushed[:min(len(pushed), most)])
	var short, far []trial
	for _, t := range pushed {
		if s.goesFarEnough(t.win, rise) {
			far = append(far, t)
		} else {
			short = append(short, t)
		}
	}
	// Where the effect is even, this is the size of the edit that is needed.
	needed := func(t trial) float64 { return float64(t.size(t.to)) / math.Abs(middle(t.win)-middle(now)) }
	slices.SortStableFunc(far, func(a, b trial) int { return cmp.Compare(needed(a), needed(b)) })
	trials := slices.Concat(short, s.tune(ctx, book, far[:min(len(far), most/tunedShare+1)], rise))

	// An edit must do more than rounding, or the luck of a simulation, could.
	least := max(1e-9, gap(now)/2, min(middle(now), s.miss(now))/50)
	trials = slices.DeleteFunc(trials, func(t trial) bool { return !s.meets(t.win) && s.miss(t.win) > s.miss(now)-least })
	slices.SortStableFunc(trials, s.compare)
	return trials
}

func (s search) goesFarEnough(win solve.Bounds, rise bool) bool {
	return s.hits(win) || (middle(win) > s.aim) == rise
}

// halfOf keeps half of the time back, since a lever that has been pushed too far is of no use until it is tuned.
func halfOf(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}

// compare prefers edits that hit the aim, then those that meet it, the smallest first. Of the others, it prefers the nearest.
func (s search) compare(a, b trial) int {
	if s.meets(a.win) && s.meets(b.win) && s.hits(a.win) == s.hits(b.win) {
		return cmp.Or(a.size(a.to)-b.size(b.to), cmp.Compare(s.miss(a.win), s.miss(b.win)))
	}
	return cmp.Compare(s.left(a.win), s.left(b.win))
}

// left is how much is still to do. Passing the aim counts for more than falling short, since the next edit would undo part of this one.
func (s search) left(win solve.Bounds) float64 {
	const undoing = 5
	if !s.meets(win) && (middle(win) > s.aim) == (middle(s.now) < s.aim) {
		return undoing * s.miss(win)
	}
	return s.miss(win)
}

// pushes sets each lever to its limit in the direction wanted, those with the most at stake first.
func (s search) pushes(ctx context.Context, book *schema.Book, levers []lever, rise bool) (pushed []trial) {
	for i := range levers {
		l := &levers[i]
		if l.highest > l.From && (l.helps == 0 || l.helps > 0 == rise) {
			pushed = append(pushed, trial{lever: l, to: l.highest})
		}
		if l.lowest < l.From && (l.helps == 0 || l.helps < 0 == rise) {
			pushed = append(pushed, trial{lever: l, to: l.lowest})
		}
	}
	stakes := s.stakes(ctx, book)
	stake := func(t trial) float64 {
		if t.paragraphs == nil {
			return math.Inf(1)
		}
		return stakeOf(stakes, t.paragraphs) * float64(t.size(t.to))
	}
	slices.SortStableFunc(pushed, func(a, b trial) int { return cmp.Compare(stake(b), stake(a)) })
	return pushed
}

func stakeOf(stakes []float64, paragraphs []int) (sum float64) {
	for _, paragraph := range paragraphs {
		sum += stakes[paragraph]
	}
	return sum
}

// solve fills in each trial's chance, and drops those that could not be solved.
func (s search) solve(ctx context.Context, book *schema.Book, trials []trial) (solved []trial) {
	for i, m := range s.measure(ctx, len(trials), func(i int) *schema.Book { return trials[i].applied(book, trials[i].to) }) {
		if m.sound {
			solved = append(solved, trial{trials[i].lever, trials[i].to, m.win})
		}
	}
	return solved
}

// tune halves, for each lever, the range between a value that falls short of the aim and one that does not. It keeps the best value that it met.
func (s search) tune(ctx context.Context, book *schema.Book, far []trial, rise bool) []trial {
	best := slices.Clone(far)
	for i, t := range far {
		short, enough := t.From, t.to
		for ctx.Err() == nil && max(enough-short, short-enough) > 1 {
			halfway := s.solve(ctx, book, []trial{{lever: t.lever, to: short + (enough-short)/2}})
			if len(halfway) == 0 {
				break
			}
			if s.goesFarEnough(halfway[0].win, rise) {
				enough = halfway[0].to
			} else {
				short = halfway[0].to
			}
			if s.compare(halfway[0], best[i]) < 0 {
				best[i] = halfway[0]
			}
		}
	}
	return best
}
