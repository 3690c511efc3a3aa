package pdf

import (
	"cmp"
	"slices"
	"strconv"

	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
)

// painter draws something whose top left corner is at x, y.
type painter func(c *canvas, x, y float64)

// row is a strip of a page that cannot be cut: a line of text, a picture, or a whole page.
type row struct {
	// before is the space above, which the top of a page drops.
	height, before float64
	paint          painter
	// A page never ends after a row with keep, and if it can help it, not after a hyphenated one.
	keep, hyphenated bool
	starts           pageStart
	// A picture shrinks a little, through scale, rather than leave a hole at the foot of a page.
	scale *float64
	// plate is a picture that fills the facing page.
	plate *document.Image
	// sinks puts the row, and those after it, at the foot of the page.
	sinks bool
	// A page's running head is the range of its paragraphs, else its first row's head. A bare row leaves it none.
	paragraph *document.Paragraph
	head      string
	bare      bool
}

type pageStart int

const (
	samePage pageStart = iota
	anyPage
	rightPage
)

func (r row) isPicture() bool { return r.scale != nil }

func (r *row) overlay(top painter)     { r.paint = both(r.paint, top) }
func (r *row) underlay(bottom painter) { r.paint = both(bottom, r.paint) }

func both(first, second painter) painter {
	return func(c *canvas, x, y float64) {
		for _, paint := range []painter{first, second} {
			if paint != nil {
				paint(c, x, y)
			}
		}
	}
}

// paint draws a page. It widens the gaps between paragraphs a little, so that facing pages end level.
func (s *setter) paint(c *canvas, page page) {
	trim, margin := rectangle{0, s.bleed, s.paper.Width, s.paper.Height}, s.paper.Inner
	if onLeft := c.PageNo()%2 == 1; onLeft {
		trim.x, margin = s.bleed, s.paper.Outer
	}
	c.addPage(trim)
	x, y := trim.x+margin, trim.y+s.paper.Top
	if len(page) == 0 {
		return
	}
	if !page[0].bare {
		s.runningHead(c, page, x)
	}
	slack, gaps := s.paper.TextHeight()-heightOf(page), 0.0
	for _, r := range page[1:] {
		gaps += r.before
	}
	spread := 1.0
	if gaps > 0.01 && slack > 0 && slack < 5*s.leading && !slices.ContainsFunc(page, func(r row) bool { return r.sinks }) {
		spread += min(slack/gaps, 0.7)
	}
	for i, r := range page {
		if i > 0 {
			y += r.before * spread
		}
		if r.sinks {
			y += max(0, slack)
		}
		if r.isPicture() && slack < 0 && !slices.ContainsFunc(page[i+1:], row.isPicture) {
			*r.scale = (r.height + slack) / r.height
			r.height += slack
		}
		if r.paint != nil {
			r.paint(c, x, y)
		}
		y += r.height
	}
}

// runningHead puts the page's paragraph numbers in the outer corner, where a thumb looks for them.
// Pages have no numbers of their own, which a reader would mistake for a paragraph's.
func (s *setter) runningHead(c *canvas, page page, x float64) {
	var first, last *document.Paragraph
	for _, r := range page {
		if r.paragraph != nil {
			first, last = cmp.Or(first, r.paragraph), r.paragraph
		}
	}
	width, y := s.paper.TextWidth(), s.bleed+s.paper.Top-s.leading*1.45
	title, numbers := page[0].head, ""
	if first != nil {
		title, numbers = s.Title, strconv.Itoa(first.Number)
	}
	if last != first {
		numbers += "–" + strconv.Itoa(last.Number)
	}
	corner := s.shape(numbers, s.style(typeface.Bold, 1.1))
	if c.PageNo()%2 == 0 {
		c.write(x, y, corner)
	} else {
		c.write(x+width-widthOf(corner), y, corner)
	}
	centre, _ := s.squeeze(title, s.style(typeface.Italic, 0.88), width*0.6)
	c.write(x+(width-widthOf(centre))/2, y, centre)
	c.rule(x, y+s.leading*0.36, x+width, y+s.leading*0.36, 0.4, 0)
}
