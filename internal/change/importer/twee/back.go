package twee

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
)

// previousPassage is how the dialects name the passage that the reader came from.
var previousPassage = lazy.Regexp(`^(?:previous\(\)|\(history: *\)'s last|last of \(history: *\))$`)

// wayBack is the token of a macro that leads back to the passage before, if it is one.
func wayBack(name, arguments string) (t token, ok bool) {
	label := ""
	if parts := quotedText().FindStringSubmatch(arguments); parts != nil {
		label, arguments = parts[1]+parts[2], arguments[len(parts[0]):]
	}
	arguments = strings.Trim(arguments, " ,`")
	switch {
	case arguments == "" && (name == "return" || name == "back" || name == "linkundo"):
		return token{kind: back, text: cmp.Or(label, map[bool]string{true: "Return", false: "Back"}[name == "return"])}, true
	case name == "linkgoto" && label != "" && previousPassage().MatchString(arguments):
		return token{kind: back, text: label}, true
	}
	return token{}, false
}

// findSources notes, for each passage with a way back, those that lead to it.
func (s *story) findSources() {
	hasBack := map[*passage]bool{}
	for _, p := range s.passages {
		hasBack[p] = slices.ContainsFunc(p.tokens, func(t token) bool { return t.kind == back })
	}
	for _, p := range s.passages {
		for _, t := range p.tokens {
			to := s.byName[t.to]
			isLink := t.kind == link || t.kind == action
			if isLink && hasBack[to] && to != p && p.role == told && (to.sources == nil || to.sources[len(to.sources)-1] != p) {
				to.sources = append(to.sources, p)
			}
		}
	}
}

// back writes a link to the only passage that leads here, or else {return}, for which the links that lead here have {and return}.
func (s *story) back(p *passage, t token, g guard) {
	switch len(p.sources) {
	case 0:
		s.Write(t.text)
		s.Comment(t.written)
		s.Lose(i18n.T("No passage leads here, so the way back is kept as text."))
		return
	case 1:
		t.to = p.sources[0].name
		s.link(t, g)
	default:
		s.End()
		s.Write(s.label(t.text))
		s.Mark(append(s.condition(g), "return")...)
		s.End()
	}
	s.Lose(i18n.T("A way back to the passage before is now a link, or {return}. It undoes nothing: check it if either passage changes a variable."))
}
