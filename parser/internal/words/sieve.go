package words

// Sieve is a rough set of words, which spares most tokens a look in a map. It admits all that were added, and few others.
type Sieve [512]uint64

// Add makes it admit a word.
func (s *Sieve) Add(word string) { s.AddHash(Hash(word)) }

// AddHash makes it admit the words with a Hash.
func (s *Sieve) AddHash(hash uint16) { s[hash>>6%512] |= 1 << (hash % 64) }

// Admits tests a word by its Hash. A token that was made by hand has none, and is let through.
func (s *Sieve) Admits(hash uint16) bool { return s[hash>>6%512]&(1<<(hash%64)) != 0 || hash == 0 }
