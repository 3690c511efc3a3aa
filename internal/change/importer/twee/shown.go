package twee

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/lazy"
)

// shownScopes gives the clause that shows the text of each conditional scope, by the index of its opening token.
// A mark shows whole sentences, so a scope that starts or ends inside one has none.
func shownScopes(p *passage, rules plan) map[int]string {
	clauses := map[int]string{}
	for open, g := range rules.shown {
		end, hasWords := extent(p.tokens, open)
		allKnown := true
		for i := open + 1; i < end; i++ {
			allKnown = allKnown && !rules.guards[i].unknown
		}
		before := slices.Clone(p.tokens[max(0, open-lookAround):open])
		if hasWords && allKnown && len(g.terms) > 0 && endsSentence(before) && (endsSentence(p.tokens[open:end]) || startsLine(p.tokens[end:])) {
			clauses[open] = "show " + g.clause()[0]
		}
	}
	return clauses
}

// extent gives the index just past a scope, and whether it holds anything to see besides links.
func extent(tokens []token, open int) (end int, hasWords bool) {
	end = open + 1
	for depth := 1; end < len(tokens) && depth > 0; end++ {
		t := tokens[end]
		if t.kind.opens() {
			depth++
		} else if t.kind == closing {
			depth--
		}
		hasWords = hasWords || t.kind == picture || t.kind == words && strings.ContainsFunc(t.text, unicode.IsLetter)
	}
	return end, hasWords
}

var hidingCode = lazy.Regexp(`^(?:\|\w+\)|\(hidden:|<<switch\b)`)

// hidesText reports whether the token at an index opens a scope whose words the story does not always show.
func hidesText(tokens []token, open int) bool {
	t := tokens[open]
	if t.kind != when && t.kind != elseWhen && t.kind != otherwise && (t.kind != opaque || !hidingCode().MatchString(t.written)) {
		return false
	}
	_, hasWords := extent(tokens, open)
	return hasWords
}

const lookAround = 200

func endsSentence(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		switch text := strings.TrimRight(t.text, " \u00A0\"'”’»)"); {
		case t.kind == newLine, t.kind == link, t.kind == picture, t.kind == heading:
			return true
		case t.kind == item:
			return false
		case t.kind == words && text != "":
			last, _ := utf8.DecodeLastRuneInString(text)
			return strings.ContainsRune(".!?…:", last)
		}
	}
	return true
}

func startsLine(tokens []token) bool {
	for _, t := range tokens {
		if t.kind == newLine || t.kind == link || t.kind == words && strings.TrimSpace(t.text) != "" {
			return t.kind == newLine
		}
	}
	return true
}
