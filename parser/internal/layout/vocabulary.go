package layout

import (
	"maps"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/language"
)

// vocabulary is what a book's language says of headings and pages. language/en/labels.txt says what each entry is.
type vocabulary struct {
	numberWords, sectionTitles, leadingWords, letterWords []string
	scoreLabels, pageWords, pageOf                        language.Set
}

var vocabularyOf = language.Once(func(l *language.Language) *vocabulary {
	v := &vocabulary{
		numberWords: l.List("heading-number"), sectionTitles: l.List("heading-opening"), leadingWords: l.List("heading-leading"),
		letterWords: l.List("heading-letters"), pageWords: l.MixedWords("heading-page"), pageOf: l.MixedWords("heading-page-of"), scoreLabels: language.Set{},
	}
	for _, name := range []string{"label-skill", "label-stamina", "label-luck", "label-defence"} {
		maps.Copy(v.scoreLabels, l.MixedWords(name))
	}
	return v
})

// IsOpeningTitle reports whether a title is that of a section such as a prologue.
func IsOpeningTitle(title string, l *language.Language) bool {
	return vocabularyOf(l).isOpeningTitle(title)
}

func (v *vocabulary) isOpeningTitle(title string) bool {
	title = fold.String(title)
	return slices.ContainsFunc(v.sectionTitles, func(known string) bool { return fold.String(known) == title })
}
