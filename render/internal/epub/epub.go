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
	w.titlePage()
	beforeSheet, afterSheet := d.Opening(edition.WriteRules)
	w.chapters("rules", beforeSheet, true)
	w.sheet()
	w.chapters("front", afterSheet, true)
	for _, group := range groups {
		w.paragraphs(group)
	}
	w.chapters("back", d.Back, false)
	w.navigation()
	w.archive.AddXML("EPUB/package.opf", w.packageDocument())
	file, err = w.archive.Bytes()
	return file, w.pictures.Warnings, err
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
`, archive.XMLDeclaration, w.Lang, escape(title), body)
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
		w.add(picture.Name, picture.MediaType(), "", withoutDoctype(picture.Data))
		return picture.Name
	}
	if picture.Format == "webp" || picture.Format == "jpeg" {
		if picture = w.pictures.Convert(picture); picture == nil {
			return ""
		}
	}
	w.add(picture.Name, picture.MediaType(), "", picture.Data)
	return picture.Name
}

// withoutDoctype drops the reference to a DTD that drawing programs write, and that EPUB forbids.
func withoutDoctype(svg []byte) []byte {
	before, rest, _ := strings.Cut(string(svg), "<!DOCTYPE")
	if doctype, after, found := strings.Cut(rest, ">"); found && !strings.Contains(doctype, "[") {
		return []byte(before + after)
	}
	return svg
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

// chapters lists only what stands before the paragraphs: a heading after them may give the end away.
func (w *writer) chapters(stem string, sections []document.Section, listed bool) {
	for i, chapter := range document.Chapters(sections) {
		name, body := fmt.Sprintf("%s-%d.xhtml", stem, i+1), w.section(chapter[0], "h1")
		for _, section := range chapter[1:] {
			body += w.section(section, "h2")
		}
		title := cmp.Or(strings.TrimSpace(chapter[0].Title), "Introduction")
		if w.page(name, title, body); listed {
			w.list(name, title)
		}
	}
}

func (w *writer) section(section document.Section, tag string) string {
	if section.Title == "" {
		return w.text.Blocks(section.Text)
	}
	return "<" + tag + ">" + escape(section.Title) + "</" + tag + ">\n" + w.text.Blocks(section.Text)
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
			b.WriteString(`<p class="subtitle">` + escape(p.Title) + "</p>\n")
		}
		b.WriteString(w.text.Blocks(p.Text) + "</section>\n")
	}
	w.page(w.fileOf[group[0].ID], strconv.Itoa(group[0].Number), b.String())
}
