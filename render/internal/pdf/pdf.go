// Package pdf typesets a book for print.
//
// Text is cut into pieces (words.go), then lines (lines.go), rows (blocks.go, tables.go) and pages (pages.go).
package pdf

import (
	"cmp"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
	"gbtool/render/internal/sheet"
	"gbtool/render/internal/typeface"
)

// Book is the whole book. Its warnings name the characters and pictures that could not be drawn.
func Book(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	s := newSetter(d, edition.Paper)
	s.cover()
	s.titlePage()
	beforeSheet, afterSheet := d.Opening(edition.WriteRules)
	s.chapters(beforeSheet)
	s.sheetPages()
	s.chapters(afterSheet)
	for i := range d.Paragraphs {
		s.paragraph(&d.Paragraphs[i], i == 0)
	}
	s.chapters(d.Back)

	c := newCanvas(d, d.Title, edition.Paper)
	c.SetDisplayMode("default", "TwoPageRight")
	for _, page := range paginate(s.rows, s.paper.TextHeight()) {
		s.paint(c, page)
	}
	file, err = c.finish()
	return file, append(s.warnings, s.pictures.Warnings...), err
}

// page adds a row that fills a page.
func (s *setter) page(starts pageStart, paint painter) {
	s.rows = append(s.rows, row{height: s.paper.TextHeight(), starts: starts, bare: true, paint: paint})
}

func (s *setter) cover() {
	if picture := s.pictures.Convert(s.Cover); picture != nil {
		scale := min(s.paper.Width/float64(picture.Width), s.paper.Height/float64(picture.Height))
		width, height := float64(picture.Width)*scale, float64(picture.Height)*scale
		s.page(rightPage, func(c *canvas, _, _ float64) {
			c.picture(picture, (s.paper.Width-width)/2, (s.paper.Height-height)/2, width, height)
		})
	}
}

func (s *setter) titlePage() {
	f, height := s.fullFrame(), s.paper.TextHeight()
	space := func(share float64) { s.rows = append(s.rows, row{height: height * share}) }
	s.rows = append(s.rows, row{height: height * 0.08, starts: rightPage, bare: true})
	author := s.style(typeface.Regular, 1.15)
	author.tracking = 120
	s.centred(s.words(strings.ToUpper(s.Author), author), f, author.size*1.4)
	space(0.14)
	title := s.style(typeface.Bold, 3)
	for title.size > s.paper.Type && !s.titleFits(title, f) {
		title.size *= 0.92
	}
	s.heading(s.Title, title, f)
	s.rows = append(s.rows, row{height: height * 0.1, paint: func(c *canvas, x, y float64) {
		c.ornament(x+f.width/2, y+height*0.05, f.width*0.22)
	}})
	s.centred(s.words(s.Tagline(), s.style(typeface.Italic, 1.25)), f, s.leading*1.3)
	if s.Description != "" {
		s.rows = append(s.rows, row{height: height * 0.25, starts: anyPage, bare: true})
		s.centred(s.words(s.Description, s.style(typeface.Italic, 1)), s.inset(f, f.width/10, f.width/10), s.leading)
	}
}

func (s *setter) titleFits(st style, f frame) bool {
	for word := range strings.FieldsSeq(s.Title) {
		if naturalWidth(s.words(word, st)) > f.width*0.95 {
			return false
		}
	}
	return naturalWidth(s.words(s.Title, st)) < 2.6*f.width
}

func (s *setter) heading(text string, st style, f frame) {
	s.centred(s.words(document.Bound(text), st), f, st.size*1.15)
}

// chapters starts each on a new page, and the first on a right-hand one.
func (s *setter) chapters(sections []document.Section) {
	starts := rightPage
	for _, chapter := range document.Chapters(sections) {
		start := len(s.rows)
		s.rows = append(s.rows, row{height: s.leading * 2.5, starts: starts, bare: true, keep: true})
		s.bookmark(start, chapter[0].Title, 0)
		for i, section := range chapter {
			s.section(section, i == 0)
		}
		for i := start; i < len(s.rows); i++ {
			s.rows[i].head = cmp.Or(chapter[0].Title, s.Title)
		}
		starts = anyPage
	}
}

func (s *setter) section(section document.Section, opensChapter bool) {
	s.place = i18n.Same(cmp.Or(strings.TrimPrefix(section.At.String(), ":0:0"), "frontmatter"))
	f, start := s.fullFrame(), len(s.rows)
	switch {
	case section.Title == "":
	case opensChapter:
		s.heading(section.Title, s.style(typeface.Bold, 1.75), f)
		s.rows = append(s.rows, row{height: s.leading * 2.6, keep: true, paint: func(c *canvas, x, y float64) {
			c.ornament(x+f.width/2, y+s.leading*0.8, f.width*0.14)
		}})
	default:
		s.heading(section.Title, s.style(typeface.Bold, 1.15), f)
		s.rows = append(s.rows, row{height: s.leading * 0.3, keep: true})
	}
	if s.blocks(section.Text, f); !opensChapter && start < len(s.rows) {
		s.rows[start].before = s.leading * 1.1
	}
}

func (s *setter) paragraph(p *document.Paragraph, first bool) {
	top := len(s.rows)
	for _, section := range p.Before {
		at := len(s.rows)
		if s.section(section, section.Level == 1); at < len(s.rows) && section.Level == 1 {
			s.rows[at].before = s.leading * 2
		}
	}
	s.place = i18n.T("%s, paragraph %s", "%s, paragraphe %s").With(p.Source.At.String(), p.ID)
	f, start := s.fullFrame(), len(s.rows)
	s.centred(s.words(strconv.Itoa(p.Number), s.style(typeface.Bold, 1.3)), f, s.leading*1.25)
	s.centred(s.words(p.Title, s.style(typeface.Italic, 1)), f, s.leading*1.1)
	s.rows = append(s.rows, row{height: s.leading * 0.12, keep: true})
	s.blocks(p.Text, f)
	s.rows[len(s.rows)-1].keep, s.rows[len(s.rows)-2].keep = false, !s.rows[len(s.rows)-2].picture // no last line alone on a page
	for i := start; i < len(s.rows); i++ {
		s.rows[i].paragraph = p
	}
	s.rows[start].before = s.leading * 0.9
	s.rows[start].overlay(func(c *canvas, _, y float64) { c.SetLink(c.targets[p.ID], y-s.leading/2, -1) })
	if first {
		s.rows[top].starts = rightPage
		s.bookmark(top, s.T("Paragraphs", "Paragraphes"), 0)
	}
	s.bookmark(start, strconv.Itoa(p.Number), 1)
}

func (s *setter) bookmark(at int, title string, level int) {
	if title != "" {
		s.rows[at].overlay(func(c *canvas, _, y float64) {
			c.use(s.style(typeface.Bold, 1)) // fpdf writes Unicode only while such a font is in use
			c.Bookmark(title, level, y-s.leading/2)
		})
	}
}

func (s *setter) sheetPages() {
	s.place = i18n.Same("frontmatter")
	for i, page := range sheet.InBook(s.Document, s.paper) {
		s.page(anyPage, func(c *canvas, x, y float64) {
			s.drawSheet(c, page, "", rectangle{x, y - s.leading*1.5, s.paper.TextWidth(), s.paper.TextHeight() + s.leading*1.5})
		})
		if i == 0 {
			s.bookmark(len(s.rows)-1, page.Title, 0)
		}
	}
}
