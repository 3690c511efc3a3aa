package show

import (
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/parser"
)

func TestTextForSomeReadersIsListed(t *testing.T) {
	m, err := parser.Parse("book.md", []byte("---\nitems: [key]\n---\n## 1\nA door. The *key* hums. {show if key} Rub it out. {show in print}\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := Paragraph(m.Book, &m.Book.Paragraphs[0], i18n.English)
	if want := "“The key hums.”: if you have “key”\n  “Rub it out.”: in print\n"; !strings.Contains(got, want) {
		t.Errorf("%q is not in:\n%s", want, got)
	}
}
