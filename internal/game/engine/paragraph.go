package engine

import (
	"gbtool/schema"
)

// read looks at the next step.
func (t *turn) read() {
	switch {
	case t.Step >= len(t.steps()) && t.Part == Leaving:
		t.leave()
	case t.Step >= len(t.steps()):
		t.offerChoices()
	case t.barred(&t.step().Guard) != "":
		t.Step++
	case t.Part == Body && t.anyOpen(t.step().Fork):
		t.Phase = Fork
	default:
		t.begin()
	}
}

var ends = map[schema.Ending]End{schema.Victory: Victory, schema.Death: Death, schema.End: Ended}

// begin runs the step, whose guard holds.
func (t *turn) begin() {
	step := t.step()
	if t.Part == Leaving {
		t.Phase = applying
		return
	}
	t.Gone = max(t.Gone, step.Fork)
	switch {
	case step.End != "":
		t.finish(ends[step.End])
	case step.Fight != nil:
		t.face()
	case step.Test != "" && t.TestOf(step).Dice.Count == 0:
		t.Phase = Judging
	case step.Test != "" || step.Roll != (schema.Dice{}):
		t.Phase = Testing
	default:
		t.Phase = applying
	}
}

// conclude records how a step ended, and moves past it.
func (t *turn) conclude(kind schema.OutcomeKind, n int) {
	if t.Part == Body {
		t.Results = t.Results.With(t.Step, PackResult(kind, n))
	}
	t.Phase, t.Step, t.Effect = reading, t.Step+1, 0
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// IsWayOn reports whether a link is one that the reader can be offered.
func IsWayOn(choice *schema.Choice) bool { return !choice.Restart && choice.Whenever == nil }

// choices adds an option for each choice that is not gone, up to index end.
func (t *turn) choices(options []Option, end int) (all []Option, open, must bool) {
	choices, first := t.paragraph().Choices, len(options)
	for i := t.Gone; i < min(end, len(choices)); i++ {
		if choice := &choices[i]; IsWayOn(choice) {
			closed := t.barred(&choice.Guard)
			if closed == Unmet && choice.Trusted {
				closed = ""
			}
			if closed != OtherOutcome && (t.Spent.Has(i) || choice.Back && t.Bookmarks == "") {
				closed = Spent
			}
			options = append(options, Option{Action{Kind: Choose, Index: i}, closed, pick(closed == Unmet, choice.If, nil)})
			open = open || closed == ""
			must = must || closed == "" && choice.Must && !choice.Trusted
		}
	}
	for i := first; must && i < len(options); i++ {
		if options[i].Closed == "" && !choices[options[i].Index].Must {
			options[i].Closed = Overruled
		}
	}
	return options, open, must
}

func (t *turn) anyOpen(end int) bool {
	var room [8]Option
	_, open, _ := t.choices(room[:0], end)
	return open
}

// offerChoices decides what follows the last step.
func (t *turn) offerChoices() {
	t.Phase = Choosing
	if t.anyOpen(len(t.paragraph().Choices)) || t.repeatAssault() {
		return
	}
	if !t.mayOpen() {
		t.finish(pick(t.paragraph().Todo, Unwritten, Stuck))
	}
}

func (t *turn) choose(choice int) {
	returns := t.paragraph().Choices[choice].Return
	if returns {
		t.noteThePlace(choice)
	}
	// A choice taken at a fork, or for a visit, skips the Leaving steps by starting past them.
	t.Step = pick(t.Phase == Fork || returns, len(t.paragraph().Leaving), 0)
	t.Phase, t.Part, t.Choice, t.Gone, t.Cut = applying, Chosen, choice, 0, 0
}

// leave follows the link that was chosen.
func (t *turn) leave() {
	to := t.Target(&t.State, t.Choice)
	if to < 0 {
		t.finish(Broken)
		return
	}
	t.noteVisit()
	if t.paragraph().Choices[t.Choice].Back {
		t.goBack()
		t.tell(Event{Kind: Entered})
	} else {
		t.enter(to)
	}
}

func (t *turn) noteVisit() {
	if t.askedAbout[t.Paragraph] {
		t.Visited = t.Visited.With(t.Paragraph, true)
	}
}

func (t *turn) enter(paragraph int) {
	t.Place = Place{Paragraph: paragraph}
	t.tell(Event{Kind: Entered})
	t.call(onEntry, 0, reading)
}
