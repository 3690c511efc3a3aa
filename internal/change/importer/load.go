package importer

import (
	"os"
	"runtime"
	"strings"

	"gbtool/internal/change/importer/markdown"
	"gbtool/parser"
)

// Load is parser.Load for a book in any format. from names the format, and is empty for a book of gbtool's own.
func Load(path string) (m *parser.Manuscript, from string, err error) {
	return LoadWith(path, parser.Load)
}

// LoadWith is Load, with another way to compile a book of gbtool's own.
func LoadWith(path string, load func(string) (*parser.Manuscript, error)) (m *parser.Manuscript, from string, err error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		m, err = load(path)
		return m, "", err
	}
	own := func() (*parser.Manuscript, error) { return load(path) }
	return LoadFile(path, own, func() ([]byte, error) { return readFile(path) })
}

// LoadFile is Load for one file, which may be an editor's: own compiles it as a book of gbtool's, and read gives its bytes.
func LoadFile(path string, own func() (*parser.Manuscript, error), read func() ([]byte, error)) (m *parser.Manuscript, from string, err error) {
	if !HasExtension(path) {
		// An ordinary book is read once, and pays for no detection.
		m, err = own()
		if err == nil && isWellLinked(m) && !hasForeignSigns(m.Files[0].Text) {
			return m, "", nil
		}
	}
	if err != nil {
		runtime.GC() // a file that was refused may be huge, and is about to be read again
	}
	content, readErr := read()
	if readErr != nil {
		return nil, "", readErr
	}
	f := detect(path, content)
	if f.name == Text {
		if err == nil && len(m.Book.Paragraphs) < 2 {
			err = refuseOtherLanguage(path, content)
		}
		return m, "", err
	}
	im, err := convert(path, content, f)
	if err != nil {
		return nil, "", err
	}
	im.pointAtSource()
	return im.Manuscript, f.name, nil
}

// IsOnlyForGamebooks tells, of what Load names, a format such as Twine's from one that also holds letters and notes.
func IsOnlyForGamebooks(from string) bool { return from != "" && from != "docx" && from != "odt" }

// HasExtension reports whether a file is named like a manuscript of another program.
func HasExtension(path string) bool {
	_, found := byExtension(path)
	return found
}

func hasForeignSigns(text string) bool {
	return markdown.HasForeignSigns(text) || strings.Contains(text, "<tw-passagedata")
}

// isWellLinked reports whether most paragraphs have a link, as they do not when the links are in another syntax.
func isWellLinked(m *parser.Manuscript) bool {
	linked := 0
	for i := range m.Book.Paragraphs {
		if len(m.Book.Paragraphs[i].Choices) > 0 {
			linked++
		}
	}
	return 2*linked > len(m.Book.Paragraphs)
}
