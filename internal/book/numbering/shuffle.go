package numbering

import (
	"slices"

	"gbtool/schema"
)

// Deal says how to shuffle.
type Deal struct {
	Seed uint64
	// VictoryAnywhere deals the main victory like any other paragraph, instead of last.
	VictoryAnywhere bool
}

// shuffle leaves the paragraphs in kept where they are if it can. pins has the numbers of named paragraphs with a pin.
func shuffle(book *schema.Book, deal Deal, pins, kept Numbers) Numbers {
	numbers, taken := settled(book)
	give := func(id string, n int) {
		if _, has := numbers[id]; !has && n > 0 && !taken[n] {
			numbers[id], taken[n] = n, true
		}
	}
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		give(p.ID, kept[p.ID])
		if p.Pin {
			give(p.ID, pins[p.ID])
		}
	}
	var free []int
	for n := 1; len(free) < len(book.Paragraphs)-len(numbers); n++ {
		if !taken[n] {
			free = append(free, n)
		}
	}
	if victory := mainVictory(book); victory != "" && len(free) > 0 && !deal.VictoryAnywhere {
		give(victory, free[len(free)-1])
	}
	newTable(book, numbers, free, deal.Seed).spread(numbers)
	return numbers
}

// settled holds the numbers that no deal can change, and those that it cannot give.
func settled(book *schema.Book) (numbers Numbers, taken map[int]bool) {
	numbers, taken = fixed(book), promised(book)
	for _, n := range numbers {
		taken[n] = true
	}
	index := book.Index()
	_, hasStart := index[book.Start]
	_, hasOne := index["1"]
	if _, pinned := numbers[book.Start]; hasStart && !pinned && !taken[1] {
		numbers[book.Start], taken[1] = 1, true
	} else if !hasOne {
		taken[1] = true // a new paragraph 1 would be taken for the start
	}
	return numbers, taken
}

// fixed holds the paragraphs that must keep the number written in the source:
// pins, secret targets, and both ends of a secret that is a sum.
func fixed(book *schema.Book) Numbers {
	numbers, index := Numbers{}, book.Index()
	keep := func(id string) {
		if i, exists := index[id]; exists && isNumbered(&book.Paragraphs[i]) {
			numbers[id] = book.Paragraphs[i].Number
		}
	}
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		if p.Pin {
			keep(p.ID)
		}
		for _, choice := range p.Choices {
			if choice.Secret {
				keep(choice.To)
			}
			if choice.Offset != 0 {
				keep(p.ID)
			}
		}
	}
	return numbers
}

// mainVictory is the victory with the highest number, or if names are used the last one written.
func mainVictory(book *schema.Book) string {
	var best *schema.Paragraph
	for i := range book.Paragraphs {
		if p := &book.Paragraphs[i]; p.Ending == schema.Victory && (best == nil || p.Number == 0 || p.Number > best.Number) {
			best = p
		}
	}
	if best == nil {
		return ""
	}
	return best.ID
}

// Compact closes the gaps between numbered paragraphs and keeps their order, as far as the fixed ones allow.
// The start becomes 1. Other named paragraphs are left out.
func Compact(book *schema.Book) Numbers {
	numbers, taken := settled(book)
	var movable []*schema.Paragraph
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		if _, has := numbers[p.ID]; isNumbered(p) && !has {
			movable = append(movable, p)
		}
	}
	slices.SortFunc(movable, func(a, b *schema.Paragraph) int { return a.Number - b.Number })
	next := 1
	for _, p := range movable {
		for taken[next] {
			next++
		}
		numbers[p.ID], taken[next] = next, true
	}
	return numbers
}
