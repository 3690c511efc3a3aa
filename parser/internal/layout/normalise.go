package layout

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gbtool/internal/book/source"
)

// normalise gives a file plain line ends and composed accents, and drops the characters that nobody can see.
func normalise(file *source.File) *Text {
	whole := &Text{S: file.Text, file: file}
	s := whole.S
	var b *Builder
	copied := 0
	replace := func(from, to int, with string) {
		if b == nil {
			b = whole.Derive(len(s))
		}
		b.Copy(copied, from)
		b.Put(with, from, to)
		copied = to
	}
	for i := 0; i < len(s); {
		if i+8 <= len(s) && allPrintable(s[i:i+8]) {
			i += 8
			continue
		}
		if c := s[i]; c >= ' ' && c < 0x7F || c == '\n' || c == '\t' || c == '\f' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if with, changes := substitute(r, s[i+size:]); changes {
			replace(i, i+size, with)
		} else if isCombining(r) && i > copied {
			_, baseSize := utf8.DecodeLastRuneInString(s[:i])
			size = len(s[i:]) - len(strings.TrimLeftFunc(s[i:], isCombining))
			replace(i-baseSize, i+size, norm.NFC.String(s[i-baseSize:i+size]))
		}
		i += size
	}
	if b == nil {
		return whole
	}
	b.Copy(copied, len(s))
	return b.Text()
}

// allPrintable tests eight bytes at once for lying between a space and a tilde.
func allPrintable(eight string) bool {
	const ones = 0x0101010101010101
	n := binary.LittleEndian.Uint64([]byte(eight))
	return (n|(n+ones)|(n-' '*ones))&(0x80*ones) == 0
}

func isCombining(r rune) bool { return r >= 0x300 && r <= 0x36F }

func substitute(r rune, rest string) (with string, changes bool) {
	switch {
	case r == '\r' && strings.HasPrefix(rest, "\n"):
		// Lines are trimmed as they are cut, which spares a copy of every Windows file.
		return "", false
	case r == '\r', r == '\v', r == 0x85, r == 0x2028, r == 0x2029:
		return "\n", true
	case r == 0x1E: // Word's no-break hyphen, in a file saved as text
		return "-", true
	case r < ' ', r >= 0x7F && r < 0xA0, r == 0xAD, r == 0x200B, r == 0x200E, r == 0x200F, r == 0x2060, r == 0xFEFF, r == 0xFFFE, r == 0xFFFF:
		return "", true
	case r >= 0xFB00 && r <= 0xFB06, r >= '0'+0xFEE0 && r <= '9'+0xFEE0: // ligatures from a PDF, and wide digits
		return norm.NFKC.String(string(r)), true
	}
	return "", false
}

func lineEnd(s string, from int) int {
	if n := strings.IndexByte(s[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s)
}
