package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// mayShut reports whether, on the face of its conditions, a paragraph might close all the choices of some outcome.
// It is false where they cover every case, as "10 or more" and "less than 10" do, or an `if` and its `else`.
func mayShut(p *schema.Paragraph) bool {
	if !slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.If != nil }) {
		return false
	}
	var ways []*schema.Guard
	passed, fights := 0, false
	for i := range p.Steps {
		if step := &p.Steps[i]; step.End != "" {
			ways = append(ways, &step.Guard)
		} else {
			// What this step changes may close a choice that kept an earlier ending away.
			ways, passed, fights = nil, max(passed, step.Fork), fights || step.Fight != nil
		}
	}
	for i := passed; i < len(p.Choices); i++ {
		if c := &p.Choices[i]; engine.IsWayOn(c) && !c.Return && !c.Back {
			ways = append(ways, &p.Choices[i].Guard)
		}
	}
	return slices.ContainsFunc(p.Choices[passed:], func(choice schema.Choice) bool {
		var conditions []*schema.Condition
		for _, way := range ways {
			if way.Unless == nil && (sameOutcome(way.On, choice.On) || way.On == nil && !fights) {
				conditions = append(conditions, way.If)
			}
		}
		return choice.If != nil && !choice.Restart && !coverAll(conditions)
	})
}

func sameOutcome(a, b *schema.Outcome) bool {
	return a == b || a != nil && b != nil && a.Step == b.Step && a.Kind == b.Kind && a.N == b.N && slices.Equal(a.Faces, b.Faces)
}

// subject is what a question is about. Questions about one figure share a subject.
type subject struct {
	name
	sides   *schema.Formula
	compare string
	speed   schema.Speed
	value   int
}

func subjectOf(c *schema.Condition) (about subject, isFigure bool) {
	if c.Op == schema.CounterIs || c.Op == schema.ScoreIs && c.Name != string(schema.Defence) {
		return subject{name: name{c.Op, c.Name}}, true
	}
	if c.Op == schema.Compares {
		return subject{sides: &c.Sides[0]}, false
	}
	return subject{name{c.Op, c.Name}, nil, c.Compare, c.Speed, c.Value}, false
}

// coverAll reports whether one of the conditions holds on any sheet at all. It gives up, with false, on too many cases.
func coverAll(conditions []*schema.Condition) bool {
	const mostCases = 1 << 12
	if slices.Contains(conditions, nil) {
		return true
	}
	values := map[subject][]int{}
	for _, c := range conditions {
		engine.EachQuestion(c, func(question *schema.Condition) {
			about, isFigure := subjectOf(question)
			if values[about] == nil {
				values[about] = []int{0, 1}
			}
			for n := question.Value - 1; isFigure && n <= question.Value+1; n++ {
				if !slices.Contains(values[about], n) && (n >= 0 || question.Name == string(schema.Fate)) {
					values[about] = append(values[about], n)
				}
			}
		})
	}
	cases, strides := 1, map[subject]int{}
	for about := range values {
		strides[about], cases = cases, cases*len(values[about])
		if cases > mostCases {
			return false
		}
	}
	for i := range cases {
		value := func(about subject) int { return values[about][i/strides[about]%len(values[about])] }
		if !slices.ContainsFunc(conditions, func(c *schema.Condition) bool { return holdsWith(c, value) }) {
			return false
		}
	}
	return true
}

func holdsWith(c *schema.Condition, value func(subject) int) bool {
	switch about, isFigure := subjectOf(c); {
	case c.Op == schema.Not:
		return !holdsWith(&c.Args[0], value)
	case len(c.Args) > 0:
		oneIsEnough := c.Op == schema.Or
		return slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return holdsWith(&arg, value) == oneIsEnough }) == oneIsEnough
	case isFigure:
		return engine.Compare(value(about), c.Compare, c.Value)
	default:
		return value(about) != 0
	}
}
