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
	s, page := newSetter(d, paper), sheet.Whole(d)
	c := newCanvas(d, page.Title+" — "+d.Title, paper)
	c.AddPage()
	s.drawSheet(c, page, d.Title, rectangle{margin, margin, paper.Width - 2*margin, paper.Height - 2*margin})
	file, err = c.finish()
	return file, s.warnings, err
}

type rectangle struct {
	x, y, width, height float64
}

// sheetPen draws the parts of a sheet, all sized from em.
type sheetPen struct {
	*setter
	c  *canvas
	em float64
}

type alignment float64

const flushLeft, middle, flushRight alignment = 0, 0.5, 1

// text draws one line that fits r, and is centred in its height.
func (p sheetPen) text(text string, face typeface.Name, scale float64, r rectangle, align alignment) {
	st := p.style(face, min(scale*p.em, r.height)/p.paper.Type)
	if face == typeface.Bold {
		st.tracking = 60
	}
	runs := p.fit(text, st, r.width)
	p.c.write(r.x+(r.width-widthOf(runs))*float64(align), r.y+r.height/2+st.size*0.28, runs)
}

func (s *setter) drawSheet(c *canvas, page sheet.Page, subtitle string, r rectangle) {
	p := sheetPen{s, c, min(11.5, 3.6+r.width/62)}
	y := r.y + 2.2*p.em
	p.text(strings.ToUpper(page.Title), typeface.Bold, 1.9, rectangle{r.x, r.y, r.width, 2.2 * p.em}, middle)
	if subtitle != "" {
		p.text(subtitle, typeface.Italic, 1.2, rectangle{r.x, y, r.width, 1.6 * p.em}, middle)
		y += 1.8 * p.em
	}
	c.rule(r.x, y, r.x+r.width, y, 1, 0)
	c.rule(r.x, y+2, r.x+r.width, y+2, 0.4, 0)
	y += 2
	unit := (r.y + r.height - y) / page.Height()
	for _, band := range page.Bands {
		pen := sheetPen{s, c, min(p.em, unit*0.62) * band.Scale}
		gap := pen.em * 0.55
		width, height := (r.width+gap)/float64(band.Across), band.Height*unit/float64(band.Down())
		for i, box := range band.Boxes {
			column, line := float64(i%band.Across), float64(i/band.Across)
			pen.box(box, rectangle{r.x + column*width, y + line*height + gap, width - gap, height - gap})
		}
		y += band.Height * unit
	}
}

func (p sheetPen) box(box sheet.Box, r rectangle) {
	p.c.SetDrawColor(0, 0, 0)
	p.c.SetLineWidth(p.em * 0.07)
	if len(box.Columns) == 0 {
		p.tick(box, r)
		return
	}
	corner, strip, pad := p.em*0.35, p.em*1.45, p.em*0.55
	title := rectangle{r.x + pad, r.y, r.width - 2*pad, strip}
	if box.Faint {
		p.text(box.Title, typeface.Italic, 0.85, title, flushLeft)
	} else {
		p.c.SetFillColor(230, 230, 230)
		p.c.RoundedRect(r.x, r.y, r.width, strip, corner, "12", "F")
		p.c.SetFillColor(0, 0, 0)
		hint := min(widthOf(p.shape(box.Hint, p.style(typeface.Italic, 0.9*p.em/p.paper.Type))), title.width*0.4)
		p.text(box.Hint, typeface.Italic, 0.9, rectangle{title.x + title.width - hint - 0.1, r.y, hint + 0.1, strip}, flushRight)
		title.width -= hint + pad
		p.text(strings.ToUpper(box.Title), typeface.Bold, 0.95, title, flushLeft)
	}
	p.cells(box, rectangle{r.x, r.y + strip, r.width, r.height - strip})
	p.c.rule(r.x, r.y+strip, r.x+r.width, r.y+strip, p.em*0.04, 0)
	p.c.SetLineWidth(p.em * 0.08)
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
	labels, pad := 0.0, p.em*0.3
	if box.Labelled() {
		labels = p.em * 1.1
	}
	height, x := (r.height-labels)/float64(len(box.Lines)), r.x
	for i, column := range box.Columns {
		width := r.width * column.Share / 100
		p.text(column.Label, typeface.Regular, 0.78, rectangle{x + pad, r.y, width - 2*pad, labels}, middle)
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
