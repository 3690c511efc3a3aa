// Package testbook gives the tests of each output a book that uses every kind of block.
package testbook

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/book/paper"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
	"gbtool/render/internal/document"
)

//go:embed book.md
var text []byte

// Edition is the default one.
var Edition = document.Edition{Paper: paper.Sizes[0], WriteRules: true}

// Write puts the book and its pictures, which are all of one width, in a new folder.
func Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	Save(t, filepath.Join(dir, "book.md"), text)
	for i, name := range []string{"plan.png", "remous.png", "anguille.jpg"} {
		picture := image.NewNRGBA64(image.Rect(0, 0, 320, 200))
		for p := range 320 * 200 {
			picture.Set(p%320, p/320, color.NRGBA{R: uint8(p % 320), G: uint8(100 * i), B: uint8(p / 320), A: 200})
		}
		var file bytes.Buffer
		if filepath.Ext(name) == ".png" {
			_ = png.Encode(&file, picture)
		} else {
			_ = jpeg.Encode(&file, picture, nil)
		}
		Save(t, filepath.Join(dir, name), file.Bytes())
	}
	return dir
}

// Save writes a file, and returns its path.
func Save(t testing.TB, path string, content []byte) string {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Load is the document of the book at path, shuffled so that no id is its own number by habit.
func Load(t testing.TB, path string) *document.Document {
	t.Helper()
	m, err := parser.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	lock := numbering.Lock{Deal: &numbering.Deal{}}
	return document.New(m.Book, lock.Update(m.Book))
}

// Parse is the document of one file, under its own numbers.
func Parse(t testing.TB, markdown string) *document.Document {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(markdown))
	if err != nil {
		t.Fatal(err)
	}
	return document.New(m.Book, numbering.Assign(m.Book))
}

// Each runs a test on this package's book, and on each sample book.
func Each(t *testing.T, test func(*testing.T, *document.Document)) {
	t.Helper()
	t.Run("every block", func(t *testing.T) { test(t, Load(t, Write(t))) })
	samples, _ := filepath.Glob(testenv.Path("books/*/book.md"))
	for _, sample := range samples {
		t.Run(filepath.Base(filepath.Dir(sample)), func(t *testing.T) { test(t, Load(t, filepath.Dir(sample))) })
	}
}

// Unzip maps the name of each part of an archive to its content.
func Unzip(t testing.TB, file []byte) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, part := range archive.File {
		content, err := fs.ReadFile(archive, part.Name)
		if err != nil {
			t.Fatal(err)
		}
		parts[part.Name] = string(content)
	}
	return parts
}
