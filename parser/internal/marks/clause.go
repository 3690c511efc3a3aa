package marks

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/names"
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
	// usage shows the right forms of the clause being read.
	usage  string
	failed bool
}

func (c *clause) read() {
	before := *c.mark
	c.dispatch()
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
	for _, form := range forms() {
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

// accept takes the words of phrase if they come next, and are not the start of a longer hyphenated name.
func (c *clause) accept(phrase string) bool {
	at := c.next
	for word := range strings.SplitSeq(phrase, " ") {
		if at >= len(c.tokens) || c.tokens[at].Text != word {
			return false
		}
		at++
	}
	if at < len(c.tokens) && c.tokens[at-1].Kind == words.Word && c.tokens[at].Kind == words.Word && c.tokens[at].Is(words.Glued) {
		return false
	}
	c.next = at
	return true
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
	for c.peek().Text != "and" && c.peek().Text != "or" || c.next == from {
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

func (c *clause) number() int {
	t := c.peek()
	if t.Kind != words.Number {
		c.malformed()
		return 0
	}
	if c.next++; t.Value > limits.Number {
		c.fault("syntax", c.span(c.next-1, c.next),
			i18n.T("%s is too large.", "%s est trop grand.").With(t.Text),
			i18n.T("A number in a mark is at most %d.", "Dans une marque, un nombre vaut au plus %d.").With(limits.Number))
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
func (c *clause) amount() schema.Dice {
	dice, taken := words.Dice(c.tokens[c.next:])
	if taken == 0 {
		return schema.Dice{Bonus: c.number()}
	}
	if c.next += taken; dice.Count == 0 || !words.Possible(dice) {
		c.fault("syntax", c.span(c.next-taken, c.next),
			i18n.T("`%s` are not dice that can be rolled.", "`%s` ne désigne pas des dés que l’on peut lancer.").With(c.written(c.next-taken, c.next)),
			i18n.T("Use 1 to %d dice of 2 to %d sides, as in `2d6+1`.", "Utilisez de 1 à %d dés de 2 à %d faces, comme `2d6+1`.").With(limits.DiceCount, limits.DiceSides))
	}
	return dice
}

func (c *clause) fault(rule string, at schema.Position, message, help i18n.Text) *found.Fault {
	if c.failed {
		return &found.Fault{}
	}
	c.failed = true
	return c.Found.Fault(rule, at, message, help)
}

func (c *clause) malformed() {
	c.fault("syntax", c.at(),
		i18n.T("`%s` is not a complete, well-formed clause.", "`%s` n’est pas une clause complète et bien formée.").With(c.written(0, len(c.tokens))),
		i18n.T("Write it like %s. Clauses are parted by `;`.", "Écrivez-la comme %s. Les clauses se séparent par `;`.").With(c.usage))
}

// only reports the clause when the book's rule system is not one of those named.
func (c *clause) only(systems ...schema.Rules) {
	if !slices.Contains(systems, c.Names.Rules) {
		c.fault("rule-system", c.at(),
			i18n.T("`%s` does not exist under `rules: %s`.", "`%s` n’existe pas avec `rules: %s`.").With(c.written(0, len(c.tokens)), c.Names.Rules),
			i18n.T("Remove it, or set `rules: %s` in the frontmatter.", "Supprimez cette clause, ou mettez `rules: %s` dans l’en-tête.").With(systems[0]))
	}
}

func (c *clause) needsScore(score schema.Score) {
	c.only(slices.DeleteFunc([]schema.Rules{schema.Classic, schema.Robots, schema.Duel}, func(r schema.Rules) bool { return !names.Has(r, score) })...)
}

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
			i18n.T("`%s` is declared under `%s`, but this clause needs one of the `%s`.", "`%s` est déclaré sous `%s`, mais cette clause attend un nom de `%s`.").
				With(name, frontmatterKeys[entry.Kind], frontmatterKeys[kinds[0]]),
			i18n.T("Items use `take` and `drop`; codewords `note` and `erase`; disciplines `learn`; counters `+1` and `-1`.",
				"Les objets s’emploient avec `take` et `drop`, les mots-codes avec `note` et `erase`, les disciplines avec `learn`, les compteurs avec `+1` et `-1`."))
	default:
		fault := c.fault("unknown-name", at,
			i18n.T("`%s` is not declared.", "`%s` n’est pas déclaré.").With(name),
			i18n.T("A new name goes under `%s` in the frontmatter.", "Un nouveau nom se déclare sous `%s` dans l’en-tête.").With(frontmatterKeys[kinds[0]]))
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
			i18n.T("No robot to pilot is called `%s`.", "Aucun robot à piloter ne s’appelle `%s`.").With(name),
			i18n.T("A robot needs a stat block, such as `VIGIE DEFENCE 10 SPEED Fast COMBAT BONUS +1`.",
				"Un robot se décrit ainsi : `VIGIE DÉFENSE : 10 VITESSE : Rapide BONUS DE COMBAT : +1`.")).Suggest(at, c.Names.Nearest(id, found.Robot))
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
