package markwords_test

import (
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/markwords"
	"gbtool/parser"
	"gbtool/schema"
)

func read(t *testing.T, lang, mark string) (*schema.Book, []string) {
	t.Helper()
	m, err := parser.Parse("book.md", []byte("---\nlang: "+lang+"\nrules: robots\nitems: [key, miss]\ncounters: {gold: 3}\n---\n"+
		"## 1\nORQUE HABILETÉ : 7 ENDURANCE : 8\n\nLa suite : [[hit]]. {"+mark+"}\n## hit\n"))
	if err != nil {
		t.Fatal(err)
	}
	return m.Book, m.Book.Paragraphs[0].Sentences[0].Reading
}

func TestAFrenchReadingIsTheSameMark(t *testing.T) {
	for mark, want := range map[string]string{
		"stamina -2; luck = initial":     "endurance -2; chance = départ",
		"initial skill +1":               "départ habileté +1",
		"if not key or gold >= 5":        "si pas key ou gold >= 5",
		"if miss; drop miss":             "si miss; perdre miss",
		"if (key or visited 1) and miss": "si (key ou visité 1) et miss",
		"if key and (not miss or key)":   "si key et (pas miss ou key)",
		"if speed >= very-fast":          "si vitesse >= très rapide",
		"pills -1":                       "pilules -1",
		"flee after 2":                   "fuite après 2",
		"when foe <= 2":                  "quand adversaire <= 2",
		"skill +1 on-foot":               "habileté +1 à pied",
	} {
		book, clauses := read(t, "fr", mark)
		french, link, _ := strings.Cut(markwords.Reading(book, clauses).FR, "; →")
		if french != want || link != " hit" {
			t.Errorf("{%s} is shown as %q and %q, want %q and the link as it is", mark, french, link, want)
		}
		if _, again := read(t, "fr", french); !slices.Equal(again, clauses) {
			t.Errorf("{%s} is read as %q, but {%s} as %q", mark, clauses, french, again)
		}
	}
}

func TestAnEnglishBookKeepsItsMarks(t *testing.T) {
	book, clauses := read(t, "en", "stamina -2")
	if got := markwords.Reading(book, clauses).FR; got != "stamina -2; → hit" {
		t.Errorf("got %q", got)
	}
}

func TestMessagesUseTheBooksOwnWords(t *testing.T) {
	m, err := parser.Parse("book.md", []byte("---\nlang: fr\nrules: own\nscores: {vie: {start: 9, fatal: true}}\nitems: [clé]\n---\n"+
		"## 1\nVous perdez 2 points de VIE. {vie -3; prendre clé}\n"))
	if err != nil || len(m.Faults) != 1 {
		t.Fatal(err, m.Faults)
	}
	if got := m.Faults[0].Message.EN; got != "The sentence says `vie -2`, but its mark says `vie -3; prendre clé`." {
		t.Errorf("got %q", got)
	}
}
