package office

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/change/importer/draft"
)

// roughLine is a block as a line of a text file, without the signs that would be read as Markdown.
func roughLine(block *draft.Block) string {
	text := block.Text()
	number, afterTab, hasTab := strings.Cut(text, "\t")
	switch label := block.Label; {
	case block.Kind == draft.Row:
		for _, inner := range slices.Concat(block.Cells...) {
			text += " " + roughLine(&inner)
		}
		return "| " + text
	case block.Kind == draft.Item && label == "":
		text = "• " + text
	case draft.IsNumber(label) && strings.TrimSpace(text) != "":
		text = label + ". " + text
	case label != "":
		text = label + " " + text
	case hasTab && draft.IsNumber(number) && strings.TrimSpace(afterTab) != "":
		text = number + ". " + afterTab
	case opensWithBoldNumber(block):
		number := strings.TrimSpace(block.Spans[0].Text)
		text = "**" + number + "** " + text[len(block.Spans[0].Text):]
	}
	text = strings.Map(func(r rune) rune {
		if r < ' ' || r == 0x85 || r == 0x2028 || r == 0x2029 || strings.ContainsRune("{}`<#~", r) {
			return ' '
		}
		return r
	}, text)
	if strings.Trim(text, "-–—= ") == "" {
		return ""
	}
	return text
}

func opensWithBoldNumber(block *draft.Block) bool {
	return len(block.Spans) > 1 && block.Spans[0].Bold && block.Spans[0].Role == draft.Words && draft.IsNumber(strings.TrimSpace(block.Spans[0].Text)) &&
		strings.IndexFunc(strings.TrimSpace(block.Spans[1].Text), unicode.IsLetter) == 0
}
