package lint

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// thing is an item, codeword, discipline, robot or tag, told apart by the condition that asks for it.
type thing struct {
	op   schema.ConditionOp
	name string
}

type nameUse struct {
	thing
	paragraph string
	at        schema.Position
}

// nameUses holds where things are given and asked for, once for each paragraph.
type nameUses struct {
	given, tested []nameUse
	// mayBeGiven includes starting equipment, and whatever an unread sentence names.
	mayBeGiven map[thing]bool
}

var askedBy = map[schema.EffectOp]schema.ConditionOp{
	schema.Take: schema.HasItem, schema.MayTake: schema.HasItem, schema.Note: schema.HasCodeword,
	schema.Learn: schema.HasDiscipline, schema.Pilot: schema.IsPiloting, schema.Become: schema.IsPiloting,
}

func (p *pass) gatherNames() *nameUses {
	uses := &nameUses{mayBeGiven: map[thing]bool{}}
	for _, id := range p.book.Hero.Items {
		uses.mayBeGiven[thing{schema.HasItem, id}] = true
	}
	for i := range p.book.Robots {
		abilities := schema.Step{Fight: &schema.Fight{Rules: p.book.Robots[i].Rules}}
		uses.add(&schema.Paragraph{ID: p.book.Robots[i].Paragraph, Steps: []schema.Step{abilities}})
	}
	rules := p.game.System
	uses.add(&schema.Paragraph{Steps: []schema.Step{{Fight: &schema.Fight{Rules: slices.Concat(rules.Always, rules.Fight.Round)}}}})
	for i := range p.book.Paragraphs {
		uses.add(&p.book.Paragraphs[i], p.game.Limits(i)...)
	}
	// The book may give what was only inferred, and ask for it, in words that nothing has read.
	if inferred := p.book.InferredIDs(); inferred != nil {
		isInferred := func(use nameUse) bool { return inferred[use.name] }
		uses.given, uses.tested = slices.DeleteFunc(uses.given, isInferred), slices.DeleteFunc(uses.tested, isInferred)
	}
	return uses
}

func (u *nameUses) add(paragraph *schema.Paragraph, limits ...*schema.Only) {
	// An offer asks whether the hero lacks what it gives, which is no use of the thing. Selling it is one.
	offered := map[*schema.Condition]bool{}
	engine.EachEffect(paragraph, func(effect *schema.Effect) {
		u.give(paragraph.ID, effect)
		for _, offer := range effect.Offers {
			offered[offer.If] = offer.Effects[0].Op != schema.Drop
		}
	})
	engine.EachCondition(paragraph, func(c *schema.Condition) {
		if !offered[c] {
			u.ask(paragraph.ID, c)
		}
	})
	for i := range paragraph.Choices {
		u.ask(paragraph.ID, paragraph.Choices[i].Whenever)
	}
	for _, only := range limits {
		engine.EachQuestion(only.If, func(question *schema.Condition) {
			placed := *question
			placed.At = paragraph.At
			u.ask(paragraph.ID, &placed)
		})
	}
	for i := range paragraph.Sentences {
		for _, id := range paragraph.Sentences[i].Mentions {
			for _, op := range []schema.ConditionOp{schema.HasItem, schema.HasCodeword, schema.HasDiscipline} {
				u.mayBeGiven[thing{op, id}] = true
			}
		}
	}
}

func (u *nameUses) ask(paragraph string, c *schema.Condition) {
	if c == nil {
		return
	}
	for i := range c.Args {
		u.ask(paragraph, &c.Args[i])
	}
	use := nameUse{thing{c.Op, c.Name}, paragraph, c.At}
	for i := len(u.tested) - 1; i >= 0 && u.tested[i].paragraph == paragraph; i-- {
		if u.tested[i].thing == use.thing {
			return
		}
	}
	u.tested = append(u.tested, use)
}

func (u *nameUses) give(paragraph string, effect *schema.Effect) {
	if op := askedBy[effect.Op]; op != "" {
		use := nameUse{thing{op, effect.Name}, paragraph, effect.At}
		u.given, u.mayBeGiven[use.thing] = append(u.given, use), true
	}
}
