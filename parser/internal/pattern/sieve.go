package pattern

import (
	"math"

	"gbtool/parser/internal/words"
)

// sieve is a set of token hashes. It lets through every token that a pattern can start with, and few others.
type sieve [4]uint64

var anything = sieve{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}

// admits reports whether the token at an index passes. Past the last token, any hash will do: only an open sieve need pass.
func (s *sieve) admits(tokens []words.Token, at int) bool {
	var hash uint8
	if at < len(tokens) {
		hash = tokens[at].Hash
	}
	return s[hash>>6]&(1<<(hash&63)) != 0
}

func (s *sieve) merge(other sieve) {
	for i := range s {
		s[i] |= other[i]
	}
}

// starts is what a sequence can start with, and whether it can also take no token at all.
func starts(sequence []*Pattern) (s sieve, optional bool) {
	for _, p := range sequence {
		switch {
		case p.word != "":
			hash := words.Hash(p.word)
			s[hash>>6] |= 1 << (hash & 63)
			return s, false
		case p.isAssertion():
		case p.terminal != "":
			return anything, false
		default:
			if s.merge(p.starts); !p.optional {
				return s, false
			}
		}
	}
	return s, true
}

// newGroup makes a choice between sequences.
func newGroup(label string, sequences [][]*Pattern) *Pattern {
	group := &Pattern{label: label, group: &group{options: make([]option, len(sequences))}}
	for i, sequence := range sequences {
		opener, optional := starts(sequence)
		if group.starts.merge(opener); optional {
			group.optional, opener = true, anything
		}
		group.options[i] = option{sequence, opener}
		if optional {
			group.hollow = append(group.hollow, group.options[i])
		}
	}
	return group
}

// MayStart is a quick test, never wrongly false, of whether a match can start at an index.
func (p *Pattern) MayStart(tokens []words.Token, at int) bool {
	return p.optional || p.starts.admits(tokens, at)
}
