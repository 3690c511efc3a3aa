// Package draft holds a book between the format that it came in and gbtool's Markdown, which it writes.
package draft

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

// Book is what a format's reader fills, through the methods of its Pen.
type Book struct {
	Pen
	// Name is the source's file name, for messages.
	Name string
	// Source is set by readers that keep Pen.At up to date, so that findings can point into it.
	Source *source.File

	Title, Author, Description, Lang, Rules string
	// Start is the Key of the first paragraph played.
	Start string
	// Settings are lines of frontmatter that are already gbtool's.
	Settings []string
	Things   []*Thing
	Blocks   []Block
	// Pictures holds, by path, those that came inside the source.
	Pictures map[string][]byte
	// Working is set for a working copy, whose text is Markdown already. Attachments holds the files that it carries unseen.
	Working     bool
	Attachments map[string][]byte
	// Err is set once the book has passed a limit. Nothing more is added to it.
	Err error

	// paragraphs counts the headings so far, and counted those that the source is known to have.
	size, paragraphs, counted int
	// stretch is the size of the text since the last line that could be a heading.
	stretch  int
	things   map[thingKey]*Thing
	thingIDs ids
}

// Kind says what a block is.
type Kind uint8

// The kinds of block.
const (
	Prose Kind = iota
	// Paragraph is the heading of a paragraph, and Section any other heading. Their spans are the title.
	Paragraph
	Section
	// Item is a list item, with a bullet unless it has a Label.
	Item
	Row
	Rule
	// Markdown blocks hold text that needs no escaping.
	Markdown
)

// Block is a heading, or a line of text.
type Block struct {
	Kind Kind
	// Joined blocks follow a line break inside the block before, or are a later row of its table.
	Joined, Quote bool
	// Pin keeps a paragraph's number.
	Pin bool
	// Level is a section's level or an item's depth, from 1.
	Level int
	// Key is a heading's number or name in the source. Links reach it by that, or by one of its Anchors.
	Key     string
	Anchors []string
	// StyleName is that of a word processor's paragraph, in lower case.
	StyleName string
	// Label is the number that the source puts before the block by itself.
	Label string
	Spans []Span
	Cells [][]Block
	// Losses are what could not be carried over here.
	Losses []i18n.Text
	At     int
}

// Role says what a span's text is.
type Role uint8

// The roles of a span.
const (
	Words Role = iota
	// Mark is the clauses of a mark, and Comment what no reader sees.
	Mark
	Comment
	// Picture's text describes the picture whose path is To.
	Picture
	// Number prints the number of the paragraph To.
	Number
	// Destination is the address of the heading To, inside a link that a Markdown block spells out.
	Destination
	// Note calls a footnote, whose text is the span's Note.
	Note
)

// Style is how text is set, and where it leads.
type Style struct {
	Bold, Italic, Struck bool
	// Name is, in a working copy, the name of a character style, or the path that a picture had.
	Name string
	// To is a heading's key or anchor, and URL an address on the web.
	To, URL string
}

// Span is a run of text.
type Span struct {
	Style
	Role Role
	Text string
	Note []Span
	// At is its offset in Book.Source.
	At int
}

// New starts the draft of a file.
func New(name string) *Book {
	b := &Book{Name: name, Pictures: map[string][]byte{}, things: map[thingKey]*Thing{}, thingIDs: ids{}}
	b.book = b
	return b
}

// Decode reads a source that is text, and returns it.
func (b *Book) Decode(content []byte) (text string, err error) {
	b.Source, err = source.Decode(b.Name, content)
	if err != nil {
		return "", err
	}
	if !strings.Contains(b.Source.Text, "\n") {
		return strings.ReplaceAll(b.Source.Text, "\r", "\n"), nil // an old Mac's line ends. No offset moves
	}
	return b.Source.Text, nil
}

// Text is the block's words, without their styles.
func (b *Block) Text() string {
	var text strings.Builder
	for _, span := range b.Spans {
		if span.Role == Words {
			text.WriteString(span.Text)
		}
	}
	return text.String()
}

// IsEmpty reports whether nothing would be written for the block.
func (b *Block) IsEmpty() bool {
	if b.Label != "" || b.Kind == Paragraph || b.Kind == Rule || b.Kind == Row {
		return false
	}
	return !slices.ContainsFunc(b.Spans, func(s Span) bool { return s.Role != Words || strings.TrimSpace(s.Text) != "" })
}

// Since takes back the blocks that were added after the first n, such as a cell's.
func (b *Book) Since(n int) []Block {
	b.End()
	taken := slices.Clone(b.Blocks[n:])
	b.Blocks = b.Blocks[:n]
	return taken
}
