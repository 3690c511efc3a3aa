package importer

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/i18n"
	"gbtool/internal/importer/draft"
	"gbtool/internal/limits"
	"gbtool/internal/source"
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
		return nil, i18n.T("%s is not a file. Name the manuscript’s own file.", "%s n’est pas un fichier. Indiquez le fichier du manuscrit.").Err(path)
	case info.Size() > limits.UnpackedBytes:
		return nil, i18n.T(
			"%s is larger than the limit of %d MB. Check that it is the right file, or save it with fewer or smaller pictures.",
			"%s dépasse la limite de %d Mo. Vérifiez que c’est le bon fichier, ou allégez ses images.",
		).Err(path, limits.UnpackedBytes>>20)
	default:
		var content []byte
		if content, err = os.ReadFile(path); err == nil {
			return content, nil
		}
	}
	return nil, i18n.T("cannot read %s: %s. Check its name and permissions.", "impossible de lire %s : %s. Vérifiez son nom et ses droits d’accès.").Err(path, err)
}

func convert(path string, content []byte, f format) (*Import, error) {
	book := draft.New(filepath.Base(path))
	if !strings.HasPrefix(string(content[:min(2, len(content))]), "PK") {
		if err := source.CheckSize(path, int64(len(content))); err != nil {
			return nil, err
		}
	}
	if err := f.read(book, content); err != nil {
		return nil, err
	}
	if book.CloseHTML(); book.Err != nil {
		return nil, book.Err
	}
	book.Title = cmp.Or(strings.TrimSpace(book.Title), titleFromPath(path))
	im := &Import{Format: f.name, draft: book, text: book.Markdown()}
	m, err := parser.Parse(book.Name, im.Markdown())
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

// Markdown is the book's file, with its frontmatter.
func (im *Import) Markdown() []byte {
	return fmt.Appendf(nil, "%s%s", im.draft.Frontmatter(im.text.Start), im.text.Markdown)
}
