package play

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/parser"
)

func TestWrap(t *testing.T) {
	var out strings.Builder
	s := screen{out: &out, width: 16}
	s.wrap("• ", "  ", run{plain, "Où va-t-il donc ? Au "}, run{link, "12"}, run{plain, ".\nPuis \x1b[2J fin"})
	if want := "• Où va-t-il\n  donc ? Au 12.\n  Puis [2J fin\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

// Drafts are made by spoiling random books: a wrong rule system, lost lines, unknown names.
func TestAnyAnswersToAnyDraft(t *testing.T) {
	answers := strings.Split("a,a,a,a,a,b,b,b,c,d,,,,,2,undo,sheet,look,roll,stamina -1,defence -9,luck = 0,take key,drop key,note frost,x = 1,x +1d,erase x,-,=", ",")
	fights := 0
	for seed := range uint64(240) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := randombook.Systems[seed%3]
		lines := strings.Split(randombook.New(seed, rules), "\n")
		for range seed % 4 * 3 {
			lines[random.IntN(len(lines))] = ""
		}
		text := strings.Replace(strings.Join(lines, "\n"), "lang: en", []string{"lang: en", "lang: fr"}[seed%2], 1)
		if seed%5 == 0 {
			text = strings.Replace(text, string(rules), []string{"none", "classic", "robots", "duel"}[random.IntN(4)], 1)
		}
		m, err := parser.Parse("book.md", []byte(text))
		if err != nil {
			continue
		}
		var in, out strings.Builder
		for range 80 {
			in.WriteString(answers[random.IntN(len(answers))] + "\n")
		}
		if err := Run(m.Book, strings.NewReader(in.String()), &out, Settings{Seed: seed, Width: 80}); err != nil || strings.Contains(out.String(), "%!") {
			t.Fatalf("seed %d: %v\n%s", seed, err, out.String())
		}
		fights += strings.Count(out.String(), "You win the fight")
	}
	if fights < 10 {
		t.Errorf("only %d fights were won", fights)
	}
}

func TestTextShowsOnlyUnderItsCondition(t *testing.T) {
	m, err := parser.Parse("book.md", []byte("---\nlang: en\nrules: none\n---\n## 1\n\nA yard. Again! {show if visited} Use a pencil. {show in print}\n\n"+
		"{show if visited} You are tired. Turn to 2.\n\nTo wait, turn to 1.\n\n## 2\n\nHome. {end victory}\n"))
	if err != nil || len(m.Faults) > 0 {
		t.Fatal(err, m.Faults)
	}
	var out strings.Builder
	if err := Run(m.Book, strings.NewReader("2\n1\n2\n"), &out, Settings{Width: 80}); err != nil {
		t.Fatal(err)
	}
	for words, times := range map[string]int{"A yard.": 2, "Again!": 1, "You are tired.": 1, "pencil": 0, "Home.": 1} {
		if got := strings.Count(out.String(), words); got != times {
			t.Errorf("%q is shown %d times, want %d:\n%s", words, got, times, out.String())
		}
	}
}

const inn = `---
lang: en
rules: classic
hero: {skill: 9, stamina: 20, luck: 9}
counters: {gold: 3}
---
## 1

| Room | Price |
|---|---|
| The attic | 1 |

To pay, turn to 2. {gold -2} To sneak in, turn to 2. To wrestle, turn to 3. To go down, turn to 4. To buy, turn to 2. {if gold > 8}

## 2

You sleep.

## 3

WRESTLER SKILL 9 STAMINA 4

A bout. {fight manual} If you win, turn to 1. {win} If not, turn to 2. {lose}

## 4

GHOUL SKILL 7 STAMINA 9

If its claws find a gap in your armour during the fight, turn to 2.

If you win, turn to 1.
`

func TestItReadsLikeABook(t *testing.T) {
	m, err := parser.Parse("book.md", []byte(inn))
	if err != nil {
		t.Fatal(err)
	}
	for answers, want := range map[string]string{
		"":               `Room {8}Price\n  The attic   1\n(?s:.*)only if your total of gold is above 8`,
		"2\nb\nsheet":    `Which do you take(?s:.*)You sleep\.\s+The end\.(?s:.*)gold 3`,
		"3\nb\n2\nsheet": `You sleep(?s:.*)STAMINA 20/20`,
		"4\n1\n2":        `You cannot turn to 1 from here(?s:.*)You sleep`,
	} {
		var out strings.Builder
		if err := Run(m.Book, strings.NewReader(answers+"\n"), &out, Settings{Width: 80}); err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("%q: no %s, with error %v, in:\n%s", answers, want, err, out.String())
		}
	}
}
