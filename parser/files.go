package parser

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/frontmatter"
	"gbtool/parser/internal/layout"
)

// chapter is a file of the book, with its frontmatter.
type chapter struct {
	*layout.File
	source   *source.File
	settings *frontmatter.Frontmatter
}

// openFiles opens the files that are part of the book. The others go to the end of c.Files, where a finding can still quote them.
func (c *compiler) openFiles() {
	originals, main := source.Originals(c.Files), c.Files[0]
	var apart []*source.File
	for _, file := range c.Files {
		faults := len(c.found.Faults)
		opened := layout.Open(file, &c.found)
		settings := frontmatter.Read(opened.Frontmatter, &c.found)
		published, stated := settings.Published()
		var why i18n.Text
		switch {
		case stated:
		case originals[file] != nil:
			why = i18n.T("%s looks like a copy of %s, so it is left out of the book.").With(file.Name, originals[file].Name)
		case file != main && source.IsMain(main.Name) && source.IsOtherBook(file.Text, main.Text):
			why = i18n.T("%s is another book, so it is left out of this one.").With(file.Name)
		default:
			published = true
		}
		if !published && (source.IsMain(file.Name) || len(apart) == len(c.Files)-1) {
			published = true
			_, at := settings.Text("publish")
			c.found.Fault("stray-file", at,
				i18n.T("`publish: false` has no effect on a book’s main file."),
				i18n.T("It keeps the other files of a folder out of the book.")).Severity = diag.Note
		}
		if published {
			c.files = append(c.files, chapter{opened, file, settings})
			continue
		}
		apart, c.found.Faults = append(apart, file), c.found.Faults[:faults]
		if !stated {
			c.found.Fault("stray-file", file.Position(0, 0), why, i18n.T("Move it out of the book’s folder. If it belongs to the book, put `publish: true` in its frontmatter."))
		}
	}
	c.Files = make([]*source.File, 0, len(c.Files))
	for _, file := range c.files {
		c.Files = append(c.Files, file.source)
	}
	c.Files = append(c.Files, apart...)
}

// checkFiles reports the files that join the book without a paragraph, and that nothing shows to be meant for the reader.
func (c *compiler) checkFiles() {
	if !slices.ContainsFunc(c.passages, func(p *passage) bool { return p.ID != "" }) {
		return
	}
	printed, meant := map[string]bool{}, map[string]bool{}
	for _, p := range c.passages {
		printed[p.At.File] = true
		meant[p.At.File] = meant[p.At.File] || p.ID != "" || layout.IsOpeningTitle(p.Title, c.language) && source.PurposeOf(p.At.File) != source.WorkingNotes
	}
	for _, file := range c.files {
		_, stated := file.settings.Published()
		if stated || meant[file.Name] || !printed[file.Name] || source.IsMain(file.Name) {
			continue
		}
		purpose := source.PurposeOf(file.Name)
		if purpose == source.PartOfABook || purpose == source.Unknown && file.settings == c.settings && c.settings.Has("title") {
			continue
		}
		fault := c.found.Fault("stray-file", file.source.Position(0, 0),
			i18n.T("%s has no paragraph, but its text is published with the book.").With(file.Name),
			i18n.T("If it is not for the reader, put `publish: false` in its frontmatter, or move it. If it is, put `publish: true`."))
		if purpose == source.Unknown {
			fault.Severity = diag.Note
		}
	}
}
