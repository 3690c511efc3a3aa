package solve

import "gbtool/internal/digraph"

// components lists the strongly connected components of a graph. Each comes after all those that it leads to.
func components(g digraph.Graph) [][]int32 {
	component, count := g.Components()
	sizes := make([]int, count)
	for _, c := range component {
		sizes[c]++
	}
	lists, rest := make([][]int32, count), make([]int32, len(g))
	for c, size := range sizes {
		lists[c], rest = rest[:0:size], rest[size:]
	}
	for v, c := range component {
		lists[c] = append(lists[c], int32(v))
	}
	return lists
}

// edges is the graph of nodes, with the edges of those that are followed.
func (g *graph) edges(followed func(id int32) bool) digraph.Graph {
	count := 0
	for id := range g.nodes {
		count += len(g.nodes[id].to)
	}
	edges, all := make(digraph.Graph, len(g.nodes)), make([]int, 0, count)
	for id := range g.nodes {
		if first := len(all); followed == nil || followed(int32(id)) {
			for _, to := range g.nodes[id].to {
				all = append(all, int(to))
			}
			edges[id] = all[first:]
		}
	}
	return edges
}

// distances counts the edges from the nearest source to each vertex, and gives -1 where there is no way.
func distances(g digraph.Graph, sources []int) []int {
	distance := make([]int, len(g))
	for i := range distance {
		distance[i] = -1
	}
	for _, source := range sources {
		distance[source] = 0
	}
	for queue := sources; len(queue) > 0; queue = queue[1:] {
		for _, w := range g[queue[0]] {
			if distance[w] < 0 {
				distance[w], queue = distance[queue[0]]+1, append(queue, w)
			}
		}
	}
	return distance
}
