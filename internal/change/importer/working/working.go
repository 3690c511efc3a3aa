// Package working turns a book's files into a Word document that can stand in for them, and such a document back into files.
//
// The document holds the Markdown as it was typed, but for what Word has a form of its own for: headings, emphasis, bullets,
// quotations, tables, pictures and comments. So whatever else is typed in it, such as a mark, means what it would in book.md.
package working

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/book/picture"
)

// File is one of a book's files. Its Name is relative to the book's folder.
type File struct {
	Name, Text string
}

// The styles of format 1, by their names in lower case.
const (
	// signature is on the note that opens the document. A document that defines it is a working copy.
	signature = "gbtool working copy 1"
	fileName  = "gbtool file"
	settings  = "gbtool settings"
	// literal paragraphs are Markdown, to the letter.
	literal = "gbtool markdown"
	// number heads a paragraph in a book that has bare numbers for headings.
	number = "gbtool number"

	mark = "gbtool mark"
	sign = "gbtool sign"
	// lineEnd is on a space or a line break that stands for the end of a line of the source.
	lineEnd = "gbtool line end"
)

// LockFile is the name under which a copy carries the book's numbering lock.
const LockFile = "book.lock"

// author signs the comments that were in the book, to tell them from a reviewer's.
const author = "gbtool"

// Recognises tells a working copy by the names of its styles. It is known if this version of gbtool can read its format.
func Recognises(styles []string) (isCopy, known bool) {
	isSignature := func(name string) bool { return strings.HasPrefix(name, strings.TrimSuffix(signature, "1")) }
	return slices.ContainsFunc(styles, isSignature), slices.Contains(styles, signature)
}

// atom matches what emphasis never cuts: an escape, code, a mark, a typed comment, and the signs of a link.
var atom = lazy.Regexp("\\\\[[:punct:]]|`[^`\n]+`|\\{[^{}]*\\}|%%.*?%%|<!--.*?-->|!?\\[\\[[^\\]\n]*\\]\\]|\\[\\^[^\\]\n]+\\]:?|\\]\\([^()\n]*\\)|\\]\\[[^\\]\n]*\\]")

// isSafe keeps a document from naming a file outside the book's folder, or a hidden one such as git's.
func isSafe(name string) bool {
	isHidden := func(part string) bool { return strings.HasPrefix(part, ".") }
	return filepath.IsLocal(name) && path.Clean(name) == name && !strings.ContainsAny(name, ":\\\x00\r\n") && !slices.ContainsFunc(strings.Split(name, "/"), isHidden)
}

// IsAttachable reports whether a working copy may carry a file of that name beside its text.
func IsAttachable(name string) bool {
	return isSafe(name) && (picture.HasExtension(name) || slices.Contains([]string{".ttf", ".otf", ".lock"}, strings.ToLower(path.Ext(name))))
}

// XML has no place for control characters, such as a scanner's form feeds. Unicode has a picture of each.
const controlPictures = 0x2400

func hideControl(r rune) rune {
	if r < ' ' && r != '\n' && r != '\t' {
		return controlPictures + r
	}
	return r
}

func showControl(r rune) rune {
	if r > controlPictures && r < controlPictures+' ' {
		return r - controlPictures
	}
	return r
}
