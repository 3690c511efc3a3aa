package randombook

import (
	"slices"
	"testing"

	"gbtool/internal/book/digraph"
	"gbtool/parser"
)

func TestACountryIsReadWholeAndHasALargeLoop(t *testing.T) {
	for seed, rules := range CountrySystems {
		m, err := parser.Parse("book.md", []byte(Country(uint64(seed), rules, 400)))
		if err != nil || len(m.Faults) > 0 {
			t.Fatal(rules, err, m.Faults)
		}
		index, graph := map[string]int{}, make(digraph.Graph, len(m.Book.Paragraphs))
		for i, p := range m.Book.Paragraphs {
			index[p.ID] = i
		}
		for i, p := range m.Book.Paragraphs {
			for _, choice := range p.Choices {
				graph[i] = append(graph[i], index[choice.To])
			}
		}
		component, _ := graph.Components()
		sizes := make([]int, len(graph))
		for _, c := range component {
			sizes[c]++
		}
		if largest := slices.Max(sizes); largest < 100 {
			t.Errorf("%s: the largest loop has %d paragraphs", rules, largest)
		}
	}
}
