package starter

import (
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

// NextSteps tells the writer what to do with the book that Create wrote at path.
func NextSteps(path string) i18n.Text {
	book := ""
	if dir := filepath.Dir(path); !sameFolder(dir, source.Default()) {
		book = " " + quote(dir)
	}
	return i18n.T(`Wrote %[1]s. Open it in any text editor: its comments explain the format.

Then:
  gbtool serve%[2]s          play it in your browser, as you write
  gbtool lint%[2]s           check it
  gbtool odds%[2]s           see the chance of winning
  gbtool render%[2]s --pdf   make a book to print`).With(path, book)
}

// Nesting warns when the book at path lies inside another one, which would then read its paragraphs too.
func Nesting(path string) (warning i18n.Text, nested bool) {
	dir, err := filepath.Abs(filepath.Dir(path))
	for err == nil && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		if info, err := os.Stat(filepath.Join(dir, source.MainFile)); err == nil && !info.IsDir() {
			return i18n.T("The new book is inside the book %s, and will be read as part of it. Move %s elsewhere to keep them apart.").With(dir, filepath.Dir(path)), true
		}
	}
	return i18n.Text{}, false
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// quote uses double quotes, the only kind that the shells of Windows and Unix share.
func quote(path string) string {
	if strings.ContainsAny(path, " '&;()<>|*?#") {
		return `"` + path + `"`
	}
	return path
}
