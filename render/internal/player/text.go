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
		case block.Kind == schema.Prose && len(links(block.Spans)) > 0:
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
	var pending []schema.Span
	flush := func() {
		if len(pending) > 0 {
			b.WriteString(s.inline.Blocks([]schema.Block{{Kind: schema.Prose, Spans: trimmed(pending)}}))
		}
		pending = nil
	}
	for _, sentence := range sentences(spans) {
		if len(links(sentence)) > 0 {
			flush()
		}
		if isWay(sentence) {
			b.WriteString(s.way(trimmed(sentence)))
		} else {
			pending = append(pending, sentence...)
		}
	}
	flush()
}

func (s setter) way(spans []schema.Span) string {
	return "<div>" + button("way", links(spans)[0], s.bare.Spans(spans)) + "</div>\n"
}

// links holds the first span of each link to a paragraph.
func links(spans []schema.Span) []schema.Span {
	var firsts []schema.Span
	for _, run := range document.Runs(spans) {
		if run[0].To != "" {
			firsts = append(firsts, run[0])
		}
	}
	return firsts
}

// isWay reports whether the words can be one button: they offer one choice, and hold nothing else to click.
func isWay(spans []schema.Span) bool {
	found := links(spans)
	return len(found) == 1 && found[0].Choice > 0 && !slices.ContainsFunc(spans, func(span schema.Span) bool { return span.URL != "" })
}

func isNoWay(item schema.Block) bool {
	return len(item.Blocks) != 1 || item.Blocks[0].Kind != schema.Prose || !isWay(item.Blocks[0].Spans)
}

func trimmed(spans []schema.Span) []schema.Span {
	spans = slices.Clone(spans)
	last := &spans[len(spans)-1]
	last.Text = strings.TrimRight(last.Text, " \n")
	return spans
}
