package main

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/schema"
)

// fact is one thing that a paragraph does. Labels and graphs are both cut into facts, so that they can be compared.
type fact struct {
	verb verb
	// name is the score or thing: in a label its possible head nouns, and in a graph its id, name and aliases.
	name, value string
	// outcome and condition say when it is done.
	outcome   string
	condition *schema.Condition
	// link is the destination of the choice that an effect goes with.
	link string

	// implied is the guard as the paragraph's compulsory links narrow it: "if lucky, you must turn to 5" leaves the rest to the unlucky.
	implied *fact

	// optional facts of a label may be missing from a right reading.
	optional bool

	// at is where a graph's fact stands in its paragraph.
	at int
	// avoidable effects go with one choice of several that are open together.
	avoidable bool
	// unread is set on a link that is flagged so, or that leaves a manual fight.
	unread bool
	// beyondLabels is set on a house rule, a shop, a fight's exit on a condition, and whatever uses a formula or a hidden counter. Labels have no words for them.
	beyondLabels bool
}

type verb string

const (
	goes           verb = ">"
	goesSecretly   verb = "secret"
	goesBack       verb = "return"
	readsOn        verb = "..."
	changes        verb = "change"
	changesInitial verb = "change initial"
	sets           verb = "set"
	setsInitial    verb = "set initial"
	tests          verb = "test"
	rolls          verb = "roll"
	fights         verb = "fight"
	duels          verb = "duel"
	bends          verb = "fight rule"
	ends           verb = "end"
)

// taken is the value of gaining a thing, in any number.
const taken = "+"

// automates is false for a plain link, and for a link that only a manual fight or a win holds back.
func (f fact) automates() bool {
	return f.verb != goes || f.condition != nil || f.outcome != "" && f.outcome != won && !f.unread
}

func (f fact) String() string {
	parts := []string{f.outcome}
	if f.condition != nil {
		parts = append(parts, "if", describeCondition(*f.condition))
	}
	parts = append(parts, string(f.verb), f.name, f.value)
	if f.link != "" {
		parts = append(parts, "on the way to", f.link)
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

const won = string(schema.Win)

// outcomeName makes no difference between lucky and pass: the fact of the test says which kind it is.
func outcomeName(o schema.Outcome) string {
	switch {
	case o.Kind == schema.Lucky:
		return string(schema.Pass)
	case o.Kind == schema.Unlucky:
		return string(schema.Fail)
	case o.Kind == schema.Rolled:
		return fmt.Sprint("on ", slices.Sorted(slices.Values(o.Faces)))
	case o.N != 0:
		return fmt.Sprint(o.Kind, " ", o.N)
	}
	return string(o.Kind)
}

// matches reports whether a graph's fact does what a label's fact asks.
func (f fact) matches(got fact) bool {
	if f.verb != got.verb || !f.sameValue(got) || f.name != "" && !sameName(f.name, got.name) {
		return false
	}
	if f.link != "" {
		// An effect on an outcome's link may as well be done on that outcome.
		return f.link == got.link || got.link == "" && f.outcome != "" && f.sameGuard(got)
	}
	return !got.avoidable && f.sameGuard(got)
}

func (f fact) sameValue(got fact) bool {
	switch {
	case f.value == taken:
		return strings.HasPrefix(got.value, taken)
	case got.value == taken:
		return f.value == "+1"
	case f.verb == ends && got.value == string(schema.End):
		return f.value == string(schema.Death)
	}
	return f.value == got.value
}

func (f fact) sameGuard(got fact) bool {
	return f.outcome == got.outcome && sameCondition(f.condition, got.condition) || got.implied != nil && f.sameGuard(*got.implied)
}
