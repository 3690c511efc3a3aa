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

// Event is something that happens in a Leg. One of Step, Effect, Used and Played is set.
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
}

// replayer plays one path depth first, following every variable.
type replayer struct {
	search
	path []node
	// The first guided places of the path must be met with their sheets, as far as the variables in guide go.
	guide  varSet
	guided int
	tried  map[place]bool
	legs   []Leg
	// furthest is the last leg that was entered.
	furthest, spent int
}

const (
	// replayMoves is what a replay may spend for each leg.
	replayMoves = 100
	// longestReplay is in legs. Each takes room on the stack.
	longestReplay = 20_000
)

func (p *Prover) replay(q *query, path []node, guide varSet, guided int) *replayer {
	granted := replayMoves * (len(path) + 20)
	r := &replayer{path: path, guide: guide, guided: guided, tried: map[place]bool{}, legs: make([]Leg, len(path))}
	r.search = search{model: p.model, query: q, tracked: p.trackable(q), guessed: p.newSet(), tracing: true, budget: granted}
	if q.mode == generous && q.from == p.start {
		r.seen = p.seen
	}
	for _, opening := range r.openings() {
		r.enter(0, opening)
	}
	r.spent = granted - r.budget
	return r
}

func (r *replayer) enter(leg int, s sheet) {
	if r.halted() || r.tried[place{leg, s}] || leg < r.guided && s.only(r.guide.has) != r.path[leg].sheet {
		return
	}
	r.tried[place{leg, s}], r.furthest = true, max(r.furthest, leg)
	paragraph, last := r.path[leg].paragraph, leg == len(r.path)-1
	v := visit{search: &r.search, onward: func(m moment, choice, to int) {
		if !last && choice == int(r.path[leg+1].choice) && to == r.path[leg+1].paragraph {
			r.enter(leg+1, m.sheet)
			if r.waiting = true; r.found != nil {
				r.legs[leg] = Leg{paragraph, choice, m.trail.events(), m.gone}
			}
		}
	}}
	r.waiting = !last
	if v.play(paragraph, s); last && r.found != nil {
		r.legs[leg] = Leg{paragraph, -1, r.found.trail.events(), r.found.gone}
	}
}

func (t *trail) events() (events []Event) {
	for ; t != nil; t = t.before {
		events = append(events, t.Event)
	}
	slices.Reverse(events)
	return events
}
