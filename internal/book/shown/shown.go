// Package shown picks out the words of a book that only some readers see.
package shown

import (
	"slices"
	"strings"

	"gbtool/schema"
)

// Limits lists what limits any span of a text.
func Limits(blocks []schema.Block) (limits []*schema.Only) {
	for i := range blocks {
		limits = append(limits, Limits(blocks[i].Blocks)...)
		for j := range blocks[i].Spans {
			if only := blocks[i].Spans[j].Only; only != nil {
				limits = append(limits, only)
			}
		}
	}
	return slices.Compact(limits)
}

// Words gives those that one limit covers.
func Words(blocks []schema.Block, only *schema.Only) string {
	var words strings.Builder
	for i := range blocks {
		words.WriteString(Words(blocks[i].Blocks, only) + " ")
		for _, span := range blocks[i].Spans {
			if span.Only == only {
				words.WriteString(span.Text)
			}
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}

// In is a text as one medium has it, less the spans that are unseen. A block with nothing left goes too, unless it is a table's cell.
func In(medium schema.TextMedium, blocks []schema.Block, unseen []*schema.Only) []schema.Block {
	if Limits(blocks) == nil {
		return blocks
	}
	var kept []schema.Block
	for _, block := range blocks {
		parts := len(block.Spans) + len(block.Blocks)
		block.Blocks = In(medium, block.Blocks, unseen)
		block.Spans = slices.DeleteFunc(slices.Clone(block.Spans), func(span schema.Span) bool {
			return span.Only != nil && (span.Only.Medium != "" && span.Only.Medium != medium || slices.Contains(unseen, span.Only))
		})
		if last := len(block.Spans) - 1; last >= 0 && block.Kind != schema.Code {
			block.Spans[last].Text = strings.TrimRight(block.Spans[last].Text, " \n")
		}
		if parts == 0 || len(block.Spans)+len(block.Blocks) > 0 || block.Kind == schema.Cell {
			kept = append(kept, block)
		}
	}
	return kept
}
