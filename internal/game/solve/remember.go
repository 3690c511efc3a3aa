package solve

import "slices"

const (
	// A round takes on the facts whose blame is at least worthwhile beside the greatest.
	worthwhile = 0.1
	// Each fact that is remembered everywhere can double the graph, so a round takes on only a few.
	factsPerRound = 2
)

// remember gives a relaxation that remembers more of the facts that were lied about most, at most so many, and lists those.
//
// A rest is first remembered only round the loops by which plays came back to it, which costs little. Any other fact, and a rest
// that is still lied about, is remembered everywhere.
func (r *refinement) remember(found findings, most int) (memory *relaxation, added []Cause) {
	memory = r.relaxed.successor()
	greatest := 0.0
	for _, cause := range found.blame.ranked() {
		index := slices.IndexFunc(memory.list, func(f fact) bool { return f.Cause == cause })
		if index < 0 || r.tooCostly[cause] || !slices.Contains(memory.remembered[index], false) {
			continue
		}
		greatest = max(greatest, found.blame[cause])
		switch loops := found.loops[index]; {
		case found.blame[cause] < worthwhile*greatest:
			continue
		case loops != nil && !slices.Contains(memory.remembered[index], true):
			memory.remembered[index] = r.withDetours(loops)
		case most == 0:
			continue
		default:
			memory.remembered[index], most = slices.Repeat([]bool{true}, len(r.relevant)), most-1
		}
		added = append(added, cause)
	}
	return memory, added
}

// withDetours adds to some paragraphs the short ways out of them and back in, by which a policy would otherwise go round next.
func (s *Solver) withDetours(paragraphs []bool) []bool {
	const longest = 4
	var inside []int
	for p, in := range paragraphs {
		if in {
			inside = append(inside, p)
		}
	}
	out, back := s.links.Distances(inside...), s.links.Reverse().Distances(inside...)
	wider := make([]bool, len(paragraphs))
	for p := range wider {
		wider[p] = out[p] >= 0 && back[p] >= 0 && out[p]+back[p] <= longest
	}
	return wider
}
