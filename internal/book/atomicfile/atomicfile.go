// Package atomicfile writes an output whole or not at all. A writer's own files go through package edit.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"gbtool/internal/base/i18n"
)

// Write replaces path by renaming a finished copy over it, and makes its folder if need be.
// A file that exists keeps its permissions; a new one gets mode.
func Write(path string, content []byte, mode fs.FileMode) error {
	if err := write(path, content, mode); err != nil {
		return i18n.T("cannot write %s: %s. Check that the folder can be written to and that the disk has room.").Err(path, err)
	}
	return nil
}

func write(path string, content []byte, mode fs.FileMode) error {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".gbtool-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(content)
	err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}
