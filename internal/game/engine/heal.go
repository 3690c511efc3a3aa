package engine

import (
	"slices"

	"gbtool/schema"
)

// MayHeal reports whether a hero who has Stamina is at rest.
func (g *Game) MayHeal(s *State) bool { return s.atRest() && g.Uses(schema.Stamina) }

// atRest reports whether the game is waiting outside any fight.
func (s *State) atRest() bool {
	switch s.Phase {
	case Fork, Testing, Facing, Judging, Choosing:
		return s.Duel.Foe == ""
	default:
		return false
	}
}

// Healed is the Stamina after regaining some points.
func Healed(stamina, points, initial int) int { return min(stamina+points, initial) }

// remedies adds an option for each healing counter and item that the hero has.
func (t *turn) remedies(options []Option) []Option {
	if !t.MayHeal(&t.State) {
		return options
	}
	for i := range t.Book.Counters {
		if t.Book.Counters[i].Heals > 0 && t.counter(i) > 0 {
			options = append(options, t.remedy(UseCounter, i))
		}
	}
	for i := range t.Items.Len() {
		if t.Book.Items[i].Heals > 0 && t.Has(i) {
			options = append(options, t.remedy(UseItem, i))
		}
	}
	return options
}

func (t *turn) remedy(kind ActionKind, index int) Option {
	return Option{Action: Action{Kind: kind, Index: index}, Closed: closedIf(*t.score(schema.Stamina) >= t.InitialStamina, Unhurt)}
}

func (t *turn) heal(action Action) {
	event := Event{Kind: Used, Before: *t.score(schema.Stamina)}
	var points int
	if i := action.Index; action.Kind == UseItem {
		event.Name, points = t.Book.Items[i].ID, t.Book.Items[i].Heals
		t.Items = t.Items.With(i, 0)
	} else {
		event.Name, points = t.Book.Counters[i].ID, t.Book.Counters[i].Heals
		t.Counters = t.Counters.With(i, t.counter(i)-1)
	}
	t.Stamina = Healed(t.Stamina, points, t.InitialStamina)
	event.After = t.Stamina
	t.tell(event)
	if t.Phase == Choosing {
		t.offerChoices()
	}
}

// mayOpen reports whether a reader with no open choice can still do something that bears on one: heal, or play a house rule.
func (t *turn) mayOpen() bool {
	heals, conditional := false, false
	options, _, _ := t.choices(nil, len(t.paragraph().Choices))
	for _, option := range options {
		EachQuestion(option.If, func(c *schema.Condition) {
			item, counter := lookUp(t.Index.Items, c.Name), lookUp(t.Index.Counters, c.Name)
			conditional = true
			heals = heals || c.Op == schema.ScoreIs && c.Name == string(schema.Stamina) ||
				c.Op == schema.HasItem && item >= 0 && t.Book.Items[item].Heals > 0 ||
				c.Op == schema.CounterIs && counter >= 0 && t.Book.Counters[counter].Heals > 0
		})
	}
	return conditional && t.Duel.Foe == "" && len(t.playable(nil, anyTime)) > 0 ||
		heals && slices.ContainsFunc(t.remedies(nil), func(o Option) bool { return o.Closed == "" })
}
