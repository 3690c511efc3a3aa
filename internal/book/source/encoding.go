package source

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

type encodingName string

const (
	utf8Name    encodingName = "UTF-8"
	utf16LE     encodingName = "UTF-16LE"
	utf16BE     encodingName = "UTF-16BE"
	windows1252 encodingName = "Windows-1252"
	macRoman    encodingName = "Mac Roman"
	// mixed is UTF-8 with stray Windows-1252 bytes, as pasting between editors leaves it.
	mixed encodingName = "UTF-8 + Windows-1252"
)

const byteOrderMark = "\uFEFF"

func (name encodingName) codec() encoding.Encoding {
	switch name {
	case utf16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case windows1252:
		return charmap.Windows1252
	case macRoman:
		return charmap.Macintosh
	}
	return encoding.Nop
}

// Decode reads a file's bytes as UTF-8, UTF-16, Windows-1252 or Mac Roman. It refuses what is not text.
func Decode(name string, content []byte) (*File, error) {
	file := &File{Name: name, encoding: detect(content)}
	switch file.encoding {
	case utf8Name:
		file.Text = string(content)
	case mixed:
		file.Text = decodeMixed(content)
	default:
		decoded, err := file.encoding.codec().NewDecoder().Bytes(content)
		if err != nil {
			return nil, notText(name)
		}
		file.Text = string(decoded)
	}
	return file.checked()
}

// decodeUnsaved spares an editor's text, which comes again at each keystroke, two copies.
func decodeUnsaved(name, text string) (*File, error) {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return Decode(name, []byte(text))
	}
	return (&File{Name: name, Text: text, encoding: utf8Name}).checked()
}

func (f *File) checked() (*File, error) {
	if isBinary(f.Text) {
		return nil, notText(f.Name)
	}
	f.Text, f.bom = strings.CutPrefix(f.Text, byteOrderMark)
	if max(strings.Count(f.Text, "\n"), strings.Count(f.Text, "\r")) > limits.Lines {
		return nil, i18n.T("%s has more than %d lines. Check that it is the right file, or split it into several.").Err(f.Name, limits.Lines)
	}
	f.index()
	return f, nil
}

// isBinary lets a stray NUL through, as a crash or a bad copy leaves in real text.
func isBinary(text string) bool {
	return strings.Count(strings.TrimRight(text, "\x00"), "\x00") > 1+len(text)/2000 || strings.HasPrefix(text, "%PDF-") || strings.HasPrefix(text, `{\rtf`)
}

func notText(name string) error {
	return i18n.T("%s is not a text file. Save it from your word processor as .docx, .odt or plain text.").Err(name)
}

// Encode gives text the file's own encoding and byte order mark. It fails rather than lose a character.
func (f *File) Encode(text string) ([]byte, error) {
	if f.bom {
		text = byteOrderMark + text
	}
	encoded, err := f.encoding.codec().NewEncoder().Bytes([]byte(text))
	if err != nil || f.encoding == mixed {
		return nil, i18n.T("%s is saved as %s, which cannot hold the new text. Save it as UTF-8 and try again.").Err(f.Name, string(f.encoding))
	}
	return encoded, nil
}

func detect(content []byte) encodingName {
	head := content[:min(len(content), 4096)]
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}), zeros[1] > len(head)/4 && zeros[0] == 0:
		return utf16LE
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}), zeros[0] > len(head)/4 && zeros[1] == 0:
		return utf16BE
	case utf8.Valid(content):
		return utf8Name
	}
	return detectLegacy(content)
}

// detectLegacy tells encodings apart by the bytes that each gives to é, è, à, ê and the apostrophe.
func detectLegacy(content []byte) encodingName {
	var wellFormed, stray, windows, mac int
	for i := 0; i < len(content); {
		r, size := utf8.DecodeRune(content[i:])
		if r == utf8.RuneError && size == 1 {
			stray++
			switch content[i] {
			case 0xE9, 0xE8, 0xE0, 0xEA, 0x92:
				windows++
			case 0x8E, 0x8F, 0x88, 0x90, 0xD5:
				mac++
			}
		} else if size > 1 && (r < 0x180 || r >= 0x2000 && r < 0x2300 || r == '\uFEFF') {
			wellFormed++
		}
		i += size
	}
	switch {
	case wellFormed*4 >= stray:
		return mixed
	case mac > windows:
		return macRoman
	}
	return windows1252
}

func decodeMixed(content []byte) string {
	var b strings.Builder
	for i := 0; i < len(content); {
		r, size := utf8.DecodeRune(content[i:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(content[i])
		}
		b.WriteRune(r)
		i += size
	}
	return b.String()
}
