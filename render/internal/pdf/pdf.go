// Package pdf typesets a book for print.
//
// Text is cut into pieces (words.go), then lines (lines.go), rows (blocks.go, tables.go) and pages (paginate.go).
package pdf

import (
	"cmp"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
	"gbtool/schema"
)

// Book is the whole book, with its cover and its links. Its warnings name the characters and pictures that could not be drawn.
func Book(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	s, err := newSetter(d, edition.Paper, forReader)
	if err != nil {
		return nil, nil, err
	}
	file, err = s.draw(s.layOut(edition.WriteRules))
	return file, s.allWarnings(), err
}

func (s *setter) layOut(writeRules bool) []page {
	s.rows = nil
	if s.purpose != forPrinter {
		s.coverPage()
	}
	var previous document.Part
	for _, part := range s.Parts(writeRules) {
		s.place = i18n.Same("frontmatter")
		switch part.Name {
		case schema.TitlePart:
			s.titlePage()
		case schema.CopyrightPart:
			s.copyrightPage(previous.Name == schema.TitlePart)
		case schema.DedicationPart:
			s.dedicationPage()
		case schema.SheetPart:
			s.sheetPages()
		case schema.ParagraphsPart:
			for i := range s.Paragraphs {
				s.paragraph(&s.Paragraphs[i], i == 0)
			}
		default:
			s.chapter(part.Sections, previous.Sections != nil)
		}
		previous = part
	}
	return s.paginate()
}

func (s *setter) draw(pages []page) ([]byte, error) {
	c := s.newCanvas(s.Title, paper.Size{Width: s.paper.Width + s.bleed, Height: s.paper.Height + 2*s.bleed})
	if s.purpose != forPrinter {
		c.SetDisplayMode("default", "TwoPageRight")
	}
	for _, page := range pages {
		s.paint(c, page)
		clear(page) // so that a long book is not held twice, as rows and as PDF
	}
	return c.finish()
}

// wholePage adds a row that fills a page.
func (s *setter) wholePage(starts pageStart, paint painter) {
	s.rows = append(s.rows, row{height: s.paper.TextHeight(), starts: starts, bare: true, paint: paint})
}

// chapter starts on a new page, and on a right-hand one unless it follows another.
func (s *setter) chapter(sections []document.Section, follows bool) {
	start, starts := len(s.rows), rightPage
	if follows {
		starts = anyPage
	}
	s.rows = append(s.rows, row{height: s.leading * 2.5, starts: starts, bare: true, keep: true})
	s.bookmark(start, sections[0].Title, 0)
	for i, section := range sections {
		s.section(section, i == 0)
	}
	for i := start; i < len(s.rows); i++ {
		s.rows[i].head = cmp.Or(sections[0].Title, s.Title)
	}
}

func (s *setter) section(section document.Section, opensChapter bool) {
	s.place = i18n.Same(cmp.Or(strings.TrimPrefix(section.At.String(), ":0:0"), "frontmatter"))
	f, start := s.fullFrame(), len(s.rows)
	switch {
	case section.Title == "":
	case opensChapter:
		s.heading(section.TitleSpans(), s.style(typeface.Bold, 1.75), f)
		s.rows = append(s.rows, row{height: s.leading * 2.6, keep: true, paint: func(c *canvas, x, y float64) {
			c.ornament(x+f.width/2, y+s.leading*0.8, f.width*0.14)
		}})
	default:
		s.heading(section.TitleSpans(), s.style(typeface.Bold, 1.15), f)
		s.rows = append(s.rows, row{height: s.leading * 0.3, keep: true})
	}
	s.blocks(section.Text, f)
	if !opensChapter && start < len(s.rows) {
		s.rows[start].before = s.leading * 1.1
	}
}

func (s *setter) paragraph(p *document.Paragraph, first bool) {
	top := len(s.rows)
	for _, section := range p.Before {
		at := len(s.rows)
		s.section(section, section.Level == 1)
		if at < len(s.rows) && section.Level == 1 {
			s.rows[at].before = s.leading * 2
		}
	}
	s.place = i18n.T("%s, paragraph %s").With(p.Source.At.String(), p.ID)
	f, start := s.fullFrame(), len(s.rows)
	number := func() { s.centred(s.words(strconv.Itoa(p.Number), s.style(typeface.Bold, 1.3)), f, s.leading*1.25) }
	number()
	s.centred(s.pieces(p.TitleSpans(), s.style(typeface.Italic, 1), false), f, s.leading*1.1)
	s.rows = append(s.rows, row{height: s.leading * 0.12, keep: true})
	text, plates := s.plates(p.Text)
	s.blocks(text, f)
	s.rows[len(s.rows)-1].keep, s.rows[len(s.rows)-2].keep = false, !s.rows[len(s.rows)-2].isPicture() // no last line alone on a page
	s.facePlates(start, plates, number)
	for i := start; i < len(s.rows); i++ {
		s.rows[i].paragraph = p
	}
	s.rows[start].before = s.leading * 0.9
	s.rows[start].overlay(func(c *canvas, _, y float64) { c.target(p.ID, y-s.leading/2) })
	if first {
		s.rows[top].starts = rightPage
		s.bookmark(top, s.T("Paragraphs"), 0)
	}
	s.bookmark(start, strconv.Itoa(p.Number), 1)
}

func (s *setter) bookmark(at int, title string, level int) {
	if title != "" && s.purpose != forPrinter {
		s.rows[at].overlay(func(c *canvas, _, y float64) {
			c.use(s.style(typeface.Bold, 1)) // fpdf writes Unicode only while such a font is in use
			c.Bookmark(title, level, y-s.leading/2)
		})
	}
}

// facePlates ties a paragraph's first plate to its number. Any other faces a page that repeats the number, if the text is too short to go round.
func (s *setter) facePlates(start int, plates []*document.Image, number func()) {
	lines := int(s.paper.TextHeight() / s.leading)
	for i, plate := range plates {
		at := start + i*lines
		if i > 0 && at >= len(s.rows)-2 {
			at = len(s.rows)
			number()
			s.rows[len(s.rows)-1].keep = false
		}
		s.rows[at].plate = plate
	}
}
