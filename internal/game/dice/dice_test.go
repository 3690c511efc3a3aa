package dice_test

import (
	"math"
	"slices"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/schema"
)

func TestTablesAgreeWithCounting(t *testing.T) {
	two := dice.Chances(dice.Two)
	for n := -14; n <= 14; n++ {
		var atMost, win, tie, loss float64
		for own, p := range two {
			if own+2 <= n {
				atMost += p
			}
			for other, q := range two {
				switch {
				case own+n > other:
					win += p * q
				case own+n == other:
					tie += p * q
				default:
					loss += p * q
				}
			}
		}
		gotWin, gotTie, gotLoss := dice.Contest(n)
		if math.Abs(dice.TwoAtMost(n)-atMost)+math.Abs(gotWin-win)+math.Abs(gotTie-tie)+math.Abs(gotLoss-loss) > 1e-12 {
			t.Errorf("at %d: got %v %v %v %v, want %v %v %v %v", n, dice.TwoAtMost(n), gotWin, gotTie, gotLoss, atMost, win, tie, loss)
		}
	}
}

func TestSeededDiceAreFairAndRepeat(t *testing.T) {
	many := schema.Dice{Count: 6000, Sides: 6}
	roll := dice.Throw(dice.NewSeeded(1), many)
	var counts [7]int
	for _, face := range roll.Faces {
		counts[face]++
	}
	if counts[0] != 0 || slices.Min(counts[1:]) < 900 || slices.Max(counts[1:]) > 1100 {
		t.Errorf("faces came up %v times", counts)
	}
	if !slices.Equal(roll.Faces, dice.Throw(dice.NewSeeded(1), many).Faces) || slices.Equal(roll.Faces, dice.Throw(dice.NewSeeded(2), many).Faces) {
		t.Error("the faces must depend on the seed, and on nothing else")
	}
}

func TestMiddleRoundsDown(t *testing.T) {
	if got := dice.Middle(schema.Dice{Count: 1, Sides: 6, Bonus: 6}); got != 9 {
		t.Errorf("got %d", got)
	}
}
