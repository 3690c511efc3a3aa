package draft

import (
	"net/url"
	"slices"
	"strings"
)

// link adds spans that all lead to one place.
func (l *line) link(spans []Span) {
	first, block := spans[0], Block{Spans: spans}
	text := block.Text()
	trimmed := strings.TrimSpace(text)
	if first.Role == Words && trimmed == "" {
		l.words(Span{Text: text, At: first.At})
		return
	}
	before, after, _ := strings.Cut(text, trimmed)
	l.words(Span{Text: before, At: first.At})
	defer l.words(Span{Text: after, At: -1})
	destination := escapeAddress(first.URL)
	if first.To != "" {
		to := l.targets.add(first.To, false)
		destination = "#" + to.id
		switch {
		case first.Role == Number && to.isSection:
			spans = []Span{{Text: first.To}}
		case first.Role == Number || !to.isSection && IsNumber(trimmed) && strings.TrimLeft(trimmed, "0") == to.id:
			styled := spans[max(0, slices.IndexFunc(spans, func(s Span) bool { return strings.TrimSpace(s.Text) != "" }))]
			l.add(token{class: sign, stars: styled.stars(), text: "[[" + to.id + "]]", at: first.At})
			return
		}
	}
	label := line{writer: l.writer, inside: true, inTable: l.inTable}
	for _, span := range spans {
		label.words(span)
	}
	label.tokens = label.trimmed()
	l.add(token{class: sign, text: "[" + label.set(nil) + "](" + destination + ")", at: first.At})
}

func (w *writer) picture(span Span) string {
	description := line{writer: w, inside: true, inTable: true}
	description.words(Span{Text: strings.Join(strings.Fields(span.Text), " ")})
	return "![" + description.set(nil) + "](" + escapeAddress(strings.ReplaceAll(span.To, "%", "%25")) + ")"
}

func escapeAddress(address string) string {
	var out strings.Builder
	for _, r := range address {
		if r <= ' ' || strings.ContainsRune("()<>[]{}|\\`", r) {
			out.WriteString(url.PathEscape(string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
