package twee

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
)

var (
	snowmanState = lazy.Regexp(`\b(?:s|(?:window\.)?story\.state)\.`)
	snowmanTest  = lazy.Regexp(`(?s)^(\}\s*else\s*)?(?:if\s*\(([^{}]*)\)\s*)?\{$`)
	chapbookName = lazy.Regexp(`"[^"]*"|'[^']*'|[\pL_][\pL\d_.]*`)
	chapbookLine = lazy.Regexp(`^\s*([\pL_][\pL\d_.]*)\s*(\(.*\))?\s*:(.*)`)
	chapbookLink = lazy.Regexp(`^\{\s*(link to|embed passage|embed image):\s*['"]([^'"{}]*)['"]\s*(?:,\s*(?:label|alt):\s*['"]([^{}]*)['"]\s*)?\}`)
	chapbookBack = lazy.Regexp(`^\{\s*back link\s*(?:,\s*label:\s*['"]([^{}]*)['"]\s*)?\}`)
	chapbookRule = lazy.Regexp(`^\[(if|ifalways|ifnever|todo|fixme|unless|else|continued?|cont'd|after|append|align|note|JavaScript|CSS)\b([^][]*)\]$`)
)

// snowmanScript reads JavaScript between <% and %>, of which only plain tests and assignments are understood.
func (l *lexer) snowmanScript() bool {
	inside, ok := l.between("<%", "%>")
	if !ok {
		return false
	}
	inside = snowmanState().ReplaceAllLiteralString(strings.TrimSpace(inside), "$")
	t, opened := token{kind: code, written: l.text[l.start:l.at]}, strings.Count(inside, "{")-strings.Count(inside, "}")
	switch parts := snowmanTest().FindStringSubmatch(inside); {
	case strings.HasPrefix(inside, "=") || strings.HasPrefix(inside, "-"):
		t.text = inside
	case parts != nil && parts[1] == "":
		t.kind, t.text = when, parts[2]
	case parts != nil:
		l.close()
		t.kind, t.text = elseWhen, parts[2]
		if parts[2] == "" {
			t.kind = otherwise
		}
	case inside == "}":
		l.close()
		return true
	case opened > 0:
		t.kind = opaque
	case opened < 0:
		l.close()
	case !strings.Contains(inside, "{"):
		t.kind, t.text = assignment, inside
	}
	l.add(t)
	return true
}

// chapbookExpression gives the variables of an expression the sign that they have in other dialects.
func chapbookExpression(text string) string {
	return chapbookName().ReplaceAllStringFunc(text, func(name string) string {
		if name == "true" || name == "false" || name[0] == '"' || name[0] == '\'' {
			return name
		}
		return "$" + name
	})
}

// chapbookVariables reads the lines "name: value" that stand above a line of two dashes.
func (l *lexer) chapbookVariables() {
	end := min(l.next("\n--\n", 0), l.next("\n--\r\n", 0))
	if end == len(l.text) {
		return
	}
	for line := range strings.Lines(l.text[:end]) {
		l.start, l.at = l.at, l.at+len(line)
		if parts := chapbookLine().FindStringSubmatch(line); parts != nil && parts[2] == "" {
			l.add(token{kind: assignment, text: chapbookExpression(parts[1] + " = " + parts[3])})
		} else if strings.TrimSpace(line) != "" {
			l.add(token{kind: code, written: chapbookExpression(line)})
		}
	}
	l.at = end + len("\n--")
}

// chapbookModifier reads a line such as [if key], which holds until the next.
func (l *lexer) chapbookModifier(line string) bool {
	parts := chapbookRule().FindStringSubmatch(line)
	if parts == nil {
		return false
	}
	l.close()
	l.at = l.next("\n", l.at)
	switch t := macro(parts[1], chapbookExpression(parts[2])); {
	case t.kind.opens():
		l.add(t)
	case slices.Contains([]string{"note", "todo", "fixme", "JavaScript", "CSS"}, parts[1]):
		for l.at < len(l.text) && !chapbookRule().MatchString(strings.TrimSpace(l.text[l.at+1:l.next("\n", l.at+1)])) {
			l.at = l.next("\n", l.at+1)
		}
		// Its variables have no sign, so any word of a script may be one.
		if parts[1] == "JavaScript" {
			l.add(token{kind: code, written: chapbookExpression(l.text[l.start:l.at])})
		} else {
			l.add(token{kind: code, text: line, written: "<!--" + l.text[l.start:l.at] + "-->"})
		}
	case strings.Contains(parts[2], ";"), parts[1] == "ifnever":
		l.add(token{kind: opaque})
	}
	return true
}

func (l *lexer) chapbookInsert() bool {
	if l.text[l.at] != '{' {
		return false
	}
	if parts := chapbookLink().FindStringSubmatch(l.rest()); parts != nil {
		l.at += len(parts[0])
		l.add(token{kind: map[string]kind{"link to": link, "embed passage": inclusion, "embed image": picture}[parts[1]], to: parts[2], text: parts[3]})
		return true
	}
	if parts := chapbookBack().FindStringSubmatch(l.rest()); parts != nil {
		l.at += len(parts[0])
		l.add(token{kind: back, text: cmp.Or(parts[1], "Back")})
		return true
	}
	inside, ok := l.between("{", "}")
	if ok {
		l.add(token{kind: code, text: strings.Repeat(inside, 1-min(1, strings.Count(inside, ":")))})
	}
	return ok
}
