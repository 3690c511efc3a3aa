package renumber

import (
	"cmp"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
	"gbtool/schema"
)

// verify reads the book as the plan would leave it, and demands the same graph and text under the new numbers.
func verify(m *parser.Manuscript, plan *edit.Plan, ids map[string]string) error {
	if len(ids) == 0 {
		return nil
	}
	after, err := refactor.Reread(m, plan)
	if err != nil {
		return err
	}
	index := after.Book.Index()
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		if _, found := index[cmp.Or(ids[p.ID], p.ID)]; !found {
			return lostHeading(m, p)
		}
	}
	if after.Book.Start != cmp.Or(ids[m.Book.Start], m.Book.Start) {
		return i18n.T("the book would start elsewhere, so nothing was changed. Write “start: %s” in its frontmatter and try again.").Err(m.Book.Start)
	}
	if at, differs := refactor.Differs(m.Book, after.Book, ids, nil); differs {
		return i18n.T("%s: this would read differently under the new numbers, so nothing was changed. If the headings are bare numbers, " +
			"convert the book with `gbtool import` first. Or use `gbtool render --shuffle`, which leaves the source alone.").Err(at.String())
	}
	return nil
}

// lostHeading explains a limit of manuscripts: a bare number out of order is a heading only if a link leads to it.
func lostHeading(m *parser.Manuscript, p *schema.Paragraph) error {
	if followsText(m, p.At) {
		return i18n.T("%s: paragraph %s starts in the middle of a line, and would be lost under its new number, so nothing was changed. Put its number on a line of its own, like the others.").Err(p.At.String(), p.ID)
	}
	return i18n.T("%s: under its new number, paragraph %s would be read as plain text, so nothing was changed. "+
		"A bare number out of order is a heading only if a link leads to it. "+
		"Convert the book with `gbtool import` first, or use `gbtool render --shuffle`, which leaves the source alone.").Err(p.At.String(), p.ID)
}

// followsText reports whether more than a heading's signs and label stands before that place, on its line.
func followsText(m *parser.Manuscript, at schema.Position) bool {
	for _, file := range m.Files {
		if file.Name == at.File {
			line := file.Text[strings.LastIndexAny(file.Text[:at.Offset], "\r\n")+1 : at.Offset]
			return len(strings.Fields(line)) > 2
		}
	}
	return false
}
