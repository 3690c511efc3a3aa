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
	// legs is a play that sees the goal, and path its places as far as tracked knows them.
	legs    []Leg
	path    []node
	tracked varSet
	// tireless is set when the play was found with a query of that kind.
	tireless bool
	// roundabout is set when there may be a shorter play.
	roundabout bool
	// reached holds, when no play does, every place from which links lead to the goal and which a play may get to.
	reached []node
}

// trackable is the variables that a search can follow in its mode. A generous one leaves to the dice all that fights change.
func (p *Prover) trackable(q *query) varSet {
	all := p.newSet()
	for x := range variable(len(p.names)) {
		all.add(x)
	}
	for score, x := range scoreVars {
		if !p.game.Uses(score) || q.mode == generous && (x >= staminaVar || !p.asked.has(x)) || q.tireless && slices.Contains(p.idleScores, x) {
			all.remove(x)
		}
	}
	if q.mode == generous {
		all.remove(duelVar)
	}
	return all
}

// alwaysTracked is the variables that no search ignores.
func (p *Prover) alwaysTracked() varSet {
	tracked := p.newSet()
	for _, x := range [...]variable{robotVar, stageVar, lapsVar, backVar, ruleVar} {
		tracked.add(x)
	}
	return tracked
}

// finder answers one query while following as few variables as it can.
//
// It starts with none, so that the shortest play may rest on guesses, and replays that play following them all. Where the
// replay fails, the variables guessed there are followed from then on. Ignoring a variable only ever adds plays, so a play
// that replays is the shortest, and if there is none with guesses then there is none without.
type finder struct {
	*Prover
	query
	tracked varSet
	// useful is not 0 for the paragraphs from which links lead to the goal.
	useful []int32
	left   int
}

const (
	// patience is how many replays may fail before all the names are tried at once.
	patience = 4
	// scoreMoves is what a query may spend on following the scores that fights change, or those that no condition asks about.
	scoreMoves = 60_000
)

// find looks for any play that answers a query.
func (p *Prover) find(q query) answer {
	q.thrifty = true
	return p.answer(q)
}

// findShortest looks for the shortest, and settles for a longer one if it runs out of budget.
func (p *Prover) findShortest(q query) answer {
	some := p.find(q)
	if some.verdict == impossible {
		return some
	}
	q.tireless = some.tireless
	if shortest := p.answer(q); shortest.verdict != undecided {
		return shortest
	}
	some.roundabout = true
	return some
}

func (p *Prover) answer(q query) answer {
	granted := min(p.budget, p.queryBudget)
	f := &finder{Prover: p, query: q, tracked: p.alwaysTracked(), useful: distances(p.before, p.targets(q.goal), q.avoid), left: granted - len(p.before)/16}
	defer func() { p.budget -= granted - f.left }()
	for round, forScores := 0, scoreMoves; f.left > 0; round++ {
		if round == patience {
			f.tryAllNames()
		}
		idle, budget := slices.ContainsFunc(p.idleScores, f.tracked.has), f.left
		onScores := idle || f.tracked.has(staminaVar) || f.tracked.has(defenceVar)
		if onScores {
			budget = min(budget, forScores)
		}
		s := f.search(f.tracked, budget)
		nodes, _ := s.explore(f.useful, math.MaxInt)
		f.left, forScores = f.left-budget+s.budget, forScores-count(onScores)*(budget-s.budget)
		switch {
		case s.budget < 0 && idle:
			f.dropScores()
			forScores = scoreMoves
		case s.budget < 0:
			return answer{verdict: undecided}
		case s.found == nil:
			return answer{verdict: impossible, reached: nodes}
		default:
			path := pathTo(nodes)
			if len(path) > longestReplay {
				return answer{verdict: undecided}
			}
			r := p.replay(&f.query, path, f.tracked, len(path))
			if f.left -= r.spent; r.found != nil {
				return answer{verdict: possible, legs: r.legs, path: path, tracked: f.tracked, tireless: f.tireless}
			}
			if !f.learn(path[r.furthest].place, s.guessed) {
				return answer{verdict: undecided}
			}
		}
	}
	return answer{verdict: undecided}
}

func (f *finder) search(tracked varSet, budget int) *search {
	return &search{model: f.model, query: &f.query, tracked: tracked, guessed: f.newSet(), budget: budget}
}

// learn follows what was guessed at the place that a replay could not get past, or failing that anywhere.
func (f *finder) learn(at place, anywhere varSet) bool {
	v := visit{search: f.search(f.tracked, f.left), onward: func(moment, int, int) {}}
	v.play(at.paragraph, at.sheet)
	f.left = v.budget
	trackable := f.trackable(&f.query)
	return f.tracked.absorb(v.guessed, trackable) || f.tracked.absorb(anywhere, trackable)
}

// tryAllNames follows every name that is asked about, if few enough matter at any one time. A long book has too many to learn one by one.
func (f *finder) tryAllNames() {
	all := slices.Clone(f.tracked)
	for x := firstName; int(x) < len(f.names); x++ {
		if f.asked.has(x) {
			all.add(x)
		}
	}
	trial := slices.Clone(all)
	for _, x := range f.idleScores {
		trial.remove(x)
	}
	s := f.search(trial, f.left/2)
	if _, narrowed := s.explore(f.useful, surveyWidth); !narrowed && s.budget >= 0 {
		f.tracked = all
	}
	f.left -= f.left/2 - s.budget
}

func (f *finder) dropScores() {
	f.tireless = true
	for _, x := range f.idleScores {
		f.tracked.remove(x)
	}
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
