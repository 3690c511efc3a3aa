package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
)

// strayApostrophe reads the ' at s[at:after] as part of "d' ENDURANCE", "l ’ épée" or "don ' t", in spite of the spaces.
// It returns where the next word starts, or 0 for a quotation mark.
func strayApostrophe(tokens []Token, s string, at, after int) (next int) {
	if len(tokens) == 0 {
		return 0
	}
	last := tokens[len(tokens)-1]
	rest := strings.TrimLeftFunc(s[after:], unicode.IsSpace)
	if last.Kind != Word || int(last.End) > at || strings.TrimSpace(s[last.End:at]) != "" || !startsWithLetter(rest) {
		return 0
	}
	if isElided(last, s) && startsWithVowel(rest) || isContraction(rest) {
		return len(s) - len(rest)
	}
	return 0
}

// isElided is true of what is no word without its apostrophe, unless it ends "don't", "1D" or a quoted 'S'.
func isElided(word Token, s string) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:word.Start])
	if fold.Punctuation(before) == '\'' || unicode.IsDigit(before) {
		return false
	}
	return len(word.Text) == 1 && strings.ContainsAny(word.Text, "cdjlmnst") || strings.HasSuffix(word.Text, "qu")
}

func startsWithVowel(s string) bool {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ContainsAny(fold.String(s[:size]), "aeiouyh")
}

// isContraction is true of the end of "don't" and "you're", and not of the start of a quoted 's'il'.
func isContraction(s string) bool {
	rest := strings.TrimLeftFunc(s, isLetter)
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " "))
	return fold.Punctuation(next) != '\'' && next != '-' && slices.Contains([]string{"s", "t", "re", "ve", "ll"}, s[:len(s)-len(rest)])
}
