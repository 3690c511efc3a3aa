package report

import (
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
)

func computed(t *testing.T, text string, progress func(Progress)) *Odds {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	odds, err := Compute(t.Context(), m.Book, Request{Hero: engine.New(m.Book).HeroBy(dice.Middle), Progress: progress})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestSaysWhatKeepsTheBoundsApart(t *testing.T) {
	odds := computed(t, strings.Replace(vault, "Turn to 4. {if key}", "Turn to 44. {if key}", 1), nil)
	if text := odds.Text(i18n.English); !strings.Contains(text, "1 broken link (see 3).") {
		t.Errorf("got %s", text)
	}
	odds.CutShort, odds.Apart = true, []solve.Cause{{Kind: solve.Item, Name: "key"}, {Kind: solve.Visit, Name: "2"}}
	if text := odds.Text(i18n.French); !strings.Contains(text, "brass</i> key") || !strings.Contains(text, "le passage par le paragraphe 2.") {
		t.Errorf("got %s", text)
	}
}

func TestProgressClosesOnTheAnswer(t *testing.T) {
	last := Progress{Win: solve.Bounds{High: 1}}
	odds := computed(t, vault, func(now Progress) {
		if now.Done < last.Done || now.Win.Low < last.Win.Low || now.Win.High > last.Win.High {
			t.Errorf("%+v came after %+v", now, last)
		}
		last = now
	})
	if last != (Progress{Done: 1, Win: odds.Win}) {
		t.Errorf("it ended at %+v, for %+v", last, odds.Win)
	}
	const want = "Solving  30%  [█████░░░░░░         ] 25.00% to 52.00%  (Ctrl-C stops)"
	if got := (Progress{Done: 0.3, Win: solve.Bounds{Low: 0.25, High: 0.52}}).Line().EN; got != want {
		t.Errorf("got %q", got)
	}
}
