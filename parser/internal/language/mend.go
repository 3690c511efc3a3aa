package language

import (
	"slices"

	"gbtool/parser/internal/words"
)

// keywords are the words that are worth mending.
type keywords struct {
	// starts holds each start of one, and is true for a whole one. cuts rules most tokens out before that.
	starts map[string]bool
	cuts   [cutHashes]bool
}

const cutHashes = 1 << 13

// cutHash stands for a token and the letter that comes after it.
func cutHash(token uint16, next byte) uint16 { return (token + 193*uint16(next)) % cutHashes }

var keywordsOf = Once(func(l *Language) *keywords {
	k := &keywords{starts: map[string]bool{}}
	for word := range l.Words("label-mended") {
		for n := 1; n <= len(word); n++ {
			k.starts[word[:n]] = k.starts[word[:n]] || n == len(word)
			if n < len(word) {
				k.cuts[cutHash(words.Hash(word[:n]), word[n])] = true
			}
		}
	}
	return k
})

// Mend joins, in place, the pieces into which a scanner has broken a key word: "Ren dez", "ENDURAN - CE", "HAB i LETÉ".
// It also parts two that have run together in capitals.
func (l *Language) Mend(tokens []words.Token) []words.Token {
	k, kept := keywordsOf(l), 0
	for i := 0; i < len(tokens); i++ {
		if kept < i {
			tokens[kept] = tokens[i]
		}
		t := &tokens[kept]
		kept++
		if i+1 < len(tokens) && tokens[i+1].Kind == words.Word && k.cuts[cutHash(t.Hash, tokens[i+1].Text[0])] {
			if word, last := k.joined(tokens, i); last > i {
				t.Text, t.Hash, t.End, i = word, words.Hash(word), tokens[last].End, last
			}
		}
		if len(t.Text) > shortestPair && t.Is(words.Capitals) {
			if first, second, ok := k.parted(*t); ok {
				*t = first
				tokens = slices.Insert(tokens, i+1, second)
			}
		}
	}
	return tokens[:kept]
}

// joined is the key word that the tokens from first to last spell. last is first when there is none.
func (k *keywords) joined(tokens []words.Token, first int) (word string, last int) {
	var buffer [32]byte
	spelt := buffer[:0]
	last = first
	for i := first; i < len(tokens) && tokens[i].Kind == words.Word && (i == first || !tokens[i].Is(words.BlockStart)); i++ {
		spelt = append(spelt, tokens[i].Text...)
		whole, starts := k.starts[string(spelt)]
		if !starts {
			break
		}
		// The s of "1 point s'il dort" belongs to the next word.
		elided := i+1 < len(tokens) && tokens[i+1].Kind == words.Word && tokens[i+1].Is(words.Glued) && len(tokens[i].Text) == 1
		if whole && i > first && !elided {
			word, last = string(spelt), i
		}
	}
	return word, last
}

// shortestPair, in letters, spares the search in ordinary words.
const shortestPair = 12

// parted cuts "HABILETÉENDURANCE" in two. The cut is counted in bytes, so a word with several accents is left whole.
func (k *keywords) parted(t words.Token) (first, second words.Token, ok bool) {
	for n := range len(t.Text) {
		if head, tail := t.Text[:n], t.Text[n:]; k.starts[head] && k.starts[tail] && int(t.End-t.Start) <= len(t.Text)+1 {
			cut := t.End - int32(len(tail))
			first = words.Token{Text: head, Hash: words.Hash(head), Start: t.Start, End: cut, Flags: t.Flags}
			second = words.Token{Text: tail, Hash: words.Hash(tail), Start: cut, End: t.End, Flags: words.Capital | words.Capitals}
			return first, second, true
		}
	}
	return t, t, false
}
