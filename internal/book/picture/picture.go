// Package picture finds the pictures that lie in a book's folder.
package picture

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

// HasExtension reports whether a file is named like one of the kinds of picture that a book may hold.
func HasExtension(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}, strings.ToLower(filepath.Ext(name)))
}

// Read reads a file that neither ".." nor a symbolic link takes out of dir.
func Read(dir, path string) ([]byte, error) {
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(filepath.FromSlash(path))
	switch {
	case os.IsNotExist(err), os.IsPermission(err):
		return nil, err
	case err != nil, !info.Mode().IsRegular():
		return nil, i18n.T("it is not a file inside the book’s folder").Err()
	case info.Size() > limits.ImageBytes:
		return nil, i18n.T("it is larger than %d MB").Err(limits.ImageBytes >> 20)
	}
	return root.ReadFile(filepath.FromSlash(path))
}
