package document

import (
	"iter"
	"net/url"
	"slices"
	"strings"

	"gbtool/schema"
)

// Plain is the text of blocks without styles, one line for each block of prose or row of a table.
func Plain(blocks []schema.Block) string {
	var lines []string
	for _, block := range blocks {
		switch {
		case block.Kind == schema.Row:
			lines = append(lines, strings.ReplaceAll(Plain(block.Blocks), "\n", " "))
		case len(block.Blocks) > 0:
			lines = append(lines, Plain(block.Blocks))
		case len(block.Spans) > 0:
			lines = append(lines, Words(block.Spans))
		}
	}
	return strings.Join(lines, "\n")
}

// Words is the text of spans without styles.
func Words(spans []schema.Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	size := 0
	for i := range spans {
		size += len(spans[i].Text)
	}
	var text strings.Builder
	text.Grow(size)
	for i := range spans {
		text.WriteString(spans[i].Text)
	}
	return text.String()
}

// Runs cuts spans where a link starts or ends, so that each run is one link or holds none.
func Runs(spans []schema.Span) iter.Seq[[]schema.Span] {
	return func(yield func([]schema.Span) bool) {
		start := 0
		for i := 1; i <= len(spans); i++ {
			if i == len(spans) || spans[i].To != spans[start].To || spans[i].Choice != spans[start].Choice || spans[i].URL != spans[start].URL {
				if !yield(spans[start:i]) {
					return
				}
				start = i
			}
		}
	}
}

// WebAddress is a span's URL as a strict reader wants it, or "" if it is not a web or mail address.
func WebAddress(span schema.Span) string {
	address, err := url.Parse(span.URL)
	if err != nil || address.Host == "" && address.Opaque == "" || !slices.Contains([]string{"http", "https", "mailto"}, address.Scheme) {
		return ""
	}
	return strings.NewReplacer(" ", "%20", `"`, "%22", "<", "%3C", ">", "%3E", "|", "%7C", "{", "%7B", "}", "%7D", "^", "%5E").Replace(address.String())
}
