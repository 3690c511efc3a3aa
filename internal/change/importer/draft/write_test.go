package draft

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"gbtool/parser"
	"gbtool/schema"
)

// seen is the characters that a reader sees, each letter with its style.
func seen(text string, bold, italic bool) string {
	var out strings.Builder
	for _, r := range text {
		if !unicode.IsSpace(r) {
			out.WriteRune(r)
		}
		if unicode.IsLetter(r) {
			out.WriteString(map[bool]string{true: "ᵇ"}[bold] + map[bool]string{true: "ⁱ"}[italic])
		}
	}
	return out.String()
}

func readBack(blocks []schema.Block) (text string) {
	for _, block := range blocks {
		for _, span := range block.Spans {
			text += seen(span.Text, span.Bold, span.Italic)
		}
		text += readBack(block.Blocks)
	}
	return text
}

func TestAnyTextReadsBackWithItsStyles(t *testing.T) {
	pieces := append(strings.Fields("word é 12 * ** _ __ { } [ ] ( ) ` ``` \\ < <!-- --> & &amp; # > - + = ~~~ | . , ! ’ « : 1. ---"), " ", " ", " ", "\u00A0", "\t")
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		book, want, glued := New("a"), "", false
		book.Heading(Paragraph, "1", "")
		for range 1 + random.IntN(8) {
			piece := pieces[random.IntN(len(pieces))]
			next := Style{Bold: random.IntN(3) == 0, Italic: random.IntN(3) == 0}
			// Two styles that touch inside a word are merged.
			if !glued || next.stars() == 0 {
				book.Style = next
			}
			switch random.IntN(16) {
			case 0:
				book.LineBreak()
			case 1:
				book.Begin(Item, 1+random.IntN(2))
			case 2:
				book.Comment(piece)
			case 3:
				book.Link("1", "go"+piece)
				want += seen("go"+piece, book.Bold, book.Italic)
				glued = book.stars() != 0
			default:
				book.Write(piece)
				want += seen(piece, book.Bold, book.Italic)
				glued = book.stars() != 0 && strings.TrimSpace(piece) != ""
			}
		}
		markdown := book.Markdown().Markdown
		m, err := parser.Parse("a.md", markdown)
		if err != nil {
			t.Fatal(err)
		}
		if got := readBack(m.Book.Paragraphs[0].Text); got != want || len(m.Book.Sections) > 0 {
			t.Errorf("%q reads as %q, not %q\n%s", markdown, got, want, fmt.Sprint(m.Faults))
		}
	}
}
