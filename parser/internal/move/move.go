// Package move shifts the positions in a paragraph that an edit above it has moved. It leaves the original as it was.
package move

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// By is a distance down a file.
type By struct{ Lines, Bytes int }

// References is a list of them, moved.
func (by By) References(list []found.Reference) []found.Reference {
	if by == (By{}) {
		return list
	}
	return Each(list, func(r *found.Reference) { by.position(&r.At) })
}

// Paragraph is a paragraph, moved.
func (by By) Paragraph(p schema.Paragraph) schema.Paragraph {
	if by == (By{}) {
		return p
	}
	return (&mover{By: by}).paragraph(p)
}

// Nowhere is a paragraph without its positions, to compare with another.
func Nowhere(p schema.Paragraph) schema.Paragraph { return (&mover{erases: true}).paragraph(p) }

// Below moves what stands in a file from an offset on.
type Below struct {
	File   string
	Offset int
	By     By
}

func (b Below) holds(at *schema.Position) bool { return at.Offset >= b.Offset && at.File == b.File }

// Position moves one, in place.
func (b Below) Position(at *schema.Position) {
	if b.holds(at) {
		b.By.position(at)
	}
}

// Paragraph is a paragraph where it now stands.
func (b Below) Paragraph(p *schema.Paragraph) schema.Paragraph {
	if b.holds(&p.At) {
		return b.By.Paragraph(*p)
	}
	return *p
}

// Robot moves a copy of one. Its rules may be printed elsewhere than its figures.
func (b Below) Robot(robot *schema.Robot) {
	b.Position(&robot.At)
	if len(robot.Rules) > 0 && b.holds(&robot.Rules[0].At) {
		robot.Rules = Each(robot.Rules, (&mover{By: b.By}).rule)
	}
}

// Fault moves a copy of one.
func (b Below) Fault(fault *found.Fault) {
	b.Position(&fault.At)
	if fault.Fix != nil {
		fault.Fix = new(*fault.Fix)
		b.Position(&fault.Fix.At)
	}
}

func (m *mover) paragraph(p schema.Paragraph) schema.Paragraph {
	m.position(&p.At)
	p.Allows = Each(p.Allows, func(a *schema.Allow) { m.position(&a.At) })
	p.Enemies = Each(p.Enemies, func(e *schema.Enemy) { m.position(&e.At) })
	p.Sentences = Each(p.Sentences, func(s *schema.Sentence) { m.position(&s.At) })
	p.Choices = Each(p.Choices, m.choice)
	p.Steps, p.Leaving = Each(p.Steps, m.step), Each(p.Leaving, m.step)
	return p
}

// Each is a copy of a list, with each member changed.
func Each[T any](list []T, change func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}

func (by By) position(at *schema.Position) {
	if at.Line > 0 {
		at.Line, at.Offset = at.Line+by.Lines, at.Offset+by.Bytes
	}
}

type mover struct {
	By
	erases bool
	// moved keeps a condition that several guards share as one, since the proofs tell conditions by their address.
	moved map[*schema.Condition]*schema.Condition
}

func (m *mover) position(at *schema.Position) {
	if m.erases {
		*at = schema.Position{}
	}
	m.By.position(at)
}

func (m *mover) choice(c *schema.Choice) {
	m.position(&c.At)
	c.If, c.Whenever, c.Effects = m.condition(c.If), m.condition(c.Whenever), Each(c.Effects, m.effect)
}

func (m *mover) effect(e *schema.Effect) {
	m.position(&e.At)
	e.Offers = Each(e.Offers, func(o *schema.Offer) { o.If, o.Effects = m.condition(o.If), Each(o.Effects, m.effect) })
}

func (m *mover) instruction(in *schema.Instruction) {
	in.If = m.condition(in.If)
	if in.Effect != nil {
		in.Effect = new(*in.Effect)
		m.effect(in.Effect)
	}
	if in.Test != nil {
		in.Test = new(*in.Test)
		m.step(in.Test)
	}
}

func (m *mover) step(s *schema.Step) {
	m.position(&s.At)
	s.If, s.Effects = m.condition(s.If), Each(s.Effects, m.effect)
	if s.Fight == nil {
		return
	}
	s.Fight = new(*s.Fight)
	s.Fight.Exits = Each(s.Fight.Exits, func(e *schema.Exit) { e.If = m.condition(e.If) })
	s.Fight.Rules = Each(s.Fight.Rules, m.rule)
}

func (m *mover) rule(r *schema.FightRule) {
	m.position(&r.At)
	r.If, r.Do = m.condition(r.If), Each(r.Do, m.instruction)
}

func (m *mover) condition(c *schema.Condition) *schema.Condition {
	if c != nil && m.moved[c] == nil {
		if m.moved == nil {
			m.moved = map[*schema.Condition]*schema.Condition{}
		}
		m.moved[c] = new(*c)
		m.term(m.moved[c])
	}
	return m.moved[c]
}

func (m *mover) term(c *schema.Condition) {
	m.position(&c.At)
	c.Args = Each(c.Args, m.term)
}
