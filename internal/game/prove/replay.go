package prove

import (
	"slices"

	"gbtool/schema"
)

// Leg is one paragraph of a play.
type Leg struct {
	// Paragraph is an index in the book's Paragraphs, and Choice that of the one which leaves it, or engine.Jumped, or -1 in the last leg.
	Paragraph, Choice int
	Events            []Event
	// gone counts the choices that the reader had read past when it ended.
	gone int
}

// Event is something that happens in a Leg. One of Step, Effect, Used, Played and TestsLuck is set.
type Event struct {
	// Step is a test, a roll or a fight that ends in Result, or an ending.
	Step   *schema.Step
	Result Result
	// Effect is applied, unless it offers an item that is Declined.
	Effect   *schema.Effect
	Declined bool
	// Used is the id of an item or counter that the reader spends to heal, or to strengthen a blow.
	Used string
	// Played is a house rule that the reader chooses to play.
	Played *schema.FightRule
	// TestsLuck is set when the reader tests Luck in the fight that follows.
	TestsLuck bool
}

// replayer plays one path depth first, following every variable.
type replayer struct {
	search
	visit visit
	path  []node
	// The first guided places of the path must be met with sheets that are as good as theirs, as far as guide goes.
	// Unless the replay is exacting, any value will do for one that the path does not know.
	guide    focus
	guided   int
	exacting bool
	// failed holds the sheets with which each leg was tried, and worth compares them.
	failed map[place][]sheet
	worth  order
	legs   []Leg
	// furthest is the last leg that was entered, and needs holds what each depended on.
	furthest int
	needs    [][]need
	// A hasty replay gives up soon after it stops getting further. The moves that it may not make yet are in reserve.
	hasty   bool
	reserve int
}

const (
	// replayMoves is what a replay may spend for each leg, and stallMoves what a hasty one may spend without getting any further.
	replayMoves, stallMoves = 200, 400
	// longestReplay is in legs.
	longestReplay = 20_000
)

func (p *Prover) newReplayer(q *query, path []node, level care, budget int) *replayer {
	r := &replayer{path: path, failed: map[place][]sheet{}, legs: make([]Leg, len(path)), needs: make([][]need, len(path))}
	r.search = search{model: p.model, query: q, focus: p.fullFocus(level, q.tireless), level: level, tracing: true, budget: budget, throws: budget}
	if level < playingTactics {
		r.budget = replayMoves * (len(path) + 20)
	}
	r.visit.search = &r.search
	r.worth = order{slices.Clone(r.focus), r.isLenient()}
	for _, x := range [...]variable{staminaVar, defenceVar} {
		if level == playingUnhurt || level == playingFights && slices.Contains(p.idleScores, x) {
			r.worth.focus[x] = high
		}
	}
	if q.mode == generous && q.from == p.start {
		r.seen = p.seen
	}
	return r
}

// run returns what the replay cost.
func (r *replayer) run() (spent int) {
	granted := r.budget + r.throws
	r.renewPatience()
	for _, opening := range r.openings() {
		if r.isWorthTrying(0, opening) {
			r.playFrom(opening)
		}
	}
	return granted - r.budget - r.reserve - r.throws
}

func (r *replayer) renewPatience() {
	if r.hasty {
		all := r.budget + r.reserve
		r.budget = min(all, stallMoves)
		r.reserve = all - r.budget
	}
}

// attempt is one leg being tried with one sheet.
type attempt struct {
	sheet sheet
	// ways holds the moments at which it can be left for the next leg. The first is the one being tried.
	ways []moment
	// plays counts the times that its paragraph has been played: first up to one way out, which nearly always does, then for all the others.
	plays int
}

func (r *replayer) playFrom(opening sheet) {
	attempts := append(make([]attempt, 0, len(r.path)), attempt{sheet: opening})
	for len(attempts) > 0 && !r.halted() {
		leg := len(attempts) - 1
		a := &attempts[leg]
		switch {
		case len(a.ways) > 0 && r.isWorthTrying(leg+1, a.ways[0].sheet):
			attempts = append(attempts, attempt{sheet: a.ways[0].sheet})
		case len(a.ways) > 0:
			a.ways = a.ways[1:]
		case a.plays < 2:
			r.playLeg(leg, a)
		default:
			key := place{leg, r.worth.kind(a.sheet)}
			r.failed[key], attempts = append(r.failed[key], a.sheet), attempts[:leg]
		}
	}
	if r.found == nil {
		return
	}
	for leg, a := range attempts[:len(attempts)-1] {
		r.legs[leg] = Leg{r.path[leg].paragraph, int(r.path[leg+1].choice), a.ways[0].trail.events(), a.ways[0].gone}
	}
	last := len(r.path) - 1
	r.legs[last] = Leg{r.path[last].paragraph, -1, r.found.trail.events(), r.found.gone}
}

func (r *replayer) isWorthTrying(leg int, s sheet) bool {
	if r.halted() || leg < r.guided && !r.keepsUp(s, r.path[leg].sheet) {
		return false
	}
	return len(r.failed) == 0 || !slices.ContainsFunc(r.failed[place{leg, r.worth.kind(s)}], func(failed sheet) bool { return r.worth.covers(failed, s) })
}

func (r *replayer) playLeg(leg int, a *attempt) {
	if leg > r.furthest {
		r.furthest = leg
		r.renewPatience()
	}
	paragraph, last := r.path[leg].paragraph, leg == len(r.path)-1
	v := &r.visit
	v.needs, v.only, v.guide = &r.needs[leg], nil, nil
	if leg+1 < r.guided {
		v.guide, v.aim = r.guide, r.path[leg+1].sheet
	}
	if !last && r.path[leg+1].choice >= 0 {
		v.only = &r.book.Paragraphs[paragraph].Choices[r.path[leg+1].choice]
	}
	v.onward = func(m moment, choice, to int) {
		if last || choice != int(r.path[leg+1].choice) || to != r.path[leg+1].paragraph {
			return
		}
		v.passed = true
		if r.isWorthTrying(leg+1, m.sheet) {
			a.ways, r.paused = append(a.ways, m), a.plays == 0
		}
	}
	r.waiting = !last
	v.play(paragraph, a.sheet)
	a.plays++
	if !r.paused {
		// It has left nothing to find.
		a.plays = 2
	}
	r.paused = false
}

// keepsUp reports whether a sheet is as good as the one that the search had in the same place.
func (r *replayer) keepsUp(s, searched sheet) bool {
	guide := order{r.guide, r.isLenient()}
	for c, values := range differences(s, searched) {
		switch x := c.variable(); {
		case r.guide[x] == 0:
		case !r.exacting && x >= firstName && values[1] < 0:
		case !guide.isRanked(c), guide.rank(c, values[0]) < guide.rank(c, values[1]):
			return false
		}
	}
	return true
}

func (t *trail) events() (events []Event) {
	for ; t != nil; t = t.before {
		events = append(events, t.Event)
	}
	slices.Reverse(events)
	return events
}
