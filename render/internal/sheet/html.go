package sheet

import (
	_ "embed"
	"fmt"
	"strings"
	"unicode/utf8"

	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
)

//go:embed sheet.css
var style string

var escape = htmltext.Escape

// HTML is the sheet as a page of its own, which prints on one leaf of A4 or Letter.
func HTML(d *document.Document) []byte {
	page := Whole(d)
	var b strings.Builder
	fmt.Fprintf(&b, `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%[2]s — %[3]s</title>
<style>
%[4]s</style>
</head>
<body><main><div class="leaf" style="--lines:%.2[5]f">
<header><h1>%[2]s</h1><p class="fit" style="--letters:%[6]d">%[3]s</p></header>
`, escape(string(d.Lang)), escape(page.Title), escape(d.Title), style, page.Height(), letters(d.Title))
	for _, band := range page.Bands {
		fmt.Fprintf(&b, `<div class="band" style="flex-grow:%.2f;--across:%d;--scale:%.3f">`, band.Height, band.Across, band.Scale)
		for _, box := range band.Boxes {
			b.WriteString(box.html())
		}
		b.WriteString("</div>\n")
	}
	b.WriteString("</div></main></body>\n</html>\n")
	return []byte(b.String())
}

// letters lets the style sheet shrink a text to its box, with no script.
func letters(text string) int { return max(1, utf8.RuneCountInString(text)) }

func (b Box) html() string {
	class := "box"
	switch {
	case b.Tick:
		class = "tick"
	case len(b.Columns) == 0:
		class = "lead"
	case b.Faint:
		class = "box faint"
	}
	title := fmt.Sprintf(`<p class="fit" style="--letters:%d"><b>%s</b> <i>%s</i></p>`, letters(b.Title+b.Hint)+3, escape(b.Title), escape(b.Hint))
	if len(b.Columns) == 0 {
		return `<div class="` + class + `">` + title + "</div>"
	}
	var lines strings.Builder
	line := func(class string, cell func(int) string) {
		lines.WriteString(`<div class="` + class + `">`)
		for i, column := range b.Columns {
			fmt.Fprintf(&lines, `<div style="width:%g%%">`, column.Share)
			if text := cell(i); text != "" {
				fmt.Fprintf(&lines, `<span class="fit" style="--letters:%d">%s</span>`, letters(text), escape(text))
			}
			lines.WriteString("</div>")
		}
		lines.WriteString("</div>")
	}
	if b.Labelled() {
		line("labels", func(i int) string { return b.Columns[i].Label })
	}
	for _, cells := range b.Lines {
		line("line", func(i int) string { return cells[i] })
	}
	return `<div class="` + class + `">` + title + lines.String() + "</div>\n"
}
