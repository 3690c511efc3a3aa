// Package report gathers the odds of a book, and sets them out as text or as a page of charts.
package report

import (
	"context"
	"html/template"
	"math"
	"runtime"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/system"
	"gbtool/internal/game/balance"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

var t = i18n.T

// Request says which figures are wanted.
type Request struct {
	// Hero is the one whom the figures are for.
	Hero engine.Hero
	// Extremes adds the weakest and strongest heroes, and AllHeroes all that the dice can give.
	Extremes, AllHeroes bool
	// Page adds what only the page of charts shows.
	Page bool
	// Aim, if it is not 0, asks for the edits that give Hero that chance: with the best play, or with AimFirstTime on a first reading.
	Aim          float64
	AimFirstTime bool
	// Plays is how many first-time readers to simulate.
	Plays  int
	Seed   uint64
	Budget Budget
	// FixedBudget is set where the writer cannot give a larger one, so that the answer does not offer it.
	FixedBudget bool
	// Faults are the parser's, so that the answer can say how many marks it leaves out.
	Faults []diag.Diagnostic
	// Progress, if it is set, is told how far the work has got, one call at a time. It is called often, so it must be quick.
	Progress func(Progress)
}

// Odds is the answer. Its JSON is that of `gbtool odds`.
type Odds struct {
	// Win is for Hero, or with all heroes their mean, weighted by the dice.
	Win  solve.Bounds `json:"win"`
	Hero *engine.Hero `json:"hero,omitempty"`
	// Exact says that the bounds are within 1e-6, and CutShort that a larger budget would bring them closer.
	Exact    bool `json:"exact"`
	CutShort bool `json:"cutShort"`
	// NoVictory says that no ending is marked as one. The chance is then unknown: from 0 to 1.
	NoVictory bool `json:"noVictory,omitempty"`
	// Unread and Misread count the sentences, and the faulty marks, that the figures ignore.
	// The other three count what keeps a draft's bounds apart.
	Unread       int `json:"unread"`
	Misread      int `json:"misread,omitempty"`
	BrokenLinks  int `json:"brokenLinks,omitempty"`
	Todos        int `json:"todos,omitempty"`
	ManualFights int `json:"manualFights,omitempty"`
	// Apart names what keeps the bounds apart, for any of the heroes.
	Apart []solve.Cause `json:"apart,omitempty"`

	Heroes    []HeroOdds `json:"heroes,omitempty"`
	FirstTime *FirstTime `json:"firstTime,omitempty"`
	// Advice answers an Aim, and Ranking comes with a page.
	Advice  *balance.Advice  `json:"advice,omitempty"`
	Ranking *balance.Ranking `json:"ranking,omitempty"`

	game    *engine.Game
	request Request
	// chances holds every hero who was solved.
	chances map[engine.Hero]solve.Chance
	details *details
	// playtests heads the page.
	playtests template.HTML
}

// HeroOdds is the answer for one of all the heroes.
type HeroOdds struct {
	solve.Chance
	// Weight is the chance of rolling this hero.
	Weight float64 `json:"weight"`
}

// FirstTime is a simulation of readers who do not know the book.
type FirstTime struct {
	*solve.Sample
	Seed uint64 `json:"seed"`
	// Interval is the 95% confidence interval of their chance to win.
	Interval solve.Bounds `json:"interval"`
}

// details is what the page adds.
type details struct {
	best     *solve.Sample
	insights solve.Insights
	// insightful is unset when the insights could not be found.
	insightful bool
}

// mostHeroes bounds a grid of heroes.
const mostHeroes = 20_000

// Compute finds the odds. When the budget runs out or the context ends, it gives the bounds found so far.
func Compute(ctx context.Context, book *schema.Book, request Request) (*Odds, error) {
	o := &Odds{game: engine.New(book), request: request, chances: map[engine.Hero]solve.Chance{}}
	count := 1
	for _, key := range o.game.Keys() {
		count = min(count*len(system.StartOf(book, key).Values()), math.MaxInt32)
	}
	if count > mostHeroes && (request.AllHeroes || request.Page) {
		return nil, t("the dice in `hero:` give %d heroes, too many to list; name one with --hero, without --all-heroes or --report").Err(count)
	}
	o.NoVictory = !slices.ContainsFunc(book.Paragraphs, func(p schema.Paragraph) bool { return p.Ending == schema.Victory })
	o.countGaps(request.Faults)
	solver := solve.New(o.game)
	budget := request.Budget.orDefault(request.AllHeroes || request.Page || request.Aim > 0)
	if request.Aim > 0 && !o.NoVictory {
		// Without a page, the book's own figures need no more time than one of its copies.
		const ownShare = 8
		own := budget.Time / ownShare
		if request.Page {
			own = budget.Time / 2
		}
		o.advise(ctx, budget.Time-own, budget.Memory)
		budget.Time = own
	}
	solving, cancel := context.WithTimeout(ctx, budget.Time)
	defer cancel()
	query := request.query(budget)
	firstTime := func() *FirstTime { return nil }
	if request.Page || request.Plays > 0 && !o.NoVictory {
		firstTime = parallel.Start(func() *FirstTime { return o.simulate(solving, solver) })
		// With one thread, as in a browser, it would otherwise wait until the solver had used up the time.
		runtime.Gosched()
	}
	if request.Page {
		o.study(solving, solver, budget, query)
		o.rankHazards(solving, budget)
	}
	if o.NoVictory {
		for _, hero := range o.wanted() {
			o.chances[hero] = solve.Chance{Hero: hero, Win: solve.Bounds{High: 1}}
		}
	}
	heroes := slices.DeleteFunc(o.wanted(), func(hero engine.Hero) bool {
		known, solved := o.chances[hero]
		return solved && !known.CutShort
	})
	for _, chance := range solver.Chances(solving, heroes, query) {
		if known, ok := o.chances[chance.Hero]; ok {
			chance.Tighten(known)
		}
		o.chances[chance.Hero] = chance
	}
	o.FirstTime = firstTime()
	o.sumUp()
	return o, nil
}

func (o *Odds) simulate(ctx context.Context, solver *solve.Solver) *FirstTime {
	sample := solver.FirstTime(ctx, o.request.Hero, o.request.Plays, o.request.Seed)
	return &FirstTime{Sample: sample, Seed: o.request.Seed, Interval: sample.Interval()}
}

// study takes up to half the time, since the other heroes need the rest.
func (o *Odds) study(ctx context.Context, solver *solve.Solver, budget Budget, query solve.Query) {
	solving, cancel := context.WithTimeout(ctx, budget.Time/2)
	defer cancel()
	// One hero is a small share of the work for a page.
	report := query.Progress
	query.Progress = func(float64) { report(0) }
	strategy := solver.Best(solving, o.request.Hero, query)
	o.chances[o.request.Hero] = strategy.Chance
	o.details = &details{best: strategy.Simulate(ctx, o.request.Plays, o.request.Seed)}
	o.details.insights, o.details.insightful = strategy.Insights(solving)
}

func (o *Odds) weakest() engine.Hero   { return o.game.HeroBy(schema.Dice.Min) }
func (o *Odds) strongest() engine.Hero { return o.game.HeroBy(schema.Dice.Max) }

// wanted lists the heroes to solve, the most wanted first.
func (o *Odds) wanted() []engine.Hero {
	heroes := []engine.Hero{o.request.Hero}
	if o.request.Extremes {
		heroes = append(heroes, o.weakest(), o.strongest())
	}
	if o.request.AllHeroes {
		all, _ := o.game.AllHeroes()
		heroes = append(heroes, all...)
	} else if o.request.Page {
		for _, base := range o.gridHeroes() {
			o.eachCell(base, func(_ int, hero engine.Hero) { heroes = append(heroes, hero) })
		}
	}
	seen := map[engine.Hero]bool{}
	return slices.DeleteFunc(heroes, func(hero engine.Hero) bool {
		repeated := seen[hero]
		seen[hero] = true
		return repeated
	})
}

func (o *Odds) sumUp() {
	if o.request.AllHeroes {
		heroes, weights := o.game.AllHeroes()
		for i, hero := range heroes {
			chance := o.chances[hero]
			o.Heroes = append(o.Heroes, HeroOdds{chance, weights[i]})
			o.Win.Low, o.Win.High = min(o.Win.Low+weights[i]*chance.Win.Low, 1), min(o.Win.High+weights[i]*chance.Win.High, 1)
		}
	} else {
		o.Hero, o.Win = &o.request.Hero, o.chances[o.request.Hero].Win
	}
	o.Exact = o.Win.Exact()
	for _, hero := range o.wanted() {
		chance := o.chances[hero]
		o.CutShort = o.CutShort || chance.CutShort
		for _, cause := range chance.Apart {
			if !slices.Contains(o.Apart, cause) {
				o.Apart = append(o.Apart, cause)
			}
		}
	}
}

func (o *Odds) countGaps(faults []diag.Diagnostic) {
	book := o.game.Book
	count := func(total *int, counts bool) {
		if counts {
			*total++
		}
	}
	for i := range faults {
		count(&o.Misread, slices.Contains([]string{"frontmatter", "syntax", "unknown-name", "rule-system"}, faults[i].Rule))
	}
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		count(&o.Todos, p.Todo)
		for _, sentence := range p.Sentences {
			count(&o.Unread, sentence.Unread)
		}
		for _, choice := range p.Choices {
			_, exists := o.game.Index.Paragraphs[choice.To]
			count(&o.BrokenLinks, !exists && !choice.Restart && !choice.Back)
		}
		for _, step := range p.Steps {
			count(&o.ManualFights, step.Fight != nil && (step.Fight.Manual || len(o.game.System.Fight.Round) == 0 ||
				slices.ContainsFunc(step.Fight.Rules, func(rule schema.FightRule) bool { return rule.Kind == schema.ByHand })))
		}
	}
}

// Shortfall says why the odds do not surely reach a minimum, and reports false if they do.
func (o *Odds) Shortfall(minimum float64) (i18n.Text, bool) {
	const rounding = 1e-9
	switch {
	case o.Win.Low >= minimum-rounding:
		return i18n.Text{}, false
	case o.NoVictory:
		return t("With no victory marked, nothing says that the chance to win reaches the minimum of %s.").With(percent(minimum)), true
	case o.Win.High < minimum:
		return t("The chance to win (%s) is below the minimum of %s.").
			With(between(o.Win), percent(minimum)), true
	}
	return t("The chance to win (%s) is not sure to reach the minimum of %s.").
		With(between(o.Win), percent(minimum)), true
}
