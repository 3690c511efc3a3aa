package twee

import (
	"strconv"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
	"gbtool/schema"
)

// markup finds what Harlowe or Twee would take for code: signs anywhere, a macro's opening, and signs that start a line.
var markup = lazy.Regexp("(?m)[][<>&$_*~^`|{}\\\\]|//|''|\\([\\pL\\pN-]+:|^[ \t]*(?:[#=:]|---|0\\.)")

// escape writes the first sign of any markup as a character reference, which Harlowe prints and never runs.
func escape(text string) string {
	return markup().ReplaceAllStringFunc(text, func(found string) string {
		found = strings.TrimLeft(found, " \t")
		if found == "//" {
			return "&#47;&#47;"
		}
		return "&#" + strconv.Itoa(int(found[0])) + ";" + found[1:]
	})
}

func (w *writer) blocks(blocks []schema.Block) string {
	var parts []string
	for _, block := range blocks {
		parts = append(parts, w.block(block))
	}
	return strings.Join(parts, "\n\n")
}

func (w *writer) block(block schema.Block) string {
	switch block.Kind {
	case schema.Break:
		return "---"
	case schema.Code:
		return "<pre>" + escape(document.Plain([]schema.Block{block})) + "</pre>"
	case schema.Quote:
		return "<blockquote>" + w.blocks(block.Blocks) + "</blockquote>"
	case schema.List, schema.NumberedList:
		return w.list(block)
	case schema.Table:
		return "<table>" + w.each(block.Blocks, "tr") + "</table>"
	case schema.Row:
		return w.each(block.Blocks, "td")
	case schema.Footnote:
		return "<small>" + w.spans(block.Spans) + "</small>"
	case schema.Stats:
		return w.stats(block)
	}
	return w.spans(block.Spans)
}

func (w *writer) each(blocks []schema.Block, tag string) string {
	text := ""
	for _, block := range blocks {
		text += "<" + tag + ">" + w.block(block) + "</" + tag + ">"
	}
	return text
}

func (w *writer) list(block schema.Block) string {
	var items []string
	for i, item := range block.Blocks {
		marker := "* "
		if block.Kind == schema.NumberedList {
			marker = strconv.Itoa(block.Start+i) + ". "
		}
		items = append(items, marker+w.blocks(item.Blocks))
	}
	return strings.Join(items, "\n")
}

func (w *writer) stats(block schema.Block) string {
	var lines []string
	for _, creature := range document.Creatures(block) {
		line := w.spans([]schema.Span{{Text: creature.Name, Bold: true}})
		for _, field := range creature.Fields {
			gap := "   "
			if field.IsNote() {
				gap = "\n"
			}
			line += gap + escape(field.Label+w.Colon()+field.Value)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (w *writer) spans(spans []schema.Span) string {
	var b strings.Builder
	for run := range document.Runs(spans) {
		number, exists := w.Numbers[run[0].To]
		target, label := strconv.Itoa(number), escape(document.Plain([]schema.Block{{Spans: run}}))
		switch address := document.WebAddress(run[0]); {
		case exists && label == target:
			b.WriteString("[[" + target + "]]")
		case exists:
			b.WriteString("[[" + strings.ReplaceAll(label, "\n", " ") + "->" + target + "]]")
		case address != "":
			b.WriteString(`<a href="` + htmltext.Escape(address) + `">` + label + "</a>")
		default:
			b.WriteString(w.styled(run))
		}
	}
	return b.String()
}

// styled joins neighbours in one style first, so that no markup forms where two meet.
func (w *writer) styled(spans []schema.Span) string {
	var b strings.Builder
	for i := 0; i < len(spans); i++ {
		span := spans[i]
		if picture := w.Images[span.Image]; picture != nil {
			b.WriteString(w.picture(picture, span.Text))
			continue
		}
		for ; i+1 < len(spans) && spans[i+1].Bold == span.Bold && spans[i+1].Italic == span.Italic && spans[i+1].Struck == span.Struck && spans[i+1].Image == ""; i++ {
			span.Text += spans[i+1].Text
		}
		text := escape(span.Text)
		if span.Italic && text != "" {
			text = "<i>" + text + "</i>"
		}
		if span.Struck && text != "" {
			text = "<s>" + text + "</s>"
		}
		if span.Bold && text != "" {
			text = "<b>" + text + "</b>"
		}
		b.WriteString(text)
	}
	return b.String()
}

// picture shows one. A picture that is used again is stored once, in a passage of its own.
func (w *writer) picture(picture *document.Image, description string) string {
	description = htmltext.Escape(strings.ReplaceAll(description, "\n", " "))
	if w.uses[picture.Path] < 2 {
		return imageTag(picture, description)
	}
	shown := `(display: "` + picture.Name + `")`
	if description == "" {
		return shown
	}
	return `<span role="img" aria-label="` + description + `">` + shown + "</span>"
}

func imageTag(picture *document.Image, description string) string {
	return `<img style="max-width:100%" alt="` + description + `" src="` + picture.DataURL() + `">`
}
