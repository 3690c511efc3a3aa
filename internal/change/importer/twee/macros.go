package twee

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
)

var (
	variableName = lazy.Regexp(`^\$[\pL_][\pL\d_]*`)
	quotedText   = lazy.Regexp(`^[\s,]*(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')`)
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

var (
	linkOrText = lazy.Regexp(`\[\[([^][]+)\]\]|"([^"[]+)"|'([^'"[]+)'`)
	leadsOn    = lazy.Regexp(`(?i)^(?:\(|<<)(?:[\w-]*go-?to|actions|link|button)\b|\b(?:story\.show|Engine\.play)\(`)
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
