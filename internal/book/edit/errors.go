package edit

import (
	"path/filepath"

	"gbtool/internal/base/i18n"
)

func changedMeanwhile(name string) error {
	return i18n.T("%s has changed since it was read, so nothing was changed. Try again.").Err(name)
}

func alreadyExists(name string) error {
	return i18n.T("%s already exists, so nothing was changed. Move it and try again.").Err(name)
}

func readOnly(name string) error {
	return i18n.T("%s is read-only, so nothing was changed. Make it writable and try again.").Err(name)
}

func unwritable(dir string, err error) error {
	return i18n.T("cannot write in %s: %s. Nothing was changed. Check that it is a folder that can be written to, and that the disk has room.").Err(filepath.Clean(dir), err)
}

func stranded(dir, name string) error {
	return i18n.T("a change to this book was cut short, and %s stops gbtool from finishing it. The folder %s holds its files as they were (.old) and "+
		"as they were to be (.new), in the order of its journal. Copy back what you need, then delete that folder.").Err(name, filepath.Join(dir, stagingDir))
}
