package xlgc

import (
	"html"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

type reader struct {
	*draft.Book
	keys map[string]bool
}

// markup finds what is not words: hidden HTML, a tag, a link, a note to self, and a chapter's number in brackets.
var markup = lazy.Regexp(`(?is)<!--.*?-->|<![^<>]*>|<head\b.*?</head>|<style\b.*?</style>|<script\b.*?</script>|</?[a-z][^<>]*>` +
	`|\{link(?:\s|&nbsp;)+([^\s{}:<]+)\s*(?::([^{}]*))?\}|\{todo\b([^{}]*)\}|\[(\d+)\]`)

// html writes a chapter's text, or a link's label, which holds no link.
func (r reader) html(text string, mayLink bool) {
	keepsLines := false
	for text != "" && r.Fits(0) {
		match := markup().FindStringSubmatchIndex(text)
		if match == nil {
			r.words(text, keepsLines)
			return
		}
		group := func(n int) string { return text[max(0, match[2*n]):max(0, match[2*n+1])] }
		r.words(text[:match[0]], keepsLines)
		switch found := group(0); {
		case found[0] == '<':
			if tag, ok := draft.ReadTag(found); ok && r.Apply(tag) && tag.Name == "pre" {
				keepsLines = !tag.Closing
			}
		case group(1) != "" && mayLink:
			r.link(html.UnescapeString(group(1)), group(2))
		case r.keys[group(4)] && found[0] == '[' && mayLink:
			r.Link(group(4), "")
		case strings.HasPrefix(found, "{todo"):
			r.Comment(html.UnescapeString(strings.Trim(found, "{}")))
			r.Lose(i18n.T("Notes to self stand between <!-- and -->, where no reader sees them."))
		default:
			r.words(found, false)
		}
		text = text[match[1]:]
	}
}

// link writes a link. A label such as @T stands for the chapter's own number or title.
func (r reader) link(to, label string) {
	if trimmed := strings.TrimSpace(label); trimmed == "" || len(trimmed) == 2 && trimmed[0] == '@' {
		r.Link(to, "")
		return
	}
	r.To = to
	r.html(label, false)
	r.To = ""
}

func (r reader) words(text string, keepsLines bool) {
	for line := range strings.Lines(html.UnescapeString(text)) {
		r.Write(line)
		if keepsLines && strings.HasSuffix(line, "\n") {
			r.LineBreak()
		}
	}
}
