// Package limits states how large a book may be. Each bound is far above real use, and keeps a bad file from hanging gbtool.
package limits

// The bounds, which docs/limits.md lists.
const (
	SourceBytes      = 64 << 20
	Files            = 110_000
	Lines            = 2_000_000
	Paragraphs       = 100_000
	ParagraphBytes   = 256 << 10
	FrontmatterBytes = 1 << 20
	// FootnoteBytes bounds a book's footnotes, counted under each paragraph that calls them.
	FootnoteBytes = 8 << 20
	// Markup bounds the brackets and emphasis signs of one paragraph: goldmark is quadratic in them.
	Markup = 4_000
	// Nesting bounds lists and quotations in text, and brackets in a condition.
	Nesting = 20
	// Steps bounds the marks, the enemies, and the links, conditions and rules in prose of one paragraph.
	Steps           = 500
	ParagraphNumber = 999_999
	// Number bounds a score, a counter and any figure in a mark.
	Number    = 1_000_000
	DiceCount = 20
	DiceSides = 100
	// Throws bounds the ways in which the dice of one formula can fall, and FormulaWords its length.
	Throws       = 10_000
	FormulaWords = 100
	// Group bounds the enemies that one stat block stands for.
	Group      = 100
	ImageBytes = 32 << 20
	// ImagePixels keeps a small file from unpacking into gigabytes.
	ImagePixels = 100_000_000
	// PrintedBytes bounds the text of a PDF, which takes some 60 times as much memory to make.
	PrintedBytes = 24 << 20
	// SaveBytes bounds a game that a reader has exported.
	SaveBytes = 20_000_000
	// UnpackedBytes bounds what is read out of one DOCX, ODT or other archive.
	UnpackedBytes = 128 << 20
)
