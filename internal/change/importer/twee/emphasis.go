package twee

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoted reads comments, and text that is shown as it stands.
func (l *lexer) quoted() bool {
	pairs := [][2]string{{"`", "`"}}
	if l.dialect == sugarCube {
		pairs = [][2]string{{`"""`, `"""`}, {"{{{", "}}}"}, {"/*", "*/"}, {"/%", "%/"}}
	}
	for _, pair := range pairs {
		if inside, ok := l.between(pair[0], pair[1]); ok {
			l.add(token{kind: map[bool]kind{false: words, true: code}[pair[0][0] == '/'], text: inside})
			return true
		}
	}
	return false
}

type styleSign struct {
	sign string
	kind kind
}

// styleSigns lists the dialect's signs of emphasis, the longest first. Those of kind code are styles that are not kept.
func (d dialect) styleSigns() []styleSign {
	switch d {
	case harlowe:
		return []styleSign{{"''", bold}, {"//", italic}, {"**", bold}, {"*", italic}, {"~~", code}, {"^^", code}}
	case sugarCube:
		return []styleSign{{"''", bold}, {"//", italic}, {"__", code}, {"~~", code}, {"^^", code}}
	}
	return []styleSign{{"**", bold}, {"__", bold}, {"*", italic}, {"_", italic}, {"~~", code}}
}

// style reads a sign of emphasis, if it has its match.
func (l *lexer) style() bool {
	before, _ := utf8.DecodeLastRuneInString(l.text[:l.at])
	for _, s := range l.dialect.styleSigns() {
		after, ok := strings.CutPrefix(l.rest(), s.sign)
		if !ok {
			continue
		}
		next, _ := utf8.DecodeRuneInString(after)
		isMarkdown := s.sign[0] == '*' || s.sign[0] == '_'
		isText := s.sign == "//" && before == ':' || isMarkdown && (unicode.IsSpace(next) || unicode.IsDigit(before) || s.sign[0] == '_' && (next == '_' || before == '_' || unicode.IsLetter(before)))
		from := l.at + len(s.sign)
		if !l.emphasis[s.sign] && (isText || l.next(s.sign, from) >= l.next("\n\n", from)) {
			return false
		}
		l.at, l.emphasis[s.sign] = from, !l.emphasis[s.sign]
		if s.kind == code {
			l.add(token{kind: tag, written: "<u>"})
		} else {
			l.add(token{kind: s.kind})
		}
		return true
	}
	return false
}
