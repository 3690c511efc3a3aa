package solve

import (
	"iter"

	"gbtool/internal/game/engine"
)

// The axes of a node's array, outermost first. Axis i belongs to the gauge 1<<i.
const (
	defenceAxis = iota
	staminaAxis
	luckAxis
	counterAxis
	axes

	everyGauge engine.Gauges = 1<<axes - 1
)

func gauge(axis int) engine.Gauges { return 1 << axis }

// cell is an index on each axis. Defence and Stamina count from 1, so their index is one less.
type cell [axes]int32

func (c cell) dot(stride cell) int {
	return int(c[0]*stride[0] + c[1]*stride[1] + c[2]*stride[2] + c[3]*stride[3])
}

func (c cell) within(size cell) bool {
	return c[0] < size[0] && c[1] < size[1] && c[2] < size[2] && c[3] < size[3]
}

// with is the cell with the indexes of some gauges taken from another.
func (c cell) with(gauges engine.Gauges, from cell) cell {
	for axis := range axes {
		if gauges&gauge(axis) != 0 {
			c[axis] = from[axis]
		}
	}
	return c
}

// advance steps through every index of some gauges, innermost first. After the last it is back at zero, and reports false.
func (c *cell) advance(gauges engine.Gauges, size cell) bool {
	for axis := axes - 1; axis >= 0; axis-- {
		if gauges&gauge(axis) != 0 {
			c[axis]++
			if c[axis] < size[axis] {
				return true
			}
			c[axis] = 0
		}
	}
	return false
}

// cellsOf yields every index of some gauges, in the order of an array.
func cellsOf(gauges engine.Gauges, size cell) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for at, more := (cell{}), true; more; more = at.advance(gauges, size) {
			if !yield(at) {
				return
			}
		}
	}
}

// strides lays out an array that has only the axes of some gauges.
func strides(gauges engine.Gauges, size cell) (stride cell, length int) {
	length = 1
	for axis := axes - 1; axis >= 0; axis-- {
		if gauges&gauge(axis) != 0 {
			stride[axis] = int32(length)
			length *= int(size[axis])
		}
	}
	return stride, length
}

// shape is the layout of a node's array.
type shape struct {
	id           int32
	size, stride cell
	cells        int
	// capacity is the cells of the strongest hero's shape, so that all heroes can use the same memory.
	capacity int
	spans    [everyGauge + 1]span
	lists    [everyGauge + 1][]int
}

func newShape(id int32, size cell) *shape {
	s := &shape{id: id, size: size}
	s.stride, s.cells = strides(everyGauge, size)
	s.capacity = s.cells
	return s
}

// span is the cells that differ from a given one only in some gauges: runs of neighbours, each at an offset from it.
type span struct {
	offsets []int
	run     int
}

func (s *shape) span(free engine.Gauges) *span {
	found := &s.spans[free]
	if found.run != 0 {
		return found
	}
	found.run = 1
	for axis := axes - 1; axis >= 0 && free&gauge(axis) != 0; axis-- {
		found.run *= int(s.size[axis])
		free &^= gauge(axis)
	}
	found.offsets = s.offsets(free)
	return found
}

// offsets lists the cells that differ from the first only in some gauges.
func (s *shape) offsets(free engine.Gauges) []int {
	if s.lists[free] == nil {
		for at, more := (cell{}), true; more; more = at.advance(free, s.size) {
			s.lists[free] = append(s.lists[free], at.dot(s.stride))
		}
	}
	return s.lists[free]
}

// slab is the part of every array in which some gauges have a given index. The other indexes of at are zero.
type slab struct {
	fixed engine.Gauges
	at    cell
}

func (s *shape) holds(part slab) bool { return part.at.within(s.size) }

// cappedBy is the nearest cell in an array of some size.
func (c cell) cappedBy(size cell) cell {
	for axis := range axes {
		c[axis] = min(c[axis], size[axis]-1)
	}
	return c
}
