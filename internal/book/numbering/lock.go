package numbering

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

const lockFormat = 1

// Lock is the file beside a book that keeps its published numbers from one build to the next.
type Lock struct {
	// Name is relative to the book's folder. File is the lock as it was read, and nil if there is none yet.
	Name string
	File *source.File
	// Deal is nil while the numbers of the source stand, and Numbers then holds only the named paragraphs.
	Deal    *Deal
	Numbers Numbers
}

type storedLock struct {
	Format          int     `json:"format"`
	Shuffled        bool    `json:"shuffled"`
	Seed            uint64  `json:"seed,omitempty"`
	VictoryAnywhere bool    `json:"victoryAnywhere,omitempty"`
	Numbers         Numbers `json:"numbers"`
}

// Current is the numbering that the next render will use. It follows the lock file, and never writes it.
func Current(book *schema.Book) (Numbers, error) {
	lock, err := ReadLock(book)
	if err != nil {
		return nil, err
	}
	return lock.Update(book), nil
}

// ReadLock reads a book's lock file, or returns an empty lock if it has none.
func ReadLock(book *schema.Book) (*Lock, error) {
	lock := &Lock{Name: lockName(book)}
	where := filepath.Join(book.Dir, lock.Name)
	content, err := readPlainFile(where)
	if errors.Is(err, fs.ErrNotExist) {
		return lock, nil
	}
	var stored storedLock
	if err == nil {
		lock.File, err = source.Decode(lock.Name, content)
		if err == nil {
			err = json.Unmarshal([]byte(lock.File.Text), &stored)
		}
	}
	switch {
	case stored.Format > lockFormat:
		return nil, i18n.T("%s was written by a newer gbtool. Please upgrade.").Err(where)
	case err != nil || stored.Format != lockFormat || !stored.Numbers.inRange():
		return nil, i18n.T("%s cannot be read as a list of paragraph numbers. Restore it from a backup, or delete it to deal new numbers.").Err(where)
	}
	lock.Numbers = stored.Numbers
	if stored.Shuffled {
		lock.Deal = &Deal{Seed: stored.Seed, VictoryAnywhere: stored.VictoryAnywhere}
	}
	return lock, nil
}

// readPlainFile refuses a link, which could lead out of the book's folder, and anything too large to be a lock.
func readPlainFile(name string) ([]byte, error) {
	info, err := os.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > limits.SourceBytes {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(name)
}

func (numbers Numbers) inRange() bool {
	for _, n := range numbers {
		if n < 0 || n > limits.ParagraphNumber {
			return false
		}
	}
	return true
}

// lockName is book.lock, or NAME.lock for the lone file NAME.md, which may share its folder with other books.
// A book that has grown from one file keeps the lock that it had.
// Any other kind of file keeps its extension, so that book.docx never takes the lock of the book.md beside it.
func lockName(book *schema.Book) string {
	own := map[string]bool{}
	for i := range book.Paragraphs {
		file := book.Paragraphs[i].At.File
		if i > 0 && file == book.Paragraphs[i-1].At.File {
			continue
		}
		if extension := path.Ext(file); extension != "" && !strings.EqualFold(extension, ".md") {
			return LockBeside(book.Dir, file)
		}
		own[strings.TrimSuffix(file, path.Ext(file))+".lock"] = true
	}
	entries, _ := os.ReadDir(filepath.Clean(book.Dir))
	for _, entry := range entries {
		if own[entry.Name()] {
			return entry.Name()
		}
	}
	if names := slices.Collect(maps.Keys(own)); len(names) == 1 && !strings.Contains(names[0], "/") && !exists(book.Dir, "book.md") {
		return names[0]
	}
	return "book.lock"
}

// LockBeside names the lock of a manuscript that is not Markdown. A Word file that is saved again as .odt keeps the one that it had.
func LockBeside(dir, manuscript string) string {
	own := manuscript + ".lock"
	stem, isODT := strings.CutSuffix(manuscript, ".odt")
	if isODT && !exists(dir, own) && exists(dir, stem+".docx.lock") {
		return stem + ".docx.lock"
	}
	return own
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

// Shuffle deals the numbers afresh, unless the lock already holds that deal. Update gives the result.
func (l *Lock) Shuffle(book *schema.Book, deal Deal) {
	if l.Deal == nil || *l.Deal != deal {
		l.Deal, l.Numbers = &deal, shuffle(book, deal, l.Numbers, nil)
	}
}

// Update gives every paragraph its number, moving none that the lock knows unless a fixed one needs its place.
// It changes the lock in memory only.
func (l *Lock) Update(book *schema.Book) Numbers {
	if l.Deal != nil {
		l.Numbers = shuffle(book, *l.Deal, nil, l.Numbers)
		return maps.Clone(l.Numbers)
	}
	numbers := assign(book, l.Numbers)
	l.Numbers = Numbers{}
	for i := range book.Paragraphs {
		if p := &book.Paragraphs[i]; !isNumbered(p) {
			l.Numbers[p.ID] = numbers[p.ID]
		}
	}
	return numbers
}

// Rename lets paragraphs keep their published numbers under new ids (old id to new).
func (l *Lock) Rename(ids map[string]string) {
	numbers := Numbers{}
	for id, n := range l.Numbers {
		if _, renamed := ids[id]; !renamed {
			numbers[id] = n
		}
	}
	for old, id := range ids {
		if n, known := l.Numbers[old]; known {
			numbers[id] = n
		}
	}
	l.Numbers = numbers
}

// Text is the content of the lock file, one paragraph to a line. It is empty when there is nothing to keep.
func (l *Lock) Text() string {
	if len(l.Numbers) == 0 {
		return ""
	}
	stored := storedLock{Format: lockFormat, Numbers: l.Numbers}
	if l.Deal != nil {
		stored.Shuffled, stored.Seed, stored.VictoryAnywhere = true, l.Deal.Seed, l.Deal.VictoryAnywhere
	}
	content, _ := json.MarshalIndent(stored, "", "  ") // strings and numbers always encode
	return string(content) + "\n"
}

// Save writes the lock file in the book's folder if it has changed, and says whether it did.
func (l *Lock) Save(dir string) (bool, error) {
	text := l.Text()
	if text == "" || l.File != nil && strings.ReplaceAll(l.File.Text, "\r\n", "\n") == text {
		return false, nil
	}
	plan, err := edit.New(dir, nil, nil, nil)
	if err != nil {
		return false, err
	}
	plan.Put(l.Name, l.File, text)
	err = plan.Apply("render")
	return err == nil, err
}
