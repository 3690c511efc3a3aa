// Package found collects what the parser notices beside the graph: faults, and where each name is written.
package found

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

// Kind says what a reference names.
type Kind string

// The kinds of thing that a book names.
const (
	Paragraph  Kind = "paragraph"
	Item       Kind = "item"
	Counter    Kind = "counter"
	Codeword   Kind = "codeword"
	Discipline Kind = "discipline"
	Robot      Kind = "robot"
)

// Reference is one place where a paragraph's id or a declared name is written.
type Reference struct {
	Kind Kind
	ID   string
	// At covers exactly the name or the number. It has only a File for a paragraph that is named by its file.
	At schema.Position
	// Defines is set for a heading, a declaration or a stat block.
	Defines bool
	// InProse is set for an item, codeword, discipline or counter that a sentence names in words that the reader sees.
	InProse bool
}

// List gathers faults and references for one part of a book.
type List struct {
	// Paragraph is the id of the one being read, if any.
	Paragraph  string
	Faults     []diag.Diagnostic
	References []Reference
}

// Fault records a fault. The result can be added to until the next call.
func (l *List) Fault(rule string, at schema.Position, message, help i18n.Text) *diag.Diagnostic {
	l.Faults = append(l.Faults, diag.Diagnostic{Rule: rule, At: at, Paragraph: l.Paragraph, Message: message, Help: help})
	return &l.Faults[len(l.Faults)-1]
}

// Use records that a name is written at a place.
func (l *List) Use(kind Kind, id string, at schema.Position) {
	l.References = append(l.References, Reference{Kind: kind, ID: id, At: at})
}

// Define records where a name is given its meaning.
func (l *List) Define(kind Kind, id string, at schema.Position) {
	l.References = append(l.References, Reference{Kind: kind, ID: id, At: at, Defines: true})
}

// Fault is a finding of the parser's.
type Fault = diag.Diagnostic
