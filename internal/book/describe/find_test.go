package describe

import (
	"testing"

	"gbtool/schema"
)

func TestFindTakesWhatAWriterTypes(t *testing.T) {
	book := &schema.Book{Paragraphs: []schema.Paragraph{{ID: "12", Number: 12}, {ID: "forêt"}, {ID: "007-bis"}}}
	for written, want := range map[string]string{
		"12": "12", "§012": "12", "§\u00A0012": "12", "Foret": "forêt", "007-bis": "007-bis", "120": "", "§": "",
	} {
		got := ""
		if p, err := Find(book, written); err == nil {
			got = p.ID
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}
