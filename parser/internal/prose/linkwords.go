package prose

import (
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
)

// linkWords is what a language says of links and of where sentences end.
type linkWords struct {
	// leadIns holds the phrases from sure to almost, reversed: a link is read backwards from its number.
	leadIns [4]*pattern.Pattern
	again   *pattern.Pattern
	numbers map[string]int

	followers, never, units, choosing, pointing, joiners, ors, abbreviations language.Set
}

var linkWordsOf = language.Once(func(l *language.Language) *linkWords {
	w := &linkWords{
		again: l.Pattern("link-again"), numbers: l.Values("numbers"),
		followers: l.Words("link-followers"), never: l.Words("link-never"), units: l.Words("link-units"), choosing: l.Words("link-choosing"),
		pointing: l.Words("link-pointing"), joiners: l.Words("joiners"), ors: l.Words("ors"), abbreviations: l.Words("abbreviations"),
	}
	for i, name := range []string{"link-sure", "link-likely", "link-echo", "link-almost"} {
		w.leadIns[i] = l.Pattern(name).Reversed()
	}
	return w
})
