package engine

import (
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// turn is a State being changed. With a source it rolls real dice and records events; with a tree it follows one branch.
type turn struct {
	*Game
	State
	source dice.Source
	events []Event
	tree   *tree
	// touched notes the gauges that were read or written, and gauged is the counter that counts as one.
	touched Gauges
	gauged  int
	// jumps counts the Jumps taken since the reader last acted.
	jumps int
}

func (t *turn) paragraph() *schema.Paragraph { return &t.Book.Paragraphs[t.Paragraph] }

func (t *turn) steps() []schema.Step {
	if t.Part == Leaving {
		return t.paragraph().Leaving
	}
	return t.paragraph().Steps
}

func (t *turn) step() *schema.Step { return &t.steps()[t.Step] }

func (t *turn) tell(event Event) {
	if t.source != nil {
		event.Paragraph = t.Paragraph
		if event.Kind == Entered {
			event.Unseen = slices.DeleteFunc(slices.Clone(t.limits[t.Paragraph]), func(only *schema.Only) bool { return t.holds(only.If) })
		}
		t.events = append(t.events, event)
	}
}

func (t *turn) run() {
	for !t.Phase.Waits() {
		t.tick()
	}
}

// tick does one small thing that needs no decision.
func (t *turn) tick() { t.watch((*turn).advance) }

// act starts an open action.
func (t *turn) act(action Action) { t.watch(func(t *turn) { t.perform(action) }) }

func (t *turn) advance() {
	switch t.Phase {
	case reading:
		t.read()
	case applying:
		t.applyNext()
	case striking:
		t.strike()
	case hurting:
		t.hurt()
	case resolving:
		t.resolve()
	case running:
		t.runNext()
	default:
	}
}

// moves adds the options that carry the game on: all but healing.
func (t *turn) moves(options []Option) []Option {
	options = t.ways(options)
	if t.atRest() {
		options = t.playable(options, anyTime)
	}
	return options
}

func (t *turn) ways(options []Option) []Option {
	either := func(a, b ActionKind) []Option {
		return append(options, Option{Action: Action{Kind: a}}, Option{Action: Action{Kind: b}})
	}
	switch t.Phase {
	case Fork:
		options, _, must := t.choices(options, t.step().Fork)
		return append(options, Option{Action: Action{Kind: ReadOn}, Closed: closedIf(must, Overruled)})
	case Choosing:
		options, _, _ = t.choices(options, len(t.paragraph().Choices))
	case Offering, Asking:
		return either(Take, Leave)
	case Picking:
		return t.pickOptions(options)
	case Dropping:
		return t.load(options)
	case Testing:
		return append(options, Option{Action: Action{Kind: Roll}})
	case Facing, Fighting:
		return t.fleeing(t.playable(t.attacks(options), onDemand))
	case Dealing, Suffering:
		return either(Accept, TryLuck)
	case Parrying:
		return either(Accept, Parry)
	case Judging:
		return t.verdicts(options)
	default:
	}
	return options
}

func closedIf(closed bool, reason Reason) Reason {
	if closed {
		return reason
	}
	return ""
}

func (t *turn) perform(action Action) {
	switch action.Kind {
	case Choose:
		t.choose(action.Index)
	case ReadOn:
		t.begin()
	case Take, Leave:
		t.answer(action.Kind == Take)
	case Pick:
		t.takeOffer(action.Index)
	case Drop:
		t.apply(&schema.Effect{Op: schema.Drop, Name: t.Book.Items[action.Index].ID})
	case Play:
		t.play(action)
	case Roll:
		t.rollStep()
	case Attack:
		t.attack(action)
	case Flee:
		t.flee()
	case Accept, TryLuck:
		t.takeBlow(action.Kind == TryLuck)
	case Parry:
		t.parry()
	case Declare:
		t.declare(action.Outcome, action.Index)
	case UseCounter, UseItem:
		t.heal(action)
	}
}

func (t *turn) answer(yes bool) {
	switch t.Phase {
	case Asking:
		t.answerRule(yes)
	case Picking:
		t.endPick()
	default:
		t.answerOffer(yes)
	}
}

// finish ends the game. A Stuck reader keeps their place, since an Edit may open a choice.
func (t *turn) finish(end End) {
	if end != Stuck {
		t.Place = Place{Paragraph: t.Paragraph}
	}
	t.Phase, t.End = Over, end
	t.leaveFight()
}
