package main

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/schema"
)

// parseCondition reads a label's condition, in which `and` binds tighter than `or`.
func parseCondition(text string) *schema.Condition {
	for _, op := range []schema.ConditionOp{schema.Or, schema.And} {
		left, right, found := strings.Cut(text, " "+string(op)+" ")
		if found {
			return &schema.Condition{Op: op, Args: []schema.Condition{*parseCondition(left), *parseCondition(right)}}
		}
	}
	denied, found := strings.CutPrefix(text, "not ")
	if found {
		return noneOf([]schema.Condition{*parseCondition(denied)})
	}
	c := &schema.Condition{Op: schema.CounterIs}
	fields, _ := fmt.Sscan(text, &c.Name, &c.Compare, &c.Value)
	if fields == 1 {
		c.Op = schema.HasItem
	}
	return c
}

func noneOf(conditions []schema.Condition) *schema.Condition {
	return &schema.Condition{Op: schema.Not, Args: []schema.Condition{{Op: schema.Or, Args: slices.Clone(conditions)}}}
}

func both(a, b *schema.Condition) *schema.Condition {
	if a == nil {
		return b
	}
	return &schema.Condition{Op: schema.And, Args: []schema.Condition{*a, *b}}
}

// questions lists the leaves of a condition.
func questions(c schema.Condition) []schema.Condition {
	if c.Op != schema.Not && c.Op != schema.And && c.Op != schema.Or {
		return []schema.Condition{c}
	}
	var all []schema.Condition
	for _, arg := range c.Args {
		all = append(all, questions(arg)...)
	}
	return all
}

// sameCondition reports whether a label's condition and the graph's agree on every sheet, however each is written.
func sameCondition(want, got *schema.Condition) bool {
	if want == nil || got == nil {
		return want == got
	}
	// figures holds the values worth trying for each thing that the label asks about.
	figures := map[string][]int{}
	var things []string
	try := func(thing string, q schema.Condition) {
		tried := slices.Concat(figures[thing], []int{0, max(q.Value-1, 0), q.Value, q.Value + 1})
		slices.Sort(tried)
		figures[thing] = slices.Compact(tried)
	}
	for _, q := range questions(*want) {
		if figures[q.Name] == nil {
			things = append(things, q.Name)
		}
		try(q.Name, q)
	}
	thingOf := map[string]string{}
	for _, q := range questions(*got) {
		i := slices.IndexFunc(things, func(thing string) bool { return asksAbout(q, thing) })
		if i < 0 {
			return false
		}
		thingOf[q.Name] = things[i]
		try(things[i], q)
	}
	sheet := map[string]int{}
	var agree func(left []string) bool
	agree = func(left []string) bool {
		if len(left) == 0 {
			wanted := holds(*want, func(name string) int { return sheet[name] })
			return wanted == holds(*got, func(name string) int { return sheet[thingOf[name]] })
		}
		for _, figure := range figures[left[0]] {
			sheet[left[0]] = figure
			if !agree(left[1:]) {
				return false
			}
		}
		return true
	}
	return agree(things)
}

// asksAbout lets any visit or codeword stand for a label's `visited`, since one paragraph does not say where the event was.
func asksAbout(q schema.Condition, thing string) bool {
	remembers := q.Op == schema.Visited || q.Op == schema.HasCodeword
	return sameName(thing, q.Name) || remembers && strings.Contains(thing, "visited")
}

func holds(c schema.Condition, figure func(name string) int) bool {
	met := func(arg schema.Condition) bool { return holds(arg, figure) }
	//exhaustive:ignore // the scorer knows only what the labels can say
	switch c.Op {
	case schema.Not:
		return !met(c.Args[0])
	case schema.Or:
		return slices.ContainsFunc(c.Args, met)
	case schema.And:
		return !slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return !met(arg) })
	}
	n := figure(c.Name)
	switch {
	case c.Compare == "":
		return n > 0
	case c.Compare == "!=":
		return n != c.Value
	case n < c.Value:
		return c.Compare[0] == '<'
	case n > c.Value:
		return c.Compare[0] == '>'
	}
	return strings.HasSuffix(c.Compare, "=")
}

// synonyms are the other words for a name that labels use.
var synonyms = map[string]string{
	"stamina":    "endurance/vie/vitalite",
	"skill":      "habilete",
	"luck":       "chance",
	"gold":       "or/piece/couronne/credit",
	"provisions": "repas/ration/vivres/nourriture/meal",
	"clef":       "cle",
	"temps":      "time",
	"honneur":    "honour",
}

// sameName reports whether one of a label's words, parted by slashes, is in a name from the graph. Plurals do not count.
func sameName(want, got string) bool {
	singular := func(word string) string { return strings.TrimRight(word, "sx") }
	gotWords := strings.Split(fold.ID(got), "-")
	for word := range strings.SplitSeq(want, "/") {
		for form := range strings.SplitSeq(strings.Trim(word+"/"+synonyms[word], "/"), "/") {
			if slices.ContainsFunc(gotWords, func(w string) bool { return singular(w) == singular(form) }) {
				return true
			}
		}
	}
	return false
}

func describeCondition(c schema.Condition) string {
	if c.Compare != "" {
		return fmt.Sprintf("%s %s %d", c.Name, c.Compare, c.Value)
	}
	parts := []string{c.Name}
	for _, arg := range c.Args {
		parts = append(parts, describeCondition(arg))
	}
	return fmt.Sprintf("%s(%s)", c.Op, strings.TrimSpace(strings.Join(parts, " ")))
}
