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
	"gbtool/schema"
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
	for _, part := range d.Parts(edition.WriteRules) {
		w.part(part)
	}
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

func (w *writer) part(part document.Part) {
	switch part.Name {
	case schema.TitlePart:
		w.newPage()
		w.line("Title", w.Title)
		w.line("Subtitle", w.Typeset(w.Book.Publishing.Subtitle))
		w.line("Author", w.Author)
		w.line("Subtitle", w.Description)
	case schema.CopyrightPart:
		w.shortPage("Copyright", w.Imprint(w.Book.Publishing.ISBN))
	case schema.DedicationPart:
		w.shortPage("Dedication", w.Lines(w.Book.Publishing.Dedication))
	case schema.SheetPart:
		w.sheet()
	case schema.ParagraphsPart:
		for i, p := range w.Paragraphs {
			w.passage(i, p)
		}
	default:
		if part.Sections[0].Title == "" {
			w.newPage()
		}
		w.section(part.Sections[0], "Heading1")
		for _, section := range part.Sections[1:] {
			w.section(section, "Heading2")
		}
	}
}

func (w *writer) newPage() {
	if w.body.Len() > 0 {
		w.paragraph("Spacer", "<w:pageBreakBefore/>", "")
	}
}

func (w *writer) shortPage(style string, lines []string) {
	if len(lines) > 0 {
		w.newPage()
		w.line(style, strings.Join(lines, "\n"))
	}
}

func (w *writer) section(section document.Section, heading string) {
	if section.Title != "" {
		w.paragraph(heading, "", w.spans(section.TitleSpans()))
	}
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
		heading += run("", " — ") + w.spans(p.TitleSpans())
	}
	w.paragraph("ParagraphNumber", properties, heading)
	w.blocks(p.Text, setting{})
}

func bookmark(number int) string { return "p" + strconv.Itoa(number) }

// twips converts points to Word's twentieths of a point.
func twips(points float64) int { return int(points*20 + 0.5) }
