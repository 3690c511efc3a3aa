package solve

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/schema"
)

var randomBooks = flag.Uint64("books", 120, "how many random books the property tests try")

func load(t testing.TB, text string) *engine.Game {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range m.Faults {
		if fault.Rule == "syntax" || fault.Rule == "frontmatter" || fault.Rule == "unknown-name" || fault.Rule == "stat-block" {
			t.Fatalf("%+v in\n%s", fault, text)
		}
	}
	return engine.New(m.Book)
}

var smallBooks = map[uint64]string{}

// smallBook passes over the random books whose counters and loops make too many states to solve in a test.
func smallBook(t *testing.T, seed uint64) string {
	for next := seed; smallBooks[seed] == ""; next += 1000 {
		text := randombook.Any(next)
		game := load(t, text)
		if !New(game).Chances(t.Context(), []engine.Hero{game.HeroBy(dice.Middle)}, Query{Memory: 512 << 10})[0].CutShort {
			smallBooks[seed] = text
		}
	}
	return smallBooks[seed]
}

// bruteForce lists every state of the engine and iterates their values. It shares nothing with the solver.
// It reports false for a book with too many states.
func bruteForce(game *engine.Game, hero engine.Hero, mostStates int) (Bounds, bool) {
	type outcome struct {
		chance float64
		state  int
	}
	ids, states := map[engine.State]int{}, []engine.State{}
	number := func(outcomes []engine.Outcome) (numbered []outcome) {
		for _, o := range outcomes {
			if _, known := ids[o.State]; !known {
				ids[o.State], states = len(states), append(states, o.State)
			}
			numbered = append(numbered, outcome{o.Chance, ids[o.State]})
		}
		return numbered
	}
	starts := number(game.Starts(hero, game.Book.Start))
	var actions [][][]outcome
	for i := 0; i < len(states); i++ {
		if i > mostStates {
			return Bounds{}, false
		}
		actions = append(actions, nil)
		for _, action := range game.Actions(states[i]) {
			actions[i] = append(actions[i], number(game.Outcomes(states[i], action)))
		}
	}
	iterate := func(byHand bool) float64 {
		values := make([]float64, len(states))
		worth := func(outcomes []outcome) (sum float64) {
			for _, o := range outcomes {
				sum += o.chance * values[o.state]
			}
			return sum
		}
		for change := 1.0; change > 1e-14; {
			change = 0
			for i := len(states) - 1; i >= 0; i-- {
				before := values[i]
				if states[i].End == engine.Victory {
					values[i] = 1
				}
				for _, outcomes := range actions[i] {
					if byHand || states[i].Phase != engine.Judging {
						values[i] = max(values[i], worth(outcomes))
					}
				}
				change = max(change, values[i]-before)
			}
		}
		return worth(starts)
	}
	return Bounds{iterate(false), iterate(true)}, true
}

func near(a, b Bounds, tolerance float64) bool {
	return math.Abs(a.Low-b.Low) <= tolerance && math.Abs(a.High-b.High) <= tolerance
}

func TestAgreesWithBruteForce(t *testing.T) {
	books := *randomBooks
	var compared, uncertain uint64
	for seed := range books {
		text := smallBook(t, seed)
		game := load(t, text)
		hero := game.HeroBy(dice.Middle)
		want, small := bruteForce(game, hero, 4000)
		if !small {
			continue
		}
		compared++
		if want.High > 0 && want.Low < 0.999 {
			uncertain++
		}
		// The stronger hero shares a graph with the other wherever the solver thinks that it can.
		got := New(game).Chances(t.Context(), []engine.Hero{hero, {Skill: hero.Skill, Stamina: hero.Stamina + 1, Luck: hero.Luck * 2, Others: hero.Others}}, Query{})[0]
		if !near(got.Win, want, 1e-9) || got.CutShort {
			t.Fatalf("seed %d: got %+v, want %+v for\n%s", seed, got, want, text)
		}
	}
	if compared < books*2/3 || uncertain < books/3 {
		t.Errorf("only %d books were compared, %d of them with odds between 0 and 1", compared, uncertain)
	}
}

func TestHeroesSolvedTogetherHaveTheirOwnOdds(t *testing.T) {
	var shared uint64
	for seed := range *randomBooks {
		text := smallBook(t, seed)
		game := load(t, text)
		solver, middle := New(game), game.HeroBy(dice.Middle)
		var heroes []engine.Hero
		for _, scores := range [][2]int{{1, 4}, {3, 0}, {4, 2}, {4, 5}, {4, 3}, {6, 3}} {
			heroes = append(heroes, middle.With(schema.Stamina, scores[0]).With(schema.Luck, scores[1]))
		}
		if len(groupBy(heroes, solver.ranges.graphKey)) < len(groupBy(heroes, solver.ranges.passKey)) {
			shared++
		}
		for i, got := range solver.Chances(t.Context(), heroes, Query{}) {
			if want := solver.Chances(t.Context(), heroes[i:i+1], Query{})[0]; !near(got.Win, want.Win, 1e-11) || got.CutShort != want.CutShort {
				t.Fatalf("seed %d: got %+v, want %+v for\n%s", seed, got, want, text)
			}
		}
	}
	if shared < *randomBooks/3 {
		t.Errorf("heroes shared a graph in only %d books", shared)
	}
}

func TestStrategyWinsAtThePredictedRate(t *testing.T) {
	const plays = 400
	for seed := range *randomBooks {
		text := smallBook(t, seed)
		game := load(t, text)
		strategy := New(game).Best(t.Context(), game.HeroBy(dice.Middle), Query{})
		sample := strategy.Simulate(t.Context(), plays, seed)
		p, wins := strategy.Win.Low, sample.Wins
		if p == 0 {
			p, wins = strategy.Win.High, sample.Undecided
		}
		if n := float64(sample.Plays); math.Abs(float64(wins)-n*p) > 1+4*math.Sqrt(n*p*(1-p)) {
			t.Fatalf("seed %d: %d wins in %d plays, for a chance of %v, in\n%s", seed, wins, sample.Plays, p, text)
		}
	}
}

// Drafts are made by losing lines of random books, or by giving them another rule system.
func TestDraftsHaveBounds(t *testing.T) {
	var compared uint64
	for seed := range *randomBooks {
		source, rules := dice.NewSeeded(seed), randombook.Systems[seed%3]
		lines := strings.Split(randombook.New(seed, rules), "\n")
		for range 6 {
			lines[source.Face(len(lines))-1] = ""
		}
		other := []string{"none", "classic", "robots", "duel", string(rules), string(rules)}[source.Face(6)-1]
		text := strings.Replace(strings.Join(lines, "\n"), string(rules), other, 1)
		m, err := parser.Parse("book.md", []byte(text))
		if err != nil {
			continue
		}
		game := engine.New(m.Book)
		hero := game.HeroBy(func(d schema.Dice) int { return min(d.Min(), 7) })
		strategy := New(game).Best(t.Context(), hero, Query{})
		strategy.Simulate(t.Context(), 5, seed)
		strategy.Insights(t.Context())
		want, small := bruteForce(game, hero, 2000)
		if !small {
			continue
		}
		compared++
		if math.Abs(strategy.Win.Low-want.Low) > 1e-9 || strategy.Win.High < want.High-1e-9 {
			t.Fatalf("seed %d: got %+v, want %+v for\n%s", seed, strategy.Win, want, text)
		}
	}
	if compared < *randomBooks/2 {
		t.Errorf("only %d drafts were compared", compared)
	}
}

func TestBoundsHoldWithLittleMemory(t *testing.T) {
	var cutShort uint64
	for seed := range *randomBooks / 5 {
		text := smallBook(t, seed)
		game := load(t, text)
		heroes := []engine.Hero{game.HeroBy(dice.Middle), game.HeroBy(dice.Middle)}
		heroes[1].Stamina--
		truths := New(game).Chances(t.Context(), heroes, Query{})
		for i, got := range New(game).Chances(t.Context(), heroes, Query{Memory: 100 << 10}) {
			want := truths[i].Win
			if got.Win.Low > want.Low+1e-9 || got.Win.High < want.High-1e-9 || !got.CutShort && !near(got.Win, want, 1e-6) {
				t.Fatalf("seed %d: got %+v, want %+v for\n%s", seed, got, want, text)
			}
			if got.CutShort {
				cutShort++
			}
		}
	}
	if cutShort < *randomBooks/15 {
		t.Errorf("only %d answers were cut short", cutShort)
	}
}

func TestSimulationsHaveTheEnginesActions(t *testing.T) {
	for seed := range *randomBooks {
		game := load(t, smallBook(t, seed))
		solver := New(game)
		m := solver.simulation(solver.placeGoal(Goal{}), game.HeroBy(dice.Middle), seed)
		p, _ := m.start()
		for steps := 0; steps < 100 && p.state.Phase != engine.Over; steps++ {
			if got, want := m.actions(&p.state), game.Actions(p.state); !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %v, want %v", seed, got, want)
			}
			m.step(&p)
		}
	}
}
