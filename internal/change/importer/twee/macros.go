package twee

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/limits"
)

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var (
	variableName = pattern(`^\$[\pL_][\pL\d_]*`)
	quotedText   = pattern(`^[\s,]*(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')`)
	harloweName  = pattern(`^\(([a-zA-Z][\w-]*):\s*(.?)`)
	hookName     = pattern(`^(?:\|\w+[>)]\[|\][<(]\w+\|)`)
	macroName    = pattern(`^<<(/?[a-zA-Z][\w-]*|[=$-])`)
)

// texts reads a macro's arguments if they are all quoted texts, and otherwise returns none.
func texts(arguments string) (found []string) {
	for strings.TrimSpace(arguments) != "" {
		parts := quotedText().FindStringSubmatch(arguments)
		if parts == nil {
			return nil
		}
		found, arguments = append(found, escaped().ReplaceAllString(parts[1]+parts[2], "$1")), arguments[len(parts[0]):]
	}
	return found
}

// macro is the token for a macro of Harlowe or SugarCube, which give most of them the same names.
func macro(name, arguments string) token {
	quoted := texts(arguments)
	if inside, ok := strings.CutPrefix(strings.TrimSpace(arguments), "[["); ok && strings.HasSuffix(inside, "]]") {
		t := linkOf(strings.TrimSuffix(inside, "]]"))
		quoted = []string{t.text, t.to}
	}
	last := ""
	if len(quoted) > 0 {
		last = quoted[len(quoted)-1]
	}
	name = strings.ToLower(strings.NewReplacer("-", "", "_", "").Replace(name))
	if t, ok := wayBack(name, arguments); ok {
		return t
	}
	switch {
	case name == "set" || name == "run":
		return token{kind: assignment, text: arguments}
	case name == "if":
		return token{kind: when, text: arguments}
	case name == "unless":
		return token{kind: when, text: "not (" + arguments + ")"}
	case name == "elseif":
		return token{kind: elseWhen, text: arguments}
	case name == "else":
		if condition, ok := strings.CutPrefix(strings.TrimSpace(arguments), "if "); ok {
			return token{kind: elseWhen, text: condition}
		}
		return token{kind: otherwise}
	case last == "":
	case name == "goto" || name == "redirect":
		return token{kind: link, to: last, forced: true}
	case name == "display" || name == "include":
		return token{kind: inclusion, to: quoted[0]}
	case name == "print" && strings.Contains(last, "[[") || name == "=" && strings.Contains(last, "[["):
	case name == "print" || name == "=":
		return token{text: strings.Join(quoted, "")}
	case name == "choice" && !strings.Contains(arguments, "[["):
		return token{kind: link, text: last, to: quoted[0]}
	case name == "linkgoto" || name == "choice" || name == "clickgoto" || (name == "return" || name == "back") && len(quoted) > 1:
		return token{kind: link, text: quoted[0], to: last}
	case slices.Contains(strings.Fields("link button click linkreveal linkrepeat linkreplace linkappend linkrevealgoto"), name):
		return token{kind: action, text: quoted[0], to: strings.Join(quoted[1:], "")}
	}
	return token{kind: code}
}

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

func (l *lexer) sugarCubeMacro() bool {
	parts := macroName().FindStringSubmatch(l.rest())
	if parts == nil {
		return false
	}
	arguments, ok := l.between(parts[0], ">>")
	if !ok {
		return false
	}
	name, t := parts[1], macro(parts[1], arguments)
	switch {
	case name == "nobr" || name == "/nobr" || name == "endnobr" || name == "silently" || name == "/silently" || name == "endsilently":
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

var (
	linkOrText = pattern(`\[\[([^][]+)\]\]|"([^"[]+)"|'([^'"[]+)'`)
	leadsOn    = pattern(`(?i)^(?:\(|<<)(?:[\w-]*go-?to|actions|link|button)\b|\b(?:story\.show|Engine\.play)\(`)
)

// linksIn adds the passages that code may lead to, such as those that it picks from at random.
func (l *lexer) linksIn(code string) {
	leads := leadsOn().MatchString(code)
	for _, parts := range linkOrText().FindAllStringSubmatch(code, limits.Steps) {
		t := token{kind: link, to: parts[2] + parts[3]}
		if parts[1] != "" {
			t = linkOf(parts[1])
		}
		if l.isTold(t.to) && (leads || parts[1] != "") {
			l.add(token{text: " "})
			l.add(t)
		}
	}
}
