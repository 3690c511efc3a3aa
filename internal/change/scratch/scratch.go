// Package scratch compiles files that are not on the disk yet, by the same rules as once they are.
package scratch

import (
	"errors"
	"os"
	"path/filepath"

	"gbtool/parser"
)

// Load goes through a temporary folder of that name, since the names of its files and folder are part of a book.
// A file's name may start with one "../", as that of a system file does.
func Load(folder string, files map[string][]byte) (*parser.Manuscript, error) {
	top, err := os.MkdirTemp("", "gbtool-scratch-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(top) }()
	dir := filepath.Join(top, "in", folder)
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
			return nil, err
		}
	}
	return parser.Load(dir)
}
