package render

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gbtool/render/internal/testbook"
	"gbtool/schema"
)

func buildEditions(t *testing.T, book *schema.Book) *Result {
	t.Helper()
	result, err := Build(t.Context(), book, Options{Outputs: []Output{Sheet, PDF, EPUB, DOCX, Twee}})
	if err != nil || len(result.Warnings) > 0 {
		t.Fatal(err, result)
	}
	return result
}

func TestEditionsAreTheSameBytesInAnyFolder(t *testing.T) {
	first := buildEditions(t, testbook.Load(t, testbook.Write(t)).Book)
	for range 4 {
		for i, file := range buildEditions(t, testbook.Load(t, testbook.Write(t)).Book).Files {
			if !reflect.DeepEqual(file, first.Files[i]) {
				t.Fatalf("%s differs", file.Name)
			}
		}
	}
}

func TestNoOutputChangesTheBook(t *testing.T) {
	dir := testbook.Write(t)
	book := testbook.Load(t, dir).Book
	if _, err := Build(t.Context(), book, Options{Outputs: []Output{HTML, Sheet, Map, PDF, EPUB, DOCX, Twee}}); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(book, testbook.Load(t, dir).Book) {
		t.Error("the graph was changed")
	}
}

func TestEditionsShowNoMarkAndRunNoScript(t *testing.T) {
	for _, file := range buildEditions(t, testbook.Load(t, testbook.Write(t)).Book).Files {
		parts := map[string]string{"": string(file.Content)}
		if bytes.HasPrefix(file.Content, []byte("PK")) {
			parts = testbook.Unzip(t, file.Content)
		}
		for name, content := range parts {
			for _, leak := range []string{"<script", "take clef", "end victory", "secret 77", "givre"} {
				if strings.Contains(content, leak) {
					t.Errorf("%s %s holds %q", file.Name, name, leak)
				}
			}
		}
	}
}

func TestWriteIsAllOrNothingAndSparesTheBook(t *testing.T) {
	book := testbook.Load(t, testbook.Write(t)).Book
	for _, own := range []string{"book.md", "plan.png"} {
		result := Result{book: book, Files: []File{{Name: "sheet.html"}, {Name: own}}}
		err := result.Write(book.Dir)
		kept, _ := os.ReadFile(filepath.Join(book.Dir, own))
		if entries, _ := os.ReadDir(book.Dir); err == nil || len(kept) == 0 || len(entries) != 4 {
			t.Errorf("%s: error %v, %d bytes kept, folder %v", own, err, len(kept), entries)
		}
	}
}

func TestAnOutputThatWillNotMovePutsTheOthersBack(t *testing.T) {
	staging, dir := t.TempDir(), t.TempDir()
	for _, name := range []string{"index.html", "book.twee"} {
		testbook.Save(t, filepath.Join(dir, name), []byte("old"))
	}
	for _, name := range []string{"index.html", "sheet.html"} {
		testbook.Save(t, filepath.Join(staging, name), []byte("new"))
	}
	result := Result{Files: []File{{Name: "index.html"}, {Name: "sheet.html"}, {Name: "book.twee"}}}
	err := result.swap(staging, dir)
	first, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	last, _ := os.ReadFile(filepath.Join(dir, "book.twee"))
	if entries, _ := os.ReadDir(dir); err == nil || string(first)+string(last) != "oldold" || len(entries) != 2 {
		t.Errorf("error %v, outputs %q and %q, folder %v", err, first, last, entries)
	}
}
