package prose

import (
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
)

// linkWords is what a language says of links and of where sentences end.
type linkWords struct {
	language *language.Language
	// leadIns holds the phrases from sure to almost, reversed: a link is read backwards from its number.
	leadIns [4]*pattern.Pattern
	again   *pattern.Pattern
	address language.Lexicon[bool]
	owners  language.Lexicon[bool]
	numbers map[string]int
	// anchors may stand before the number in a Markdown link's anchor.
	anchors []string

	followers, never, units, choosing, pointing, verbs, wrapped, joiners, ors, abbreviations, openers language.Set
	streetsBefore, streetsAfter, plurals                                                              language.Set
}

var linkWordsOf = language.Once(func(l *language.Language) *linkWords {
	w := &linkWords{
		language: l, again: l.Pattern("link-again"), address: language.NewLexicon(l, map[string]bool{"link-address": true}), numbers: l.Values("numbers"),
		followers: l.Words("link-followers"), never: l.Words("link-never"), units: l.Words("link-units"), choosing: l.Words("link-choosing"),
		pointing: l.Words("link-pointing"), verbs: l.Words("link-verbs"), wrapped: l.Words("link-wrapped"),
		joiners: l.Words("joiners"), ors: l.MixedWords("ors"), abbreviations: l.Words("abbreviations"), openers: l.Words("openers"),
		streetsBefore: l.MixedWords("link-street-before"), streetsAfter: l.MixedWords("link-street-after"), plurals: l.Words("link-plural"),
		owners:  language.NewLexicon(l, map[string]bool{"link-owner": true, "link-no-owner": false}),
		anchors: append(l.List("heading-number"), l.List("link-anchor")...),
	}
	for i, name := range []string{"link-sure", "link-likely", "link-echo", "link-almost"} {
		w.leadIns[i] = l.Pattern(name).Reversed()
	}
	return w
})

// mixedLinkWords are those of each language whose links a book may use, its own first.
var mixedLinkWords = language.Once(func(l *language.Language) (all []*linkWords) {
	for _, each := range l.Mixed() {
		all = append(all, linkWordsOf(each))
	}
	return all
})
