package edit

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"gbtool/internal/base/i18n"
)

// A change to several files is staged in a hidden folder, as N.old and N.new for the Nth file. Writing the journal
// there is the point of no return: before it the book is untouched, and after it any run can finish the work.
const (
	stagingDir    = ".gbtool-edit"
	journalName   = stagingDir + "/journal.json"
	journalFormat = 1
)

type journal struct {
	Format int     `json:"format"`
	Files  []entry `json:"files"`
}

// entry holds SHA-256 sums, or "" for no file.
type entry struct {
	Name   string `json:"name"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func staged(i int, side string) string { return fmt.Sprintf("%s/%d.%s", stagingDir, i, side) }

func sum(content []byte) string {
	if content == nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

func commit(dir string, slots []*slot) error {
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return unchanged(err)
	}
	defer func() { _ = root.Close() }()
	held := make(chan os.Signal, 1) // Ctrl-C has no effect until the book is whole again
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(held)

	j, err := stage(root, slots)
	if err != nil {
		_ = root.RemoveAll(stagingDir)
		return unchanged(err)
	}
	for i, file := range j.Files {
		if err := move(root, staged(i, "new"), file.Name, file.After); err != nil {
			return j.undo(root, i, err)
		}
	}
	return clean(root)
}

func stage(root *os.Root, slots []*slot) (*journal, error) {
	if err := errors.Join(root.RemoveAll(stagingDir), root.Mkdir(stagingDir, 0o700)); err != nil {
		return nil, err
	}
	j := &journal{Format: journalFormat}
	for i, s := range slots {
		if info, err := root.Lstat(s.name); err == nil && !info.Mode().IsRegular() {
			return nil, i18n.T("%s is a link to a file kept elsewhere", "%s est un lien vers un fichier rangé ailleurs").Err(s.name)
		}
		j.Files = append(j.Files, entry{Name: s.name, Before: sum(s.before), After: sum(s.after)})
		if err := errors.Join(writeSynced(root, staged(i, "old"), s.before, s.mode), writeSynced(root, staged(i, "new"), s.after, s.mode)); err != nil {
			return nil, err
		}
	}
	content, err := json.MarshalIndent(j, "", "  ")
	if err = errors.Join(err, writeSynced(root, journalName+".part", content, 0o600)); err != nil {
		return nil, err
	}
	return j, root.Rename(journalName+".part", journalName)
}

func writeSynced(root *os.Root, name string, content []byte, mode fs.FileMode) error {
	if content == nil {
		return nil
	}
	file, err := root.Create(name)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	_ = file.Chmod(mode) // some file systems have no modes
	return errors.Join(err, file.Sync(), file.Close())
}

// move makes name hold the content with that sum. Finding the work done is no fault, as two runs may both be at it.
func move(root *os.Root, from, name, wanted string) error {
	var err error
	if wanted == "" {
		err = root.Remove(name)
	} else if err = root.MkdirAll(path.Dir(name), 0o755); err == nil {
		err = root.Rename(from, name)
	}
	if err != nil && sumOf(root, name) == wanted {
		return nil
	}
	return err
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

// undo puts back the files before the one that failed. Swapping the journal first lets Recover finish the undoing too.
func (j *journal) undo(root *os.Root, failed int, cause error) error {
	if root.Rename(journalName, journalName+".undo") != nil || j.rollBack(root, failed) != nil {
		return stranded(root.Name(), j.Files[failed].Name)
	}
	return unchanged(cause)
}

func (j *journal) rollBack(root *os.Root, count int) error {
	for i, file := range j.Files[:count] {
		if sumOf(root, file.Name) == file.Before {
			continue
		}
		if err := move(root, staged(i, "old"), file.Name, file.Before); err != nil {
			return err
		}
	}
	return clean(root)
}

// clean removes the journal first, so that no run finds it without its files.
func clean(root *os.Root) error {
	err := errors.Join(root.RemoveAll(journalName), root.RemoveAll(journalName+".undo"))
	_ = root.RemoveAll(stagingDir)
	return err
}

// Recover finishes a change to the book in dir that was cut short, and says whether there was one.
// It writes nothing if any of that change's files has been edited since.
func Recover(dir string) (bool, error) {
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return false, nil //nolint:nilerr // no folder, no journal
	}
	defer func() { _ = root.Close() }()
	content, err := root.ReadFile(journalName)
	undoing := err != nil
	if undoing {
		if content, err = root.ReadFile(journalName + ".undo"); err != nil {
			return false, nil //nolint:nilerr // as above
		}
	}
	var j journal
	if json.Unmarshal(content, &j) != nil || j.Format != journalFormat {
		return false, stranded(dir, journalName)
	}
	for _, file := range j.Files {
		now := sumOf(root, file.Name)
		if now != file.Before && now != file.After || !isBookFile(file.Name) {
			return false, stranded(dir, file.Name)
		}
	}
	if undoing {
		return true, j.rollBack(root, len(j.Files))
	}
	for i, file := range j.Files {
		if move(root, staged(i, "new"), file.Name, file.After) != nil {
			return false, stranded(dir, file.Name)
		}
	}
	return true, clean(root)
}

// isBookFile keeps a journal that came with someone else's book from writing anything but a manuscript.
func isBookFile(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return !strings.Contains("/"+filepath.ToSlash(name), "/.") && slices.Contains([]string{".md", ".markdown", ".txt", ".lock"}, extension)
}

func stranded(dir, name string) error {
	return i18n.T(
		"a change to this book was cut short, and %s stops gbtool from finishing it. The folder %s holds its files as they were (.old) and "+
			"as they were to be (.new), in the order of its journal. Copy back what you need, then delete that folder.",
		"une modification de ce livre a été interrompue, et %s empêche gbtool de la terminer. Le dossier %s contient ses fichiers d’avant (.old) et "+
			"d’après (.new), dans l’ordre de son journal. Recopiez ce qu’il vous faut, puis supprimez ce dossier.",
	).Err(name, filepath.Join(dir, stagingDir))
}
