// Package source finds a book's files and reads them, whatever editor saved them.
package source

import (
	"encoding/binary"
	"iter"
	"math/bits"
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
	// linesBefore[i] counts the lines that start before that byte.
	linesBefore []int32
}

const runeStride = 128

func (f *File) index() {
	f.lineStarts = make([]int, 0, strings.Count(f.Text, "\n")+1)
	f.runesBefore = make([]int, 0, len(f.Text)/runeStride+2)
	f.linesBefore = make([]int32, 0, cap(f.runesBefore))
	runes := 0
	for i := 0; i < len(f.Text); i += runeStride {
		f.runesBefore = append(f.runesBefore, runes)
		runes += countRunes(f.Text[i:min(i+runeStride, len(f.Text))])
	}
	f.runesBefore = append(f.runesBefore, runes)
	for _, start := range LineStarts(f.Text) {
		for len(f.linesBefore)*runeStride <= start {
			f.linesBefore = append(f.linesBefore, int32(len(f.lineStarts)))
		}
		f.lineStarts = append(f.lineStarts, start)
	}
}

// LineStarts gives the offset of each line of a text, counted from 0. A line ends in LF, CRLF or CR.
func LineStarts(text string) iter.Seq2[int, int] {
	// Searching for one byte is far quicker than for either of two, and few files end a line with a lone CR.
	lineEnd := func(s string) int { return strings.IndexByte(s, '\n') }
	if returns := strings.Count(text, "\r"); returns > 0 && returns > strings.Count(text, "\r\n") {
		lineEnd = func(s string) int { return strings.IndexAny(s, "\r\n") }
	}
	return func(yield func(int, int) bool) {
		for line, start := 0, 0; yield(line, start); line++ {
			n := lineEnd(text[start:])
			if n < 0 {
				return
			}
			start += n + 1
			if strings.HasPrefix(text[start-1:], "\r\n") {
				start++
			}
		}
	}
}

// countRunes counts the bytes that start a character, eight at a time. Either end of s may cut one.
func countRunes(s string) int {
	count := len(s)
	for ; len(s) >= 8; s = s[8:] {
		eight := binary.LittleEndian.Uint64([]byte(s[:8]))
		count -= bits.OnesCount64(eight &^ (eight << 1) & 0x8080808080808080)
	}
	for i := range len(s) {
		if !utf8.RuneStart(s[i]) {
			count--
		}
	}
	return count
}

// Position locates the bytes Text[start:end].
func (f *File) Position(start, end int) schema.Position {
	line := len(f.lineStarts)
	if stride := start / runeStride; stride < len(f.linesBefore) {
		line = int(f.linesBefore[stride])
	}
	for line < len(f.lineStarts) && f.lineStarts[line] <= start {
		line++
	}
	column := f.runesUpTo(start) - f.runesUpTo(f.lineStarts[line-1]) + 1
	return schema.Position{File: f.Name, Line: line, Column: column, Offset: start, Length: end - start}
}

func (f *File) runesUpTo(offset int) int {
	return f.runesBefore[offset/runeStride] + countRunes(f.Text[offset-offset%runeStride:offset])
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
