package schema

// Section is text outside the paragraphs, such as a prologue. Its links make nothing reachable.
type Section struct {
	// Title is empty for the text that stands before any heading.
	Title string `json:"title,omitempty"`
	// Heading is Title with its emphasis, if it has any.
	Heading []Span `json:"heading,omitempty"`
	Level   int    `json:"level,omitempty"`
	// After is how many of the book's Paragraphs stand before it in the source.
	After int      `json:"after"`
	At    Position `json:"at"`
	Text  []Block  `json:"text,omitempty"`
}

// Block is a piece of what the reader sees. Marks and comments are gone from it.
type Block struct {
	Kind   BlockKind `json:"kind"`
	Spans  []Span    `json:"spans,omitempty"`
	Blocks []Block   `json:"blocks,omitempty"`
	// Start is the first number of a NumberedList.
	Start int `json:"start,omitempty"`
}

// BlockKind says how a block is set, and what it holds.
type BlockKind string

// The kinds of block.
const (
	Prose        BlockKind = "prose"         // Spans
	Code         BlockKind = "code"          // one span, with its line breaks
	Break        BlockKind = "break"         // a thematic break
	Quote        BlockKind = "quote"         // Blocks
	List         BlockKind = "list"          // Blocks, each a ListItem
	NumberedList BlockKind = "numbered-list" // Blocks, each a ListItem
	ListItem     BlockKind = "item"          // Blocks
	Table        BlockKind = "table"         // Blocks, each a Row; the first is the header
	Row          BlockKind = "row"           // Blocks, each a Cell
	Cell         BlockKind = "cell"          // Spans
	// Footnote is a note, or one of its paragraphs, at the foot of the text that calls it. It holds Spans.
	// The call, and the start of the note, are its number in raised figures, such as "¹".
	Footnote BlockKind = "footnote"
	// Stats is a run of stat blocks of one kind, in the author's own words. It holds one Row for each creature:
	// a Cell with its name, then for each field a Cell with the label and a Cell with the value.
	Stats BlockKind = "stats"
)

// Span is a run of text in one style. Its Text is plain text, never markup; "\n" in it is a line break.
type Span struct {
	Text   string `json:"text"`
	Bold   bool   `json:"bold,omitempty"`
	Italic bool   `json:"italic,omitempty"`
	Struck bool   `json:"struck,omitempty"`
	Code   bool   `json:"code,omitempty"`
	// Unread spans are part of a sentence whose rule is the reader's job.
	Unread bool `json:"unread,omitempty"`
	// To is the id of the paragraph that the span links to. The spans of one link follow each other.
	To string `json:"to,omitempty"`
	// Number says that the span prints as the published number of To, in place of Text.
	// A link with no such span, like "[Go north](#12)", needs the number added in print.
	Number bool `json:"number,omitempty"`
	// Choice is 1 plus the index of the link in its paragraph's Choices, and 0 in a section.
	Choice int `json:"choice,omitempty"`
	// URL is an http, https or mailto address.
	URL string `json:"url,omitempty"`
	// Image is a path inside the book's folder; Text then describes the picture.
	Image string `json:"image,omitempty"`
	// Only is nil for words that every reader sees.
	Only *Only `json:"only,omitempty"`
}

// Only limits who sees a Span.
type Only struct {
	// Medium is empty for words that are in every edition.
	Medium TextMedium `json:"medium,omitempty"`
	// If is judged as the reader enters the paragraph. In print, it is written ahead of the words.
	If *Condition `json:"if,omitempty"`
}

// TextMedium is a kind of edition.
type TextMedium string

// The media.
const (
	Screen TextMedium = "screen" // gbtool keeps the Adventure Sheet
	Print  TextMedium = "print"  // the reader does, on paper or with an e-book
)
