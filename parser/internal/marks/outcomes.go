package marks

import (
	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

func (c *clause) outcome(o flow.Outcome) {
	if c.mark.Outcome != nil {
		c.fault("syntax", c.at(),
			i18n.T("A mark holds one outcome, and this one already has `%s`.", "Une marque ne porte qu’une issue, et celle-ci a déjà `%s`.").With(c.mark.Outcome.Clause()),
			i18n.T("Give each outcome its own link and its own mark.", "Donnez à chaque issue son propre lien et sa propre marque."))
	}
	o.At = c.at()
	c.mark.Outcome, c.mark.BeforeOutcome = &o, len(c.mark.Actions)
}

// test reads `test luck`, `test skill +2` and `test honour 3d6`.
func (c *clause) test() {
	name, end := c.peekName()
	if name == "" {
		c.malformed()
		return
	}
	at := c.span(c.next, end)
	c.next = end
	action := flow.Action{Test: schema.Luck}
	written := c.peek().Text != "+" && c.peek().Text != "-" && c.next < len(c.tokens)
	if written {
		action.Dice = c.dice()
	} else if c.next < len(c.tokens) {
		action.Dice.Bonus = c.signed()
	}
	// A duel has a test of Luck, though no such score.
	if score, _ := names.Score(fold.String(name)); score == schema.Luck && c.Names.Rules == schema.Duel && !written {
		c.act(action)
		return
	}
	score, counter := c.scoreOrCounter(name, at)
	action.Test = score + schema.Score(counter)
	hasOwnTest := score == schema.Luck || score == schema.Skill
	if !written && (!hasOwnTest || action.Dice.Bonus != 0) {
		action.Dice.Count, action.Dice.Sides, action.Adjusted = 2, 6, score == schema.Luck
	}
	if score == schema.Skill && action.Dice == (schema.Dice{Count: 2, Sides: 6}) {
		action.Dice = schema.Dice{}
	}
	c.act(action)
}

func (c *clause) dice() schema.Dice {
	dice := c.amount()
	if dice.Count == 0 {
		c.malformed()
	}
	return dice
}

func (c *clause) roll() { c.act(flow.Action{Roll: c.dice()}) }

func (c *clause) faces() {
	var faces flow.Faces
	if faces.Odd, faces.Even, faces.Rest = c.accept("odd"), c.accept("even"), c.accept("other"); c.next == 1 {
		for more := true; more; more = c.accept(",") || c.accept("or") {
			faces.Ranges = append(faces.Ranges, c.faceRange())
		}
	}
	c.outcome(flow.Outcome{Kind: schema.Rolled, Faces: faces})
}

func (c *clause) faceRange() [2]int {
	low := c.signed()
	switch {
	case c.accept("+"):
		return [2]int{low, flow.Highest}
	case c.accept("-"):
		high := c.number()
		if high < low {
			c.malformed()
		}
		return [2]int{low, high}
	case c.next > 0 && !c.failed && c.source.S[c.tokens[c.next-1].End] == '-':
		return [2]int{flow.Lowest, low}
	}
	return [2]int{low, low}
}

func (c *clause) flee() {
	c.only(schema.Classic, schema.Robots)
	o := flow.Outcome{Kind: schema.Flee}
	if c.accept("after") {
		o.N = c.number()
		_ = c.accept("rounds") || c.accept("round")
	}
	c.outcome(o)
}

func (c *clause) afterRounds() {
	c.only(schema.Classic, schema.Robots)
	n := c.number()
	if !c.accept("rounds") && !c.accept("round") || n == 0 {
		c.malformed()
	}
	c.outcome(flow.Outcome{Kind: schema.Rounds, N: n})
}

func (c *clause) when() {
	c.only(schema.Classic, schema.Robots, schema.Duel)
	switch {
	case c.accept("wounded"):
		c.outcome(flow.Outcome{Kind: schema.Wounded})
	case c.accept("foe wounded"):
		c.outcome(flow.Outcome{Kind: schema.FoeWounded})
	case c.accept("foe < ="), c.accept("foe ≤"):
		c.outcome(flow.Outcome{Kind: schema.FoeAtMost, N: c.number()})
	case c.accept("foe <"):
		c.outcome(flow.Outcome{Kind: schema.FoeAtMost, N: max(0, c.number()-1)})
	default:
		c.malformed()
	}
}

func (c *clause) fightRule() {
	rule, systems := schema.FightRule{}, []schema.Rules{schema.Classic, schema.Robots}
	switch {
	case c.accept("together"):
		rule.Kind = schema.Together
	case c.accept("attack"):
		rule.Kind, rule.Value, systems = schema.Attack, c.signed(), append(systems, schema.Duel)
	case c.accept("deal"):
		rule.Kind, rule.Value = schema.Deal, c.number()
	case c.accept("take"):
		rule.Kind, rule.Value = schema.Suffer, c.number()
	case c.accept("flee always"):
		rule.Kind, systems = schema.FleeAlways, systems[1:]
	case c.accept("manual"):
		rule.Kind, systems = schema.ByHand, append(systems, schema.Duel)
	case c.accept("no parry"):
		rule.Kind, systems = schema.NoParry, []schema.Rules{schema.Duel}
	case c.accept("no riposte"):
		rule.Kind, systems = schema.NoRiposte, []schema.Rules{schema.Duel}
	default:
		c.malformed()
	}
	c.only(systems...)
	c.rule(rule)
}

func (c *clause) guard() {
	c.only(schema.Duel)
	c.rule(schema.FightRule{Kind: schema.HeroGuard, Value: c.number()})
}

func (c *clause) blow() {
	if c.only(schema.Duel); c.accept("none") {
		c.rule(schema.FightRule{Kind: schema.Throw})
	} else {
		c.rule(schema.FightRule{Kind: schema.Blow, Dice: c.amount()})
	}
}

func (c *clause) rule(rule schema.FightRule) {
	if rule.At = c.at(); c.accept("against") {
		name, _ := c.name()
		rule.Against = fold.ID(name)
	}
	c.act(flow.Action{Rule: &rule})
}

// againstEarlier reads `against flyer` as a clause of its own, which limits the mark's fight rules so far.
func (c *clause) againstEarlier() {
	name, _ := c.name()
	limited := false
	for _, action := range c.mark.Actions {
		if action.Rule != nil && action.Rule.Against == "" {
			action.Rule.Against, limited = fold.ID(name), true
		}
	}
	if !limited || c.peek().Kind == words.Word {
		c.malformed()
	}
}
