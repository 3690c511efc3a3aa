package balance

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
	"gbtool/schema"
)

const road = `---
lang: en
rules: classic
hero: {skill: 8, stamina: 14, luck: 7}
counters:
  meals: {start: 1, heals: 4}
---
## 1

A rock falls. Lose 4 STAMINA points. Turn to 2.

## 2

OGRE SKILL 9 STAMINA 10

If you win, turn to 3.

## 3

A rope bridge. Roll one die. If you roll 1, turn to 6. Otherwise, turn to 4.

## 4

RAT SKILL 5 STAMINA 4

If you win, turn to 5.

## 5

Test your Skill. If you succeed, turn to 7. If you fail, turn to 6.

## 6

You fall. {end death}

## 7

Home. {end victory}
`

func parse(t *testing.T, text string) (*schema.Book, Options) {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m.Book, Options{Reader: Reader{Hero: engine.New(m.Book).HeroBy(dice.Middle)}}
}

func chanceOf(t *testing.T, text string) float64 {
	t.Helper()
	book, options := parse(t, text)
	return solve.New(engine.New(book)).Chances(t.Context(), []engine.Hero{options.Reader.Hero}, solve.Query{})[0].Win.Low
}

// typed makes an edit in the text, at its line, as a writer would.
func typed(t *testing.T, text string, e Edit) string {
	t.Helper()
	lines := strings.Split(text, "\n")
	before := lines[e.At.Line-1]
	lead := map[Kind]string{EnemyFigure: strings.ToUpper(e.Figure) + " ", Loss: "Lose ", Supply: "start: ", Healing: "heals: "}[e.Kind]
	lines[e.At.Line-1] = regexp.MustCompile(fmt.Sprintf(`%s%d\b`, lead, e.From)).ReplaceAllString(before, fmt.Sprint(lead, e.To))
	if e.Kind == Modifier {
		lines[e.At.Line-1] = strings.Replace(before, "Test your Skill.", fmt.Sprintf("{test skill %+d}", e.To), 1)
	}
	if lines[e.At.Line-1] == before {
		t.Fatalf("%+v is not on the line %q", e, before)
	}
	return strings.Join(lines, "\n")
}

func TestEachEditGivesTheOddsThatItClaims(t *testing.T) {
	book, options := parse(t, road)
	untouched, _ := json.Marshal(book)
	alone, together := 0, 0
	for _, aim := range []float64{0.02, 0.1, 0.35, 0.5, 0.75} {
		advice := Aim(t.Context(), book, aim, options)
		check := func(text string, r Result, last bool) {
			if got := chanceOf(t, text); math.Abs(got-r.Win.Low) > 1e-9 || last && math.Abs(got-aim) > advice.Tolerance {
				t.Errorf("aim %v: %+v, once typed, gives %v", aim, r, got)
			}
		}
		for _, r := range advice.Alone {
			check(typed(t, road, r.Edit), r, true)
		}
		text := road
		for i, r := range advice.Together {
			text = typed(t, text, r.Edit)
			check(text, r, i == len(advice.Together)-1)
		}
		if !advice.Reached || advice.Met {
			t.Errorf("aim %v: got %+v", aim, advice)
		}
		alone, together = alone+len(advice.Alone), together+len(advice.Together)
	}
	if after, _ := json.Marshal(book); string(after) != string(untouched) || alone == 0 || together == 0 {
		t.Errorf("the book was changed, or the test met only one kind of advice: %d alone, %d together", alone, together)
	}
}

func TestNoSmallerValueWouldDo(t *testing.T) {
	book, options := parse(t, road)
	advice := Aim(t.Context(), book, 0.1, options)
	for _, r := range advice.Alone {
		smaller := r.Edit
		smaller.To -= max(min(r.To-r.From, 1), -1)
		if smaller.To != r.From && math.Abs(chanceOf(t, typed(t, road, smaller))-0.1) <= advice.Tolerance {
			t.Errorf("%+v would do, and is smaller than %+v", smaller, r)
		}
	}
}

func TestAdviceClaimsNoMoreThanItFound(t *testing.T) {
	book, options := parse(t, road)
	if advice := Aim(t.Context(), book, chanceOf(t, road), options); !advice.Met || len(advice.Alone) > 0 {
		t.Errorf("a book that is at its aim gets %+v", advice)
	}
	// No edit mends the rope bridge.
	if advice := Aim(t.Context(), book, 0.95, options); advice.Reached || len(advice.Together) == 0 {
		t.Errorf("an aim out of reach gets %+v", advice)
	}
	draft, _ := parse(t, strings.Replace(road, "OGRE SKILL 9 STAMINA 10", "OGRE SKILL 9 STAMINA 10 {fight manual}", 1))
	if advice := Aim(t.Context(), draft, 0.3, options); !advice.Vague || advice.Reached {
		t.Errorf("a book with a fight played by hand gets %+v", advice)
	}
	over, cancel := context.WithCancel(t.Context())
	cancel()
	if advice := Aim(over, book, 0.3, options); advice.Reached {
		t.Errorf("with no time, the advice is %+v", advice)
	}
}

func TestADuelsEnemyChangesInEveryParagraph(t *testing.T) {
	const assault = "MONK DEFENCE: %d ENDURANCE: 12 DAMAGE: 1D\n\n{guard 7; blow 1d6} If you win, turn to 3. Otherwise, turn to %d.\n\n"
	book, _ := parse(t, fmt.Sprintf("---\nrules: duel\n---\n## 1\n\n"+assault+"## 2\n\n"+assault+"## 3\n\nHome. {end victory}\n", 6, 2, 7, 1))
	var got []string
	for _, l := range leversOf(book) {
		got = append(got, fmt.Sprint(l.Figure, " ", l.Paragraph, l.Also))
	}
	if want := "stamina 1[2], defence 1[], damage 1[2], defence 2[]"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHazardCostsWhatTheBookGainsWithoutIt(t *testing.T) {
	book, options := parse(t, road)
	without := map[string][2]string{
		"1": {"Lose 4 STAMINA points.", ""}, "2": {"OGRE SKILL 9 STAMINA 10\n\nIf you win, turn", "Turn"}, "4": {"RAT SKILL 5 STAMINA 4\n\nIf you win, turn", "Turn"},
		"3": {"Roll one die. If you roll 1, turn to 6. Otherwise, turn", "Turn"}, "5": {"Test your Skill. If you succeed, turn to 7. If you fail, turn to 6.", "Turn to 7."},
	}
	ranking, now := Rank(t.Context(), book, options), chanceOf(t, road)
	if len(ranking.Costs) != len(without) || ranking.Unmeasured != 0 || ranking.Costs[0].Paragraph != "2" {
		t.Fatalf("got %+v", ranking)
	}
	for _, cost := range ranking.Costs {
		cut := without[cost.Paragraph]
		if want := chanceOf(t, strings.Replace(road, cut[0], cut[1], 1)) - now; math.Abs(cost.Cost.Low-want) > 1e-9 || want <= 0 {
			t.Errorf("%+v, want a cost of %v", cost, want)
		}
	}
}

// Whatever a book's rules, an edit or a spared hazard leaves the original as it was.
func TestRandomBooksAreOnlyEditedInCopies(t *testing.T) {
	measured := 0
	for seed := range uint64(3) {
		book, options := parse(t, randombook.WithHouseRules(seed))
		options.Memory = 64 << 10 // a book with an endless loop then gives up at once
		before, _ := json.Marshal(book)
		measured += Aim(t.Context(), book, 0.5, options).Solved + len(Rank(t.Context(), book, options).Costs)
		if after, _ := json.Marshal(book); string(after) != string(before) {
			t.Errorf("seed %d: the book has changed", seed)
		}
	}
	if measured == 0 {
		t.Errorf("only %d copies were measured", measured)
	}
}
