// Package words cuts text into the tokens that phrases are matched on. Tokens ignore case, accents, spacing,
// apostrophes and the hyphens inside words, so that "Rendez - vous" and "rendez-vous" are the same.
package words

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/limits"
)

// Kind is a token's kind.
type Kind uint8

// The kinds of token.
const (
	Word Kind = iota
	Number
	Sign
	// Opaque stands for code or an image, in which nothing is read.
	Opaque
)

// Flags say what stands just before a token, and how it is written.
type Flags uint8

// The flags.
const (
	Glued      Flags = 1 << iota // no space before it
	AfterDash                    // a dash that parts two clauses
	LineStart                    // first of a line, a table's row or a block
	BlockStart                   // first of a block or a table's row
	Capital                      // starts with a capital
	Capitals                     // has no lower-case letter
)

// Separators that the text to be cut may hold.
const (
	BlockBreak = '\x1d'
	CellBreak  = '\x1f'
)

// Token is a word, a number or a sign.
type Token struct {
	// Text is folded.
	Text       string
	Start, End int32
	// Value is that of a Number, held just past the largest that a book may use.
	Value int32
	Kind  Kind
	Flags Flags
	// Hash is that of Text.
	Hash uint16
}

// Hash is a cheap digest of a token's text, which rules most patterns out without comparing words. That of a token is never 0.
func Hash(text string) uint16 {
	n := len(text)
	if n == 0 {
		return 0
	}
	return uint16((uint32(text[0])|uint32(text[n/2])<<7|uint32(text[n/3])<<14|uint32(text[n-1])<<21+uint32(n)<<28)*0x9E3779B1>>17) | 1<<15
}

// Is reports whether the token has any of the flags.
func (t Token) Is(flags Flags) bool { return t.Flags&flags != 0 }

// Cut appends the tokens of s[from:to]. flags are those of the first; the result's are those of the next.
func Cut(tokens []Token, s string, from, to int, flags Flags) ([]Token, Flags) {
	// The words that folding changes share a few strings.
	var folded strings.Builder
	for i := from; i < to; {
		// Most words are plain lower-case letters before a space or a sign.
		if end := i + smallLetters(s[i:to]); end > i && end < to && s[end] < 'A' {
			tokens = append(tokens, Token{})
			t := &tokens[len(tokens)-1] // filled in place, which spares a slow copy
			t.Text, t.Start, t.End, t.Flags, t.Hash = s[i:end], int32(i), int32(end), flags, Hash(s[i:end])
			if i, flags = end, Glued; s[end] == ' ' {
				i, flags = end+1, 0
			}
			continue
		}
		r, size := rune(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s[i:])
			r = fold.Punctuation(r)
		}
		if r == '\'' && (flags != Glued || !startsWithLetter(s[i+size:to])) {
			if next := strayApostrophe(tokens, s[:to], i, i+size); next > 0 {
				i, flags = next, Glued
				continue
			}
		}
		token := Token{Start: int32(i), Flags: flags}
		switch {
		case r == ' ' || r == '\t' || r == '\f' || r == CellBreak:
			flags &^= Glued
		case r == '\n':
			flags = flags&^Glued | LineStart
		case r == BlockBreak:
			flags = BlockStart | LineStart
		case r == '\'' && flags&Glued != 0 && startsWithLetter(s[i+size:to]):
		case r == '-' && !startsWithDigit(s[i+size:to]):
			if flags&Glued == 0 || size > 1 && s[i:i+size] != "‑" && s[i:i+size] != "‐" {
				flags = flags&^Glued | AfterDash
			}
		default:
			size = token.read(s[i:to], r, size, &folded)
			token.End, token.Hash = int32(i+size), Hash(token.Text)
			tokens, flags = append(tokens, token), Glued
		}
		i += size
	}
	return tokens, flags
}

// smallLetters counts those from a to z at the start of a text. It tests eight bytes at once, since a loop would be mispredicted at each word's end.
func smallLetters(s string) (count int) {
	const ones = 0x0101010101010101
	for ; len(s)-count >= 8; count += 8 {
		eight := binary.LittleEndian.Uint64([]byte(s[count : count+8]))
		// The top bit of a byte of others is set where that of eight is below a, above z or not ASCII.
		others := (^(eight + (0x80-'a')*ones) | (eight + (0x7F-'z')*ones) | eight) & (0x80 * ones)
		if others != 0 {
			return count + bits.TrailingZeros64(others)/8
		}
	}
	for count < len(s) && s[count]-'a' <= 'z'-'a' {
		count++
	}
	return count
}

// Of is the tokens of a whole string.
func Of(s string) []Token {
	tokens, _ := Cut(slices.Grow([]Token(nil), len(s)/4), s, 0, len(s), BlockStart|LineStart)
	return tokens
}

func (t *Token) read(s string, first rune, size int, folded *strings.Builder) int {
	switch {
	case first >= '0' && first <= '9':
		t.Kind = Number
		for size = 0; size < len(s) && s[size] >= '0' && s[size] <= '9'; size++ {
			t.Value = min(t.Value*10+int32(s[size]-'0'), limits.Number+1)
		}
		t.Text = s[:size]
	case isLetter(first):
		size = t.readWord(s, folded)
	case first == '…':
		t.Kind, t.Text = Sign, "..."
	case first == '.' && len(s) > 1 && s[1] == '.':
		for t.Kind, t.Text = Sign, "..."; size < len(s) && s[size] == '.'; {
			size++
		}
	case first < utf8.RuneSelf:
		t.Kind, t.Text = Sign, signs[first:first+1]
	default:
		t.Kind, t.Text = Sign, s[:size]
	}
	return size
}

// signs holds each ASCII character at its own index.
var signs = func() string {
	all := make([]byte, utf8.RuneSelf)
	for i := range all {
		all[i] = byte(i)
	}
	return string(all)
}()

func (t *Token) readWord(s string, folded *strings.Builder) int {
	size, plain, lower := 0, true, false
	for {
		small := smallLetters(s[size:])
		size, lower = size+small, lower || small > 0
		r, width := utf8.DecodeRuneInString(s[size:])
		if !isLetter(r) {
			break
		}
		if !unicode.IsUpper(r) {
			lower = true
		} else if size == 0 {
			t.Flags |= Capital
		}
		size, plain = size+width, false
	}
	t.Text = s[:size]
	if !plain {
		if folded.Cap()-folded.Len() < size {
			folded.Reset()
			folded.Grow(size + min(len(s)/8, 256))
		}
		start := folded.Len()
		fold.Write(folded, t.Text)
		t.Text = folded.String()[start:]
	}
	if !lower {
		t.Flags |= Capitals
	}
	return size
}

func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z'
	}
	return r != 'º' && r != 'ʼ' && unicode.IsLetter(r)
}

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return isLetter(r)
}

func startsWithDigit(s string) bool {
	for _, r := range s {
		if !unicode.IsSpace(r) {
			return r >= '0' && r <= '9'
		}
	}
	return false
}

// OneOf reports whether a token's text is one of the signs in a list, in which "..." is one.
func OneOf(text, signs string) bool { return text != "" && strings.Contains(signs, text) }
