package document

import "gbtool/internal/book/paper"

// Edition says how to make a book for print or e-readers.
type Edition struct {
	Paper paper.Size
	// WriteRules adds a chapter of rules to a book that has none.
	WriteRules bool
}
