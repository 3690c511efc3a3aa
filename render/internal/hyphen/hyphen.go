// Package hyphen finds where French and English words may be broken, by Liang's method and TeX's patterns.
package hyphen

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"gbtool/internal/base/i18n"
)

var (
	//go:embed patterns/hyph-fr.pat.txt
	frenchPatterns string
	//go:embed patterns/hyph-en-gb.pat.txt
	englishPatterns string
	//go:embed patterns/hyph-en-gb.hyp.txt
	englishExceptions string

	french  = sync.OnceValue(func() patterns { return parse(frenchPatterns, "") })
	english = sync.OnceValue(func() patterns { return parse(englishPatterns, englishExceptions) })
)

// A break leaves at least this many letters before it, and after it.
const leftMin, rightMin = 2, 3

// patterns maps letters to a weight for each gap around them. An odd weight allows a break, and the highest wins.
// Every prefix of a pattern is a key too, so that a search knows when to stop.
type patterns map[string][]byte

func parse(text, exceptions string) patterns {
	all := patterns{}
	for pattern := range strings.FieldsSeq(text) {
		all.add(pattern)
	}
	for word := range strings.FieldsSeq(exceptions) {
		forbidden := strings.Join(strings.Split(word, ""), "8")
		all.add("." + strings.ReplaceAll(forbidden, "8-8", "9") + ".")
	}
	return all
}

func (all patterns) add(pattern string) {
	letters, weights := "", []byte{0}
	for _, r := range pattern {
		if r >= '0' && r <= '9' {
			weights[len(weights)-1] = byte(r - '0')
			continue
		}
		letters, weights = letters+string(r), append(weights, 0)
		if _, known := all[letters]; !known {
			all[letters] = nil
		}
	}
	all[letters] = weights
}

// Split cuts a word of letters at each place where a line may end. A word of another language stays whole.
func Split(word string, lang i18n.Lang) []string {
	var load func() patterns
	switch lang {
	case i18n.English:
		load = english
	case i18n.French:
		load = french
	default:
		return []string{word}
	}
	all, letters := load(), []rune(word)
	framed := []rune("." + strings.Map(unicode.ToLower, word) + ".")
	best := make([]byte, len(framed)+1)
	for start := range framed {
		for end := start + 1; end <= len(framed); end++ {
			weights, known := all[string(framed[start:end])]
			if !known {
				break
			}
			for i, weight := range weights {
				best[start+i] = max(best[start+i], weight)
			}
		}
	}
	var parts []string
	done := 0
	for i := leftMin; i <= len(letters)-rightMin; i++ {
		if best[i+1]%2 == 1 {
			parts, done = append(parts, string(letters[done:i])), i
		}
	}
	return append(parts, string(letters[done:]))
}
