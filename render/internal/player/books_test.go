package player

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/parser"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *schema.Book { return must(parser.Parse("book.md", []byte(text))).Book }

func published(book *schema.Book) *document.Document {
	return document.New(book, numbering.Assign(book))
}

func dataOf(book *schema.Book) []byte { return bytes.Join(must(bookData(published(book))), nil) }

func fixture(name string) string { return string(must(os.ReadFile("testdata/" + name + ".md"))) }

// sampleBooks are the books of books/, by name.
func sampleBooks(t *testing.T) map[string]*schema.Book {
	t.Helper()
	books := map[string]*schema.Book{}
	for _, path := range must(filepath.Glob(testenv.Path("books/*/book.md"))) {
		books[filepath.Base(filepath.Dir(path))] = must(parser.Load(filepath.Dir(path))).Book
	}
	if len(books) == 0 {
		t.Fatal("there is no sample book")
	}
	return books
}

// recipes are the books of books/recipes, by name.
func recipes(t *testing.T) map[string]*schema.Book {
	t.Helper()
	books := map[string]*schema.Book{}
	for _, path := range must(filepath.Glob(testenv.Path("books/recipes/*.md"))) {
		books[strings.TrimSuffix(filepath.Base(path), ".md")] = must(parser.Load(path)).Book
	}
	if len(books) == 0 {
		t.Fatal("there is no recipe")
	}
	return books
}

// recorder is a dice.Source that remembers what it gave, for the page to be given the same.
type recorder struct {
	dice.Source
	// faces holds each die's face, then its sides.
	faces [][2]int
}

func (r *recorder) Face(sides int) int {
	face := r.Source.Face(sides)
	r.faces = append(r.faces, [2]int{face, sides})
	return face
}

func (r *recorder) take() [][2]int {
	faces := append([][2]int{}, r.faces...)
	r.faces = nil
	return faces
}

func writeFile(t *testing.T, dir, name string, content []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func writeJSON(t *testing.T, dir, name string, value any) {
	t.Helper()
	writeFile(t, dir, name, must(json.Marshal(value)))
}
