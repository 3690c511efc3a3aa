package solve

import (
	"math"
	"slices"
)

// idleMemory is the bytes of arrays that are kept, though no node needs them, in case the same values come up again.
const idleMemory = 48 << 20

// array is some values that any number of nodes share. It is never changed, and its values are nil once it is thrown away.
type array struct {
	values  []float64
	id      int32
	holders int32
	hash    uint64
	idle    bool
}

// store keeps one copy of each array, within a budget of bytes.
type store struct {
	room   int64
	count  int32
	byHash map[uint64][]*array
	// idle holds the arrays that lost their last holder, oldest first; spare holds memory to use again, by capacity.
	idle      []*array
	idleBytes int
	spare     map[int][][]float64
}

// reset empties the store, and keeps its memory to use again.
func (s *store) reset(room int64) {
	if s.byHash == nil {
		s.byHash, s.spare = map[uint64][]*array{}, map[int][][]float64{}
	}
	for _, arrays := range s.byHash {
		for _, a := range arrays {
			s.recycle(a.values)
		}
	}
	clear(s.byHash)
	s.room, s.idle, s.idleBytes = room-s.spareBytes(), nil, 0
}

func (s *store) spareBytes() (bytes int64) {
	for cells, spare := range s.spare {
		bytes += int64(8 * cells * len(spare))
	}
	return bytes
}

// blank gives memory for an array, which may hold old values, or nil if there is no room.
func (s *store) blank(of *shape) []float64 {
	cells := of.capacity
	// Idle arrays go when there are too many, or when nothing else would make room.
	for len(s.idle) > 0 && (s.idleBytes > idleMemory || s.room < int64(8*cells) && len(s.spare[cells]) == 0) {
		s.discardOldest()
	}
	if spare := s.spare[cells]; len(spare) > 0 {
		s.spare[cells] = spare[:len(spare)-1]
		return spare[len(spare)-1][:of.cells]
	}
	s.room -= int64(8 * cells)
	if s.room < 0 {
		s.room += s.spareBytes()
		clear(s.spare)
		if s.room < 0 {
			return nil
		}
	}
	return make([]float64, of.cells, cells)
}

func (s *store) discardOldest() {
	old := s.idle[0]
	s.idle, s.idleBytes, old.idle = s.idle[1:], s.idleBytes-8*cap(old.values), false
	if old.holders == 0 {
		s.recycle(old.values)
		old.values = nil
		s.byHash[old.hash] = slices.DeleteFunc(s.byHash[old.hash], func(a *array) bool { return a == old })
		if len(s.byHash[old.hash]) == 0 {
			delete(s.byHash, old.hash)
		}
	}
}

func (s *store) recycle(values []float64) {
	s.spare[cap(values)] = append(s.spare[cap(values)], values)
}

// keep takes over some values, and gives the array that equals them.
func (s *store) keep(values []float64) *array {
	// Arrays that differ do so in many cells, so a few make a good hash. The step is a prime, to fall on every axis.
	const sampling = 23
	hash := uint64(len(values))
	for i := len(values) - 1; i >= 0; i -= sampling {
		hash = (hash>>59 | hash<<5 + math.Float64bits(values[i])) * 0x9e3779b97f4a7c15
	}
	for _, known := range s.byHash[hash] {
		if slices.Equal(known.values, values) {
			s.recycle(values)
			return known
		}
	}
	s.count++
	kept := &array{values: values, id: s.count, hash: hash}
	s.byHash[hash] = append(s.byHash[hash], kept)
	return kept
}

// release takes a holder from an array. One that has none left stays idle for a time.
func (s *store) release(a *array) {
	a.holders--
	if a.holders == 0 && !a.idle {
		s.idle, s.idleBytes, a.idle = append(s.idle, a), s.idleBytes+8*cap(a.values), true
	}
}
