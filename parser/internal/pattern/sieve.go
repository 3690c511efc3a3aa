package pattern

import "gbtool/parser/internal/words"

// sieve is a rough set of token hashes. It lets through all that were added to it, and few others.
type sieve [4]uint64

func (s *sieve) add(hash uint16)         { s[hash>>6&3] |= 1 << (hash & 63) }
func (s *sieve) admits(hash uint16) bool { return s[hash>>6&3]&(1<<(hash&63)) != 0 }

// folded is a sieve of 64 bits, which lets through all that this one does.
func (s *sieve) folded() uint64 { return s[0] | s[1] | s[2] | s[3] }

// hashAt is 0, which no word has, past the last token.
func hashAt(tokens []words.Token, at int) uint16 {
	if at < len(tokens) {
		return tokens[at].Hash
	}
	return 0
}
