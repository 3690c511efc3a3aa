package main

import (
	"gbtool/internal/edit"
	"gbtool/internal/i18n"
	"gbtool/internal/source"
	"gbtool/parser"
)

// open compiles the book that args names, or the default one. A file of a book stands for the whole book.
func (a *app) open(args []string) (*parser.Manuscript, error) {
	path := source.Default()
	if len(args) > 0 {
		path = source.BookOf(args[0])
	}
	m, err := parser.Load(path)
	if err != nil {
		return nil, err
	}
	if recovered, err := edit.Recover(m.Book.Dir); err != nil || !recovered {
		return m, err
	}
	a.warn(i18n.T("A change to this book had been interrupted; it is now finished.", "Une modification de ce livre avait été interrompue ; elle est maintenant terminée."))
	return parser.Load(path)
}
