package importer

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/book/markwords"
	"gbtool/internal/change/importer/draft"
	"gbtool/parser"
)

// In Twine only code changes a variable. Once that is declared, though, "You find 5 gold" reads as a rule, and would count a second time.

// afterSentence is the Markdown that may still close a sentence once its last word or sign has come.
var afterSentence = lazy.Regexp(`^(?:\**\]\([^()\s]*\)|\]\]|\*+)*`)

// freeSentences marks {free} each sentence that was read as a rule, or as an unread one, about one of the story's variables, and reports whether there was any.
func (im *Import) freeSentences(m *parser.Manuscript) bool {
	text, freeMark := m.Files[0].Text, " {"+markwords.Reading(m.Book, []string{"free"}).FR+"}"
	shift := len(text) - len(im.text.Markdown)
	var named, ends []int
	for _, reference := range m.References {
		if reference.InProse {
			named = append(named, reference.At.Offset)
		}
	}
	slices.Sort(named)
	for i := range m.Book.Paragraphs {
		for _, sentence := range m.Book.Paragraphs[i].Sentences {
			end := sentence.At.Offset + sentence.At.Length
			next, _ := slices.BinarySearch(named, sentence.At.Offset)
			namesOne := next < len(named) && named[next] < end || len(sentence.Mentions) > 0
			end += len(afterSentence().FindString(text[end:]))
			if namesOne && !strings.HasPrefix(text[end:], freeMark) {
				ends = append(ends, end-shift)
			}
		}
	}
	slices.Sort(ends)
	im.text = withInserted(im.text, ends, freeMark)
	return len(ends) > 0
}

func withInserted(text draft.Text, offsets []int, mark string) draft.Text {
	var out strings.Builder
	copied := 0
	for _, at := range offsets {
		out.Write(text.Markdown[copied:at])
		out.WriteString(mark)
		copied = at
	}
	out.Write(text.Markdown[copied:])
	text.Markdown = []byte(out.String())
	for i := range text.Origins {
		before, _ := slices.BinarySearch(offsets, text.Origins[i].Offset+1)
		text.Origins[i].Offset += before * len(mark)
	}
	return text
}
