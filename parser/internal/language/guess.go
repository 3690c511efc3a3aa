package language

import (
	"strings"

	"gbtool/parser/internal/words"
)

// commonWords reads only the entry that it needs, since every language is asked.
var commonWords = Once(func(l *Language) Set {
	return setOf(readEntries(readFile(l.Code + "/words.txt")).byName["common"])
})

// Guess is the language of a book's source, or English when it cannot tell. A tie goes to the first of All.
func Guess(source string) *Language {
	tokens := words.Of(withoutMarks(source))
	best, most := All()[0], 0
	for _, l := range All() {
		common, count := commonWords(l), 0
		for _, token := range tokens {
			if common[token.Text] {
				count++
			}
		}
		if count > most {
			best, most = l, count
		}
	}
	return best
}

// withoutMarks drops what is in braces, which is English in any book.
func withoutMarks(source string) string {
	parts := strings.Split(source, "{")
	for i := 1; i < len(parts); i++ {
		parts[i] = parts[i][strings.IndexByte(parts[i], '}')+1:]
	}
	return strings.Join(parts, " ")
}
