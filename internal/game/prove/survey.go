package prove

import "slices"

// sights is a set of things seen. A paragraph has few, so a list is quicker than a map.
type sights struct {
	in    [][]sight
	kinds uint
}

func (m *model) newSights() *sights { return &sights{in: make([][]sight, len(m.after))} }

func (s *sights) has(what sight) bool {
	if what.paragraph == anywhere {
		return s.kinds&(1<<what.kind) != 0
	}
	return slices.Contains(s.in[what.paragraph], what)
}

func (s *sights) add(what sight) {
	if !s.has(what) {
		s.in[what.paragraph] = append(s.in[what.paragraph], what)
		s.kinds |= 1 << what.kind
	}
}

// askedFocus follows everything that a condition asks about, but for the scores that fights change.
func (m *model) askedFocus() focus {
	f, full := m.narrowFocus(), m.fullFocus(ignoringScores, false)
	for x := range f {
		if m.asked.has(variable(x)) {
			f[x] = full[x]
		}
	}
	return f
}

// survey plays the whole book breadth first, and adds to what is seen. Once a paragraph has been entered with width sheets,
// it takes only those that bring something new. If it leaves none out, it has seen all that can happen.
func (p *Prover) survey(width, budget int) {
	v := visit{search: &search{model: p.model, query: &query{from: p.start}, focus: p.askedOnly, budget: budget, seen: p.seen}}
	known, marked := make([]sheetSet, len(p.after)), make([]uint64, len(p.after))
	queue, narrowed := make([]place, 0, 2*len(p.after)), false
	v.onward = func(m moment, _, to int) {
		if known[to].has(m.sheet) {
			return
		}
		marks := m.sheet.marks()
		if known[to].size >= width && marks&^marked[to] == 0 {
			narrowed = true
			return
		}
		known[to].add(m.sheet)
		marked[to] |= marks
		queue = append(queue, place{to, m.sheet})
	}
	for _, opening := range v.openings() {
		v.onward(moment{sheet: opening}, none, p.start)
	}
	for at := 0; at < len(queue) && !v.halted(); at++ {
		v.play(queue[at].paragraph, queue[at].sheet)
	}
	if !narrowed && !v.halted() {
		p.conceivable = p.seen
	}
}

// sheetSet needs no map for the few sheets that most paragraphs are entered with.
type sheetSet struct {
	size int
	few  [4]sheet
	more map[sheet]bool
}

func (s *sheetSet) has(member sheet) bool {
	return slices.Contains(s.few[:min(s.size, len(s.few))], member) || s.more[member]
}

func (s *sheetSet) add(member sheet) {
	switch {
	case s.size < len(s.few):
		s.few[s.size] = member
	case s.more == nil:
		s.more = map[sheet]bool{member: true}
	default:
		s.more[member] = true
	}
	s.size++
}
