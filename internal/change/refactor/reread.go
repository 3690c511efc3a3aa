package refactor

import (
	"errors"
	"os"
	"path/filepath"

	"gbtool/internal/book/edit"
	"gbtool/parser"
)

// Reread compiles the book as a plan for its Markdown files would leave it.
func Reread(m *parser.Manuscript, plan *edit.Plan) (*parser.Manuscript, error) {
	texts := make(map[string]string, len(m.Files))
	for _, file := range m.Files {
		texts[file.Name] = file.Text
	}
	sameFiles := true
	for _, change := range plan.Changes {
		if change.File != nil {
			delete(texts, change.File.Name)
		}
		sameFiles = sameFiles && change.File != nil && change.File.Name == change.Name
	}
	for _, change := range plan.Changes {
		texts[change.Name] = change.Text
	}
	if m.SystemFile != nil {
		texts[m.SystemFile.Name] = m.SystemFile.Text
		return loadCopy(texts)
	}
	unsaved := make(map[string]string, len(texts))
	for name, text := range texts {
		if len(texts) == 1 {
			return parser.Parse(name, []byte(text))
		}
		path, _ := filepath.Abs(filepath.Join(m.Book.Dir, name))
		unsaved[path] = text
	}
	if sameFiles {
		return new(parser.Draft).Load(m.Book.Dir, unsaved)
	}
	return loadCopy(texts)
}

// loadCopy goes through a temporary folder, since the names of its files are part of a book.
func loadCopy(texts map[string]string) (*parser.Manuscript, error) {
	top, err := os.MkdirTemp("", "gbtool-reread-*")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(top)
	// A system file may lie beside the book's folder.
	dir := filepath.Join(top, "book")
	for name, text := range texts {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return nil, err
		}
	}
	return parser.Load(dir)
}
