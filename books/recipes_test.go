package books

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/lint"
	"gbtool/schema"
)

// The odds in odds.json were worked out from the wording of each rule, by a program that shares nothing with gbtool.
func TestRecipesHaveTheirOdds(t *testing.T) {
	var known map[string]struct {
		Hero map[schema.Score]int
		Odds float64
	}
	data, err := os.ReadFile("recipes/odds.json")
	if err == nil {
		err = json.Unmarshal(data, &known)
	}
	paths, _ := filepath.Glob("recipes/*.md")
	if err != nil || len(paths) != len(known) {
		t.Fatalf("%d recipes, %d odds, %v", len(paths), len(known), err)
	}
	for _, path := range paths {
		m, want := load(t, path), known[strings.TrimSuffix(filepath.Base(path), ".md")]
		for _, finding := range lint.Check(m) {
			if finding.Rule != "numbering-gap" {
				t.Errorf("%s: %s [%s]", finding.At, finding.Message.EN, finding.Rule)
			}
		}
		game := engine.New(m.Book)
		hero := game.HeroBy(dice.Middle)
		for score, value := range want.Hero {
			if hero, err = game.ParseHero(hero, fmt.Sprint(score, "=", value)); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
		}
		win := solve.New(game).Chances(t.Context(), []engine.Hero{hero}, solve.Query{})[0].Win
		if !win.Exact() || math.Abs(win.Low-want.Odds) > 1e-8 {
			t.Errorf("%s: the chance to win is %v, want %v", path, win, want.Odds)
		}
	}
}
