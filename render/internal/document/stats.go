package document

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gbtool/schema"
)

// Creature is one row of a Stats block.
type Creature struct {
	Name   string
	Fields []Field
}

// Field is one score of a Creature. Its Label has no colon.
type Field struct {
	Label, Value string
}

// Creatures reads a Stats block.
func Creatures(block schema.Block) []Creature {
	var creatures []Creature
	for _, row := range block.Blocks {
		if len(row.Blocks) == 0 {
			continue
		}
		cell := func(i int) string { return Plain(row.Blocks[i : i+1]) }
		creature := Creature{Name: cell(0)}
		for i := 1; i+1 < len(row.Blocks); i += 2 {
			creature.Fields = append(creature.Fields, Field{Label: strings.TrimRight(cell(i), ": \u00A0"), Value: cell(i + 1)})
		}
		creatures = append(creatures, creature)
	}
	return creatures
}

// Colon is what stands between a label and its value in a stat block.
func (d *Document) Colon() string { return d.T(" ") }

// IsNote tells words, such as special abilities, from a score.
func (f Field) IsNote() bool {
	return utf8.RuneCountInString(f.Value) > 16 || utf8.RuneCountInString(f.Label) > 16 && !strings.ContainsAny(f.Value, "0123456789")
}

// Tabular says whether there are several creatures with the same scores, which read best in columns.
func Tabular(creatures []Creature) bool {
	for _, creature := range creatures {
		if !slices.EqualFunc(creature.Fields, creatures[0].Fields, func(a, b Field) bool { return a.Label == b.Label && !a.IsNote() }) {
			return false
		}
	}
	return len(creatures) > 1
}

// ContinuesStats says whether blocks[i] is a line such as "SPECIAL ABILITIES: None", which is set with the stat block above it.
func ContinuesStats(blocks []schema.Block, i int) bool {
	if i == 0 || i >= len(blocks) || blocks[i-1].Kind != schema.Stats || blocks[i].Kind != schema.Prose {
		return false
	}
	label, _, found := strings.Cut(Plain(blocks[i:i+1]), ":")
	return found && len(label) < 40 && label == strings.ToUpper(label) && label != strings.ToLower(label)
}
