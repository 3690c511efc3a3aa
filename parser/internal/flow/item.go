// Package flow arranges what a paragraph's prose and marks say, in the order of the text, into its steps and choices.
package flow

import (
	"slices"

	"gbtool/schema"
)

// Item is one thing that a paragraph says. At most one field of its Action is set;
// with none, it is only a condition for a later Else to refer to.
type Item struct {
	Action
	Outcome *Outcome
	If      *schema.Condition
	Else    bool
	// Optional conditions come with a wish ("if you have the key and want to use it"), so a prose Else ignores them.
	Optional bool
	// Prose is set when Else is a word of the story rather than a mark.
	Prose bool
	// Index is filled by Arrange for a choice: its place in the paragraph's Choices.
	Index int

	source *Item
	step   int
}

// Action is what an item does.
type Action struct {
	At      schema.Position
	Choice  *schema.Choice
	Effects []schema.Effect
	// Test is a score or a counter's id. Dice are as in a schema.Step.
	Test        schema.Score
	Dice        schema.Dice
	Cost, Reach int
	// Named is the system's test that it is, if any, and Modifier what the mark adds to its dice.
	Named    string
	Modifier int
	// Adjusted is set for `test luck +1`, which is the costly test of Luck if its outcomes are `lucky` and `unlucky`.
	Adjusted bool
	Roll     schema.Dice
	Fight    *schema.Fight
	End      schema.Ending
	Rule     *schema.FightRule
	// Written is a house rule as the writer put it.
	Written string
}

// What marks say, and Arrange takes out of the graph.
const (
	// Whenever wraps the condition of a link that is taken from anywhere.
	Whenever schema.ConditionOp = "whenever"
	// Group makes the last stat block stand for Value enemies.
	Group schema.FightRuleKind = "group of"
	// Again brings back wounded enemies: the paragraph's own, or the one whose id is the Label.
	Again schema.FightRuleKind = "again"
)

// IsAboutEnemies reports whether a rule says who is fought, rather than how.
func IsAboutEnemies(kind schema.FightRuleKind) bool { return kind == Group || kind == Again }

// Outcome is a schema.Outcome whose test, roll or fight is not yet known.
type Outcome struct {
	Kind  schema.OutcomeKind
	N     int
	Faces Faces
	// If is the condition of a When.
	If *schema.Condition
	At schema.Position
}

// Faces are the totals of a roll that an arm covers.
type Faces struct {
	// Ranges are inclusive. An open end is Lowest or Highest.
	Ranges [][2]int
	Odd    bool
	Even   bool
	// Rest is every total that no other arm names.
	Rest bool
}

// The open ends of a range of faces.
const (
	Lowest  = -1 << 30
	Highest = 1 << 30
)

func (f Faces) holds(total int) bool {
	return f.Odd && total%2 != 0 || f.Even && total%2 == 0 ||
		slices.ContainsFunc(f.Ranges, func(r [2]int) bool { return total >= r[0] && total <= r[1] })
}

// Family is the kind of step that an outcome belongs to.
type Family int

// The families.
const (
	NoFamily Family = iota
	LuckTest
	SkillTest
	DiceRoll
	Combat
)

// Family is the kind of step that can end in this outcome.
func (o *Outcome) Family() Family {
	if o == nil {
		return NoFamily
	}
	switch o.Kind {
	case schema.Lucky, schema.Unlucky:
		return LuckTest
	case schema.Pass, schema.Fail:
		return SkillTest
	case schema.Rolled:
		return DiceRoll
	}
	return Combat
}

// Family is the kind of outcome that the action has, if any.
func (a *Action) Family() Family {
	switch {
	case a.Test == schema.Luck && a.Dice.Count == 0:
		return LuckTest
	case a.Test != "":
		return SkillTest
	case a.Roll != schema.Dice{}:
		return DiceRoll
	case a.Fight != nil:
		return Combat
	}
	return NoFamily
}

// DoesSomething is false for an action with none of its fields set.
func (a *Action) DoesSomething() bool { return a.isStep() || a.Choice != nil || a.Rule != nil }

func (a *Action) isStep() bool { return a.Effects != nil || a.End != "" || a.Family() != NoFamily }

func (item *Item) sameOutcome(other *Item) bool {
	a, b := item.Outcome, other.Outcome
	if a == nil || b == nil {
		return a == b
	}
	return item.source == other.source && a.Kind == b.Kind && a.N == b.N && a.If == b.If && a.Faces.Odd == b.Faces.Odd &&
		a.Faces.Even == b.Faces.Even && a.Faces.Rest == b.Faces.Rest && slices.Equal(a.Faces.Ranges, b.Faces.Ranges)
}

// All joins conditions with And, and Any with Or. Those that are nil are left out.
func All(conditions ...*schema.Condition) *schema.Condition { return join(schema.And, conditions) }

// Any is described with All.
func Any(conditions ...*schema.Condition) *schema.Condition { return join(schema.Or, conditions) }

func join(op schema.ConditionOp, conditions []*schema.Condition) *schema.Condition {
	var args []schema.Condition
	for _, c := range conditions {
		if c != nil {
			args = append(args, *c)
		}
	}
	switch len(args) {
	case 0:
		return nil
	case 1:
		return &args[0]
	}
	return &schema.Condition{Op: op, Args: args}
}

// Negate is the opposite of a condition, or nil for nil.
func Negate(c *schema.Condition) *schema.Condition {
	switch {
	case c == nil:
		return nil
	case c.Op == schema.Not:
		return &c.Args[0]
	}
	return &schema.Condition{Op: schema.Not, Args: []schema.Condition{*c}}
}
