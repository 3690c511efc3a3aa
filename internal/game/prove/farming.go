package prove

import (
	"slices"
	"strings"
	"sync"

	"gbtool/internal/book/describe"
	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// A loop is found by going round it firstLaps times, and then proved by going round it allLaps times.
const firstLaps, allLaps = 3, 100

// Farms finds the loops in which a score or a counter rises again and again at no cost and no risk.
func (p *Prover) Farms() Proof {
	return p.check(func(proof *Proof) {
		loops, reported := sync.OnceValue(p.freeLoops), map[int]bool{}
		for _, i := range p.ruled {
			engine.EachEffect(&p.book.Paragraphs[i], func(gain *schema.Effect) {
				if reported[i] || !p.raises(gain) || !loops()[i] {
					return
				}
				q := query{from: p.start, goal: sight{kind: lapped, paragraph: i}, gain: gain, laps: firstLaps}
				if p.find(q).verdict == impossible {
					return
				}
				q.mode = certain
				found := p.findEvidence(q)
				proof.Incomplete = proof.Incomplete || found.verdict == undecided
				if found.verdict != possible {
					return
				}
				if fault, lap := p.farm(q, found); lap != nil {
					proof.Faults = append(proof.Faults, fault)
					for _, leg := range lap {
						reported[leg.Paragraph] = true
					}
				}
			})
		}
	})
}

func (m *model) raises(e *schema.Effect) bool {
	_, known := m.written(e)
	return known && (e.Op == schema.Gain && e.Amount.Max() > 0 || e.Op == schema.Restore && e.Score != "") || e.Op == schema.Bonus && e.Amount.Bonus > 0
}

// freeLoops marks the paragraphs that links lead back to without anything that is sure to start the count of laps again.
// It spares a search for nearly every gain of a real book.
func (m *model) freeLoops() []bool {
	graph := make(digraph.Graph, len(m.after))
	for from, targets := range m.after {
		if m.isNeverFree(from) {
			continue
		}
		graph[from] = targets
		if slices.Contains(targets, nowhere) {
			graph[from] = slices.DeleteFunc(slices.Clone(targets), func(to int) bool { return to == nowhere })
		}
	}
	component, _ := graph.Components()
	loops := make([]bool, len(graph))
	for from, targets := range graph {
		loops[from] = slices.ContainsFunc(targets, func(to int) bool { return component[to] == component[from] })
	}
	return loops
}

// isNeverFree reports whether every reader of a paragraph meets an unread sentence, a fight or a risk.
func (m *model) isNeverFree(paragraph int) bool {
	if traits := &m.traits[paragraph]; traits.unread || traits.plainLinks > 0 {
		return traits.unread
	}
	p := &m.book.Paragraphs[paragraph]
	for i := range p.Steps {
		step := &p.Steps[i]
		unavoidable := step.Fork == 0 && step.If == nil && step.On == nil && step.Unless == nil
		if unavoidable && (step.Fight != nil || throwsDice(step) && m.isRisky(p, step)) {
			return true
		}
	}
	return false
}

// farm checks that the last lap of a play makes a profit and can be repeated. It returns that lap if so.
func (p *Prover) farm(q query, found answer) (Fault, []Leg) {
	var gains []int
	for i, leg := range found.legs {
		if slices.ContainsFunc(leg.Events, func(e Event) bool { return e.Effect == q.gain }) {
			gains = append(gains, i)
		}
	}
	from, to := gains[len(gains)-2], gains[len(gains)-1]
	lap, path := found.legs[from:to], slices.Clone(found.path)
	if !profitable(lap, q.gain) {
		return Fault{}, nil
	}
	for q.tireless = found.tireless; q.laps < allLaps && len(path)+len(lap) <= longestReplay; q.laps++ {
		path = append(path, found.path[from+1:to+1]...)
	}
	r := p.newReplayer(&q, path, max(found.level, playingUnhurt), p.queryBudget)
	r.guide, r.guided = p.namesOf(found.focus), len(found.path)
	p.budget -= r.run()
	if r.found == nil {
		return Fault{}, nil
	}
	const longest = 12
	loop := p.ids(found.legs[from : to+1])
	if len(loop) > longest {
		loop = slices.Replace(loop, longest/2, len(loop)-longest/2, "…")
	}
	message := t("A reader can go round the loop %s again and again, at no cost, for “%s” each time.").
		With(strings.Join(loop, " → "), describe.Effect(p.book, *q.gain))
	return Fault{Paragraph: &p.book.Paragraphs[q.goal.paragraph], At: q.gain.At, Message: message, Route: p.ids(found.legs[:gains[1]+1])}, lap
}

func sameFigure(a, b *schema.Effect) bool {
	return a.Score == b.Score && a.Name == b.Name && a.Initial == b.Initial && (a.Op == schema.Bonus) == (b.Op == schema.Bonus)
}

// profitable reports whether a lap gains more of a figure than it loses, on average.
func profitable(lap []Leg, gain *schema.Effect) bool {
	profit := 0
	for _, leg := range lap {
		for _, event := range leg.Events {
			switch e := event.Effect; {
			case e == nil || !sameFigure(e, gain):
			case e.Op == schema.Loss:
				profit -= e.Amount.Min() + e.Amount.Max()
			default:
				profit += e.Amount.Min() + e.Amount.Max() + count(e.Op == schema.Restore)
			}
		}
	}
	return profit > 0
}

// countLap counts the laps of a query's gain. Any cost starts the count again, but for a loss of the same figure.
func (v *visit) countLap(m moment, e *schema.Effect) moment {
	if v.gain == nil {
		return m
	}
	laps := m.sheet.get(lapsVar.at(0))
	costs := e.By != nil || (e.Op == schema.Loss || e.Op == schema.Bonus && e.Amount.Bonus < 0) && !sameFigure(e, v.gain) || e.Op == schema.Set && sameFigure(e, v.gain)
	if costs {
		laps = 0
	} else if e == v.gain {
		laps = min(laps+1, v.laps)
		if laps == v.laps {
			v.see(m, sight{kind: lapped})
		}
	}
	m.sheet = m.sheet.with(lapsVar.at(0), laps)
	return m
}

// gamble starts the count of laps again at a test or a roll that is a risk.
func (v *visit) gamble(m moment, step *schema.Step) moment {
	if v.gain != nil && v.isRisky(v.p, step) {
		m.sheet = m.sheet.with(lapsVar.at(0), 0)
	}
	return m
}

// isRisky is false of a test or a roll that costs nothing and only ever brings a gain.
func (m *model) isRisky(p *schema.Paragraph, step *schema.Step) bool {
	mayHurt := func(s schema.Step) bool {
		return s.On != nil && (s.Effects == nil || slices.ContainsFunc(s.Effects, func(e schema.Effect) bool { return !m.raises(&e) }))
	}
	return m.game.TestOf(step).Cost > 0 || slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.On != nil }) ||
		slices.ContainsFunc(p.Steps, mayHurt) || slices.ContainsFunc(p.Leaving, mayHurt)
}
