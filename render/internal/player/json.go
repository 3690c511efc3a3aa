package player

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"gbtool/render/internal/byteset"
)

// encoder writes JSON that cannot end its script element, and without source positions, which would tell readers
// the names of the writer's files. It keeps its first error.
type encoder struct {
	buffer bytes.Buffer
	err    error
}

func (e *encoder) append(out []byte, value any) []byte {
	e.buffer.Reset()
	plain := json.NewEncoder(&e.buffer)
	plain.SetEscapeHTML(false)
	if err := plain.Encode(value); err != nil {
		e.err = cmp.Or(e.err, err)
		return append(out, "{}"...)
	}
	return appendInert(out, withoutPositions(bytes.TrimSpace(e.buffer.Bytes())))
}

// appendInert adds the same JSON, with no "</" and no "<!".
func appendInert(out, data []byte) []byte {
	for {
		before, after, found := bytes.Cut(data, []byte("<"))
		out, data = append(out, before...), after
		if !found {
			return out
		}
		out = append(out, lessThan(after[0])...)
	}
}

// lessThan spells the "<" that stands before next. In a script element, "</" may end it and "<!" hide its end.
func lessThan(next byte) string {
	switch next {
	case '/':
		return `<\`
	case '!':
		return `\u003c`
	}
	return "<"
}

// appendString adds what an encoder would, for text that is valid UTF-8.
func appendString[Text string | []byte](out []byte, text Text) []byte {
	out = append(out, '"')
	for {
		i := byteset.Index(text, escaped)
		out = append(out, text[:i]...)
		if i == len(text) {
			return append(out, '"')
		}
		c := text[i]
		text = text[i+1:]
		switch {
		case c == '<' && len(text) > 0:
			out = append(out, lessThan(text[0])...)
		case c == '"', c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		default:
			out = fmt.Appendf(out, `\u%04x`, c)
		}
	}
}

var escaped = byteset.Of(byteset.Controls + `"\<`)

// withoutPositions cuts each "at" member. Its key cannot be met inside a string, where quotes are escaped.
func withoutPositions(data []byte) []byte {
	kept := data[:0]
	for {
		before, after, found := bytes.Cut(data, []byte(`"at":"`))
		if !found {
			return append(kept, data...)
		}
		kept, data = append(kept, bytes.TrimSuffix(before, []byte(","))...), after[closingQuote(after)+1:]
		if kept[len(kept)-1] == '{' {
			data = bytes.TrimPrefix(data, []byte(","))
		}
	}
}

func closingQuote(data []byte) int {
	end := 0
	for ; data[end] != '"'; end++ {
		if data[end] == '\\' {
			end++
		}
	}
	return end
}
