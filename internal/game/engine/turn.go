package engine

import (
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
		t.events = append(t.events, event)
	}
}

func (t *turn) run() {
	for !t.Phase.Waits() {
		t.tick()
	}
}

// tick does one small thing that needs no decision.
func (t *turn) tick() {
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
	case riposting:
		t.riposte()
	default:
	}
}

// moves adds the options that carry the game on: all but healing.
func (t *turn) moves(options []Option) []Option {
	either := func(a, b ActionKind) []Option {
		return append(options, Option{Action: Action{Kind: a}}, Option{Action: Action{Kind: b}})
	}
	switch t.Phase {
	case Fork:
		options, _, must := t.choices(options, t.step().Fork)
		return append(options, Option{Action: Action{Kind: ReadOn}, Closed: closedIf(must, Overruled)})
	case Choosing:
		options, _, _ = t.choices(options, len(t.paragraph().Choices))
	case Offering:
		return either(Take, Leave)
	case Testing:
		return append(options, Option{Action: Action{Kind: Roll}})
	case Facing, Fighting:
		return t.fleeing(t.attacks(options))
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

// act starts an open action.
func (t *turn) act(action Action) {
	switch action.Kind {
	case Choose:
		t.choose(action.Index)
	case ReadOn:
		t.begin()
	case Take, Leave:
		t.answerOffer(action.Kind == Take)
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

// finish ends the game. A Stuck reader keeps their place, since an Edit may open a choice.
func (t *turn) finish(end End) {
	if end != Stuck {
		t.Place = Place{Paragraph: t.Paragraph}
	}
	t.Phase, t.End, t.Fight = Over, end, Combat{}
}
