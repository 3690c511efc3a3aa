package graphmap

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
)

// keepNeighbourhood leaves out what is further than Depth from Around.
func (m *Map) keepNeighbourhood() (err error) {
	if m.options.Depth < 0 {
		return i18n.T("--depth cannot be negative. Try --depth 2.").Err()
	}
	m.centre, err = m.find(m.options.Around)
	if err != nil {
		return err
	}
	m.centre.traits |= centre
	distance := map[*node]int{}
	spread(m.centre, distance, (*node).neighbours)
	far := func(n *node) bool {
		d, joined := distance[n]
		return !joined || d > m.options.Depth
	}
	m.nodes = slices.DeleteFunc(m.nodes, far)
	m.edges = slices.DeleteFunc(m.edges, func(e *edge) bool { return far(e.from) || far(e.to) })
	for _, n := range m.nodes {
		if slices.ContainsFunc(n.neighbours(), far) {
			n.traits |= goesOn
		}
	}
	if m.first == nil || far(m.first) {
		m.first = nil
	}
	return nil
}

// find also takes the target of a broken link, which is on the map though not in the book.
func (m *Map) find(name string) (*node, error) {
	if n := m.all[name]; n != nil {
		return n, nil
	}
	p, err := describe.Find(m.book, name)
	if err != nil {
		return nil, i18n.T("--around: %s").Err(err)
	}
	return m.all[p.ID], nil
}

// spread adds to distance every node that it lacks and that next leads to, and lists them nearest first.
func spread(from *node, distance map[*node]int, next func(*node) []*node) []*node {
	queue := []*node{from}
	distance[from] = 0
	for i := 0; i < len(queue); i++ {
		for _, n := range next(queue[i]) {
			if _, seen := distance[n]; !seen {
				distance[n] = distance[queue[i]] + 1
				queue = append(queue, n)
			}
		}
	}
	return queue
}

func (n *node) targets() []*node {
	targets := make([]*node, len(n.out))
	for i, e := range n.out {
		targets[i] = e.to
	}
	return targets
}

func (n *node) neighbours() []*node {
	neighbours := n.targets()
	for _, e := range n.in {
		neighbours = append(neighbours, e.from)
	}
	return neighbours
}
