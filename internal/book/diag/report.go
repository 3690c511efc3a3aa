package diag

import (
	"path/filepath"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

// Report is one book's findings, with what it takes to print them.
type Report struct {
	Book     *schema.Book
	Files    []*source.File
	Findings []Diagnostic
	// Folds sum up some of the findings. Only the text for a terminal uses them.
	Folds []Fold
}

// Fold is one line that stands for many findings.
type Fold struct {
	Text i18n.Text
	// Findings are indexes in the report's.
	Findings []int
	// WholeBook leaves out the list of their paragraphs.
	WholeBook bool
}

// Printer prints reports.
type Printer struct {
	Lang   i18n.Lang
	Rules  []Rule
	Colour bool
	// AllNotes prints every note, rather than one line for each rule that folds.
	AllNotes bool
}

// path is a finding's file as the writer would name it from where they ran gbtool.
func (r Report) path(at schema.Position) string {
	return filepath.ToSlash(filepath.Join(r.Book.Dir, filepath.FromSlash(at.File)))
}

// files indexes the report's files by name.
func (r Report) files() map[string]*source.File {
	files := make(map[string]*source.File, len(r.Files))
	for _, file := range r.Files {
		files[file.Name] = file
	}
	return files
}

// end is the position just past what a finding covers.
func end(files map[string]*source.File, at schema.Position) schema.Position {
	if file := files[at.File]; file != nil && at.Length > 0 && at.Offset+at.Length <= len(file.Text) {
		return file.Position(at.Offset+at.Length, at.Offset+at.Length)
	}
	return at
}
