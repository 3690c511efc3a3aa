package source

import (
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

// ReadSystem reads the file of a rule system, by its path from a book's folder. A series shares one, so it may also lie beside
// that folder, but no further out.
func ReadSystem(dir, name string) (*File, error) {
	inside, beside := strings.CutPrefix(name, "../")
	if !IsSystem(name) || !filepath.IsLocal(inside) || beside && (strings.ContainsAny(inside, `/\`) || inside[0] == '.') {
		return nil, i18n.T("%s is not a .yaml file in the book’s folder or beside it").Err(name)
	}
	if beside {
		dir = filepath.Join(dir, "..")
	}
	missing := i18n.T("there is no file %s").Err(name)
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return nil, missing
	}
	defer root.Close()
	info, err := root.Lstat(inside)
	if err != nil || !info.Mode().IsRegular() {
		return nil, missing
	}
	if info.Size() > limits.FrontmatterBytes {
		return nil, i18n.T("%s is longer than %d MB").Err(name, limits.FrontmatterBytes>>20)
	}
	content, err := root.ReadFile(inside)
	if err != nil {
		return nil, err
	}
	return Decode(name, content)
}
