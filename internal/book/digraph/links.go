package digraph

import "gbtool/schema"

// Links is the graph of a book's paragraphs, given its Index. It leaves out broken links, and those that start a new game.
func Links(book *schema.Book, index map[string]int) Graph {
	links := make(Graph, len(book.Paragraphs))
	for i := range book.Paragraphs {
		for _, choice := range book.Paragraphs[i].Choices {
			if to, ok := index[choice.To]; ok && !choice.Restart {
				links[i] = append(links[i], to)
			}
		}
	}
	return links
}
