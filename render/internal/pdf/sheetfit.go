package pdf

import (
	"slices"
	"strings"

	"gbtool/render/internal/sheet"
	"gbtool/render/internal/typeface"
)

// legible lays a sheet out again so that no type need be under the least size: with fewer boxes across, and on more pages.
// The heights of the bands are then in points.
func (p sheetPen) legible(page sheet.Page, room rectangle) []sheet.Page {
	var strips []sheet.Band
	for _, band := range page.Bands {
		height, down := band.Height/float64(band.Down()), band.Down()
		for band.Across > 1 && slices.ContainsFunc(band.Boxes, func(box sheet.Box) bool { return p.leastWidth(box) > p.boxWidth(room, band.Across) }) {
			band.Across--
		}
		if band.Boxes[0].Faint && band.Boxes[0].Hint == "" && len(band.Boxes) > 3 {
			band.Boxes = band.Boxes[:min(len(band.Boxes), down*band.Across)] // blank encounters, of which fewer will do
		}
		for boxes := range slices.Chunk(band.Boxes, band.Across) {
			across := len(boxes)
			if boxes[0].Columns == nil {
				across = band.Across // tick boxes stay in columns
			}
			strips = append(strips, sheet.Band{Height: height, Across: across, Scale: 1, Boxes: boxes})
		}
	}
	var pages []sheet.Page
	for len(strips) > 0 {
		count, least := 1, p.leastHeight(strips[0], room)
		for ; count < len(strips) && least+p.leastHeight(strips[count], room) <= room.height; count++ {
			least += p.leastHeight(strips[count], room)
		}
		leaf := sheet.Page{Title: page.Title, Bands: strips[:count]}
		shares := max(leaf.Height(), page.Height()/2)
		for i := range leaf.Bands {
			band := &leaf.Bands[i]
			band.Height = p.leastHeight(*band, room) + max(0, room.height-least)*band.Height/shares
		}
		pages, strips = append(pages, leaf), strips[count:]
	}
	return pages
}

func (p sheetPen) gap() float64 { return p.em * 0.55 }

func (p sheetPen) boxWidth(room rectangle, across int) float64 {
	return (room.width+p.gap())/float64(across) - p.gap()
}

// smallest is the width of text in the smallest type.
func (p sheetPen) smallest(text string, face typeface.Name) float64 {
	return widthOf(p.shape(text, p.sheetStyle(face, min(leastType, p.em*0.7))))
}

func (p sheetPen) leastWidth(box sheet.Box) float64 {
	width := p.smallest(strings.ToUpper(box.Title), typeface.Bold) + p.smallest(box.Hint, typeface.Italic) + 3*p.gap()
	if box.Faint || box.Tick {
		width = p.smallest(box.Title, typeface.Regular) + 3*p.gap()
	}
	columns := 0.0
	for _, least := range p.leastColumns(box) {
		columns += least
	}
	return max(width, columns)
}

// leastColumns are the widths that hold each column's cells, and its label on two lines.
func (p sheetPen) leastColumns(box sheet.Box) []float64 {
	widths := make([]float64, len(box.Columns))
	for i, column := range box.Columns {
		for _, line := range halves(column.Label) {
			widths[i] = max(widths[i], p.smallest(line, typeface.Regular)+p.em*0.6+0.1)
		}
		for _, cells := range box.Lines {
			widths[i] = max(widths[i], p.smallest(cells[i], typeface.Regular)+p.em+0.1)
		}
	}
	return widths
}

// columns gives each its share of the width, but for what the narrow ones need.
func (p sheetPen) columns(box sheet.Box, width float64) []float64 {
	widths, lacking, spare := p.leastColumns(box), 0.0, 0.0
	for i, column := range box.Columns {
		lacking += max(0, widths[i]-width*column.Share/100)
		spare += max(0, width*column.Share/100-widths[i])
	}
	for i, column := range box.Columns {
		share := width * column.Share / 100
		if lacking >= spare {
			widths[i] *= width / (width + lacking - spare)
		} else if share > widths[i] {
			widths[i] = share - (share-widths[i])*lacking/spare
		}
	}
	return widths
}

// halves cuts a label at the space nearest to its middle.
func halves(label string) []string {
	best := -1
	for i, r := range label {
		if r == ' ' && (best < 0 || max(i, len(label)-i) < max(best, len(label)-best)) {
			best = i
		}
	}
	if best < 0 {
		return []string{label}
	}
	return []string{label[:best], label[best+1:]}
}

// labelLines cuts the labels that are too long for their columns. height is that of the tallest.
func (p sheetPen) labelLines(box sheet.Box, widths []float64) (lines [][]string, height float64) {
	for i, column := range box.Columns {
		label := []string{column.Label}
		if p.smallest(column.Label, typeface.Regular) > widths[i]-p.em*0.6 {
			label = halves(column.Label)
		}
		lines = append(lines, label)
		if box.Labelled() {
			height = max(height, p.em*(0.25+0.85*float64(len(label))))
		}
	}
	return lines, height
}

func (p sheetPen) leastHeight(band sheet.Band, room rectangle) float64 {
	height := p.em
	for _, box := range band.Boxes {
		if len(box.Columns) > 0 {
			_, labels := p.labelLines(box, p.columns(box, p.boxWidth(room, band.Across)))
			height = max(height, p.em*(titleStrip+0.4+1.2*float64(len(box.Lines)))+labels)
		}
	}
	return height + p.gap()
}
