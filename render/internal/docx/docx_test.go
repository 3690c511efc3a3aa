package docx

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/change/importer"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
	"gbtool/schema"
)

func build(t *testing.T, d *document.Document) []byte {
	t.Helper()
	file, _, err := Book(d, testbook.Edition)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// outline holds each paragraph's printed links and its enemies, by published number.
func outline(book *schema.Book, numbers numbering.Numbers) map[int]string {
	lines := map[int]string{}
	for _, p := range book.Paragraphs {
		line := ""
		for _, choice := range p.Choices {
			if !choice.Secret {
				line += " →" + strconv.Itoa(numbers[choice.To])
			}
		}
		for _, e := range p.Enemies {
			if book.Rules == schema.OwnRules {
				// Its stat blocks are only read with its system, which a Word file does not hold.
				break
			}
			line += fmt.Sprint(" ", e.ID, " ", e.Skill, e.Stamina, e.Defence, e.Speed, e.Endurance, e.Damage)
		}
		lines[numbers[p.ID]] = line
	}
	return lines
}

func TestItImportsBackToTheSameParagraphsLinksAndEnemies(t *testing.T) {
	testbook.Each(t, func(t *testing.T, d *document.Document) {
		back, _, err := importer.Load(testbook.Save(t, filepath.Join(t.TempDir(), "book.docx"), build(t, d)))
		if err != nil {
			t.Fatal(err)
		}
		got, want := outline(back.Book, numbering.Assign(back.Book)), outline(d.Book, d.Numbers)
		if !maps.Equal(got, want) {
			t.Errorf("%d paragraphs, want %d", len(got), len(want))
			for number, line := range want {
				if got[number] != line {
					t.Errorf("%d: got%s, want%s", number, got[number], line)
				}
			}
		}
	})
}

func TestPartsAreWellFormedAndEveryReferenceIsDefined(t *testing.T) {
	parts := testbook.Unzip(t, build(t, testbook.Load(t, testbook.Write(t))))
	for name, content := range parts {
		var err error
		for decoder := xml.NewDecoder(strings.NewReader(content)); err == nil && !strings.Contains(name, "media/"); {
			_, err = decoder.Token()
		}
		if err != nil && !errors.Is(err, io.EOF) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for use, definition := range map[string][2]string{
		`Style w:val="(\w+)"`:    {"word/styles.xml", `w:styleId="%s"`},
		`w:anchor="(\w+)"`:       {"word/document.xml", `w:name="%s"`},
		`r:(?:id|embed)="(\w+)"`: {"word/_rels/document.xml.rels", `Id="%s"`},
		`<w:numId w:val="(\d+)"`: {"word/numbering.xml", `w:numId="%s"`},
	} {
		uses := regexp.MustCompile(use).FindAllStringSubmatch(parts["word/document.xml"], -1)
		if len(uses) == 0 {
			t.Errorf("nothing matches %s", use)
		}
		for _, found := range uses {
			if !strings.Contains(parts[definition[0]], fmt.Sprintf(definition[1], found[1])) {
				t.Errorf("%s is not defined", found[0])
			}
		}
	}
}
