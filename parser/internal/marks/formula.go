package marks

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// scope says what a formula can know. Each knows all that those before it do.
type scope int

const (
	onTheSheet scope = iota
	inRule           // the rule's own rolls
	inFight
	inBlow // the damage about to be done
)

// facts are what a house rule can ask about. One whose words start another's comes after it.
var facts = []struct {
	words string
	needs scope
}{
	{"foe attack strength", inFight}, {"attack strength", inFight},
	{"foe roll", inFight}, {"foe strength", inFight}, {"hits in a row", inFight}, {"wounds in a row", inFight}, {"roll", inRule}, {"margin", inFight},
	{"round", inFight}, {"strength", inFight}, {"bonus", inFight}, {"guard", inFight}, {"blow", inFight}, {"damage", inBlow},
}

func constant(n int) schema.Formula {
	return schema.Formula{Op: schema.DiceOf, Dice: schema.Dice{Bonus: n}}
}

func fact(name string) schema.Formula {
	return schema.Formula{Op: schema.FactOf, Name: strings.ReplaceAll(name, " ", "-")}
}

func isConstant(f schema.Formula) bool { return f.Op == schema.DiceOf && f.Dice.Count == 0 }

// combined folds a number into the dice that it is added to, so that `1d6 + 2` stays plain dice.
func combined(op schema.FormulaOp, left, right schema.Formula) schema.Formula {
	if left.Op == schema.DiceOf && isConstant(right) && (op == schema.Sum || op == schema.Minus) {
		bonus := left.Dice.Bonus + right.Dice.Bonus*(1-2*count(op == schema.Minus))
		left.Dice.Bonus = min(max(bonus, -limits.Number), limits.Number)
		return left
	}
	return schema.Formula{Op: op, Args: []schema.Formula{left, right}}
}

// throws counts the ways in which a formula's dice can fall.
func throws(f schema.Formula) float64 {
	ways := float64(f.Dice.Max() - f.Dice.Min() + 1)
	for _, arg := range f.Args {
		ways *= throws(arg)
	}
	return ways
}

// formula reads sums and products of numbers, dice and figures.
func (c *clause) formula() schema.Formula {
	from := c.next
	f := c.sum(0)
	if !c.failed && (throws(f) > limits.Throws || c.next-from > limits.FormulaWords) {
		c.fault("syntax", c.span(from, c.next),
			i18n.T("This formula is too long, or has too many dice."),
			i18n.T("Work it out in several steps."))
	}
	return f
}

// diceless reads a formula that must have the same value whenever it is looked at.
func (c *clause) diceless() schema.Formula {
	from := c.next
	f := c.formula()
	if !c.failed && throws(f) > 1 {
		c.fault("syntax", c.span(from, c.next),
			i18n.T("No dice can be thrown here."),
			i18n.T("Throw them first, as in `roll 1d20; if roll <= skill`."))
	}
	return f
}

func (c *clause) sum(depth int) schema.Formula {
	f := c.product(depth)
	for !c.failed && (c.sees("+") || c.sees("-")) {
		op := schema.FormulaOp(c.peek().Text)
		c.next++
		f = combined(op, f, c.product(depth))
	}
	return f
}

func (c *clause) product(depth int) schema.Formula {
	f := c.term(depth)
	for !c.failed {
		switch {
		case c.accept("*"), c.accept("×"):
			f = combined(schema.Product, f, c.term(depth))
		case c.accept("/"):
			f = combined(schema.Quotient, f, c.term(depth))
		default:
			return f
		}
	}
	return f
}

func (c *clause) term(depth int) schema.Formula {
	if depth > limits.Nesting {
		c.malformed()
		return constant(0)
	}
	// The bonus of `1d6 + 2` is left to sum, which knows what binds first.
	rest := c.tokens[c.next:]
	if sign := slices.IndexFunc(rest, func(t words.Token) bool { return t.Kind == words.Sign }); sign >= 0 {
		rest = rest[:sign]
	}
	if _, taken := throw.Read(rest); taken > 0 {
		return schema.Formula{Op: schema.DiceOf, Dice: c.diceIn(rest)}
	}
	switch {
	case c.peek().Kind == words.Number:
		return constant(c.number())
	case c.accept("+"):
		return c.term(depth + 1)
	case c.accept("-"):
		return combined(schema.Minus, constant(0), c.term(depth+1))
	case c.accept("("):
		inner := c.sum(depth + 1)
		c.expect(")")
		return inner
	}
	if name, end := c.peekName(); name != "" && end < len(c.tokens) && c.tokens[end].Text == "(" {
		return c.call(name, end, depth)
	}
	return c.named()
}

// call reads `min(a, b)`, `max(a, b)` and `table(row, column)`.
func (c *clause) call(name string, end, depth int) schema.Formula {
	f := schema.Formula{Op: schema.FormulaOp(fold.ID(name))}
	from, columns := c.next, 0
	if f.Op != schema.Least && f.Op != schema.Greatest {
		f = schema.Formula{Op: schema.CellOf, Name: fold.ID(name)}
		if table := slices.IndexFunc(c.Names.System.Tables, func(table schema.Lookup) bool { return table.ID == f.Name }); table >= 0 {
			columns = len(c.Names.System.Tables[table].Columns)
		} else {
			c.fault("unknown-name", c.span(c.next, end),
				i18n.T("There is no table called `%s`.").With(name),
				i18n.T("A table goes under `tables` in the frontmatter."))
		}
	}
	c.next = end + 1
	f.Args = []schema.Formula{c.sum(depth + 1), constant(0)}
	switch {
	case c.accept(","):
		f.Args[1] = c.sum(depth + 1)
	case f.Op != schema.CellOf:
		c.malformed()
	case columns > 1:
		c.fault("syntax", c.span(from, end),
			i18n.T("The table `%s` has several columns, and this does not say which to read.").With(name),
			i18n.T("Give the row and then the column, as in `%s(roll, 2)`.").With(name))
	}
	c.expect(")")
	return f
}

// named reads a figure of the hero's, of an enemy's, or a fact of the fight. The book's own names come first.
func (c *clause) named() schema.Formula {
	from := c.next
	if name, _ := c.peekName(); !c.isDeclared(name) {
		for _, known := range facts {
			if !c.isOwnStat(known.words) && c.accept(known.words) {
				c.needsScope(known.needs, from)
				c.needsRoll(known.words, from)
				c.needsSkill(known.words)
				return fact(known.words)
			}
		}
		switch {
		case c.accept("foe"):
			c.needsScope(inFight, from)
			return schema.Formula{Op: schema.FoeOf, Name: c.stat()}
		case c.accept("ally"):
			c.needsScope(inFight, from)
			return schema.Formula{Op: schema.AllyOf, Name: c.stat()}
		case c.accept("initial"):
			return schema.Formula{Op: schema.InitialOf, Name: c.figure()}
		}
	}
	return schema.Formula{Op: schema.FigureOf, Name: c.figure()}
}

// isOwnStat is true of `foe strength` in a book whose stat blocks have a STRENGTH.
func (c *clause) isOwnStat(fact string) bool {
	name, ofFoe := strings.CutPrefix(fact, "foe ")
	_, known := c.Names.Stat(name)
	return ofFoe && known && c.Names.System.Figures != nil
}

// needsRoll refuses a roll that the line has not made, since it would count for 0 in silence.
func (c *clause) needsRoll(fact string, from int) {
	op, isRoll := map[string]schema.InstructionOp{"roll": schema.DoRoll, "foe roll": schema.DoFoeRoll}[fact]
	if isRoll && !c.quiet && !slices.ContainsFunc(c.earlier, func(in schema.Instruction) bool { return in.Op == op }) {
		c.fault("syntax", c.span(from, c.next),
			i18n.T("`%s` has no value here: this rule has not made that roll.").With(c.written(from, c.next)),
			i18n.T("Roll first, as in `roll 1d6`. The totals of a round are `attack strength` and `foe attack strength`."))
	}
}

// needsSkill refuses `strength` where there is no Skill to make it of.
func (c *clause) needsSkill(fact string) {
	if fact == "strength" && !c.quiet && !system.Has(c.Names.System, schema.Skill) {
		c.fault("rule-system", c.at(),
			i18n.T("`strength` is the hero’s SKILL with its bonuses, but this system has no SKILL."),
			i18n.T("Name one of its scores instead. `bonus` is the bonuses alone."))
	}
}

func (c *clause) needsScope(needed scope, from int) {
	if c.knows >= needed {
		return
	}
	help := i18n.T("Start the mark with its moment, as in `each round; …`.")
	if needed == inBlow {
		help = i18n.T("Start the mark with `each hit` or `each wound`.")
	}
	c.fault("syntax", c.span(from, c.next), i18n.T("`%s` has no value here.").With(c.written(from, c.next)), help)
}

// figure reads the name of a score or a counter, and gives what the graph calls it.
func (c *clause) figure() string {
	name, end := c.peekName()
	_, isScore := c.Names.Score(name)
	if entry, _ := c.Names.Thing(name); name == "" || c.quiet && !isScore && entry.Kind != found.Counter {
		c.malformed()
		return ""
	}
	at := c.span(c.next, end)
	c.next = end
	score, counter := c.scoreOrCounter(name, at)
	return string(score) + counter
}

// stat reads the figure of a stat block that may follow `foe`. It is empty for the points that wounds come off.
func (c *clause) stat() string {
	name, end := c.peekName()
	if c.peek().Kind != words.Word || c.sees("and") || c.sees("or") || c.sees("against") || c.sees("for") {
		return ""
	}
	at, rules := c.span(c.next, end), c.Names.System
	id, known := c.Names.Stat(name)
	if !known && c.sees("damage") {
		id, known = "damage", true
	}
	// A figure that no stat block of the book's own can print would count for 0 in silence.
	known = known && (rules.Figures == nil || c.Names.Rules != schema.OwnRules || slices.ContainsFunc(rules.Figures, func(f schema.Figure) bool { return f.ID == id }))
	c.next = end
	if !known {
		labels := []string{"skill", "stamina", "defence", "damage"}
		if rules.Figures != nil {
			labels = labels[:0]
			for _, figure := range rules.Figures {
				labels = append(labels, strings.ToLower(figure.Name))
			}
		}
		c.fault("unknown-name", at,
			i18n.T("A stat block has no figure called `%s`.").With(name),
			i18n.T("It has: %s. Others go under `enemies` in the frontmatter.").With(strings.Join(labels, ", ")),
		).Suggest(at, fold.Nearest(name, labels))
	}
	if id == string(schema.Stamina) || id == string(schema.Defence) && system.Has(rules, schema.Defence) {
		return ""
	}
	return id
}

// comparesFormulas reports whether a comparison comes next that is more than a figure against a number.
func (c *clause) comparesFormulas() bool {
	trial := *c
	trial.Found, trial.quiet, trial.knows = &found.List{}, true, inBlow
	left := trial.sum(0)
	if trial.failed || trial.comparison() == "" {
		return false
	}
	if left.Op != schema.FigureOf || trial.sees("initial") {
		return true
	}
	if trial.next == len(trial.tokens) {
		return false
	}
	right := trial.sum(0)
	return trial.failed && trial.next < len(trial.tokens) && trial.peek().Kind == words.Word || !isConstant(right)
}

func (c *clause) formulas() *schema.Condition {
	from, left := c.next, c.diceless()
	sign := c.comparison()
	condition := compared(left, sign, c.against(left))
	if !c.failed {
		condition.At = c.span(from, c.next)
	}
	return condition
}

// against reads the right side of a comparison, where a bare `initial` is that of the figure on the left.
func (c *clause) against(left schema.Formula) schema.Formula {
	from := c.next
	if left.Op == schema.FigureOf && c.accept("initial") && !c.nameFollows() {
		return schema.Formula{Op: schema.InitialOf, Name: left.Name}
	}
	c.next = from
	return c.diceless()
}

func compared(left schema.Formula, sign string, right schema.Formula) *schema.Condition {
	return &schema.Condition{Op: schema.Compares, Compare: sign, Sides: []schema.Formula{left, right}}
}

func happened(name string) *schema.Condition { return compared(fact(name), ">=", constant(1)) }

// event reads a word for something that happened in this round, or gives nil.
func (c *clause) event() *schema.Condition {
	for _, name := range [...]string{"foe wounded", "foe double", "wounded", "double"} {
		if c.accept(name) {
			return happened(name)
		}
	}
	if c.accept("tie") {
		return flow.Negate(happened("margin"))
	}
	return nil
}
