package office

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/change/importer/draft"
)

// rebuild makes headings of the blocks that are.
func (c *cutting) rebuild() []draft.Block {
	blocks := make([]draft.Block, 0, len(c.blocks)+len(c.heads))
	for i, block := range c.blocks {
		h, isHead := c.heads[i]
		switch {
		case c.pageNumber[i]:
			blocks = append(blocks, draft.Block{Losses: append(block.Losses, draft.LostPageNumbers())})
		case !isHead:
			blocks = append(blocks, block)
		case h.id == "":
			block.Kind, block.Level = draft.Section, h.level
			if h.styled {
				block.Label, block.Spans = "", append(withoutWords(block.Spans), draft.Span{Text: h.title})
			}
			blocks = append(blocks, block)
		case !draft.IsNumber(h.id):
			block.Kind, block.Key = draft.Paragraph, h.id
			blocks = append(blocks, block)
		default:
			blocks = append(blocks, paragraph(block, h)...)
		}
	}
	return blocks
}

// paragraph parts a paragraph's heading from any text that follows it on its line.
func paragraph(block draft.Block, h head) []draft.Block {
	const longestTitle = 100
	heading := draft.Block{Kind: draft.Paragraph, Key: h.id, Anchors: block.Anchors, Losses: block.Losses}
	body := draft.Block{Spans: block.Spans}
	if !strings.ContainsFunc(block.Label, unicode.IsDigit) {
		body.Spans = afterNumber(block.Spans)
	}
	if text := strings.TrimSpace(body.Text()); h.styled && len(text) <= longestTitle && !strings.HasSuffix(text, ".") {
		body.Spans = withoutWords(body.Spans)
		if h.title != "" {
			heading.Spans = []draft.Span{{Text: text}}
		}
	}
	return []draft.Block{heading, body}
}

func withoutWords(spans []draft.Span) []draft.Span {
	return slices.DeleteFunc(slices.Clone(spans), func(s draft.Span) bool { return s.Role == draft.Words })
}

// afterNumber is the spans without their first number, and the signs around it.
func afterNumber(spans []draft.Span) []draft.Span {
	whole := draft.Block{Spans: spans}
	text := whole.Text()
	rest := strings.TrimLeft(strings.TrimLeftFunc(text, func(r rune) bool { return r < '0' || r > '9' }), "0123456789")
	rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
	if !strings.ContainsFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return withoutWords(spans)
	}
	for _, sign := range []string{":", ".", ")", "-", "–", "—"} {
		rest = strings.TrimPrefix(rest, sign)
	}
	spans = slices.Clone(spans)
	for i, skip := 0, len(text)-len(rest); skip > 0; i++ {
		if spans[i].Role == draft.Words {
			n := min(skip, len(spans[i].Text))
			spans[i].Text, skip = spans[i].Text[n:], skip-n
		}
	}
	return spans
}

// takeTitle moves a title that opens the document, and a line "by So-and-so" under it, to the book's settings.
func takeTitle(book *draft.Book) {
	var shown []*draft.Block
	for i := 0; i < len(book.Blocks) && len(shown) < 3; i++ {
		if strings.TrimSpace(book.Blocks[i].Text()) != "" || book.Blocks[i].Kind == draft.Paragraph {
			shown = append(shown, &book.Blocks[i])
		}
	}
	if book.Title == "" && len(shown) > 0 && shown[0].Kind == draft.Section && shown[0].Level == 1 && draft.CanBeTitle(shown[0].Text()) {
		book.Title = shown[0].Text()
		shown[0].Kind, shown[0].Spans, shown = draft.Prose, withoutWords(shown[0].Spans), shown[1:]
	}
	if book.Title != "" && book.Author == "" && len(shown) > 0 && shown[0].Kind != draft.Paragraph {
		book.Author = draft.Byline(shown[0].Text())
		if book.Author != "" {
			shown[0].Kind = draft.Prose
		}
	}
}
