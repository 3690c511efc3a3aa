package draft

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

// Pen adds text to a book, one block at a time.
type Pen struct {
	// Style and At apply to what is written next.
	Style
	At int
	// Open is the block being written.
	Open Block

	book *Book
	// run gathers the text of Open's last span, which sources give in many small pieces.
	run              []byte
	openSize, pieces int
	html             htmlState
}

// Write adds words.
func (p *Pen) Write(text string) {
	if text == "" {
		return
	}
	p.openSize += len(text)
	if !p.book.Fits(p.openSize) {
		return
	}
	if last := len(p.Open.Spans) - 1; len(p.run) == 0 || p.Open.Spans[last].Style != p.Style {
		if !p.add(Span{Style: p.Style}) {
			return
		}
	}
	p.book.size += len(text)
	p.run = append(p.run, text...)
}

// WriteAt adds words that stand at an offset of the source.
func (p *Pen) WriteAt(text string, at int) {
	if text != "" {
		p.flush()
		p.At = at
		p.Write(text)
	}
}

func (p *Pen) add(span Span) bool {
	p.flush()
	if !p.book.Grow(len(span.Text) + len(span.To) + len(span.URL)) {
		return false
	}
	span.At = p.At
	p.Open.Spans = append(p.Open.Spans, span)
	return true
}

func (p *Pen) flush() {
	if len(p.run) > 0 {
		p.Open.Spans[len(p.Open.Spans)-1].Text, p.run = string(p.run), p.run[:0]
	}
}

// Link adds a link to a heading. With no label, it prints the number.
func (p *Pen) Link(to, label string) {
	span := Span{Style: p.Style, Text: label}
	span.To = to
	if strings.TrimSpace(label) == "" {
		span.Role = Number
	}
	p.add(span)
}

// Destination adds the address of a heading to a Markdown block.
func (p *Pen) Destination(to string) { p.add(Span{Role: Destination, Style: Style{To: to}}) }

// MarkAlone adds a mark as a block of its own, so that it governs no link.
func (p *Pen) MarkAlone(clauses ...string) {
	p.End()
	p.Mark(clauses...)
	p.End()
}

// Mark adds a mark, if there is any clause.
func (p *Pen) Mark(clauses ...string) {
	if len(clauses) > 0 {
		p.add(Span{Role: Mark, Text: strings.Join(clauses, "; ")})
	}
}

// Comment keeps text that no reader sees.
func (p *Pen) Comment(text string) {
	if !p.book.Working {
		text = strings.Join(strings.Fields(text), " ")
	}
	text = strings.TrimSpace(text)
	if text != "" {
		p.add(Span{Role: Comment, Text: text})
	}
}

// Footnote calls a note, which read writes. Its paragraphs are run together.
func (p *Pen) Footnote(read func()) {
	p.flush()
	open, size, first := p.Open, p.openSize, len(p.book.Blocks)
	p.Open, p.openSize = Block{}, 0
	read()
	note := Span{Role: Note}
	for _, block := range Flatten(p.book.Since(first)) {
		note.Note = append(append(note.Note, block.labelled()...), Span{Text: " "})
		open.Losses = append(open.Losses, block.Losses...)
	}
	p.Open, p.openSize = open, size
	if len(note.Note) > 0 {
		p.add(note)
	}
}

// Flatten replaces each row with the blocks of its cells.
func Flatten(blocks []Block) (flat []Block) {
	for _, block := range blocks {
		if block.Kind == Row {
			flat = append(flat, slices.Concat(block.Cells...)...)
		} else {
			flat = append(flat, block)
		}
	}
	return flat
}

// Lose records something that could not be carried over at this place.
func (p *Pen) Lose(what i18n.Text) {
	if !slices.ContainsFunc(p.Open.Losses, func(t i18n.Text) bool { return t.EN == what.EN }) && len(p.Open.Losses) < limits.Steps && p.book.Grow(0) {
		p.Open.Losses = append(p.Open.Losses, what)
	}
}

// End closes the open block. An empty one is dropped, and leaves its anchors to the next.
func (p *Pen) End() {
	p.flush()
	b, block := p.book, p.Open
	b.measure(&block, p.openSize)
	p.Open, p.openSize = Block{}, 0
	switch {
	case !block.IsEmpty(), b.Working && block.StyleName != "":
		if b.Grow(len(block.Label) + len(block.Key)) {
			b.Blocks = append(b.Blocks, block)
		}
	case len(block.Losses) > 0:
		b.Blocks = append(b.Blocks, Block{Losses: block.Losses})
		fallthrough
	default:
		p.Open.Anchors = block.Anchors
	}
}

// Begin closes the open block and starts one of that kind.
func (p *Pen) Begin(kind Kind, level int) {
	p.End()
	p.Open.Kind, p.Open.Level, p.Open.At = kind, level, p.At
}

// LineBreak starts a new line. Two in a row part two blocks.
func (p *Pen) LineBreak() {
	if p.Open.Kind == Section || p.Open.Kind == Paragraph {
		p.Write(" ")
		return
	}
	p.flush()
	joined, quote := !p.Open.IsEmpty(), p.Open.Quote
	if !joined && !p.Open.Joined {
		return
	}
	p.End()
	p.Open.Joined, p.Open.Quote = joined, quote
}

// Heading adds a Paragraph or a Section, and returns it.
func (p *Pen) Heading(kind Kind, key, title string) *Block {
	p.CloseHTML()
	b := p.book
	b.measure(&Block{Kind: kind}, 0)
	heading := Block{Kind: kind, Level: 1, Key: key, At: p.At, Spans: []Span{{Text: title, At: p.At}}}
	if !b.Grow(len(key) + len(title)) {
		return &heading
	}
	b.Blocks = append(b.Blocks, heading)
	return &b.Blocks[len(b.Blocks)-1]
}

// Shorten cuts text to a length that fits in a message.
func Shorten(text string) string {
	const longest = 120
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

// WebAddress is the address if a book may link to it, and otherwise empty.
func WebAddress(address string) string {
	scheme, _, _ := strings.Cut(strings.ToLower(address), ":")
	if len(scheme) < len(address) && len(address) < 2000 && slices.Contains([]string{"http", "https", "mailto"}, scheme) {
		return address
	}
	return ""
}

// LostStyle is the loss of formatting that is not carried over.
func LostStyle() i18n.Text {
	return i18n.T("Underlining, striking out, superscripts and subscripts are not kept; their words are.")
}
