package twee

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

type lexer struct {
	*story
	text string
	// at is how far the text has been read, and start where the present token started. base is the text's place in the file.
	at, start, base int
	tokens          []token
	// scopes holds the index of each token whose scope is open, and -1 for a bracket that is only text.
	scopes []int
	// unclosed holds the index of each token whose hook, written [=, runs to the end of the hook around it.
	unclosed map[int]bool
	// emphasis holds the signs of emphasis that are open.
	emphasis map[string]bool
	// found remembers where each closing sign next stands, so that a text full of openings is searched once.
	found map[string]int
	// unbalanced is set once a macro has been left open, which would be so for all that follow.
	unbalanced bool
	// silent is set inside <<silently>>, where code runs and nothing is shown.
	silent bool
}

func (s *story) lex(p *passage) []token {
	l := &lexer{story: s, text: strings.TrimRightFunc(p.text, unicode.IsSpace), base: p.textAt, emphasis: map[string]bool{}, found: map[string]int{}, unclosed: map[int]bool{}}
	if s.dialect == chapbook {
		l.chapbookVariables()
	}
	for l.at < len(l.text) && s.Err == nil {
		l.start = l.at
		if read := (l.at == 0 || l.text[l.at-1] == '\n') && l.lineStart() || l.markup(); !read {
			l.words()
		}
	}
	// Another passage may show this one, and must not fall under its conditions.
	for l.start = l.at; len(l.scopes) > 0 && s.Err == nil; {
		l.close()
	}
	return l.tokens
}

func (l *lexer) rest() string { return l.text[l.at:] }

func (l *lexer) skip(prefix string) bool {
	if !strings.HasPrefix(l.rest(), prefix) {
		return false
	}
	l.at += len(prefix)
	return true
}

// between takes the text from an opening sign to a closing one.
func (l *lexer) between(opening, closing string) (inside string, ok bool) {
	if !strings.HasPrefix(l.rest(), opening) {
		return "", false
	}
	from := l.at + len(opening)
	end := l.next(closing, from)
	if end == len(l.text) {
		return "", false
	}
	l.at = end + len(closing)
	return l.text[from:end], true
}

// next is the offset of a sign at or after from, or else the end of the text.
func (l *lexer) next(sign string, from int) int {
	if known, ok := l.found[sign]; ok && known >= from {
		return known
	}
	l.found[sign] = len(l.text)
	if n := strings.Index(l.text[from:], sign); n >= 0 {
		l.found[sign] = from + n
	}
	return l.found[sign]
}

func (l *lexer) add(t token) {
	if l.silent && t.isSeen() && t.kind != action && !t.forced {
		hidden := l.text[l.start:l.at]
		t = token{kind: code, text: hidden, written: "<!--" + hidden + "-->"}
	}
	t.at = l.base + l.start
	if t.kind >= link && t.written == "" {
		t.written = l.text[l.start:l.at]
	}
	if t.kind.opens() {
		if len(l.scopes) >= limits.Nesting {
			t.kind = code
		} else {
			l.scopes = append(l.scopes, len(l.tokens))
		}
	}
	if l.Grow(0) {
		l.tokens = append(l.tokens, t)
	}
	if t.kind == code && t.text == "" || t.kind == opaque {
		l.linksIn(t.written)
	}
}

// close ends the innermost scope, and reports whether there was one.
func (l *lexer) close() bool {
	n := len(l.scopes) - 1
	if n < 0 || l.Err != nil {
		return false
	}
	open, collapsed := l.scopes[n], false
	l.scopes = l.scopes[:n]
	if open < 0 {
		return false
	}
	l.tokens, collapsed = collapse(l.tokens, open, l.dialect)
	if !collapsed {
		l.add(token{kind: closing})
	}
	return true
}

func (l *lexer) words() {
	_, size := utf8.DecodeRuneInString(l.rest())
	if l.text[l.at] == '&' {
		size = max(size, strings.IndexByte(l.rest()[:min(12, len(l.rest()))], ';')+1)
	}
	if n := strings.IndexAny(l.rest()[size:], "\r\n\\<[](){}*_/'`\"|$&~@^"); n >= 0 {
		l.at += size + n
	} else {
		l.at = len(l.text)
	}
	l.add(token{text: html.UnescapeString(l.text[l.start:l.at])})
}

// lineStart reads what only the start of a line can be.
func (l *lexer) lineStart() bool {
	line := strings.TrimSpace(l.text[l.at:l.next("\n", l.at)])
	headingSign := map[bool]string{false: "#", true: "!"}[l.dialect == sugarCube]
	switch {
	case l.skip(`\::`):
		l.add(token{text: "::"})
	case len(line) >= 3 && (strings.Trim(line, "-") == "" || strings.Trim(line, "* ") == ""):
		l.at = l.next("\n", l.at)
		l.add(token{kind: tag, written: "<hr>"})
	case len(line) >= 3 && strings.Trim(line, "+-=<>|") == "":
		// Harlowe's alignment and columns, or the frame of a table drawn in signs.
		l.at = l.next("\n", l.at)
	case strings.HasPrefix(l.rest(), headingSign):
		l.at = len(l.text) - len(strings.TrimLeft(l.rest(), headingSign+" "))
		l.add(token{kind: heading})
	case l.skip("* "), l.dialect >= snowman && l.skip("- "), l.dialect == sugarCube && (l.skip("*") || l.skip("#")):
		l.add(token{kind: item})
	default:
		return l.dialect == chapbook && l.chapbookModifier(line)
	}
	return true
}

func (l *lexer) markup() bool {
	switch l.text[l.at] {
	case '\r':
		return l.skip("\r")
	case '\n':
		l.at++
		l.add(token{kind: newLine})
		return true
	case '\\':
		return l.backslash()
	case '<':
		return l.angle()
	case '[':
		return l.bracket()
	case '$':
		return l.variable()
	}
	return l.quoted() || l.style() || l.dialect == harlowe && l.harlowe() || l.dialect == chapbook && l.chapbookInsert()
}

func (l *lexer) backslash() bool {
	if l.skip("\\\n") || l.skip("\\\r\n") {
		return true
	}
	if rest := l.rest(); l.dialect >= snowman && len(rest) > 1 && strings.ContainsAny(rest[1:2], `\*_[]{}#<`) {
		l.at += 2
		l.add(token{text: rest[1:2]})
		return true
	}
	return false
}

func (l *lexer) angle() bool {
	if inside, ok := l.between("<!--", "-->"); ok {
		l.add(token{kind: code, text: inside})
		return true
	}
	for _, element := range []string{"script", "style"} {
		if _, ok := l.between("<"+element, "</"+element+">"); ok {
			l.add(token{kind: code})
			return true
		}
	}
	if l.sugarCubeMacro() || l.snowmanScript() {
		return true
	}
	found, ok := draft.ReadTag(l.rest())
	if !ok {
		return false
	}
	l.at += found.Size
	l.add(token{kind: tag, written: l.text[l.start:l.at]})
	if to := found.Attribute("data-passage"); to != "" {
		label, _ := l.between("", "</"+found.Name+">")
		anchor := token{kind: link, to: to, text: label}
		if setter := found.Attribute("data-setter"); setter != "" {
			anchor.setters = []string{setter}
		}
		l.add(anchor)
	}
	return true
}

func (l *lexer) bracket() bool {
	if inside, ok := l.between("[img[", "]]"); ok {
		source, to, isLink := strings.Cut(inside, "][")
		image := linkOf(source)
		l.add(token{kind: picture, text: strings.TrimSuffix(image.text, image.to), to: image.to})
		if isLink {
			l.add(token{kind: link, to: to})
		}
		return true
	}
	if !strings.HasPrefix(l.rest(), "[[[") && l.next("]]", l.at) < l.next("\n", l.at) {
		if inside, ok := l.between("[[", "]]"); ok {
			l.add(linkOf(inside))
			return true
		}
	}
	if l.dialect == harlowe && strings.HasPrefix(l.rest(), "[=") {
		l.at = len(l.text) - len(strings.TrimLeft(l.rest()[1:], "="))
		return true
	}
	if l.dialect == harlowe && len(l.scopes) < limits.Nesting {
		l.scopes = append(l.scopes, -1)
	}
	return false
}

// variable reads a variable whose value the story prints.
func (l *lexer) variable() bool {
	name := variableName().FindString(l.rest())
	if name == "" || l.dialect >= snowman {
		return false
	}
	l.at += len(name)
	if l.dialect == harlowe && strings.HasPrefix(l.rest(), "[") && (!strings.HasPrefix(l.rest(), "[[") || strings.HasPrefix(l.rest(), "[[[")) {
		// A variable before a hook is its condition.
		l.add(token{kind: when, text: name})
		l.enterHook()
		return true
	}
	l.add(token{kind: code, text: name, written: "print " + name})
	return true
}
