package player

import (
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
}

func newSetter(d *document.Document) setter {
	style := htmltext.Style{Document: d, MarkUnread: true, Source: func(image *document.Image) string { return image.Name }}
	s := setter{inline: style, bare: style}
	s.inline.Link = func(link schema.Span, label string) string { return button("link", link, label) }
	s.bare.Link = func(_ schema.Span, label string) string { return label }
	return s
}

func button(class string, link schema.Span, label string) string {
	target := `data-to="` + htmltext.Escape(link.To)
	if link.Choice > 0 {
		target = `data-choice="` + strconv.Itoa(link.Choice-1)
	}
	return `<button class="` + class + `" ` + target + `"><span>` + label + "</span></button>"
}

func (s setter) sections(sections []document.Section) string {
	var b strings.Builder
	for _, section := range sections {
		if section.Title != "" {
			b.WriteString("<h2>" + htmltext.Escape(section.Title) + "</h2>")
		}
		b.WriteString(s.inline.Blocks(section.Text))
	}
	return b.String()
}

func (s setter) paragraph(blocks []schema.Block) string {
	var b strings.Builder
	for _, block := range blocks {
		switch {
		case block.Kind == schema.Prose && slices.ContainsFunc(block.Spans, isLink):
			s.prose(&b, block.Spans)
		case block.Kind == schema.List && !slices.ContainsFunc(block.Blocks, isNoWay):
			for _, item := range block.Blocks {
				b.WriteString(s.way(item.Blocks[0].Spans))
			}
		default:
			b.WriteString(s.inline.Blocks([]schema.Block{block}))
		}
	}
	return b.String()
}

func (s setter) prose(b *strings.Builder, spans []schema.Span) {
	for _, piece := range pieces(spans) {
		last := &piece[len(piece)-1]
		last.Text = strings.TrimRight(last.Text, " \n")
		if isWay(piece) {
			b.WriteString(s.way(piece))
		} else {
			b.WriteString("<p>" + s.inline.Spans(piece) + "</p>\n")
		}
	}
}

func (s setter) way(spans []schema.Span) string {
	label := strings.Replace(s.bare.Spans(spans), ` <b class="number">`, "\u00A0"+`<b class="number">`, 1) // no number alone on a line
	return "<div>" + button("way", spans[slices.IndexFunc(spans, isLink)], label) + "</div>\n"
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
