package engine

import (
	"fmt"
	"slices"

	"gbtool/schema"
)

// Snapshot is a State by name, for JSON. Lists follow the order of the book's own, and what is zero is left out.
type Snapshot struct {
	Paragraph string `json:"paragraph"`
	Phase     string `json:"phase"`
	End       string `json:"end,omitempty"`
	Part      Part   `json:"part,omitempty"`
	Step      int    `json:"step,omitempty"`
	Effect    int    `json:"effect,omitempty"`
	Choice    int    `json:"choice,omitempty"`
	Gone      int    `json:"gone,omitempty"`
	Cut       int    `json:"cut,omitempty"`
	// Results holds the steps that have run.
	Results []StepResult `json:"results,omitempty"`
	Spent   []int        `json:"spent,omitempty"`
	// Bookmarks holds the ids of the paragraphs noted.
	Bookmarks []string `json:"bookmarks,omitempty"`

	Scores     Hero `json:"scores,omitzero"`
	Initial    Hero `json:"initial,omitzero"`
	Fate       int  `json:"fate,omitempty"`
	FootBonus  int  `json:"footBonus,omitempty"`
	PilotBonus int  `json:"pilotBonus,omitempty"`

	Robot  RobotSheet   `json:"robot,omitzero"`
	Parked []RobotSheet `json:"parked,omitempty"`
	// Items maps each item to the robot that it is fixed to, or to "".
	Items       map[string]string `json:"items,omitempty"`
	Counters    map[string]int    `json:"counters,omitempty"`
	Codewords   []string          `json:"codewords,omitempty"`
	Disciplines []string          `json:"disciplines,omitempty"`
	Visited     []string          `json:"visited,omitempty"`

	Fight CombatSnapshot `json:"fight,omitzero"`
	Duel  Duel           `json:"duel,omitzero"`

	Picked []int    `json:"picked,omitempty"`
	Seized []string `json:"seized,omitempty"`
	// Initials, Scars and BandWounds are by the id of a counter or an enemy.
	Initials   map[string]int `json:"initials,omitempty"`
	Scars      map[string]int `json:"scars,omitempty"`
	BandWounds map[string]int `json:"bandWounds,omitempty"`
	Frame      Frame          `json:"frame,omitzero"`
	// Memory holds the rest of what house rules keep, in the engine's own packing.
	Memory string `json:"memory,omitempty"`
}

// StepResult is how one step ended.
type StepResult struct {
	Step int                `json:"step"`
	Kind schema.OutcomeKind `json:"kind"`
	N    int                `json:"n,omitempty"`
}

// RobotSheet is a robot and its damage.
type RobotSheet struct {
	ID      string `json:"id"`
	Defence int    `json:"defence"`
	Initial int    `json:"initial"`
}

// CombatSnapshot is a Combat with its lists unpacked. Wounds has no trailing zeros.
type CombatSnapshot struct {
	Rules      []int `json:"rules,omitempty"`
	Wounds     []int `json:"wounds,omitempty"`
	Rounds     int   `json:"rounds,omitempty"`
	Target     int   `json:"target,omitempty"`
	Incoming   []int `json:"incoming,omitempty"`
	Damage     int   `json:"damage,omitempty"`
	Wounded    bool  `json:"wounded,omitempty"`
	FoeWounded bool  `json:"foeWounded,omitempty"`
	Fleeing    bool  `json:"fleeing,omitempty"`
	Hampered   bool  `json:"hampered,omitempty"`
}

// Snapshot names everything in a State.
func (g *Game) Snapshot(s State) Snapshot {
	book := g.Book
	shot := Snapshot{
		Phase: s.Phase.String(), End: s.End.String(), Part: s.Part, Step: s.Step, Effect: s.Effect, Choice: s.Choice, Gone: s.Gone, Cut: s.Cut,
		Scores: Hero{Skill: s.Skill, Stamina: s.Stamina, Luck: s.Luck}, Initial: Hero{Skill: s.InitialSkill, Stamina: s.InitialStamina, Luck: s.InitialLuck},
		Fate: s.Fate, FootBonus: s.FootBonus, PilotBonus: s.PilotBonus,
		Items: map[string]string{}, Counters: map[string]int{},
		Codewords:   members(s.Codewords, func(i int) string { return book.Codewords[i].ID }),
		Disciplines: members(s.Disciplines, func(i int) string { return book.Disciplines[i].ID }),
		Visited:     members(s.Visited, func(i int) string { return book.Paragraphs[i].ID }),
		Fight:       s.Fight.snapshot(), Duel: s.Duel,
	}
	if s.Paragraph >= 0 {
		shot.Paragraph = book.Paragraphs[s.Paragraph].ID
	}
	for step := range s.Results.Len() {
		if kind, n := s.Result(step); kind != "" {
			shot.Results = append(shot.Results, StepResult{step, kind, n})
		}
	}
	shot.Spent = slices.Collect(s.Spent.All())
	for _, mark := range s.Bookmarks.All() {
		shot.Bookmarks = append(shot.Bookmarks, book.Paragraphs[mark.Paragraph].ID)
	}
	g.nameBelongings(&s.Sheet, &shot)
	shot.Picked, shot.Frame = slices.Collect(s.Picked.All()), s.Frame
	shot.Initials, shot.Scars, shot.BandWounds = byID(s.Initials, g.Index.Counters), byID(s.Scars, g.scarred), byID(s.Duel.Wounds, g.scarred)
	shot.Memory = fmt.Sprintf("%x", fmt.Sprint(s.Facts, s.Fight, s.Frame.Then, s.Outer, s.Bookmarks))
	return shot
}

func byID(numbers Ints, index map[string]int) map[string]int {
	named := map[string]int{}
	for id, i := range index {
		if numbers.At(i) != 0 {
			named[id] = numbers.At(i)
		}
	}
	return named
}

func (g *Game) nameBelongings(s *Sheet, shot *Snapshot) {
	robotID := func(robot int) string {
		if robot == 0 {
			return ""
		}
		return g.Book.Robots[robot-1].ID
	}
	shot.Robot = RobotSheet{robotID(s.Robot), s.Defence, s.InitialDefence}
	for at := 0; at < s.Parked.Len(); at += ParkedFields {
		shot.Parked = append(shot.Parked, RobotSheet{robotID(s.Parked.At(at)), s.Parked.At(at + 1), s.Parked.At(at + 2)})
	}
	for i, item := range g.Book.Items {
		if place := s.Items.At(i); place == Seized {
			shot.Seized = append(shot.Seized, item.ID)
		} else if place != 0 {
			shot.Items[item.ID] = robotID(place - Carried)
		}
	}
	for i, counter := range g.Book.Counters {
		if count := s.Counters.At(i); count != 0 {
			shot.Counters[counter.ID] = count
		}
	}
}

func (c Combat) snapshot() CombatSnapshot {
	same := func(i int) int { return i }
	shot := CombatSnapshot{
		Rules: members(c.Rules, same), Rounds: c.Rounds, Target: c.Target, Incoming: members(c.Incoming, same), Damage: c.Damage,
		Wounded: c.Wounded, FoeWounded: c.FoeWounded, Fleeing: c.Fleeing, Hampered: c.Hampered,
	}
	for i := range c.Wounds.Len() {
		shot.Wounds = append(shot.Wounds, c.Wounds.At(i))
	}
	return shot
}

func members[T any](set Set, name func(int) T) []T {
	var names []T
	for i := range set.All() {
		names = append(names, name(i))
	}
	return names
}
