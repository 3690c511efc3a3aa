// Package docx writes a book as a Word document, in which all formatting comes from named styles.
package docx

import (
	"fmt"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/archive"
	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
	"gbtool/render/internal/raster"
)

var escape = htmltext.Escape

type writer struct {
	*document.Document
	paper    paper.Size
	archive  archive.Archive
	body     strings.Builder
	pictures raster.Converter
	// relations holds what the body refers to outside itself, and relationIDs finds one by its target.
	relations   strings.Builder
	relationIDs map[string]string
	// lists holds the numbering of each list so far.
	lists    []list
	drawings int
}

// Book is the DOCX file. Its warnings name the pictures that could not be converted.
func Book(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	w := &writer{Document: d, paper: edition.Paper, relationIDs: map[string]string{}}
	w.archive.AddXML("[Content_Types].xml", contentTypes)
	w.line("Title", d.Title)
	w.line("Author", d.Author)
	w.line("Subtitle", d.Description)
	beforeSheet, afterSheet := d.Opening(edition.WriteRules)
	w.chapters(beforeSheet)
	w.sheet()
	w.chapters(afterSheet)
	for i, p := range d.Paragraphs {
		w.passage(i, p)
	}
	w.chapters(d.Back)
	w.parts()
	file, err = w.archive.Bytes()
	return file, w.pictures.Warnings, err
}

// paragraph adds a Word paragraph. properties is XML that follows its style.
func (w *writer) paragraph(style, properties, runs string) {
	w.body.WriteString(`<w:p><w:pPr><w:pStyle w:val="` + style + `"/>` + properties + "</w:pPr>" + runs + "</w:p>\n")
}

// line adds plain text, if there is any.
func (w *writer) line(style, text string) {
	if text != "" {
		w.paragraph(style, "", run("", text))
	}
}

func (w *writer) chapters(sections []document.Section) {
	for _, chapter := range document.Chapters(sections) {
		if chapter[0].Title == "" {
			w.paragraph("Spacer", "<w:pageBreakBefore/>", "")
		}
		w.section(chapter[0], "Heading1")
		for _, section := range chapter[1:] {
			w.section(section, "Heading2")
		}
	}
}

func (w *writer) section(section document.Section, heading string) {
	w.line(heading, section.Title)
	w.blocks(section.Text, setting{})
}

func (w *writer) passage(index int, p document.Paragraph) {
	properties := ""
	if index == 0 && len(p.Before) == 0 {
		properties = "<w:pageBreakBefore/>"
	}
	for _, section := range p.Before {
		if section.Level == 1 || index == 0 {
			w.section(section, "Heading1")
		} else {
			w.section(section, "Heading2")
		}
	}
	heading := fmt.Sprintf(`<w:bookmarkStart w:id="%d" w:name="%s"/>%s<w:bookmarkEnd w:id="%[1]d"/>`, index, bookmark(p.Number), run("", strconv.Itoa(p.Number)))
	if p.Title != "" {
		heading += run("", " — "+p.Title)
	}
	w.paragraph("ParagraphNumber", properties, heading)
	w.blocks(p.Text, setting{})
}

func bookmark(number int) string { return "p" + strconv.Itoa(number) }

// twips converts points to Word's twentieths of a point.
func twips(points float64) int { return int(points*20 + 0.5) }
