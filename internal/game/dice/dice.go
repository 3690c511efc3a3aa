// Package dice rolls dice, and says how likely each total is.
package dice

import (
	"math/rand/v2"

	"gbtool/schema"
)

// Two is the pair of ordinary dice that tests and fights use.
var Two = schema.Dice{Count: 2, Sides: 6}

// Source gives the face of one die, from 1 to sides.
type Source interface {
	Face(sides int) int
}

// Seeded is a Source whose faces depend only on its seed.
type Seeded struct {
	random *rand.PCG
}

// NewSeeded starts the sequence of faces that belongs to a seed.
func NewSeeded(seed uint64) *Seeded { return &Seeded{rand.NewPCG(seed, 0x6762746f6f6c)} }

// Face implements Source.
func (s *Seeded) Face(sides int) int {
	return 1 + int((s.random.Uint64()>>32)*uint64(max(sides, 1))>>32)
}

// Script is a Source that gives the listed faces in order, then only ones.
type Script []int

// Face implements Source.
func (s *Script) Face(int) int {
	if len(*s) == 0 {
		return 1
	}
	face := (*s)[0]
	*s = (*s)[1:]
	return face
}

// Roll is a throw of some dice. Total includes their bonus.
type Roll struct {
	Faces []int `json:"faces,omitempty"`
	Total int   `json:"total"`
}

// Throw rolls d.
func Throw(source Source, d schema.Dice) Roll {
	roll := Roll{Total: d.Bonus}
	for range d.Count {
		face := source.Face(d.Sides)
		roll.Faces = append(roll.Faces, face)
		roll.Total += face
	}
	return roll
}

// Chances gives the probability of each total of d, from d.Min() upwards.
func Chances(d schema.Dice) []float64 {
	chances := []float64{1}
	sides := max(d.Sides, 1)
	for range d.Count {
		next := make([]float64, len(chances)+sides-1)
		for i, p := range chances {
			for face := range sides {
				next[i+face] += p / float64(sides)
			}
		}
		chances = next
	}
	return chances
}

// TwoAtMost is the probability that two dice total n or less.
func TwoAtMost(n int) float64 {
	ways := [...]float64{0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36}
	return ways[min(max(n, 0), 12)] / 36
}

// Contest gives the chances that two dice plus lead beat, equal and fall short of two other dice.
func Contest(lead int) (win, tie, loss float64) {
	// The ways, out of 1296, in which the difference of two throws is below -10, -9, ... 11.
	below := [...]float64{0, 1, 5, 15, 35, 70, 126, 206, 310, 435, 575, 721, 861, 986, 1090, 1170, 1226, 1261, 1281, 1291, 1295, 1296}
	under := func(n int) float64 { return below[min(max(n+10, 0), len(below)-1)] }
	return under(lead) / 1296, (under(lead+1) - under(lead)) / 1296, under(-lead) / 1296
}

// Middle is the mean total of d, rounded down.
func Middle(d schema.Dice) int { return d.Count*(d.Sides+1)/2 + d.Bonus }
