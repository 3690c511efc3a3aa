// Package balance says which edits would bring a book to some chance of winning, and what each fight and trap costs in that chance.
//
// It makes each edit on a copy of the graph and solves that copy. Simulated plays only choose which edits to try.
package balance

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"gbtool/internal/base/parallel"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// Reader is the one whose chance is measured.
type Reader struct {
	Hero engine.Hero
	// Plays, if it is not 0, makes this a first-time reader, whose chance is simulated from Seed. Otherwise they play as well as can be.
	Plays int
	Seed  uint64
}

// Options are those of a search. The context's deadline limits its time.
type Options struct {
	Reader Reader
	// Memory limits the bytes held; 0 means solve.DefaultMemory.
	Memory int64
	// Progress, if it is set, is told how many copies of the book have been solved. It is called from one goroutine at a time.
	Progress func(solved int)
}

// widest is the gap between a book's bounds past which the effect of an edit is lost in it.
const widest = 0.1

// judge measures copies of one book.
type judge struct {
	Options
	// now is the chance of the book as it is.
	now solve.Bounds
	// patience is how long one copy may take, and workers how many are solved at once.
	patience time.Duration
	workers  int
	solved   int
	// cutShort is set once a copy has been given up for lack of time or memory.
	cutShort bool
}

// newJudge measures the book itself, in a share of the time.
func newJudge(ctx context.Context, book *schema.Book, options Options) *judge {
	const shareOfTime, leastPatience, quick, leastMemory = 16, 15 * time.Second, 2 * time.Second, 256 << 20
	if options.Memory <= 0 {
		options.Memory = solve.DefaultMemory
	}
	j := &judge{Options: options, patience: time.Hour, workers: 1}
	if deadline, limited := ctx.Deadline(); limited {
		j.patience = time.Until(deadline) / shareOfTime
	}
	start := time.Now()
	j.now = j.chance(ctx, book)
	took := time.Since(start)
	j.patience = min(j.patience, max(4*took, leastPatience))
	if took < quick {
		j.workers = max(min(runtime.GOMAXPROCS(0), int(j.Memory/leastMemory)), 1)
	}
	return j
}

// query asks no more of a large book's copies than the book itself gave, nor more than half a point. A small one is always solved exactly.
func (j *judge) query() solve.Query {
	const closest = 0.005
	return solve.Query{Memory: j.Memory / int64(j.workers), Within: max(closest, gap(j.now))}
}

func (j *judge) chance(ctx context.Context, book *schema.Book) solve.Bounds {
	ctx, cancel := context.WithTimeout(ctx, j.patience)
	defer cancel()
	solver := solve.New(engine.New(book))
	if j.Reader.Plays > 0 {
		return solver.FirstTime(ctx, j.Reader.Hero, j.Reader.Plays, j.Reader.Seed).Interval()
	}
	return solver.Chances(ctx, []engine.Hero{j.Reader.Hero}, j.query())[0].Win
}

// measured is the chance of one copy. It is not sound if its bounds are much further apart than the book's own.
type measured struct {
	win   solve.Bounds
	sound bool
}

// measure solves some copies. Each is made only when its turn comes, to spare memory.
func (j *judge) measure(ctx context.Context, count int, copyOf func(int) *schema.Book) []measured {
	const slack = 0.03
	all := make([]measured, count)
	var counting sync.Mutex
	parallel.Each(count, j.workers, func(i, _ int) {
		if ctx.Err() != nil {
			return
		}
		win := j.chance(ctx, copyOf(i))
		all[i] = measured{win, gap(win) <= gap(j.now)+slack}
		counting.Lock()
		defer counting.Unlock()
		j.solved++
		if j.Progress != nil {
			j.Progress(j.solved)
		}
	})
	j.cutShort = j.cutShort || slices.ContainsFunc(all, func(m measured) bool { return !m.sound })
	return all
}

func gap(b solve.Bounds) float64    { return b.High - b.Low }
func middle(b solve.Bounds) float64 { return (b.Low + b.High) / 2 }

// stakes guesses, for each paragraph, how much an edit there could matter: by how often plays get there, bleed there and die there.
func (j *judge) stakes(ctx context.Context, book *schema.Book) []float64 {
	const plays, death, strayed = 2000, 30, 0.1
	ctx, cancel := context.WithTimeout(ctx, j.patience)
	defer cancel()
	solver, stakes := solve.New(engine.New(book)), make([]float64, len(book.Paragraphs))
	add := func(sample *solve.Sample, weight float64) {
		for i := range sample.Paragraphs {
			tally := &sample.Paragraphs[i]
			stakes[i] += weight * float64(tally.Seen+tally.PointsLost+death*tally.Deaths()) / float64(max(sample.Plays, 1))
		}
	}
	add(solver.FirstTime(ctx, j.Reader.Hero, plays, 1), strayed)
	if j.Reader.Plays == 0 {
		add(solver.Best(ctx, j.Reader.Hero, solve.Query{Memory: j.Memory, Within: j.query().Within}).Simulate(ctx, plays, 1), 1)
	}
	return stakes
}

// copyOf shares all of a book but its declarations and the rules of some paragraphs, which can then be changed.
func copyOf(book *schema.Book, paragraphs ...int) *schema.Book {
	other := *book
	other.Paragraphs, other.Robots = slices.Clone(book.Paragraphs), slices.Clone(book.Robots)
	other.Items, other.Counters = slices.Clone(book.Items), slices.Clone(book.Counters)
	for _, index := range paragraphs {
		p := &other.Paragraphs[index]
		p.Steps, p.Leaving = copySteps(p.Steps), copySteps(p.Leaving)
		p.Choices, p.Enemies = slices.Clone(p.Choices), slices.Clone(p.Enemies)
		for i := range p.Choices {
			p.Choices[i].Effects = slices.Clone(p.Choices[i].Effects)
		}
		for i := range p.Enemies {
			p.Enemies[i].Figures = slices.Clone(p.Enemies[i].Figures)
		}
	}
	return &other
}

func copySteps(steps []schema.Step) []schema.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].Effects = slices.Clone(steps[i].Effects)
		if steps[i].Fight != nil {
			steps[i].Fight = new(*steps[i].Fight)
		}
	}
	return steps
}

// effectsOf lists a paragraph's own effects, without those of its house rules and offers.
func effectsOf(p *schema.Paragraph) (effects []*schema.Effect) {
	add := func(list []schema.Effect) {
		for i := range list {
			effects = append(effects, &list[i])
		}
	}
	for i := range p.Steps {
		add(p.Steps[i].Effects)
	}
	for i := range p.Choices {
		add(p.Choices[i].Effects)
	}
	for i := range p.Leaving {
		add(p.Leaving[i].Effects)
	}
	return effects
}

// foe is an enemy of a fight that is played by the rules, by its places in the book's lists.
type foe struct {
	paragraph, enemy int
	// lasts is set when its wounds go with it to another paragraph, in a duel or by `fight again`.
	lasts bool
}

func (f foe) in(book *schema.Book) *schema.Enemy {
	return &book.Paragraphs[f.paragraph].Enemies[f.enemy]
}

func foesOf(game *engine.Game) (foes []foe) {
	metAgain := map[string]bool{}
	for i := range game.Book.Paragraphs {
		p := &game.Book.Paragraphs[i]
		for _, step := range p.Steps {
			if !isPlayed(game, step.Fight) {
				continue
			}
			for _, enemy := range slices.Compact(slices.Clone(step.Fight.Enemies)) {
				foes = append(foes, foe{paragraph: i, enemy: enemy})
				metAgain[p.Enemies[enemy].ID] = metAgain[p.Enemies[enemy].ID] || step.Fight.Again
			}
		}
	}
	for i := range foes {
		foes[i].lasts = game.System.Fight.Duel || metAgain[foes[i].in(game.Book).ID]
	}
	return foes
}

func isPlayed(game *engine.Game, fight *schema.Fight) bool {
	return fight != nil && !fight.Manual && len(game.System.Fight.Round) > 0 &&
		!slices.ContainsFunc(fight.Rules, func(rule schema.FightRule) bool { return rule.Kind == schema.ByHand })
}
