package draft

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/source"
)

// The blocks and spans of a draft take far more memory than their text, so their number is bounded too.
const (
	maxPieces          = 4 * limits.Paragraphs
	piecesPerParagraph = 50
)

// Grow counts one more block or span, and reports whether the book is still within its limits.
func (b *Book) Grow(size int) bool {
	b.size += size
	b.pieces++
	if b.Err == nil && b.pieces > maxPieces+piecesPerParagraph*b.counted {
		b.Err = i18n.T("%s has more than %d lines and changes of style. Check that it is the right file, or split the book in two.").Err(b.Name, maxPieces)
	}
	if b.Err == nil {
		b.Err = source.CheckSize(b.Name, int64(b.size))
	}
	return b.Err == nil
}

// Fits reports whether a paragraph or a line of that many bytes is within the limit, and sets Err if not.
func (b *Book) Fits(size int) bool {
	if size > limits.ParagraphBytes && b.Err == nil {
		b.Err = i18n.T("%s has a paragraph of more than %d KB. Split it into several.").Err(b.Name, limits.ParagraphBytes>>10)
	}
	return b.Err == nil
}

// CheckCount refuses a source with too many paragraphs. It leaves some room for those that become sections.
func (b *Book) CheckCount(paragraphs int) error {
	b.counted = max(b.counted, paragraphs)
	if paragraphs <= limits.Paragraphs+limits.Steps {
		return nil
	}
	return i18n.T("%s passes the limit of %d paragraphs. Split it into several books.").Err(b.Name, limits.Paragraphs)
}

// measure refuses, while a file is still being read, what the parser would refuse at its end.
func (b *Book) measure(block *Block, size int) {
	const longestNumber = 24
	opening := ""
	if len(block.Spans) > 0 {
		opening = block.Spans[0].Text
	}
	isHeading := block.Kind == Paragraph || block.Kind == Section || IsNumber(opening) && len(block.Spans) == 1
	if isHeading || block.Label != "" || strings.ContainsAny(opening[:min(len(opening), longestNumber)], "0123456789") {
		b.stretch = 0
	}
	b.stretch += size
	if b.Fits(b.stretch) && isHeading {
		b.paragraphs++
		b.Err = b.CheckCount(b.paragraphs)
	}
}
