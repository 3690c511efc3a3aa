// Package document holds a book as it is published: the one model that every output is made from.
package document

import (
	"cmp"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/numbering"
	"gbtool/schema"
)

// Document is a book in published order, with its numbers filled in and its punctuation set.
//
// In its blocks, a span with Number holds the published number as its Text, every link to another paragraph has one,
// and a span's Image is a key of Images. A link to no paragraph keeps its To, which Numbers then lacks.
// The blocks may be the book's own, so no output changes them.
type Document struct {
	// Book is the graph, as the parser made it.
	Book                       *schema.Book
	Lang                       i18n.Lang
	Title, Author, Description string
	// Cover and BackCover are nil when the book has none.
	Cover, BackCover *Image
	// Front stands before the first paragraph, and Back after the last.
	Front, Back []Section
	Paragraphs  []Paragraph
	Numbers     numbering.Numbers
	Images      map[string]*Image
	// Warnings name the pictures and headings that had to be left out.
	Warnings []i18n.Text

	medium schema.TextMedium
}

// Section is text outside the paragraphs. Its Title may be empty.
type Section struct {
	Title string
	// Heading is Title with its emphasis, and nil if it has none.
	Heading []schema.Span
	Level   int
	Text    []schema.Block
	At      schema.Position
}

// Paragraph is one passage under its published number.
type Paragraph struct {
	ID     string
	Number int
	Title  string
	// Heading is Title with its emphasis, and nil if it has none.
	Heading []schema.Span
	// Before holds the sections that stand between the previous paragraph and this one.
	Before []Section
	Text   []schema.Block
	Source *schema.Paragraph
}

// TitleSpans is the title as an edition sets it.
func (s Section) TitleSpans() []schema.Span { return titleSpans(s.Title, s.Heading) }

// TitleSpans is the title as an edition sets it.
func (p Paragraph) TitleSpans() []schema.Span { return titleSpans(p.Title, p.Heading) }

func titleSpans(title string, heading []schema.Span) []schema.Span {
	if heading == nil && title != "" {
		return []schema.Span{{Text: title}}
	}
	return heading
}

// New lays a book out under those numbers, for a reader who keeps their own Adventure Sheet. It leaves the book as it is.
func New(book *schema.Book, numbers numbering.Numbers) *Document {
	d := &Document{Book: book, Lang: i18n.Lang(book.Lang), Numbers: numbers, Images: map[string]*Image{}, medium: schema.Print}
	d.Title, d.Author, d.Description = d.Typeset(book.Title), d.Typeset(book.Author), d.Typeset(book.Description)
	d.loadPictures()
	d.layOut()
	return d
}

func (d *Document) layOut() {
	book := d.Book
	d.Front, d.Back = nil, nil
	d.Paragraphs = make([]Paragraph, len(book.Paragraphs))
	parallel.Batches(len(book.Paragraphs), 32, d.setParagraphs)
	byNumber := func(a, b Paragraph) int { return cmp.Compare(a.Number, b.Number) }
	inSourceOrder := slices.IsSortedFunc(d.Paragraphs, byNumber)
	d.placeSections(inSourceOrder)
	if !inSourceOrder {
		slices.SortFunc(d.Paragraphs, byNumber)
	}
}

func (d *Document) setParagraphs(from, to int) {
	for i := from; i < to; i++ {
		p := &d.Book.Paragraphs[i]
		d.Paragraphs[i] = Paragraph{ID: p.ID, Number: d.Numbers[p.ID], Title: d.Typeset(p.Title), Heading: d.heading(p.Heading), Text: d.blocks(d.shown(p.Text), p.ID), Source: p}
	}
}

// placeSections ties each section to the paragraph that follows it in the source.
func (d *Document) placeSections(inSourceOrder bool) {
	sections := d.Book.Sections
	for i, s := range sections {
		section := Section{Title: d.Typeset(s.Title), Heading: d.heading(s.Heading), Level: s.Level, Text: d.blocks(d.shown(s.Text), ""), At: s.At}
		if s.After == 0 && fold.String(s.Title) == fold.String(d.Book.Title) {
			section.Title, section.Heading = "", nil // the title page prints it
		}
		opensParagraphs := i+1 == len(sections) || sections[i+1].After > s.After
		switch {
		case len(section.Text) == 0 && section.Title == "":
		case !inSourceOrder && d.continuesParagraph(i):
			above := &d.Paragraphs[s.After-1]
			heading := schema.Block{Kind: schema.Prose, Spans: slices.Clone(section.TitleSpans())}
			for j := range heading.Spans {
				heading.Spans[j].Bold = true
			}
			above.Text = slices.Concat(above.Text, []schema.Block{heading}, section.Text)
		case len(section.Text) == 0 && !inSourceOrder && (opensParagraphs || s.After > 0) && s.After < len(d.Paragraphs):
			d.Warnings = append(d.Warnings, i18n.T("%s: the heading “%s” is left out, since the paragraphs under it are no longer together.").With(s.At, s.Title))
		case s.After == 0 && (len(section.Text) > 0 || !opensParagraphs):
			d.Front = append(d.Front, section)
		case s.After >= len(d.Paragraphs):
			d.Back = append(d.Back, section)
		default:
			d.Paragraphs[s.After].Before = append(d.Paragraphs[s.After].Before, section)
		}
	}
}

// continuesParagraph says whether a section is a small heading with text, under a paragraph and not under a chapter.
func (d *Document) continuesParagraph(i int) bool {
	const chapterLevel = 2
	s := d.Book.Sections[i]
	if s.After == 0 || len(s.Text) == 0 || s.At.File != d.Book.Paragraphs[s.After-1].At.File {
		return false
	}
	for ; i >= 0 && d.Book.Sections[i].After == s.After; i-- {
		if d.Book.Sections[i].Level <= chapterLevel {
			return false
		}
	}
	return true
}

// T picks the book's language.
func (d *Document) T(message string) string { return i18n.T(message).In(d.Lang) }
