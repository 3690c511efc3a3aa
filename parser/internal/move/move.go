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
	return each(list, func(r *found.Reference) { by.position(&r.At) })
}

// Paragraph is a paragraph, moved.
func (by By) Paragraph(p schema.Paragraph) schema.Paragraph {
	if by == (By{}) {
		return p
	}
	m := mover{By: by}
	m.position(&p.At)
	p.Allows = each(p.Allows, func(a *schema.Allow) { m.position(&a.At) })
	p.Enemies = each(p.Enemies, func(e *schema.Enemy) { m.position(&e.At) })
	p.Sentences = each(p.Sentences, func(s *schema.Sentence) { m.position(&s.At) })
	p.Choices = each(p.Choices, m.choice)
	p.Steps, p.Leaving = each(p.Steps, m.step), each(p.Leaving, m.step)
	return p
}

func each[T any](list []T, change func(*T)) []T {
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
	// moved keeps a condition that several guards share as one, since the proofs tell conditions by their address.
	moved map[*schema.Condition]*schema.Condition
}

func (m *mover) choice(c *schema.Choice) {
	m.position(&c.At)
	c.If, c.Whenever, c.Effects = m.condition(c.If), m.condition(c.Whenever), each(c.Effects, m.effect)
}

func (m *mover) effect(e *schema.Effect) {
	m.position(&e.At)
	e.Offers = each(e.Offers, func(o *schema.Offer) { o.If, o.Effects = m.condition(o.If), each(o.Effects, m.effect) })
}

func (m *mover) instruction(in *schema.Instruction) {
	if in.If = m.condition(in.If); in.Effect != nil {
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
	if s.If, s.Effects = m.condition(s.If), each(s.Effects, m.effect); s.Fight == nil {
		return
	}
	s.Fight = new(*s.Fight)
	s.Fight.Exits = each(s.Fight.Exits, func(e *schema.Exit) { e.If = m.condition(e.If) })
	s.Fight.Rules = each(s.Fight.Rules, func(r *schema.FightRule) {
		m.position(&r.At)
		r.If, r.Do = m.condition(r.If), each(r.Do, m.instruction)
	})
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
	c.Args = each(c.Args, m.term)
}
