package render

import (
	"cmp"
	"context"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/docx"
	"gbtool/render/internal/epub"
	"gbtool/render/internal/pdf"
	"gbtool/render/internal/player"
	"gbtool/render/internal/sheet"
	"gbtool/render/internal/twee"
)

// builders is the one list of outputs.
var builders = map[Output]func(context.Context, *job) error{
	HTML:  buildPlayer,
	Sheet: buildSheet,
	Map:   buildMap,
	PDF:   buildPDF,
	EPUB:  func(_ context.Context, j *job) error { return j.edition("book.epub", epub.Book) },
	DOCX:  buildDOCX,
	Twee:  func(_ context.Context, j *job) error { return j.edition("book.twee", twee.Book) },
}

// job is what a builder works on.
type job struct {
	document *document.Document
	options  Options
	result   *Result
}

func (j *job) add(name string, content []byte) {
	j.result.Files = append(j.result.Files, File{Name: name, Content: content})
}

func (j *job) warn(warnings ...i18n.Text) {
	for _, warning := range warnings {
		if text := warning.In(i18n.Lang(j.options.Lang)); !slices.Contains(j.result.Warnings, text) {
			j.result.Warnings = append(j.result.Warnings, text)
		}
	}
}

func (j *job) note(text i18n.Text) {
	j.result.Notes = append(j.result.Notes, text.In(i18n.Lang(j.options.Lang)))
}

func (j *job) settings() (document.Edition, error) {
	size, err := paper.Named(cmp.Or(j.options.Paper, j.document.Book.Publishing.Trim))
	return document.Edition{Paper: size, WriteRules: !j.options.NoRules}, err
}

func cannotMake(name string, err error) error {
	return i18n.T("cannot make %s: %s").Err(name, err)
}

// edition adds one file for print or e-readers.
func (j *job) edition(name string, build func(*document.Document, document.Edition) (file []byte, warnings []i18n.Text, err error)) error {
	settings, err := j.settings()
	if err != nil {
		return err
	}
	file, warnings, err := build(j.document, settings)
	if err != nil {
		return cannotMake(name, err)
	}
	j.add(name, file)
	j.warn(warnings...)
	return nil
}

func buildPlayer(_ context.Context, j *job) error {
	page, err := player.Page(j.document, player.Options{Preview: j.options.Aids.Preview})
	j.add("index.html", page)
	return err
}

func buildSheet(ctx context.Context, j *job) error {
	j.add("sheet.html", sheet.HTML(j.document))
	return ctx.Err()
}

func buildDOCX(_ context.Context, j *job) error {
	j.note(i18n.T("book.docx is for readers, and holds no marks. For a Word file to edit and bring back, use `gbtool export`."))
	return j.edition("book.docx", docx.Book)
}

func buildPDF(_ context.Context, j *job) error {
	book := func() error { return j.edition("book.pdf", pdf.Book) }
	if j.options.Print {
		book = j.paperback
	}
	if err := book(); err != nil {
		return err
	}
	return j.edition("sheet.pdf", pdf.Sheet)
}

func (j *job) paperback() error {
	settings, err := j.settings()
	if err != nil {
		return err
	}
	book, err := pdf.ForPrint(j.document, settings)
	if err != nil {
		return cannotMake("book.pdf", err)
	}
	j.add("book.pdf", book.Interior)
	j.add("cover.pdf", book.Cover)
	j.warn(book.Warnings...)
	j.note(book.Order)
	return nil
}
