package twee

import (
	"slices"

	"gbtool/internal/base/lazy"
)

var sugarCubeName = lazy.Regexp(`^<<(/?[a-zA-Z][\w-]*|[=$-])`)

func (l *lexer) sugarCubeMacro() bool {
	parts := sugarCubeName().FindStringSubmatch(l.rest())
	if parts == nil {
		return false
	}
	arguments, ok := l.between(parts[0], ">>")
	if !ok {
		return false
	}
	name, t := parts[1], macro(parts[1], arguments)
	switch {
	case name == "nobr" || name == "/nobr" || name == "endnobr":
		return true
	case slices.Contains([]string{"silent", "silently", "/silent", "/silently", "endsilently"}, name):
		l.silent = name[0] == 's'
		return true
	case name[0] == '/' || name == "endif":
		l.close()
		return true
	case t.kind == elseWhen || t.kind == otherwise:
		at := l.at
		l.at = l.start
		l.close()
		l.at = at
	case t.kind == code || t.kind == action:
		if isClosed := len(l.found) < 100 && l.next("<</"+name+">>", l.at) < len(l.text); isClosed && t.kind == code {
			t.kind = opaque
		} else if !isClosed && t.to != "" {
			t.kind = link
		} else if !isClosed {
			t.kind = code
		}
	}
	l.add(t)
	return true
}
