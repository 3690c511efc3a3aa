package review

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/parser"
)

// skip is a question that the writer has set aside. It holds no number and no position, so that it outlives edits and renumbering.
type skip struct {
	Kind    proposal.Kind `json:"kind"`
	Subject string        `json:"subject"`
	// Opening is the first words of the paragraph, which tell apart the same sentence in two of them.
	Opening string `json:"opening,omitempty"`
}

const openingWords = 8

// wordsOf drops all that an editor or a new numbering could change.
func wordsOf(text string) []string {
	return strings.FieldsFunc(fold.String(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (v *version) opening(id string) string {
	p := v.paragraph(id)
	if p == nil {
		return ""
	}
	text := plainText(p.Text[:min(2, len(p.Text))])
	words := wordsOf(text[:min(len(text), 30*openingWords)])
	return strings.Join(words[:min(len(words), openingWords)], " ")
}

func (v *version) skipOf(q proposal.Question) skip {
	id := identify(q)
	return skip{q.Kind, strings.Join(wordsOf(id.subject), " "), v.opening(id.paragraph)}
}

// matcher tells the questions that were skipped. Once a paragraph opens with other words, its sentence alone decides.
func (v *version) matcher(skipped []skip) func(proposal.Question) bool {
	if len(skipped) == 0 {
		return func(proposal.Question) bool { return false }
	}
	openings := map[string]bool{}
	for i := range v.m.Book.Paragraphs {
		openings[v.opening(v.m.Book.Paragraphs[i].ID)] = true
	}
	known := map[skip]bool{}
	for _, entry := range skipped {
		if !openings[entry.Opening] {
			entry.Opening = ""
		}
		known[entry] = true
	}
	return func(q proposal.Question) bool {
		entry := v.skipOf(q)
		return known[entry] || known[skip{Kind: entry.Kind, Subject: entry.Subject}]
	}
}

const memoryFormat = 1

// memory is the file beside a book that lists what was skipped.
type memory struct {
	dir, name string
	// file is as it was last read, and nil if there is none.
	file *source.File
	// skipped is what earlier sittings left in it.
	skipped []skip
}

type storedMemory struct {
	Format  int    `json:"format"`
	Skipped []skip `json:"skipped"`
}

// memoryName follows the book's first file, since a lone file may share its folder with other books.
func memoryName(m *parser.Manuscript) string {
	return strings.TrimSuffix(filepath.Base(m.Files[0].Name), ".md") + ".review"
}

func readMemory(m *parser.Manuscript) (*memory, error) {
	kept := &memory{dir: m.Book.Dir, name: memoryName(m)}
	err := kept.reread()
	if err == nil && kept.file == nil {
		return kept, nil
	}
	var stored storedMemory
	if err == nil {
		err = json.Unmarshal([]byte(kept.file.Text), &stored)
	}
	switch where := filepath.Join(kept.dir, kept.name); {
	case stored.Format > memoryFormat:
		return nil, t("%s was written by a newer gbtool. Please upgrade.").Err(where)
	case err != nil || stored.Format != memoryFormat:
		return nil, t("%s cannot be read as a list of skipped questions. Restore it from a backup, or delete it to be asked them again.").Err(where)
	}
	kept.skipped = stored.Skipped
	return kept, nil
}

// reread refuses a link, which could lead out of the book's folder.
func (m *memory) reread() error {
	where := filepath.Join(m.dir, m.name)
	info, err := os.Lstat(where)
	m.file = nil
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil || !info.Mode().IsRegular():
		return fs.ErrInvalid
	}
	_, files, err := source.Read(where, nil)
	if err == nil {
		m.file = files[0]
	}
	return err
}

// put adds the file to a plan. What was skipped in earlier sittings stays, even while it is being asked again.
func (m *memory) put(plan *edit.Plan, skipped []skip) {
	var all []skip
	seen := map[skip]bool{}
	for _, entry := range slices.Concat(m.skipped, skipped) {
		if !seen[entry] {
			seen[entry], all = true, append(all, entry)
		}
	}
	var text bytes.Buffer
	if len(all) > 0 {
		encoder := json.NewEncoder(&text)
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(storedMemory{memoryFormat, all}) // strings always encode
	}
	plan.Put(m.name, m.file, text.String())
}
