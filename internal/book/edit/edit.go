// Package edit is the one way in which gbtool changes a writer's files.
//
// A plan keeps each file's encoding and line ends, refuses a file that has changed since it was read,
// and changes all of its files or none. Changes to one folder take turns, and each keeps what it replaced, for Undo.
package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

// Edit replaces the bytes that At covers. A "\n" in Text becomes the file's own line end.
type Edit struct {
	At   schema.Position
	Text string
}

// Plan is a set of changes to a book, not yet made.
type Plan struct {
	// Changes are in the order of the book's files.
	Changes []Change

	dir string
	// read holds the book's files, changed or not: a change that suits one text of the book may not suit another.
	read []*source.File
}

// Change is what happens to one file.
type Change struct {
	// File is the file as it was read. It is nil for a new one.
	File *source.File
	// Name and Text are what the file becomes. Name is empty for a file that is removed.
	Name, Text string
	// Edits turn File.Text into Text. They are sorted, and do not overlap.
	Edits []Edit
}

// New plans edits and renames (old name to new) among the files of the book in dir. It touches no file.
func New(dir string, files []*source.File, edits []Edit, renames map[string]string) (*Plan, error) {
	byFile := map[string][]Edit{}
	for _, edit := range edits {
		byFile[edit.At.File] = append(byFile[edit.At.File], edit)
	}
	plan := &Plan{dir: dir, read: files}
	for _, file := range files {
		change := Change{File: file, Name: cmp.Or(renames[file.Name], file.Name)}
		if err := change.edit(byFile[file.Name]); err != nil {
			return nil, err
		}
		delete(byFile, file.Name)
		if change.Name != file.Name || change.Text != file.Text {
			plan.Changes = append(plan.Changes, change)
		}
	}
	for _, edit := range edits {
		if byFile[edit.At.File] != nil {
			return nil, i18n.T("%s is not a file of this book").Err(edit.At.File)
		}
	}
	return plan, nil
}

func (c *Change) edit(edits []Edit) error {
	slices.SortStableFunc(edits, func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.At.Offset, b.At.Offset), cmp.Compare(a.At.Length, b.At.Length))
	})
	var text strings.Builder
	before, done, newline := c.File.Text, 0, lineEnd(c.File.Text)
	text.Grow(len(before) + len(before)/16)
	for _, edit := range slices.Compact(edits) {
		end := edit.At.Offset + edit.At.Length
		if edit.At.Offset < done || edit.At.Length < 0 || end > len(before) {
			return i18n.T("%s: this change clashes with another, so none was made. Make it by hand and try again.").Err(edit.At.String())
		}
		edit.Text = strings.ReplaceAll(strings.ReplaceAll(edit.Text, "\r\n", "\n"), "\n", newline)
		text.WriteString(before[done:edit.At.Offset])
		text.WriteString(edit.Text)
		c.Edits, done = append(c.Edits, edit), end
	}
	text.WriteString(before[done:])
	c.Text = text.String()
	return nil
}

func lineEnd(text string) string {
	switch i := strings.IndexAny(text, "\r\n"); {
	case i < 0 || text[i] == '\n':
		return "\n"
	case strings.HasPrefix(text[i:], "\r\n"):
		return "\r\n"
	}
	return "\r"
}

// Put adds a whole file to the plan, such as the lock file. old is what was read there, or nil if nothing was.
// An empty text removes the file.
func (p *Plan) Put(name string, old *source.File, text string) {
	switch {
	case old == nil && text == "", old != nil && old.Text == text:
	case text == "":
		p.Changes = append(p.Changes, Change{File: old})
	case old == nil:
		p.Changes = append(p.Changes, Change{Name: name, Text: text})
	default:
		whole := Edit{At: old.Position(0, len(old.Text)), Text: text}
		p.Changes = append(p.Changes, Change{File: old, Name: name, Text: text, Edits: []Edit{whole}})
	}
}

// Diff shows the plan as a unified diff.
func (p *Plan) Diff() string {
	var b strings.Builder
	for _, change := range p.Changes {
		from, before := "/dev/null", ""
		if change.File != nil {
			from, before = change.File.Name, change.File.Text
		}
		if change.File != nil && change.Name != "" && change.Name != from {
			b.WriteString("rename from " + from + "\nrename to " + change.Name + "\n")
		}
		_, hunks, _ := strings.Cut(string(diff.Diff(from, []byte(before), cmp.Or(change.Name, "/dev/null"), []byte(change.Text))), "\n")
		b.WriteString(hunks)
	}
	return b.String()
}
