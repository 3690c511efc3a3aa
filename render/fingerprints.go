package render

import (
	"gbtool/internal/book/numbering"
	"gbtool/render/internal/document"
	"gbtool/render/internal/player"
	"gbtool/schema"
)

// Fingerprints gives those by which a saved game names its edition of a book, and the words of each paragraph, by id.
// Neither depends on the published numbers.
func Fingerprints(book *schema.Book) (edition string, paragraphs map[string]string, err error) {
	return player.Fingerprints(document.New(book, numbering.Assign(book)))
}
