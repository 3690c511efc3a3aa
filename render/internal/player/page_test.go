package player

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/render/internal/document"
)

func TestPageIsRepeatableAndNamesNoSourceFile(t *testing.T) {
	page := must(Page(published(parse(fixture("tower"))), Options{}))
	if again := must(Page(published(parse(fixture("tower"))), Options{})); !bytes.Equal(page, again) {
		t.Error("two builds differ")
	}
	if bytes.Contains(page, []byte("book.md")) {
		t.Error("the page names the source file")
	}
}

// The script weighs most in the smallest book. The sizes are those of release 2e5e699.
func TestThePageIsAtMostAQuarterLargerThanItWas(t *testing.T) {
	for settings, was := range map[string]int{
		"lang: en\nrules: none": 87_590, "lang: fr\nrules: none": 88_764, "lang: en\nrules: classic": 90_000, "lang: fr\nrules: duel": 91_590,
	} {
		size := len(must(Page(published(parse("---\n"+settings+"\n---\n\n## 1\n\nHi.\n")), Options{})))
		if size > was*5/4 {
			t.Errorf("%q: the page has %d bytes, %d too many", settings, size, size-was*5/4)
		}
	}
}

func TestAPictureIsEmbeddedOnce(t *testing.T) {
	dir := t.TempDir()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	writeFile(t, dir, "map.png", picture.Bytes())
	writeFile(t, dir, "book.md", []byte("## 1\n\n![A map](map.png)\n\nTurn to 2.\n\n## 2\n\n![The map again](map.png)\n"))
	page := must(Page(published(must(parser.Load(dir)).Book), Options{}))
	if count := bytes.Count(page, []byte("data:image/png;base64,")); count != 1 {
		t.Errorf("the picture is there %d times", count)
	}
}

func TestCuttingProseLosesNothing(t *testing.T) {
	for name, book := range sampleBooks(t) {
		for _, paragraph := range published(book).Paragraphs {
			for _, block := range paragraph.Text {
				got := ""
				for piece := range new(cutter).pieces(block.Spans) {
					got += document.Words(piece)
				}
				if want := document.Words(block.Spans); got != want {
					t.Errorf("%s, %s:\n got %s\nwant %s", name, paragraph.ID, got, want)
				}
			}
		}
	}
}

func TestAChapterHeadingIsNoPrologue(t *testing.T) {
	data := string(dataOf(parse("---\ntitle: T\n---\n\n# First Part\n\n## 1\n\nDawn.\n")))
	if !strings.Contains(data, `"front":""`) || !strings.Contains(data, `"before":"<h2>First Part<\/h2>"`) {
		t.Error(data)
	}
}

func TestPositionsAreCutWithoutTouchingText(t *testing.T) {
	got := string(withoutPositions([]byte(`[{"at":"a\"b:1:1","x":"\"at\":\"y"},{"x":1,"at":"c\\"},{"at":"d"}]`)))
	if want := `[{"x":"\"at\":\"y"},{"x":1},{}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStringsAreJSONThatCannotEndItsScript(t *testing.T) {
	const text = "é \"a\" \\ \t\n\x01 </script> <!-- <b> <"
	for _, written := range [][]byte{appendString(nil, text), new(encoder).append(nil, text)} {
		var read string
		if err := json.Unmarshal(written, &read); err != nil || read != text || regexp.MustCompile(`<[/!]`).Match(written) {
			t.Errorf("%s reads as %q, with error %v", written, read, err)
		}
	}
}

func TestChoicesAreSetApart(t *testing.T) {
	plain := strings.NewReplacer("<p>", "", "</p>\n", "|", "<div>", "", "</div>\n", "|", "</button>", "]", "\u00a0", " ", "\u202f", " ")
	for text, want := range map[string]string{
		"It is dark. You wait. To go in, turn to 2. If not, turn to 3.": "It is dark. You wait.|[To go in, turn to 2.]|[If not, turn to 3.]|",
		"To follow Mr. Grey and J. Black, turn to 2.":                   "[To follow Mr. Grey and J. Black, turn to 2.]|",
		"A door. Will you open it? Turn to 2.":                          "A door.|[Will you open it? Turn to 2.]|",
		"“Halt!” he says. To obey, turn to 2. Night falls.":             "“Halt!” he says.|[To obey, turn to 2.]|Night falls.|",
		"- Left. Mind the step: turn to 2\n- Right: turn to 3":          "[Left. Mind the step: turn to 2]|[Right: turn to 3]|",
		"Which lever?\\\nThe first ... Turn to 2.":                      "Which lever?|[The first … Turn to 2.]|",
		"A fork. Go left ([[2]]) or right ([[3]])?":                     "A fork.|Go left ([2]) or right ([3])?|",
		"*It is dark. Go on:* turn to 2.":                               "It is dark.|[Go on: turn to 2.]|",
	} {
		d := published(parse("---\nlang: en\n---\n\n## 1\n\n" + text + "\n\n## 2\n\n## 3\n"))
		html := regexp.MustCompile(`<button[^>]*>`).ReplaceAllString(string(newSetter(d).paragraph(nil, d.Paragraphs[0].Text)), "[")
		if got := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(plain.Replace(html), ""); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func BenchmarkPage(b *testing.B) {
	var text strings.Builder
	for n := 1; n <= 4000; n++ {
		fmt.Fprintf(&text, "## %d\n\n%s{stamina -1} To go left, turn to %d. To go right, turn to %d.\n\n", n, strings.Repeat("The grey river runs under the old iron bridge. ", 10), n%4000+1, n*7%4000+1)
	}
	book := parse(text.String())
	for b.Loop() {
		must(Page(published(book), Options{}))
	}
}
