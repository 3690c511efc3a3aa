package language

import "gbtool/parser/internal/words"

var commonWords = Once(func(l *Language) Set { return l.Words("common") })

// Guess is the code of a text's language, or English when it cannot tell.
func Guess(text string) string {
	tokens := words.Of(text)
	best, most := All()[0].Code, 0
	for _, l := range All() {
		common, count := commonWords(l), 0
		for _, token := range tokens {
			if common[token.Text] {
				count++
			}
		}
		if count > most {
			best, most = l.Code, count
		}
	}
	return best
}
