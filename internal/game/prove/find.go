package prove

import (
	"cmp"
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
	// legs is a play that sees the goal, and path its places as far as focus knows them.
	legs  []Leg
	path  []node
	focus focus
	// level is the care that the search had come to.
	level care
	// tireless is set when the play was found with a query of that kind.
	tireless bool
	// roundabout is set when there may be a shorter play.
	roundabout bool
	// reached holds, when no play does, every place from which links lead to the goal and which a play may get to.
	reached []node
}

// finder answers one query while following as little as it can.
//
// It starts with nothing, so that the play that it finds may rest on guesses, and replays that play following everything. Where
// the replay fails, what was wrongly guessed is followed from then on. Guesses only ever add plays, so a shortest play that
// replays is the shortest of all, and if there is none with guesses then there is none without.
type finder struct {
	*Prover
	query
	focus focus
	level care
	// toGoal is not 0 for the paragraphs from which links lead to the goal.
	toGoal []int32
	left   int
	// fewest is a length below which there is no play, as a search for the shortest has shown.
	fewest int
}

// patience is how many replays may fail before the finder learns more than it must.
const patience = 4

func (p *Prover) newFinder(q query) *finder {
	f := &finder{Prover: p, query: q, focus: p.narrowFocus(), toGoal: distances(p.before, p.targets(q.goal), q.avoid)}
	switch {
	case q.mode == certain:
		// A certain search stops at whatever it does not know, so it cannot afford to forget what a fight changes.
		f.level = playingUnhurt
	case q.mode == asRead || q.bounded:
		f.level = boundingScores
	}
	p.budget -= len(p.before) / 16
	return f
}

// find looks for any play that answers a query.
func (p *Prover) find(q query) answer {
	if p.budget <= 0 {
		return answer{verdict: undecided} // without a finder, which takes a walk through the whole book to make
	}
	f, moves := p.newFinder(q), p.queryBudget/2
	if q.isMainQuestion {
		moves = p.checkBudget / 3
	}
	found := f.answer(moves)
	if found.verdict == undecided {
		f.hurried = true
		f.learnHazards()
		found = f.answer(moves)
	}
	if found.verdict == undecided && q.mode != generous && !q.tireless {
		q.tireless = true
		found = p.newFinder(q).answer(p.queryBudget)
	}
	return found
}

// findShortest looks for the shortest play. If that takes too long, it makes do with a short one.
func (p *Prover) findShortest(q query) answer {
	return p.shorten(q, p.find(q), p.queryBudget/2)
}

// evidenceShare is how many times smaller a budget is spent on shortening the route of a finding. A book may have dozens.
const evidenceShare = 16

// findEvidence is findShortest for a finding, where the length matters less.
func (p *Prover) findEvidence(q query) answer {
	found := p.find(q)
	p.explaining(func() { found = p.shorten(q, found, p.queryBudget/evidenceShare) })
	return found
}

func (p *Prover) shorten(q query, best answer, moves int) answer {
	if best.verdict != possible {
		return best
	}
	q.tireless, q.shortest, q.longest = best.tireless, true, len(best.legs)
	f := p.newFinder(q)
	if shortest := f.answer(moves); shortest.verdict == possible {
		return shortest
	}
	if len(best.legs) <= f.fewest {
		return best
	}
	f.hurried, f.longest = true, len(best.legs)-1
	if shorter := f.answer(moves); shorter.verdict == possible {
		best = shorter
	}
	best.roundabout = len(best.legs) > max(f.fewest, 1)
	return best
}

func (f *finder) answer(moves int) answer {
	granted := min(f.budget, moves)
	f.left = granted
	defer func() { f.budget -= granted - f.left }()
	for round := 0; f.left > 0; round++ {
		s := &search{model: f.model, query: &f.query, focus: f.focus, level: f.level, budget: f.left, throws: f.left}
		reached, path := s.explore(f.toGoal)
		f.left = s.budget - (f.left - s.throws)
		switch {
		case path == nil && (s.halted() || f.hurried), len(path) > longestReplay:
			return answer{verdict: undecided}
		case path == nil && f.level > boundingScores && (f.thorough || (f.focus[staminaVar]|f.focus[defenceVar])&low != 0) && f.takeMoreCare():
			// The fights that the engine played so far were not all that it allows.
		case path == nil:
			return answer{verdict: impossible, reached: reached, level: f.level}
		default:
			if f.shortest && !f.hurried && f.level <= boundingScores {
				f.fewest = len(path)
			}
			legs, learnt := f.check(path)
			if legs != nil {
				return answer{verdict: possible, legs: legs, path: path, focus: f.focus, level: f.level, tireless: f.tireless}
			}
			if round >= patience && (f.shortest || round >= 4*patience) {
				f.learnDoors(path)
			}
			if !learnt && !f.takeMoreCare() {
				return answer{verdict: undecided}
			}
		}
	}
	return answer{verdict: undecided}
}

// namesOf is the part of a focus that a replay must keep to. It is free to find its own way of staying alive.
func (m *model) namesOf(f focus) focus {
	guide := slices.Clone(f)
	for _, x := range append([]variable{skillVar, staminaVar, luckVar, defenceVar, bonusVar, duelVar}, m.supplies...) {
		if x < firstName || !m.asked.has(x) {
			guide[x] = 0
		}
	}
	return guide
}

// check replays a path. If that fails, it follows more of what the replay depended on, and reports whether there was anything.
func (f *finder) check(path []node) (legs []Leg, learnt bool) {
	level := f.level
	if f.mode != generous {
		level = max(level, playingUnhurt)
	}
	var r *replayer
	// Most replays fail at a door, and trying every other way of getting to it would be a waste.
	for _, hasty := range [...]bool{true, false} {
		r = f.newReplayer(&f.query, path, level, f.left)
		r.guide, r.guided, r.hasty = f.namesOf(f.focus), len(path), hasty
		f.left -= r.run()
		if r.found != nil {
			return r.legs, false
		}
		needs := r.needs[r.furthest]
		if hasty {
			// A hero who has died may only have eaten too late, and another hero may pass the test.
			needs = slices.DeleteFunc(slices.Clone(needs), func(n need) bool { return n.variable < firstName })
		}
		if f.learn(needs) {
			return nil, true
		}
	}
	// The cause lies further back, as when the hero dies of a wound that the search took to be avoided. A replay that must
	// do as well as the search at every step stops there.
	exacting := f.newReplayer(&f.query, path, f.level, f.left)
	exacting.guide, exacting.guided, exacting.exacting = f.focus, len(path), true
	f.left -= exacting.run()
	if exacting.found != nil && f.level < level {
		return nil, false
	}
	return nil, exacting.found == nil && f.learn(exacting.needs[exacting.furthest]) || f.learn(slices.Concat(r.needs...))
}

// learnDoors follows what opens each choice of a path. A long book has too many to learn one by one.
func (f *finder) learnDoors(path []node) {
	for i, n := range path[1:] {
		if n.choice >= 0 {
			f.learn(f.needsOf(f.book.Paragraphs[path[i].paragraph].Choices[n.choice].If, true))
		}
	}
}

// learnHazards follows, once Stamina is followed, what brings each rest and spares each trap.
func (f *finder) learnHazards() {
	for i := 0; f.focus[staminaVar] != 0 && i < len(f.book.Paragraphs); i++ {
		for _, step := range f.book.Paragraphs[i].Steps {
			for _, e := range step.Effects {
				if e.Score == schema.Stamina {
					f.learn(f.needsOf(step.If, e.Op != schema.Loss))
				}
			}
		}
	}
}

// needsOf lists the sides of names that can keep a condition from coming out as wanted.
func (m *model) needsOf(c *schema.Condition, want bool) (needs []need) {
	if c == nil {
		return nil
	}
	for i := range c.Args {
		needs = append(needs, m.needsOf(&c.Args[i], want != (c.Op == schema.Not))...)
	}
	if x, known := m.variables[name{c.Op, c.Name}]; known {
		needs = append(needs, need{x, sideAsked(cmp.Or(c.Compare, ">"), want)})
	}
	return needs
}

func (f *finder) learn(needs []need) (learnt bool) {
	if len(needs) == 0 {
		return false
	}
	limit := f.fullFocus(f.level, f.tireless)
	for _, n := range needs {
		learnt = f.widen(f.focus, n, limit) || learnt
	}
	return learnt
}

// takeMoreCare goes up a level, if the query allows one more.
func (f *finder) takeMoreCare() bool {
	switch {
	case f.mode == generous:
		return false
	case f.level < playingFights:
		f.level = playingFights
		f.learn([]need{{skillVar, high}, {bonusVar, both}})
		for _, x := range f.fightAids {
			f.learn([]need{{x, high}})
		}
	case f.level < playingTactics && f.thorough && !f.tireless:
		f.level = playingTactics
		f.focus = f.fullFocus(f.level, false)
	default:
		return false
	}
	return true
}

// targets lists the paragraphs in which a goal might be seen.
func (p *Prover) targets(goal sight) (targets []int) {
	if goal.paragraph != anywhere {
		return []int{goal.paragraph}
	}
	for i := range p.book.Paragraphs {
		if goal.kind != won || p.traits[i].plainLinks == 0 && p.book.Paragraphs[i].Ending == schema.Victory {
			targets = append(targets, i)
		}
	}
	return targets
}
