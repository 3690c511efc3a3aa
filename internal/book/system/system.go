// Package system holds the built-in rule systems, each a file that a writer could have written, and answers questions about any system.
package system

import (
	"embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"gbtool/schema"
)

//go:embed *.yaml
var files embed.FS

// lowered is what the parser makes of the three systems that a graph of format 1 only names. Any other is spelt out in the graph.
//
//go:generate go test ../../../parser -run BuiltInSystems -lower
//go:embed lowered.json
var lowered []byte

var builtIn = sync.OnceValue(func() (systems map[schema.Rules]*schema.System) {
	_ = json.Unmarshal(lowered, &systems) // the parser's tests write it, and check it
	return systems
})

// Names lists the built-in systems.
func Names() (names []schema.Rules) {
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		names = append(names, schema.Rules(strings.TrimSuffix(entry.Name(), ".yaml")))
	}
	return names
}

// File is the text of a built-in system, or nil.
func File(rules schema.Rules) []byte {
	text, _ := files.ReadFile(string(rules) + ".yaml")
	return text
}

var none schema.System

// Named is a system that IsKnownByName. Any other name gives one with no rules at all.
func Named(rules schema.Rules) *schema.System {
	if system := builtIn()[rules]; system != nil {
		return system
	}
	return &none
}

// IsKnownByName reports whether a graph can name that system without spelling it out.
func IsKnownByName(rules schema.Rules) bool { return builtIn()[rules] != nil }

// Of is the system that a book is played by.
func Of(book *schema.Book) *schema.System {
	if book.System != nil {
		return book.System
	}
	return Named(book.Rules)
}

// Score finds a score by its slot, or by its id if it has none. It is nil for one that the system lacks.
func Score(system *schema.System, id schema.Score) *schema.ScoreRule {
	for i := range system.Scores {
		if Key(&system.Scores[i]) == id {
			return &system.Scores[i]
		}
	}
	return nil
}

// Key is what the graph calls a score.
func Key(score *schema.ScoreRule) schema.Score {
	if score.Slot != "" {
		return score.Slot
	}
	return schema.Score(score.ID)
}

// Has reports whether a system has a score in that slot.
func Has(system *schema.System, slot schema.Score) bool {
	score := Score(system, slot)
	return score != nil && score.Slot != "" || slot == schema.Defence && system.Robots
}

// Test finds a test by its id, or gives nil.
func Test(system *schema.System, id schema.Score) *schema.Test {
	for i := range system.Tests {
		if system.Tests[i].ID == string(id) {
			return &system.Tests[i]
		}
	}
	return nil
}

// Plays reports whether a system's round has an instruction of that kind.
func Plays(system *schema.System, op schema.InstructionOp) bool {
	return slices.ContainsFunc(system.Fight.Round, func(line schema.FightRule) bool {
		return slices.ContainsFunc(line.Do, func(in schema.Instruction) bool { return in.Op == op })
	})
}

// Start is how the first value of a score is found.
type Start struct {
	Dice  schema.Dice
	Times int
}

// StartOf is how a book's hero gets the score with that key. It is always 0 for one that the system lacks.
func StartOf(book *schema.Book, key schema.Score) Start {
	score := Score(Of(book), key)
	if score == nil {
		return Start{}
	}
	start := Start{score.Start, max(score.Times, 1)}
	switch score.Slot {
	case schema.Skill:
		start.Dice = book.Hero.Skill
	case schema.Stamina:
		start.Dice = book.Hero.Stamina
	case schema.Luck:
		start.Dice = book.Hero.Luck
	default:
	}
	return start
}

// Value is the score that a total of the dice gives.
func (s Start) Value(total int) int { return max(total, 0) * s.Times }

// Values lists every score that the dice can give, the lowest first.
func (s Start) Values() (values []int) {
	for total := s.Dice.Min(); total <= s.Dice.Max(); total++ {
		values = append(values, s.Value(total))
	}
	return slices.Compact(values)
}
