// Package refactor plans changes to a book's source: renames, safe fixes, and the edits that an editor offers.
//
// It writes nothing. A plan that must keep the book's meaning is checked by compiling the book as the plan would leave it.
package refactor

import (
	"slices"

	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/parser"
	"gbtool/schema"
)

// The kinds of name.
const (
	Paragraph  parser.ReferenceKind = "paragraph"
	Item       parser.ReferenceKind = "item"
	Counter    parser.ReferenceKind = "counter"
	Codeword   parser.ReferenceKind = "codeword"
	Discipline parser.ReferenceKind = "discipline"
	Robot      parser.ReferenceKind = "robot"
)

// Symbol is a paragraph or a declared name.
type Symbol struct {
	Kind parser.ReferenceKind
	ID   string
}

// SymbolOf is what a reference names.
func SymbolOf(ref parser.Reference) Symbol { return Symbol{ref.Kind, ref.ID} }

// References lists the places where a symbol is written.
func (s Symbol) References(m *parser.Manuscript) []parser.Reference {
	var refs []parser.Reference
	for _, ref := range m.References {
		if SymbolOf(ref) == s {
			refs = append(refs, ref)
		}
	}
	return refs
}

// Definition is the symbol's heading, declaration or stat block.
func (s Symbol) Definition(m *parser.Manuscript) (schema.Position, bool) {
	i := slices.IndexFunc(m.References, func(ref parser.Reference) bool { return ref.Defines && SymbolOf(ref) == s })
	if i < 0 {
		return schema.Position{}, false
	}
	return m.References[i].At, true
}

// sources holds a book's files by name.
type sources map[string]*source.File

func sourcesOf(m *parser.Manuscript) sources {
	files := make(sources, len(m.Files))
	for _, file := range m.Files {
		files[file.Name] = file
	}
	return files
}

func (s sources) written(at schema.Position) string { return s[at.File].Text[at.Offset:end(at)] }
func (s sources) before(at schema.Position) string  { return s[at.File].Text[:at.Offset] }
func (s sources) after(at schema.Position) string   { return s[at.File].Text[end(at):] }

func end(at schema.Position) int { return at.Offset + at.Length }

func replace(file *source.File, start, end int, text string) edit.Edit {
	return edit.Edit{At: file.Position(start, end), Text: text}
}

func insert(file *source.File, offset int, text string) edit.Edit {
	return replace(file, offset, offset, text)
}
