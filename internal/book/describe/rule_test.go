package describe

import (
	"testing"

	"gbtool/schema"
)

func TestTwoBoundsOnOneFigureReadAsARange(t *testing.T) {
	bound := func(fact, compare string, n int) schema.Condition {
		sides := []schema.Formula{{Op: schema.FactOf, Name: fact}, {Op: schema.DiceOf, Dice: schema.Dice{Bonus: n}}}
		return schema.Condition{Op: schema.Compares, Compare: compare, Sides: sides}
	}
	for want, upper := range map[string]schema.Condition{
		"your roll is from 1 to 2":         bound("roll", "<=", 2),
		"your roll ≥ 1 and the damage ≤ 2": bound("damage", "<=", 2),
	} {
		both := schema.Condition{Op: schema.And, Args: []schema.Condition{bound("roll", ">=", 1), upper}}
		if got := Condition(&schema.Book{Rules: schema.Classic}, both).EN; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
