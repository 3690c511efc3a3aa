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

// sweep says how a survey goes through the book.
type sweep struct {
	// Once a paragraph has been entered with width sheets, it takes only those that bring something new.
	width int
	// fullestFirst plays the sheets with the most on them first, and so gets to what needs many errands. Otherwise it is breadth first.
	fullestFirst bool
}

// entrants is what a survey remembers of the sheets that a paragraph was entered with.
type entrants struct {
	sheetSet
	// had and lacked hold the marks that some sheet had, and those that some sheet lacked.
	had, lacked uint64
	fullest     int
}

// survey plays the whole book, and adds to what is seen. If it leaves no sheet out, it has seen all that can happen.
func (p *Prover) survey(how sweep, budget int) {
	v := visit{search: &search{model: p.model, query: &query{from: p.start}, focus: p.askedOnly, budget: budget, seen: p.seen}}
	known, places, narrowed := make([]entrants, len(p.after)), make([]place, 0, 2*len(p.after)), false
	var next queue
	v.onward = func(m moment, _, to int) {
		before, marks := &known[to], m.sheet.marks()
		if before.has(m.sheet) {
			return
		}
		isNew := marks&^before.had != 0 || how.fullestFirst && (^marks&^before.lacked != 0 || len(m.sheet) > before.fullest)
		if before.size >= how.width && !isNew {
			narrowed = true
			return
		}
		before.add(m.sheet)
		before.had, before.lacked, before.fullest = before.had|marks, before.lacked|^marks, max(before.fullest, len(m.sheet))
		if how.fullestFirst {
			next.put(-len(m.sheet), int32(len(places)))
		}
		places = append(places, place{to, m.sheet})
	}
	for _, opening := range v.openings() {
		v.onward(moment{sheet: opening}, none, p.start)
	}
	for played := 0; played < len(places) && !v.halted(); played++ {
		at := played
		if how.fullestFirst {
			at = int(next.take())
		}
		v.play(places[at].paragraph, places[at].sheet)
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
