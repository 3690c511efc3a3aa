package compare

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/change/renumber"
	"gbtool/internal/dev/randombook"
	"gbtool/parser"
	"gbtool/schema"
)

func parse(t *testing.T, text string) *parser.Manuscript {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

const english = `---
lang: en
rules: classic
items: {key: {name: bronze key}, rope: {name: rope}}
counters: {gold: 10}
---
## 1
You find a key and a rope. {take key; take rope} To climb, turn to 2. To dig, turn to 3.
## 2
Test your Luck. If you are lucky, turn to 4. If you are unlucky, turn to 5.
## 3
Lose 2 STAMINA points.

ORC SKILL 7 STAMINA 8

If you win, turn to 4.
## 4
If you have the bronze key, turn to 6. To pay, turn to 5. {if gold >= 5 and rope; gold -5}
## 5
You fall. {end death}
## 6
You are home. {end victory}
`

const french = `---
lang: fr
rules: classic
items: {corde: {name: corde}, clé: {name: clé de bronze}}
counters: {écus: 10}
---
## 1
Voici une corde. {take corde} Et une clé. {take clé} Pour grimper, rendez-vous au 60. Pour creuser, rendez-vous au 20.
## 20
Vous perdez 2 points d'ENDURANCE.

ORQUE HABILETÉ : 7 ENDURANCE : 8

Si vous êtes vainqueur, rendez-vous au 50.
## 30
Vous voilà rentré. {end victory}
## 40
Vous tombez. {end death}
## 50
Si vous possédez la clé de bronze, rendez-vous au 30. Pour payer, rendez-vous au 40. {if not (not corde or écus <= 4); écus -5}
## 60
Tentez votre Chance. Si vous êtes Malchanceux, rendez-vous au 40. Si vous êtes Chanceux, rendez-vous au 50.
`

func summary(differences []Difference) string {
	var parts []string
	for _, d := range differences {
		parts = append(parts, fmt.Sprintf("%s %s/%s", d.Kind, d.A.Paragraph, d.B.Paragraph))
	}
	return strings.Join(parts, ", ")
}

func TestEachSlipOfATranslationIsOneDifference(t *testing.T) {
	for _, c := range [][4]string{
		{"", "", "", ""},
		{"perdez 2", "perdez 3", "effect 3/20", ""},
		{"ENDURANCE : 8", "ENDURANCE : 9", "enemy 3/20", ""},
		{"vainqueur, rendez-vous au 50", "vainqueur, rendez-vous au 30", "link 3/20", ""},
		{"vainqueur, rendez-vous au 50", "vainqueur, rendez-vous au 99", "link 3/20", ""},
		{"<= 4", "<= 5", "condition 4/50", ""},
		{"possédez la clé de bronze", "possédez la corde", "condition 4/50", ""},
		{"Voici une corde. {take corde}", "", "effect 1/1", ""},
		{"{end death}", "{end}", "ending 5/40", ""},
		{"écus: 10", "écus: 12", "setting /", ""},
		{"rules: classic", "rules: classic\nhero: {skill: 9}", "setting /", ""},
		{"rules: classic", "rules: classic\nstart: 20", "link /", ""},
		{"## 30", "## 25\nRendez-vous au 30.\n## 30", "paragraph /25", ""},
		{"Vous perdez 2 points d'ENDURANCE.\n\nORQUE HABILETÉ : 7 ENDURANCE : 8", "ORQUE HABILETÉ : 7 ENDURANCE : 8\n\n{stamina -2}", "effect 3/20", ""},
		{"au 60. Pour creuser, rendez-vous au 20", "au 20. Pour creuser, rendez-vous au 60", "", "order 1/1"},
		{"Vous perdez 2", "Tant que vous le portez, vous perdez 2", "effect 3/20", "unread 3/20"},
	} {
		result := Books(parse(t, english).Book, parse(t, strings.Replace(french, c[0], c[1], 1)).Book)
		if summary(result.Differences) != c[2] || summary(result.Remarks) != c[3] {
			t.Errorf("with %q: got %q and %q, want %q and %q", c[1], summary(result.Differences), summary(result.Remarks), c[2], c[3])
		}
	}
}

func TestTwoSwappedLinksAreToldFromTwoSwappedNumbers(t *testing.T) {
	const book = "## 1\nTest your Luck. If you are lucky, turn to %d. If you are unlucky, turn to %d.\n## 2\n%s Turn to 4.\n## 3\n%s Turn to 4.\n## 4\n{end}"
	first := parse(t, fmt.Sprintf(book, 2, 3, "Dry.", "Wet.")).Book
	for want, texts := range map[string][2]string{
		"condition 1/1, condition 1/1; ": {"Dry.", "Wet."},
		"; number 2/3, number 3/2":       {"Soaked.", "Quite dry."},
	} {
		result := Books(first, parse(t, fmt.Sprintf(book, 3, 2, texts[0], texts[1])).Book)
		if got := summary(result.Differences) + "; " + summary(result.Remarks); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// edition is a random book under other numbers and names, with some choices turned round.
func edition(t *testing.T, text string, seed uint64) *schema.Book {
	t.Helper()
	m := parse(t, text)
	m.Book.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(m.Book.Dir, "book.md"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	deal, err := renumber.Shuffle(m, &numbering.Lock{}, numbering.Deal{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	if len(deal.Plan.Changes) > 0 && deal.Plan.Changes[0].Name == "book.md" {
		text = deal.Plan.Changes[0].Text
	}
	book := parse(t, strings.NewReplacer("rope", "corde", "gold", "ecus", "lamp", "lanterne").Replace(text)).Book
	for i := range book.Paragraphs {
		if p := &book.Paragraphs[i]; i%2 == 0 && !slices.ContainsFunc(p.Steps, func(s schema.Step) bool { return s.Fork > 0 }) {
			slices.Reverse(p.Choices)
		}
	}
	return book
}

func TestRenumberingChangesNoGameAndOneChangeIsFoundWhereItIs(t *testing.T) {
	for seed := range uint64(60) {
		text := randombook.Any(seed)
		if seed%10 == 0 {
			text = randombook.Country(seed, schema.Classic, 120)
		}
		first, second := parse(t, text).Book, edition(t, text, seed)
		if got := summary(Books(first, second).Differences); got != "" {
			t.Fatalf("seed %d: the same game differs: %s", seed, got)
		}
		p := &second.Paragraphs[rand.New(rand.NewPCG(seed, 1)).IntN(len(second.Paragraphs))]
		want := Effect
		if len(p.Choices) > 0 && seed%2 == 0 {
			p.Choices[0].To, want = "nowhere", Link
		} else {
			p.Leaving = append(p.Leaving, schema.Step{Effects: []schema.Effect{{Op: schema.Loss, Score: schema.Stamina, Amount: schema.Dice{Bonus: 77}}}})
		}
		if got := Books(first, second).Differences; len(got) != 1 || got[0].Kind != want || got[0].B.Paragraph != p.ID {
			t.Errorf("seed %d: a changed %s in %s gives %s", seed, want, p.ID, summary(got))
		}
	}
}

func TestTextShownUnderAnotherConditionDiffers(t *testing.T) {
	book := func(text string) *schema.Book {
		return parse(t, strings.Replace(english, "You are home.", text+" You are home.", 1)).Book
	}
	original := book("It hums. {show if key} It glows. {show if key} Rub it out. {show in print}")
	for text, want := range map[string]int{"It hums and glows. {show if key}": 0, "It hums. {show if rope}": 1, "It hums.": 1} {
		if got := Books(original, book(text)).Differences; len(got) != want {
			t.Errorf("%s: got %v, want %d", text, got, want)
		}
	}
}
