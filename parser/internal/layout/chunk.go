package layout

import (
	"path"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/language"
	"gbtool/schema"
)

// Chunk is a paragraph or a section, not yet read.
type Chunk struct {
	Heading
	Level int
	// At is the paragraph's number or name, or the section's title.
	At schema.Position
	// NamedByFile is set for a paragraph that has no heading.
	NamedByFile bool

	file     *File
	head     *head
	from, to int
	// isWholeFile is set when its file has no other chunk, in a book of several files.
	isWholeFile bool
	definitions []*definition
}

// head is a heading and where it stands.
type head struct {
	Heading
	line, lastLine, level int
	// start and end are the offsets of its words; marks those of its marks; body that of text which follows on its line.
	start, end, body int
	marks            [2]int
	// anchor holds the offsets of the id in its {#id}.
	anchor [2]int
}

// mostHeadings is where the search for headings stops: with sections and page numbers, a book within the limit has fewer.
const mostHeadings = limits.Paragraphs * 3 / 2

// Book is what the rest of a book tells about how to cut one file.
type Book struct {
	// LinksTo reports whether the book seems to link to a number. Only one goroutine may call it.
	LinksTo func(number int) bool
	// EndsLinkPhrase reports whether a line stops just before a link's number.
	EndsLinkPhrase func(line string) bool
	Language       *language.Language
	IsOneFile      bool
}

// Chunks cuts the file at its headings. An id from its frontmatter makes a file without any that one paragraph.
func (f *File) Chunks(id string, book Book) ([]Chunk, error) {
	f.vocabulary = vocabularyOf(book.Language)
	f.dropPageFurniture()
	heads := f.markdownHeadings()
	if !hasParagraph(heads) {
		if stem := strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)); id == "" && fold.IsNumber(stem) && source.IsMarkdown(f.Name) {
			id = stem
		}
		if id != "" {
			return f.checked([]Chunk{f.wholeFile(id, heads)})
		}
		if line := f.countsPastLimit(); line >= 0 {
			return nil, TooManyParagraphs(f.text.Position(int(f.lines[line].start), int(f.lines[line].start)))
		}
		heads = f.withLoneHeadings(f.withBareHeadings(heads, book), book)
	} else if len(heads) <= mostHeadings {
		heads = f.withRunInHeadings(heads, book)
	}
	if len(heads) > mostHeadings {
		return nil, TooManyParagraphs(f.text.Position(heads[limits.Paragraphs].start, heads[limits.Paragraphs].start))
	}
	chunks := make([]Chunk, 0, len(heads)+1)
	if first := f.neighbour(-1, 1); first >= 0 && (len(heads) == 0 || first < heads[0].line) {
		start := int(f.lines[first].start)
		chunks = append(chunks, Chunk{At: f.text.Position(start, start), file: f, head: &head{}, to: len(f.lines)})
	}
	for i := range heads {
		h := &heads[i]
		if len(chunks) > 0 {
			chunks[len(chunks)-1].to = h.line
		}
		start, end := h.start, h.end
		if h.ID != "" {
			start, end = h.start+h.idStart, h.start+h.idEnd
		}
		chunks = append(chunks, Chunk{Heading: h.Heading, Level: h.level, At: f.text.Position(start, end), file: f, head: h, from: h.lastLine + 1, to: len(f.lines)})
	}
	if len(chunks) == 1 {
		chunks[0].isWholeFile = !book.IsOneFile && !source.IsMain(f.Name)
	}
	return f.checked(chunks)
}

// TooManyParagraphs refuses a book at the first heading past the limit.
func TooManyParagraphs(at schema.Position) error {
	return i18n.T("%s: the book passes the limit of %d paragraphs here. Split it into several books.").Err(at, limits.Paragraphs)
}

// countsPastLimit is the line at which lone numbers that count up from 1 pass the limit, or -1. Weighing so many as headings would take seconds.
func (f *File) countsPastLimit() int {
	last := 0
	for i := 0; i < len(f.lines) && len(f.lines) > limits.Paragraphs; i++ {
		if number, _, _, lone := f.loneNumber(f.textOf(i)); lone && number == last+1 && !f.lines[i].furniture {
			last = number
			if last > limits.Paragraphs {
				return i
			}
		}
	}
	return -1
}

func hasParagraph(heads []head) bool {
	for i := range heads {
		if heads[i].ID != "" {
			return true
		}
	}
	return false
}

func (f *File) wholeFile(id string, heads []head) Chunk {
	c := Chunk{Heading: f.readHeading(id), NamedByFile: true, file: f, head: &head{}, to: len(f.lines)}
	c.At = schema.Position{File: f.Name, Line: 1, Column: 1}
	if len(heads) > 0 && heads[0].line == f.neighbour(-1, 1) {
		c.Title, c.MarkedUp, c.Anchors = heads[0].Title, heads[0].MarkedUp, heads[0].Anchors
		c.head, c.from = &heads[0], heads[0].lastLine+1
	}
	return c
}

func (f *File) checked(chunks []Chunk) ([]Chunk, error) {
	for i := range chunks {
		c := &chunks[i]
		if fold.IsNumber(c.ID) && (len(c.ID) > 7 || c.Number > limits.ParagraphNumber) {
			return nil, i18n.T("%s: a paragraph’s number cannot exceed %d. Give this one a smaller number.").Err(c.At, limits.ParagraphNumber)
		}
		if c.size() > limits.ParagraphBytes {
			return nil, i18n.T("%s: the text from here to the next heading exceeds the limit of %d KB. Split it under headings such as `## 12`.").Err(c.At, limits.ParagraphBytes>>10)
		}
	}
	return chunks, nil
}

func (c *Chunk) size() int {
	size := 0
	if c.head.body > 0 {
		size = int(c.file.lines[c.head.line].end) - c.head.body
	}
	if c.from < c.to {
		size += int(c.file.lines[c.to-1].end - c.file.lines[c.from].start)
	}
	return size
}

// Source is the writer's own text of the chunk, from the start of the line of At to the end of its last line.
func (c *Chunk) Source() string {
	f := c.file
	_, start := f.source.Line(c.At.Line)
	if c.to == 0 {
		return ""
	}
	end := int(f.lines[c.to-1].end)
	return f.source.Text[start:max(start, f.text.Position(end, end).Offset)]
}
