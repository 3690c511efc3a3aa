package importer

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/working"
	"gbtool/internal/change/scratch"
	"gbtool/parser"
	"gbtool/schema"
)

// convertCopy compiles a working copy that has been read.
func convertCopy(path string, read *draft.Book, format string) (*Import, error) {
	book, err := working.Join(read)
	if err != nil {
		return nil, err
	}
	m, err := compileFiles(titleFromPath(path), book)
	if err != nil {
		return nil, err
	}
	m.Book.Dir, m.Book.Embedded = filepath.Dir(path), book.Others
	// Numbers that were dealt while the writer worked in Word are newer than those that the copy left with.
	if lock, err := picture.Read(m.Book.Dir, numbering.LockBeside(m.Book.Dir, read.Name)); err == nil {
		book.Others[working.LockFile] = lock
	}
	if book.HadLock && book.Others[working.LockFile] == nil {
		book.Losses = append(book.Losses, draft.Loss{What: i18n.T("The published numbers are no longer in this copy, nor in a .lock file beside it. Put the .lock file that came with it in the book’s folder, as book.lock, or the paragraphs may get other numbers.")})
	}
	read.Pictures = book.Others
	return &Import{Format: format, Manuscript: m, Losses: book.Losses, draft: read, files: book.Files}, nil
}

func compileFiles(folder string, book *working.Book) (*parser.Manuscript, error) {
	contents := maps.Clone(book.Others)
	for _, file := range book.Files {
		contents[file.Name] = []byte(file.Text)
	}
	m, err := scratch.Load(strings.TrimLeft(folder, "."), contents)
	if err != nil {
		return nil, i18n.T("%s: %s").Err(folder, err)
	}
	return m, nil
}

// pointAtCopy moves every position to one text that bears the document's name, as the writer has none of the book's files.
func (im *Import) pointAtCopy() {
	m, text, starts := im.Manuscript, "", map[string]int{}
	for _, file := range im.files {
		starts[file.Name] = len(text)
		text += file.Text
	}
	whole, err := source.Decode(im.draft.Name, []byte(text))
	if err != nil {
		return
	}
	m.Files, m.SystemFile = nil, nil
	movePositions(reflect.ValueOf(m), map[uintptr]bool{}, func(at schema.Position) schema.Position {
		if !slices.ContainsFunc(im.files, func(file working.File) bool { return file.Name == at.File }) {
			return at
		}
		start := min(starts[at.File]+at.Offset, len(whole.Text))
		return whole.Position(start, min(start+at.Length, len(whole.Text)))
	})
	m.Files = []*source.File{whole}
}
