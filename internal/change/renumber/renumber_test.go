package renumber

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
	"gbtool/schema"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// outline is a book's links under some numbering, found without the code that checks a plan.
func outline(book *schema.Book, numbers numbering.Numbers) map[int]string {
	lines := map[int]string{-1: strconv.Itoa(numbers[book.Start])}
	for _, p := range book.Paragraphs {
		line := fmt.Sprint(p.Ending, len(p.Steps), len(p.Enemies))
		for _, choice := range p.Choices {
			line += fmt.Sprint(" ", numbers[choice.To], choice.Secret, choice.Offset)
		}
		lines[numbers[p.ID]] = line
	}
	return lines
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return -1
		}
		return r
	}, text)
}

func chance(t *testing.T, book *schema.Book) float64 {
	t.Helper()
	game := engine.New(book)
	return solve.New(game).Best(t.Context(), game.HeroBy(schema.Dice.Max), solve.Query{}).Win.Low
}

func TestRenumberingKeepsTheShapeTheWordsAndTheOdds(t *testing.T) {
	moved, uncertain := 0, 0
	for seed := range uint64(36) {
		path := filepath.Join(t.TempDir(), "book.md")
		if err := os.WriteFile(path, []byte(randombook.New(seed, randombook.Systems[seed%3])), 0o600); err != nil {
			t.Fatal(err)
		}
		before := must(parser.Load(path))
		deal := numbering.Deal{Seed: seed}
		result := must(Shuffle(before, must(numbering.ReadLock(before.Book)), deal))
		if err := result.Plan.Apply("test"); err != nil {
			t.Fatal(err)
		}
		shuffled := must(parser.Load(path))
		want, got := outline(before.Book, (&numbering.Lock{Deal: &deal}).Update(before.Book)), outline(shuffled.Book, must(numbering.Current(shuffled.Book)))
		if !maps.Equal(got, want) || withoutDigits(shuffled.Files[0].Text) != withoutDigits(before.Files[0].Text) {
			t.Fatalf("seed %d: the book changed:\n%s", seed, result.Plan.Diff())
		}
		if err := must(Compact(shuffled, must(numbering.ReadLock(shuffled.Book)))).Plan.Apply("test"); err != nil {
			t.Fatal(err)
		}
		odds := chance(t, before.Book)
		for _, book := range []*schema.Book{shuffled.Book, must(parser.Load(path)).Book} {
			if now := chance(t, book); math.Abs(now-odds) > 1e-6 {
				t.Errorf("seed %d: the odds went from %g to %g", seed, odds, now)
			}
		}
		if moved += len(result.Moves); odds > 0.001 && odds < 0.999 {
			uncertain++
		}
	}
	if moved < 100 || uncertain < 4 {
		t.Errorf("too weak a test: %d moves, %d books that hang on the dice", moved, uncertain)
	}
}

func TestAMissedNumberIsCaughtBeforeWriting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.md")
	if err := os.WriteFile(path, []byte("## 1\n\nTurn to 5.\n\n## 5\n\nTurn to 9. {if visited 5}\n\n## 9\n\nEnd.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	m := must(parser.Load(path))
	if got := must(Compact(m, &numbering.Lock{})).Moves; !reflect.DeepEqual(got, []Move{{5, 2}, {9, 3}}) {
		t.Errorf("got %v", got)
	}
	for i, ref := range m.References {
		partial := *m
		partial.References = slices.Delete(slices.Clone(m.References), i, i+1)
		if _, err := Compact(&partial, &numbering.Lock{}); err == nil && ref.ID != "1" {
			t.Errorf("the number at %s was missed without an error", ref.At)
		}
	}
}

func TestABareHeadingThatWouldBeLostIsNamed(t *testing.T) {
	text := "1: A gate. Turn to 2.\n\n2: A yard. Turn to 4.\n\n3: A well. Turn to 4.\n\n4: A hall. Turn to 5.\n\n5: A stair. Turn to 6.\n\n6: The end.\n"
	m := must(parser.Parse("tale.txt", []byte(text)))
	_, err := plan(m, &numbering.Lock{}, numbering.Numbers{"1": 1, "2": 2, "3": 6, "4": 3, "5": 4, "6": 5})
	if err == nil || !strings.Contains(err.Error(), "tale.txt:5:1: under its new number, paragraph 3 ") {
		t.Errorf("got %v", err)
	}
}

func TestAHeadingInMidLineThatWouldBeLostGetsItsOwnRemedy(t *testing.T) {
	text := "1\n\nA gate. Turn to 2.\n\n2\n\nA yard. Turn to 3. 3 A well is here. Turn to 4.\n\n4\n\nA hall. Turn to 5.\n\n5\n\nThe end.\n"
	m := must(parser.Parse("tale.txt", []byte(text)))
	_, err := plan(m, &numbering.Lock{}, numbering.Numbers{"1": 1, "2": 4, "3": 2, "4": 3, "5": 5})
	if err == nil || !strings.Contains(err.Error(), "paragraph 3 starts in the middle of a line") {
		t.Errorf("got %v", err)
	}
}
