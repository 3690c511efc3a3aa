package docx

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gbtool/render/internal/document"
	"gbtool/render/internal/raster"
	"gbtool/schema"
)

// setting is where blocks stand: in a quotation or list, if style is set, and under how many lists.
type setting struct {
	style string
	depth int
}

// list is one list's numbering. Each has its own, so that it starts afresh.
type list struct {
	numbered     bool
	start, level int
}

func (w *writer) blocks(blocks []schema.Block, in setting) {
	for i, block := range blocks {
		switch block.Kind {
		case schema.Quote:
			w.blocks(block.Blocks, setting{"Quote", in.depth})
		case schema.List, schema.NumberedList:
			w.list(block, in.depth)
		case schema.Table:
			w.table(block)
		case schema.Stats:
			w.stats(block)
		case schema.Break:
			w.line("SceneBreak", "* * *")
		case schema.Footnote:
			w.paragraph("Note", "", w.spans(block.Spans))
		case schema.Code:
			w.line("SourceCode", document.Plain(blocks[i:i+1]))
		default:
			w.paragraph(cmp.Or(in.style, proseStyle(blocks, i)), "", w.spans(block.Spans))
		}
	}
}

func proseStyle(blocks []schema.Block, i int) string {
	switch spans := blocks[i].Spans; {
	case len(spans) == 1 && spans[0].Image != "":
		return "Figure"
	case document.ContinuesStats(blocks, i):
		return "StatBlock"
	case i > 0 && blocks[i-1].Kind == schema.Prose && !document.ContinuesStats(blocks, i-1):
		return "BodyText"
	}
	return "FirstParagraph"
}

func (w *writer) list(block schema.Block, depth int) {
	const deepest = 8
	l, style := list{block.Kind == schema.NumberedList, block.Start, min(depth, deepest)}, "ListBullet"
	if l.numbered {
		style = "ListNumber"
	}
	w.lists = append(w.lists, l)
	numbering := fmt.Sprintf(`<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr>`, l.level, len(w.lists))
	for _, item := range block.Blocks {
		rest, runs := item.Blocks, ""
		if len(rest) > 0 && rest[0].Kind == schema.Prose {
			rest, runs = rest[1:], w.spans(rest[0].Spans)
		}
		w.paragraph(style, numbering, runs)
		w.blocks(rest, setting{"ListContinue", depth + 1})
	}
}

// stats writes lines rather than a table, as editors retype them and gbtool reads them back.
func (w *writer) stats(block schema.Block) {
	const gap, longest = "   ", 56
	for _, creature := range document.Creatures(block) {
		var lines []string
		scores, length := "", utf8.RuneCountInString(creature.Name)
		for _, field := range creature.Fields {
			text := field.Label + strings.ReplaceAll(w.Colon(), " ", "\u00A0") + field.Value
			if field.IsNote() || utf8.RuneCountInString(field.Label) > 16 || len(lines) > 0 {
				lines, length = append(lines, text), longest+1
			} else {
				scores, length = scores+gap+text, length+utf8.RuneCountInString(gap+text)
			}
		}
		name := run(`<w:rStyle w:val="Strong"/>`, creature.Name)
		if length <= longest {
			w.paragraph("StatBlock", "", name+run("", scores))
			continue
		}
		w.paragraph("StatBlock", "", name)
		for _, line := range append([]string{strings.TrimPrefix(scores, gap)}, lines...) {
			w.line("StatBlock", line)
		}
	}
}

func (w *writer) table(block schema.Block) {
	columns := 0
	for _, row := range block.Blocks {
		columns = max(columns, len(row.Blocks))
	}
	if columns == 0 {
		return
	}
	w.openTable("TableGrid", slices.Repeat([]int{twips(w.paper.TextWidth()) / columns}, columns))
	for i, row := range block.Blocks {
		style, header := "TableText", ""
		if i == 0 {
			style, header = "TableHeading", "<w:tblHeader/>"
		}
		w.body.WriteString("<w:tr><w:trPr><w:cantSplit/>" + header + "</w:trPr>")
		for _, cell := range slices.Concat(row.Blocks, make([]schema.Block, columns-len(row.Blocks))) {
			w.body.WriteString("<w:tc>")
			w.paragraph(style, "", w.spans(cell.Spans))
			w.body.WriteString("</w:tc>")
		}
		w.body.WriteString("</w:tr>")
	}
	w.closeTable()
}

func (w *writer) openTable(style string, widths []int) {
	grid, total := "", 0
	for _, width := range widths {
		grid, total = grid+fmt.Sprintf(`<w:gridCol w:w="%d"/>`, width), total+width
	}
	fmt.Fprintf(&w.body, `<w:tbl><w:tblPr><w:tblStyle w:val="%s"/><w:tblW w:w="%d" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>%s</w:tblGrid>`, style, total, grid)
}

// closeTable adds the paragraph without which Word joins two tables, or rejects a cell.
func (w *writer) closeTable() {
	w.body.WriteString("</w:tbl>")
	w.paragraph("Spacer", "", "")
}

func (w *writer) spans(spans []schema.Span) string {
	var b strings.Builder
	for group := range document.Runs(spans) {
		runs := ""
		for _, span := range group {
			runs += w.span(span)
		}
		if number, exists := w.Numbers[group[0].To]; exists {
			runs = `<w:hyperlink w:anchor="` + bookmark(number) + `">` + runs + "</w:hyperlink>"
		} else if address := document.WebAddress(group[0]); address != "" {
			runs = `<w:hyperlink r:id="` + w.relation("hyperlink", address) + `">` + runs + "</w:hyperlink>"
		}
		b.WriteString(runs)
	}
	return b.String()
}

func (w *writer) span(span schema.Span) string {
	if picture := w.pictures.Convert(w.Images[span.Image]); picture != nil {
		return w.drawing(picture, span.Text)
	}
	properties := ""
	switch {
	case span.Number:
		properties = `<w:rStyle w:val="ParagraphLink"/>`
	case span.URL != "":
		properties = `<w:rStyle w:val="Hyperlink"/>`
	case span.Code:
		properties = `<w:rStyle w:val="VerbatimChar"/>`
	}
	if span.Bold {
		properties += "<w:b/>"
	}
	if span.Italic {
		properties += "<w:i/>"
	}
	if span.Struck {
		properties += "<w:strike/>"
	}
	return run(properties, span.Text)
}

func run(properties, text string) string {
	const open = `<w:t xml:space="preserve">`
	if text == "" {
		return ""
	}
	if properties != "" {
		properties = "<w:rPr>" + properties + "</w:rPr>"
	}
	text = strings.ReplaceAll(strings.ReplaceAll(escape(text), "\n", "</w:t><w:br/>"+open), "\t", "</w:t><w:tab/>"+open)
	return "<w:r>" + properties + open + text + "</w:t></w:r>"
}

func (w *writer) drawing(picture *document.Image, description string) string {
	const emu = 12700 // in a point
	target := "media/" + picture.Name
	if w.relationIDs[target] == "" {
		w.archive.Add("word/"+target, picture.Data)
	}
	width, height := raster.Fit(picture, w.paper.TextWidth(), w.paper.TextHeight()*0.85)
	w.drawings++
	return fmt.Sprintf(`<w:r><w:drawing><wp:inline><wp:extent cx="%d" cy="%d"/><wp:docPr id="%d" name="%s" descr="%s"/>`+
		`<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>`+
		`<pic:nvPicPr><pic:cNvPr id="%[3]d" name="%[4]s"/><pic:cNvPicPr/></pic:nvPicPr>`+
		`<pic:blipFill><a:blip r:embed="%[6]s"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`+
		`<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="%[1]d" cy="%[2]d"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`+
		`</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
		int(width*emu), int(height*emu), w.drawings, picture.Name, escape(description), w.relation("image", target))
}
