package lint_test

import (
	"slices"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/lint"
	"gbtool/parser"
)

// The story gives the Horn in words that nothing reads, and never gives the gold that the toll asks for.
const hornBook = `## 1

The herald's gift hangs at your hip. You find 2 Gold Pieces. Note the codeword Ash. Turn to 2.

## 2

If you have the Horn of Dawn, turn to 3. Otherwise, your adventure ends here.

## 3

To pay 9 Gold Pieces, turn to 4. To go back, turn to 1.

## 4

Your adventure ends here.
`

func TestWhatIsInferredClosesNoChoice(t *testing.T) {
	m, err := parser.Parse("book.md", []byte(hornBook))
	if err != nil || len(m.Book.InferredIDs()) != 3 {
		t.Fatal(err, m.Book.InferredIDs())
	}
	game := engine.New(m.Book)
	state, _ := game.Start(game.HeroBy(dice.Middle), "1", nil)
	for _, to := range []string{"2", "3", "4"} {
		options := game.Options(state)
		i := slices.IndexFunc(options, func(o engine.Option) bool {
			return o.Kind == engine.Choose && o.Closed == "" && m.Book.Paragraphs[state.Paragraph].Choices[o.Index].To == to
		})
		if i < 0 {
			t.Fatalf("the way to %s is closed: %v", to, options)
		}
		state, _, _ = game.Apply(state, options[i].Action, nil)
	}
	if route := prove.New(m.Book).Route(prove.Request{To: "4"}); len(route.IDs) != 4 {
		t.Errorf("the prover finds %v", route)
	}
	for _, finding := range lint.Check(m) {
		if finding.Rule != "no-victory" && finding.Rule != "unread" {
			t.Errorf("false alarm: %s: %s", finding.Rule, finding.Message.EN)
		}
	}
}
