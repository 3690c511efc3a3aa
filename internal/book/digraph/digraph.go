// Package digraph answers questions about a directed graph whose nodes are numbered from 0.
package digraph

import "slices"

// Graph lists the nodes that each node leads to.
type Graph [][]int

// Reverse turns every edge round.
func (g Graph) Reverse() Graph {
	reversed := make(Graph, len(g))
	for from, edges := range g {
		for _, to := range edges {
			reversed[to] = append(reversed[to], from)
		}
	}
	return reversed
}

// Spread visits, nearest first, each node that the starts lead to. It goes no further where enter returns false,
// so enter is also what keeps a node from being visited twice.
func (g Graph) Spread(starts []int, enter func(node int) bool) {
	for queue := append([]int(nil), starts...); len(queue) > 0; queue = queue[1:] {
		if enter(queue[0]) {
			queue = append(queue, g[queue[0]]...)
		}
	}
}

// Reach reports which nodes the starts lead to, themselves included.
func (g Graph) Reach(starts ...int) []bool {
	reached := make([]bool, len(g))
	g.Spread(starts, func(node int) bool {
		fresh := !reached[node]
		reached[node] = true
		return fresh
	})
	return reached
}

// Leads reports whether there is a way from one node to another. It is quick when the way is short.
func (g Graph) Leads(from, to int) bool {
	reached := make([]bool, len(g))
	g.Spread([]int{from}, func(node int) bool {
		fresh := !reached[node]
		reached[node] = true
		return fresh && !reached[to]
	})
	return reached[to]
}

// Distances counts the edges from the nearest start to each node, and gives -1 where there is no way.
func (g Graph) Distances(starts ...int) []int {
	distance := slices.Repeat([]int{-1}, len(g))
	for _, start := range starts {
		distance[start] = 0
	}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		for _, next := range g[queue[0]] {
			if distance[next] < 0 {
				distance[next], queue = distance[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distance
}

// Components gives each node the number of its strongly connected component. An edge never leads to a higher number.
func (g Graph) Components() (component []int, count int) {
	// Tarjan's algorithm, with its own stack: a book can be one chain of 100,000 paragraphs.
	type frame struct{ node, edge int }
	order, low := make([]int, len(g)), make([]int, len(g))
	component = make([]int, len(g))
	var open []int
	var calls []frame
	visited := 0
	enter := func(node int) {
		visited++
		order[node], low[node], component[node] = visited, visited, -1
		open, calls = append(open, node), append(calls, frame{node: node})
	}
	for root := range g {
		if order[root] == 0 {
			enter(root)
		}
		for len(calls) > 0 {
			top := &calls[len(calls)-1]
			node := top.node
			if top.edge < len(g[node]) {
				next := g[node][top.edge]
				if order[next] == 0 {
					enter(next)
					continue
				}
				top.edge++
				if component[next] < 0 {
					low[node] = min(low[node], low[next])
				}
				continue
			}
			calls = calls[:len(calls)-1]
			if low[node] == order[node] {
				for component[node] < 0 {
					component[open[len(open)-1]], open = count, open[:len(open)-1]
				}
				count++
			}
		}
	}
	return component, count
}

// Loops lists the nodes of each strongly connected component. Each comes after all those that it leads to.
func (g Graph) Loops() [][]int {
	component, count := g.Components()
	sizes := make([]int, count)
	for _, c := range component {
		sizes[c]++
	}
	loops, rest := make([][]int, count), make([]int, len(g))
	for c, size := range sizes {
		loops[c], rest = rest[:0:size], rest[size:]
	}
	for node, c := range component {
		loops[c] = append(loops[c], node)
	}
	return loops
}
