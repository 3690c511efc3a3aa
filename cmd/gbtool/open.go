package main

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
	"gbtool/parser"
)

// open compiles the book that args names, or the default one, in any format. A file of a book stands for the whole book.
func (a *app) open(args []string) (*parser.Manuscript, error) {
	m, _, err := a.load(bookPath(args))
	return m, err
}

// openToRewrite is open for a command that changes the source, which must then be gbtool's own.
func (a *app) openToRewrite(args []string) (*parser.Manuscript, error) {
	path := bookPath(args)
	m, from, err := a.load(path)
	if err == nil && from != "" {
		return nil, neverRewritten(path, from)
	}
	return m, err
}

func neverRewritten(path, from string) error {
	return i18n.T("%[1]s is in the %[2]s format, which gbtool reads but never rewrites. Make a book of it with `gbtool import %[1]s -o book`, and run this command on that.").Err(path, from)
}

func bookPath(args []string) string {
	if len(args) > 0 {
		return source.BookOf(args[0])
	}
	return source.Default()
}

func (a *app) load(path string) (m *parser.Manuscript, from string, err error) {
	return a.loadWith(path, parser.Load)
}

func (a *app) loadWith(path string, load func(string) (*parser.Manuscript, error)) (m *parser.Manuscript, from string, err error) {
	notice, unsettled := edit.Read(path, func() { m, from, err = importer.LoadWith(path, load) })
	if unsettled != nil {
		return nil, "", unsettled
	}
	if notice.In(a.lang) != "" {
		a.warn(notice)
	}
	return m, from, err
}
