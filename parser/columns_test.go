package parser

import (
	"strings"
	"testing"

	"gbtool/schema"
)

func TestColumnsTypedWithTabsOrBarsAreATable(t *testing.T) {
	var sketch func(blocks []schema.Block) string
	sketch = func(blocks []schema.Block) (text string) {
		for _, block := range blocks {
			text += "(" + sketch(block.Blocks)
			for _, span := range block.Spans {
				text += span.Text
			}
			text += ")"
		}
		return text
	}
	for text, want := range map[string]string{
		"He sells:\nItem\tPrice\nLong rope\t\t1 gold\nAnd no more.": "(He sells:)(((Item)(Price))((Long rope)(1 gold)))(And no more.)",
		"| Sword | 5 gold |\n| Rope | 1 gold |":                     "((()())((Sword)(5 gold))((Rope)(1 gold)))",
		"\tAn indented line,\n\tand another.":                       "(An indented line, and another.)",
		"One\tline alone.\nThen prose.":                             "(One line alone. Then prose.)",
		"Type `a|b` here,\nor `c|d` there.":                         "(Type a|b here, or c|d there.)",
	} {
		m, err := Parse("book.md", []byte("---\nlang: en\n---\n\n## 1\n\n"+text+"\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.TrimSpace(sketch(m.Book.Paragraphs[0].Text)); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}
