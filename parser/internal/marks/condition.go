package marks

import (
	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

func (c *clause) condition() { c.mark.If = flow.All(c.mark.If, c.either(0)) }

// whenever reads the condition of a link that is taken from anywhere.
func (c *clause) whenever() {
	if condition := c.either(0); condition != nil {
		c.mark.If = &schema.Condition{Op: flow.Whenever, Args: []schema.Condition{*condition}, At: c.at()}
	}
}

func (c *clause) otherwise() {
	c.mark.Else = true
	if c.accept("if") {
		c.condition()
	}
}

func (c *clause) either(depth int) *schema.Condition {
	var terms []*schema.Condition
	for more := true; more && !c.failed; more = c.accept("or") {
		var factors []*schema.Condition
		for more := true; more && !c.failed; more = c.accept("and") {
			factors = append(factors, c.factor(depth))
		}
		terms = append(terms, flow.All(factors...))
	}
	return flow.Any(terms...)
}

func (c *clause) factor(depth int) *schema.Condition {
	switch {
	case depth > limits.Nesting:
		c.fault("syntax", c.at(),
			i18n.T("This condition is nested more than %d deep.").With(limits.Nesting),
			i18n.T("Split it over several choices."))
		return nil
	case c.accept("not"):
		return flow.Negate(c.factor(depth + 1))
	case c.comparesFormulas():
		return c.formulas()
	case c.accept("("):
		inner := c.either(depth + 1)
		c.expect(")")
		return inner
	}
	from := c.next
	if c.knows >= inFight && !c.isDeclared(c.peek().Text) {
		if event := c.event(); event != nil {
			return event
		}
	}
	question := c.question()
	if !c.failed {
		question.At = c.span(from, c.next)
	}
	return &question
}

func (c *clause) question() schema.Condition {
	word, _ := c.peekName()
	if _, isThing := c.Names.Thing(word); !isThing {
		switch {
		case c.accept("visited"):
			return c.visited()
		case c.accept("piloting"):
			c.needs(robots)
			if c.nameFollows() {
				return schema.Condition{Op: schema.IsPiloting, Name: c.robot()}
			}
			return schema.Condition{Op: schema.IsPiloting}
		case c.accept("robot"):
			c.needs(robots)
			tag, _ := c.name()
			return schema.Condition{Op: schema.RobotTag, Name: fold.ID(tag)}
		case c.accept("speed"):
			return c.speed()
		}
	}
	name, at := c.name()
	_, isScore := c.Names.Score(name)
	entry, isThing := c.Names.Thing(name)
	compare := c.comparison()
	if compare == "" && entry.Kind != found.Counter && (isThing || !isScore) {
		entry = c.declared(name, at, found.Item, found.Codeword, found.Discipline)
		return schema.Condition{Op: schema.ConditionOp(entry.Kind), Name: entry.ID}
	}
	score, counter := c.scoreOrCounter(name, at)
	question := schema.Condition{Op: schema.CounterIs, Name: counter, Compare: ">=", Value: 1}
	if score != "" {
		question.Op, question.Name = schema.ScoreIs, string(score)
	}
	if compare != "" {
		question.Compare, question.Value = compare, c.signed()
	} else if score != "" {
		c.malformed()
	}
	return question
}

func (c *clause) nameFollows() bool {
	next := c.peek()
	return next.Kind == words.Number || next.Kind == words.Word && !c.sees("and") && !c.sees("or")
}

func (c *clause) visited() schema.Condition {
	if !c.nameFollows() {
		return schema.Condition{Op: schema.Visited, Name: c.Paragraph}
	}
	id, at := c.paragraph()
	if _, exists := c.Names.Paragraph(id); !exists {
		c.fault("broken-link", at,
			i18n.T("There is no paragraph %s to have visited.").With(id),
			i18n.T("Correct the number, or write that paragraph.")).Name = id
	}
	return schema.Condition{Op: schema.Visited, Name: id}
}

func (c *clause) speed() schema.Condition {
	c.needs(robots)
	c.usage = "`if speed >= fast` (`slow`, `medium`, `fast`, `very-fast`)"
	compare := c.comparison()
	speed, taken := names.Speed(c.tokens[c.next:])
	c.next += taken
	if compare == "" || taken == 0 {
		c.malformed()
	}
	return schema.Condition{Op: schema.SpeedIs, Compare: compare, Speed: speed}
}

func (c *clause) comparison() string {
	for _, sign := range [][2]string{
		{"> =", ">="}, {"< =", "<="}, {"! =", "!="}, {"= =", "="}, {"< >", "!="}, {"≥", ">="}, {"≤", "<="}, {"≠", "!="}, {">", ">"}, {"<", "<"}, {"=", "="},
	} {
		if c.accept(sign[0]) {
			return sign[1]
		}
	}
	return ""
}

// show reads `show if key`, `show on screen`, `show in print` and `show on screen if key`.
func (c *clause) show() {
	only := schema.Only{}
	if c.mark.Show != nil {
		only = *c.mark.Show
	}
	switch {
	case c.accept("on screen"):
		only.Medium = schema.Screen
	case c.accept("in print"):
		only.Medium = schema.Print
	case !c.sees("if"):
		c.malformed()
	}
	if c.accept("if") {
		only.If = flow.All(only.If, c.either(0))
	}
	c.mark.Show = &only
	c.mark.shows++
}
