package prove

import "slices"

// sights is a set of things seen.
type sights struct {
	// kinds has a bit for each kind seen anywhere, and plain for each seen in a paragraph with no step or condition.
	kinds uint16
	plain []uint16
	// others holds the rest. A paragraph has few, so a list is quicker than a map.
	others [][]sight
}

func (m *model) newSights() *sights {
	return &sights{plain: make([]uint16, len(m.after)), others: make([][]sight, len(m.after))}
}

func (s *sights) has(what sight) bool {
	switch {
	case what.paragraph == anywhere:
		return s.kinds&(1<<what.kind) != 0
	case what.step == 0 && what.condition == nil:
		return s.plain[what.paragraph]&(1<<what.kind) != 0
	}
	return slices.Contains(s.others[what.paragraph], what)
}

func (s *sights) add(what sight) {
	s.kinds |= 1 << what.kind
	if what.step == 0 && what.condition == nil {
		s.plain[what.paragraph] |= 1 << what.kind
	} else if !s.has(what) {
		s.others[what.paragraph] = append(s.others[what.paragraph], what)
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
	// Once a paragraph has been played with width sheets, it takes only those that bring something new.
	width int
	// A survey goes through the paragraphs in order, and takes the fullest sheets of each first. A deep one takes the fullest
	// sheets first wherever they are, and so gets to what needs many errands.
	deep bool
}

// playedSheets is what a survey remembers of the sheets that a paragraph was played with.
type playedSheets struct {
	sheetSet
	// had and lacked hold the marks that some sheet had, and those that some sheet lacked.
	had, lacked uint64
	fullest     int
}

// survey plays the whole book, and adds to what is seen. If it leaves no sheet out, it has seen all that can happen.
func (p *Prover) survey(how sweep, budget int) {
	v := visit{search: &search{model: p.model, query: &query{from: p.start}, focus: p.askedOnly, budget: budget, seen: p.seen}}
	known, narrowed := make([]playedSheets, len(p.after)), false
	isWanted := func(at place) bool {
		before, marks := &known[at.paragraph], at.sheet.marks()
		if before.has(at.sheet) {
			return false
		}
		wanted := before.size < how.width || marks&^before.had != 0 || p.asksForLack && ^marks&^before.lacked != 0 || how.deep && len(at.sheet) > before.fullest
		narrowed = narrowed || !wanted
		return wanted
	}
	// turn outweighs any sheet's size, so that a paragraph is played only after all those that lead to it.
	const mostEntries = 255
	turn := make([]int, len(p.after))
	for i, paragraph := range p.endsFirst {
		if !how.deep {
			turn[paragraph] = -i * (mostEntries + 1)
		}
	}
	var next queue
	places := make([]place, 0, 2*len(p.after))
	v.onward = func(m moment, _, to int) {
		if isWanted(place{to, m.sheet}) {
			next.put(turn[to]-min(len(m.sheet)/entrySize, mostEntries), int32(len(places)))
			places = append(places, place{to, m.sheet})
		}
	}
	for _, opening := range v.openings() {
		v.onward(moment{sheet: opening}, none, p.start)
	}
	for len(next) > 0 && !v.halted() {
		at := places[next.take()]
		if !isWanted(at) {
			continue
		}
		before, marks := &known[at.paragraph], at.sheet.marks()
		before.add(at.sheet)
		before.had, before.lacked, before.fullest = before.had|marks, before.lacked|^marks, max(before.fullest, len(at.sheet))
		v.play(at.paragraph, at.sheet)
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
