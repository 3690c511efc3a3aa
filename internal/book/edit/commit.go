package edit

import (
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path"
	"syscall"

	"gbtool/internal/base/i18n"
)

// hangUp is SIGHUP, for which js/wasm has no name.
const hangUp = syscall.Signal(1)

// errSaved says that a file does not hold what was to be replaced. Editors take no lock.
var errSaved = errors.New("saved meanwhile")

// commit changes all of the files or none. The folder must be locked.
func (j *journal) commit(root *os.Root, files []*File) error {
	held := make(chan os.Signal, 1) // Ctrl-C has no effect until the book is whole again
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, hangUp)
	defer signal.Stop(held)

	if err := j.stage(root, files); err != nil {
		_ = root.RemoveAll(stagingDir)
		return unwritable(root.Name(), err)
	}
	failed, cause := j.advance(root)
	if cause == nil {
		return j.archive(root)
	}
	if err := j.rollBack(root); err != nil {
		return err
	}
	switch {
	case !errors.Is(cause, errSaved):
		return unwritable(root.Name(), cause)
	case failed.Before == "":
		return alreadyExists(failed.Name)
	}
	return changedMeanwhile(failed.Name)
}

// advance replaces the files that have yet to be, and stops at the first that it cannot.
func (j *journal) advance(root *os.Root) (entry, error) {
	for i, file := range j.Files {
		if j.isReplaced(root, i) {
			continue
		}
		if err := replace(root, file.Name, file.Before, copyName(stagingDir, i, "new"), file.After); err != nil {
			return file, err
		}
	}
	return entry{}, nil
}

// isReplaced reports whether the Nth file has had its turn, whatever was saved in it since.
func (j *journal) isReplaced(root *os.Root, i int) bool {
	if j.Files[i].After == "" {
		return !exists(root, j.Files[i].Name)
	}
	return !exists(root, copyName(stagingDir, i, "new"))
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// replace moves a staged copy over name, or removes name if no sum is wanted, provided that it holds what is expected.
func replace(root *os.Root, name, expected, staged, wanted string) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	// A second name for the file shows a save that slips in between the check and the move. Not every disk has links.
	const watched = stagingDir + "/watched"
	_ = root.Remove(watched)
	_ = root.Link(name, watched)
	defer func() { _ = root.Remove(watched) }()
	checked, _ := root.Lstat(name)
	if sumOf(root, name) != expected {
		return errSaved
	}
	if now, _ := root.Lstat(name); now != nil && !os.SameFile(checked, now) {
		return errSaved
	}
	var err error
	if wanted == "" {
		err = root.Remove(name)
	} else {
		err = root.Rename(staged, name)
	}
	if late := sumOf(root, watched); err != nil || late == "" || late == expected {
		return err
	}
	// The copy goes back, so that this file counts as never replaced.
	if wanted != "" {
		_ = root.Link(name, staged)
	}
	return errors.Join(errSaved, root.Rename(watched, name))
}

// rollBack puts back the files that were replaced. Renaming the journal first lets a later run finish this too.
// A file that was saved after its turn stays as it is, and so does the staging folder, which holds its former text.
func (j *journal) rollBack(root *os.Root) error {
	if exists(root, journalName) && root.Rename(journalName, reversedName) != nil {
		return stranded(root.Name(), journalName)
	}
	var stuck error
	for i, file := range j.Files {
		old := copyName(stagingDir, i, "old")
		isBack := file.Before != "" && !exists(root, old)
		if !j.isReplaced(root, i) || isBack || sumOf(root, file.Name) == file.Before {
			continue
		}
		if replace(root, file.Name, file.After, old, file.Before) != nil {
			stuck = stranded(root.Name(), file.Name)
		}
	}
	if stuck != nil {
		return stuck
	}
	j.removeEmptyFolders(root)
	return discard(root)
}

func (j *journal) removeEmptyFolders(root *os.Root) {
	for _, file := range j.Files {
		for dir := path.Dir(file.Name); dir != "."; dir = path.Dir(dir) {
			if info, err := root.Lstat(dir); err != nil || !info.IsDir() || root.Remove(dir) != nil {
				break
			}
		}
	}
}

// discard removes the journal first, so that no run finds it without its files.
func discard(root *os.Root) error {
	if errors.Join(root.RemoveAll(journalName), root.RemoveAll(reversedName)) != nil {
		return stranded(root.Name(), journalName)
	}
	_ = root.RemoveAll(stagingDir)
	return nil
}

// settle finishes a change that was cut short, or takes it back if a file that it had yet to replace has been edited.
func settle(root *os.Root) (notice i18n.Text, err error) {
	takenBack := i18n.T("A change to this book had been interrupted, and could not be finished; the book is back as it was, with your edits.")
	name := journalName
	if !exists(root, name) {
		name = reversedName
	}
	if !exists(root, name) {
		return notice, nil
	}
	j, err := readJournal(root, name)
	if err != nil {
		return notice, stranded(root.Name(), name)
	}
	if name == reversedName {
		return takenBack, j.rollBack(root)
	}
	if _, err := j.advance(root); err != nil {
		return takenBack, j.rollBack(root)
	}
	return i18n.T("A change to this book had been interrupted; it is now finished."), j.archive(root)
}
