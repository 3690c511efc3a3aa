package lint

import "gbtool/schema"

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
	schema.Learn: schema.HasDiscipline, schema.Pilot: schema.IsPiloting,
}

func (p *pass) gatherNames() *nameUses {
	uses := &nameUses{mayBeGiven: map[thing]bool{}}
	for _, id := range p.book.Hero.Items {
		uses.mayBeGiven[thing{schema.HasItem, id}] = true
	}
	for i := range p.book.Robots {
		for _, r := range p.book.Robots[i].Rules {
			uses.ask(p.book.Robots[i].Paragraph, r.If)
		}
	}
	for i := range p.book.Paragraphs {
		uses.add(&p.book.Paragraphs[i])
	}
	return uses
}

func (u *nameUses) add(paragraph *schema.Paragraph) {
	for _, steps := range [][]schema.Step{paragraph.Steps, paragraph.Leaving} {
		for i := range steps {
			u.ask(paragraph.ID, steps[i].If)
			u.give(paragraph.ID, steps[i].Effects)
			if fight := steps[i].Fight; fight != nil {
				for _, r := range fight.Rules {
					u.ask(paragraph.ID, r.If)
				}
			}
		}
	}
	for i := range paragraph.Choices {
		u.ask(paragraph.ID, paragraph.Choices[i].If)
		u.give(paragraph.ID, paragraph.Choices[i].Effects)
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

func (u *nameUses) give(paragraph string, effects []schema.Effect) {
	for _, effect := range effects {
		if op := askedBy[effect.Op]; op != "" {
			use := nameUse{thing{op, effect.Name}, paragraph, effect.At}
			u.given, u.mayBeGiven[use.thing] = append(u.given, use), true
		}
	}
}
