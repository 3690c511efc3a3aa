package epub

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/render/internal/sheet"
)

// sheet lists each kind of box once. Nobody writes on a screen, so it is a model to copy onto paper.
func (w *writer) sheet() {
	page := sheet.Whole(w.Document)
	var b strings.Builder
	b.WriteString("<h1>" + escape(page.Title) + "</h1>\n")
	for _, band := range page.Bands {
		boxes := slices.CompactFunc(slices.Clone(band.Boxes), func(a, b sheet.Box) bool { return a.Title == b.Title && a.Faint })
		for _, box := range boxes {
			b.WriteString(boxHTML(box))
		}
	}
	w.page("sheet.xhtml", page.Title, b.String())
	w.list("sheet.xhtml", page.Title)
}

func boxHTML(box sheet.Box) string {
	switch {
	case box.Tick:
		return `<p class="tick">☐ ` + escape(box.Title) + "</p>\n"
	case len(box.Columns) == 0:
		return `<p class="tick"><b>` + escape(box.Title) + "</b></p>\n"
	}
	var b strings.Builder
	fmt.Fprintf(&b, `<table class="box"><caption><b>%s</b> <i>%s</i></caption><tbody>`, escape(box.Title), escape(box.Hint))
	if box.Labelled() {
		b.WriteString("<tr>")
		for _, column := range box.Columns {
			fmt.Fprintf(&b, `<th scope="col" style="width:%g%%">%s</th>`, column.Share, escape(column.Label))
		}
		b.WriteString("</tr>")
	}
	for i, cells := range box.Lines {
		if i < 3 || cells[0] != "" {
			b.WriteString("<tr>")
			for _, cell := range cells {
				b.WriteString("<td>" + escape(cell) + "\u00A0</td>")
			}
			b.WriteString("</tr>")
		}
	}
	return b.String() + "</tbody></table>\n"
}
