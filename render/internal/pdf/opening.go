package pdf

import (
	"slices"
	"strings"

	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
	"gbtool/schema"
)

// coverPage opens a book that is read on a screen or printed at home.
func (s *setter) coverPage() {
	if picture := s.pictures.Convert(s.Cover); picture != nil {
		s.wholePage(rightPage, func(c *canvas, _, _ float64) {
			s.fitIn(c, picture, rectangle{width: s.paper.Width, height: s.paper.Height})
		})
	}
}

// space starts a page, that far down it.
func (s *setter) space(starts pageStart, share float64) {
	s.rows = append(s.rows, row{height: s.paper.TextHeight() * share, starts: starts, bare: true})
}

func (s *setter) titlePage() {
	f, height := s.fullFrame(), s.paper.TextHeight()
	s.space(rightPage, 0.08)
	author := s.style(typeface.Regular, 1.15)
	author.tracking = 120
	s.centred(s.words(strings.ToUpper(s.Author), author), f, author.size*1.4)
	s.space(samePage, 0.14)
	title := s.style(typeface.Bold, 3)
	for title.size > s.paper.Type && !s.titleFits(title, f) {
		title.size *= 0.92
	}
	s.heading([]schema.Span{{Text: s.Title}}, title, f)
	s.rows = append(s.rows, row{height: height * 0.1, paint: func(c *canvas, x, y float64) {
		c.ornament(x+f.width/2, y+height*0.05, f.width*0.22)
	}})
	s.centred(s.words(s.Tagline(), s.style(typeface.Italic, 1.25)), f, s.leading*1.3)
	// A paperback has its description on the back cover, unless a picture is there.
	if s.Description != "" && (s.purpose != forPrinter || s.BackCover != nil) {
		s.space(anyPage, 0.25)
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

// copyrightPage stands at the foot of its page, which is the title's verso if it follows the title.
func (s *setter) copyrightPage(followsTitle bool) {
	lines := s.Imprint(s.Book.Publishing.ISBN)
	if len(lines) == 0 {
		return
	}
	if !followsTitle || s.Description == "" || s.purpose == forPrinter && s.BackCover == nil {
		s.space(anyPage, 0)
	}
	s.rows = append(s.rows, row{height: s.leading, sinks: true, bare: true})
	s.centredLines(lines, s.style(typeface.Regular, 0.82), s.fullFrame())
}

func (s *setter) dedicationPage() {
	f := s.fullFrame()
	s.space(rightPage, 0.25)
	s.centredLines(s.Lines(s.Book.Publishing.Dedication), s.style(typeface.Italic, 1.1), s.inset(f, f.width/10, f.width/10))
}

// centredLines keeps the writer's line breaks, and half of each blank line.
func (s *setter) centredLines(lines []string, st style, f frame) {
	for _, line := range lines {
		if line == "" {
			s.rows = append(s.rows, row{height: st.size * 0.7})
		}
		s.centred(s.words(line, st), f, st.size*1.25)
	}
}

func (s *setter) heading(title []schema.Span, st style, f frame) {
	title = slices.Clone(title)
	for i := range title {
		title[i].Text = document.TieLittleWords(title[i].Text)
	}
	s.centred(s.pieces(title, st, false), f, st.size*1.15)
}
