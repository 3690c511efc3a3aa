package solve

import "slices"

const (
	// A round takes on the facts whose blame is at least worthwhile beside the greatest.
	worthwhile = 0.1
	// Each fact that is remembered everywhere can double the graph, so a round takes on only a few.
	factsPerRound = 2
)

// lesson is a fact for the next relaxation to remember, and where.
type lesson struct {
	fact       int
	paragraphs []bool
}

// lessons lists the facts that were lied about most, the weightiest first.
//
// A rest is first remembered only round the loops by which plays came back to it, which costs little. Any other fact, and a rest
// that is still lied about, is remembered everywhere.
func (r *refinement) lessons(found findings) (lessons []lesson) {
	remembered := r.relaxed.relaxed.remembered
	greatest, everywhere := 0.0, 0
	for _, cause := range found.blame.ranked() {
		index := slices.IndexFunc(r.facts.list, func(f fact) bool { return f.Cause == cause })
		if index < 0 || r.tooCostly[cause] || !slices.Contains(remembered[index], false) {
			continue
		}
		greatest = max(greatest, found.blame[cause])
		switch loops := found.loops[index]; {
		case found.blame[cause] < worthwhile*greatest:
			return lessons
		case loops != nil && !slices.Contains(remembered[index], true):
			lessons = append(lessons, lesson{index, r.withDetours(loops)})
		case everywhere < factsPerRound:
			lessons = append(lessons, lesson{index, slices.Repeat([]bool{true}, len(r.relevant))})
			everywhere++
		}
	}
	return lessons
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
