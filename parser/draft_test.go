package parser_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/lint"
	"gbtool/parser"
)

func TestADraftCompilesAsAFreshLoadWouldAfterAnyEdit(t *testing.T) {
	books := sampleBooks(t)
	for _, name := range []string{"robots.md", "duel.md"} {
		frozen, err := os.ReadFile(testenv.Path("parser/testdata/format-1/" + name))
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, string(frozen), strings.ReplaceAll(string(frozen), "\n## ", "\n"))
	}
	books = append(books, "## 1\n"+strings.Repeat("\nTurn to 2.", 30)+"\n## 2\n"+orc+"{fight attack -2; if visited 1} {allow dead-end}")
	insertions := []string{"", "Été 🐉.", "Turn to 2.", "## 2", "## 777", "{take key}", "<!-- a note -->", "![](a.png)", "ORC SKILL 7 STAMINA 8", "12"}
	path := filepath.Join(t.TempDir(), "book.md")
	random := rand.New(rand.NewPCG(8, 8))
	for _, book := range books {
		var draft parser.Draft
		lines := strings.Split(book, "\n")
		for range 12 {
			unsaved := map[string]string{path: strings.Join(lines, "\n")}
			got, err := draft.Load(path, unsaved)
			want, freshErr := new(parser.Draft).Load(path, unsaved)
			if err != nil || freshErr != nil {
				t.Fatal(err, freshErr)
			}
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(lint.Check(got), lint.Check(want)) {
				t.Fatalf("the draft differs for:\n%s", unsaved[path])
			}
			switch at, text := random.IntN(len(lines)), insertions[random.IntN(len(insertions))]; random.IntN(6) {
			case 0:
				lines = slices.Delete(lines, at, at+1)
			case 1:
				lines[at] = " " + lines[at]
			case 2:
				if at = slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "rules:") }); at >= 0 {
					lines[at] = "rules: " + []string{"none", "robots", "duel"}[random.IntN(3)]
				}
			default:
				lines = slices.Insert(lines, at, text)
			}
		}
	}
}

func TestADraftReadsOnlyWhatChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.md")
	const book = "## 1\n\nTurn to 2.\n\n## 2\n\nHome. {end victory}\n"
	var draft parser.Draft
	before, err := draft.Load(path, map[string]string{path: book})
	after, laterErr := draft.Load(path, map[string]string{path: strings.Replace(book, "Turn", "Run.\nTurn", 1)})
	if err != nil || laterErr != nil {
		t.Fatal(err, laterErr)
	}
	was, is := before.Book.Paragraphs[1], after.Book.Paragraphs[1]
	if &was.Text[0] != &is.Text[0] || was.Steps[0].At.Line != 7 || is.Steps[0].At.Line != 8 {
		t.Errorf("was %+v, is %+v", was, is)
	}
}
