package solve

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
)

// book numbers its paragraphs from 1, and adds a victory at 90 and a death at 91. " / " breaks a line.
func book(t testing.TB, frontmatter string, paragraphs ...string) *engine.Game {
	t.Helper()
	text := "---\nlang: en\nrules: classic\n" + frontmatter + "\n---\n"
	for i, paragraph := range paragraphs {
		text += fmt.Sprintf("\n## %d\n\n%s\n", i+1, strings.ReplaceAll(paragraph, " / ", "\n\n"))
	}
	return load(t, text+"\n## 90\n\nHome. {end victory}\n\n## 91\n\nDark. {end death}\n")
}

func best(t testing.TB, game *engine.Game, goal Goal) *Strategy {
	return New(game).Best(t.Context(), game.HeroBy(dice.Middle), Query{Goal: goal})
}

func either(a, b int) string {
	return fmt.Sprintf("So. {roll 1d6} / Turn to %d. {on 1-3} / Turn to %d. {on 4-6}", a, b)
}

// The figures are from the data of I. G. Johnston, "Optimal strategies in the Fighting Fantasy gaming system", arXiv:2002.10172.
func TestPublishedFights(t *testing.T) {
	for _, c := range []struct {
		lead, luck, stamina, foe int
		want                     float64
	}{
		{1, 0, 2, 2, 0.6237024}, {0, 0, 20, 12, 0.8491211}, {-2, 0, 20, 12, 0.1826736},
		{0, 7, 14, 14, 0.5854472}, {-2, 9, 20, 12, 0.4562805}, {-2, 12, 24, 12, 0.7763671},
	} {
		game := book(t, "", fmt.Sprintf("OGRE SKILL 9 STAMINA %d / Turn to 90. {win}", c.foe))
		got := New(game).Chances(t.Context(), []engine.Hero{{Skill: 9 + c.lead, Stamina: c.stamina, Luck: c.luck}}, Query{})[0]
		if !near(got.Win, Bounds{c.want, c.want}, 1e-7) {
			t.Errorf("%+v: got %+v", c, got.Win)
		}
	}
}

// The figure is from an independent brute-force model.
func TestFortyParagraphs(t *testing.T) {
	text, err := os.ReadFile("testdata/forty.md")
	if err != nil {
		t.Fatal(err)
	}
	got := New(load(t, string(text))).Chances(t.Context(), []engine.Hero{{Skill: 7, Stamina: 14, Luck: 7}}, Query{})[0]
	if !near(got.Win, Bounds{0.9053496, 0.9053496}, 1e-7) {
		t.Errorf("got %+v", got)
	}
}

func TestStrategyFightsOnASideTrip(t *testing.T) {
	game := book(t, "", "Turn to 2. {and return; must} / Turn to 90. {if luck < 9}", "RAT SKILL 2 STAMINA 2 / Back. {return}")
	if wins := best(t, game, Goal{}).Simulate(t.Context(), 20, 1).Wins; wins < 19 {
		t.Errorf("%d plays in 20 spent the Luck that they had to", wins)
	}
}

func TestDraftsAndLoops(t *testing.T) {
	const gold = "counters: {gold: 0}"
	for name, c := range map[string]struct {
		game *engine.Game
		want Bounds
	}{
		"a broken link":     {book(t, "", either(90, 55)), Bounds{0.5, 1}},
		"a todo":            {book(t, "", either(2, 91), "Later. {todo} / Turn to 91."), Bounds{0, 0.5}},
		"being stuck":       {book(t, gold, either(90, 2), "Turn to 90. {if gold > 0}"), Bounds{0.5, 0.5}},
		"a manual fight":    {book(t, "", "ORC SKILL 12 STAMINA 24 / So. {fight manual} / Turn to 2. {win}", either(90, 91)), Bounds{0, 0.5}},
		"too many at once":  {book(t, "", strings.Repeat("RAT SKILL 5 STAMINA 2 / ", 30)+"So. {fight together} / Turn to 90. {win}"), Bounds{0, 1}},
		"walking for ever":  {book(t, "", "Turn to 2. / Turn to 3.", "Turn to 1.", either(90, 91)), Bounds{0.5, 0.5}},
		"rolling for ever":  {book(t, "", "Turn to 2. / Turn to 3.", either(1, 2), either(90, 91)), Bounds{0.5, 0.5}},
		"free gold":         {book(t, gold, "Turn to 1. {gold +1} / Turn to 2. {if gold >= 30; gold -30}", either(90, 91)), Bounds{0.5, 0.5}},
		"free gold to burn": {book(t, gold, "Turn to 1. {gold +2} / Turn to 1. {if gold >= 3; gold -3} / Turn to 2. {if gold = 1}", either(90, 91)), Bounds{0.5, 0.5}},
		"free meals": {book(t, "counters: {meals: {start: 0, heals: 4}}", "Turn to 1. {meals +1} / Turn to 2.",
			"Oh. {stamina -18} / Turn to 3.", "Oh. {stamina -18} / "+either(90, 91)), Bounds{0.5, 0.5}},
	} {
		if got := best(t, c.game, Goal{}); !near(got.Win, c.want, 1e-12) || got.CutShort {
			t.Errorf("%s: got %+v, want %+v", name, got.Chance, c.want)
		}
	}
}

// Iterating until little changes would stop near 0 here: each chain is left once in 2^30 tries.
func TestLoopsThatAreRarelyLeft(t *testing.T) {
	paragraphs := []string{"So. {roll 1d6} / Turn to 2. {on 1-4} / Turn to 32. {on 5-6}"}
	for at := 2; at <= 61; at++ {
		next := map[int]int{31: 90, 61: 91}[at]
		paragraphs = append(paragraphs, either(max(next, at+1), 1))
	}
	if got := best(t, book(t, "", paragraphs...), Goal{}).Win; !near(got, Bounds{2.0 / 3, 2.0 / 3}, 1e-12) {
		t.Errorf("got %+v", got)
	}
	paragraphs[0] = "Turn to 62. / Turn to 63."
	paragraphs = append(paragraphs, "RAT SKILL 5 STAMINA 2 / Turn to 1. {win}", "So. {roll 1d6} / Turn to 2. {on 1-4} / Turn to 32. {on 5-6}")
	if got := best(t, book(t, "", paragraphs...), Goal{}).Win; !near(got, Bounds{2.0 / 3, 2.0 / 3}, 1e-9) {
		t.Errorf("with a fight on the loop, got %+v", got)
	}
}

// gauntlet has fights, and items that are tested long after they are found, so that its states multiply.
func gauntlet(t testing.TB, items int) *engine.Game {
	frontmatter, paragraphs := "counters: {meals: {start: 3, heals: 4}}\nitems:", []string(nil)
	for i := range items {
		frontmatter += fmt.Sprintf("\n  relic%d: {name: relic%d}", i, i)
		paragraphs = append(paragraphs, fmt.Sprintf("Turn to %d. / Turn to %d. {take relic%d; stamina -1}", i+2, i+2, i))
	}
	for i := range items {
		paragraphs = append(paragraphs, fmt.Sprintf("ORC SKILL 9 STAMINA 6 / So. {if relic%d; fight attack +1} / Turn to %d. {win}", i, items+i+2))
	}
	return book(t, frontmatter, append(paragraphs, "Turn to 90.")...)
}

func TestBoundsHoldWhenCutShort(t *testing.T) {
	game := gauntlet(t, 8)
	hero := []engine.Hero{game.HeroBy(dice.Middle)}
	truth := New(game).Chances(t.Context(), hero, Query{})[0]
	if !truth.Win.Exact() || truth.CutShort {
		t.Fatalf("got %+v", truth)
	}
	cramped := New(game).Chances(t.Context(), hero, Query{Memory: 6 << 20})[0]
	if !cramped.CutShort || cramped.Win.Low <= 0 || cramped.Win.Low > truth.Win.Low || cramped.Win.High < truth.Win.High {
		t.Errorf("with little memory got %+v, around %+v", cramped, truth.Win)
	}
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	if got := New(game).Chances(stopped, hero, Query{})[0]; !got.CutShort || got.Win != (Bounds{0, 1}) {
		t.Errorf("with no time got %+v", got)
	}
}

// Forty items on rival branches are far too many states, but the fight that every play meets still bounds the odds.
func TestUpperBoundOfAHugeBook(t *testing.T) {
	const items = 40
	frontmatter, paragraphs := "items:", []string(nil)
	for i := range items {
		frontmatter += fmt.Sprintf("\n  relic%d: {name: relic%d}", i, i)
		paragraphs = append(paragraphs, fmt.Sprintf("Turn to %d. {take relic%d} / Turn to %[1]d.", i+2, i))
	}
	for i := range items {
		paragraphs = append(paragraphs, fmt.Sprintf("Turn to %d. {if relic%d} / Turn to %[1]d. {stamina -1}", items+i+2, i))
	}
	game := book(t, frontmatter, append(paragraphs, "OGRE SKILL 11 STAMINA 12 / Turn to 90. {win}")...)
	got := New(game).Chances(t.Context(), []engine.Hero{{Skill: 9, Stamina: 20, Luck: 9}}, Query{Memory: 8 << 20})[0]
	if !near(got.Win, Bounds{0.4562805, 0.4562805}, 1e-7) {
		t.Errorf("got %+v", got)
	}
}

// Each key lies on the longer of two ways, among far too many other items, and the last doors need them all.
func TestLowerBoundOfAHugeBook(t *testing.T) {
	const keys, relics = 16, 12
	frontmatter, paragraphs, doors := "items:", []string(nil), []string(nil)
	for i := range relics {
		frontmatter += fmt.Sprintf("\n  relic%d: {name: relic%[1]d}", i)
		paragraphs = append(paragraphs, fmt.Sprintf("Turn to %d. / Turn to %[1]d. {take relic%d}", i+2, i))
		doors = append(doors, fmt.Sprintf("Turn to %%[1]d. {if relic%d} / Turn to %%[1]d. {else}", i))
	}
	for i := range keys {
		at := len(paragraphs) + 1
		frontmatter += fmt.Sprintf("\n  key%d: {name: key%[1]d}", i)
		paragraphs = append(paragraphs, fmt.Sprintf("Turn to %d. / Turn to %d.", at+2, at+1), fmt.Sprintf("So. {take key%d} / Turn to %d.", i, at+2))
		doors = append(doors, fmt.Sprintf("Turn to %%d. {if key%d} / Turn to 91. {else}", i))
	}
	for _, door := range doors {
		paragraphs = append(paragraphs, fmt.Sprintf(door, len(paragraphs)+2))
	}
	game := book(t, frontmatter, append(paragraphs, either(90, 91))...)
	strategy := New(game).Best(t.Context(), game.HeroBy(dice.Middle), Query{Memory: 8 << 20})
	if strategy.Win != (Bounds{0.5, 0.5}) {
		t.Errorf("got %+v", strategy.Chance)
	}
	if wins := strategy.Simulate(t.Context(), 200, 1).Wins; wins < 70 {
		t.Errorf("its strategy won %d plays in 200", wins)
	}
}

func TestAllHeroes(t *testing.T) {
	game := book(t, "", "So. {test luck} / Turn to 90. {lucky} / Turn to 91. {unlucky}")
	heroes, weights := game.AllHeroes()
	mean := 0.0
	for i, chance := range New(game).Chances(t.Context(), heroes, Query{}) {
		mean += weights[i] * chance.Win.Low
	}
	if want := (21.0 + 26 + 30 + 33 + 35 + 36) / 216; len(heroes) != 6*11*6 || math.Abs(mean-want) > 1e-12 {
		t.Errorf("%d heroes have a mean of %v, want %v", len(heroes), mean, want)
	}
}

func TestInitialStaminaCapsEachHerosHealing(t *testing.T) {
	const potion = "hero: {items: [potion]}\nitems: {potion: {name: potion, heals: 6}}"
	for name, c := range map[string]struct {
		game         *engine.Game
		weak, strong float64
	}{
		"a gain":                    {book(t, "", "So. {stamina +9} / Turn to 90. {if stamina > 10}"), 0, 1},
		"no potion when unhurt":     {book(t, potion, "So. {stamina = 10} / Turn to 90. {if not potion}"), 0, 1},
		"healing too far":           {book(t, potion, "So. {stamina = 8} / Turn to 90. {if stamina = 10}"), 1, 0},
		"a loop that kills":         {book(t, potion, "So. {stamina -10} / Turn to 1. / Turn to 90."), 0, 1},
		"a new Initial value":       {book(t, "", "So. {initial stamina = 12; stamina +9} / Turn to 90. {if stamina = 12}"), 1, 1},
		"an Initial value all lost": {book(t, "", "So. {initial stamina -10} / Turn to 90."), 0, 1},
	} {
		got := New(c.game).Chances(t.Context(), []engine.Hero{{Skill: 9, Stamina: 10, Luck: 9}, {Skill: 9, Stamina: 20, Luck: 9}}, Query{})
		if got[0].Win != (Bounds{c.weak, c.weak}) || got[1].Win != (Bounds{c.strong, c.strong}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func ids(game *engine.Game, paragraphs []int) string {
	var names []string
	for _, p := range paragraphs {
		names = append(names, game.Book.Paragraphs[p].ID)
	}
	return strings.Join(names, " ")
}

func TestLine(t *testing.T) {
	game := book(t, "", "Turn to 2. / Turn to 3. / Turn to 5.", either(90, 91), "So. {test luck} / Turn to 4. {lucky} / Turn to 2. {unlucky}",
		"RAT SKILL 4 STAMINA 8 / Turn to 90. {win}", "GIANT SKILL 14 STAMINA 14 / Turn to 90. {win}")
	for want, goal := range map[string]Goal{
		"1 3 4 90": {}, "1 2 90": {Avoid: []string{"4", "3"}}, "1 5 90": {Via: []string{"5"}}, "3 2": {From: "3", To: "2"}, "": {From: "4", To: "1"},
	} {
		var line []int
		for _, leg := range best(t, game, goal).Line(t.Context()) {
			line = append(line, leg.Paragraph)
		}
		if got := ids(game, line); got != want {
			t.Errorf("%+v: got %q, want %q", goal, got, want)
		}
	}
}

func TestInsights(t *testing.T) {
	game := book(t, "items: {key: {name: key}, rope: {name: rope}}",
		"Turn to 2. / Turn to 3. / Turn to 91.", "So. {take key; take rope} / Turn to 1.", "Turn to 4. {if rope} / Turn to 4. / Turn to 5.",
		"Turn to 90. {if key} / Turn to 91.", "Turn to 91.")
	found, ok := best(t, game, Goal{}).Insights(t.Context())
	if got := ids(game, found.Paragraphs); !ok || got != "1 2 3 4 90" || !slices.Equal(found.Items, []int{game.Index.Items["key"]}) {
		t.Errorf("every win needs paragraphs %s and items %v", got, found.Items)
	}
	if want := []NoReturn{{0, 1, false}, {2, 2, true}}; !slices.Equal(found.NoReturns, want) {
		t.Errorf("got %v, want %v", found.NoReturns, want)
	}
}

func TestFirstTimeReader(t *testing.T) {
	game := book(t, "", "Turn to 2. / Turn to 91.", "Turn to 90. / Turn to 3.", "Oh. {stamina -30}")
	sample := New(game).FirstTime(t.Context(), game.HeroBy(dice.Middle), 4000, 1)
	if interval := sample.Interval(); interval.Low > 0.25 || interval.High < 0.25 || interval.High-interval.Low > 0.03 {
		t.Errorf("got %+v", interval)
	}
	if deaths := sample.Paragraphs[2].Deaths(); deaths != sample.Paragraphs[2].Seen || deaths+sample.Wins != sample.Paragraphs[1].Seen {
		t.Errorf("%d deaths and %d wins in %+v", deaths, sample.Wins, sample.Paragraphs)
	}
}

func BenchmarkGauntlet(b *testing.B) {
	game := gauntlet(b, 8)
	for b.Loop() {
		New(game).Chances(b.Context(), []engine.Hero{game.HeroBy(dice.Middle)}, Query{})
	}
}
