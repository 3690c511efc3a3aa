// Package htmltext writes a document's blocks as HTML that is also well-formed XHTML. The author's text stays text.
package htmltext

import (
	"html"
	"strconv"
	"strings"

	"gbtool/render/internal/document"
	"gbtool/schema"
)

// Style says how an output writes links and pictures. Only Document is required.
//
// The classes written are stats, creature, name, field, label and value for stat blocks, number for a link's
// number, and figure for a picture that stands alone.
type Style struct {
	Document *document.Document
	// Link is the markup for a link to a paragraph, given its first span and its label as HTML.
	// The default is an anchor to "#p12", and the bare label for a broken link.
	Link func(link schema.Span, label string) string
	// Source is the address of a picture, or "" to print its description. The default embeds it.
	Source func(*document.Image) string
	// MarkUnread wraps the sentences that are the reader's job in a span of class unread.
	MarkUnread bool
}

// Escape makes text safe in an element or a quoted attribute.
func Escape(text string) string { return html.EscapeString(text) }

// Blocks is the markup of some of the document's text.
func (s Style) Blocks(blocks []schema.Block) string {
	var b strings.Builder
	for _, block := range blocks {
		b.WriteString(s.block(block))
	}
	return b.String()
}

func (s Style) block(block schema.Block) string {
	switch block.Kind {
	case schema.Code:
		return "<pre>" + Escape(document.Plain([]schema.Block{block})) + "</pre>\n"
	case schema.Break:
		return "<hr/>\n"
	case schema.Quote:
		return "<blockquote>" + s.Blocks(block.Blocks) + "</blockquote>\n"
	case schema.List:
		return "<ul>" + s.Blocks(block.Blocks) + "</ul>\n"
	case schema.NumberedList:
		return `<ol start="` + strconv.Itoa(block.Start) + `">` + s.Blocks(block.Blocks) + "</ol>\n"
	case schema.ListItem:
		if len(block.Blocks) == 1 && block.Blocks[0].Kind == schema.Prose {
			return "<li>" + s.Spans(block.Blocks[0].Spans) + "</li>\n"
		}
		return "<li>" + s.Blocks(block.Blocks) + "</li>\n"
	case schema.Table:
		return s.table(block)
	case schema.Stats:
		return s.stats(block)
	}
	if len(block.Spans) == 1 && block.Spans[0].Image != "" {
		return `<p class="figure">` + s.Spans(block.Spans) + "</p>\n"
	}
	return "<p>" + s.Spans(block.Spans) + "</p>\n"
}

func (s Style) table(block schema.Block) string {
	var b strings.Builder
	for i, row := range block.Blocks {
		open, shut := "<td>", "</td>"
		if i == 0 {
			open, shut = `<th scope="col">`, "</th>"
		}
		b.WriteString("<tr>")
		for _, cell := range row.Blocks {
			b.WriteString(open + s.Spans(cell.Spans) + shut)
		}
		b.WriteString("</tr>\n")
	}
	return "<table><tbody>" + b.String() + "</tbody></table>\n"
}

func (s Style) stats(block schema.Block) string {
	var b strings.Builder
	for _, creature := range document.Creatures(block) {
		b.WriteString(`<p class="creature"><span class="name">` + Escape(creature.Name) + "</span>")
		for _, field := range creature.Fields {
			b.WriteString(` <span class="field"><span class="label">` + Escape(field.Label) + "</span>" + s.Document.Colon())
			b.WriteString(`<span class="value">` + Escape(field.Value) + "</span></span>")
		}
		b.WriteString("</p>")
	}
	return `<div class="stats">` + b.String() + "</div>\n"
}

// Spans is the markup of one block's words.
func (s Style) Spans(spans []schema.Span) string {
	var b strings.Builder
	for _, run := range document.Runs(spans) {
		var label strings.Builder
		for _, span := range run {
			label.WriteString(s.span(span))
		}
		b.WriteString(s.link(run[0], label.String()))
	}
	return b.String()
}

func (s Style) link(first schema.Span, label string) string {
	number, exists := s.Document.Numbers[first.To]
	switch {
	case first.To != "" && s.Link != nil:
		return s.Link(first, label)
	case exists:
		return `<a href="#p` + strconv.Itoa(number) + `">` + label + "</a>"
	case document.WebAddress(first) != "":
		return `<a href="` + Escape(document.WebAddress(first)) + `" rel="noopener noreferrer">` + label + "</a>"
	}
	return label
}

func (s Style) span(span schema.Span) string {
	if picture := s.Document.Images[span.Image]; picture != nil {
		source := (*document.Image).DataURL
		if s.Source != nil {
			source = s.Source
		}
		if address := source(picture); address != "" {
			return `<img src="` + Escape(address) + `" alt="` + Escape(span.Text) + `"/>`
		}
	}
	text := strings.ReplaceAll(Escape(span.Text), "\n", "<br/>")
	wrap := func(wanted bool, open, shut string) {
		if wanted && text != "" {
			text = open + text + shut
		}
	}
	wrap(span.Code, "<code>", "</code>")
	wrap(span.Italic, "<em>", "</em>")
	wrap(span.Number, `<b class="number">`, "</b>")
	wrap(span.Bold, "<strong>", "</strong>")
	wrap(span.Unread && s.MarkUnread, `<span class="unread">`, "</span>")
	return text
}
