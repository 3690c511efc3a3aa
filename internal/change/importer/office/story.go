package office

import (
	"bytes"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/xmltree"
)

// ParseStory parses the XML of a document's text. It first refuses a book of too many paragraphs, which parsing would take seconds to find.
func ParseStory(book *draft.Book, content []byte, take xmltree.Take) (*xmltree.Node, error) {
	if count := countBareNumbers(content); count > limits.Paragraphs {
		if err := book.CheckCount(count); err != nil {
			return nil, err
		}
	}
	return xmltree.Parse(book.Name, content, take)
}

// countBareNumbers counts the lines and headings whose text is only digits.
func countBareNumbers(content []byte) (count int) {
	hasDigits, hasWords := false, false
	for piece := range bytes.SplitSeq(content, []byte("<")) {
		tag, text, _ := bytes.Cut(piece, []byte(">"))
		if string(tag) == "/w:p" || string(tag) == "/text:p" || string(tag) == "/text:h" {
			if hasDigits && !hasWords {
				count++
			}
			hasDigits, hasWords = false, false
		} else if text := bytes.TrimSpace(text); len(text) > 0 {
			hasDigits, hasWords = true, hasWords || len(bytes.TrimLeft(text, "0123456789")) > 0
		}
	}
	return count
}
