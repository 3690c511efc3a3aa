package prove

import (
	"encoding/binary"
	"iter"
)

// variable is one thing on the Adventure Sheet that a search may follow or ignore.
type variable int32

// The variables of every book. Those of its items, counters, codewords, disciplines and visits come after.
const (
	robotVar variable = iota
	stageVar          // how many of a route's `via` paragraphs have been passed
	lapsVar           // how many times in a row a gain has been had for free
	backVar           // the number of the latest bookmark
	ruleVar           // the rolls of the house rule being played
	skillVar
	fateVar
	parkedVar
	bonusVar // to Attack Strength: on foot in the slot of a score's value, and piloting in that of its Initial value
	staminaVar
	luckVar
	defenceVar
	duelVar
	firstName
)

// cell is one number of a variable. Most have only slot 0.
type cell uint32

const slotBits = 12

func (v variable) at(slot int) cell { return cell(v)<<slotBits | cell(slot) }
func (c cell) variable() variable   { return variable(c >> slotBits) }

func (c cell) slot() int { return int(c & (1<<slotBits - 1)) }

// unknown is the value of a name that an unread sentence may have changed.
const unknown = -1

// atLeast is the value of a counter known only to be n or more. It is its own inverse, and atLeast(0) is unknown.
func atLeast(n int) int { return -n - 1 }

// sheet lists the cells that are not zero, in order, so that equal sheets are equal strings.
type sheet string

const entrySize = 8

func (s sheet) word(at int) uint32 {
	return uint32(s[at]) | uint32(s[at+1])<<8 | uint32(s[at+2])<<16 | uint32(s[at+3])<<24
}

func (s sheet) seek(c cell) (at int, found bool) {
	for at < len(s) && cell(s.word(at)) < c {
		at += entrySize
	}
	return at, at < len(s) && cell(s.word(at)) == c
}

func (s sheet) get(c cell) int {
	if at, found := s.seek(c); found {
		return int(int32(s.word(at + 4)))
	}
	return 0
}

func (s sheet) with(c cell, value int) sheet {
	if s.get(c) == value {
		return s
	}
	at, found := s.seek(c)
	rest := s[at:]
	if found {
		rest = rest[entrySize:]
	}
	if value == 0 {
		return s[:at] + rest
	}
	var entry [entrySize]byte
	binary.LittleEndian.PutUint32(entry[:], uint32(c))
	binary.LittleEndian.PutUint32(entry[4:], uint32(value))
	return s[:at] + sheet(entry[:]) + rest
}

// only drops the variables that keep refuses.
func (s sheet) only(keep func(variable) bool) sheet {
	for at := len(s) - entrySize; at >= 0; at -= entrySize {
		if !keep(cell(s.word(at)).variable()) {
			s = s[:at] + s[at+entrySize:]
		}
	}
	return s
}

func (s sheet) without(v variable) sheet {
	return s.only(func(other variable) bool { return other != v })
}

// differences visits the cells in which two sheets differ, with the value of each.
func differences(a, b sheet) iter.Seq2[cell, [2]int] {
	return func(yield func(cell, [2]int) bool) {
		for a != "" || b != "" {
			var c cell
			var values [2]int
			inA, inB := b == "" || a != "" && a.word(0) <= b.word(0), a == "" || b != "" && b.word(0) <= a.word(0)
			if inA {
				c, values[0], a = cell(a.word(0)), int(int32(a.word(4))), a[entrySize:]
			}
			if inB {
				c, values[1], b = cell(b.word(0)), int(int32(b.word(4))), b[entrySize:]
			}
			if values[0] != values[1] && !yield(c, values) {
				return
			}
		}
	}
}

// marks sets one bit for each entry. A sheet with a bit that others lack has an entry that they lack.
func (s sheet) marks() (bits uint64) {
	for at := 0; at < len(s); at += entrySize {
		c := s.word(at)
		bits |= 1 << ((c>>slotBits + 11*c + 23*s.word(at+4)) % 64)
	}
	return bits
}

// varSet is a set of variables. All those of one book have the same length.
type varSet []uint64

func (s varSet) has(v variable) bool { return s[v>>6]&(1<<(v&63)) != 0 }
func (s varSet) add(v variable)      { s[v>>6] |= 1 << (v & 63) }
func (s varSet) remove(v variable)   { s[v>>6] &^= 1 << (v & 63) }

// absorb adds the members of other, and reports whether any was new.
func (s varSet) absorb(other varSet) (grew bool) {
	for i, word := range other {
		grew = grew || word&^s[i] != 0
		s[i] |= word
	}
	return grew
}

// varSets holds a set for each paragraph, end to end.
type varSets struct {
	all   varSet
	words int
}

func (s varSets) of(paragraph int) varSet { return s.all[paragraph*s.words:][:s.words] }
