package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/text"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/schema"
)

// Title reads the Markdown of a heading's title. spans is nil when the whole title is in one style, which is then the heading's own.
func Title(h layout.Heading) (plain string, spans []schema.Span) {
	spans = titleSpans(h.MarkedUp)
	plain = wordsOf(spans)
	// In "**12 — The Gate**", the stars that open the title were cut off with its number.
	if strings.Trim(plain, "*_") != plain && strings.Trim(h.Title, "*_") == h.Title {
		spans = titleSpans(strings.Trim(h.MarkedUp, "*_ "))
		plain = wordsOf(spans)
	}
	if len(spans) < 2 {
		if !strings.ContainsAny(h.Title, "*_`~[&") {
			return h.Title, nil
		}
		return plain, nil
	}
	return plain, spans
}

func titleSpans(written string) []schema.Span {
	if len(written) > longestTitle {
		return []schema.Span{{Text: written}}
	}
	d := walk(layout.Literal(strings.ReplaceAll(written, "{", "&#123;")), bookless, &found.List{}, func(w *walker) []block {
		w.bytes = []byte(w.Source.S)
		return w.children(inlineMarkdown().Parse(text.NewReader(w.bytes)))
	})
	var spans []schema.Span
	for _, b := range d.Blocks(Overlay{}) {
		spans = append(spans, b.Spans...)
	}
	for i := range spans {
		spans[i].Image = ""
	}
	return slices.DeleteFunc(spans, func(span schema.Span) bool { return span.Text == "" })
}

// longestTitle keeps goldmark from taking long over a line of signs.
const longestTitle = 1000

var bookless = Book{Wiki: func() *Wiki { return &Wiki{exists: func(string) bool { return false }} }}

func wordsOf(spans []schema.Span) string {
	var words strings.Builder
	for _, span := range spans {
		words.WriteString(span.Text)
	}
	return words.String()
}
