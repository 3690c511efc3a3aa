package twee

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
)

var (
	harloweName = lazy.Regexp(`^\(([a-zA-Z][\w-]*):\s*(.?)`)
	hookName    = lazy.Regexp(`^(?:\|\w+[>)]\[|\][<(]\w+\|)`)
)

var harloweMacros = strings.Fields("set put move if unless else elseif else-if print display goto go-to link live stop undo either history hidden")

// harlowe reads a macro, or the signs around a hook.
func (l *lexer) harlowe() bool {
	name := hookName().FindString(l.rest())
	switch l.text[l.at] {
	case '(':
		return l.harloweMacro()
	case '{', '}':
		// Around macros, these only hide the spaces between them.
		if strings.HasPrefix(l.rest(), "{=") {
			l.at = len(l.text) - len(strings.TrimLeft(l.rest()[1:], "="))
			return true
		}
		next := strings.TrimSpace(l.rest()[1:])
		if l.text[l.at] == '{' && (strings.HasPrefix(next, "(") || strings.HasPrefix(next, "<")) || l.text[l.at] == '}' && l.emphasis["{"] {
			l.emphasis["{"] = l.text[l.at] == '{'
			l.at++
			return true
		}
	case '|':
		if name != "" {
			l.at += len(name) - 1
			l.add(token{kind: opaque})
			l.enterHook()
			return true
		}
	case ']':
		l.closeUnclosed()
		inUnclosed := len(l.scopes) > 0 && l.unclosed[l.scopes[len(l.scopes)-1]]
		l.at += max(1, len(name))
		if !inUnclosed && l.close() {
			return true
		}
		l.at = l.start
	}
	return false
}

// enterHook steps over the sign that opens the hook of the last token.
func (l *lexer) enterHook() {
	l.at++
	if inside := strings.TrimLeft(l.rest(), "="); len(inside) < len(l.rest()) && len(l.scopes) > 0 {
		l.at, l.unclosed[l.scopes[len(l.scopes)-1]] = len(l.text)-len(inside), true
	}
}

// closeUnclosed ends the unclosed hooks inside the one that a bracket is about to close, if there is one.
func (l *lexer) closeUnclosed() {
	outer := len(l.scopes) - 1
	for outer >= 0 && l.unclosed[l.scopes[outer]] {
		outer--
	}
	for outer >= 0 && len(l.scopes)-1 > outer && l.Err == nil {
		delete(l.unclosed, l.scopes[len(l.scopes)-1])
		l.close()
	}
}

func (l *lexer) harloweMacro() bool {
	parts := harloweName().FindStringSubmatch(l.rest())
	// "(SKILL: 7)" and "(note: it is dark)" are prose.
	if parts == nil || !strings.ContainsAny(parts[2], `"'$_(?)`) && !slices.Contains(harloweMacros, parts[1]) && !strings.Contains(parts[1], "-") &&
		!strings.HasPrefix(l.text[l.next(")", l.at):], ")[") {
		return false
	}
	size := l.balanced()
	if size == 0 {
		return false
	}
	t := macro(parts[1], l.rest()[len(parts[1])+2:size-1])
	l.at += size
	after := strings.TrimLeft(l.rest(), " ")
	hasHook := strings.HasPrefix(after, "[") && (t.kind == code || t.kind.opens())
	switch {
	case !hasHook && t.kind == action && t.to != "":
		t.kind = link
	case !hasHook && t.kind.opens():
		t.kind = code
	case hasHook && t.kind == code:
		t.kind = opaque
	}
	l.add(t)
	if hasHook {
		l.at = len(l.text) - len(after)
		l.start = l.at
		// "[[a]]" straight after a macro is a link, which stands for the hook.
		if !strings.HasPrefix(after, "[[") || strings.HasPrefix(after, "[[[") {
			l.enterHook()
		} else if l.bracket() {
			l.start = l.at
			l.close()
		}
	}
	return true
}

// balanced is the size of the text from an opening parenthesis to its match, or 0.
func (l *lexer) balanced() int {
	depth, quote := 0, byte(0)
	for i, rest := 0, l.rest(); i < len(rest) && !l.unbalanced; i++ {
		switch c := rest[i]; {
		case quote != 0 && c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"', c == '\'' && strings.IndexByte(" :,(", rest[i-1]) >= 0:
			quote = c
		case c == '(':
			depth++
		case c == ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	l.unbalanced = true
	return 0
}
