package document_test

import (
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/parser"
	"gbtool/render/internal/document"
)

func TestEachMediumHasItsOwnText(t *testing.T) {
	m, err := parser.Parse("book.md", []byte(`---
lang: en
codewords: [frost]
---
# Prologue

{show in print} Find a pencil. Find two dice.

Good luck.

## 1

A door. You *shiver*. {show if frost} Click it. {show on screen} Push it. {show in print} {end victory}
`))
	if err != nil || len(m.Faults) > 0 {
		t.Fatal(err, m.Faults)
	}
	paper := document.New(m.Book, numbering.Assign(m.Book))
	for want, d := range map[string]*document.Document{
		"Find a pencil. Find two dice.\nGood luck. | A door. [If you have noted “frost”: You shiver.] Push it.": paper,
		"Good luck. | A door. You shiver. Click it.":                                                            paper.OnScreen(),
	} {
		if got := strings.Join([]string{document.Plain(d.Front[0].Text), document.Plain(d.Paragraphs[0].Text)}, " | "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
