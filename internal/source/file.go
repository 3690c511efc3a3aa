// Package source finds a book's files and reads them, whatever editor saved them.
package source

import (
	"sort"
	"strings"
	"unicode/utf8"

	"gbtool/schema"
)

// File is one decoded file of a book.
type File struct {
	// Name is relative to the book's folder, with forward slashes.
	Name string
	// Text is the content in UTF-8, with its own line ends and no byte order mark. Positions count its bytes.
	Text string

	encoding   encodingName
	bom        bool
	lineStarts []int
	// runesBefore[i] counts the characters before byte i*runeStride, so that a column on a huge line is cheap.
	runesBefore []int
}

const runeStride = 256

func (f *File) index() {
	f.lineStarts = append(make([]int, 0, strings.Count(f.Text, "\n")+1), 0)
	f.runesBefore = make([]int, 0, len(f.Text)/runeStride+2)
	runes := 0
	for i := range len(f.Text) {
		if i%runeStride == 0 {
			f.runesBefore = append(f.runesBefore, runes)
		}
		c := f.Text[i]
		if utf8.RuneStart(c) {
			runes++
		}
		if c <= '\r' && (c == '\n' || c == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n")) {
			f.lineStarts = append(f.lineStarts, i+1)
		}
	}
	f.runesBefore = append(f.runesBefore, runes)
}

// Position locates the bytes Text[start:end].
func (f *File) Position(start, end int) schema.Position {
	line := sort.SearchInts(f.lineStarts, start+1)
	column := f.runesUpTo(start) - f.runesUpTo(f.lineStarts[line-1]) + 1
	return schema.Position{File: f.Name, Line: line, Column: column, Offset: start, Length: end - start}
}

func (f *File) runesUpTo(offset int) int {
	runes := f.runesBefore[offset/runeStride]
	for i := offset - offset%runeStride; i < offset; i++ {
		if utf8.RuneStart(f.Text[i]) {
			runes++
		}
	}
	return runes
}

// Lines is how many lines the file has, counting an empty one after a last line end.
func (f *File) Lines() int { return len(f.lineStarts) }

// Line is the text of a line, counted from 1, without its line end, and the offset at which it starts.
func (f *File) Line(number int) (text string, offset int) {
	if number < 1 || number > len(f.lineStarts) {
		return "", len(f.Text)
	}
	start, end := f.lineStarts[number-1], len(f.Text)
	if number < len(f.lineStarts) {
		end = f.lineStarts[number]
	}
	return strings.TrimRight(f.Text[start:end], "\r\n"), start
}
