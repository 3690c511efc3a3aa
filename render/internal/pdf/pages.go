package pdf

import (
	"cmp"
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
	// picture rows shrink a little, through scale, rather than leave a hole at the foot of a page.
	picture bool
	scale   *float64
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

// paginate cuts rows into pages. The first is a right-hand one, and their count is even.
func paginate(rows []row, height float64) [][]row {
	var pages [][]row
	for len(rows) > 0 {
		if rows[0].starts == rightPage && len(pages)%2 == 1 {
			pages = append(pages, nil)
		}
		count := fill(rows, height)
		pages, rows = append(pages, rows[:count]), rows[count:]
	}
	if len(pages)%2 == 1 {
		pages = append(pages, nil)
	}
	return pages
}

// fill is how many rows go on the next page.
func fill(rows []row, height float64) int {
	count, used := 1, rows[0].height
	for ; count < len(rows) && rows[count].starts == samePage; count++ {
		next := &rows[count]
		room := height - used - next.before
		if next.picture && room < next.height && room > next.height*0.7 {
			*next.scale, next.height = room/next.height, room
		}
		if next.height > room+0.01 {
			return lastBreak(rows[:count])
		}
		used += next.before + next.height
	}
	return count
}

func lastBreak(rows []row) int {
	for count := len(rows); count > 0; count-- {
		if last := rows[count-1]; !last.keep {
			if last.hyphenated && count > 1 && !rows[count-2].keep && !rows[count-2].hyphenated {
				return count - 1
			}
			return count
		}
	}
	return len(rows)
}

// paint draws a page. It widens the gaps between paragraphs a little, so that facing pages end level.
func (s *setter) paint(c *canvas, page []row) {
	c.AddPage()
	x, y := s.paper.Inner, s.paper.Top
	if c.PageNo()%2 == 0 {
		x = s.paper.Outer
	}
	if len(page) == 0 {
		return
	}
	if !page[0].bare {
		s.runningHead(c, page, x)
	}
	slack, gaps := s.paper.TextHeight()+page[0].before, -page[0].before
	for _, r := range page {
		slack, gaps = slack-r.before-r.height, gaps+r.before
	}
	spread := 1.0
	if gaps > 0.01 && slack < 5*s.leading {
		spread += min(slack/gaps, 0.7)
	}
	for i, r := range page {
		if i > 0 {
			y += r.before * spread
		}
		if r.paint != nil {
			r.paint(c, x, y)
		}
		y += r.height
	}
}

// runningHead puts the page's paragraph numbers in the outer corner, where a thumb looks for them.
// Pages have no numbers of their own, which a reader would mistake for a paragraph's.
func (s *setter) runningHead(c *canvas, page []row, x float64) {
	var first, last *document.Paragraph
	for _, r := range page {
		if r.paragraph != nil {
			first, last = cmp.Or(first, r.paragraph), r.paragraph
		}
	}
	width, y := s.paper.TextWidth(), s.paper.Top-s.leading*1.45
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
	centre := s.fit(title, s.style(typeface.Italic, 0.88), width*0.6)
	c.write(x+(width-widthOf(centre))/2, y, centre)
	c.rule(x, y+s.leading*0.36, x+width, y+s.leading*0.36, 0.4, 0)
}
