package draft

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// class is what Markdown takes a character for, when it decides whether a star beside it is emphasis.
type class uint8

const (
	space class = iota
	sign
	letter
)

func classOf(r rune) class {
	switch {
	case unicode.IsSpace(r):
		return space
	case unicode.IsPunct(r), unicode.IsSymbol(r):
		return sign
	}
	return letter
}

// token is a piece of Markdown that emphasis never cuts.
type token struct {
	class class
	// stars is 1 for italic, 2 for bold and 3 for both.
	stars  int
	struck bool
	// comment stands before the text. The parser removes it before it reads emphasis.
	comment, text string
	// at is its offset in the source, or -1 inside a span.
	at int
}

func (s Style) stars() int {
	n := 0
	if s.Bold {
		n = 2
	}
	if s.Italic {
		n++
	}
	return n
}

// line gathers the tokens of one line.
type line struct {
	*writer
	tokens  []token
	comment string
	// inside is set for a link's label or a cell, which start no line.
	inside, inTable bool
}

func (l *line) add(t token) {
	t.comment, l.comment = l.comment, ""
	l.tokens = append(l.tokens, t)
}

func (l *line) spans(spans []Span) {
	for i := 0; i < len(spans); i++ {
		switch span := spans[i]; {
		case span.Role == Comment:
			l.comment += commentOf(span.Text)
		case span.Role == Mark:
			if n := len(l.tokens); n > 0 && l.tokens[n-1].class != space {
				l.add(token{text: " ", at: -1})
			}
			l.add(token{class: sign, text: "{" + span.Text + "}", at: span.At})
		case span.Role == Note:
			note := line{writer: l.writer, inside: true, inTable: l.inTable}
			note.spans(span.Note)
			note.tokens = note.trimmed()
			l.add(token{class: sign, text: "^[" + note.set(nil) + "]", at: span.At})
		case span.Role == Picture:
			l.add(token{class: sign, text: l.picture(span), at: span.At})
		case span.To != "" || span.URL != "":
			end := i + 1
			for span.Role == Words && end < len(spans) && spans[end].Role == Words && spans[end].To == span.To && spans[end].URL == span.URL {
				end++
			}
			l.link(spans[i:end])
			i = end - 1
		default:
			l.words(span)
		}
	}
}

func commentOf(text string) string {
	return "<!-- " + strings.ReplaceAll(text, "-->", "-- >") + " -->"
}

func (l *line) words(span Span) {
	at := span.At
	for rest := span.Text; rest != ""; at = -1 {
		first, _ := utf8.DecodeRuneInString(rest)
		class := classOf(first)
		size := strings.IndexFunc(rest, func(r rune) bool { return classOf(r) != class })
		if size < 0 {
			size = len(rest)
		}
		text := rest[:size]
		rest = rest[size:]
		switch class {
		case sign:
			text = l.escape(text, rest)
		case space:
			text = strings.Map(plainSpace, text)
		}
		l.add(token{class: class, stars: span.stars(), struck: span.Struck, text: text, at: at})
	}
}

// plainSpace keeps no-break spaces and tabs, and lets nothing end the line.
func plainSpace(r rune) rune {
	if r < ' ' && r != '\t' || r == 0x85 || r == 0x2028 || r == 0x2029 {
		return ' '
	}
	return r
}

// escape keeps a run of signs as text, with no more backslashes than that takes.
func (l *line) escape(signs, after string) string {
	var out strings.Builder
	var before token
	if n := len(l.tokens); n > 0 {
		before = l.tokens[n-1]
	}
	next, _ := utf8.DecodeRuneInString(after)
	// Underscores inside a word, or before a space, open no emphasis.
	harmless := strings.Trim(signs, "_") == "" && after != "" && (classOf(next) == space || before.class == letter)
	for i, r := range signs {
		last := i == len(signs)-1
		switch {
		case r == '`':
			// Even escaped, it would count as code where the parser looks for comments.
			out.WriteString("&#96;")
			continue
		case r == '!' && (strings.HasSuffix(signs[:i], "<") || i == 0 && strings.HasSuffix(before.text, "<")):
			out.WriteString("&#33;")
			continue
		case strings.ContainsRune(`\*{}[]`, r), r == '_' && !harmless, r == '|' && l.inTable,
			r == '&' && (!last || after == "" || strings.Contains(after[:min(len(after), 12)], ";") && classOf(next) == letter),
			strings.ContainsRune("%~=", r) && (strings.HasSuffix(before.text+signs[:i], string(r)) || strings.HasPrefix(signs[i+1:], string(r))),
			(r == '#' && unicode.IsLetter(next) || r == '^' && after != "") && i == 0 && last && before.class == space,
			r == ':' && i == 0 && before.text == "" && strings.HasPrefix(signs, ":::"),
			r == '(' && i == 0 && strings.HasSuffix(before.text, "]]"):
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
