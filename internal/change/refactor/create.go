package refactor

import (
	"fmt"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/parser"
	"gbtool/schema"
)

// Declare plans the declaration of an item, counter, codeword or discipline. It is nil if that would not work.
func Declare(m *parser.Manuscript, symbol Symbol) *edit.Plan {
	s, err := readSettings(m.Files[0])
	if err != nil {
		return nil
	}
	key, id := string(symbol.Kind)+"s", scalar(symbol.ID)
	pair, fresh := id+": {}", "["+id+"]"
	switch symbol.Kind {
	case Item:
		pair = id + ": {name: " + scalar(strings.NewReplacer("-", " ", "_", " ").Replace(symbol.ID)) + "}"
		fresh = "{" + pair + "}"
	case Counter:
		pair = id + ": 0"
		fresh = "{" + pair + "}"
	}
	var change edit.Edit
	switch list := s.get(key); {
	case list == nil:
		change = s.set(key, fresh)
	case list.Kind == yaml.SequenceNode:
		change = s.add(list, id)
	case list.Kind == yaml.MappingNode:
		change = s.add(list, pair)
	default:
		change = s.replaceScalar(s.root, key, fresh)
	}
	plan, _ := edit.New(m.Book.Dir, m.Files, []edit.Edit{change}, nil)
	return ifItDefines(m, plan, symbol)
}

// CreateParagraph plans an unwritten paragraph for a link in the paragraph from, laid out like its neighbour:
// a number goes in order, and a name follows from. It is nil if that would not work.
func CreateParagraph(m *parser.Manuscript, id, from string) *edit.Plan {
	if len(m.Book.Paragraphs) == 0 {
		return nil
	}
	neighbour := &m.Book.Paragraphs[neighbourOf(m.Book, id, from)]
	file, name := sourcesOf(m)[neighbour.At.File], neighbour.At.File
	line, _ := file.Line(neighbour.At.Line)
	heading := line[:len(line)-len(strings.TrimLeft(line, "#"))] + " " + id
	if heading[0] != '#' {
		heading = "## " + id
	}
	if stem := source.Stem(name); fold.WithoutZeros(stem) == neighbour.ID && name != source.MainFile && len(m.Files) > 1 {
		if stem[0] != '0' || !fold.IsNumber(id) {
			stem = ""
		}
		plan, _ := edit.New(m.Book.Dir, m.Files, nil, nil)
		plan.Put(path.Join(path.Dir(name), fmt.Sprintf("%0*s.md", len(stem), id)), nil, heading+"\n\n{todo}\n")
		return ifItDefines(m, plan, Symbol{Paragraph, id})
	}
	// Among bare numbers, one Markdown heading would turn all the others into text.
	for _, heading := range []string{heading, id} {
		plan, _ := edit.New(m.Book.Dir, m.Files, []edit.Edit{insertAfter(m, file, neighbour, heading+"\n\n{todo}\n")}, nil)
		if ifItDefines(m, plan, Symbol{Paragraph, id}) != nil {
			return plan
		}
	}
	return nil
}

func neighbourOf(book *schema.Book, id, from string) int {
	best, found := book.Index()[from]
	if !found {
		best = len(book.Paragraphs) - 1
	}
	highest := 0
	for i := range book.Paragraphs {
		if n := book.Paragraphs[i].Number; n > highest && n < number(id) {
			best, highest = i, n
		}
	}
	return best
}

func insertAfter(m *parser.Manuscript, file *source.File, p *schema.Paragraph, text string) edit.Edit {
	if offset := Extent(m, file, p.At); offset < len(file.Text) {
		return insert(file, offset, text+"\n")
	}
	trailing := file.Text[len(strings.TrimRight(file.Text, "\r\n")):]
	return insert(file, len(file.Text), strings.Repeat("\n", max(0, 2-strings.Count(trailing, "\n")))+text)
}

// Extent is the offset at which the paragraph or section whose heading is at gives way to the next.
func Extent(m *parser.Manuscript, file *source.File, at schema.Position) int {
	next := file.Lines() + 1
	closer := func(heading schema.Position) {
		if heading.Line > at.Line && heading.File == at.File {
			next = min(next, heading.Line)
		}
	}
	for i := range m.Book.Paragraphs {
		closer(m.Book.Paragraphs[i].At)
	}
	for i := range m.Book.Sections {
		closer(m.Book.Sections[i].At)
	}
	_, offset := file.Line(next)
	return offset
}

func ifItDefines(m *parser.Manuscript, plan *edit.Plan, symbol Symbol) *edit.Plan {
	if plan == nil {
		return nil
	}
	after, err := Reread(m, plan)
	if err != nil {
		return nil
	}
	if _, defined := symbol.Definition(after); !defined || len(after.Book.Paragraphs) < len(m.Book.Paragraphs) ||
		countFaults(after, "frontmatter") > countFaults(m, "frontmatter") {
		return nil
	}
	return plan
}
