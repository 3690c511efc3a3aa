package solve

import "slices"

// schedule is the order in which a pass values the explored part of a graph, for one of the two bounds.
type schedule struct {
	// upper says which bound; limit is the work past which nodes count as unexplored.
	upper bool
	limit int64
	// loops holds the nodes that all lead to each other. It finishes with a paragraph before turning to an earlier one,
	// so few arrays are held at once.
	loops [][]int32
	// beside marks the loops that can be valued at the same time as the one before.
	beside []bool
	// readers counts the edges that need each node's value.
	readers []int32
}

// plays reports whether a node's value comes from its moves.
func (s *schedule) plays(n *node) bool {
	return n.work >= 0 && n.work < s.limit && (n.verdict == open || n.verdict == doubtful && s.upper)
}

// schedules gives that of the lower bound, and that of the upper if they can differ.
func (g *graph) schedules(limit int64, differ bool) []schedule {
	lower := g.newSchedule(false, limit)
	if !differ {
		return []schedule{lower}
	}
	if g.anyNode(func(n *node) bool { return n.verdict == doubtful }) {
		return []schedule{lower, g.newSchedule(true, limit)}
	}
	upper := lower
	upper.upper = true
	return []schedule{lower, upper}
}

func (g *graph) newSchedule(upper bool, limit int64) schedule {
	s := schedule{upper: upper, limit: limit, readers: make([]int32, len(g.nodes))}
	s.readers[0]++
	played := func(id int32) bool { return s.plays(&g.nodes[id]) }
	byRank, ids := make([][][]int32, len(g.relevant)), make([]int32, 0, len(g.nodes))
	// Going from the root onwards, a loop is reached if something reads it by then.
	for _, loop := range slices.Backward(g.edges(played).Loops()) {
		if !played(int32(loop[0])) || !slices.ContainsFunc(loop, func(id int) bool { return s.readers[id] > 0 }) {
			continue
		}
		for _, id := range loop {
			ids = append(ids, int32(id))
			for _, to := range g.nodes[id].to {
				s.readers[to]++
			}
		}
		// Ordering by paragraph keeps the order of the edges, since a node never leads to a paragraph of a higher rank.
		rank := g.relevant[g.nodes[loop[0]].paragraph].rank
		byRank[rank] = append(byRank[rank], ids[len(ids)-len(loop):])
	}
	waves := make([]int32, len(g.nodes))
	for _, loops := range byRank {
		slices.Reverse(loops)
		s.beside = append(s.beside, g.sortInWaves(loops, waves)...)
	}
	s.loops = slices.Concat(byRank...)
	return s
}

// largeLoop is the nodes from which a loop is worth a core of its own.
const largeLoop = 64

// sortInWaves brings together large loops that do not lead to each other, such as one town with different items in the bag.
// It marks each that is in the same wave as the one before. Large loops have odd waves, and what lies between them even ones.
func (g *graph) sortInWaves(loops [][]int32, waves []int32) (beside []bool) {
	beside = make([]bool, len(loops))
	if !slices.ContainsFunc(loops, func(loop []int32) bool { return len(loop) >= largeLoop }) {
		return beside
	}
	for _, loop := range loops {
		var wave int32
		for _, id := range loop {
			for _, to := range g.nodes[id].to {
				wave = max(wave, waves[to]+waves[to]%2)
			}
		}
		if len(loop) >= largeLoop {
			wave++
		}
		for _, id := range loop {
			waves[id] = wave
		}
	}
	slices.SortStableFunc(loops, func(a, b []int32) int { return int(waves[a[0]] - waves[b[0]]) })
	for i := 1; i < len(loops); i++ {
		beside[i] = len(loops[i]) >= largeLoop && waves[loops[i][0]] == waves[loops[i-1][0]]
	}
	return beside
}
