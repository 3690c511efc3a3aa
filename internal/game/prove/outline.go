package prove

import (
	"slices"

	"gbtool/schema"
)

// patientPasses is how many times the outline goes through the book before it takes a counter that still rises to have no limit.
const patientPasses = 4

// outline plays each paragraph with one sheet for each robot, which merges all those that it is entered with: a thing that some
// have and some lack is unknown, and a counter is at its highest. That loses which things go together, but takes only a few
// passes, however freely the book can be walked. What the outline does not see cannot happen.
func (p *Prover) outline(budget int) {
	f := p.askedFocus()
	f[skillVar], f[fateVar], f[parkedVar] = 0, 0, 0
	for x := firstName; int(x) < len(f); x++ {
		if p.names[x].op == schema.CounterIs {
			f[x] &= high
		}
	}
	type entry struct {
		kind, sheet sheet
		played      bool
	}
	v := visit{search: &search{model: p.model, query: &query{from: p.start}, focus: f, budget: budget, seen: p.newSights()}}
	entries, passes, settled := make([][]entry, len(p.after)), 0, false
	v.onward = func(m moment, _, to int) {
		kind := m.sheet.only(func(x variable) bool { return x < firstName })
		i := slices.IndexFunc(entries[to], func(e entry) bool { return e.kind == kind })
		v.budget -= len(entries[to]) / comparisonsAMove
		if i < 0 {
			entries[to], settled = append(entries[to], entry{kind: kind, sheet: m.sheet}), false
		} else if merged := p.merge(entries[to][i].sheet, m.sheet, passes < patientPasses); merged != entries[to][i].sheet {
			entries[to][i], settled = entry{kind: kind, sheet: merged}, false
		}
	}
	for _, opening := range v.openings() {
		v.onward(moment{sheet: opening}, none, p.start)
	}
	for ; !settled && !v.halted(); passes++ {
		settled = true
		for _, paragraph := range slices.Backward(p.endsFirst) {
			for i := range entries[paragraph] {
				if e := &entries[paragraph][i]; !e.played {
					e.played = true
					v.play(paragraph, e.sheet)
				}
			}
		}
	}
	if !v.halted() {
		p.conceivable = v.seen
	}
}

// merge is a sheet that can do all that two others can, where counters are only followed on their high side.
func (m *model) merge(old, other sheet, patient bool) sheet {
	merged := old
	for c, values := range differences(old, other) {
		switch counted := m.names[c.variable()].op == schema.CounterIs && min(values[0], values[1]) >= 0; {
		case counted && values[0] > values[1]:
		case counted && patient:
			merged = merged.with(c, values[1])
		default:
			merged = merged.with(c, unknown)
		}
	}
	return merged
}
