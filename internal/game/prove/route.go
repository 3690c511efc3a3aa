package prove

import (
	"maps"
	"slices"

	"gbtool/internal/base/i18n"
)

// Request says which route is wanted, by the ids of paragraphs that exist. The zero Request is from the start to any victory.
type Request struct {
	From, To string
	// Via lists paragraphs to pass through, in order, and Avoid those never to enter.
	Via, Avoid []string
}

// Route is the shortest play that meets a Request, or why there is none.
type Route struct {
	Legs []Leg
	// IDs are the paragraphs of Legs.
	IDs []string
	// Assumed is set when the route may rest on an unread sentence that changes the sheet.
	Assumed bool
	// Tireless is set when the search had to take it that the hero's scores hold out.
	Tireless bool
	// Roundabout is set when the budget ran out before a shorter route was ruled out.
	Roundabout bool
	// Why is a few sentences, when there are no Legs.
	Why i18n.Text
	// Impossible is set when it is proved that there is none, whatever the hero's scores.
	Impossible bool
}

// Route finds the route with the fewest paragraphs that the rules allow, if the dice fall well.
func (p *Prover) Route(request Request) Route {
	p.budget = p.checkBudget
	q, why := p.queryFor(request)
	if why.EN != "" {
		return Route{Why: why, Impossible: true}
	}
	q.mode, q.thorough, q.isMainQuestion = asRead, true, true
	strict := p.findShortest(q)
	if strict.verdict == possible && !strict.tireless {
		return Route{Legs: strict.legs, IDs: p.ids(strict.legs), Roundabout: strict.roundabout}
	}
	q.mode, q.thorough, p.budget = generous, false, p.checkBudget
	loose := p.findShortest(q)
	if loose.verdict == impossible {
		return Route{Why: p.whyNoRoute(q), Impossible: true}
	}
	// This is the very search by which lint finds a book unwinnable, so that the two agree.
	q.bounded, p.budget = true, p.checkBudget
	found := p.find(q)
	if found.verdict == impossible {
		why, _ := p.whyTooWeak(q, loose.path, boundingScores)
		return Route{Why: why}
	}
	if strict.verdict == possible {
		return Route{Legs: strict.legs, IDs: p.ids(strict.legs), Tireless: true, Roundabout: strict.roundabout}
	}
	found = p.shorten(q, found, p.queryBudget/2)
	if found.verdict == undecided {
		found = loose
	}
	switch {
	case found.verdict == undecided:
		return Route{Why: t("The search ran out of budget, so there may be one. Give paragraphs to pass through or to avoid.")}
	case strict.verdict == undecided || p.passesUnread(found.legs):
		return Route{Legs: found.legs, IDs: p.ids(found.legs), Assumed: p.passesUnread(found.legs), Tireless: strict.verdict == undecided, Roundabout: found.roundabout}
	default:
		q.mode = asRead
		why, _ := p.whyTooWeak(q, found.path, playingFights)
		return Route{Why: why}
	}
}

func (m *model) passesUnread(legs []Leg) bool {
	return slices.ContainsFunc(legs, func(leg Leg) bool { return m.traits[leg.Paragraph].unread })
}

func (p *Prover) queryFor(request Request) (q query, why i18n.Text) {
	index := p.game.Index.Paragraphs
	q = query{from: p.start, avoid: map[int]bool{}, goal: anyVictory}
	if request.From != "" {
		q.from = index[request.From]
	}
	for _, id := range request.Via {
		q.via = append(q.via, index[id])
	}
	for _, id := range request.Avoid {
		q.avoid[index[id]] = true
	}
	needed := append(slices.Clone(q.via), q.from)
	if request.To != "" {
		q.goal, needed = sight{kind: entered, paragraph: index[request.To]}, append(needed, index[request.To])
	}
	switch clash := slices.IndexFunc(needed, func(i int) bool { return q.avoid[i] }); {
	case q.from == nowhere:
		why = t("The book has no paragraph to start from.")
	case clash >= 0:
		why = t("It would have to visit %s and avoid it.").With(p.book.Paragraphs[needed[clash]].ID)
	case len(p.targets(q.goal)) == 0:
		why = t("No paragraph is marked `{end victory}`.")
	}
	return q, why
}

// whyNoRoute explains the first stage of a route that no play completes.
func (p *Prover) whyNoRoute(q query) i18n.Text {
	for i, via := range q.via {
		stage := q
		stage.via, stage.goal = q.via[:i], (sight{kind: entered, paragraph: via})
		if p.find(stage).verdict == impossible {
			q = stage
			break
		}
	}
	goal := t("a victory")
	if q.goal.kind == entered {
		goal = i18n.As("a paragraph’s number", "%s").With(p.book.Paragraphs[q.goal.paragraph].ID)
	}
	failing := t("No play reaches %s").With(goal)
	if len(q.via) > 0 {
		failing = t("%s after %s").With(failing, p.list(q.via, and))
	}
	if free := (query{from: q.from, via: q.via, goal: q.goal}); len(q.avoid) > 0 && !p.linked(q) && p.linked(free) {
		return because(failing, t("every chain of links passes through a paragraph to avoid"))
	}
	if len(q.avoid) > 0 {
		failing = t("%s while avoiding %s").With(failing, p.list(slices.Sorted(maps.Keys(q.avoid)), and))
	}
	why, _ := p.blockage(q)
	return followedBy(because(failing, i18n.Text{}), why)
}
