// Package phrasebook holds the stock sentences of the genre, as one table for each language.
// To add a language, write its file and list it in tables.
package phrasebook

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/fold"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// Kind says what a phrase means. Of two that match the same words, the earlier kind wins.
type Kind int

// The kinds of phrase, and the labels that each may capture.
const (
	// Neutral words look like a rule but change nothing: "if you are still alive".
	Neutral Kind = iota
	// Regardless ends the reach of earlier conditions: "in either case".
	Regardless

	TestLuck
	TestSkill
	Roll   // count
	Loss   // amount, result, score, counter, caused; count when the dice are rolled in the same phrase
	Gain   // as Loss
	Refill // score
	Note   // codeword
	Erase  // codeword
	Ending
	InTurn
	Guard // amount
	Blow  // amount

	Lucky
	Unlucky
	Succeed
	Fail
	UnderSkill
	OverSkill
	Faces // face, upto, atleast, atmost, above, below, odd, even, other
	Win   // bare, for a phrase that names no enemy
	Survive
	Flee // rounds
	Destroyed
	Lose
	Check // not, and, or, thing, visited, piloting, atleast, counter, wish
	Ask   // as Check
	IfSo
	Otherwise
	// Having opens a question about the sheet that Check did not understand.
	Having
	Wish // rather, for one that answers an earlier choice
	If

	// MayDo offers the reader something; Option is any other word of choice or doubt.
	MayDo
	Option
	Negation
	// Lasting makes what follows a standing rule: "each time", "during this fight".
	Lasting
	// Timing words put an effect at some other time than now.
	Timing
	Also
	// RuleWord belongs to a rule wherever it stands; the next three only beside a sheet, a fight or dice.
	RuleWord
	SheetWord
	FightWord
	DiceWord
	// AllAtOnce is a rule beside several enemies, and Flight beside a link out of a fight.
	AllAtOnce
	Flight

	kinds
)

// Table is one language's phrases, in the syntax of package pattern.
//
// Beside its own Parts, a pattern may use these terminals. <n> is a number, in digits or words, and <dice> is "1D + 2".
// <words> is up to eight words, none of them in Unsafe. <thing>, <codeword> and <counter> are declared names.
// <CAPITALS> takes nothing, before a word in capitals. <first> and <start> take nothing, at the start of the sentence
// and of a clause; <stop> takes nothing, at the end of a clause; <end> at the end of the sentence.
type Table struct {
	Lang    string
	Parts   map[string]string
	Phrases map[Kind]string
	Links   Links
	// Numbers are what <n> takes beside digits. Ordinals give a value to other words that a pattern captures.
	Numbers, Ordinals map[string]int
	// The rest are lists of words, parted by spaces.

	// Common words tell the language from others.
	Common string
	// Unsafe words would change the meaning of a phrase that skipped them.
	Unsafe string
	// Joiners come before a clause without any punctuation, and Enders after one. Followers may come after a link.
	Joiners, Enders, Followers string
	// Ands are the Enders that would add to a condition, and Yous the words that make the reader a sentence's subject.
	Ands, Yous string
	// Abbreviations end in a full stop that ends no sentence.
	Abbreviations string
}

// Links holds the patterns of what stands before a paragraph's number.
type Links struct {
	// Sure phrases always link; Likely ones only before punctuation or a Follower.
	Sure, Likely string
	// Echo links once the sentence has another link, or after a comma or a bracket: "ou au 12".
	Echo string
	// Almost is what a link that is not one of these would probably end in.
	Almost string
	// Again is a link to the paragraph itself, with no number.
	Again string
	// Never rules out a link when it stands just before the phrase, and Units when it follows the number.
	Never, Units string
	// Choosing words show that a number in brackets is a link, and Pointing words that the Echo after them is one.
	Choosing, Pointing string
}

// Book is a compiled Table.
type Book struct {
	Lang              string
	Numbers, Ordinals map[string]int

	Common, Unsafe, Joiners, Enders, Followers, Ands, Yous, Abbreviations Set
	Never, Units, Choosing, Pointing                                      Set
	Sure, Likely, Echo, Almost, Again                                     *pattern.Pattern
	// LinkStarts holds the words that a link phrase can start with.
	LinkStarts Set

	phrases func() *Phrases
}

// Phrases indexes a language's phrases by how they start.
type Phrases struct {
	ByWord map[string][]Phrase
	// ByNumber start with digits.
	ByNumber []Phrase
}

// Phrase is a pattern and its meaning.
type Phrase struct {
	Kind    Kind
	Pattern *pattern.Pattern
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

func tables() []Table { return []Table{english(), french()} }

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
		Never: set(t.Links.Never), Units: set(t.Links.Units), Choosing: set(t.Links.Choosing), Pointing: set(t.Links.Pointing), LinkStarts: Set{},
		Sure: c.Compile(t.Links.Sure), Likely: c.Compile(t.Links.Likely), Echo: c.Compile(t.Links.Echo),
		Almost: c.Compile(t.Links.Almost), Again: c.Compile(t.Links.Again),
	}
	for _, p := range []*pattern.Pattern{b.Sure, b.Likely, b.Echo, b.Almost, b.Again} {
		p.Firsts(func(word, _ string) bool { b.LinkStarts[word] = true; return false })
	}
	b.phrases = sync.OnceValue(func() *Phrases { return index(t, c) })
	return b
}

func index(t Table, c *pattern.Compiler) *Phrases {
	phrases := &Phrases{ByWord: map[string][]Phrase{}}
	for kind := range kinds {
		phrase := Phrase{kind, c.Compile(t.Phrases[kind])}
		add := func(list []Phrase) []Phrase {
			if len(list) > 0 && list[len(list)-1].Kind == kind {
				return list
			}
			return append(list, phrase)
		}
		phrase.Pattern.Firsts(func(word, terminal string) bool {
			switch terminal {
			case "":
				phrases.ByWord[word] = add(phrases.ByWord[word])
			case "n", "dice":
				phrases.ByNumber = add(phrases.ByNumber)
				for number := range t.Numbers {
					phrases.ByWord[number] = add(phrases.ByWord[number])
				}
			default:
				if !pattern.IsAssertion(terminal) {
					panic("phrasebook: a phrase cannot start with <" + terminal + ">")
				}
			}
			return pattern.IsAssertion(terminal)
		})
	}
	return phrases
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
