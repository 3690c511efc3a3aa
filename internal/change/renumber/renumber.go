// Package renumber rewrites the numbers in a book's source, and nothing else.
package renumber

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/numbering"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
	"gbtool/schema"
)

// Move is one paragraph's change of number.
type Move struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Result is a renumbering that has been checked, but not yet written.
type Result struct {
	Moves []Move
	Plan  *edit.Plan
	// Warnings point at numbers that may be left wrong.
	Warnings []i18n.Text
}

// Shuffle plans a new deal. If the lock file already holds that deal, the source takes the numbers that were published.
func Shuffle(m *parser.Manuscript, lock *numbering.Lock, deal numbering.Deal) (*Result, error) {
	lock.Shuffle(m.Book, deal)
	numbers := lock.Update(m.Book)
	lock.Deal, lock.Numbers = nil, numbering.Numbers{}
	for id, n := range numbers {
		if !fold.IsNumber(id) {
			lock.Numbers[id] = n
		}
	}
	return plan(m, lock, numbers)
}

// Compact plans the closing of gaps. A shuffled edition keeps its published numbers.
func Compact(m *parser.Manuscript, lock *numbering.Lock) (*Result, error) {
	numbers := numbering.Compact(m.Book)
	if lock.Deal == nil {
		lock.Numbers = nil // named paragraphs will follow the numbered ones
	}
	lock.Rename(newIDs(numbers))
	return plan(m, lock, numbers)
}

// newIDs maps the id of each numbered paragraph that moves to its new one.
func newIDs(numbers numbering.Numbers) map[string]string {
	ids := map[string]string{}
	for id, n := range numbers {
		if to := strconv.Itoa(n); fold.IsNumber(id) && to != id {
			ids[id] = to
		}
	}
	return ids
}

func plan(m *parser.Manuscript, lock *numbering.Lock, numbers numbering.Numbers) (*Result, error) {
	for _, fault := range m.Faults {
		if slices.Contains([]string{"duplicate-paragraph", "syntax", "frontmatter", "link-label"}, fault.Rule) {
			return nil, i18n.T("%s: %s\nSome numbers could be missed or misread, so nothing was changed. Mend this first.").Err(fault.At.String(), fault.Message)
		}
	}
	ids := newIDs(numbers)
	edits, renames := rewrite(m, ids)
	changes, err := edit.New(m.Book.Dir, m.Files, edits, renames)
	if err != nil {
		return nil, err
	}
	if err := verify(m, changes, ids); err != nil {
		return nil, err
	}
	changes.Put(lock.Name, lock.File, lock.Text())
	result := &Result{Plan: changes, Warnings: numbering.Doubts(m.Book, m.Faults, numbers), Moves: []Move{}}
	for i := range m.Book.Paragraphs {
		if p := &m.Book.Paragraphs[i]; ids[p.ID] != "" {
			result.Moves = append(result.Moves, Move{From: p.Number, To: numbers[p.ID]})
		}
	}
	slices.SortFunc(result.Moves, func(a, b Move) int { return a.From - b.From })
	return result, changes.Check()
}

// rewrite keeps leading zeros: headings and file names stay as wide as their fellows, and a link as wide as it was.
func rewrite(m *parser.Manuscript, ids map[string]string) ([]edit.Edit, map[string]string) {
	texts := map[string]string{}
	for _, file := range m.Files {
		texts[file.Name] = file.Text
	}
	written := func(at schema.Position) string { return texts[at.File][at.Offset : at.Offset+at.Length] }
	renames, fileWidth := fileNames(m.Book, ids)
	headingWidth := 0
	for _, ref := range m.References {
		if ref.Kind == refactor.Paragraph && ref.Defines {
			headingWidth = max(headingWidth, padding(written(ref.At)))
		}
	}
	var edits []edit.Edit
	for _, ref := range m.References {
		if ref.Kind != refactor.Paragraph || ids[ref.ID] == "" || !fold.IsNumber(written(ref.At)) {
			continue
		}
		width := padding(written(ref.At))
		if ref.Defines {
			width = headingWidth
		} else if strings.HasPrefix(texts[ref.At.File][ref.At.Offset+ref.At.Length:], ".md") {
			width = fileWidth
		}
		edits = append(edits, edit.Edit{At: ref.At, Text: fmt.Sprintf("%0*s", width, ids[ref.ID])})
	}
	return edits, renames
}

// fileNames renames each file that is named after the one paragraph that it holds.
func fileNames(book *schema.Book, ids map[string]string) (renames map[string]string, width int) {
	held := map[string][]string{}
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		held[p.At.File] = append(held[p.At.File], p.ID)
	}
	for file, paragraphs := range held {
		stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
		if len(paragraphs) != 1 || !fold.IsNumber(stem) || fold.WithoutZeros(stem) != paragraphs[0] {
			delete(held, file)
			continue
		}
		width = max(width, padding(stem))
	}
	renames = map[string]string{}
	for file, paragraphs := range held {
		if id := ids[paragraphs[0]]; id != "" {
			renames[file] = path.Join(path.Dir(file), fmt.Sprintf("%0*s", width, id)+path.Ext(file))
		}
	}
	return renames, width
}

func padding(number string) int {
	if len(number) > 1 && number[0] == '0' {
		return len(number)
	}
	return 0
}
