package render

import (
	"context"

	"gbtool/internal/i18n"
	"gbtool/render/internal/document"
	"gbtool/render/internal/docx"
	"gbtool/render/internal/epub"
	"gbtool/render/internal/pdf"
	"gbtool/render/internal/twee"
)

// maker makes one file of an edition.
type maker func(*document.Document, document.Edition) (file []byte, warnings []i18n.Text, err error)

func init() {
	builders[PDF] = func(_ context.Context, j *job) error {
		if err := j.edition("book.pdf", pdf.Book); err != nil {
			return err
		}
		return j.edition("sheet.pdf", pdf.Sheet)
	}
	builders[EPUB] = func(_ context.Context, j *job) error { return j.edition("book.epub", epub.Book) }
	builders[DOCX] = func(_ context.Context, j *job) error { return j.edition("book.docx", docx.Book) }
	builders[Twee] = func(_ context.Context, j *job) error { return j.edition("book.twee", twee.Book) }
}

func (j *job) edition(name string, build maker) error {
	paper, err := document.PaperNamed(j.options.Paper)
	if err != nil {
		return err
	}
	file, warnings, err := build(j.document, document.Edition{Paper: paper, WriteRules: !j.options.NoRules})
	if err != nil {
		return i18n.T("cannot make %s: %s", "impossible de produire %s : %s").Err(name, err)
	}
	j.add(name, file)
	j.warn(warnings...)
	return nil
}

// Papers names the page sizes that Options.Paper takes, the default first.
func Papers() []string {
	var names []string
	for _, paper := range document.Papers {
		names = append(names, paper.Name)
	}
	return names
}
