package engine

import (
	"slices"

	"gbtool/internal/game/dice"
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
	case step.Test != "" && step.Dice.Count == 0 && !t.canTest(step.Test):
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
		t.Results = t.Results.With(t.Step, packResult(kind, n))
	}
	t.Phase, t.Step, t.Effect = reading, t.Step+1, 0
}

func (t *turn) canTest(score schema.Score) bool {
	return t.Uses(score) || score == schema.Luck && t.Uses(schema.Fate)
}

// TestsLuck reports whether a step is the test that ends in Lucky or Unlucky.
func TestsLuck(step *schema.Step) bool { return step.Test == schema.Luck && step.Dice.Count == 0 }

// TestDice are the dice of a test that ends in Pass or Fail.
func TestDice(step *schema.Step) schema.Dice { return pick(step.Dice.Count > 0, step.Dice, dice.Two) }

func (t *turn) rollStep() {
	switch step := t.step(); {
	case step.Test == "":
		roll := t.roll(step.Roll)
		t.tell(Event{Kind: Rolled, Roll: roll})
		t.conclude(schema.Rolled, roll.Total)
	case TestsLuck(step):
		t.conclude(t.testLuck(step.Dice.Bonus), 0)
	default:
		against := t.figure(step.Test)
		roll, passed := t.rollUnder(TestDice(step), against)
		outcome := pick(passed, schema.Pass, schema.Fail)
		t.tell(Event{Kind: Tested, Score: step.Test, Roll: roll, Against: against, Outcome: outcome})
		t.conclude(outcome, 0)
	}
}

// figure is the score or the counter with that id, and 0 for one that the hero lacks.
func (t *turn) figure(id schema.Score) int {
	if score := t.score(id); score != nil {
		return *score
	}
	return t.counter(lookUp(t.Index.Counters, string(id)))
}

func (t *turn) testLuck(bonus int) schema.OutcomeKind {
	var roll dice.Roll
	var lucky, unlucky bool
	against := LuckyTotal
	if t.Uses(schema.Fate) {
		roll, unlucky = t.rollAtMost(t.Fate+bonus, LuckyTotal-1)
		lucky = !unlucky
	} else {
		against = *t.score(schema.Luck)
		roll, lucky = t.rollAtMost(bonus, against)
		t.Luck = max(against-1, 0)
	}
	outcome := pick(lucky, schema.Lucky, schema.Unlucky)
	t.tell(Event{Kind: Tested, Score: schema.Luck, Roll: roll, Against: against, Outcome: outcome})
	return outcome
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// choices adds an option for each choice that is not gone, up to index end.
func (t *turn) choices(options []Option, end int) (all []Option, open, must bool) {
	choices, first := t.paragraph().Choices, len(options)
	for i := t.Gone; i < min(end, len(choices)); i++ {
		if choice := &choices[i]; !choice.Restart {
			closed := t.barred(&choice.Guard)
			if closed != OtherOutcome && (t.Spent.Has(i) || choice.Back && t.Bookmarks == "") {
				closed = Spent
			}
			options = append(options, Option{Action{Kind: Choose, Index: i}, closed, pick(closed == Unmet, choice.If, nil)})
			open = open || closed == ""
			must = must || closed == "" && choice.Must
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
	if !t.healingMayOpen() || !slices.ContainsFunc(t.remedies(nil), func(o Option) bool { return o.Closed == "" }) {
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
	if t.askedAbout[t.Paragraph] {
		t.Visited = t.Visited.With(t.Paragraph, true)
	}
	if t.paragraph().Choices[t.Choice].Back {
		t.goBack()
	} else {
		t.Place = Place{Paragraph: to}
	}
	t.tell(Event{Kind: Entered})
}
