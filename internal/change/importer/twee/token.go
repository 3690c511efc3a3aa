package twee

import "strings"

// dialect is a story format's way of writing.
type dialect int

const (
	harlowe dialect = iota
	sugarCube
	snowman
	chapbook
)

func dialectOf(format, text string) dialect {
	format = strings.ToLower(format)
	switch {
	case strings.HasPrefix(format, "harlowe"):
		return harlowe
	case strings.HasPrefix(format, "chapbook"):
		return chapbook
	case strings.HasPrefix(format, "snowman"), format == "" && strings.Contains(text, "<%"):
		return snowman
	case strings.HasPrefix(format, "sugarc"), strings.Contains(text, "<<set "), strings.Contains(text, "<<if "):
		return sugarCube
	}
	return harlowe
}

type kind uint8

const (
	words kind = iota
	newLine
	bold
	italic
	// heading and item start a line.
	heading
	item
	tag
	picture
	link
	// back is a link to the passage that the reader came from.
	back
	inclusion
	assignment
	// code is what we make nothing of.
	code
	// The kinds below open a scope, which closing ends. An action runs when it is clicked, and an opaque scope at times unknown.
	when
	elseWhen
	otherwise
	action
	opaque
	closing
)

// token is a piece of a passage, whatever its dialect.
type token struct {
	kind kind
	// forced links are taken at once.
	forced bool
	at     int
	// text is the words, the label or the expression, and written the code as the source has it.
	text, written string
	// to is a passage's name, or a picture's address.
	to      string
	setters []string
}

func (k kind) opens() bool { return k >= when && k < closing }

func (t token) isSeen() bool {
	return t.kind == picture || t.kind == link || t.kind == action || t.kind == words && strings.TrimSpace(t.text) != ""
}

// linkOf reads the inside of a link's double brackets.
func linkOf(inside string) token {
	t := token{kind: link}
	if before, setter, ok := strings.Cut(inside, "]["); ok {
		inside, t.setters = before, []string{setter}
	}
	t.text, t.to = inside, inside
	if n := strings.LastIndex(inside, "->"); n >= 0 {
		t.text, t.to = inside[:n], inside[n+2:]
	} else if to, label, ok := strings.Cut(inside, "<-"); ok {
		t.text, t.to = label, to
	} else if n := strings.LastIndexByte(inside, '|'); n >= 0 {
		t.text, t.to = inside[:n], inside[n+1:]
	}
	t.to = strings.TrimSpace(t.to)
	if previousPassage().MatchString(t.to) {
		t.kind, t.to = back, ""
	}
	return t
}

// collapse makes a link of an action that only sets variables and goes somewhere. It works on the last scope of tokens.
func collapse(tokens []token, open int, d dialect) ([]token, bool) {
	t := tokens[open]
	if t.kind != action {
		return tokens, false
	}
	for _, inner := range tokens[open+1:] {
		switch {
		case inner.kind == assignment && d == harlowe && t.to != "":
			// Harlowe has already left.
		case inner.kind == assignment:
			t.setters = append(t.setters, inner.text)
		case inner.kind == link && inner.forced && t.to == "":
			t.to = inner.to
		case inner.kind != newLine && (inner.kind != words || strings.TrimSpace(inner.text) != ""):
			return tokens, false
		}
	}
	t.kind = link
	if t.to == "" {
		return tokens, false
	}
	return append(tokens[:open], t), true
}
