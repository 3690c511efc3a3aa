package refactor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
)

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// wordsAt finds a name in text as whole words, whatever its case and accents.
func wordsAt(text, name string) [][2]int {
	var words, found [][2]int
	inWord := false
	for i, r := range text {
		if isWordRune(r) && !inWord {
			words = append(words, [2]int{i, len(text)})
		} else if !isWordRune(r) && inWord {
			words[len(words)-1][1] = i
		}
		inWord = isWordRune(r)
	}
	count := max(1, len(strings.FieldsFunc(name, func(r rune) bool { return !isWordRune(r) })))
	wanted := fold.ID(name)
	for i := 0; i+count <= len(words); i++ {
		if start, end := words[i][0], words[i+count-1][1]; fold.ID(text[start:end]) == wanted {
			found = append(found, [2]int{start, end})
		}
	}
	return found
}

// likeCase gives a word the capitals of the one that it replaces.
func likeCase(word, model string) string {
	first, _ := utf8.DecodeRuneInString(model)
	switch {
	case !unicode.IsUpper(first):
		return word
	case model == strings.ToUpper(model):
		return strings.ToUpper(word)
	}
	initial, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(initial)) + word[size:]
}
