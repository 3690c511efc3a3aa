package graphmap

import (
	"slices"

	"gbtool/internal/book/digraph"
)

// flow says which way the story runs down the page. Left alone, dot cuts loops wherever its search meets them,
// and often draws the way forward pointing up.
type flow struct {
	// order lists the nodes by their distance from the start, and then each region that it does not reach.
	order []*node
	// backward holds the edges that are drawn upwards.
	backward map[*edge]bool
	// distant holds the edges that are too long to draw, and end at a signpost.
	distant map[*edge]bool
	// rows estimates how far down each node will be, by its index.
	rows []int
	// length is the number of rows that all edges cross together, which is what a layout's time depends on.
	length int
}

func (m *Map) flow() flow {
	f := flow{backward: map[*edge]bool{}, distant: map[*edge]bool{}}
	distance := map[*node]int{}
	drawn := func(n *node) []*node {
		return slices.DeleteFunc(n.targets(), func(n *node) bool { return n.index < 0 })
	}
	for _, root := range m.roots() {
		if _, seen := distance[root]; !seen {
			f.order = append(f.order, spread(root, distance, drawn)...)
		}
	}
	if len(m.nodes) <= graphvizNodes {
		f.cutLoops(m.edges)
		f.cutDistant(m.nodes)
	}
	return f
}

// roots are the nodes, with the likeliest beginnings first.
func (m *Map) roots() []*node {
	var roots []*node
	if m.first != nil {
		roots = append(roots, m.first)
	}
	for _, n := range m.nodes {
		if !slices.ContainsFunc(n.in, func(e *edge) bool { return e.from.index >= 0 }) {
			roots = append(roots, n)
		}
	}
	return append(roots, m.nodes...)
}

// cutLoops keeps every edge that leads away from the start, then each other one that closes no loop.
func (f *flow) cutLoops(edges []*edge) {
	place := make([]int, len(f.order))
	for i, n := range f.order {
		place[n.index] = i
	}
	below := make(digraph.Graph, len(f.order))
	var returning []*edge
	for _, e := range edges {
		if from, to := e.from.index, e.to.index; place[from] < place[to] {
			below[from] = append(below[from], to)
		} else if from != to {
			returning = append(returning, e)
		}
	}
	for _, e := range returning {
		from, to := e.from.index, e.to.index
		if below.Leads(to, from) {
			f.backward[e] = true
			from, to = to, from
		}
		below[from] = append(below[from], to)
	}
	f.rows, f.length = estimateRows(below)
}

// span is the number of rows that an edge crosses.
func (f *flow) span(e *edge) int {
	rows := f.rows[e.to.index] - f.rows[e.from.index]
	return max(rows, -rows)
}

// cutDistant spares a map that would be slow to lay out its longest edges, such as every way back to a village, or on to one
// same death. Each node keeps its shortest way in, which holds it in place.
func (f *flow) cutDistant(nodes []*node) {
	const longest = 30
	if f.length <= fineLength {
		return
	}
	for _, n := range nodes {
		in := slices.DeleteFunc(slices.Clone(n.in), func(e *edge) bool { return e.from.index < 0 })
		slices.SortStableFunc(in, func(a, b *edge) int { return f.span(a) - f.span(b) })
		for i, e := range in {
			if f.span(e) > longest && (i > 0 || f.backward[e]) {
				f.distant[e] = true
				f.length -= f.span(e) - 1
			}
		}
	}
}

// estimateRows puts each node of a graph with no loop as high as it can go, then lowers it to just above the nearest
// of those below. It also adds up the rows that the edges cross.
func estimateRows(below [][]int) (row []int, total int) {
	row, waiting := make([]int, len(below)), make([]int, len(below))
	for _, next := range slices.Concat(below...) {
		waiting[next]++
	}
	var queue []int
	for n, count := range waiting {
		if count == 0 {
			queue = append(queue, n)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range below[queue[i]] {
			row[next] = max(row[next], row[queue[i]]+1)
			waiting[next]--
			if waiting[next] == 0 {
				queue = append(queue, next)
			}
		}
	}
	for _, n := range slices.Backward(queue) {
		if len(below[n]) > 0 {
			row[n] = row[slices.MinFunc(below[n], func(a, b int) int { return row[a] - row[b] })] - 1
		}
		for _, next := range below[n] {
			total += row[next] - row[n]
		}
	}
	return row, total
}
