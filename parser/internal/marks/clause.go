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
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// clause reads one clause of a mark. After its first fault it reads on harmlessly, and its result is dropped.
type clause struct {
	Context
	source *layout.Text
	tokens []words.Token
	next   int
	mark   *Mark
	// forms are all those that there are. A form that reads another cannot name their list, being part of it.
	forms []form
	// usage shows the right forms of the clause being read.
	usage  string
	failed bool
	// stopAt is a keyword that ends a name, beside `and` and `or`.
	stopAt string
	// quiet is set while a reading is only tried.
	quiet bool
	// knows is which facts a formula may ask for here.
	knows scope
	// earlier holds the instructions of the house rule so far.
	earlier []schema.Instruction
}

// read reads the clause with one of its methods.
func (c *clause) read(as func(*clause)) {
	before := *c.mark
	as(c)
	if c.next < len(c.tokens) {
		c.malformed()
	}
	if c.failed {
		*c.mark = before
		c.mark.Faulty = true
	}
}

func (c *clause) dispatch() {
	// A counter may be called `hit` or `guard`: its sign tells it from the keyword.
	if name, _ := c.peekName(); name != "" {
		if entry, ok := c.Names.Thing(name); ok && entry.Kind == found.Counter {
			c.change()
			return
		}
	}
	for _, form := range c.forms {
		if c.accept(form.keyword) {
			c.usage = form.usage
			form.read(c)
			return
		}
	}
	c.change()
}

func (c *clause) at() schema.Position { return c.span(0, len(c.tokens)) }

func (c *clause) span(from, to int) schema.Position {
	return c.source.Position(int(c.tokens[from].Start), int(c.tokens[to-1].End))
}

func (c *clause) written(from, to int) string {
	return strings.Join(strings.Fields(c.source.S[c.tokens[from].Start:c.tokens[to-1].End]), " ")
}

func (c *clause) peek() words.Token {
	if c.next < len(c.tokens) {
		return c.tokens[c.next]
	}
	return words.Token{Kind: words.Opaque}
}

func (c *clause) expect(phrase string) {
	if !c.accept(phrase) {
		c.malformed()
	}
}

// peekName is the name that comes next: everything up to a space, a bracket or a comparison.
func (c *clause) peekName() (name string, end int) {
	for end = c.next; end < len(c.tokens) && (end == c.next || c.tokens[end].Is(words.Glued)); end++ {
		if t := c.tokens[end]; t.Kind == words.Sign && t.Text != "_" && (t.Text != "-" || end == c.next || !c.tokens[end+1].Is(words.Glued)) {
			break
		}
	}
	if end == c.next {
		return "", end
	}
	return c.written(c.next, end), end
}

// name takes a name, which may be several words when nothing else follows.
func (c *clause) name() (string, schema.Position) {
	from := c.next
	whole := from < len(c.tokens) && c.isDeclared(c.written(from, len(c.tokens)))
	for !c.sees("and") && !c.sees("or") && (c.stopAt == "" || !c.sees(c.stopAt)) || c.next == from || whole {
		word, end := c.peekName()
		if word == "" {
			break
		}
		c.next = end
	}
	if c.next == from {
		c.malformed()
		return "", c.at()
	}
	return c.written(from, c.next), c.span(from, c.next)
}

// smallNumbers may be written as words.
var smallNumbers = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "un": 1, "une": 1, "deux": 2, "trois": 3, "quatre": 4, "cinq": 5}

func (c *clause) number() int {
	t := c.peek()
	if n := smallNumbers[t.Text]; n > 0 {
		c.next++
		return n
	}
	if t.Kind != words.Number {
		c.malformed()
		return 0
	}
	c.next++
	if t.Value > limits.Number {
		c.fault("syntax", c.span(c.next-1, c.next),
			i18n.T("%s is too large.").With(t.Text),
			i18n.T("A number in a mark is at most %d.").With(limits.Number))
	}
	return int(t.Value)
}

func (c *clause) signed() int {
	if c.accept("-") {
		return -c.number()
	}
	c.accept("+")
	return c.number()
}

// amount takes dice or a number.
func (c *clause) amount() schema.Dice { return c.diceIn(c.tokens[c.next:]) }

func (c *clause) diceIn(next []words.Token) schema.Dice {
	dice, taken := throw.Read(next)
	if taken == 0 {
		return schema.Dice{Bonus: c.number()}
	}
	c.next += taken
	if dice.Count == 0 || !throw.Possible(dice) {
		c.fault("syntax", c.span(c.next-taken, c.next),
			i18n.T("`%s` are not dice that can be rolled.").With(c.written(c.next-taken, c.next)),
			i18n.T("Use 1 to %d dice of 2 to %d sides, as in `2d6+1`.").With(limits.DiceCount, limits.DiceSides))
	}
	return dice
}

func (c *clause) fault(rule string, at schema.Position, message, help i18n.Text) *found.Fault {
	if c.failed || c.quiet {
		c.failed = true
		return &found.Fault{}
	}
	c.failed = true
	return c.Found.Fault(rule, at, message, help)
}

func (c *clause) malformed() {
	// Most readings that fail are only tried, and the message takes long to word.
	if c.quiet {
		c.failed = true
		return
	}
	c.fault("syntax", c.at(),
		i18n.T("`%s` is not a complete, well-formed clause.").With(c.written(0, len(c.tokens))),
		i18n.T("Write it like %s. Clauses are parted by `;`.").With(i18n.Name(c.usage, inFrench(c.usage))))
}

// needs reports the clause when the book's rule system lacks what it is about.
func (c *clause) needs(has feature) {
	if has(c.Names.System) {
		return
	}
	help := i18n.T("Remove it, or add it to the system in the frontmatter.")
	for _, rules := range slices.Backward(system.Names()) {
		if has(system.Named(rules)) {
			help = i18n.T("Remove it, or set `rules: %s` in the frontmatter.").With(rules)
		}
	}
	c.fault("rule-system", c.at(),
		i18n.T("`%s` does not exist under `rules: %s`.").With(c.written(0, len(c.tokens)), c.Names.Rules), help)
}

// feature is something that a rule system may have.
type feature func(*schema.System) bool

func anySystem(*schema.System) bool  { return true }
func fights(s *schema.System) bool   { return system.Has(s, schema.Stamina) }
func clashes(s *schema.System) bool  { return system.Plays(s, schema.DoClash) }
func strikes(s *schema.System) bool  { return system.Plays(s, schema.DoStrike) }
func ripostes(s *schema.System) bool { return system.Plays(s, schema.DoRiposte) }
func duels(s *schema.System) bool    { return s.Fight.Duel }
func robots(s *schema.System) bool   { return s.Robots }
func luck(s *schema.System) bool     { return system.Test(s, schema.Luck) != nil }

var frontmatterKeys = map[found.Kind]string{
	found.Item: "items", found.Counter: "counters", found.Codeword: "codewords", found.Discipline: "disciplines",
}

// declared resolves a name that must be of one of those kinds.
func (c *clause) declared(name string, at schema.Position, kinds ...found.Kind) names.Entry {
	entry, ok := c.Names.Thing(name)
	switch {
	case c.failed:
	case ok && slices.Contains(kinds, entry.Kind):
		c.Found.Use(entry.Kind, entry.ID, at)
	case ok:
		c.Found.Use(entry.Kind, entry.ID, at)
		c.fault("unknown-name", at,
			i18n.T("`%s` is declared under `%s`, but this clause needs one of the `%s`.").
				With(name, frontmatterKeys[entry.Kind], frontmatterKeys[kinds[0]]),
			i18n.T("Items use `take` and `drop`; codewords `note` and `erase`; disciplines `learn`; counters `+1` and `-1`."))
	default:
		fault := c.fault("unknown-name", at,
			i18n.T("`%s` is not declared.").With(name),
			i18n.T("A new name goes under `%s` in the frontmatter.").With(frontmatterKeys[kinds[0]]))
		fault.Name = name
		c.Found.Use(kinds[0], name, at)
		nearest := c.Names.Nearest(name, kinds...)
		if nearest == "" && slices.Contains(kinds, found.Counter) {
			nearest = fold.Nearest(name, scoreWords)
		}
		fault.Suggest(at, nearest)
	}
	return entry
}

var scoreWords = []string{"skill", "stamina", "luck", "fate", "defence", "habileté", "endurance", "chance", "destin"}

func (c *clause) robot() string {
	name, at := c.name()
	id := fold.ID(name)
	if !c.failed {
		c.Found.Use(found.Robot, id, at)
	}
	if !c.Names.Robot(id) {
		c.fault("unknown-name", at,
			i18n.T("No robot to pilot is called `%s`.").With(name),
			i18n.T("A robot needs a stat block, such as `VIGIE DEFENCE 10 SPEED Fast COMBAT BONUS +1`.")).Suggest(at, c.Names.Nearest(id, found.Robot))
	}
	return id
}

func (c *clause) act(action flow.Action) {
	action.At = c.at()
	c.mark.Actions = append(c.mark.Actions, action)
}

func (c *clause) effect(effect schema.Effect) {
	effect.At = c.at()
	c.act(flow.Action{Effects: []schema.Effect{effect}})
}
