package numbering

import (
	"math/rand/v2"

	"gbtool/schema"
)

// wantedGap is how far apart a shuffle tries to put paragraphs that would spoil each other.
// Twelve is more than two facing pages hold; a short book has no room for that.
func wantedGap(paragraphs int) int { return min(12, max(2, paragraphs/12)) }

// table is a deal in progress. Paragraphs are known by their index in the book.
type table struct {
	book    *schema.Book
	number  []int
	movable []int
	rivals  [][]int
	gap     int
	random  *rand.PCG
}

func newTable(book *schema.Book, given Numbers, free []int, seed uint64) *table {
	t := &table{book: book, rivals: rivals(book), gap: wantedGap(len(book.Paragraphs)), random: rand.NewPCG(seed, 0)}
	for i := range book.Paragraphs {
		n, has := given[book.Paragraphs[i].ID]
		if !has {
			n = free[len(t.movable)]
			t.movable = append(t.movable, i)
		}
		t.number = append(t.number, n)
	}
	for i, p := range t.movable {
		t.swap(p, t.movable[t.pick(i+1)])
	}
	return t
}

// pick uses only the generator's raw output, which no release of Go will change.
func (t *table) pick(n int) int { return int(t.random.Uint64() % uint64(n)) }

func (t *table) swap(a, b int) { t.number[a], t.number[b] = t.number[b], t.number[a] }

// rivals lists for each paragraph those that it links with, and those offered beside it.
func rivals(book *schema.Book) [][]int {
	const widest = 12 // beyond it a hub's choices cannot all stand apart, and their pairs are too many
	index, rivals := book.Index(), make([][]int, len(book.Paragraphs))
	for from := range book.Paragraphs {
		var offered []int
		for _, choice := range book.Paragraphs[from].Choices {
			to, exists := index[choice.To]
			if !exists || choice.Restart {
				continue
			}
			for _, other := range append([]int{from}, offered[max(0, len(offered)-widest):]...) {
				if other != to {
					rivals[to], rivals[other] = append(rivals[to], other), append(rivals[other], to)
				}
			}
			offered = append(offered, to)
		}
	}
	return rivals
}

// crowding grows with the square of each shortfall, so that neighbours are parted first.
func (t *table) crowding(p int) int {
	total := 0
	for _, rival := range t.rivals[p] {
		if short := t.gap - max(t.number[p]-t.number[rival], t.number[rival]-t.number[p]); short > 0 {
			total += short * short
		}
	}
	return total
}

// spread swaps crowded paragraphs with others at random, keeps each swap that does no harm, and records the result.
func (t *table) spread(numbers Numbers) {
	const sweeps, tries, busiest = 200, 10, 500
	for crowded, sweep := true, 0; crowded && sweep < sweeps; sweep++ {
		crowded = false
		for _, p := range t.movable {
			for try := 0; try < tries && len(t.rivals[p]) < busiest && t.crowding(p) > 0; try++ {
				crowded = true
				other := t.movable[t.pick(len(t.movable))]
				before := t.crowding(p) + t.crowding(other)
				t.swap(p, other)
				if t.crowding(p)+t.crowding(other) > before {
					t.swap(p, other)
				}
			}
		}
	}
	for _, p := range t.movable {
		numbers[t.book.Paragraphs[p].ID] = t.number[p]
	}
}
