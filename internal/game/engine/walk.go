package engine

import "gbtool/schema"

// walker visits the parts of a paragraph. Any of its functions may be nil.
type walker struct {
	condition   func(*schema.Condition)
	effect      func(*schema.Effect)
	instruction func(*schema.Instruction)
	// formula is given those that stand outside a condition, and test each step that is a plain test.
	formula func(*schema.Formula)
	test    func(*schema.Step)
}

func tellOf[T any](visit func(*T), part *T) {
	if visit != nil && part != nil {
		visit(part)
	}
}

func (w walker) paragraph(p *schema.Paragraph) {
	for i := range p.Steps {
		w.step(&p.Steps[i])
	}
	for i := range p.Choices {
		tellOf(w.condition, p.Choices[i].If)
		w.effects(p.Choices[i].Effects)
	}
	for i := range p.Leaving {
		w.step(&p.Leaving[i])
	}
}

func (w walker) step(step *schema.Step) {
	tellOf(w.condition, step.If)
	w.effects(step.Effects)
	if step.Dice.Count > 0 {
		tellOf(w.test, step)
	}
	if step.Fight != nil {
		w.fight(step.Fight)
	}
}

func (w walker) fight(fight *schema.Fight) {
	for i := range fight.Rules {
		rule := &fight.Rules[i]
		tellOf(w.condition, rule.If)
		tellOf(w.formula, rule.By)
		for j := range rule.Do {
			w.instructionAndParts(&rule.Do[j])
		}
	}
	for _, exit := range fight.Exits {
		tellOf(w.condition, exit.If)
	}
}

func (w walker) instructionAndParts(in *schema.Instruction) {
	tellOf(w.instruction, in)
	tellOf(w.condition, in.If)
	tellOf(w.test, in.Test)
	if in.Effect != nil {
		w.effectAndParts(in.Effect)
	}
	for i := range in.Args {
		tellOf(w.formula, &in.Args[i])
	}
}

func (w walker) effects(effects []schema.Effect) {
	for i := range effects {
		w.effectAndParts(&effects[i])
	}
}

func (w walker) effectAndParts(e *schema.Effect) {
	tellOf(w.effect, e)
	tellOf(w.formula, e.By)
	for i := range e.Offers {
		tellOf(w.condition, e.Offers[i].If)
		w.effects(e.Offers[i].Effects)
	}
}

// EachCondition visits every condition of a paragraph: those of its steps, rules, exits, offers and choices.
// What a test or a formula reads counts as one too.
func EachCondition(p *schema.Paragraph, visit func(*schema.Condition)) {
	walker{condition: visit, formula: func(f *schema.Formula) { eachRead(f, visit) }, test: func(test *schema.Step) {
		if test.Reach != 0 || test.Dice.Count == 0 {
			askAbout(string(test.Test), "", 0, visit)
		} else {
			askAbout(string(test.Test), ">=", test.Dice.Max(), visit)
		}
	}}.paragraph(p)
}

// askAbout visits a question about a figure twice, since its id does not say whether it is a score or a counter.
func askAbout(id, compare string, value int, visit func(*schema.Condition)) {
	visit(&schema.Condition{Op: schema.ScoreIs, Name: id, Compare: compare, Value: value})
	visit(&schema.Condition{Op: schema.CounterIs, Name: id, Compare: compare, Value: value})
}

// EachQuestion visits the parts of a condition that are not Not, And or Or.
// A figure that a formula reads is visited as a question with no Compare: every value of it may make a difference.
func EachQuestion(c *schema.Condition, visit func(*schema.Condition)) {
	if c == nil {
		return
	}
	if len(c.Args) == 0 {
		visit(c)
	}
	for i := range c.Sides {
		eachRead(&c.Sides[i], func(read *schema.Condition) {
			read.At = c.At
			visit(read)
		})
	}
	for i := range c.Args {
		EachQuestion(&c.Args[i], visit)
	}
}

func eachRead(formula *schema.Formula, visit func(*schema.Condition)) {
	eachTerm(formula, func(f *schema.Formula) {
		switch {
		case f.Op == schema.FigureOf || f.Op == schema.InitialOf:
			askAbout(f.Name, "", 0, visit)
		case f.Op == schema.FactOf && f.Name == "bonus":
			visit(&schema.Condition{Op: schema.ScoreIs, Name: string(schema.Skill)})
		}
	})
}

func eachTerm(f *schema.Formula, visit func(*schema.Formula)) {
	visit(f)
	for i := range f.Args {
		eachTerm(&f.Args[i], visit)
	}
}

// EachEffect visits every effect of a paragraph: those of its steps, rules, offers and choices, and what its tests cost.
func EachEffect(p *schema.Paragraph, visit func(*schema.Effect)) {
	walker{effect: visit, test: func(test *schema.Step) {
		if test.Cost > 0 {
			cost := schema.Dice{Bonus: test.Cost}
			visit(&schema.Effect{Op: schema.Loss, Score: test.Test, Amount: cost, At: test.At})
			visit(&schema.Effect{Op: schema.Loss, Name: string(test.Test), Amount: cost, At: test.At})
		}
	}}.paragraph(p)
}
