package fold

import (
	"slices"
	"strings"
)

// neighbours is how many names a Speller tries on either side of a word, in each of its two orders.
const neighbours = 16

// Speller is Nearest for one list of names and many words, in a time that hardly grows with the list.
//
// A slip leaves either the start or the end of a name whole. So in a long list it only tries the names that stand beside the
// word in alphabetical order, and in that of their endings.
type Speller struct {
	names               []string
	forwards, backwards []spelling
}

type spelling struct{ key, name string }

// NewSpeller keeps the list.
func NewSpeller(names []string) *Speller {
	s := &Speller{names: names}
	for _, name := range names {
		s.forwards, s.backwards = append(s.forwards, spelling{String(name), name}), append(s.backwards, spelling{reversed(String(name)), name})
	}
	byKey := func(a, b spelling) int { return strings.Compare(a.key, b.key) }
	slices.SortStableFunc(s.forwards, byKey)
	slices.SortStableFunc(s.backwards, byKey)
	return s
}

// Nearest is the name that word is most likely a slip for, or "" when none is close.
func (s *Speller) Nearest(word string) string {
	if len(s.names) <= 4*neighbours {
		return Nearest(word, s.names)
	}
	var candidates []string
	for _, near := range slices.Concat(around(s.forwards, String(word)), around(s.backwards, reversed(String(word)))) {
		candidates = append(candidates, near.name)
	}
	return Nearest(word, candidates)
}

func around(sorted []spelling, key string) []spelling {
	at, _ := slices.BinarySearchFunc(sorted, key, func(s spelling, key string) int { return strings.Compare(s.key, key) })
	return sorted[max(at-neighbours, 0):min(at+neighbours, len(sorted))]
}

func reversed(word string) string {
	letters := []byte(word)
	slices.Reverse(letters)
	return string(letters)
}
