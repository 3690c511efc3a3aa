package phrasebook

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// Book is a compiled Table.
type Book struct {
	Lang              string
	Numbers, Ordinals map[string]int

	Common, Unsafe, Joiners, Enders, Followers, Ands, Yous, Abbreviations Set
	Ors, Qualifiers, Never, Units, Choosing, Pointing                     Set
	// LeadIns holds Sure, Likely, Echo and Almost, reversed: a link is read backwards from its number.
	LeadIns [4]*pattern.Pattern
	Again   *pattern.Pattern

	phrases func() *Phrases
}

// Phrases holds a language's patterns by Kind. The ids in its Index are kinds.
type Phrases struct {
	Patterns [kinds]*pattern.Pattern
	pattern.Index
}

// Phrases is compiled on first use: a book needs the links of every language, but the rules of its own only.
func (b *Book) Phrases() *Phrases { return b.phrases() }

// Set is a set of folded words.
type Set map[string]bool

// All is every language's phrasebook.
var All = sync.OnceValue(func() []*Book {
	var books []*Book
	for _, table := range tables() {
		books = append(books, compile(table))
	}
	return books
})

var vocabulary = sync.OnceValue(func() Set {
	all := Set{}
	for _, t := range tables() {
		for _, source := range slices.AppendSeq(slices.AppendSeq([]string{t.Links.Sure, t.Links.Likely}, maps.Values(t.Parts)), maps.Values(t.Phrases)) {
			for _, token := range words.Of(source) {
				all[token.Text] = true
			}
		}
	}
	return all
})

// Knows reports whether a word stands in any language's patterns.
func Knows(word string) bool { return vocabulary()[fold.String(word)] }

// For is the phrasebook of a language, or the English one.
func For(lang string) *Book {
	return All()[max(0, slices.IndexFunc(All(), func(b *Book) bool { return b.Lang == lang }))]
}

func compile(t Table) *Book {
	c := &pattern.Compiler{Parts: t.Parts}
	b := &Book{
		Lang: t.Lang, Numbers: t.Numbers, Ordinals: t.Ordinals,
		Common: set(t.Common), Unsafe: set(t.Unsafe), Joiners: set(t.Joiners), Enders: set(t.Enders),
		Followers: set(t.Followers), Ands: set(t.Ands), Yous: set(t.Yous), Abbreviations: set(t.Abbreviations),
		Ors: set(t.Ors), Qualifiers: set(t.Qualifiers),
		Never: set(t.Links.Never), Units: set(t.Links.Units), Choosing: set(t.Links.Choosing), Pointing: set(t.Links.Pointing),
		Again: c.Compile(t.Links.Again),
	}
	for i, source := range []string{t.Links.Sure, t.Links.Likely, t.Links.Echo, t.Links.Almost} {
		b.LeadIns[i] = c.Compile(source).Reversed()
	}
	b.phrases = sync.OnceValue(func() *Phrases {
		phrases, numberWords := &Phrases{}, slices.Collect(maps.Keys(t.Numbers))
		for kind := range kinds {
			phrases.Patterns[kind] = c.Compile(t.Phrases[kind])
			phrases.Add(int(kind), phrases.Patterns[kind], numberWords)
		}
		return phrases
	})
	return b
}

func set(list string) Set {
	s := Set{}
	for word := range strings.FieldsSeq(list) {
		s[words.Of(word)[0].Text] = true
	}
	return s
}

// Language guesses the language of a text, and is English when it cannot tell.
func Language(text string) string {
	tokens := words.Of(text)
	best, most := All()[0].Lang, 0
	for _, b := range All() {
		count := 0
		for _, token := range tokens {
			if b.Common[token.Text] {
				count++
			}
		}
		if count > most {
			best, most = b.Lang, count
		}
	}
	return best
}
