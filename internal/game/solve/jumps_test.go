package solve_test

import (
	"math"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
)

const circleOfJumps = `---
lang: en
rules: classic
counters: {hours: 0}
---

## 1

Whenever the clock strikes, turn to 2. {whenever hours >= 1} To wait, turn to 2. To leave, turn to 3.

## 2

The clock is put back, and strikes again. {hours = 0; hours +1} Turn to 3.

## 3

Test your Luck. If you are lucky, turn to 4. If you are unlucky, turn to 2.

## 4

Home. {end victory}
`

func TestACircleOfJumpsIsALoss(t *testing.T) {
	m, err := parser.Parse("book.md", []byte(circleOfJumps))
	if err != nil {
		t.Fatal(err)
	}
	game := engine.New(m.Book)
	hero := game.HeroBy(dice.Middle)
	if played, _ := game.Start(hero, "2", dice.NewSeeded(1)); played.End != engine.Stuck {
		t.Errorf("a play ends as %q", played.End)
	}
	if all := game.Starts(hero, "2"); len(all) != 1 || all[0].State.End != engine.Stuck {
		t.Errorf("the outcomes are %+v", all)
	}
	if win := solve.New(game).Chances(t.Context(), []engine.Hero{hero}, solve.Query{})[0].Win; !win.Exact() || math.Abs(win.Low-30.0/36) > 1e-9 {
		t.Errorf("the chance to win is %v, want that of one test of Luck", win)
	}
}
