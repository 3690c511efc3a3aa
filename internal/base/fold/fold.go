// Package fold compares words the way a writer means them: without case, accents or typographic variants.
package fold

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// String lowers the case of s, removes its accents and makes its dashes, spaces and apostrophes plain.
func String(s string) string {
	if isASCII(s) {
		return strings.ToLower(s)
	}
	var b strings.Builder
	b.Grow(len(s))
	Write(&b, s)
	return b.String()
}

// Write adds String(s) to b.
func Write(b *strings.Builder, s string) {
	for i, r := range s {
		switch {
		case r >= 'A' && r <= 'Z':
			b.WriteByte(byte(r) + 'a' - 'A')
		case r < utf8.RuneSelf:
			b.WriteByte(byte(r))
		case r <= 'œ':
			b.WriteString(latinLetters()[r])
		default:
			b.WriteString(decomposed(s[i:]))
			return
		}
	}
}

// latinLetters holds the folded form of each letter of French and English, since decomposing is slow.
var latinLetters = sync.OnceValue(func() *['œ' + 1]string {
	var table ['œ' + 1]string
	for r := range table {
		table[r] = decomposed(string(rune(r)))
	}
	return &table
})

func decomposed(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	for _, r := range norm.NFD.String(s) {
		r = unicode.ToLower(r)
		switch {
		case unicode.Is(unicode.Mn, r):
		case r == 'œ':
			b.WriteString("oe")
		case r == 'æ':
			b.WriteString("ae")
		default:
			b.WriteRune(Punctuation(r))
		}
	}
	return b.String()
}

// Punctuation is the plain form of a dash, space, apostrophe or quotation mark. Other runes come back unchanged.
func Punctuation(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("‘’ʼ´′‛", r):
		return '\''
	case strings.ContainsRune("«»“”„‹›", r):
		return '"'
	}
	return r
}

// ID is the folded form of a name, with one hyphen for each run of anything but letters, digits and underscores.
func ID(name string) string {
	return strings.Join(strings.FieldsFunc(String(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	}), "-")
}

// Nearest is the candidate that word is most likely a slip for, or "" when none is close.
func Nearest(word string, candidates []string) string {
	word = String(word)
	best, bestDistance := "", min(3, (len(word)+2)/3)+1
	for _, candidate := range candidates {
		folded := String(candidate)
		if gap := len(folded) - len(word); gap >= bestDistance || -gap >= bestDistance {
			continue
		}
		distance := levenshtein.ComputeDistance(word, folded)
		if distance == 2 && swapsTwoLetters(word, folded) {
			distance = 1
		}
		if distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func swapsTwoLetters(a, b string) bool {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
