package markup

import (
	"strings"

	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// signs marks the bytes that can mean something to Markdown wherever they stand.
var signs = [256]bool{
	'*': true, '_': true, '`': true, '[': true, ']': true, '{': true, '\\': true, '&': true, '|': true, '\t': true, '\r': true, '\f': true,
	'~': true, '=': true, '#': true, '^': true,
}

// isPlain reports whether a text holds no Markdown at all, as most of a manuscript does. goldmark then has nothing to find in it.
func isPlain(s string) bool {
	for i := range len(s) {
		if signs[s[i]] {
			return false
		}
	}
	for line := range strings.SplitSeq(s, "\n") {
		if line != "" && (strings.IndexByte(" -+>~:=0123456789", line[0]) >= 0 || line[len(line)-1] == ' ') {
			return false
		}
	}
	return !mayHoldAddress(s)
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
			w.copy(at, end, style{})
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
