package document

import (
	"slices"
	"strings"

	"gbtool/schema"
)

// blocks gives text its published form. holder is the id of its paragraph, if it has one.
// What needs no change is shared with the book, and the rest is copied.
func (d *Document) blocks(blocks []schema.Block, holder string) []schema.Block {
	published := blocks
	for i, block := range blocks {
		block.Blocks, block.Spans = d.blocks(block.Blocks, holder), d.spans(&block, holder)
		if isShared(block.Blocks, blocks[i].Blocks) && isShared(block.Spans, blocks[i].Spans) {
			continue
		}
		if isShared(published, blocks) {
			published = slices.Clone(blocks)
		}
		published[i] = block
	}
	return published
}

func (d *Document) heading(spans []schema.Span) []schema.Span {
	if spans == nil {
		return nil
	}
	return d.spans(&schema.Block{Spans: spans}, "")
}

func isShared[T any](a, b []T) bool { return len(a) == 0 || &a[0] == &b[0] }

func (d *Document) spans(block *schema.Block, holder string) []schema.Span {
	var room [12]schema.Span
	spans := d.numbered(room[:0], block.Spans, holder)
	for i := range spans {
		span := &spans[i]
		span.Text = printable(span.Text)
		if span.Image != "" && d.Images[span.Image] == nil {
			span.Image, span.Italic = "", true
		}
	}
	if block.Kind != schema.Code {
		typeset(spans, d.Lang)
	}
	if slices.Equal(spans, block.Spans) {
		return block.Spans
	}
	return append([]schema.Span(nil), spans...)
}

// numbered adds spans with each link's published number, and gives one to a label that has none.
func (d *Document) numbered(out, spans []schema.Span, holder string) []schema.Span {
	for run := range Runs(spans) {
		first, start := &run[0], len(out)
		out = append(out, run...)
		if first.To == "" {
			continue
		}
		printed, hasNumber := d.Numbers.Printed(first.To), false
		for i := start; i < len(out); i++ {
			if out[i].Number {
				out[i].Text, hasNumber = printed, true
			}
		}
		// "Go back to the start of this paragraph" needs no number.
		if hasNumber || first.To == holder && strings.Contains(Words(run), "paragraph") {
			continue
		}
		link := schema.Span{To: first.To, Choice: first.Choice, Unread: first.Unread}
		open, figure, shut := link, link, link
		open.Text, figure.Text, figure.Number, shut.Text = d.T(" (turn to "), printed, true, ")"
		out = append(out, open, figure, shut)
	}
	return out
}
