// Package render turns a book into what its readers get: a playable page, a sheet, a map, and editions for print and e-readers.
package render

import (
	"cmp"
	"context"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
	"gbtool/internal/book/numbering"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// Output names one thing that Build can make.
type Output string

// The outputs.
const (
	HTML  Output = "html"  // index.html
	Sheet Output = "sheet" // sheet.html
	Map   Output = "map"   // map.svg, map.dot and map.html
	PDF   Output = "pdf"   // book.pdf and sheet.pdf
	EPUB  Output = "epub"  // book.epub
	DOCX  Output = "docx"  // book.docx
	Twee  Output = "twee"  // book.twee
)

// Options say what to build. The zero value asks for HTML, Sheet and Map.
type Options struct {
	Outputs []Output
	// Numbers maps every paragraph's id to its published number.
	// When it is nil, the source's numbers are kept and named paragraphs get free ones.
	Numbers map[string]int
	// Paper is the page size of the PDF and the DOCX: a5, a4, letter, 6x9, pocket, or measures such as "5.5x8.5in".
	// The default is the book's own, else a5.
	Paper string
	// Print makes book.pdf a printer's interior, and adds cover.pdf.
	Print bool
	// NoRules leaves the chapter of rules out of the PDF, EPUB, DOCX and Twee, for a book that explains them itself.
	NoRules bool
	// Lang is the writer's language, "en" (the default) or "fr", for the warnings and the map. The rest is in the book's.
	Lang string
	// Aids are for gbtool's own commands, and may change in any release. Other programs leave them out.
	Aids drafting.Aids
}

// File is one built file. Its Name has no folder.
type File struct {
	Name    string
	Content []byte
}

// Result is what Build made, in memory.
type Result struct {
	Files []File
	// Warnings say what an output had to leave out or replace.
	Warnings []string
	// Notes tell the writer what to do next with the files.
	Notes []string

	book *schema.Book
}

// Build makes the outputs of a book. It writes nothing, and the same book gives the same bytes.
func Build(ctx context.Context, book *schema.Book, options Options) (*Result, error) {
	if len(options.Outputs) == 0 {
		options.Outputs = []Output{HTML, Sheet, Map}
	}
	if options.Numbers == nil {
		options.Numbers = numbering.Assign(book)
	}
	if err := numbering.Numbers(options.Numbers).Check(book); err != nil {
		return nil, err
	}
	j := &job{document: document.New(book, options.Numbers), options: options, result: &Result{book: book}}
	j.warn(j.document.Warnings...)
	for i, output := range options.Outputs {
		build := builders[output]
		if build == nil {
			return nil, i18n.T("there is no output named %q").Err(string(output))
		}
		if slices.Contains(options.Outputs[:i], output) {
			continue
		}
		if err := cmp.Or(build(ctx, j), ctx.Err()); err != nil {
			return nil, err
		}
	}
	return j.result, nil
}
