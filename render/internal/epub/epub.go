// Package epub writes a book as EPUB 3.
package epub

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/archive"
	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
	"gbtool/render/internal/raster"
	"gbtool/schema"
)

//go:embed style.css
var css []byte

var escape = htmltext.Escape

// Each paragraph has a file, and so a page, to itself, which hides its neighbours. Readers slow down past this many files.
const mostFiles = 1000

type writer struct {
	*document.Document
	archive  archive.Archive
	text     htmltext.Style
	pictures raster.Converter
	// fileOf names the file that holds each paragraph, and added those already in the archive.
	fileOf    map[string]string
	added     map[string]bool
	coverName string
	warnings  []i18n.Text
	// manifest, spine and contents collect XML as files are added.
	manifest, spine, contents strings.Builder
}

// Book is the EPUB file. Its warnings name the pictures that could not be converted.
func Book(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	w := &writer{Document: d, fileOf: map[string]string{}, added: map[string]bool{}}
	w.text = htmltext.Style{Document: d, Link: w.link, Source: w.source}
	groups := slices.Collect(slices.Chunk(d.Paragraphs, len(d.Paragraphs)/mostFiles+1))
	for _, group := range groups {
		for _, p := range group {
			w.fileOf[p.ID] = "p" + strconv.Itoa(group[0].Number) + ".xhtml"
		}
	}
	w.archive.Add("mimetype", []byte("application/epub+zip"))
	w.archive.AddXML("META-INF/container.xml", container)
	w.add("style.css", "text/css", "", css)
	w.cover()
	for i, part := range d.Parts(edition.WriteRules) {
		w.part(i, part, groups)
	}
	w.navigation()
	w.archive.AddXML("EPUB/package.opf", w.packageDocument())
	file, err = w.archive.Bytes()
	return file, append(w.warnings, w.pictures.Warnings...), err
}

func (w *writer) add(name, mediaType, properties string, content []byte) {
	if w.added[name] {
		return
	}
	if properties != "" {
		properties = ` properties="` + properties + `"`
	}
	w.added[name] = true
	w.archive.Add("EPUB/"+name, content)
	fmt.Fprintf(&w.manifest, `<item id="%s" href="%[1]s" media-type="%s"%s/>`+"\n", name, mediaType, properties)
}

func (w *writer) xhtml(title, body string) []byte {
	return fmt.Appendf(nil, `%s<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%s" xml:lang="%[2]s">
<head><title>%s</title><link rel="stylesheet" type="text/css" href="style.css"/></head>
<body>
%s</body>
</html>
`, archive.XMLDeclaration, w.Locale(), escape(title), body)
}

// page adds a file to the reading order.
func (w *writer) page(name, title, body string) {
	w.add(name, "application/xhtml+xml", "", w.xhtml(title, body))
	w.spine.WriteString(`<itemref idref="` + name + `"/>` + "\n")
}

func (w *writer) address(id string) string { return w.fileOf[id] + "#p" + strconv.Itoa(w.Numbers[id]) }

func (w *writer) link(link schema.Span, label string) string {
	if w.fileOf[link.To] == "" {
		return label
	}
	return `<a href="` + w.address(link.To) + `">` + label + "</a>"
}

// source adds a picture, converted only if e-readers would not show it as it is.
func (w *writer) source(picture *document.Image) string {
	if picture.Format == "svg" {
		return w.drawing(picture)
	}
	if picture.Format == "webp" || picture.Format == "jpeg" {
		picture = w.pictures.Convert(picture)
		if picture == nil {
			return ""
		}
	}
	w.add(picture.Name, picture.MediaType(), "", picture.Data)
	return picture.Name
}

// drawing adds an SVG picture, without anything in it that could run.
func (w *writer) drawing(picture *document.Image) string {
	if w.added[picture.Name] {
		return picture.Name
	}
	clean, changed, err := makeInert(picture.Data)
	if err != nil {
		w.warnings = append(w.warnings, i18n.T("%s: this picture is left out of the EPUB, as its SVG is damaged. Save it again, or as a PNG file.").With(picture.Path))
		return ""
	}
	if changed {
		w.warnings = append(w.warnings, i18n.T("%s: the EPUB has this picture without its scripts, animations, web content and links. If it then looks wrong, save it as a PNG file.").With(picture.Path))
	}
	w.add(picture.Name, picture.MediaType(), "", clean)
	return picture.Name
}

func (w *writer) part(index int, part document.Part, groups [][]document.Paragraph) {
	switch part.Name {
	case schema.TitlePart:
		w.titlePage()
	case schema.CopyrightPart:
		w.shortPage("copyright", `epub:type="copyright-page"`, "Copyright", w.Imprint(w.Book.Publishing.EbookISBN))
	case schema.DedicationPart:
		w.shortPage("dedication", `epub:type="dedication" role="doc-dedication"`, w.T("Dedication"), w.Lines(w.Book.Publishing.Dedication))
	case schema.SheetPart:
		w.sheet()
	case schema.ParagraphsPart:
		for _, group := range groups {
			w.paragraphs(group)
		}
		w.listParagraphs()
	default:
		w.chapter(index, part)
	}
}

func (w *writer) shortPage(name, semantics, title string, lines []string) {
	if len(lines) > 0 {
		text := strings.ReplaceAll(escape(strings.Join(lines, "\n")), "\n", "<br/>")
		w.page(name+".xhtml", title, `<section class="`+name+`" `+semantics+"><p>"+text+"</p></section>\n")
	}
}

func (w *writer) titlePage() {
	body := `<section class="title" epub:type="titlepage">`
	if w.Author != "" {
		body += `<p class="author">` + escape(w.Author) + "</p>"
	}
	body += "<h1>" + escape(w.title()) + "</h1><p><em>" + escape(w.Tagline()) + "</em></p>"
	if w.Description != "" {
		body += `<p class="description">` + escape(w.Description) + "</p>"
	}
	w.page("title.xhtml", w.title(), body+"</section>\n")
	w.list("title.xhtml", w.title())
}

func (w *writer) title() string { return cmp.Or(strings.TrimSpace(w.Title), w.Tagline()) }

// chapter lists nothing after the paragraphs but the rules: a heading there may give the end away.
func (w *writer) chapter(index int, part document.Part) {
	name, body := fmt.Sprintf("chapter-%d.xhtml", index), w.section(part.Sections[0], "h1")
	for _, section := range part.Sections[1:] {
		body += w.section(section, "h2")
	}
	title := cmp.Or(strings.TrimSpace(part.Sections[0].Title), "Introduction")
	w.page(name, title, body)
	if !part.Closing || part.Name == schema.RulesPart {
		w.list(name, title)
	}
}

func (w *writer) section(section document.Section, tag string) string {
	if section.Title == "" {
		return w.text.Blocks(section.Text)
	}
	return "<" + tag + ">" + w.text.Spans(section.TitleSpans()) + "</" + tag + ">\n" + w.text.Blocks(section.Text)
}

func (w *writer) paragraphs(group []document.Paragraph) {
	var b strings.Builder
	for _, p := range group {
		fmt.Fprintf(&b, `<section class="paragraph" id="p%d">`+"\n", p.Number)
		for _, section := range p.Before {
			b.WriteString(w.section(section, "h2"))
		}
		fmt.Fprintf(&b, `<h2 class="number">%d</h2>`+"\n", p.Number)
		if p.Title != "" {
			b.WriteString(`<p class="subtitle">` + w.text.Spans(p.TitleSpans()) + "</p>\n")
		}
		b.WriteString(w.text.Blocks(p.Text) + "</section>\n")
	}
	w.page(w.fileOf[group[0].ID], strconv.Itoa(group[0].Number), b.String())
}
