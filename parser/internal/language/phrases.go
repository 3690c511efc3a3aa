package language

import (
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/words"
)

// Mixed is the language, then those of its entry also-reads, whose links, headings and labels its books may use too.
func (l *Language) Mixed() []*Language {
	all := []*Language{l}
	for code := range strings.FieldsSeq(l.Text("also-reads")) {
		all = append(all, For(code))
	}
	return all
}

// List reads an entry such as `a b | c` in each language of Mixed, as it is written.
func (l *Language) List(name string) (list []string) {
	for _, each := range l.Mixed() {
		for phrase := range strings.SplitSeq(each.Text(name), "|") {
			phrase = strings.Join(strings.Fields(phrase), " ")
			if phrase != "" {
				list = append(list, phrase)
			}
		}
	}
	return list
}

// MixedWords is Words, in each language of Mixed.
func (l *Language) MixedWords(name string) Set {
	return setOf(strings.Join(l.List(name), " "))
}

// Lexicon gives a meaning to fixed phrases. It holds them by their first word.
type Lexicon[T any] struct {
	byWord map[string][]meaning[T]
	// hashes rules most tokens out before that.
	hashes *words.Sieve
}

type meaning[T any] struct {
	phrase []words.Token
	value  T
}

// NewLexicon gives each phrase of an entry's List the value that the entry's name has in meanings.
func NewLexicon[T any](l *Language, meanings map[string]T) Lexicon[T] {
	lexicon := Lexicon[T]{map[string][]meaning[T]{}, new(words.Sieve)}
	for name, value := range meanings {
		for _, text := range l.List(name) {
			phrase := words.Of(text)
			lexicon.byWord[phrase[0].Text] = append(lexicon.byWord[phrase[0].Text], meaning[T]{phrase, value})
			lexicon.hashes.Add(phrase[0].Text)
		}
	}
	return lexicon
}

// FirstWords lists the words that its phrases start with.
func (x Lexicon[T]) FirstWords() iter.Seq[string] { return maps.Keys(x.byWord) }

// MayStart is a quick test, never wrongly false, of whether a phrase starts with a token.
func (x Lexicon[T]) MayStart(t *words.Token) bool { return x.hashes.Admits(t.Hash) }

// At is the meaning of the longest phrase at an index, and how many tokens it takes; 0 for none.
func (x Lexicon[T]) At(tokens []words.Token, at int) (value T, taken int) {
	if at < 0 || at >= len(tokens) || !x.hashes.Admits(tokens[at].Hash) {
		return value, 0
	}
	for _, m := range x.byWord[tokens[at].Text] {
		n := len(m.phrase)
		if n > taken && at+n <= len(tokens) && slices.EqualFunc(m.phrase, tokens[at:at+n], func(a, b words.Token) bool { return a.Text == b.Text }) {
			value, taken = m.value, n
		}
	}
	return value, taken
}

// stockWords leaves out the hints and guesses, whose everyday nouns could as well be a book's title or its author.
var stockWords = Once(func(l *Language) Set {
	all := Set{}
	for _, each := range l.Mixed() {
		files, _ := fs.Glob(folders, each.Code+"/*.txt")
		for _, file := range files {
			if name := path.Base(file); strings.HasPrefix(name, "hints") || strings.HasPrefix(name, "guesses") {
				continue
			}
			for _, entry := range readEntries(readFile(file)).inOrder {
				for _, token := range words.Of(entry.Value) {
					all[token.Text] = true
				}
			}
		}
	}
	return all
})

// Knows reports whether a word stands in the links, labels or rules of the languages of Mixed.
func (l *Language) Knows(word string) bool { return stockWords(l)[fold.String(word)] }
