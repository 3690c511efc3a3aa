package document

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gbtool/internal/book/describe"
	"gbtool/internal/book/shown"
	"gbtool/schema"
)

// OnScreen is the document for an edition that keeps the Adventure Sheet. Its spans keep their conditions, for it to judge.
func (d *Document) OnScreen() *Document {
	varies := slices.ContainsFunc(d.Book.Paragraphs, func(p schema.Paragraph) bool { return shown.Limits(p.Text) != nil }) ||
		slices.ContainsFunc(d.Book.Sections, func(s schema.Section) bool { return shown.Limits(s.Text) != nil })
	if !varies {
		return d
	}
	screen := *d
	screen.medium = schema.Screen
	screen.layOut()
	return &screen
}

// shown leaves out what is meant for the other medium.
func (d *Document) shown(blocks []schema.Block) []schema.Block {
	blocks = shown.In(d.medium, blocks, nil)
	if d.medium == schema.Screen || shown.Limits(blocks) == nil {
		return blocks
	}
	return d.withConditions(blocks)
}

// withConditions sets each condition in words, and the text that it governs in brackets, since paper can hide nothing.
func (d *Document) withConditions(blocks []schema.Block) []schema.Block {
	blocks = slices.Clone(blocks)
	for i := range blocks {
		var spans []schema.Span
		for j, span := range blocks[i].Spans {
			only := span.Only
			span.Only = nil
			if only == nil || only.If == nil {
				spans = append(spans, span)
				continue
			}
			if j == 0 || !reflect.DeepEqual(blocks[i].Spans[j-1].Only, only) {
				condition := describe.InWords(d.Book, d.Numbers.InCondition(*only.If)).In(d.Lang)
				spans = append(spans, schema.Span{Text: "["}, schema.Span{Text: fmt.Sprintf(d.T("If %s: "), condition), Italic: true})
			}
			spans = append(spans, span)
			if j+1 == len(blocks[i].Spans) || !reflect.DeepEqual(blocks[i].Spans[j+1].Only, only) {
				spans = closed(spans)
			}
		}
		blocks[i].Spans, blocks[i].Blocks = spans, d.withConditions(blocks[i].Blocks)
	}
	return blocks
}

// closed adds the closing bracket ahead of the space that ends the spans.
func closed(spans []schema.Span) []schema.Span {
	last := &spans[len(spans)-1]
	words := strings.TrimRight(last.Text, " \n")
	bracket := schema.Span{Text: "]" + last.Text[len(words):]}
	last.Text = words
	return append(spans, bracket)
}
