package route

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/front/stats"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/internal/game/solve"
	"gbtool/lint"
	"gbtool/parser"
)

var (
	seeds     = flag.Uint64("seeds", 10, "random books of each kind on which the commands must agree")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first")
)

// smallCountry has one hero, so that its odds are those of every hero.
func smallCountry(seed uint64) string {
	book := randombook.Country(seed, randombook.CountrySystems[seed%3], 24)
	if strings.Contains(book, "scores:") {
		return strings.NewReplacer("1d6+6", "8", "2d6+12", "6", "start: 4", "start: 1").Replace(book)
	}
	return strings.NewReplacer("\nitems:", "\nhero: {skill: 8, stamina: 6, luck: 5}\nitems:", "start: 4", "start: 1").Replace(book)
}

func TestLintOddsRouteAndStatsAgree(t *testing.T) {
	won, lost := 0, 0
	for _, kind := range []struct {
		name  string
		write func(uint64) string
	}{{"forward", randombook.Any}, {"hub", randombook.WithHub}, {"country", smallCountry}} {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			text := kind.write(seed)
			if seed%5 < 2 {
				text = randombook.Harsher(text, seed)
			}
			t.Run(fmt.Sprint(kind.name, "/", seed), func(t *testing.T) {
				odds := compareCommands(t, text)
				if odds.Low > 0 {
					won++
				} else if odds.High == 0 {
					lost++
				}
				if t.Failed() {
					t.Log(strings.ReplaceAll(text, "\n\n", "\n"))
				}
			})
		}
	}
	t.Logf("%d books can be won, and %d cannot", won, lost)
	if won == 0 || lost == 0 {
		t.Error("too little was compared")
	}
}

// compareCommands returns the odds of the best hero.
func compareCommands(t *testing.T, text string) (odds solve.Bounds) {
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	game := engine.New(m.Book)
	heroes, _ := game.AllHeroes()
	// Bounds that are cut short are still true, so a slow machine only compares less.
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
	defer cancel()
	for _, chance := range solve.New(game).Chances(ctx, heroes, solve.Query{}) {
		odds = solve.Bounds{Low: max(odds.Low, chance.Win.Low), High: max(odds.High, chance.Win.High)}
	}
	unwinnable := slices.ContainsFunc(lint.Check(m), func(f lint.Finding) bool { return f.Rule == "unwinnable" })
	route := prove.New(m.Book).Route(prove.Request{})
	switch found := route.Legs != nil; {
	case unwinnable && (found || odds.Low > 0):
		t.Errorf("lint says unwinnable, yet the odds are %v and the route is %v", odds, route.IDs)
	case !found && odds.Low > 0:
		t.Errorf("the odds are %v, yet: %s", odds, route.Why.EN)
	case found && odds.High == 0:
		t.Errorf("the odds are 0, yet the route is %v (tireless: %t)", route.IDs, route.Tireless)
	}
	var shortest []string
	if measured := stats.Measure(ctx, m.Book, 1).Shortest; measured != nil {
		shortest = measured.Route
	}
	if !slices.Equal(shortest, route.IDs) {
		t.Errorf("stats wins by %v, and route by %v", shortest, route.IDs)
	}
	return odds
}
