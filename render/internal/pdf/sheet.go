package pdf

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
	"gbtool/render/internal/sheet"
	"gbtool/render/internal/typeface"
)

// Sheet is the Adventure Sheet alone, on one leaf of office paper.
func Sheet(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	const margin = 36
	paper := edition.Paper.Loose()
	s, err := newSetter(d, paper, forLooseSheet)
	if err != nil {
		return nil, nil, err
	}
	page, whole := sheet.Whole(d), rectangle{width: paper.Width, height: paper.Height}
	pen := s.sheetPen(whole.width - 2*margin)
	pen.c = s.newCanvas(page.Title+" — "+d.Title, paper)
	pen.c.addPage(whole)
	room := pen.heading(page.Title, d.Title, whole.inset(margin))
	unit := room.height / page.Height()
	for _, band := range page.Bands {
		band.Height *= unit
		sheetPen{s, pen.c, min(pen.em, unit*0.62) * band.Scale}.band(band, room)
		room.y += band.Height
	}
	file, err = pen.c.finish()
	return file, s.warnings, err
}

func (s *setter) sheetPages() {
	pen, first := s.sheetPen(s.paper.TextWidth()), len(s.rows)
	above := s.leading * 1.5 // there is no running head
	whole := rectangle{width: s.paper.TextWidth(), height: s.paper.TextHeight() + above}
	pages := sheet.InBook(s.Document, s.paper)
	for _, wanted := range pages {
		for _, page := range pen.legible(wanted, rectangle{width: whole.width, height: whole.height - pen.headingHeight()}) {
			s.wholePage(anyPage, func(c *canvas, x, y float64) {
				pen.c, whole.x, whole.y = c, x, y-above
				room := pen.heading(page.Title, "", whole)
				for _, band := range page.Bands {
					pen.band(band, room)
					room.y += band.Height
				}
			})
		}
	}
	s.bookmark(first, pages[0].Title, 0)
}

// sheetPen draws the parts of a sheet, all sized from em.
type sheetPen struct {
	*setter
	c  *canvas
	em float64
}

type alignment float64

const flushLeft, middle, flushRight alignment = 0, 0.5, 1

// titleStrip is the height of a box's title, in ems.
const titleStrip = 1.45

func (s *setter) sheetPen(width float64) sheetPen {
	return sheetPen{setter: s, em: min(11.5, max(3.6+width/62, s.leastType*1.15))}
}

func (p sheetPen) sheetStyle(face typeface.Name, size float64) style {
	st := p.style(face, size/p.paper.Type)
	if face == typeface.Bold {
		st.tracking = 60
	}
	return st
}

// text draws one line that fits r, and is centred in its height.
func (p sheetPen) text(text string, face typeface.Name, scale float64, r rectangle, align alignment) {
	st := p.sheetStyle(face, min(scale*p.em, r.height))
	runs := p.fit(text, st, r.width)
	p.c.write(r.x+(r.width-widthOf(runs))*float64(align), r.y+r.height/2+st.size*0.28, runs)
}

func (p sheetPen) headingHeight() float64 { return 2.2*p.em + 2 }

// heading returns the room that is left under it.
func (p sheetPen) heading(title, subtitle string, r rectangle) rectangle {
	y := r.y + p.headingHeight()
	p.text(strings.ToUpper(title), typeface.Bold, 1.9, rectangle{r.x, r.y, r.width, 2.2 * p.em}, middle)
	if subtitle != "" {
		p.text(subtitle, typeface.Italic, 1.2, rectangle{r.x, y - 2, r.width, 1.6 * p.em}, middle)
		y += 1.8 * p.em
	}
	p.c.rule(r.x, y-2, r.x+r.width, y-2, 1, 0)
	p.c.rule(r.x, y, r.x+r.width, y, 0.4, 0)
	return rectangle{r.x, y, r.width, r.y + r.height - y}
}

// band draws one whose height is in points, at the top of room.
func (p sheetPen) band(band sheet.Band, room rectangle) {
	width, height := p.boxWidth(room, band.Across), band.Height/float64(band.Down())
	for i, box := range band.Boxes {
		column, line := float64(i%band.Across), float64(i/band.Across)
		p.box(box, rectangle{room.x + column*(width+p.gap()), room.y + line*height + p.gap(), width, height - p.gap()})
	}
}

func (p sheetPen) box(box sheet.Box, r rectangle) {
	p.c.pen(p.em * 0.07)
	if len(box.Columns) == 0 {
		p.tick(box, r)
		return
	}
	corner, strip, pad := p.em*0.35, p.em*titleStrip, p.em*0.55
	title := rectangle{r.x + pad, r.y, r.width - 2*pad, strip}
	if box.Faint {
		p.text(box.Title, typeface.Italic, 0.85, title, flushLeft)
	} else {
		p.c.SetFillColor(228, 228, 228)
		p.c.RoundedRect(r.x, r.y, r.width, strip, corner, "12", "F")
		p.c.SetFillColor(0, 0, 0)
		room := min(title.width*0.4, title.width-pad-p.smallest(strings.ToUpper(box.Title), typeface.Bold))
		hint := min(widthOf(p.shape(box.Hint, p.style(typeface.Italic, 0.9*p.em/p.paper.Type))), max(room, p.smallest(box.Hint, typeface.Italic)))
		p.text(box.Hint, typeface.Italic, 0.9, rectangle{title.x + title.width - hint - 0.1, r.y, hint + 0.1, strip}, flushRight)
		title.width -= hint + pad
		p.text(strings.ToUpper(box.Title), typeface.Bold, 0.95, title, flushLeft)
	}
	p.cells(box, rectangle{r.x, r.y + strip, r.width, r.height - strip})
	p.c.rule(r.x, r.y+strip, r.x+r.width, r.y+strip, p.em*0.04, 0)
	p.c.pen(p.em * 0.08)
	p.c.RoundedRect(r.x, r.y, r.width, r.height, corner, "1234", "D")
}

func (p sheetPen) tick(box sheet.Box, r rectangle) {
	r.y, r.height = r.y+(r.height-p.em)/2, p.em
	if !box.Tick {
		p.text(box.Title, typeface.Bold, 1, r, flushLeft)
		return
	}
	p.c.Rect(r.x, r.y+p.em*0.1, p.em*0.8, p.em*0.8, "D")
	p.text(box.Title, typeface.Regular, 1, rectangle{r.x + p.em*1.2, r.y, r.width - p.em*1.2, r.height}, flushLeft)
}

func (p sheetPen) cells(box sheet.Box, r rectangle) {
	widths, pad := p.columns(box, r.width), p.em*0.3
	lines, labels := p.labelLines(box, widths)
	height, x := (r.height-labels)/float64(len(box.Lines)), r.x
	for i, width := range widths {
		for n, line := range lines[i] {
			p.text(line, typeface.Regular, 0.78, rectangle{x + pad, r.y + float64(n)*p.em*0.85, width - 2*pad, p.em * 1.1}, middle)
		}
		for n, cells := range box.Lines {
			p.text(cells[i], typeface.Regular, 1, rectangle{x + 2*pad, r.y + labels + float64(n)*height, width - 3*pad, height}, flushLeft)
		}
		if i > 0 {
			p.c.rule(x, r.y, x, r.y+r.height, p.em*0.04, 120)
		}
		x += width
	}
	for n := 0; n < len(box.Lines) && len(box.Lines) > 1; n++ {
		y := r.y + labels + float64(n)*height
		p.c.rule(r.x, y, r.x+r.width, y, p.em*0.035, 160)
	}
}
