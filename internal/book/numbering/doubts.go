package numbering

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

// Doubts warns of what new numbers may leave wrong: riddles with no mark, and numbers that were not read as links.
// faults are the parser's.
func Doubts(book *schema.Book, faults []diag.Diagnostic, numbers Numbers) []i18n.Text {
	moves := func(p schema.Paragraph) bool { return isNumbered(&p) && numbers[p.ID] != p.Number }
	if !slices.ContainsFunc(book.Paragraphs, moves) {
		return nil
	}
	linked := map[string]bool{book.Start: true}
	for i := range book.Paragraphs {
		for _, choice := range book.Paragraphs[i].Choices {
			linked[choice.To] = true
		}
	}
	var unlinked, places []string
	for _, p := range book.Paragraphs {
		if moves(p) && !linked[p.ID] {
			unlinked = append(unlinked, p.ID)
		}
	}
	for i := range faults {
		if faults[i].Rule == "possible-link" {
			places = append(places, faults[i].At.String())
		}
	}
	var doubts []i18n.Text
	if len(unlinked) > 0 {
		doubts = append(doubts, i18n.T("no link leads to these paragraphs, whose numbers change: %s. If the reader is meant to work one out, mark the clue with {secret %s}, or the paragraph with {pin}.").With(shortList(unlinked), unlinked[0]))
	}
	if len(places) > 0 {
		doubts = append(doubts, i18n.T("the numbers at these places were not read as links, and stay as they are: %s. If one is a link, write it as [[12]].").With(shortList(places)))
	}
	return doubts
}

func shortList(words []string) string {
	const most = 10
	if len(words) > most {
		return strings.Join(words[:most], ", ") + "…"
	}
	return strings.Join(words, ", ")
}
