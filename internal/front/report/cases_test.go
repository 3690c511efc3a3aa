package report

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
)

func TestCasesWithKnownOdds(t *testing.T) {
	paths, _ := filepath.Glob(testenv.Path("internal/dev/testenv/cases/*/*.json"))
	checked := 0
	for _, path := range paths {
		var want struct {
			Odds   *float64
			Unread int
		}
		if content, err := os.ReadFile(path); err != nil || json.Unmarshal(content, &want) != nil {
			t.Fatalf("cannot read %s: %v", path, err)
		}
		if want.Odds == nil {
			continue
		}
		checked++
		m, err := parser.Load(strings.TrimSuffix(path, ".json") + ".md")
		if err != nil {
			t.Fatal(err)
		}
		got, err := Compute(t.Context(), m.Book, Request{Hero: engine.New(m.Book).HeroBy(dice.Middle)})
		if err != nil || math.Abs(got.Win.Low-*want.Odds)+math.Abs(got.Win.High-*want.Odds) > 2e-9 || got.Unread != want.Unread {
			t.Errorf("%s: got %+v, %v; want %v with %d unread", filepath.Base(path), got, err, *want.Odds, want.Unread)
		}
	}
	if checked == 0 {
		t.Error("no case gives odds")
	}
}
