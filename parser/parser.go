// Package parser compiles a gamebook's files into its graph.
//
// It reads on after a fault, so that one run finds them all. It returns an error only for input that it cannot read.
package parser

import (
	"gbtool/internal/book/diag"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// Manuscript is a compiled book, with what ties it to its source.
type Manuscript struct {
	// Book has been checked against schema.GraphSchema.
	Book *schema.Book
	// Faults are what could not be read. Package lint gives them their severity.
	Faults []diag.Diagnostic
	Files  []*source.File
	// SystemFile is the one that the frontmatter names under `system`, or nil.
	SystemFile *source.File
	// References holds every place where a paragraph, a declared name or a robot is written.
	References []Reference
	// SectionLinks holds those of References that stand in a section, where no choice records them.
	SectionLinks []Reference
	// Images holds each picture's path and where it is asked for, and LintRules where the frontmatter names each lint rule.
	Images    []Image
	LintRules map[string]schema.Position

	// rawPath is the path of a book whose things are inferred, and empty for any other.
	rawPath string
	// outline waits for the one that LoadOutlined has started.
	outline func() proposal.Outline
	// wordings is shared by the manuscripts of a Draft that differ only in their words.
	wordings *byte
}

// HasRulesOf reports whether a Draft knows that two of its manuscripts play alike: only words, and so positions, have changed.
func (m *Manuscript) HasRulesOf(other *Manuscript) bool {
	return m.wordings != nil && m.wordings == other.wordings
}

// Image is a place that asks for a picture.
type Image struct {
	Path, Paragraph string
	At              schema.Position
}

// Reference is one place where a name is written.
type Reference = found.Reference

// ReferenceKind is "paragraph", "item", "counter", "codeword", "discipline" or "robot".
type ReferenceKind = found.Kind

// Load compiles the book at path: one file, or a folder of Markdown files.
func Load(path string) (*Manuscript, error) { return load(path, false) }

// LoadOutlined is Load, but starts on the Outline of a short book with no marks, on another core. The graph must not then be changed.
func LoadOutlined(path string) (*Manuscript, error) { return load(path, true) }

func load(path string, outlines bool) (*Manuscript, error) {
	dir, files, err := source.Read(path, nil)
	if err != nil {
		return nil, err
	}
	return compile(dir, files, path, outlines)
}

// Parse compiles a book of one file that is already in memory. Its pictures are looked for in the current folder.
func Parse(name string, content []byte) (*Manuscript, error) {
	file, err := decode(name, content)
	if err != nil {
		return nil, err
	}
	return compile(".", []*source.File{file}, name, false)
}

func decode(name string, content []byte) (*source.File, error) {
	if err := source.CheckSize(name, int64(len(content))); err != nil {
		return nil, err
	}
	return source.Decode(name, content)
}

// shortBook, in bytes, is where keeping a book's tokens and sentences starts to cost more than it spares.
const shortBook = 1 << 20

func compile(dir string, files []*source.File, bookPath string, outlines bool) (*Manuscript, error) {
	c := newCompiler(dir, files)
	size := 0
	for _, file := range files {
		size += len(file.Text)
	}
	c.keepsWork, c.outlines = size <= shortBook, outlines && size <= shortBook
	if err := c.compile(bookPath); err != nil {
		return nil, err
	}
	return c.Manuscript, nil
}
