// Package importer turns the manuscripts of other programs into gbtool's Markdown, to keep or only to read.
package importer

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/change/importer/docx"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/gamebookformat"
	"gbtool/internal/change/importer/markdown"
	"gbtool/internal/change/importer/odt"
	"gbtool/internal/change/importer/twee"
	"gbtool/internal/change/importer/xlgc"
)

// format is one kind of manuscript.
type format struct {
	name       string
	extensions []string
	// recognises tells the format from the content, for a file whose extension does not.
	recognises func(content []byte) bool
	read       func(*draft.Book, []byte) error
	// opener stands before each paragraph, in the formats that have such a sign.
	opener string
}

// Text is the format that the parser reads by itself.
const Text = "text"

// formats are in the order in which they are tried.
func formats() []format {
	return []format{
		{"docx", []string{".docx", ".docm", ".dotx", ".doc"}, zipWith("word/"), docx.Read, ""},
		{"odt", []string{".odt", ".ott", ".fodt"}, zipWith("content.xml"), odt.Read, ""},
		{"xlgc", []string{".xlgc"}, xlgc.Recognises, xlgc.Read, "<entity "},
		{"twee", []string{".twee", ".tw", ".tw2", ".twee2", ".tw3"}, twee.Recognises, twee.Read, "\n::"},
		{"twine", nil, twee.RecognisesHTML, twee.ReadHTML, "<tw-passagedata "},
		{"gamebookformat", []string{".gamebook"}, gamebookformat.Recognises, gamebookformat.Read, "\n* "},
		{"magebook", []string{".magebook"}, markdown.IsMagebook, markdown.ReadMagebook, "\n### "},
		{"pangamebook", nil, markdown.IsPangamebook, markdown.ReadPangamebook, "\n# "},
		{Text, nil, func([]byte) bool { return true }, readPlain, ""},
	}
}

// Formats names the formats.
func Formats() (names []string) {
	for _, f := range formats() {
		names = append(names, f.name)
	}
	return names
}

const zipSignature = "PK\x03\x04"

func isZip(content []byte) bool { return bytes.HasPrefix(content, []byte(zipSignature)) }

func zipWith(entry string) func([]byte) bool {
	return func(content []byte) bool {
		return isZip(content) && bytes.Contains(content, []byte(entry))
	}
}

func find(matches func(format) bool) (format, bool) {
	all := formats()
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i], true
	}
	return format{}, false
}

func byExtension(path string) (format, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	return find(func(f format) bool { return slices.Contains(f.extensions, extension) })
}

// detect goes by the extension, unless the file is an archive of another kind, and then by the content.
func detect(path string, content []byte) format {
	f, ok := byExtension(path)
	if ok && (f.recognises(content) || !isZip(content)) {
		return f
	}
	if other, _ := find(func(f format) bool { return f.recognises(content) }); !ok || other.name != Text {
		return other
	}
	return f
}
