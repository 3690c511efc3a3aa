package working

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	_ "image/gif" // for image.DecodeConfig, like the two below
	_ "image/jpeg"
	_ "image/png"
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
)

// wordParts holds the parts of the document that never change, each after a line with its name.
//
//go:embed parts.txt
var wordParts string

// styleIDs are those of parts.txt.
var styleIDs = map[string]string{
	signature: "WorkingCopy", fileName: "File", settings: "Settings", literal: "Markdown", number: "Number", mark: "Mark", sign: "Sign", lineEnd: "LineEnd",
}

// Join knows the notices by their words, in the copies that writers already have too: rewording one breaks those.
var notice = i18n.T("This is a gbtool working copy: edit it freely, and save it as .docx. No reader sees what is grey or blue. What stands in braces is a rule, and you may type others. A new paragraph starts with its number, alone on a line.")

// lockNotice stays in the text when a word processor drops the lock itself.
var lockNotice = i18n.T("The book’s published numbers are in the .lock file that comes with this copy. Keep the two together.")

type wordWriter struct {
	body, comments, relations strings.Builder
	pictures                  map[string][]byte
	// media holds the parts that are pictures, and count numbers the comments and drawings.
	media map[string][]byte
	ids   map[string]string
	count int
}

// Word is the working copy of a book, whose language is lang. The note at its top is in the writer's.
func Word(book *Book, layout Layout, lang string, writer i18n.Lang) ([]byte, error) {
	s := &splitter{Layout: layout, pictures: book.Others, shown: map[string]bool{}}
	s.add(signature, notice.In(writer))
	if book.Others[LockFile] != nil {
		s.add(signature, lockNotice.In(writer))
	}
	for i, file := range book.Files {
		if i > 0 || file.Name != source.MainFile {
			s.add(fileName, file.Name)
		}
		s.file(file)
	}
	w := &wordWriter{pictures: book.Others, media: map[string][]byte{}, ids: map[string]string{}}
	for i, block := range s.blocks {
		if block.Kind == draft.Row {
			w.row(block, i+1 == len(s.blocks) || !s.blocks[i+1].Joined)
		} else {
			w.paragraph(block)
		}
	}
	attached := maps.Clone(book.Others)
	maps.DeleteFunc(attached, func(name string, _ []byte) bool { return s.shown[name] })
	return w.archive(attached, lang)
}

func (w *wordWriter) paragraph(block draft.Block) {
	style, numbering := styleIDs[block.StyleName], ""
	switch {
	case block.Kind == draft.Section:
		style = fmt.Sprint("Heading", block.Level)
	case block.Kind == draft.Item:
		style, numbering = "ListBullet", fmt.Sprintf(`<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="1"/></w:numPr>`, min(block.Level-1, 3))
	case block.Quote:
		style = "Quote"
	case style == "":
		style = "BodyText"
	}
	fmt.Fprintf(&w.body, `<w:p><w:pPr><w:pStyle w:val="%s"/>%s</w:pPr>`, style, numbering)
	for _, span := range block.Spans {
		switch span.Role {
		case draft.Comment:
			w.comment(span.Text)
		case draft.Picture:
			w.picture(span)
		default:
			w.body.WriteString(run(span))
		}
	}
	w.body.WriteString("</w:p>\n")
}

func escape(text string) string { return html.EscapeString(strings.Map(hideControl, text)) }

func run(span draft.Span) string {
	const open = `<w:t xml:space="preserve">`
	properties := ""
	for _, property := range []struct {
		wanted bool
		xml    string
	}{{span.Name != "", `<w:rStyle w:val="` + styleIDs[span.Name] + `"/>`}, {span.Bold, "<w:b/>"}, {span.Italic, "<w:i/>"}, {span.Struck, "<w:strike/>"}} {
		if property.wanted {
			properties += property.xml
		}
	}
	text := strings.NewReplacer("\n", "</w:t><w:br/>"+open, "\t", "</w:t><w:tab/>"+open).Replace(escape(span.Text))
	return "<w:r><w:rPr>" + properties + "</w:rPr>" + open + text + "</w:t></w:r>"
}

func (w *wordWriter) row(row draft.Block, isLast bool) {
	const textWidth = 9000
	width := textWidth / len(row.Cells)
	if !row.Joined {
		fmt.Fprintf(&w.body, `<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="%d" w:type="dxa"/></w:tblPr><w:tblGrid>%s</w:tblGrid>`,
			textWidth, strings.Repeat(fmt.Sprintf(`<w:gridCol w:w="%d"/>`, width), len(row.Cells)))
	}
	w.body.WriteString("<w:tr>")
	for _, cell := range row.Cells {
		w.body.WriteString("<w:tc>")
		w.paragraph(cell[0])
		w.body.WriteString("</w:tc>")
	}
	w.body.WriteString("</w:tr>")
	if isLast {
		w.body.WriteString("</w:tbl><w:p/>") // or Word would join two tables
	}
}

func (w *wordWriter) comment(text string) {
	w.count++
	fmt.Fprintf(&w.body, `<w:r><w:commentReference w:id="%d"/></w:r>`, w.count)
	fmt.Fprintf(&w.comments, `<w:comment w:id="%d" w:author="%s">`, w.count, author)
	for line := range strings.SplitSeq(text, "\n") {
		w.comments.WriteString("<w:p>" + run(draft.Span{Text: line}) + "</w:p>")
	}
	w.comments.WriteString("</w:comment>\n")
}

func pictureSize(data []byte) (width, height int, format string) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return 0, 0, ""
	}
	return config.Width, config.Height, format
}

// picture keeps the file's path in the drawing's name, which Word and LibreOffice both save if no other drawing has it.
func (w *wordWriter) picture(span draft.Span) {
	const emuInPixel, longestSide = 9525, 380
	name := pictureFile(span.Name)
	width, height, format := pictureSize(w.pictures[name])
	if w.ids[name] == "" {
		w.ids[name] = fmt.Sprint("picture", len(w.ids)+1)
		w.media["word/media/"+w.ids[name]+"."+format] = w.pictures[name]
		fmt.Fprintf(&w.relations, `<Relationship Id="%s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image" Target="media/%[1]s.%s"/>`, w.ids[name], format)
	}
	w.count++
	scale := emuInPixel * min(1, longestSide/float64(max(width, height)))
	fmt.Fprintf(&w.body, `<w:r><w:drawing><wp:inline><wp:extent cx="%.0f" cy="%.0f"/><wp:docPr id="%d" name="%s #%[3]d" descr="%[5]s"/>`+
		`<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>`+
		`<pic:nvPicPr><pic:cNvPr id="%[3]d" name="Picture %[3]d"/><pic:cNvPicPr/></pic:nvPicPr>`+
		`<pic:blipFill><a:blip r:embed="%[6]s"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`+
		`<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="%.0[1]f" cy="%.0[2]f"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`+
		`</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
		float64(width)*scale, float64(height)*scale, w.count, escape(span.Name), escape(span.Text), w.ids[name])
}

// attachments go in a part of custom XML, which a word processor saves again without showing it.
func attachments(files map[string][]byte) string {
	const chunk = 3 << 16
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		b.WriteString(`<file name="` + escape(name) + `">`)
		for piece := range slices.Chunk(files[name], chunk) {
			b.WriteString("<data>" + base64.StdEncoding.EncodeToString(piece) + "</data>")
		}
		b.WriteString("</file>")
	}
	return b.String()
}

func (w *wordWriter) archive(attached map[string][]byte, lang string) ([]byte, error) {
	proofing := lang + "-" + strings.ToUpper(lang)
	if lang == "en" {
		proofing = "en-GB"
	} else if strings.Contains(lang, "-") {
		proofing = lang
	}
	filler := strings.NewReplacer("{body}", w.body.String(), "{comments}", w.comments.String(), "{relations}", w.relations.String(),
		"{attachments}", attachments(attached), "{lang}", proofing)
	parts := w.media
	for _, part := range strings.Split(wordParts, "== ")[1:] {
		name, content, _ := strings.Cut(part, "\n")
		parts[strings.TrimSpace(name)] = []byte(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n" + filler.Replace(content))
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(parts[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}
