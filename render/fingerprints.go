package render

import (
	"gbtool/internal/book/numbering"
	"gbtool/render/internal/document"
	"gbtool/render/internal/player"
	"gbtool/schema"
)

// Fingerprints gives those by which a saved game names its edition of a book, and the words of each paragraph, by id.
// The numbers are those of Options, and may be nil.
func Fingerprints(book *schema.Book, numbers map[string]int) (edition string, paragraphs map[string]string, err error) {
	if numbers == nil {
		numbers = numbering.Assign(book)
	}
	return player.Fingerprints(document.New(book, numbers))
}
