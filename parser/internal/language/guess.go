package language

import (
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/parser/internal/words"
)

// commonWords gives the places in All of the languages in which a word is common. It reads only the entry that it needs.
var commonWords = sync.OnceValue(func() map[string][]int {
	common := map[string][]int{}
	for i, l := range All() {
		for word := range setOf(readEntries(readFile(l.Code + "/words.txt")).byName["common"]) {
			common[word] = append(common[word], i)
		}
	}
	return common
})

// Nearly every book needs these before it can be cut, and another core is idle while the libraries are initialised.
var _ = parallel.Start(func() any {
	For(string(i18n.English)).entries()
	For(string(i18n.French)).entries()
	return commonWords()
})

// Guess is the language of a book's source, or English when it cannot tell. A tie goes to the first of All.
func Guess(source string) *Language {
	common, counts := commonWords(), make([]int, len(All()))
	for _, token := range words.Of(withoutMarks(source)) {
		for _, i := range common[token.Text] {
			counts[i]++
		}
	}
	return All()[slices.Index(counts, slices.Max(counts))]
}

// withoutMarks drops what is in braces, which is English in any book.
func withoutMarks(source string) string {
	parts := strings.Split(source, "{")
	for i := 1; i < len(parts); i++ {
		parts[i] = parts[i][strings.IndexByte(parts[i], '}')+1:]
	}
	return strings.Join(parts, " ")
}
