package engine

import (
	"cmp"

	"gbtool/internal/base/limits"
	"gbtool/schema"
)

func (t *turn) effects() []schema.Effect {
	if t.Part == Chosen {
		return t.paragraph().Choices[t.Choice].Effects
	}
	return t.step().Effects
}

// applyNext applies one effect, or moves on when none is left.
func (t *turn) applyNext() {
	effects := t.effects()
	switch {
	case t.Effect >= len(effects) && t.Part == Chosen:
		t.Phase, t.Part, t.Effect = reading, Leaving, 0
	case t.Effect >= len(effects):
		t.conclude(ran, 0)
	case effects[t.Effect].Op == schema.Pick:
		t.offerPick(&effects[t.Effect])
	case effects[t.Effect].Op != schema.MayTake:
		t.Effect++
		t.apply(&effects[t.Effect-1])
	default:
		if item := lookUp(t.Index.Items, effects[t.Effect].Name); item >= 0 && !t.Has(item) {
			t.Phase = Offering
		} else {
			t.Effect++
		}
	}
}

func (t *turn) answerOffer(taken bool) {
	if taken {
		t.apply(&t.effects()[t.Effect])
	}
	t.Phase, t.Effect = applying, t.Effect+1
}

// apply changes the sheet. An effect that cannot apply, such as one on an undeclared name, does nothing and tells nothing.
func (t *turn) apply(e *schema.Effect) {
	before := t.Sheet
	duel := t.Duel
	switch e.Op {
	case schema.Gain, schema.Loss, schema.Set, schema.Restore:
		t.changeFigure(e)
		return
	case schema.Bonus:
		t.FootBonus += pick(e.Applies != schema.Piloting, e.Amount.Bonus, 0)
		t.PilotBonus += pick(e.Applies != schema.OnFoot, e.Amount.Bonus, 0)
	case schema.Take, schema.MayTake, schema.Drop:
		t.moveItem(lookUp(t.Index.Items, e.Name), e.Op != schema.Drop)
	case schema.Seize, schema.Regain:
		item, seized := lookUp(t.Index.Items, e.Name), e.Op == schema.Seize
		if t.Items.At(item) == pick(seized, Carried, Seized) {
			t.Items = t.Items.With(item, pick(seized, Seized, Carried))
		}
	case schema.Note, schema.Erase:
		if i, ok := t.Index.Codewords[e.Name]; ok {
			t.Codewords = t.Codewords.With(i, e.Op == schema.Note)
		}
	case schema.Learn:
		if i, ok := t.Index.Disciplines[e.Name]; ok {
			t.Disciplines = t.Disciplines.With(i, true)
		}
	case schema.DuelOver:
		t.Duel, t.Facts = Duel{}, Facts{}
	case schema.Pick: // it is offered, never applied
	case schema.Pilot, schema.Dismount, schema.Remount, schema.Abandon, schema.Become:
		t.changeRobot(e)
	}
	if t.Sheet != before || t.Duel != duel {
		t.tell(Event{Kind: Applied, Effect: e})
	}
}

func (t *turn) moveItem(item int, taken bool) {
	switch {
	case item < 0 || taken == t.Has(item):
	case taken:
		t.Items = t.Items.With(item, Carried+pick(t.Book.Items[item].Fixed, t.Robot, 0))
	default:
		t.Items = t.Items.With(item, 0)
	}
}

// score points at a current score, and is nil for one that the hero lacks.
// Stamina, Luck and Defence are first read through it, so that a Probe knows when they matter.
func (t *turn) score(score schema.Score) *int {
	switch {
	case !t.Uses(score):
		return nil
	case score == schema.Skill:
		return &t.Skill
	case score == schema.Stamina:
		t.touched |= StaminaGauge
		return &t.Stamina
	case score == schema.Luck:
		t.touched |= LuckGauge
		return &t.Luck
	case score == schema.Fate:
		return &t.Fate
	case score == schema.Defence && t.Robot != 0:
		t.touched |= DefenceGauge
		return &t.Defence
	}
	return nil
}

// initial points at a score's Initial value. Fate has none.
func (t *turn) initial(score schema.Score) *int {
	switch score {
	case schema.Skill:
		return &t.InitialSkill
	case schema.Stamina:
		return &t.InitialStamina
	case schema.Luck:
		return &t.InitialLuck
	case schema.Defence:
		return &t.InitialDefence
	default:
		return nil
	}
}

func (t *turn) counter(i int) int {
	if i == t.gauged {
		t.touched |= CounterGauge
	}
	return t.Counters.At(i)
}

func (t *turn) changeFigure(e *schema.Effect) {
	if e.Score != "" {
		t.changeScore(e)
	} else if i, ok := t.Index.Counters[e.Name]; ok {
		t.changeCounter(e, i)
	}
}

// counterAtFirst is the Initial value of a counter that is a score, and the start of any other.
func (t *turn) counterAtFirst(i int) int {
	if i < 0 || t.scores[i] != nil {
		return t.Initials.At(i)
	}
	return t.Book.Counters[i].Start
}

func (t *turn) changeCounter(e *schema.Effect, i int) {
	first, most := t.counterAtFirst(i), cmp.Or(t.Book.Counters[i].Max, limits.Number)
	capped := t.scores[i] != nil && t.scores[i].Capped
	var event Event
	if e.Initial {
		event = t.changed(e, first, first, 0, most)
		t.Initials, t.Counters = t.Initials.With(i, event.After), t.Counters.With(i, min(t.counter(i), pick(capped, event.After, most)))
	} else {
		event = t.changed(e, t.counter(i), first, 0, pick(capped, first, most))
		t.Counters = t.Counters.With(i, event.After)
	}
	if !t.Book.Counters[i].Hidden {
		t.tell(event)
	}
}

func (t *turn) changeScore(e *schema.Effect) {
	score, initial := t.score(e.Score), t.initial(e.Score)
	var event Event
	switch {
	case score == nil:
		return
	case initial == nil:
		event = t.changed(e, *score, 0, -limits.Number, limits.Number)
		*score = event.After
	case e.Initial:
		event = t.changed(e, *initial, *initial, 0, limits.Number)
		*initial, *score = event.After, min(*score, event.After)
	default:
		event = t.changed(e, *score, *initial, 0, *initial)
		*score = event.After
	}
	t.tell(event)
	if *score == 0 && e.Score == schema.Stamina {
		t.finish(Killed)
	} else if *score == 0 && e.Score == schema.Defence {
		t.destroyRobot()
	}
}

// changed works out what an effect makes of a figure, within its bounds.
func (t *turn) changed(e *schema.Effect, value, restored, least, most int) Event {
	event := Event{Kind: Applied, Effect: e, Before: value, Roll: t.roll(e.Amount)}
	amount := pick(e.Amount.Count > 0, max(event.Roll.Total, 0), event.Roll.Total)
	if e.By != nil {
		event.Roll = t.throw(e.By)
		amount = pick(e.Op == schema.Set, event.Roll.Total, max(event.Roll.Total, 0))
	}
	//exhaustive:ignore // only what changes a figure comes here
	switch e.Op {
	case schema.Gain:
		value += amount
	case schema.Loss:
		value -= amount
	case schema.Set:
		value = amount
	default:
		value = restored
	}
	event.After = min(max(value, least), most)
	return event
}
