package markup

import (
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// signs marks the bytes that can mean something to Markdown wherever they stand, or open a mark or an address.
var signs = [256]uint8{
	'*': 1, '_': 1, '`': 1, '[': 1, ']': 1, '{': 1, '\\': 1, '&': 1, '|': 1, '\t': 1, '\r': 1, '\f': 1, '~': 1, '=': 1, '#': 1, '^': 1, '@': 1, '/': 1,
}

// nextSign is the offset of the first from an offset on, or the length of the text. All text goes through it, so it takes four bytes at once.
func nextSign(s string, at int) int {
	for rest := s[at:]; len(rest) >= 4 && signs[rest[0]]|signs[rest[1]]|signs[rest[2]]|signs[rest[3]] == 0; rest = rest[4:] {
		at += 4
	}
	for at < len(s) && signs[s[at]] == 0 {
		at++
	}
	return at
}

// markSize is the length of the mark that opens a text, or 0 if it is not closed on its line or has more than comparisons in it.
func markSize(s string) int {
	for at := 1; at < len(s) && s[at] != '\n' && (signs[s[at]] == 0 || s[at] == '='); at++ {
		if s[at] == '}' {
			return at + 1
		}
	}
	return 0
}

// isPlain reports whether a text holds no Markdown but simple marks, as most of a manuscript does. goldmark then has nothing to find in it.
func isPlain(s string) bool {
	for at := nextSign(s, 0); at < len(s); at = nextSign(s, at) {
		switch {
		case s[at] == '/' && !strings.HasPrefix(s[at:], "//"):
			at++
		case s[at] == '{' && markSize(s[at:]) > 0 && len(s) <= limits.Markup: // a longer text may have too many
			at += markSize(s[at:])
		default:
			return false
		}
	}
	for line := range strings.SplitSeq(s, "\n") {
		if line != "" && (strings.IndexByte(" -+>~:=0123456789", line[0]) >= 0 || line[len(line)-1] == ' ') {
			return false
		}
	}
	return !strings.Contains(s, "www.")
}

func mayHoldAddress(s string) bool {
	return strings.Contains(s, "://") || strings.Contains(s, "www.") || strings.Contains(s, "@")
}

// plain writes out a text for which isPlain holds, just as children would.
func (w *walker) plain() []block {
	s := w.Source.S
	blocks := make([]block, 0, strings.Count(s, "\n\n")+1)
	start, at := 0, 0
	for line := range strings.SplitSeq(s, "\n") {
		end := at + len(line)
		if line != "" {
			w.plainLine(at, end)
			if end+1 < len(s) && s[end+1] != '\n' {
				w.put("\n", style{})
			} else {
				blocks = append(blocks, block{Range: Range{start, w.out.Len()}, kind: schema.Prose})
				w.put(string(words.BlockBreak), style{})
				start = w.out.Len()
			}
		}
		at = end + 1
	}
	return blocks
}

func (w *walker) plainLine(from, end int) {
	s := w.Source.S
	for {
		start := from + strings.IndexByte(s[from:end], '{')
		if start < from {
			w.copy(from, end, style{})
			return
		}
		written := bracketed{form: mark, start: start, end: start + markSize(s[start:])}
		w.copy(from, w.endBefore(from, &written), style{})
		w.bracketed(&written, style{})
		from = written.end
	}
}
