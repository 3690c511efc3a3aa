// Package htmltext writes a document's blocks as HTML that is also well-formed XHTML. The author's text stays text.
package htmltext

import (
	"encoding/json"
	"html"
	"strconv"
	"strings"

	"gbtool/render/internal/byteset"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// Style says how an output writes links and pictures. Only Document is required.
//
// The classes written are stats, creature, name, field, label and value for stat blocks, number for a link's
// number, footnote, and figure for a picture that stands alone.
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

var special = byteset.Of("&'<>\"\n")

// appendText adds text escaped, with its line breaks.
func appendText(out []byte, text string) []byte {
	if byteset.Index(text, special) < len(text) {
		text = strings.ReplaceAll(Escape(text), "\n", "<br/>")
	}
	return append(out, text...)
}

func add(out []byte, parts ...string) []byte {
	for _, part := range parts {
		out = append(out, part...)
	}
	return out
}

// Blocks is the markup of some of the document's text.
func (s *Style) Blocks(blocks []schema.Block) string { return string(s.AppendBlocks(nil, blocks)) }

// AppendBlocks adds what Blocks gives.
func (s *Style) AppendBlocks(out []byte, blocks []schema.Block) []byte {
	for i := range blocks {
		out = s.block(out, &blocks[i])
	}
	return out
}

func (s *Style) block(out []byte, block *schema.Block) []byte {
	blocks := func(open, shut string) []byte { return add(s.AppendBlocks(add(out, open), block.Blocks), shut, "\n") }
	spans := func(open string, spans []schema.Span, shut string) []byte {
		return add(s.AppendSpans(add(out, open), spans), shut, "\n")
	}
	switch block.Kind {
	case schema.Code:
		return add(out, "<pre>", Escape(document.Words(block.Spans)), "</pre>\n")
	case schema.Break:
		return add(out, "<hr/>\n")
	case schema.Quote:
		return blocks("<blockquote>", "</blockquote>")
	case schema.List:
		return blocks("<ul>", "</ul>")
	case schema.NumberedList:
		return blocks(`<ol start="`+strconv.Itoa(block.Start)+`">`, "</ol>")
	case schema.ListItem:
		if len(block.Blocks) == 1 && block.Blocks[0].Kind == schema.Prose {
			return spans("<li>", block.Blocks[0].Spans, "</li>")
		}
		return blocks("<li>", "</li>")
	case schema.Footnote:
		return spans(`<p class="footnote" role="note">`, block.Spans, "</p>")
	case schema.Table:
		return s.table(out, block.Blocks)
	case schema.Stats:
		return s.stats(out, document.Creatures(*block))
	}
	if len(block.Spans) == 1 && block.Spans[0].Image != "" {
		return spans(`<p class="figure">`, block.Spans, "</p>")
	}
	return spans("<p>", block.Spans, "</p>")
}

func (s *Style) table(out []byte, rows []schema.Block) []byte {
	out = add(out, "<table><tbody>")
	for i, row := range rows {
		open, shut := "<td>", "</td>"
		if i == 0 {
			open, shut = `<th scope="col">`, "</th>"
		}
		out = add(out, "<tr>")
		for _, cell := range row.Blocks {
			out = add(s.AppendSpans(add(out, open), cell.Spans), shut)
		}
		out = add(out, "</tr>\n")
	}
	return add(out, "</tbody></table>\n")
}

func (s *Style) stats(out []byte, creatures []document.Creature) []byte {
	out = add(out, `<div class="stats">`)
	for _, creature := range creatures {
		out = add(out, `<p class="creature"><span class="name">`, Escape(creature.Name), "</span>")
		for _, field := range creature.Fields {
			out = add(out, ` <span class="field"><span class="label">`, Escape(field.Label), "</span>", s.Document.Colon())
			out = add(out, `<span class="value">`, Escape(field.Value), "</span></span>")
		}
		out = add(out, "</p>")
	}
	return add(out, "</div>\n")
}

// Spans is the markup of a title, or of other words that are no block.
func (s *Style) Spans(spans []schema.Span) string { return string(s.AppendSpans(nil, spans)) }

// AppendSpans adds the markup of one block's words.
func (s *Style) AppendSpans(out []byte, spans []schema.Span) []byte {
	for run := range document.Runs(spans) {
		start := len(out)
		for i := range run {
			out = s.span(out, &run[i])
		}
		if run[0].To != "" || run[0].URL != "" {
			out = add(out[:start], s.link(run[0], string(out[start:])))
		}
	}
	return out
}

func (s *Style) link(first schema.Span, label string) string {
	if first.To != "" && s.Link != nil {
		return s.Link(first, label)
	}
	if number, exists := s.Document.Numbers[first.To]; exists {
		return `<a href="#p` + strconv.Itoa(number) + `">` + label + "</a>"
	}
	if address := document.WebAddress(first); address != "" {
		return `<a href="` + Escape(address) + `" rel="noopener noreferrer">` + label + "</a>"
	}
	return label
}

func (s *Style) span(out []byte, span *schema.Span) []byte {
	address := s.address(span.Image)
	if span.Text == "" && address == "" {
		return out
	}
	closing := ""
	wrap := func(wanted bool, open, shut string) {
		if wanted {
			out, closing = add(out, open), shut+closing
		}
	}
	if span.Only != nil && span.Only.If != nil {
		condition, _ := json.Marshal(span.Only.If) // the graph always encodes
		wrap(true, `<span data-if="`+Escape(string(condition))+`">`, "</span>")
	}
	if address != "" {
		return add(out, `<img src="`, Escape(address), `" alt="`, Escape(span.Text), `"/>`, closing)
	}
	wrap(span.Unread && s.MarkUnread, `<span class="unread">`, "</span>")
	wrap(span.Bold, "<strong>", "</strong>")
	wrap(span.Number, `<b class="number">`, "</b>")
	wrap(span.Italic, "<em>", "</em>")
	wrap(span.Struck, "<s>", "</s>")
	wrap(span.Code, "<code>", "</code>")
	return add(appendText(out, span.Text), closing)
}

// address is empty for no picture, and for one that the output leaves out.
func (s *Style) address(path string) string {
	picture := s.Document.Images[path]
	switch {
	case picture == nil:
		return ""
	case s.Source != nil:
		return s.Source(picture)
	}
	return picture.DataURL()
}
