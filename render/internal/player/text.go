package player

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
	"gbtool/schema"
)

// setter writes the book's text as HTML. A sentence that offers one choice is set apart as a button;
// other links are buttons inside their prose. A picture's source is its name, which the page swaps for its data.
type setter struct {
	// inline makes each link a button, and bare leaves it as words.
	inline, bare htmltext.Style
	cutter       cutter
}

func newSetter(d *document.Document) *setter {
	style := htmltext.Style{Document: d, MarkUnread: true, Source: func(image *document.Image) string { return image.Name }}
	s := &setter{inline: style, bare: style}
	s.inline.Link = func(link schema.Span, label string) string {
		return string(openButton(nil, "link", link)) + label + shutButton
	}
	s.bare.Link = func(_ schema.Span, label string) string { return label }
	return s
}

const shutButton = "</span></button>"

func openButton(out []byte, class string, link schema.Span) []byte {
	out = append(append(out, `<button class="`...), class...)
	if link.Choice > 0 {
		out = strconv.AppendInt(append(out, `" data-choice="`...), int64(link.Choice-1), 10)
	} else {
		out = append(out, `" data-to="`+htmltext.Escape(link.To)...)
	}
	return append(out, `"><span>`...)
}

func (s *setter) sections(sections []document.Section) string {
	var out []byte
	for _, section := range sections {
		if section.Title != "" {
			out = append(out, "<h2>"+s.bare.Spans(section.TitleSpans())+"</h2>"...)
		}
		out = s.inline.AppendBlocks(out, section.Text)
	}
	return string(out)
}

func (s *setter) paragraph(out []byte, blocks []schema.Block) []byte {
	for i, block := range blocks {
		switch {
		case block.Kind == schema.Prose && slices.ContainsFunc(block.Spans, isLink):
			out = s.prose(out, block.Spans)
		case block.Kind == schema.List && !slices.ContainsFunc(block.Blocks, isNoWay):
			for _, item := range block.Blocks {
				out = s.way(out, item.Blocks[0].Spans)
			}
		default:
			out = s.inline.AppendBlocks(out, blocks[i:i+1])
		}
	}
	return out
}

func (s *setter) prose(out []byte, spans []schema.Span) []byte {
	for piece := range s.cutter.pieces(spans) {
		last := &piece[len(piece)-1]
		last.Text = strings.TrimRight(last.Text, " \n")
		if isWay(piece) {
			out = s.way(out, piece)
		} else {
			out = append(s.inline.AppendSpans(append(out, "<p>"...), piece), "</p>\n"...)
		}
	}
	return out
}

func (s *setter) way(out []byte, spans []schema.Span) []byte {
	out = openButton(append(out, "<div>"...), "way", spans[slices.IndexFunc(spans, isLink)])
	label := len(out)
	out = s.bare.AppendSpans(out, spans)
	if gap := bytes.Index(out[label:], []byte(` <b class="number">`)); gap >= 0 {
		out = slices.Replace(out, label+gap, label+gap+1, []byte("\u00A0")...) // no number alone on a line
	}
	return append(out, shutButton+"</div>\n"...)
}

func isLink(span schema.Span) bool { return span.To != "" }

// isWay reports whether the words can be one button: they offer one choice, and hold nothing else to click.
func isWay(spans []schema.Span) bool {
	first := slices.IndexFunc(spans, isLink)
	return first >= 0 && spans[first].Choice > 0 && !slices.ContainsFunc(spans, func(span schema.Span) bool {
		return span.URL != "" || isLink(span) && span.Choice != spans[first].Choice
	})
}

func isNoWay(item schema.Block) bool {
	return len(item.Blocks) != 1 || item.Blocks[0].Kind != schema.Prose || !isWay(item.Blocks[0].Spans)
}
