package solve

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// listable calls try with books whose every state brute force can list, and with their true odds. Half of them have hubs.
func listable(t *testing.T, try func(seed uint64, text string, game *engine.Game, hero engine.Hero, truth Bounds)) {
	var tried uint64
	for seed := range *randomBooks {
		var text string
		switch seed % 4 {
		case 0:
			text = randombook.Country(seed, randombook.CountrySystems[seed/4%3], 14)
		case 1:
			text = randombook.WithHub(seed)
		default:
			text = smallBook(t, seed)
		}
		game := load(t, text)
		hero := game.HeroBy(dice.Middle)
		if seed%4 == 0 {
			hero = game.HeroBy(func(schema.Dice) int { return 4 })
		}
		if truth, small := bruteForce(game, hero, 4000); small {
			tried++
			try(seed, text, game, hero, truth)
		}
	}
	if tried < *randomBooks/2 {
		t.Errorf("only %d books were tried", tried)
	}
}

// boundFromAnyRelaxation is the upper bound of one that remembers each fact in a random share of the paragraphs.
func boundFromAnyRelaxation(t *testing.T, game *engine.Game, hero engine.Hero, share float64, random *rand.Rand) float64 {
	s := New(game).search(Query{}, []engine.Hero{hero})
	memory := s.relax(s.findFacts())
	for _, paragraphs := range memory.remembered {
		for p := range paragraphs {
			paragraphs[p] = random.Float64() < share
		}
	}
	e := s.relaxedExplorer(memory)
	e.explore(t.Context(), func() bool { return len(e.nodes) > 2000 })
	order, p := e.newSchedule(true, e.work+1), s.passFor(t.Context(), e.graph, 0, &workspace{}, DefaultMemory)
	p.rounding = 1.0 / 1024
	if !p.run(&order, false, func(float64) {}) {
		t.Fatal("the pass stopped")
	}
	return p.valueAtStart(hero)
}

func TestRelaxationsBoundTheTruthAndRefinementClosesIn(t *testing.T) {
	var loose, apart uint64
	listable(t, func(seed uint64, text string, game *engine.Game, hero engine.Hero, truth Bounds) {
		holds := func(b Bounds) {
			if b.Low > truth.Low+1e-9 || b.High < truth.High-1e-9 {
				t.Fatalf("seed %d: got %+v, around %+v, for\n%s", seed, b, truth, text)
			}
		}
		for _, share := range []float64{0, 0.6} {
			high := boundFromAnyRelaxation(t, game, hero, share, rand.New(rand.NewPCG(seed, 0)))
			holds(Bounds{High: high})
			if high > truth.High+0.01 {
				loose++
			}
		}
		solver, heroes := New(game), []engine.Hero{hero, hero.With(schema.Stamina, hero.Stamina+2)}
		if len(groupBy(heroes, solver.ranges.graphKey)) > 1 {
			heroes = heroes[:1]
		}
		s := solver.search(Query{Memory: 16 << 20, Within: 1e-4}, heroes)
		s.closeIn(t.Context(), s.findFacts())
		holds(s.chances[0].Win)
		if !near(s.chances[0].Win, truth, 1e-3) {
			apart++
			t.Logf("seed %d: got %+v, want %+v", seed, s.chances[0], truth)
		}
	})
	if loose < *randomBooks/20 || apart > *randomBooks/20 {
		t.Errorf("lies paid in %d relaxations, and the bounds of %d books stayed apart", loose, apart)
	}
}

// The figure is that of the whole graph, which this book alone of the six allows. The others take too long for a test: see the benchmark.
func TestRefinementOfABookWithPublishedLinks(t *testing.T) {
	const truth = 0.167024
	text, err := os.ReadFile(testenv.Path("internal/dev/benchmark/large/country-3.md"))
	if err != nil {
		t.Fatal(err)
	}
	game := load(t, string(text))
	s := New(game).search(Query{Within: 0.01}, []engine.Hero{game.HeroBy(dice.Middle)})
	s.closeIn(t.Context(), s.findFacts())
	if got := s.chances[0].Win; got.gap() > 0.01 || got.Low > truth+exactly || got.High < truth-exactly {
		t.Errorf("got %+v", got)
	}
}

func TestStrategyOfAnOpenCountryWinsAsOftenAsPromised(t *testing.T) {
	const plays = 1000
	game := load(t, randombook.Country(1, schema.Classic, 120))
	s := New(game).search(Query{Within: 0.005}, []engine.Hero{game.HeroBy(schema.Dice.Min)})
	s.wantsPolicy = true
	s.closeIn(t.Context(), s.findFacts())
	strategy := Strategy{Chance: s.chances[0], policy: s.policy}
	sample, low := strategy.Simulate(t.Context(), plays, 1), strategy.Win.Low
	if rate := float64(sample.Wins) / float64(sample.Plays); strategy.Win.gap() > 0.005 || low < 0.05 || math.Abs(rate-low) > 0.05 {
		t.Errorf("%d wins in %d plays, for %+v", sample.Wins, sample.Plays, strategy.Chance)
	}
}

func TestCausesOfAGap(t *testing.T) {
	for want, game := range map[Cause]*engine.Game{
		{BrokenLink, "2"}:   book(t, "", "Turn to 2.", either(90, 55)),
		{Todo, "2"}:         book(t, "", either(2, 91), "Later. {todo} / Turn to 91."),
		{ByHand, "1"}:       book(t, "", "ORC SKILL 12 STAMINA 24 / So. {fight manual} / Turn to 90. {win}"),
		{TooLarge, "1"}:     book(t, "", "So. {initial stamina = 900000} / Turn to 90."),
		{EndlessScore, "1"}: book(t, "", "Turn to 1. {initial skill +1} / Turn to 2.", either(90, 91)),
	} {
		if got := best(t, game, Goal{}); !slices.Equal(got.Apart, []Cause{want}) {
			t.Errorf("got %+v, want %v", got.Chance, want)
		}
	}
	if got := best(t, book(t, "", "Turn to 90. / Turn to 55."), Goal{}); got.Apart != nil {
		t.Errorf("bounds that meet are kept apart by %v", got.Apart)
	}
}

func TestFactsThatWereNotFollowedAreNamed(t *testing.T) {
	game := book(t, "items: [key, rope]", "Turn to 2.", "Turn to 90. {if key} / Turn to 3. {if not key} / Turn to 91. {if rope}", either(90, 91))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	s := New(game).search(Query{Closing: func(c Chance) {
		if c.Win.Low > 0 {
			stop()
		}
	}}, []engine.Hero{game.HeroBy(dice.Middle)})
	s.closeIn(ctx, s.findFacts())
	if s.chances[0].Win != (Bounds{0.5, 1}) || !slices.Equal(s.chances[0].Apart, []Cause{{Item, "key"}}) {
		t.Errorf("got %+v", s.chances[0])
	}
}

func TestABagThatMultipliesTheStatesIsNamed(t *testing.T) {
	game := load(t, strings.Replace(randombook.Country(1, schema.Classic, 400), "counters:", "bag: 8\ncounters:", 1))
	got := New(game).Chances(t.Context(), []engine.Hero{game.HeroBy(schema.Dice.Min)}, Query{Memory: 48 << 20})[0]
	if !slices.Contains(got.Apart, Cause{Kind: Bag}) {
		t.Errorf("got %+v", got)
	}
}

// Every thing on a side trip pays for itself, and a relaxed policy fetches none: it says that it has them already.
func TestToursFetchWhatScoutsLieAbout(t *testing.T) {
	const things = 6
	items, hub, trips, gate := "items:", "Turn to 2.", []string(nil), ""
	for i := range things {
		items += fmt.Sprintf("\n  charm%d: {name: charm%[1]d}", i)
		hub += fmt.Sprintf(" / Turn to %d.", 3+i)
		trips = append(trips, fmt.Sprintf("So. {take charm%d; stamina -1} / Turn to 1.", i))
		gate += fmt.Sprintf("Oh. {if not charm%d; stamina -3} / ", i)
	}
	game := book(t, items, append([]string{hub, gate + "OGRE SKILL 9 STAMINA 8 / Turn to 90. {win}"}, trips...)...)
	s := New(game).search(Query{}, []engine.Hero{game.HeroBy(dice.Middle)})
	r := s.newRefinement(t.Context(), s.findFacts())
	r.ceiling, r.tours = 1, r.newTours()
	r.seekTours(t.Context(), math.MaxInt32, DefaultMemory)
	if got, want := r.chance().Win.Low, best(t, game, Goal{}).Win.Low; math.Abs(got-want) > 1e-9 {
		t.Errorf("tours alone give %v, want %v", got, want)
	}
}

// late has a deadline that has passed, and a timer that has not fired: what a browser's one thread sees.
type late struct{ context.Context }

func (late) Deadline() (time.Time, bool) { return time.Unix(1, 0), true }

func TestDeadlineIsReadFromTheClock(t *testing.T) {
	game := gauntlet(t, 8)
	if got := New(game).Best(late{t.Context()}, game.HeroBy(dice.Middle), Query{}); !got.CutShort || got.Win != (Bounds{0, 1}) {
		t.Errorf("got %+v", got.Chance)
	}
}

func TestLoopsWithFights(t *testing.T) {
	const boar, guard = "BOAR SKILL 6 STAMINA 4 / ", "GUARD SKILL 10 STAMINA 10 / Turn to 90. {win}"
	hero := engine.Hero{Skill: 9, Stamina: 7, Luck: 2}
	for name, game := range map[string]*engine.Game{
		"a meal": book(t, "counters: {meals: {start: 0, heals: 4, max: 3}}", "Oh. {stamina -3} / Turn to 2.", "Turn to 3. / Turn to 4.", boar+"Turn to 2. {win; meals +1}", guard),
		"a rest": book(t, "", "Oh. {stamina -3} / Turn to 2.", "Turn to 3. / Turn to 4.", boar+"Turn to 2. {win; stamina +3}", guard),
		"poison": book(t, "", "Turn to 2.", "ADDER SKILL 9 STAMINA 4 / So. {each round; roll 1d6; on 1-2; stamina -1d2} / Turn to 1. {flee} / Turn to 90. {win}"),
		"a draught at the last moment": book(t, "items: [flask]\nhero: {items: [flask]}\nalways: ['at any time; if flask; may drink; drop flask; stamina +4']",
			"Oh. {stamina -5} / "+guard),
		"the same enemy twice": book(t, "", boar+"Turn to 2. {win} / Turn to 91. {flee}", boar+"Turn to 91. {win} / Turn to 3. {flee}", boar+"Turn to 90."),
		"for fun":              book(t, "", "Turn to 2. / Turn to 3.", boar+"Turn to 1. {win} / Turn to 1. {flee}", guard),
	} {
		want, _ := bruteForce(game, hero, 20_000)
		if got := New(game).Best(t.Context(), hero, Query{}); !near(got.Win, want, 1e-9) || want.Low == 0 {
			t.Errorf("%s: got %+v, want %+v", name, got.Chance, want)
		}
	}
}
