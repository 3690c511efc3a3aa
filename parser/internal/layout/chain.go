package layout

import "slices"

// ascendingChain is the heaviest run of candidates whose numbers rise. Numbers that follow each other weigh more,
// and a tie goes to the later lines, since numbered rules come before the story.
func ascendingChain(candidates []candidate) []candidate {
	const consecutiveBonus = 3
	type link struct{ total, index int }
	better := func(a, b link) link {
		if b.total > a.total || b.total == a.total && b.index > a.index {
			return b
		}
		return a
	}
	numbers := make([]int, len(candidates))
	for i, c := range candidates {
		numbers[i] = c.number
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)

	// tree is a Fenwick tree of the best chain that ends at or below each number. Indexes count from 1.
	tree := make([]link, len(numbers)+1)
	endingAt := map[int]link{}
	previous := make([]int, len(candidates)+1)
	var best link
	for i, c := range candidates {
		rank, _ := slices.BinarySearch(numbers, c.number)
		var before link
		for r := rank; r > 0; r &= r - 1 {
			before = better(before, tree[r])
		}
		if adjacent, ok := endingAt[c.number-1]; ok {
			before = better(before, link{adjacent.total + consecutiveBonus, adjacent.index})
		}
		here := link{before.total + c.weight + c.afterLink, i + 1}
		previous[i+1] = before.index
		for r := rank + 1; r < len(tree); r += r & -r {
			tree[r] = better(tree[r], here)
		}
		endingAt[c.number], best = better(endingAt[c.number], here), better(best, here)
	}
	var chain []candidate
	for i := best.index; i > 0; i = previous[i] {
		chain = append(chain, candidates[i-1])
	}
	slices.Reverse(chain)
	return chain
}
