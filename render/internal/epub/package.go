package epub

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/render/internal/document"
)

const container = `<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`

func anchor(address, label string) string {
	return `<a href="` + address + `">` + escape(label) + "</a>"
}

// list adds an entry to the table of contents.
func (w *writer) list(address, label string) {
	w.contents.WriteString("<li>" + anchor(address, label) + "</li>\n")
}

// listParagraphs lists paragraphs by number alone: enough to follow a secret, and too little to spoil one.
func (w *writer) listParagraphs() {
	for group := range slices.Chunk(w.Paragraphs, 50) {
		label := fmt.Sprintf(w.T("Paragraphs %d to %d"), group[0].Number, group[len(group)-1].Number)
		if len(group) == 1 {
			label = w.T("Paragraph ") + strconv.Itoa(group[0].Number)
		}
		w.contents.WriteString("<li>" + anchor(w.address(group[0].ID), label) + "<ol>\n")
		for _, p := range group {
			w.list(w.address(p.ID), strconv.Itoa(p.Number))
		}
		w.contents.WriteString("</ol></li>\n")
	}
}

func (w *writer) navigation() {
	title := w.T("Contents")
	landmarks := `<li><a epub:type="cover" href="cover.xhtml">` + w.T("Cover") + "</a></li>"
	landmarks += `<li><a epub:type="bodymatter" href="title.xhtml">` + w.T("Beginning") + "</a></li>"
	w.add("nav.xhtml", "application/xhtml+xml", "nav", w.xhtml(title, fmt.Sprintf(
		"<nav epub:type=\"toc\" role=\"doc-toc\"><h1>%s</h1><ol>\n%s</ol></nav>\n<nav epub:type=\"landmarks\" hidden=\"hidden\"><ol>%s</ol></nav>\n",
		title, w.contents.String(), landmarks)))
}

var (
	notInISBN = lazy.Regexp(`[^\dX]`)
	isoDate   = lazy.Regexp(`^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$`)
)

// fields are the elements of Dublin Core that a book may lack.
func (w *writer) fields() [][2]string {
	settings := w.Book.Publishing
	fields := [][2]string{
		{"creator", w.Author}, {"description", w.Description}, {"publisher", w.Typeset(settings.Publisher)},
		{"rights", strings.Join(w.Lines(settings.Copyright), " ")}, {"date", isoDate().FindString(settings.Date)},
	}
	if settings.EbookISBN != "" {
		fields = append(fields, [2]string{"identifier", "urn:isbn:" + notInISBN().ReplaceAllString(settings.EbookISBN, "")})
	}
	for _, keyword := range settings.Keywords {
		fields = append(fields, [2]string{"subject", w.Typeset(keyword)})
	}
	return fields
}

func (w *writer) packageDocument() string {
	optional := ""
	for _, field := range w.fields() {
		if strings.TrimSpace(field[1]) != "" {
			optional += fmt.Sprintf("<dc:%s>%s</dc:%[1]s>\n", field[0], escape(field[1]))
		}
	}
	return fmt.Sprintf(`<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="%s">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:%s</dc:identifier>
<dc:title>%s</dc:title>
<dc:language>%[1]s</dc:language>
%[4]s<meta property="dcterms:modified">%s</meta>
%s<meta name="cover" content="%s"/>
</metadata>
<manifest>
%s</manifest>
<spine>
%s</spine>
</package>
`, w.Locale(), w.UUID(), escape(w.title()), optional, document.Date().Format("2006-01-02T15:04:05Z"), w.accessibility(), w.coverName, w.manifest.String(), w.spine.String())
}
