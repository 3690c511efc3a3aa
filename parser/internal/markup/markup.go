// Package markup reads a paragraph's Markdown with goldmark into one plain string, in which phrases are found
// whatever their emphasis, and sets that string as blocks again once they have been.
package markup

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/picture"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Document is the text of one paragraph or section.
type Document struct {
	// Plain is what the reader sees, with words.BlockBreak after each block and words.CellBreak between cells.
	Plain *layout.Text
	// Source is the Markdown.
	Source *layout.Text
	Marks  []Mark
	Links  []Link
	// Images holds where each is written, with its path.
	Images []Image
	// Struck holds the ranges of Plain that are struck through.
	Struck []Range
	// DependsOnOthers is set when the same text could be read another way in another book.
	DependsOnOthers bool

	runs   []run
	blocks []block
}

// Range is the bytes [Start, End) of a text.
type Range struct{ Start, End int }

// Mark is a mark, which takes no room in the plain text.
type Mark struct {
	// At is its offset in Plain, and Source its range in Source, braces included.
	At     int
	Source Range
	// Unclosed marks are only their opening brace.
	Unclosed bool
}

// Link is a Markdown link or a [[link]].
type Link struct {
	// Range is its label in Plain, and Destination its target in Source.
	Range
	Destination Range
	Target      string
	// End is where the link ends in Source. Its destination may stand further on, in a definition.
	End int
	// Bare is set for [[12]], which prints the number.
	Bare bool
}

// Image is a picture's path as written, and its place.
type Image struct {
	Path string
	At   schema.Position

	start int
}

// Book is what the rest of a book tells about how to read one text.
type Book struct {
	Wiki     func() *Wiki
	Pictures *picture.Finder
}

type style struct {
	bold, italic, struck, code, hardBreak bool
	// call is set for a footnote's number, which is no part of its sentence.
	call  bool
	image string
}

// run is a stretch of Plain in one style. It ends where the next starts.
type run struct {
	start int
	style
}

// block is a schema.Block whose text is a range of Plain.
type block struct {
	Range
	kind schema.BlockKind
	// first is the number of an item of a list.
	first  int
	blocks []block
}

// Read parses a chunk's Markdown.
func Read(source *layout.Text, book Book, faults *found.List) (*Document, error) {
	if isPlain(source.S) {
		return walk(source, book, faults, (*walker).plain), nil
	}
	if err := checkLimits(source); err != nil {
		return nil, err
	}
	return walk(source, book, faults, (*walker).markdown), nil
}

// checkLimits refuses what goldmark would take quadratic time over.
func checkLimits(source *layout.Text) error {
	signs, offset := 0, 0
	for line := range strings.Lines(source.S) {
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-*+0123456789.)"))]
		depth := strings.Count(margin, ">") + (len(margin)-len(strings.TrimLeft(margin, " ")))/4
		if len(strings.Trim(line, " \n-*")) > 0 {
			for _, marker := range []string{"- ", "* ", "+ ", ". ", ") "} {
				depth += strings.Count(margin, marker)
			}
		}
		if depth > limits.Nesting {
			return i18n.T("%s: lists and quotations are nested more than %d deep here. Flatten them.").Err(source.Position(offset, offset), limits.Nesting)
		}
		for i := 0; i < len(line) && len(source.S) > limits.Markup; i++ {
			if i > 0 && line[i-1] == '\\' && (i == 1 || line[i-2] != '\\') {
				continue
			}
			if c := line[i]; c == '[' || c == '{' || c == '|' || (c == '*' || c == '_' || c == '`' || c == '~' || c == '=') && (i == 0 || line[i-1] != c) {
				signs++
			}
		}
		if signs > limits.Markup {
			return i18n.T("%s: this paragraph has more than %d brackets and signs of emphasis. Split it under several headings.").Err(source.Position(offset, offset), limits.Markup)
		}
		offset += len(line)
	}
	return nil
}

// Tokens cuts the plain text, appending to buffer. Code and images are one opaque token each.
func (d *Document) Tokens(buffer []words.Token) []words.Token {
	flags, from := words.BlockStart|words.LineStart, 0
	for i, r := range d.runs {
		if !r.code && !r.call && r.image == "" {
			continue
		}
		buffer, flags = words.Cut(buffer, d.Plain.S, from, r.start, flags)
		from = d.runEnd(i)
		if r.call {
			continue
		}
		buffer, flags = append(buffer, words.Token{Kind: words.Opaque, Start: int32(r.start), End: int32(from), Flags: flags}), words.Glued
	}
	buffer, _ = words.Cut(buffer, d.Plain.S, from, len(d.Plain.S), flags)
	return buffer
}

func (d *Document) runEnd(i int) int {
	if i+1 < len(d.runs) {
		return d.runs[i+1].start
	}
	return len(d.Plain.S)
}

// Words is a stretch of the plain text on one line, with single spaces.
func (d *Document) Words(start, end int) string {
	text := d.Plain.S[start:end]
	if hasGapToClose(text) {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
	}
	return strings.Trim(text, " ")
}

// At locates the tokens [from, to).
func (d *Document) At(tokens []words.Token, from, to int) schema.Position {
	return d.Plain.Position(int(tokens[from].Start), int(tokens[to-1].End))
}

// InList reports whether an offset of the plain text is in a list.
func (d *Document) InList(offset int) bool {
	for _, b := range d.blocks {
		if offset >= b.Start && offset < b.End {
			return b.kind == schema.List || b.kind == schema.NumberedList
		}
	}
	return false
}
