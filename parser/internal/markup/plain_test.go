package markup

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"gbtool/internal/book/source"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/layout"
)

func TestPlainTextReadsAsThroughGoldmark(t *testing.T) {
	file, err := source.Decode("book.md", nil)
	if err != nil {
		t.Fatal(err)
	}
	chunks, err := layout.Open(file, &found.List{}).Chunks("1", layout.Book{Language: language.For("en")})
	if err != nil {
		t.Fatal(err)
	}
	pieces := []string{"word", "Été", " ", " ", "\n", "\n", "\n\n", "12", "\u00A0", "«", "---", "~~~", "\t"}
	for range 6 {
		pieces = append(pieces, "{if a >= 2}", " {end}", "{} ", "{<b>}.")
	}
	for c := '!'; c <= '~'; c++ {
		if c < '0' || c > '9' && c < 'A' || c > 'Z' && c < 'a' || c > 'z' {
			pieces = append(pieces, string(c), "a", "\n")
		}
	}
	random, plain := rand.New(rand.NewPCG(1, 2)), 0
	for range 30_000 {
		text := chunks[0].Body(layout.Book{Language: language.For("en")}).Derive(0)
		for range 1 + random.IntN(8) {
			text.Put(pieces[random.IntN(len(pieces))], 0, 0)
		}
		if s := text.Text(); isPlain(s.S) {
			plain++
			if quick, full := walk(s, bookless, &found.List{}, (*walker).plain), walk(s, bookless, &found.List{}, (*walker).markdown); !reflect.DeepEqual(quick.Blocks(Overlay{}), full.Blocks(Overlay{})) || !reflect.DeepEqual(quick.Plain, full.Plain) || !reflect.DeepEqual(quick.Marks, full.Marks) {
				t.Fatalf("%q reads as %+v, but through goldmark as %+v", s.S, quick.Plain, full.Plain)
			}
		}
	}
	if plain < 5000 {
		t.Errorf("only %d texts were plain", plain)
	}
}

func TestGapsAreFoundAtAnyOffset(t *testing.T) {
	for n := range 30 {
		for gap, want := range map[string]bool{"  ": true, "\n": true, "\x1f": true, " ": false, "\u00A0 é !": false} {
			if text := strings.Repeat("a", n) + gap + strings.Repeat("é", n%7); hasGapToClose(text) != want {
				t.Errorf("%q: got %t", text, !want)
			}
		}
	}
}
