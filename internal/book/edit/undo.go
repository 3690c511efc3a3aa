package edit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

// UndoOptions say what Undo does.
type UndoOptions struct {
	// Redo takes back the last undoing.
	Redo bool
	// DryRun checks everything and changes nothing.
	DryRun bool
}

// Undone is a change that was taken back.
type Undone struct {
	Command string
	Time    time.Time
	// Restored and Removed name the files that got their former text back, and those that the change had made.
	Restored, Removed []string
	// OthersEdited is set if a file of the book that the change left alone has been edited or added since.
	OthersEdited bool
}

// HasHistory reports whether gbtool has changed something in dir.
func HasHistory(dir string) bool { return isFile(dir, lockName) }

// Undo takes back the latest change to the book at path that still stands. It refuses if one of its files has been edited since.
func Undo(path string, options UndoOptions) (undone *Undone, err error) {
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		path, _ = filepath.EvalSymlinks(path)
	}
	dir, loneFile := splitBook(path)
	if !HasHistory(dir) {
		return nil, nothingToUndo(path, options.Redo)
	}
	err = withLock(dir, func(root *os.Root) error {
		number, kept, err := latestStanding(root, loneFile, options.Redo)
		if err != nil {
			return err
		}
		if kept == nil {
			return nothingToUndo(path, options.Redo)
		}
		files, err := kept.reversal(root, recordDir(number))
		if err != nil {
			return err
		}
		undone = kept.describe(path, files)
		if options.DryRun {
			return nil
		}
		j := &journal{Command: kept.Command, Reverts: number, Undo: !options.Redo, Rest: kept.Rest}
		return j.commit(root, files)
	})
	return undone, err
}

// latestStanding finds the last change, or with redo the last undoing, that has not been taken back. It is nil if there is none.
func latestStanding(root *os.Root, loneFile string, redo bool) (int, *journal, error) {
	reverted := map[int]bool{}
	for _, number := range records(root) {
		kept, err := readJournal(root, recordDir(number)+"/"+journalFile)
		where := filepath.Join(root.Name(), recordDir(number))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case errors.Is(err, errNewer):
			return 0, nil, i18n.T("%s was written by a newer gbtool. Please upgrade.").Err(where)
		case err != nil:
			return 0, nil, damaged(where)
		}
		reverted[kept.Reverts] = true
		switch {
		case reverted[number] || !kept.concerns(loneFile):
		case kept.Undo == redo:
			return number, kept, nil
		case redo && kept.Reverts == 0:
			// The book has gone another way since.
			return 0, nil, nil
		}
	}
	return 0, nil, nil
}

// concerns tells the changes of a book that is one file from those of others in its folder. Its lock file and the like share its name.
// A review whose answers were all taken back concerns no book.
func (j *journal) concerns(loneFile string) bool {
	return slices.ContainsFunc(j.Files, func(e entry) bool {
		owner := strings.TrimSuffix(strings.TrimSuffix(e.Name, ".lock"), ".review")
		isOwn := loneFile == "" || owner == loneFile || owner != e.Name && owner+".md" == loneFile
		return isOwn && e.Before != e.After
	})
}

// reversal lists what would take the change back. A file that is already as it was needs nothing.
func (j *journal) reversal(root *os.Root, dir string) ([]*File, error) {
	var files []*File
	for i, file := range j.Files {
		old := copyName(dir, i, "old")
		former, mode, err := readCopy(root, old, file.Before)
		if err != nil {
			return nil, damaged(filepath.Join(root.Name(), dir))
		}
		now := sumOf(root, file.Name)
		if now == file.Before {
			continue
		}
		present, presentMode, err := readCopy(root, file.Name, file.After)
		switch {
		case err != nil || now != file.After:
			return nil, j.editedSince(root, file, old)
		case present != nil && presentMode&0o200 == 0:
			return nil, readOnly(file.Name)
		}
		files = append(files, &File{Name: file.Name, Before: present, After: former, Mode: mode})
	}
	return files, nil
}

func (j *journal) describe(path string, files []*File) *Undone {
	undone := &Undone{Command: j.Command, Time: j.Time, Restored: []string{}, Removed: []string{}}
	for _, file := range files {
		if file.After == nil {
			undone.Removed = append(undone.Removed, file.Name)
		} else {
			undone.Restored = append(undone.Restored, file.Name)
		}
	}
	if _, book, err := source.Read(path, nil); err == nil && j.Rest != "" {
		undone.OthersEdited = restOf(book, j.Files) != j.Rest
	}
	return undone
}

func (j *journal) editedSince(root *os.Root, file entry, old string) error {
	where := i18n.Text{}
	if file.Before != "" {
		where = i18n.T(" Its text from before is in %s, to copy from by hand.").With(filepath.Join(root.Name(), old))
	}
	return i18n.T("%s has been edited since `gbtool %s` changed the book. Going back would lose that work, so nothing was changed.%s").Err(file.Name, j.Command, where)
}

func nothingToUndo(path string, redo bool) error {
	if redo {
		return i18n.T("there is nothing to redo in %s.").Err(path)
	}
	return i18n.T("there is nothing to undo in %s.").Err(path)
}

func damaged(where string) error {
	return i18n.T("%s is damaged, so that change cannot be taken back and nothing was changed. Delete that folder to reach the changes before it.").Err(where)
}
