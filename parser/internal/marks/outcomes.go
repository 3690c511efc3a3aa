package marks

import (
	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/markwords"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

func (c *clause) outcome(o flow.Outcome) {
	if c.mark.Outcome != nil {
		c.fault("syntax", c.at(),
			i18n.T("A mark holds one outcome, and this one already has `%s`.").With(c.mark.Outcome.Clause()),
			i18n.T("Give each outcome its own link and its own mark."))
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
	var action flow.Action
	written := !c.sees("+") && !c.sees("-") && c.next < len(c.tokens)
	if written {
		action.Dice = c.dice()
	} else if c.next+1 < len(c.tokens) && c.tokens[c.next+1].Kind == words.Number {
		action.Dice.Bonus = c.signed()
	}
	c.refuseFormula()
	switch named := c.Names.Test(name); {
	case named == nil:
	case !written:
		c.namedTest(named, action.Dice.Bonus, at)
		return
	case *named == schema.Test{ID: string(schema.Skill), Score: schema.Skill, Dice: action.Dice}:
		c.namedTest(named, 0, at)
		return
	}
	score, counter := c.scoreOrCounter(name, at)
	action.Test = score + schema.Score(counter)
	if !written {
		action.Dice.Count, action.Dice.Sides = 2, 6
	}
	c.act(action)
}

// namedTest spells out a test of the system, but for those of Luck and Skill, which a graph has always only named.
func (c *clause) namedTest(test *schema.Test, bonus int, at schema.Position) {
	id, dice := schema.Score(test.ID), test.Dice
	dice.Bonus += bonus
	switch {
	case id == schema.Luck && bonus != 0 && test.Score == schema.Luck && test.Reach == 0:
		c.act(flow.Action{Test: id, Dice: dice, Adjusted: true, Named: test.ID, Modifier: bonus})
	case id == schema.Luck, id == schema.Skill && bonus == 0:
		c.act(flow.Action{Test: id, Dice: schema.Dice{Bonus: bonus}, Named: test.ID, Modifier: bonus})
	default:
		if test.ID == string(test.Score) && c.isFigure(test.ID) {
			c.Found.Use(found.Counter, test.ID, at)
		}
		c.act(flow.Action{Test: test.Score, Dice: dice, Cost: test.Cost, Reach: test.Reach, Named: test.ID, Modifier: bonus})
	}
}

func (c *clause) dice() schema.Dice {
	dice := c.amount()
	if dice.Count == 0 {
		c.malformed()
	}
	return dice
}

func (c *clause) roll() {
	c.act(flow.Action{Roll: c.dice()})
	c.refuseFormula()
}

// refuseFormula gives the remedy for `roll 1d6 + skill`, which only a house rule can say.
func (c *clause) refuseFormula() {
	if c.sees("+") || c.sees("-") {
		c.fault("syntax", c.at(),
			i18n.T("Only a number can be added to these dice."),
			i18n.T("Declare a hidden counter such as `total`. Then write `total = 2d6 + fear`, and `if total <= skill` on a link."))
	}
}

func (c *clause) faces() {
	var faces flow.Faces
	faces.Odd, faces.Even, faces.Rest = c.accept("odd"), c.accept("even"), c.accept("other")
	if c.next == 1 {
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
	c.needs(fights)
	o := flow.Outcome{Kind: schema.Flee}
	if c.accept("after") {
		o.N = c.number()
		_ = c.accept("rounds") || c.accept("round")
	}
	c.outcome(o)
}

func (c *clause) afterRounds() {
	c.needs(fights)
	n := c.number()
	if !c.accept("rounds") && !c.accept("round") || n == 0 {
		c.malformed()
	}
	c.outcome(flow.Outcome{Kind: schema.Rounds, N: n})
}

func (c *clause) when() {
	c.needs(fights)
	from := c.next
	if exit, plain := c.plainExit(); plain {
		c.outcome(exit)
		return
	}
	c.next, c.knows = from, inFight
	c.outcome(flow.Outcome{Kind: schema.When, If: c.either(0)})
}

// exitOnDouble reads `on a double` alone on a link as `when double`.
func (c *clause) exitOnDouble() {
	c.accept("on a double")
	c.needs(fights)
	c.outcome(flow.Outcome{Kind: schema.When, If: happened("double")})
}

// plainExit reads what follows `when`, if it is one of the three exits that have a kind of their own.
func (c *clause) plainExit() (exit flow.Outcome, plain bool) {
	switch {
	case c.accept("wounded"):
		exit.Kind = schema.Wounded
	case c.accept("foe wounded"):
		exit.Kind = schema.FoeWounded
	case c.accept("foe"):
		sign := c.comparison()
		if (sign == "<=" || sign == "<") && c.next == len(c.tokens)-1 && c.peek().Kind == words.Number {
			exit.Kind, exit.N = schema.FoeAtMost, max(0, c.number()-count(sign == "<"))
		}
	}
	return exit, exit.Kind != "" && c.next == len(c.tokens)
}

func (c *clause) isPlainExit() bool {
	trial := *c
	trial.quiet = true
	trial.accept("when")
	_, plain := trial.plainExit()
	return plain
}

// switches are the fight rules that have no figure.
var switches = []struct {
	words string
	kind  schema.FightRuleKind
	needs feature
}{
	{"together", schema.Together, fights}, {"flee always", schema.FleeAlways, robots}, {"flee free", schema.FleeFree, fights},
	{"manual", schema.ByHand, fights}, {"ally first", schema.AllyFirst, fights}, {"again", flow.Again, fights},
	{"no parry", schema.NoParry, ripostes}, {"no riposte", schema.NoRiposte, ripostes}, {"no force", schema.NoForce, strikes},
}

func (c *clause) fightRule() {
	for _, known := range switches {
		if c.accept(known.words) {
			c.needs(known.needs)
			c.rule(schema.FightRule{Kind: known.kind})
			return
		}
	}
	switch {
	case c.accept("attack"):
		c.figureRule(schema.Attack, fights)
	case c.accept("deal"):
		c.figureRule(schema.Deal, clashes)
	case c.accept("take"), c.accept("suffer"):
		c.figureRule(schema.Suffer, clashes)
	case c.accept("group of"):
		c.needs(fights)
		many := c.number()
		if many < 1 || many > limits.Group {
			c.malformed()
		}
		c.rule(schema.FightRule{Kind: flow.Group, Value: many})
	default:
		c.needs(fights)
		c.stopAt = "again"
		name, _ := c.name()
		c.expect("again")
		c.rule(schema.FightRule{Kind: flow.Again, Label: fold.ID(name)})
	}
}

func (c *clause) figureRule(kind schema.FightRuleKind, needed feature) {
	c.needs(needed)
	rule, figure := schema.FightRule{Kind: kind}, c.fixedFigure(kind)
	if isConstant(figure) {
		rule.Value = figure.Dice.Bonus
	} else {
		rule.By = &figure
	}
	if rule.Value < 0 && kind != schema.Attack {
		c.malformed()
	}
	c.rule(rule)
}

// fixedFigure reads the figure of a fight rule. Dice in it need a house rule, which the remedy gives.
func (c *clause) fixedFigure(kind schema.FightRuleKind) schema.Formula {
	moment, isBlow := map[schema.FightRuleKind]string{schema.Deal: "each hit", schema.Suffer: "each wound"}[kind]
	if _, taken := throw.Read(c.tokens[c.next:]); isBlow && taken > 0 {
		rule := markwords.Clause(moment + "; damage = " + c.written(c.next, c.next+taken))
		c.fault("syntax", c.at(), i18n.T("No dice can be thrown here."), i18n.T("Write `%s` instead.").With(rule))
	}
	return c.diceless()
}

func (c *clause) guard() { c.figureRule(schema.HeroGuard, ripostes) }

func (c *clause) blow() {
	c.needs(strikes)
	if c.accept("none") {
		c.rule(schema.FightRule{Kind: schema.Throw})
	} else {
		dice := c.amount()
		if c.sees("+") || c.sees("-") {
			c.fault("syntax", c.at(), i18n.T("Only a number can be added to these dice."),
				i18n.T("Add the rest in a mark of its own: `%s`.").
					With(i18n.Same("%s %s").With(markwords.Clause("each hit; damage"), c.written(c.next, len(c.tokens)))))
		}
		c.rule(schema.FightRule{Kind: schema.Blow, Dice: dice})
	}
}

func (c *clause) rule(rule schema.FightRule) {
	rule.At = c.at()
	if c.accept("against") {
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
