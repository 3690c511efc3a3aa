package prove

import (
	"math"
	"slices"
	"strings"

	"gbtool/schema"
)

// side says which questions about a variable a search answers from the sheet. It takes any other to come out as the play needs.
//
// With only the high side followed, "do you have the key?" can be refused, but "do you lack it?" cannot. Having the key then
// never hurts, whatever the book does with it, so a sheet with the key stands for the same sheet without. This is what lets a
// search cross a town of twenty errands without trying each order in which they can be run.
type side uint8

const (
	high side = 1 << iota // is there enough of it?
	low                   // is there little enough?
	both = high | low
)

// sideAsked is the side that can keep a comparison from coming out as wanted.
func sideAsked(compare string, want bool) side {
	switch {
	case !strings.ContainsAny(compare, "<>"):
		return both
	case (compare[0] == '>') == want:
		return high
	}
	return low
}

// focus holds, for each variable, the sides that a search follows.
type focus []side

// need is a side of a variable on which a play depended.
type need struct {
	variable
	side
}

// narrowFocus follows only what no search can do without.
func (m *model) narrowFocus() focus {
	f := make(focus, len(m.names))
	for _, x := range [...]variable{robotVar, stageVar, lapsVar, backVar, ruleVar} {
		f[x] = both
	}
	return f
}

// fullFocus follows all that can be followed with so much care.
func (m *model) fullFocus(level care, tireless bool) focus {
	f := focus(slices.Repeat([]side{both}, len(m.names)))
	for _, x := range m.supplies {
		if slices.Contains(m.idleScores, staminaVar) {
			f[x] = high
		}
	}
	for score, x := range scoreVars {
		switch spentInFights := isSpentInFights(x); {
		case !m.game.Uses(score), tireless && slices.Contains(m.idleScores, x), level == ignoringScores && (spentInFights || !m.asked.has(x)):
			f[x] = 0
		case level == boundingScores && spentInFights:
			f[x] = high
		}
	}
	if level == ignoringScores {
		f[duelVar], f[bonusVar] = 0, 0
	}
	return f
}

// widen follows one more need, as far as limit allows, and reports whether that changed anything.
func (m *model) widen(f focus, n need, limit focus) bool {
	wounds := n.variable == staminaVar || n.variable == defenceVar
	if !m.isOrdered(n.variable) || wounds && n.side == low {
		n.side = both
	}
	if n.side&limit[n.variable]&^f[n.variable] == 0 {
		return false
	}
	f[n.variable] |= n.side & limit[n.variable]
	switch n.variable {
	case staminaVar:
		// With meals that never run out, Stamina would bar nothing.
		for _, supply := range m.supplies {
			m.widen(f, need{supply, high}, limit)
		}
	case defenceVar:
		f[parkedVar] = both
	default:
	}
	return true
}

// isOrdered reports whether a variable can be followed on one side: its values must mean more or less of it, and no effect
// may reverse the order of two of them.
func (m *model) isOrdered(x variable) bool {
	if x < firstName {
		return x == skillVar || x == fateVar || x == staminaVar || x == luckVar || x == defenceVar
	}
	n := &m.names[x]
	return n.op != schema.HasItem || !n.fixed && !m.seizes && m.drops[x] == nil
}

// order compares the sheets of one search.
type order struct {
	focus
	// lenient is set where a value that is not known can be any, and so is the best.
	lenient bool
}

// isRanked reports whether a cell is compared by size. The flag of an unknown score never is.
func (o order) isRanked(c cell) bool {
	x := c.variable()
	return o.focus[x] != both && (x >= firstName || c.slot()%scoreSlots != scoreSlots-1)
}

// kind is the part of a sheet that must be equal for one to stand for another.
func (o order) kind(s sheet) sheet {
	var room [16 * entrySize]byte
	kept := room[:0]
	for at := 0; at < len(s); at += entrySize {
		if !o.isRanked(cell(s.word(at))) {
			kept = append(kept, s[at:at+entrySize]...)
		}
	}
	if len(kept) == len(s) {
		return s
	}
	return sheet(kept)
}

// rank is how good the value of a ranked cell is.
func (o order) rank(c cell, value int) int {
	x := c.variable()
	if x >= firstName && value < 0 {
		value = atLeast(value)
		if o.lenient == (o.focus[x] == high) {
			value = math.MaxInt32
		}
	}
	if o.focus[x] == low {
		return -value
	}
	return value
}

// covers reports whether a sheet can do all that another of the same kind can.
func (o order) covers(a, b sheet) bool {
	for c, values := range differences(a, b) {
		if o.rank(c, values[0]) < o.rank(c, values[1]) {
			return false
		}
	}
	return true
}
