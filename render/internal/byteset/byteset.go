// Package byteset finds the few bytes that matter in long prose, faster than strings.IndexAny.
package byteset

// Set holds 1 for each of its bytes.
type Set [256]uint8

// Of is the set of the bytes of text.
func Of(text string) *Set {
	var set Set
	for i := range len(text) {
		set[text[i]] = 1
	}
	return &set
}

// Controls are the bytes below the space.
const Controls = "\x00\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"

// Index is the offset of the first byte that is in the set, or the length of the text.
func Index[Text string | []byte](text Text, set *Set) int {
	rest := text
	for len(rest) >= 8 && set[rest[0]]|set[rest[1]]|set[rest[2]]|set[rest[3]]|set[rest[4]]|set[rest[5]]|set[rest[6]]|set[rest[7]] == 0 {
		rest = rest[8:]
	}
	i := len(text) - len(rest)
	for i < len(text) && set[text[i]] == 0 {
		i++
	}
	return i
}
