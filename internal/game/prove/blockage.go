package prove

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

// blockage says what stops every play short of a goal that is impossible, and gives the shortest route to that place.
func (p *Prover) blockage(q query) (why i18n.Text, route []string) {
	if !p.linked(q) {
		return t("No chain of links leads there."), nil
	}
	// The place that seems to stop the plays may itself be out of reach, for a reason that lies further back.
	for tried := map[int]bool{}; ; {
		paragraph, choice := p.frontier(q, p.find(q).reached)
		if paragraph == nowhere || tried[paragraph] {
			return why, nil
		}
		tried[paragraph], q.goal = true, sight{kind: entered, paragraph: paragraph}
		route = p.routeTo(q)
		if route != nil {
			return t("The plays stop at %s. %s").With(p.book.Paragraphs[paragraph].ID, p.whyClosed(q, choice)), route
		}
	}
}

// linked reports whether links alone lead from the last `via` of a query, or from its start, to its goal.
func (p *Prover) linked(q query) bool {
	from := q.from
	if len(q.via) > 0 {
		from = q.via[len(q.via)-1]
	}
	return distances(p.before, p.targets(q.goal), q.avoid)[from] != 0
}

// frontier finds the choice nearest to the goal that leads out of the places reached. It is -1 when they hold the goal's paragraph.
func (p *Prover) frontier(q query, reached []node) (paragraph, choice int) {
	distance, inside := distances(p.before, p.targets(q.goal), q.avoid), make([]bool, len(p.after))
	for _, n := range reached {
		stage := n.sheet.get(stageVar.at(0))
		inside[n.paragraph] = inside[n.paragraph] || !slices.ContainsFunc(q.via[stage:], func(via int) bool { return via != n.paragraph })
	}
	paragraph, choice = nowhere, -1
	var nearest int32
	for from, targets := range p.after {
		if inside[from] && distance[from] == 1 {
			return from, -1
		}
		for i, to := range targets {
			if inside[from] && to != nowhere && !inside[to] && distance[to] != 0 && (paragraph == nowhere || distance[to] < nearest) {
				paragraph, choice, nearest = from, i, distance[to]
			}
		}
	}
	return paragraph, choice
}

// whyClosed says why no play takes a choice of the paragraph that a query enters, or meets its victory if the choice is -1.
func (p *Prover) whyClosed(q query, index int) i18n.Text {
	at, paragraph := q.goal.paragraph, &p.book.Paragraphs[q.goal.paragraph]
	if index < 0 {
		for _, step := range paragraph.Steps {
			q.goal = (sight{kind: asked, paragraph: at, condition: step.If})
			if step.End == schema.Victory && step.If != nil && p.never(q, *step.If) {
				return because(t("It is a victory only if %s").With(describe.Condition(p.book, *step.If)), p.whyNever(q, *step.If, false))
			}
		}
		return t("No play gets as far as its victory.")
	}
	if index >= len(paragraph.Choices) {
		return t("No play is sent on from there.")
	}
	choice := &paragraph.Choices[index]
	closed := t("No play can take the way to %s").With(choice.To)
	q.goal = (sight{kind: asked, paragraph: at, condition: choice.If})
	if choice.If != nil && p.find(q).verdict == possible && p.never(q, *choice.If) {
		return because(p.terms(choice), p.whyNever(q, *choice.If, false))
	}
	if on := choice.On; on != nil && (on.Kind == schema.Flee || on.Kind == schema.Destroyed) {
		q.goal = sight{kind: entered, paragraph: at}
		return because(t("%s, which is taken %s").With(closed, describe.Outcome(*on)), p.arrivals(q))
	}
	if i := slices.IndexFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Must }); i >= 0 && !choice.Must {
		return because(closed, t("the reader must go to %s when that way is open").With(paragraph.Choices[i].To))
	}
	return because(closed, i18n.Text{})
}

// whyTooWeak says where the hero's scores fail on a path that would do if they did not count, and gives the route to that place.
func (p *Prover) whyTooWeak(q query, path []node, level care) (why i18n.Text, route []string) {
	if path == nil {
		return t("The hero’s scores do not allow it."), nil
	}
	r := p.newReplayer(&q, path, level, p.queryBudget)
	r.budget = p.queryBudget
	r.run()
	for _, n := range path[:r.furthest+1] {
		route = append(route, p.book.Paragraphs[n.paragraph].ID)
	}
	paragraph, needs := &p.book.Paragraphs[path[r.furthest].paragraph], r.needs[r.furthest]
	switch {
	case level == boundingScores && slices.Contains(needs, need{bonusVar, both}):
		why = t("even the strongest hero cannot get past the fight against %s at %s").
			With(p.enemiesOf(paragraph), paragraph.ID)
	case level == boundingScores && slices.Contains(needs, need{staminaVar, high}):
		why = t("even the strongest hero has no %s left at %s").
			With(describe.Figure(p.book, schema.Stamina), paragraph.ID)
	default:
		why = t("the hero’s scores, or the terms of a fight, bar the way at %s").With(paragraph.ID)
	}
	return t("The links and the items allow it, but the scores do not. On the shortest way, %s.").With(why), route
}

func (m *model) enemiesOf(paragraph *schema.Paragraph) i18n.Text {
	var names []i18n.Text
	for _, enemy := range paragraph.Enemies {
		if !enemy.Ally {
			names = append(names, i18n.Same("%s").With(enemy.Name))
		}
	}
	return enumerate(names, and)
}
