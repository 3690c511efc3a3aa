// Package marks reads the {clause; clause} marks that a writer adds where prose is not enough.
package marks

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Mark is what one mark says.
type Mark struct {
	// Offset is where the mark stands in the plain text.
	Offset int
	At     schema.Position

	Outcome    *flow.Outcome
	If         *schema.Condition
	Else, Must bool
	Actions    []flow.Action
	// BeforeOutcome is how many of Actions are written before the outcome: a test among them is not subject to it.
	BeforeOutcome int

	Tags             []string
	Todo, Pin, Prose bool
	Allows           []schema.Allow
	// Return says that the reader comes back from the link that the mark governs.
	Return bool
	// Free says that the sentence's links are open to every reader, and that it holds no other rule.
	Free bool
	// Partly comes with Free, and says that the sentence holds more than its marks: the reader is to apply the rest.
	Partly bool
	// OrWin says that the link is also the way on after a win.
	OrWin bool
	// Ally says that the stat block above the mark is not an enemy.
	Ally bool
	// Show limits who sees the sentence.
	Show *schema.Only
	// HasOwnCases is set for a house rule with an `if` or a test in it.
	HasOwnCases bool
	// Faulty marks have a clause that could not be read. The fault has been reported.
	Faulty bool

	// clauses counts them all, and shows those that start with `show`.
	clauses, shows int

	written string
	found   *found.List
	offer   *offer
}

func (m *Mark) fault(message, help i18n.Text) {
	m.Faulty = true
	m.found.Fault("syntax", m.At, message, help)
}

// Guards reports whether the mark holds an outcome or a condition.
func (m *Mark) Guards() bool { return m.Outcome != nil || m.If != nil || m.Else }

// OnlyShows reports whether all that the mark says is who sees its sentence.
func (m *Mark) OnlyShows() bool { return m.Show != nil && m.clauses == m.shows }

// RecallsEnemy reports whether the mark starts a fight against an enemy that it only names.
func (m *Mark) RecallsEnemy() bool {
	return slices.ContainsFunc(m.Actions, func(a flow.Action) bool { return a.Rule != nil && a.Rule.Kind == flow.Again && a.Rule.Label != "" })
}

// CountsGroup reports whether the mark says how many enemies a stat block stands for.
func (m *Mark) CountsGroup() bool {
	return slices.ContainsFunc(m.Actions, func(a flow.Action) bool { return a.Rule != nil && a.Rule.Kind == flow.Group })
}

// IsHouseRule reports whether the mark is a rule that starts with its moment.
func (m *Mark) IsHouseRule() bool { return m.written != "" }

// Context is what a mark is read against.
type Context struct {
	Names *names.Table
	// Paragraph is the id of the one that holds the mark, and Number its number.
	Paragraph string
	Number    int
	Found     *found.List
}

// Read reads one mark, and reports each of its clauses that is at fault.
func Read(source *layout.Text, written markup.Mark, context Context) *Mark {
	mark := &Mark{Offset: written.At, At: source.Position(written.Source.Start, written.Source.End)}
	if written.Unclosed {
		mark.Faulty = true
		context.Found.Fault("syntax", mark.At,
			i18n.T("This mark is never closed."),
			i18n.T("End it with `}`. To print a brace, type `\\{`."))
		return mark
	}
	tokens := cut(source, written.Source.Start+1, written.Source.End-1)
	if len(tokens) == 0 {
		mark.Faulty = true
		context.Found.Fault("syntax", mark.At,
			i18n.T("This mark is empty."),
			i18n.T("Fill it in or remove it. To print a brace, type `\\{`."))
	}
	clauses := clausesOf(source, tokens, mark, context)
	mark.clauses = len(clauses)
	if mark.clauses == 0 {
		return mark
	}
	if c := clauses[0]; len(clauses) == 1 && c.isOnly("on a double") {
		c.read((*clause).exitOnDouble)
		return mark
	}
	clauses = momentFirst(clauses)
	rule := start(clauses, false)
	if rule != nil {
		clauses = clauses[1:]
	} else if hurtsBeforeTheFight(clauses) {
		rule = &lowering{rule: schema.FightRule{When: schema.AtStart}, knows: inFight}
	}
	if rule != nil {
		mark.written = strings.Join(strings.Fields(source.S[written.Source.Start+1:written.Source.End-1]), " ")
		mark.HasOwnCases = slices.ContainsFunc(clauses, func(c *clause) bool { return c.sees("if") || c.sees("test") })
		rule.read(clauses, mark)
		return mark
	}
	for i, c := range clauses {
		if i > 0 && c.isMoment() {
			mark.fault(i18n.T("The moment of a rule must open its mark."),
				i18n.T("Put what comes before it in a mark of its own, as in `{unlucky} {each wound; damage +1}`."))
			break
		}
		c.read((*clause).dispatch)
	}
	mark.closeOffer()
	return mark
}

func clausesOf(source *layout.Text, tokens []words.Token, mark *Mark, context Context) (clauses []*clause) {
	mark.found = context.Found
	for from, i := 0, 0; i <= len(tokens); i++ {
		if i < len(tokens) && tokens[i].Text != ";" {
			continue
		}
		if i > from {
			clauses = append(clauses, &clause{Context: context, source: source, tokens: tokens[from:i], mark: mark, forms: forms()})
		}
		from = i + 1
	}
	return clauses
}
