package docx

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/render/internal/sheet"
)

// sheet sets each band as an unruled table whose cells hold the boxes.
func (w *writer) sheet() {
	const headingRoom = 60
	for _, page := range sheet.InBook(w.Document, w.paper) {
		w.line("SheetHeading", page.Title)
		unit := (w.paper.TextHeight() - headingRoom) / page.Height()
		for _, band := range page.Bands {
			w.band(band, band.Height*unit/float64(band.Down()))
		}
	}
}

func (w *writer) band(band sheet.Band, height float64) {
	const gap = 5
	width := twips(w.paper.TextWidth()) / band.Across
	w.openTable("SheetLayout", slices.Repeat([]int{width}, band.Across))
	for boxes := range slices.Chunk(band.Boxes, band.Across) {
		w.body.WriteString("<w:tr><w:trPr><w:cantSplit/></w:trPr>")
		for i := range band.Across {
			w.body.WriteString("<w:tc>")
			if i < len(boxes) {
				w.box(boxes[i], width-twips(gap), height-2*gap)
			} else {
				w.paragraph("Spacer", "", "")
			}
			w.body.WriteString("</w:tc>")
		}
		w.body.WriteString("</w:tr>")
	}
	w.closeTable()
}

func (w *writer) box(box sheet.Box, width int, height float64) {
	const strip = 11
	if len(box.Columns) == 0 {
		if box.Tick {
			box.Title = "☐ " + box.Title
		}
		w.paragraph("SheetText", "", run("", box.Title))
		return
	}
	var widths []int
	var labels []string
	for _, column := range box.Columns {
		widths, labels = append(widths, int(float64(width)*column.Share/100)), append(labels, column.Label)
	}
	w.openTable("TableGrid", widths)
	style, shade := "SheetTitle", `<w:shd w:val="clear" w:color="auto" w:fill="E6E6E6"/>`
	if box.Faint {
		style, shade = "SheetText", ""
	}
	fmt.Fprintf(&w.body, `<w:tr><w:tc><w:tcPr><w:gridSpan w:val="%d"/>%s</w:tcPr>`, len(widths), shade)
	if hint := strings.Fields(box.Hint); len(hint) > 0 {
		box.Title += " (" + hint[len(hint)-1] + ")" // Word cannot shrink a title to fit, so only the figure stays
	}
	w.paragraph(style, "", run("", box.Title))
	w.body.WriteString("</w:tc></w:tr>")
	height -= strip
	if box.Labelled() {
		w.sheetLine("SheetLabel", labels, strip-2)
		height -= strip - 2
	}
	for _, cells := range box.Lines {
		w.sheetLine("SheetText", cells, max(height/float64(len(box.Lines))-0.5, strip-1))
	}
	w.closeTable()
}

func (w *writer) sheetLine(style string, cells []string, height float64) {
	fmt.Fprintf(&w.body, `<w:tr><w:trPr><w:trHeight w:val="%d" w:hRule="atLeast"/></w:trPr>`, twips(height))
	for _, cell := range cells {
		w.body.WriteString("<w:tc>")
		w.paragraph(style, "", run("", cell))
		w.body.WriteString("</w:tc>")
	}
	w.body.WriteString("</w:tr>")
}
