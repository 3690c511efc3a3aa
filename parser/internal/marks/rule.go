package marks

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// moments are the clauses that start a house rule. One whose words start another's comes after it.
var moments = []struct {
	words string
	when  schema.Moment
	knows scope
}{
	{"at the start", schema.AtStart, inFight}, {"before any round", schema.OnDemand, inFight}, {"before each round", schema.InRound, inFight},
	{"each round", schema.AfterRound, inFight}, {"after each round", schema.AfterRound, inFight},
	{"each clash", schema.AfterClash, inFight}, {"on a double", schema.AfterClash, inFight},
	{"each hit", schema.OnHit, inBlow}, {"each wound", schema.OnWound, inBlow},
	{"each paragraph", schema.OnEntry, inRule}, {"any time", schema.AnyTime, inRule},
}

const ruleUsage = "`each round; roll 1d6; on 1-2; stamina -1`, `each wound; if margin >= 4; damage = 4`"

// lowering turns the clauses of a house rule into instructions.
type lowering struct {
	rule  schema.FightRule
	knows scope
	// open holds the instructions that skip to a place not yet known, and arm the place in it of the latest outcome of a roll or a test.
	open []int
	arm  int
	// done holds those that skip to the end.
	done []int
}

// Line reads one rule of the frontmatter: a line of the system's round, or one that holds in the whole book. It gives none for a faulty one.
func Line(text *layout.Text, inRound bool, context Context) []schema.FightRule {
	tokens := cut(text, 0, len(text.S))
	mark := &Mark{At: text.Position(0, len(text.S))}
	clauses := clausesOf(text, tokens, mark, context)
	if len(clauses) == 0 {
		return nil
	}
	l := &lowering{rule: schema.FightRule{When: schema.InRound}, knows: inFight}
	if !inRound {
		clauses = momentFirst(clauses)
		l = start(clauses, true)
		clauses = clauses[count(l != nil):]
	}
	if l != nil {
		l.read(clauses, mark)
	} else {
		readStandingRules(clauses, mark)
	}
	var rules []schema.FightRule
	for i := 0; !mark.Faulty && i < len(mark.Actions); i++ {
		rules = append(rules, *mark.Actions[i].Rule)
	}
	return rules
}

// readStandingRules reads a line such as `if shield; fight take 1`.
func readStandingRules(clauses []*clause, mark *Mark) {
	for _, c := range clauses {
		c.read((*clause).dispatch)
	}
	onlyRules := !slices.ContainsFunc(mark.Actions, func(a flow.Action) bool { return a.Rule == nil || flow.IsAboutEnemies(a.Rule.Kind) })
	if !mark.Faulty && (!onlyRules || len(mark.Actions) == 0 || mark.Outcome != nil || mark.Else || mark.If != nil && mark.If.Op == flow.Whenever) {
		mark.Faulty = true
		clauses[0].Found.Fault("syntax", mark.At,
			i18n.T("This rule does not say when it is played."),
			i18n.T("Start it with `whenever …`, `each paragraph`, `any time`, or a moment of a fight such as `each round`."))
	}
	for i := 0; !mark.Faulty && i < len(mark.Actions); i++ {
		mark.Actions[i].Rule.If = mark.If
	}
}

func (c *clause) isMoment() bool {
	for _, moment := range moments {
		if c.isOnly(moment.words) {
			return true
		}
	}
	return false
}

// momentFirst reads `if axe; each hit; …` as `each hit; if axe; …`.
func momentFirst(clauses []*clause) []*clause {
	i := slices.IndexFunc(clauses, func(c *clause) bool { return !c.sees("if") })
	for _, moment := range moments {
		if i > 0 && clauses[i].sees(moment.words) {
			return slices.Concat(clauses[i:i+1], clauses[:i], clauses[i+1:])
		}
	}
	return clauses
}

// hurtsBeforeTheFight reports whether a mark with no moment changes an enemy, and waits on no outcome of the paragraph's.
// It is then one rule, so that `if bow; drop bow; foe -3` asks for the bow before dropping it.
func hurtsBeforeTheFight(clauses []*clause) bool {
	first := slices.IndexFunc(clauses, func(c *clause) bool { return !c.sees("if") })
	return slices.ContainsFunc(clauses, (*clause).changesFoe) &&
		!slices.ContainsFunc([]string{"lucky", "unlucky", "pass", "fail", "on", "else", "when", "hit", "miss", "win", "flee", "after"}, clauses[first].sees)
}

func (c *clause) changesFoe() bool {
	name, _ := c.peekName()
	return c.sees("foe") && !c.isDeclared(name)
}

// changeAtStart reads the `foe -3` of `lucky; foe -3`.
func (c *clause) changeAtStart() {
	c.needs(fights)
	if c.mark.Outcome.Family() == flow.Combat {
		c.needsScope(inFight, 0)
	}
	l := lowering{rule: schema.FightRule{Kind: schema.House, When: schema.AtStart, At: c.at()}}
	c.next, c.knows = 0, inFight
	l.change(c)
	c.act(flow.Action{Rule: &l.rule, Written: c.written(0, len(c.tokens))})
}

// start reads the first clause if it is the moment of a house rule, and otherwise gives nil.
func start(clauses []*clause, bookWide bool) *lowering {
	c, l := clauses[0], &lowering{}
	c.usage = ruleUsage
	for _, moment := range moments {
		if c.accept(moment.words) {
			l.rule.When, l.knows = moment.when, moment.knows
			c.read(func(c *clause) { l.checkPlace(c, bookWide) })
			if moment.words == "on a double" {
				l.unless(happened("double"))
			}
			return l
		}
	}
	switch {
	case bookWide && c.accept("whenever"):
		l.rule.When, l.knows = schema.OnceItHolds, inRule
		c.read(func(c *clause) { l.rule.If = c.either(0) })
	case (bookWide || startsAction(clauses[1:])) && c.sees("when") && (bookWide || !c.isPlainExit() || slices.ContainsFunc(clauses[1:], (*clause).goesOnFighting)):
		c.accept("when")
		l.rule.When, l.knows, c.knows = schema.AfterRound, inFight, inFight
		c.read(func(c *clause) { c.needs(fights); l.unless(c.either(0)) })
	default:
		return nil
	}
	return l
}

// startsAction tells `{when double; foe -2}`, which is a rule, from `{when double; if key}`, which is a way out.
func startsAction(clauses []*clause) bool {
	return slices.ContainsFunc(clauses, func(c *clause) bool { return !c.sees("if") && !c.sees("must") && !c.sees("and return") })
}

// goesOnFighting is true of a clause that makes no sense once the fight is over, as it would be after `when foe <= 4`.
func (c *clause) goesOnFighting() bool {
	return c.changesFoe() || slices.ContainsFunc([]string{"deal", "win", "on", "each foe"}, c.sees)
}

func (l *lowering) checkPlace(c *clause, bookWide bool) {
	if l.knows >= inFight {
		c.needs(fights)
	} else if !bookWide {
		c.fault("syntax", c.at(),
			i18n.T("This rule holds in the whole book, so it cannot stand in a paragraph."),
			i18n.T("Move it under `always` in the frontmatter, without its braces."))
	}
}

func (l *lowering) emit(in schema.Instruction) { l.rule.Do = append(l.rule.Do, in) }

func (l *lowering) unless(condition *schema.Condition) {
	l.open = append(l.open, len(l.rule.Do))
	l.emit(schema.Instruction{Op: schema.DoSkip, If: condition})
}

// otherwise ends the branch that was opened at a place in open, and those inside it.
func (l *lowering) otherwise(place int) {
	l.done = append(append(l.done, l.open[place+1:]...), len(l.rule.Do))
	l.emit(schema.Instruction{Op: schema.DoSkip})
	l.land(l.open[place])
	l.open = l.open[:place]
}

func (l *lowering) land(skip int) { l.rule.Do[skip].Skip = len(l.rule.Do) - skip - 1 }

// read lowers the clauses that follow the moment, and makes the rule the mark's one action.
func (l *lowering) read(clauses []*clause, mark *Mark) {
	l.arm = -1
	for _, c := range clauses {
		c.knows, c.usage, c.earlier = l.knows, ruleUsage, l.rule.Do
		c.read(l.clause)
		if len(l.rule.Do) > limits.Steps {
			c.fault("syntax", mark.At, i18n.T("This rule is too long."), i18n.T("Split it into several."))
			mark.Faulty = true
			return
		}
	}
	for _, skip := range append(l.done, l.open...) {
		l.land(skip)
	}
	idle := []schema.InstructionOp{schema.DoSkip, schema.DoAsk, schema.DoRoll, schema.DoFoeRoll}
	acts := slices.ContainsFunc(l.rule.Do, func(in schema.Instruction) bool { return !slices.Contains(idle, in.Op) })
	switch {
	case mark.Faulty:
	case !acts:
		mark.fault(i18n.T("This rule does nothing."),
			i18n.T("Say what happens after its moment, as in `each round; stamina -1`."))
	case l.isOffered() && l.rule.Label == "":
		mark.fault(i18n.T("This rule is the reader’s to choose, but does not say what they are offered."),
			i18n.T("Name it with `may`, as in `before any round; may throw a dart; foe -2`."))
	default:
		l.rule.Kind, l.rule.At = schema.House, mark.At
		mark.Actions = []flow.Action{{At: mark.At, Rule: &l.rule, Written: mark.written}}
	}
}

func (l *lowering) isOffered() bool {
	return l.rule.When == schema.OnDemand || l.rule.When == schema.AnyTime
}

func (l *lowering) clause(c *clause) {
	name, _ := c.peekName()
	switch {
	case c.isFigure(name):
		l.ordinary(c)
	case c.accept("each foe"):
		c.needsScope(inFight, 0)
		l.rule.EachFoe = true
		if !slices.Contains([]schema.Moment{schema.AtStart, schema.InRound, schema.AfterClash, schema.AfterRound}, l.rule.When) {
			c.malformed()
		}
	case c.accept("against"):
		c.needsScope(inFight, 0)
		tag, _ := c.name()
		l.rule.Against = fold.ID(tag)
	case c.accept("may"):
		l.offer(c)
	case c.accept("foe roll"):
		c.needsScope(inFight, 0)
		l.emit(schema.Instruction{Op: schema.DoFoeRoll, Args: []schema.Formula{c.formula()}})
	case c.accept("roll"):
		l.arm = -1
		l.emit(schema.Instruction{Op: schema.DoRoll, Args: []schema.Formula{c.formula()}})
	case c.accept("win"):
		c.needsScope(inFight, 0)
		l.emit(schema.Instruction{Op: schema.DoChange, Args: []schema.Formula{{Op: schema.FoeOf}, constant(0)}})
	case c.sees("foe"), c.sees("ally"), c.sees("damage"):
		l.change(c)
	default:
		if !l.blow(c) {
			l.ordinary(c)
		}
	}
}

func (c *clause) isFigure(name string) bool {
	entry, _ := c.Names.Thing(name)
	return entry.Kind == found.Counter
}

// offer reads `may throw a dart`. At a moment that is the reader's, it names the rule; at another, the rest of the rule waits for a yes.
func (l *lowering) offer(c *clause) {
	label := c.label()
	if l.isOffered() && l.rule.Label == "" && len(l.rule.Do) == 0 {
		l.rule.Label = label
		return
	}
	l.open = append(l.open, len(l.rule.Do))
	l.emit(schema.Instruction{Op: schema.DoAsk, Label: label})
}

// change reads `foe skill -1`, `ally -2` and `damage = 4`.
func (l *lowering) change(c *clause) {
	c.usage = "`foe -2`, `foe skill -1`, `damage +1`, `damage = 4`"
	target, op := c.named(), schema.FormulaOp(c.peek().Text)
	if !isChangeSign(c.peek()) || target.Op == schema.FactOf && target.Name != "damage" {
		c.malformed()
		return
	}
	c.next++
	value := c.formula()
	if op != "=" {
		value = schema.Formula{Op: op, Args: []schema.Formula{target, value}}
	}
	l.emit(schema.Instruction{Op: schema.DoChange, Args: []schema.Formula{target, value}})
}

// blow reads a clause by which blows are traded, and reports whether it is one.
func (l *lowering) blow(c *clause) bool {
	in := schema.Instruction{}
	switch from := c.next; {
	case c.accept("deal"):
		in.Op, in.Args = schema.DoDeal, []schema.Formula{c.formula()}
	case c.accept("suffer"), c.accept("take"):
		if name, _ := c.peekName(); c.isDeclared(name) && !c.isFigure(name) {
			c.next = from
			return false
		}
		in.Op, in.Args = schema.DoTake, []schema.Formula{c.formula()}
	case c.accept("clash"):
		c.usage = "`clash 2d6 + skill against 2d6 + foe skill`"
		in.Op, in.Args = schema.DoClash, make([]schema.Formula, 2)
		in.Dice, in.Args[0] = c.throw()
		c.expect("against")
		in.FoeDice, in.Args[1] = c.throw()
	case c.accept("strike"):
		in = c.attempt(schema.DoStrike)
	case c.accept("riposte"):
		in = c.attempt(schema.DoRiposte)
	default:
		return false
	}
	if !slices.Contains([]schema.Moment{schema.InRound, schema.AfterRound, schema.OnDemand}, l.rule.When) {
		c.fault("syntax", c.at(),
			i18n.T("No new blow can be struck at this moment."),
			i18n.T("Take the points off directly, as in `foe -2` or `stamina -2`."))
	}
	l.emit(in)
	return true
}

func (c *clause) attempt(op schema.InstructionOp) schema.Instruction {
	c.usage = "`" + string(op) + " 2d6 + 1 against 7 for 1d6`"
	in := schema.Instruction{Op: op, Args: make([]schema.Formula, 3)}
	in.Dice, in.Args[0] = c.throw()
	c.expect("against")
	in.Args[1] = c.diceless()
	c.expect("for")
	in.Args[2] = c.formula()
	return in
}

// throw reads dice, and what is added to them.
func (c *clause) throw() (schema.Dice, schema.Formula) {
	thrown := c.term(0)
	if thrown.Op != schema.DiceOf || thrown.Dice.Count == 0 || throws(thrown)*throws(thrown) > limits.Throws {
		c.malformed()
	}
	if c.sees("+") || c.sees("-") {
		return thrown.Dice, c.diceless()
	}
	return thrown.Dice, constant(0)
}

// ordinary lowers a clause that could stand in any mark.
func (l *lowering) ordinary(c *clause) {
	whole, part := c.mark, &Mark{}
	c.mark = part
	c.dispatch()
	c.mark = whole
	if c.failed {
		return
	}
	switch {
	case part.Else && len(l.open) == 0, part.If != nil && part.If.Op == flow.Whenever, !part.Guards() && len(part.Actions) == 0:
		c.outOfPlace()
	case part.Else:
		l.otherwise(len(l.open) - 1)
	case part.Outcome != nil:
		l.outcome(c, part.Outcome)
	}
	switch {
	case part.If == nil:
	case l.isOffered() && len(l.rule.Do) == 0:
		l.rule.If = flow.All(l.rule.If, part.If)
	default:
		l.unless(part.If)
	}
	for _, action := range part.Actions {
		l.action(c, action)
	}
}

func (c *clause) outOfPlace() {
	c.fault("syntax", c.at(),
		i18n.T("`%s` cannot stand here in a house rule.").With(c.written(0, len(c.tokens))),
		i18n.T("Give it a mark of its own, or write the rule like %s.").With(i18n.Name(ruleUsage, inFrench(ruleUsage))))
}

func (l *lowering) outcome(c *clause, o *flow.Outcome) {
	needed, condition := schema.DoTest, happened("passed")
	switch o.Kind {
	case schema.Rolled:
		needed, condition = schema.DoRoll, facesCondition(o.Faces)
	case schema.Unlucky, schema.Fail:
		condition = flow.Negate(condition)
	default:
	}
	if o.Family() == flow.Combat || !slices.ContainsFunc(l.rule.Do, func(in schema.Instruction) bool { return in.Op == needed }) {
		c.outOfPlace()
	}
	if l.arm >= 0 && l.arm < len(l.open) {
		l.otherwise(l.arm)
	}
	l.arm = len(l.open)
	if condition != nil {
		l.unless(condition)
	}
}

// facesCondition is nil for `on other`.
func facesCondition(faces flow.Faces) *schema.Condition {
	roll := fact("roll")
	even := compared(combined(schema.Product, combined(schema.Quotient, roll, constant(2)), constant(2)), "=", roll)
	switch {
	case faces.Even:
		return even
	case faces.Odd:
		return flow.Negate(even)
	}
	var ranges []*schema.Condition
	for _, r := range faces.Ranges {
		var bounds []*schema.Condition
		if r[0] != flow.Lowest {
			bounds = append(bounds, compared(roll, ">=", constant(r[0])))
		}
		if r[1] != flow.Highest {
			bounds = append(bounds, compared(roll, "<=", constant(r[1])))
		}
		ranges = append(ranges, flow.All(bounds...))
	}
	return flow.Any(ranges...)
}

// waits holds the effects that no rule can have: they wait for the reader, or change who is fighting.
var waits = []schema.EffectOp{schema.MayTake, schema.Pick, schema.Pilot, schema.Dismount, schema.Remount, schema.Abandon, schema.DuelOver}

func (l *lowering) action(c *clause, action flow.Action) {
	switch {
	case action.End == schema.Victory:
		c.outOfPlace()
	case action.End != "":
		l.emit(schema.Instruction{Op: schema.DoEnd, End: action.End})
	case action.Test != "":
		l.arm = -1
		if action.Adjusted {
			action.Dice = schema.Dice{Bonus: action.Modifier}
		}
		l.emit(schema.Instruction{Op: schema.DoTest, Test: &schema.Step{At: action.At, Test: action.Test, Dice: action.Dice, Cost: action.Cost, Reach: action.Reach}})
	case action.Effects == nil:
		c.outOfPlace()
	}
	for _, effect := range action.Effects {
		if slices.Contains(waits, effect.Op) {
			c.outOfPlace()
		}
		l.emit(schema.Instruction{Op: schema.DoEffect, Effect: &effect})
	}
}

// cut gives the tokens of a mark. A dash with a space before it is a minus sign, which words takes for punctuation.
func cut(source *layout.Text, from, to int) []words.Token {
	tokens, _ := words.Cut(nil, source.S, from, to, 0)
	for i := len(tokens) - 1; i > 0; i-- {
		if before := tokens[i-1].End; tokens[i].Is(words.AfterDash) && source.S[before] == ' ' {
			tokens = slices.Insert(tokens, i, words.Token{Text: "-", Kind: words.Sign, Start: before + 1, End: tokens[i].Start})
		}
	}
	return tokens
}
