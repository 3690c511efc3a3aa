package importer

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/working"
	"gbtool/parser"
)

// Import is a manuscript as a book of gbtool's.
type Import struct {
	Format string
	// Manuscript is the compiled book. Its pictures are those of the source.
	Manuscript *parser.Manuscript
	Losses     []draft.Loss

	draft *draft.Book
	text  draft.Text
	// files are set for a working copy, in place of text.
	files []working.File
}

// Convert reads a file in the named format, or in the one that it is found to have if from is empty.
func Convert(path, from string) (*Import, error) {
	content, err := readFile(path)
	if err != nil {
		return nil, err
	}
	f, ok := find(func(f format) bool { return f.name == from })
	if !ok {
		f = detect(path, content)
	}
	return convert(path, content, f)
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, i18n.T("%s is not a file. Name the manuscript’s own file.").Err(path)
	case info.Size() > limits.SourceBytes && !isArchive(path):
		return nil, source.CheckSize(path, info.Size())
	case info.Size() > limits.UnpackedBytes:
		return nil, i18n.T("%s is larger than the limit of %d MB. Check that it is the right file, or save it with fewer or smaller pictures.").Err(path, limits.UnpackedBytes>>20)
	default:
		var content []byte
		content, err = os.ReadFile(path)
		if err == nil {
			return content, nil
		}
	}
	return nil, i18n.T("cannot read %s: %s. Check its name and permissions.").Err(path, err)
}

// isArchive tells the files that may be larger than a book's source, since they hold its pictures too.
func isArchive(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, len(zipSignature))
	_, _ = io.ReadFull(file, start)
	return isZip(start)
}

func convert(path string, content []byte, f format) (*Import, error) {
	book := draft.New(filepath.Base(path))
	if f.opener != "" {
		// Counting costs far less than reading, which would come to the same refusal.
		if err := book.CheckCount(bytes.Count(content, []byte(f.opener))); err != nil {
			return nil, err
		}
	}
	if err := f.read(book, content); err != nil {
		return nil, err
	}
	book.CloseHTML()
	if book.Err != nil {
		return nil, book.Err
	}
	if book.Working {
		return convertCopy(path, book, f.name)
	}
	book.Title = cmp.Or(strings.TrimSpace(book.Title), titleFromPath(path))
	im := &Import{Format: f.name, draft: book, text: book.Markdown()}
	m, err := parser.Parse(book.Name, im.Markdown())
	if err == nil && m.Book.Lang == string(i18n.French) && book.RewordMarks(func(mark string) string { return markwords.Reading(m.Book, []string{mark}).FR }) {
		// Marks in another language could tip the guess.
		book.Lang = m.Book.Lang
		im.text = book.Markdown()
		m, err = parser.Parse(book.Name, im.Markdown())
	}
	// A sentence that repeats a rule is only read once the one above it is free.
	for range 20 {
		if err != nil || f.name != "twee" && f.name != "twine" || !im.freeSentences(m) {
			break
		}
		m, err = parser.Parse(book.Name, im.Markdown())
	}
	if err != nil {
		return nil, err
	}
	m.Book.Dir, m.Book.Embedded = filepath.Dir(path), book.Pictures
	im.Manuscript, im.Losses = m, im.text.Losses
	return im, nil
}

func titleFromPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil && source.Stem(path) == "book" {
		return filepath.Base(filepath.Dir(absolute))
	}
	return source.Stem(path)
}

// bookFiles are the book's sources, the main one first.
func (im *Import) bookFiles() []working.File {
	if im.files != nil {
		return im.files
	}
	return []working.File{{Name: source.MainFile, Text: string(im.Markdown())}}
}

// Markdown is the book's file, with its frontmatter.
func (im *Import) Markdown() []byte {
	return fmt.Appendf(nil, "%s%s", im.draft.Frontmatter(im.text.Start), im.text.Markdown)
}
