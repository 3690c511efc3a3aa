// Package layout cuts a file into its frontmatter, paragraphs and sections. It is the one place where
// line ends, accents, comments, indentation and page furniture are normalised.
package layout

import (
	"slices"
	"sort"
	"strings"

	"gbtool/internal/book/source"
	"gbtool/schema"
)

// Text is tidied text that knows where each of its bytes came from.
type Text struct {
	S string

	file   *source.File
	parent *Text
	// pieces is empty when S is the file's own text.
	pieces []piece
	// parts is set, with one piece for each, when S is several texts end to end.
	parts []*Text
}

func join(parts []*Text) *Text {
	joined := &Text{parts: parts}
	var s strings.Builder
	for _, part := range parts {
		joined.pieces = append(joined.pieces, piece{at: s.Len()})
		s.WriteString(part.S)
	}
	joined.S = s.String()
	return joined
}

// piece says that S, from at to the next piece, stands for the bytes [from, to) of the parent or the file.
type piece struct{ at, from, to int }

// Position locates S[start:end] in the writer's file.
func (t *Text) Position(start, end int) schema.Position {
	if t.parts != nil {
		i := t.pieceAt(start)
		if start == t.pieces[i].at && i > 0 {
			i-- // the end of a part, rather than the blank line that opens the next
		}
		return t.parts[i].Position(start-t.pieces[i].at, min(end-t.pieces[i].at, len(t.parts[i].S)))
	}
	if len(t.pieces) > 0 {
		from := t.origin(start)
		if end > start {
			start, end = from, t.originEnd(end)
		} else {
			start, end = from, from
		}
	}
	if t.parent != nil {
		return t.parent.Position(start, end)
	}
	return t.file.Position(start, end)
}

func (t *Text) pieceAt(offset int) int {
	return max(0, sort.Search(len(t.pieces), func(i int) bool { return t.pieces[i].at > offset })-1)
}

func (t *Text) origin(offset int) int {
	p := t.pieces[t.pieceAt(offset)]
	return min(p.from+offset-p.at, p.to)
}

func (t *Text) originEnd(end int) int {
	i := t.pieceAt(end - 1)
	if end >= len(t.S) || i+1 < len(t.pieces) && t.pieces[i+1].at == end {
		return t.pieces[i].to
	}
	return t.origin(end)
}

// Slice is the bytes [from, to) of t, which it does not copy.
func (t *Text) Slice(from, to int) *Text {
	return &Text{S: t.S[from:to], parent: t, pieces: []piece{{0, from, to}}}
}

// Builder makes a Text out of parts of another.
type Builder struct {
	parent *Text
	// out is used only once the text differs from a slice of its parent. It then needs about size bytes.
	out          strings.Builder
	size, length int
	pieces       []piece
	copied       bool
}

// Derive starts a text made from t.
func (t *Text) Derive(size int) *Builder { return &Builder{parent: t, size: size} }

// Len is how many bytes have been written.
func (b *Builder) Len() int { return b.length }

// Copy appends the parent's bytes [from, to).
func (b *Builder) Copy(from, to int) {
	if from >= to {
		return
	}
	switch last := len(b.pieces) - 1; {
	case last < 0:
		b.pieces = []piece{{0, from, to}}
	case b.copied && b.pieces[last].to == from:
		b.pieces[last].to = to
	default:
		b.addPiece(from, to)
	}
	b.length, b.copied = b.length+to-from, true
	if !b.isSlice() {
		b.out.WriteString(b.parent.S[from:to])
	}
}

func (b *Builder) isSlice() bool { return b.copied && len(b.pieces) == 1 }

func (b *Builder) addPiece(from, to int) {
	if b.isSlice() || b.length == 0 {
		written := b.written()
		b.out.Grow(b.size)
		b.out.WriteString(written)
		b.pieces = slices.Grow(b.pieces, 3)
	}
	b.pieces = append(b.pieces, piece{b.length, from, to})
}

func (b *Builder) written() string {
	if b.isSlice() {
		return b.parent.S[b.pieces[0].from:b.pieces[0].to]
	}
	return b.out.String()
}

// Put appends s in place of the parent's bytes [from, to).
func (b *Builder) Put(s string, from, to int) {
	if s == b.parent.S[from:to] {
		b.Copy(from, to)
	} else if s != "" {
		b.addPiece(from, to)
		b.out.WriteString(s)
		b.length, b.copied = b.length+len(s), false
	}
}

// Text is what has been written.
func (b *Builder) Text() *Text {
	return &Text{S: b.written(), parent: b.parent, pieces: b.pieces}
}

// Literal is a text that stands in no file.
func Literal(s string) *Text {
	file, _ := source.Decode("", nil)
	out := (&Text{file: file}).Derive(len(s))
	out.Put(s, 0, 0)
	return out.Text()
}
