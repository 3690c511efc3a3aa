package lsp

import (
	"context"
	"os"
	"path/filepath"

	"gbtool/internal/book/source"
)

// document is a file that is open in the editor, whose text stands in for what is on disk.
type document struct {
	// uri is in the editor's own spelling, which it may compare as a string.
	uri     string
	text    string
	version int
	book    *book
}

func (s *server) open(p *params) {
	path := pathOf(p.TextDocument.URI)
	if path == "" {
		return
	}
	s.documents[path] = &document{uri: p.TextDocument.URI, text: p.TextDocument.Text, version: p.TextDocument.Version}
	s.assign(path)
}

func (s *server) change(p *params) {
	d := s.documents[pathOf(p.TextDocument.URI)]
	if d == nil {
		return
	}
	for _, change := range p.ContentChanges {
		start, end := 0, len(d.text)
		if change.Range != nil {
			start, end = offsetOf(d.text, change.Range.Start), offsetOf(d.text, change.Range.End)
		}
		d.text = d.text[:start] + change.Text + d.text[max(start, end):]
	}
	d.version = p.TextDocument.Version
	s.touch(d.book)
}

func (s *server) close(p *params) {
	path := pathOf(p.TextDocument.URI)
	if d := s.documents[path]; d != nil {
		delete(s.documents, path)
		s.touch(d.book)
	}
}

// refresh follows a change on disk, which may also have moved a file into a book or out of one.
func (s *server) refresh(*params) {
	for path := range s.documents {
		s.assign(path)
	}
}

func (s *server) assign(path string) {
	d, root := s.documents[path], rootOf(path)
	if d.book != nil && d.book.path != root {
		s.touch(d.book)
	}
	if s.books[root] == nil {
		s.books[root] = &book{path: root}
	}
	d.book = s.books[root]
	s.touch(d.book)
}

// rootOf is source.BookOf, for a file that may not have been saved yet: alone, all its links would seem broken.
func rootOf(path string) string {
	if _, err := os.Stat(path); err == nil || !source.IsMarkdown(path) {
		return source.BookOf(path)
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, source.MainFile)); err == nil {
			return dir
		}
	}
	return path
}

// afresh has a method read the disk again, because its edits must fit the files as they are now.
func (s *server) afresh(next method) method {
	return func(ctx context.Context, p *params) (any, error) {
		s.refresh(p)
		return next(ctx, p)
	}
}

// versionOf is nil for a file that is not open.
func (s *server) versionOf(path string) *int {
	if d := s.documents[path]; d != nil {
		return new(d.version)
	}
	return nil
}

func (s *server) unsaved(b *book) map[string]string {
	texts := map[string]string{}
	for path, d := range s.documents {
		if d.book == b {
			texts[path] = d.text
		}
	}
	return texts
}
