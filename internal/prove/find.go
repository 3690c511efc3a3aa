package prove

import (
	"math"
	"slices"

	"gbtool/schema"
)

// verdict is the answer to a query.
type verdict uint8

const (
	undecided verdict = iota // the budget ran out
	possible
	impossible
)

// answer is a verdict with its evidence.
type answer struct {
	verdict
	// legs is the shortest play that sees the goal, and path its places as far as tracked knows them.
	legs    []Leg
	path    []node
	tracked varSet
	// reached holds, when no play does, every place from which links lead to the goal and which a play may get to.
	reached []node
}

// Leg is one paragraph of a play.
type Leg struct {
	// Paragraph is an index in the book's Paragraphs, and Choice that of the one which leaves it, or -1 in the last leg.
	Paragraph, Choice int
	Events            []Event
}

// Event is something that happens in a Leg. One of Step, Effect and Used is set.
type Event struct {
	// Step is a test, a roll or a fight that ends in Result, or an ending.
	Step   *schema.Step
	Result Result
	// Effect is applied, unless it offers an item that is Declined.
	Effect   *schema.Effect
	Declined bool
	// Used is the id of an item or counter that the reader spends to heal, or to strengthen a blow.
	Used string
}

// trackable is the variables that a search can follow in its mode. A generous one leaves to the dice all that fights change.
func (p *Prover) trackable(mode mode) varSet {
	all := p.newSet()
	for x := range variable(len(p.names)) {
		all.add(x)
	}
	for score, x := range scoreVars {
		if !p.game.Uses(score) || mode == generous && (x >= staminaVar || !p.asked.has(x)) {
			all.remove(x)
		}
	}
	if mode == generous {
		all.remove(duelVar)
	}
	return all
}

// alwaysTracked is the variables that no search ignores.
func (p *Prover) alwaysTracked() varSet {
	tracked := p.newSet()
	for _, x := range [...]variable{robotVar, stageVar, lapsVar} {
		tracked.add(x)
	}
	return tracked
}

// find answers a query while following as few variables as it can.
//
// It starts with none, so that the shortest play may rest on guesses, and replays that play following them all. Where the
// replay fails, the variables guessed there are followed from then on. Ignoring a variable only ever adds plays, so a play
// that replays is the shortest, and if there is none with guesses then there is none without.
func (p *Prover) find(q query) answer {
	tracked, trackable := p.alwaysTracked(), p.trackable(q.mode)
	useful := distances(p.before, p.targets(q.goal), q.avoid)
	granted := min(p.budget, p.queryBudget)
	left := granted - len(useful)/16
	defer func() { p.budget -= granted - left }()
	for left > 0 {
		s := &search{model: p.model, query: &q, tracked: tracked, guessed: p.newSet(), budget: left}
		nodes, _ := s.explore(useful, math.MaxInt)
		if left = s.budget; left < 0 {
			break
		} else if s.found == nil {
			return answer{verdict: impossible, reached: nodes}
		}
		path := pathTo(nodes)
		r := p.replay(&q, path, tracked, len(path))
		if left -= r.spent; r.found != nil {
			return answer{verdict: possible, legs: r.legs, path: path, tracked: tracked}
		}
		// The guesses to blame are those of the paragraph that the replay could not get past.
		blame := &search{model: p.model, query: &q, tracked: tracked, guessed: p.newSet(), budget: left}
		v := visit{search: blame, onward: func(moment, int, int) {}}
		v.play(path[r.furthest].paragraph, path[r.furthest].sheet)
		if left = blame.budget; !tracked.absorb(blame.guessed, trackable) && !tracked.absorb(s.guessed, trackable) {
			break
		}
	}
	return answer{verdict: undecided}
}

// targets lists the paragraphs in which a goal might be seen.
func (p *Prover) targets(goal sight) (targets []int) {
	if goal.paragraph != anywhere {
		return []int{goal.paragraph}
	}
	for i := range p.book.Paragraphs {
		if goal.kind != won || p.book.Paragraphs[i].Ending == schema.Victory {
			targets = append(targets, i)
		}
	}
	return targets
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

// replayMoves is what a replay may spend for each leg.
const replayMoves = 100

func (p *Prover) replay(q *query, path []node, guide varSet, guided int) *replayer {
	granted := replayMoves * (len(path) + 20)
	r := &replayer{path: path, guide: guide, guided: guided, tried: map[place]bool{}, legs: make([]Leg, len(path))}
	r.search = search{model: p.model, query: q, tracked: p.trackable(q.mode), guessed: p.newSet(), tracing: true, budget: granted}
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
	v := visit{search: &r.search, onward: func(m moment, choice, _ int) {
		if !last && choice == int(r.path[leg+1].choice) {
			r.enter(leg+1, m.sheet)
			if r.waiting = true; r.found != nil {
				r.legs[leg] = Leg{paragraph, choice, m.trail.events()}
			}
		}
	}}
	r.waiting = !last
	if v.play(paragraph, s); last && r.found != nil {
		r.legs[leg] = Leg{paragraph, -1, r.found.trail.events()}
	}
}

func (t *trail) events() (events []Event) {
	for ; t != nil; t = t.before {
		events = append(events, t.Event)
	}
	slices.Reverse(events)
	return events
}
