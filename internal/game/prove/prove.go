package prove

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The limits of the search. A move is a step or an effect played, or a link followed.
const (
	// surveyWidth is how many different sheets the survey takes into one paragraph.
	surveyWidth = 128
	// A check may make checkMoves, and one query queryMoves, plus so many for each paragraph of the book.
	checkMoves, checkMovesEach = 600_000, 1000
	queryMoves, queryMovesEach = 200_000, 200
	// The first survey and the outline may each make one move in glanceShare of a query's.
	glanceShare = 8
	// A link costs one more move for every entriesAMove things on the sheet, which is copied.
	entriesAMove = 32
	// mostAsides is how many times a check may search for what explains a fault. Each search may cross the whole book.
	mostAsides = 200
)

// Prover answers questions about one book. It is not safe for concurrent use.
type Prover struct {
	*model
	// start is the index of the first paragraph played, or nowhere.
	start int
	// fromStart is not 0 for the paragraphs that links lead to from the start. It is made on first use.
	fromStart []int32
	// seen holds what generous plays from the start have come across. Once conceivable is set, nothing outside it can happen.
	seen, conceivable *sights
	// surveyed, outlined, deepened and widened say which searches of the whole book have been made.
	surveyed, outlined, deepened, widened bool
	// queried is what has been spent on the questions that they left open.
	queried int
	// scoresInDoubt is set when the book may give the hero more than its rules say.
	scoresInDoubt bool
	// livesToWin waits for the answer of a search that Glance has started, if it has.
	livesToWin func() verdict
	// budget is what the running check has left, out of checkBudget. One query may take queryBudget of it.
	budget, checkBudget, queryBudget int
	// asides counts those of the running check.
	asides int
}

// New prepares a book, which may be a faulty draft.
func New(book *schema.Book) *Prover { return newProver(engine.New(withoutInferences(book))) }

// Of is New for a caller that already has the book's game.
func Of(game *engine.Game) *Prover {
	if sure := withoutInferences(game.Book); sure != game.Book {
		game = engine.New(sure)
	}
	return newProver(game)
}

func newProver(game *engine.Game) *Prover {
	book := game.Book
	n := len(book.Paragraphs)
	p := &Prover{
		model: newModel(game), start: nowhere,
		checkBudget: checkMoves + checkMovesEach*n, queryBudget: queryMoves + queryMovesEach*n,
	}
	p.seen = p.newSights()
	if start, exists := p.game.Index.Paragraphs[book.Start]; exists {
		p.start = start
	}
	if len(book.Robots) > mostRobots {
		p.checkBudget, p.queryBudget = 0, 0
	}
	return p
}

// Proof is the result of a check.
type Proof struct {
	Faults []Fault
	// Incomplete is set when the budget ran out, so that there may be more faults.
	Incomplete bool
}

// Fault is something that a check has proved.
type Fault struct {
	Paragraph *schema.Paragraph
	At        schema.Position
	// Message says what is wrong and why, in a writer's terms.
	Message i18n.Text
	// Route is the shortest play that shows it, as paragraph ids.
	Route []string
	// Condition is the one that never holds, for a fault of that kind.
	Condition *schema.Condition
}

// check gives a check its budget. A book with no start has no plays to check.
func (p *Prover) check(run func(*Proof)) (proof Proof) {
	p.budget, p.asides = p.checkBudget, 0
	if p.start != nowhere {
		run(&proof)
	}
	return proof
}

// Glance does, ahead of the first check, the two searches that nearly every book needs. Call Unfinished and DoubtScores first.
func (p *Prover) Glance() {
	if p.start == nowhere {
		return
	}
	if !p.scoresInDoubt && p.linksLeadTo(anyVictory) {
		p.livesToWin = parallel.Start(p.apart(anyVictory))
	}
	// A book that asks nothing has no use for a survey, unless it is about its victories.
	if p.livesToWin != nil || slices.ContainsFunc(p.asked, func(word uint64) bool { return word != 0 }) {
		p.surveyNarrowly()
	}
}

// surveyNarrowly sees most of what can happen.
func (p *Prover) surveyNarrowly() {
	p.surveyed = true
	p.survey(sweep{width: 1}, p.queryBudget/glanceShare)
}

// may says whether a generous search can see something. It tries the searches that answer many questions at once before a query.
func (p *Prover) may(goal sight) verdict {
	for {
		switch {
		case p.seen.has(goal):
			return possible
		case !p.linksLeadTo(goal), p.conceivable != nil && !p.conceivable.has(goal):
			return impossible
		case !p.surveyed:
			p.surveyNarrowly()
		case !p.outlined:
			p.outlined = true
			p.outline(p.queryBudget / glanceShare)
		case !p.deepened && p.queried > p.queryBudget/glanceShare:
			p.deepened = true
			p.survey(sweep{width: 1, deep: true}, p.queryBudget/4)
		case !p.widened && p.queried > p.queryBudget/2:
			// A wide survey sees everything in a book that goes forward, and is wasted on one that does not. So it waits
			// until the queries have cost as much.
			p.widened = true
			p.survey(sweep{width: surveyWidth}, p.queryBudget/2)
		default:
			left := p.budget
			verdict := p.find(query{from: p.start, goal: goal}).verdict
			p.queried += left - p.budget
			return verdict
		}
	}
}

// linksLeadTo spares a search for what lies in a part of a draft that is cut off.
func (p *Prover) linksLeadTo(goal sight) bool {
	if p.fromStart == nil {
		p.fromStart = distances(p.after, []int{p.start}, nil)
	}
	return slices.ContainsFunc(p.targets(goal), func(i int) bool { return p.fromStart[i] != 0 })
}

// decide is may, and notes in the proof when there is no answer.
func (p *Prover) decide(proof *Proof, goal sight) verdict {
	verdict := p.may(goal)
	proof.Incomplete = proof.Incomplete || verdict == undecided
	return verdict
}

// witness finds the shortest play that is certain to see something, or nil.
func (p *Prover) witness(proof *Proof, goal sight) []Leg {
	if p.may(goal) == impossible {
		return nil
	}
	found := p.findEvidence(query{mode: certain, from: p.start, goal: goal})
	proof.Incomplete = proof.Incomplete || found.verdict == undecided
	return found.legs
}

// explaining runs the queries that explain a fault on a budget of their own, which shrinks with the check's.
// Past mostAsides, faults go unexplained.
func (p *Prover) explaining(explain func()) {
	if p.asides == mostAsides {
		return
	}
	p.asides++
	left := p.budget
	explain()
	p.budget = left - (left-p.budget)/8
}

// routeTo finds the shortest play that sees something: one that the engine allows, if there is any.
func (p *Prover) routeTo(q query) []string {
	for _, mode := range [...]mode{asRead, generous} {
		q.mode = mode
		if found := p.findEvidence(q); found.verdict == possible {
			return p.ids(found.legs)
		}
	}
	return nil
}

func (m *model) ids(legs []Leg) []string {
	ids := make([]string, len(legs))
	for i, leg := range legs {
		ids[i] = m.book.Paragraphs[leg.Paragraph].ID
	}
	return ids
}
