package parser_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gbtool/schema"
)

const hornBook = "## 1\n\nYou find 2 Gold Pieces. Note the codeword Ash. Turn to 2.\n\n" +
	"## 2\n\nIf you have the Horn of Dawn, turn to 1. To pay 9 Gold Pieces, turn to 1.\n"

func inferredIn(book *schema.Book) string {
	return strings.Join(slices.Sorted(maps.Keys(book.InferredIDs())), " ")
}

func TestThingsAreInferredOnlyInARawBook(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"raw":               {hornBook, "ash gold horn-of-dawn"},
		"with its rules":    {"---\nrules: classic\n---\n" + hornBook, "ash gold horn-of-dawn"},
		"with a stray {":    {hornBook + "\nA scanner's { speck.\n", "ash gold horn-of-dawn"},
		"with a mark":       {hornBook + "{end victory}\n", ""},
		"with declarations": {"---\nitems: [rope]\n---\n" + hornBook, ""},
	} {
		m := parse(t, test.text)
		if got := inferredIn(m.Book); got != test.want {
			t.Errorf("%s: inferred %q, want %q", name, got, test.want)
		}
		declared, err := m.AsDeclared()
		if err != nil || inferredIn(declared.Book) != "" {
			t.Errorf("%s: as declared, got %q and %v", name, inferredIn(declared.Book), err)
		}
	}
}

func TestAScoreOfTheBooksOwnSystemIsInferred(t *testing.T) {
	const text = "## 1\n\nLose 2 ENDURANCE points. Turn to 2.\n\n## 2\n\nLose 3 ENDURANCE points.\n\n" +
		"GHOUL COMBAT SKILL 17 ENDURANCE 25\n\nIts touch is cold. Lose 1 ENDURANCE point. Turn to 1.\n"
	book := parse(t, "---\nrules: none\n---\n"+text).Book
	if got, want := readings(&book.Paragraphs[0]), "endurance -2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	// Below the stat block, the loss may be a rule of the fight.
	if got, want := readings(&book.Paragraphs[1]), "endurance -3 | ?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
