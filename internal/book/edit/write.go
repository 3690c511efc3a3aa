package edit

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// File is one path, with its bytes before and after a change. Nil is no file, so that a rename is two of these.
type File struct {
	// Name has forward slashes, and starts from the folder of the change.
	Name          string
	Before, After []byte
	// Mode is 0 for the usual permissions of a new file.
	Mode fs.FileMode
}

// Write is Apply for files that are not a book's text. It makes dir if need be, and leaves no new folder if it fails.
func Write(dir, command string, files ...*File) error {
	for _, file := range files {
		// A name that cannot be made is found before the folder gets a lock file.
		if _, err := os.Lstat(filepath.Join(dir, file.Name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return unwritable(dir, err)
		}
	}
	_, missing := os.Stat(dir)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return unwritable(dir, err)
	}
	err := withLock(dir, func(root *os.Root) error { return (&journal{Command: command}).commit(root, files) })
	if err != nil && errors.Is(missing, fs.ErrNotExist) && IsEmpty(dir) {
		_ = os.RemoveAll(filepath.Join(dir, historyDir))
		_ = os.Remove(dir)
	}
	return err
}

// Create is Write for new files. It replaces none.
func Create(dir, command string, contents map[string][]byte) error {
	var files []*File
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, &File{Name: name, After: append([]byte{}, contents[name]...)})
	}
	return Write(dir, command, files...)
}

// IsEmpty reports whether dir is missing, or is a folder that holds nothing of the writer's.
func IsEmpty(dir string) bool {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return len(entries) == 0 || len(entries) == 1 && entries[0].Name() == historyDir
}
