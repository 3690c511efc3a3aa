package stats

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/parser"
)

func measure(t *testing.T, text string, seed uint64) *Stats {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Measure(t.Context(), m.Book, seed)
}

func TestCounts(t *testing.T) {
	s := measure(t, "Two words. <!-- not these -->\n\n## 1\n\nL’épée — un**believ**able ! ![a picture](x.png) Lose 2 STAMINA points. If you drink, lose 1 LUCK point.\n\n"+
		"- Turn to 2.\n- Turn to 3.\n\n## 2\n\n{todo}\n\n## 3\n\nORC SKILL 5 STAMINA 4\n\nIf you win, turn to 4.\n\n## 4\n\nHome. {end victory}\n", 1)
	got := []any{s.Words, s.Paragraphs, s.Choices, s.Fights, s.Endings, s.Todos, s.Rules}
	want := []any{2 + 19 + 11 + 1, 4, 3, 1, Endings{Victory: 1}, []string{"2"}, Rules{Total: 4, Prose: 2, Marked: 1, Unread: 1, Automated: new(0.75)}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestADuelIsOneFight(t *testing.T) {
	const assault = "MONK\nDEFENCE: 5\nENDURANCE: 12\nDAMAGE: 1D\n\n{guard 7; blow 1d6} If you win, turn to 3. Turn to 2.\n\n"
	if s := measure(t, "---\nrules: duel\n---\n## 1\n\n"+assault+"## 2\n\n"+assault+"## 3\n\n{end victory}\n", 1); s.Fights != 1 {
		t.Errorf("got %d fights", s.Fights)
	}
}

func TestPlayLengthsFollowTheRules(t *testing.T) {
	// The door to 5 needs the key. Half the readers die at 2, and the others read 1, 3, 4 and 5.
	const book = "---\nitems: [key]\n---\n## 1\n\nTurn to 5. {if key} Turn to 2. Turn to 3.\n\n## 2\n\nDead. {end death}\n\n" +
		"## 3\n\n{take key} Turn to 4.\n\n## 4\n\nTurn to 5.\n\n## 5\n\nHome. {end victory}\n"
	s := measure(t, book, 7)
	if want := (&Shortest{Paragraphs: 4, Words: 16, Route: []string{"1", "3", "4", "5"}}); !reflect.DeepEqual(s.Shortest, want) {
		t.Errorf("got %+v", s.Shortest)
	}
	if math.Abs(s.Typical.Paragraphs-3) > 0.11 || s.Typical.Words != 13 || *s.Typical != *measure(t, book, 7).Typical {
		t.Errorf("got %+v", s.Typical)
	}
}

func TestAWinThatMayNotBeTheShortestSaysSo(t *testing.T) {
	var seals []string
	var hall, rooms strings.Builder
	for room := 10; room < 30; room++ {
		seals = append(seals, fmt.Sprint("seal", room))
		fmt.Fprintf(&hall, "Turn to %d.\n", room)
		fmt.Fprintf(&rooms, "## %d\nA seal. {take seal%d} Turn to 1.\n", room, room)
	}
	book := fmt.Sprintf("---\nitems: [%s]\n---\n## 1\n%sTurn to 2. {if %s}\n## 2\nHome. {end victory}\n%s", strings.Join(seals, ", "), &hall, strings.Join(seals, " and "), &rooms)
	m, err := parser.Parse("book.md", []byte(book))
	if err != nil {
		t.Fatal(err)
	}
	s := Stats{Endings: Endings{Victory: 1}, Shortest: shortest(m.Book, make([]int, len(m.Book.Paragraphs)))}
	if text := s.Text(i18n.English); !strings.Contains(text, "42 paragraphs; there may be a shorter one") {
		t.Error(text)
	}
}

func TestDraftsAreMeasuredToo(t *testing.T) {
	for book, want := range map[string]string{
		"Only a prologue.": "no sentence", "## 1\n\nTurn to 1.\n": "no victory is marked",
		"## 1\n\nTurn to 1.\n\n## 2\n\n{end victory}\n": "none found", "## 1\n\nTurn to 9.\n": "1 paragraph, 3 words",
	} {
		if text := measure(t, book, 1).Text(i18n.English); !strings.Contains(text, want) || strings.Contains(text, "%!") {
			t.Errorf("%q gave\n%s", book, text)
		}
	}
}
