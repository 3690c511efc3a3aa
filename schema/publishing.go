package schema

// Publishing is what only the editions need. No game depends on it.
type Publishing struct {
	// ISBN is the paperback's and EbookISBN the e-book's, as the writer typed them.
	ISBN      string `json:"isbn,omitempty"`
	EbookISBN string `json:"ebookIsbn,omitempty"`
	// Copyright and Dedication are plain text, with their line breaks.
	Copyright  string `json:"copyright,omitempty"`
	Dedication string `json:"dedication,omitempty"`
	// Subtitle, Publisher, Date and Keywords are as the writer typed them. Locale is the language with its region, such as "en-GB".
	Subtitle  string   `json:"subtitle,omitempty"`
	Publisher string   `json:"publisher,omitempty"`
	Date      string   `json:"date,omitempty"`
	Keywords  []string `json:"keywords,omitempty"`
	Locale    string   `json:"locale,omitempty"`
	// Order holds the Part constants, and titles of sections.
	Order []string `json:"order,omitempty"`
	// Trim is the size of a page, by name or as in "5.5 x 8.5 in".
	Trim  string `json:"trim,omitempty"`
	Cream bool   `json:"cream,omitempty"`
	Bleed bool   `json:"bleed,omitempty"`
	// Fonts maps "regular", "italic", "bold" and "bold_italic" to files, relative to the book's Dir.
	Fonts    map[string]string `json:"fonts,omitempty"`
	FontSize float64           `json:"fontSize,omitempty"`
	// Back is the picture of the back cover, and Colour that of the cover's ground, as #rrggbb.
	Back   string `json:"back,omitempty"`
	Colour string `json:"colour,omitempty"`
}

// The parts of an edition that Order can name, beside the book's own sections.
const (
	TitlePart      = "title"
	CopyrightPart  = "copyright"
	DedicationPart = "dedication"
	RulesPart      = "rules"
	SheetPart      = "sheet"
	ParagraphsPart = "paragraphs"
)
