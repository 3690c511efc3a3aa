package engine

import (
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// TestsLuck reports whether a step is the test that ends in Lucky or Unlucky.
func TestsLuck(step *schema.Step) bool { return step.Test == schema.Luck && step.Dice.Count == 0 }

// TestOf spells out a test that a step only names. It has no dice if the system has no such test,
// or if the score was only inferred, since nobody then knows what it started at.
func (g *Game) TestOf(step *schema.Step) schema.Step {
	test := *step
	if named := system.Test(g.System, step.Test); named != nil && step.Dice.Count == 0 {
		test.Test, test.Dice, test.Cost, test.Reach = named.Score, named.Dice, named.Cost, named.Reach
		test.Dice.Bonus += step.Dice.Bonus
	}
	if i, isCounter := g.Index.Counters[string(test.Test)]; isCounter && g.Book.Counters[i].Inferred {
		test.Dice = schema.Dice{}
	}
	return test
}

// Verdict is the outcome of a test that was passed, or failed.
func Verdict(step *schema.Step, passed bool) schema.OutcomeKind {
	if TestsLuck(step) {
		return pick(passed, schema.Lucky, schema.Unlucky)
	}
	return pick(passed, schema.Pass, schema.Fail)
}

func (t *turn) rollStep() {
	step := t.step()
	if step.Test != "" {
		t.conclude(Verdict(step, t.test(step)), 0)
		return
	}
	roll := t.roll(step.Roll)
	t.tell(Event{Kind: Rolled, Roll: roll})
	t.conclude(schema.Rolled, roll.Total)
}

// test reports whether a test is passed, and takes its cost.
func (t *turn) test(step *schema.Step) (passed bool) {
	test := t.TestOf(step)
	figure := t.figure(test.Test)
	event := Event{Kind: Tested, Score: step.Test, Against: figure}
	if test.Reach == 0 {
		event.Roll, passed = t.rollAtMost(test.Dice, 0, figure)
	} else {
		event.Roll, passed = t.rollAtMost(test.Dice, figure, test.Reach-1)
		event.Against, passed = test.Reach, !passed
	}
	event.Outcome = Verdict(step, passed)
	t.tell(event)
	if score, counter := t.score(test.Test), lookUp(t.Index.Counters, string(test.Test)); test.Cost > 0 && score != nil {
		*score = max(figure-test.Cost, min(figure, 0))
	} else if test.Cost > 0 && counter >= 0 {
		t.Counters = t.Counters.With(counter, max(figure-test.Cost, 0))
	}
	return passed
}

// figure is the score or the counter with that id, and 0 for one that the hero lacks.
func (t *turn) figure(id schema.Score) int {
	if score := t.score(id); score != nil {
		return *score
	}
	return t.counter(lookUp(t.Index.Counters, string(id)))
}
