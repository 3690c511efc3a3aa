package solve

import (
	"slices"

	"gbtool/internal/book/digraph"
)

// split makes blocks of the nodes that lead to each other by edges that may be joined.
func (s *settling) split(joins func(from, to *node) bool) {
	s.enrol(s.loop)
	all, joined := make(digraph.Graph, len(s.loop)), make(digraph.Graph, len(s.loop))
	for i, id := range s.loop {
		n := &s.nodes[id]
		for _, to := range n.to {
			member, inLoop := s.member(to)
			if !inLoop {
				continue
			}
			all[i] = append(all[i], int(member))
			if n.call == nil && joins(n, &s.nodes[to]) {
				joined[i] = append(joined[i], int(member))
			}
		}
	}
	groups, finished := joined.Loops(), finishingOrder(all)
	// In this order a block mostly comes after those that it reads, so a rise spreads far in one sweep.
	slices.SortFunc(groups, func(a, b []int) int { return finished[a[0]] - finished[b[0]] })
	s.blocks, s.readers = make([]plan, len(groups)), make(digraph.Graph, len(groups))
	s.stale, s.valuedAt = slices.Repeat([]bool{true}, len(groups)), slices.Repeat([]int64{-1}, len(groups))
	s.isCopy = make([]bool, len(groups))
	blockOf := make([]int, len(s.loop))
	for block, members := range groups {
		nodes := make([]int32, len(members))
		for i, member := range members {
			nodes[i], blockOf[member] = s.loop[member], block
		}
		s.blocks[block] = plan{method: alone, nodes: nodes}
		if s.isLoop(nodes) && s.nodes[nodes[0]].call == nil {
			s.blocks[block] = plan{method: inTurn, nodes: nodes, parts: s.planParts(nodes, 0)}
		}
	}
	for from, edges := range all {
		for _, to := range edges {
			if readers := &s.readers[blockOf[to]]; blockOf[from] != blockOf[to] && !slices.Contains(*readers, blockOf[from]) {
				*readers = append(*readers, blockOf[from])
			}
		}
	}
}

// finishingOrder numbers the nodes of a loop as a search in depth is done with them.
func finishingOrder(g digraph.Graph) []int {
	type frame struct{ node, edge int }
	order, seen, count := make([]int, len(g)), make([]bool, len(g)), 0
	seen[0] = true
	for stack := []frame{{}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.edge == len(g[top.node]) {
			order[top.node], count, stack = count, count+1, stack[:len(stack)-1]
			continue
		}
		next := g[top.node][top.edge]
		top.edge++
		if !seen[next] {
			seen[next], stack = true, append(stack, frame{node: next})
		}
	}
	return order
}

// allotAll gives each node an array of zeros, but for those that only lead on to another: they share its array.
// It reports false if there is no room.
func (s *settling) allotAll() bool {
	s.enrol(s.loop)
	for i, block := range s.blocks {
		id := block.nodes[0]
		if n := &s.nodes[id]; block.method == alone && len(n.to) == 1 && n.call == nil && n.moves[0].table == &certain && (!n.heals || s.canHealLater(n)) {
			s.copies[id], s.stale[i], s.isCopy[i] = n.to[0], false, true
		}
	}
	for _, id := range s.loop {
		if _, isCopy := s.copies[id]; isCopy {
			continue
		}
		if !s.allot(id) {
			return false
		}
		clear(s.values[id])
	}
	for id := range s.copies {
		s.values[id] = s.values[s.original(id)]
	}
	return true
}

// original follows copies to the node that has the memory. Copies alone make no loop that has to settle.
func (s *settling) original(id int32) int32 {
	for {
		next, isCopy := s.copies[id]
		if !isCopy {
			return id
		}
		id = next
	}
}
