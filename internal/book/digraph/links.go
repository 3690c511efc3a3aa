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
	for i := range book.Paragraphs {
		for j := range book.Paragraphs[i].Choices {
			choice := &book.Paragraphs[i].Choices[j]
			if to, ok := index[choice.To]; ok && !choice.Restart && wanted(choice) {
				links[i] = append(links[i], to)
			}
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
		for _, choice := range book.Paragraphs[noted].Choices {
			if to, ok := index[choice.To]; ok && choice.Return {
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
