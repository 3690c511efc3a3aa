package render

import (
	"context"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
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
	DOCX:  func(_ context.Context, j *job) error { return j.edition("book.docx", docx.Book) },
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

// edition adds one file for print or e-readers.
func (j *job) edition(name string, build func(*document.Document, document.Edition) (file []byte, warnings []i18n.Text, err error)) error {
	size, err := paper.Named(j.options.Paper)
	if err != nil {
		return err
	}
	file, warnings, err := build(j.document, document.Edition{Paper: size, WriteRules: !j.options.NoRules})
	if err != nil {
		return i18n.T("cannot make %s: %s", "impossible de produire %s : %s").Err(name, err)
	}
	j.add(name, file)
	j.warn(warnings...)
	return nil
}

func buildPlayer(ctx context.Context, j *job) error {
	page, err := player.Page(j.document, player.Options{Preview: drafting.From(ctx).Preview})
	j.add("index.html", page)
	return err
}

func buildSheet(ctx context.Context, j *job) error {
	j.add("sheet.html", sheet.HTML(j.document))
	return ctx.Err()
}

func buildPDF(_ context.Context, j *job) error {
	if err := j.edition("book.pdf", pdf.Book); err != nil {
		return err
	}
	return j.edition("sheet.pdf", pdf.Sheet)
}
