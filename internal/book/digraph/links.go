package digraph

import (
	"slices"

	"gbtool/schema"
)

// Links is the graph of a book's paragraphs, given its Index. It leaves out broken links, and those that start a new game.
func Links(book *schema.Book, index map[string]int) Graph {
	links := linksWhere(book, index, func(*schema.Choice) bool { return true })
	for from, places := range Returns(book, index) {
		links[from] = append(links[from], places...)
	}
	return links
}

func linksWhere(book *schema.Book, index map[string]int, wanted func(*schema.Choice) bool) Graph {
	links := make(Graph, len(book.Paragraphs))
	// The lists share a few large arrays, which spares a long book thousands of small ones.
	all := make([]int, 0, 2*len(book.Paragraphs))
	for i := range book.Paragraphs {
		first := len(all)
		for j := range book.Paragraphs[i].Choices {
			choice := &book.Paragraphs[i].Choices[j]
			if to, ok := index[choice.To]; ok && !choice.Restart && wanted(choice) {
				all = append(all, to)
			}
		}
		if len(all) > first {
			links[i] = slices.Clip(all[first:])
		}
	}
	return links
}

// Returns lists, for each paragraph with a way back, those that a reader can have noted on the way to it.
func Returns(book *schema.Book, index map[string]int) map[int][]int {
	var onward Graph
	returns := map[int][]int{}
	for noted := range book.Paragraphs {
		var visited []int
		for i := range book.Paragraphs[noted].Choices {
			choice := &book.Paragraphs[noted].Choices[i]
			if !choice.Return {
				continue
			}
			if to, ok := index[choice.To]; ok {
				visited = append(visited, to)
			}
		}
		if visited == nil {
			continue
		}
		if onward == nil {
			// A visit made during a visit comes back to where it began, so it leads no further.
			onward = linksWhere(book, index, func(c *schema.Choice) bool { return !c.Return })
		}
		seen := map[int]bool{}
		onward.Spread(visited, func(at int) bool {
			if seen[at] {
				return false
			}
			seen[at] = true
			if slices.ContainsFunc(book.Paragraphs[at].Choices, func(c schema.Choice) bool { return c.Back }) {
				returns[at] = append(returns[at], noted)
			}
			return true
		})
	}
	return returns
}
