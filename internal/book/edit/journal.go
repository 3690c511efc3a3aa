package edit

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
)

// A change is staged in a hidden folder, as N.old and N.new for the Nth file. Before its journal is written there the
// book is untouched, and after that any run can settle it. The journal is renamed if the change is being taken back.
const (
	stagingDir    = ".gbtool-edit"
	journalFile   = "journal.json"
	journalName   = stagingDir + "/" + journalFile
	reversedName  = journalName + ".undo"
	journalFormat = 1
)

type journal struct {
	Format  int       `json:"format"`
	Command string    `json:"command,omitempty"`
	Time    time.Time `json:"time,omitzero"`
	// Run tells the changes of one process, such as the answers of a review, which are undone together.
	Run string `json:"run,omitempty"`
	// Reverts is the number of the change that this one takes back. Undo is not set if that was itself an undoing.
	Reverts int  `json:"reverts,omitempty"`
	Undo    bool `json:"undo,omitempty"`
	// Rest sums up the book's other files.
	Rest  string  `json:"rest,omitempty"`
	Files []entry `json:"files"`
}

// entry holds SHA-256 sums, or "" for no file.
type entry struct {
	Name   string `json:"name"`
	Before string `json:"before"`
	After  string `json:"after"`
}

var thisRun = rand.Text()

func copyName(dir string, i int, side string) string { return fmt.Sprintf("%s/%d.%s", dir, i, side) }

func sum(content []byte) string {
	if content == nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

func sumOf(root *os.Root, name string) string {
	content, err := root.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ""
	case err != nil:
		return "unreadable"
	}
	return sum(append([]byte{}, content...))
}

func entriesOf(files []*File) []entry {
	entries := make([]entry, len(files))
	for i, file := range files {
		entries[i] = entry{Name: file.Name, Before: sum(file.Before), After: sum(file.After)}
	}
	return entries
}

func restOf(book []*source.File, changed []entry) string {
	skipped := map[string]bool{}
	for _, file := range changed {
		skipped[file.Name] = true
	}
	hash := sha256.New()
	for _, file := range book {
		if !skipped[file.Name] {
			fmt.Fprintln(hash, file.Name, sum([]byte(file.Text)))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// stage copies the files, and writes the journal last.
func (j *journal) stage(root *os.Root, files []*File) error {
	if err := errors.Join(root.RemoveAll(stagingDir), makeHidden(root, stagingDir)); err != nil {
		return err
	}
	j.Format, j.Time, j.Run = journalFormat, time.Now().UTC().Truncate(time.Second), thisRun
	j.Files = entriesOf(files)
	for i, file := range files {
		var modeBefore fs.FileMode
		if info, err := root.Lstat(file.Name); err == nil && file.Before != nil {
			if !info.Mode().IsRegular() {
				return i18n.T("%s is a link to a file kept elsewhere").Err(file.Name)
			}
			modeBefore = info.Mode().Perm()
		}
		oldErr := writeSynced(root, copyName(stagingDir, i, "old"), file.Before, modeBefore)
		newErr := writeSynced(root, copyName(stagingDir, i, "new"), file.After, file.Mode)
		if err := errors.Join(oldErr, newErr); err != nil {
			return err
		}
	}
	return j.write(root, stagingDir)
}

func (j *journal) write(root *os.Root, dir string) error {
	name := dir + "/" + journalFile
	content, err := json.MarshalIndent(j, "", "  ")
	err = errors.Join(err, writeSynced(root, name+".part", content, 0))
	if err != nil {
		return err
	}
	return root.Rename(name+".part", name)
}

func writeSynced(root *os.Root, name string, content []byte, mode fs.FileMode) error {
	if content == nil {
		return nil
	}
	file, err := root.Create(name)
	if err != nil {
		return err
	}
	if mode != 0 {
		_ = file.Chmod(mode) // some file systems have no modes
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}

var (
	errDamaged = errors.New("damaged journal")
	errNewer   = errors.New("journal of a later format")
)

func readJournal(root *os.Root, name string) (*journal, error) {
	content, err := root.ReadFile(name)
	if err != nil {
		return nil, err
	}
	j := new(journal)
	err = json.Unmarshal(content, j)
	switch {
	case j.Format > journalFormat:
		return nil, errNewer
	case err != nil || j.Format != journalFormat || slices.ContainsFunc(j.Files, func(e entry) bool { return !isBookFile(e.Name) }):
		return nil, errDamaged
	}
	return j, nil
}

// isBookFile keeps a journal that came with someone else's book from writing settings or programs, such as git's.
// A folder may be a link to one of those, so only what lies beside the journal's own may have any extension.
func isBookFile(name string) bool {
	name = filepath.ToSlash(name)
	if picture.HasExtension(name) || name == source.ApartFile {
		return true
	}
	isText := slices.Contains([]string{".md", ".markdown", ".txt", ".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
	return !strings.Contains("/"+name, "/.") && (isText || !strings.Contains(name, "/"))
}
