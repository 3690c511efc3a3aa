// Package markdown reads the two formats that are Markdown with links and headings of their own: Magebook and pangamebook.
package markdown

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

// HasForeignSigns reports at a glance whether Markdown that reads well as gbtool's may yet be another program's.
func HasForeignSigns(text string) bool {
	const head = 4 << 10
	return strings.Contains(text[:min(len(text), head)], "\ngamebook-") || strings.HasPrefix(text, "::") ||
		!strings.HasPrefix(text, "---") && strings.Contains(text, "![") && strings.Contains(text, "[flag-")
}

// body copies Markdown, changing only what gbtool would read otherwise.
type body struct {
	*draft.Book
	// key resolves what a link calls a heading.
	key func(written string) (key string, exists bool)
	// keepsLines is set where the end of a line is a line break.
	keepsLines bool
	fence      string
}

var (
	inlineMarkup = lazy.Regexp("\\\\.|``[^`]+``|`[^`]+`|<!--|</?(?:b|i|strong|em|u)>|<br ?/?>|[{}]" +
		`|(!?)\[([^][]*)\](?:\(([^()]*)\)|\[([^][]*)\])?(\{[^{}]*[.=#][^{}]*\})?|\]\(#([^()]+)\)`)
	headingLine = lazy.Regexp(`^\s{0,3}(#{1,6})\s+(.*?)[\s#]*$`)
)

func fenceOf(line string) string {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "```") && !strings.Contains(strings.TrimLeft(line, "`"), "`") || strings.HasPrefix(line, "~~~") {
		return line[:3]
	}
	return ""
}

// inCode follows fenced code, and reports whether a line is part of it. rest is the text that could close a fence.
func (b *body) inCode(line, rest string) bool {
	switch fence := fenceOf(line); {
	case b.fence != "":
		if fence == b.fence {
			b.fence = ""
		}
		return true
	case fence != "" && strings.Contains(rest, fence):
		b.fence = fence
		return true
	}
	return false
}

// write adds the text under a heading, which starts at that offset of the source.
func (b *body) write(text string, at int) {
	if !b.Fits(len(text)) {
		return
	}
	b.Begin(draft.Markdown, 0)
	b.fence = ""
	done, started := 0, false
	for line := range strings.Lines(text) {
		start := at + done
		done += len(line)
		line = strings.TrimRight(line, "\r\n")
		next, _, _ := strings.Cut(text[done:], "\n")
		switch heading := headingLine().FindStringSubmatchIndex(line); {
		case !started && strings.TrimSpace(line) == "":
			continue
		case b.inCode(line, text[done:]):
			b.WriteAt(line, start)
		case fenceOf(line) != "":
			b.inline(strings.TrimLeft(line, "`~ \t"), start)
		case heading != nil && heading[5] > heading[4]:
			// A heading would end the paragraph.
			b.Write("**")
			b.inline(line[heading[4]:heading[5]], start+heading[4])
			b.Write("**\n")
		default:
			b.inline(line, start)
			if b.keepsLines && strings.TrimSpace(line) != "" && strings.TrimSpace(next) != "" && !strings.HasSuffix(line, "  ") {
				b.Write("  ")
			}
		}
		b.Write("\n")
		started = true
	}
	if b.fence != "" {
		b.Write(b.fence)
	}
	b.End()
}

func (b *body) inline(line string, at int) {
	done := 0
	for _, match := range inlineMarkup().FindAllStringSubmatchIndex(line, -1) {
		b.WriteAt(line[done:match[0]], at+done)
		group := func(n int) string { return line[max(0, match[2*n]):max(0, match[2*n+1])] }
		b.At, done = at+match[0], match[1]
		switch found := group(0); found[0] {
		case '{', '}':
			b.Write(`\` + found)
		case '<':
			b.Write(b.tag(found))
		case ']':
			b.destination(group(6), at+match[12])
		case '[', '!':
			b.link(link{found, group(2), group(3), group(4), group(5), at + match[6]})
		default:
			b.Write(found)
		}
	}
	b.WriteAt(line[done:], at+done)
}

func (b *body) tag(found string) string {
	switch strings.Trim(found, "</> ") {
	case "b", "strong":
		return "**"
	case "i", "em":
		return "*"
	case "br":
		return "  \n"
	case "u":
		b.Lose(draft.LostStyle())
		return ""
	}
	return found
}

// link is "[label](address)", "[label][reference]" or "[label]", perhaps with Pandoc's {attributes}.
type link struct {
	whole, label, address, reference, attributes string
	addressAt                                    int
}

func (b *body) link(l link) {
	written := strings.TrimSuffix(l.whole, l.attributes)
	anchor, isInside := strings.CutPrefix(l.address, "#")
	byLabel, isLabel := b.key(l.label)
	byReference, isReference := b.key(l.reference)
	switch {
	case written[0] == '!':
		b.Write(escapeBraces(written))
	case isInside && strings.TrimSpace(l.label) == "":
		key, _ := b.key(anchor)
		b.Link(key, "")
	case isInside:
		b.Write("[" + escapeBraces(l.label))
		b.destination(anchor, l.addressAt+1)
	case l.address == "" && isLabel && isReference:
		b.Link(byLabel, "")
		b.Write(" ")
		b.Link(byReference, "")
	case isReference:
		b.Write("[" + escapeBraces(l.label))
		b.destination(l.reference, b.At)
	case l.address+l.reference == "" && (isLabel || draft.IsNumber(l.label)):
		b.Link(byLabel, "")
	case strings.HasPrefix(l.label, "^"):
		b.Write(`\` + escapeBraces(written))
	case l.address+l.reference == "" && l.attributes != "":
		b.Write(escapeBraces(l.label))
	default:
		b.Write(escapeBraces(written))
	}
	if l.attributes != "" {
		b.Comment(l.attributes)
		b.Lose(i18n.T("Pandoc’s attributes are kept only as comments."))
	}
}

func (b *body) destination(written string, at int) {
	key, _ := b.key(written)
	b.Write("](")
	b.At = at
	b.Destination(key)
	b.Write(")")
}

func escapeBraces(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "{", `\{`), "}", `\}`)
}

// chapter is a heading with the text under it.
type chapter struct {
	key, title, anchor string
	level              int
	at, textAt, end    int
}

// splitAnchor parts "Title {#anchor}" into both.
func splitAnchor(heading string) (title, anchor string) {
	open := strings.LastIndexByte(heading, '{')
	if open < 0 || !strings.HasSuffix(heading, "}") || !strings.ContainsAny(heading[open+1:open+2], "#.-") {
		return heading, ""
	}
	if _, after, ok := strings.Cut(heading[open:len(heading)-1], "#"); ok {
		anchor, _, _ = strings.Cut(strings.TrimSpace(after), " .")
	}
	return strings.TrimSpace(heading[:open]), anchor
}
