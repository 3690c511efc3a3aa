package engine

import "gbtool/schema"

// EachCondition visits every condition of a paragraph: those of its steps, fight rules, exits and choices.
// A plain test counts as one, since it tells apart the values of its figure up to the highest roll.
func EachCondition(p *schema.Paragraph, visit func(*schema.Condition)) {
	some := func(c *schema.Condition) {
		if c != nil {
			visit(c)
		}
	}
	for _, steps := range [][]schema.Step{p.Steps, p.Leaving} {
		for i := range steps {
			some(steps[i].If)
			if test := &steps[i]; test.Dice.Count > 0 {
				for _, op := range [...]schema.ConditionOp{schema.ScoreIs, schema.CounterIs} {
					visit(&schema.Condition{Op: op, Name: string(test.Test), Compare: ">=", Value: test.Dice.Max(), At: test.At})
				}
			}
			if fight := steps[i].Fight; fight != nil {
				for j := range fight.Rules {
					some(fight.Rules[j].If)
				}
				for _, exit := range fight.Exits {
					some(exit.If)
				}
			}
		}
	}
	for i := range p.Choices {
		some(p.Choices[i].If)
	}
}

// EachQuestion visits the parts of a condition that are not Not, And or Or.
func EachQuestion(c *schema.Condition, visit func(*schema.Condition)) {
	if c == nil {
		return
	}
	if len(c.Args) == 0 {
		visit(c)
	}
	for i := range c.Args {
		EachQuestion(&c.Args[i], visit)
	}
}

// EachEffect visits every effect of a paragraph: those of its steps and of its choices.
func EachEffect(p *schema.Paragraph, visit func(*schema.Effect)) {
	all := func(effects []schema.Effect) {
		for i := range effects {
			visit(&effects[i])
		}
	}
	for i := range p.Steps {
		all(p.Steps[i].Effects)
	}
	for i := range p.Choices {
		all(p.Choices[i].Effects)
	}
	for i := range p.Leaving {
		all(p.Leaving[i].Effects)
	}
}
