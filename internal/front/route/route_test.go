package route

import (
	"math"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/schema"
)

func plan(t *testing.T, text string, request Request) *Walkthrough {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	game := engine.New(m.Book)
	request.Hero = game.HeroBy(dice.Middle)
	w, err := Plan(t.Context(), game, request)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestRisksAndEvents(t *testing.T) {
	w := plan(t, `---
lang: en
rules: classic
hero: {skill: 9, stamina: 20, luck: 7}
items: [idol]
---
## 1
Test your Luck. If you are lucky, turn to 2. If you are unlucky, turn to 6.
## 2
The wind turns. {roll 1d6} Turn to 3. {on 1-2} Turn to 6. {on 3+}
## 3
An idol. {may take idol} Turn to 4.
## 4
OGRE SKILL 11 STAMINA 12

Turn to 5. {win; if not idol}
## 5
Home. {end victory}
## 6
You fall. {end death}
`, Request{})
	// The fight is one of the published figures.
	want := []struct {
		says string
		risk float64
	}{{"test your LUCK: lucky", 15.0 / 36}, {"roll 1d6: 1, 2", 4.0 / 6}, {"leave “idol”", 0}, {"fight OGRE (SKILL 11, STAMINA 12): win", 1 - 0.1826736}, {"victory", 0}}
	if len(w.Steps) != len(want) {
		t.Fatal(w.Text(i18n.English))
	}
	for i, step := range w.Steps {
		if step.Events[0].Text.EN != want[i].says || math.Abs(step.Risk-want[i].risk) > 0.03 {
			t.Errorf("step %d says %q with a risk of %.3f, want %v", i+1, step.Events[0].Text.EN, step.Risk, want[i])
		}
	}
}

func TestRandomBooks(t *testing.T) {
	won := 0
	for _, rules := range randombook.Systems {
		for seed := range uint64(6) {
			text := randombook.New(seed, rules)
			shortest, safest := plan(t, text, Request{}), plan(t, text, Request{Safest: true})
			if safest.Steps != nil {
				if won++; shortest.Steps == nil || len(shortest.Steps) > len(safest.Steps) {
					t.Errorf("%s %d: the shortest route is %v, and the safest %v", rules, seed, shortest.IDs(), safest.IDs())
				}
			}
			if all := shortest.Text(i18n.French) + safest.Text(i18n.English); strings.Contains(all, "%!") {
				t.Errorf("%s %d:\n%s", rules, seed, all)
			}
		}
	}
	if won == 0 {
		t.Error("no book could be won")
	}
}

func TestARepeatedEventIsToldOnce(t *testing.T) {
	fear, loss := Event{Text: i18n.Same("FEAR +1")}, Event{Text: i18n.Same("LUCK −1")}
	step := Step{Paragraph: &schema.Paragraph{}, Events: []Event{fear, fear, fear, loss, fear}}
	if got := i18n.Join(step.lines(), i18n.Same(", ")).EN; got != "FEAR +1 (3 times), LUCK −1, FEAR +1" {
		t.Errorf("got %q", got)
	}
}
