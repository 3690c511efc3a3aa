package engine

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// Set is an immutable set of small numbers. Equal sets are equal strings.
type Set string

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return i >= 0 && i/8 < len(s) && s[i/8]&(1<<(i%8)) != 0 }

// With is the set with i put in or taken out.
func (s Set) With(i int, in bool) Set {
	if s.Has(i) == in {
		return s
	}
	bytes := make([]byte, max(len(s), i/8+1))
	copy(bytes, s)
	bytes[i/8] ^= 1 << (i % 8)
	return Set(trimmed(bytes, 1))
}

// All yields the members in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := range len(s) {
			for rest := s[at]; rest != 0; rest &= rest - 1 {
				if !yield(8*at + bits.TrailingZeros8(rest)) {
					return
				}
			}
		}
	}
}

// Ints is an immutable list of numbers that goes on with zeros for ever. Equal lists are equal strings.
type Ints string

func intsOf(numbers []int) Ints {
	bytes := make([]byte, 0, 4*len(numbers))
	for _, n := range numbers {
		bytes = binary.LittleEndian.AppendUint32(bytes, uint32(n))
	}
	return Ints(trimmed(bytes, 4))
}

// Len is the length of the list without its trailing zeros.
func (n Ints) Len() int { return len(n) / 4 }

// At is the number at index i.
func (n Ints) At(i int) int {
	if i < 0 || i >= n.Len() {
		return 0
	}
	return int(int32(uint32(n[4*i]) | uint32(n[4*i+1])<<8 | uint32(n[4*i+2])<<16 | uint32(n[4*i+3])<<24))
}

// With is the list with value at index i.
func (n Ints) With(i, value int) Ints {
	if n.At(i) == value {
		return n
	}
	bytes := make([]byte, max(len(n), 4*i+4))
	copy(bytes, n)
	binary.LittleEndian.PutUint32(bytes[4*i:], uint32(value))
	return Ints(trimmed(bytes, 4))
}

// Without is the list less the numbers from index from up to index to, with the rest moved down.
func (n Ints) Without(from, to int) Ints {
	return Ints(trimmed([]byte(n[:min(4*from, len(n))]+n[min(4*to, len(n)):]), 4))
}

// trimmed drops the trailing words that are zero.
func trimmed(bytes []byte, word int) []byte {
	end := len(bytes)
	for end > 0 && bytes[end-1] == 0 {
		end--
	}
	return bytes[:(end+word-1)/word*word]
}
