package prose

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/pattern"
	"gbtool/schema"
)

// meaning is what a phrase says. It comes from a mark, so that prose and marks have one vocabulary and one checker.
type meaning struct {
	outcome   *flow.Outcome
	condition *schema.Condition
	otherwise bool
	// action holds all the mark's effects, or its one other action.
	action flow.Action
	// comesBack is set by "note this paragraph", for the link that follows.
	comesBack bool
	remark    string
	// named are the declared things that the words name, and subject the last score or counter among them.
	named   []found.Reference
	subject string
}

// Meanings remembers the marks that one book's phrases have stood for, since a book says the same few again and again.
type Meanings struct{ marks sync.Map }

// recalled is what the words so far let a later phrase leave unsaid: "the result", "it", "you lose only 2".
type recalled struct {
	dice   schema.Dice
	tested bool
	// faced is set once an arm has named some faces of the dice.
	faced bool
	// stopped is set once an exit has stopped the fight before it is won.
	stopped bool
	// subject is the last score or counter that was changed or compared.
	subject string
}

func (c *recalled) note(action flow.Action) {
	if action.Roll.Count > 0 {
		c.dice, c.faced = action.Roll, false
	}
	c.tested = c.tested || action.Test != ""
}

var earlyExits = []schema.OutcomeKind{schema.When, schema.Rounds, schema.Wounded}

func (r *reader) recall(f phrase) {
	if f.meaning == nil {
		return
	}
	r.recalled.note(f.action)
	r.recalled.faced = r.recalled.faced || f.isOutcome(schema.Rolled)
	r.recalled.stopped = r.recalled.stopped || !f.is(inTime) && slices.ContainsFunc(earlyExits, f.isOutcome)
	if f.subject != "" {
		r.recalled.subject = f.subject
	}
}

// mean fills in a rule's mark and reads it. It is nil when the mark is not one that this book could hold.
func (r *reader) mean(s *sentence, template string, from, to int, captures []pattern.Capture) *meaning {
	values := r.valuesOf(s, from, to, captures)
	text, complete := values.fill(template)
	if !complete {
		return nil
	}
	// A house rule takes no outcome beside it, so a template may put one in a mark ahead of the other.
	house, rest, isDouble := strings.Cut(text, "} {")
	if !isDouble {
		rest = text
	}
	mark := r.readMark(rest)
	actions := mark.Actions
	if isDouble {
		actions = r.readMark(house).Actions
	}
	if mark.Faulty || isDouble && actions == nil {
		return nil
	}
	at := r.Doc.At(s.tokens, from, to)
	m := &meaning{named: values.named, subject: values.subject(), condition: placed(mark.If, cmp.Or(values.asked, at), values.named), otherwise: mark.Else, comesBack: mark.Return}
	if mark.Outcome != nil {
		outcome := *mark.Outcome
		outcome.At, outcome.If, m.outcome = at, placed(outcome.If, at, nil), &outcome
	}
	for _, action := range actions {
		action.Effects = slices.Concat(m.action.Effects, action.Effects)
		m.action = action
	}
	if m.action.Adjusted {
		// "Test your Luck, adding 1 to the roll" is still the test that costs a point.
		m.action.Dice = schema.Dice{Bonus: m.action.Modifier}
	}
	m.place(at)
	return m
}

func (r *reader) readMark(text string) *marks.Mark {
	known, _ := r.Meanings.marks.Load(text)
	if mark, ok := known.(*marks.Mark); ok {
		return mark
	}
	source := r.Doc.Plain.Derive(0)
	source.Put("{"+text+"}", 0, 0)
	mark := marks.Read(source.Text(), markup.Mark{Source: markup.Range{End: source.Len()}}, marks.Context{Names: r.Names, Found: &found.List{}})
	r.Meanings.marks.Store(text, mark)
	return mark
}

// place gives the action its own copy of all that it shares with the remembered mark, at the phrase's position.
func (m *meaning) place(at schema.Position) {
	m.action.At = at
	for i := range m.action.Effects {
		m.action.Effects[i].At = at
	}
	if m.action.Rule != nil {
		rule := *m.action.Rule
		rule.At, m.action.Rule = at, &rule
	}
	if m.action.Choice != nil {
		choice := *m.action.Choice
		choice.At, m.action.Choice = at, &choice
	}
}

// placed copies a condition, with each question at the words that name its thing.
func placed(c *schema.Condition, at schema.Position, named []found.Reference) *schema.Condition {
	if c == nil {
		return nil
	}
	out := *c
	out.Args = slices.Clone(c.Args)
	for i := range c.Args {
		out.Args[i] = *placed(&c.Args[i], at, named)
	}
	if c.Args == nil {
		out.At = at
	}
	if i := slices.IndexFunc(named, func(n found.Reference) bool { return n.ID == c.Name }); i >= 0 {
		out.At = named[i].At
	}
	return &out
}

// fill writes a mark from its template. A clause about $what or a $thing is written once for each that the words name.
func (v *values) fill(template string) (text string, complete bool) {
	if !strings.Contains(template, "$") {
		return template, true
	}
	var out strings.Builder
	for clause := range strings.SplitSeq(template, ";") {
		times := 1
		switch {
		case strings.Contains(clause, "$what"):
			times = len(v.whats)
		case strings.Contains(clause, "$gain"), strings.Contains(clause, "$loss"), strings.Contains(clause, "$item"):
			times = len(v.things)
		}
		for i := range max(1, times) {
			if !v.write(&out, clause, i) {
				return "", false
			}
		}
	}
	return strings.TrimSuffix(out.String(), ";"), true
}

func (v *values) write(out *strings.Builder, clause string, nth int) bool {
	for {
		before, after, found := strings.Cut(clause, "$")
		out.WriteString(before)
		if !found {
			out.WriteString(";")
			return true
		}
		clause = strings.TrimLeft(after, "abcdefghijklmnopqrstuvwxyz")
		value := v.get(after[:len(after)-len(clause)], nth)
		if value == "" {
			return false
		}
		out.WriteString(value)
	}
}
