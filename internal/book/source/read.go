package source

import (
	"io/fs"
	"os"
	"path/filepath"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

// Read loads the book at path, a file or a folder, and returns the folder that the files' names are relative to.
// Text in unsaved, keyed by absolute path, stands in for what is on disk.
func Read(path string, unsaved map[string]string) (dir string, files []*File, err error) {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		files, err = readFolder(path, unsaved)
		return path, files, err
	}
	if text, isUnsaved := unsavedText(path, unsaved); isUnsaved {
		file, err := decodeUnsaved(filepath.Base(path), text)
		return filepath.Dir(path), []*File{file}, err
	}
	if err != nil {
		return "", nil, i18n.T("cannot open the book %s: %s. Go into your book’s folder, name its file or folder, or start one with `gbtool init`.").Err(path, err)
	}
	if err := checkFile(path, info, 0); err != nil {
		return "", nil, err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return "", nil, unreadable(path, err)
	}
	file, err := Decode(filepath.Base(path), content)
	return filepath.Dir(path), []*File{file}, err
}

func readFolder(dir string, unsaved map[string]string) ([]*File, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unreadable(dir, err)
	}
	defer func() { _ = root.Close() }()
	names, err := list(root)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, i18n.T("%s holds no .md file. Name the manuscript’s own file, or start a book with `gbtool init`.").Err(dir)
	}
	if err := checkFiles(root, names); err != nil {
		return nil, err
	}
	files := make([]*File, len(names))
	for i, name := range names {
		files[i], err = readInFolder(root, name, unsaved)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func readInFolder(root *os.Root, name string, unsaved map[string]string) (*File, error) {
	path := filepath.Join(root.Name(), name)
	if text, isUnsaved := unsavedText(path, unsaved); isUnsaved {
		return decodeUnsaved(name, text)
	}
	content, err := root.ReadFile(name)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return Decode(name, content)
}

// checkFiles refuses a book before any of it is read.
func checkFiles(root *os.Root, names []string) error {
	var total int64
	for _, name := range names {
		path := filepath.Join(root.Name(), name)
		info, err := root.Stat(name)
		if err != nil {
			if link, linkErr := root.Lstat(name); linkErr == nil && link.Mode()&fs.ModeSymlink != 0 {
				return i18n.T("%s is a link to something that is not in the book’s folder. Put the file itself there.").Err(path)
			}
			return unreadable(path, err)
		}
		if err := checkFile(path, info, total); err != nil {
			return err
		}
		total += info.Size()
	}
	return nil
}

func checkFile(path string, info fs.FileInfo, sizeSoFar int64) error {
	if !info.Mode().IsRegular() {
		return notText(path)
	}
	return CheckSize(path, sizeSoFar+info.Size())
}

// CheckSize refuses a book whose source is too large.
func CheckSize(path string, size int64) error {
	if size <= limits.SourceBytes {
		return nil
	}
	return i18n.T("%s takes the book past the limit of %d MB of text. Check that it is the right file, or split the book in two.").Err(path, limits.SourceBytes>>20)
}

func unsavedText(path string, unsaved map[string]string) (string, bool) {
	if len(unsaved) == 0 {
		return "", false
	}
	absolute, _ := filepath.Abs(path)
	text, ok := unsaved[absolute]
	return text, ok
}

func unreadable(path string, err error) error {
	return i18n.T("cannot read %s: %s. Check its name and permissions.").Err(path, err)
}
