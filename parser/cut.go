package parser

import (
	"gbtool/internal/source"
	"gbtool/schema"
)

// Passage is a paragraph or a section as it is written, marks included.
type Passage struct {
	// ID is empty for a section.
	ID, Title string
	Level     int
	At        schema.Position
	// Markdown is the text without its heading, comments, indentation or page numbers.
	Markdown string
}

// Cut finds the paragraphs and sections of one file without reading their rules. It keeps paragraphs that share a number.
func Cut(name string, content []byte) ([]Passage, error) {
	file, err := decode(name, content)
	if err != nil {
		return nil, err
	}
	c := newCompiler("", []*source.File{file})
	if err := c.cut(); err != nil {
		return nil, err
	}
	passages := make([]Passage, len(c.passages))
	for i, p := range c.passages {
		passages[i] = Passage{ID: p.ID, Title: p.Title, Level: p.Level, At: p.At, Markdown: p.Body(c.layout).S}
	}
	return passages, nil
}
