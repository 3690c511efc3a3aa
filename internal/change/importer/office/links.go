package office

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/importer/draft"
)

// The prefixes of a span's To while a document is read. A cross-reference shows whatever its bookmark holds, even if
// the file has an older value; a hyperlink has words of its own.
const (
	Reference = "="
	Hyperlink = "#"
)

// place is where a bookmark stands: on the heading of a paragraph, or lower down in it.
type place struct {
	id        string
	onHeading bool
}

func anchorsOf(blocks []draft.Block) map[string]place {
	anchors, id := map[string]place{}, ""
	for i := range blocks {
		block := &blocks[i]
		if block.Kind == draft.Paragraph || block.Kind == draft.Section {
			id = block.Key
		}
		for _, anchor := range block.Anchors {
			anchors[anchor] = place{id, block.Kind == draft.Paragraph}
		}
		block.Anchors = nil
	}
	return anchors
}

// nameLinkedHeadings finds the paragraphs of a document that has no numbers: the headings of the level that links lead to.
func (c *cutting) nameLinkedHeadings() {
	linked, level := map[string]bool{}, 0
	for i := range c.blocks {
		for _, span := range c.blocks[i].Spans {
			if span.To != "" && span.Role != draft.Picture {
				linked[span.To[1:]] = true
			}
		}
	}
	for i := range c.blocks {
		if block := &c.blocks[i]; block.Kind == draft.Section && slices.ContainsFunc(block.Anchors, func(anchor string) bool { return linked[anchor] }) {
			level = max(level, block.Level)
		}
	}
	for i := range c.blocks {
		if block := &c.blocks[i]; block.Kind == draft.Section && block.Level == level && draft.CanBeTitle(block.Text()) {
			c.heads[i] = head{id: strings.TrimSpace(block.Text())}
		}
	}
}

// resolveLinks points each link at its bookmark's paragraph. One that leads anywhere else keeps only its words.
func resolveLinks(blocks []draft.Block, anchors map[string]place) {
	for i := range blocks {
		block := &blocks[i]
		for _, cell := range block.Cells {
			resolveLinks(cell, anchors)
		}
		if strings.ContainsAny(block.Text(), "{}") {
			block.Losses = append(block.Losses, lostBraces())
		}
		for _, span := range block.Spans {
			for n := range span.Note {
				span.Note[n].To = "" // no link in a note is a choice
			}
		}
		var spans []draft.Span
		for rest := block.Spans; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].To == rest[0].To && rest[n].Role == rest[0].Role {
				n++
			}
			if rest[0].To == "" || rest[0].Role == draft.Picture {
				spans = append(spans, rest[:n]...)
			} else {
				spans = append(spans, resolve(block, rest[:n], anchors[rest[0].To[1:]])...)
			}
			rest = rest[n:]
		}
		block.Spans = spans
	}
}

func resolve(block *draft.Block, link []draft.Span, to place) []draft.Span {
	whole := draft.Block{Spans: link}
	label := whole.Text()
	number := strings.Trim(label, " \t\u00A0.:)(§-–—")
	if !to.onHeading && number != to.id {
		to.id = ""
	}
	if to.id == "" || !strings.HasPrefix(link[0].To, Reference) || !draft.IsNumber(number) && label != "" {
		for i := range link {
			link[i].To = to.id
			if to.id == "" {
				link[i].Role = draft.Words
			}
		}
		return link
	}
	if label != "" && strings.TrimLeft(number, "0") != to.id {
		block.Losses = append(block.Losses, i18n.T("A cross-reference showed an old number. It now has that of the paragraph that it points to."))
	}
	before, after, _ := strings.Cut(label, number)
	style := link[0].Style
	style.To = ""
	target := style
	target.To = to.id
	return []draft.Span{{Style: style, Text: before}, {Style: target, Role: draft.Number}, {Style: style, Text: after}}
}

func lostBraces() i18n.Text {
	return i18n.T("Braces are kept as text. To make a mark of `\\{end\\}`, remove its backslashes. To type marks in Word, work in a copy from `gbtool export`.")
}
