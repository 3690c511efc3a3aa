package statblock

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Kind is what a stat block describes.
type Kind int

// The kinds.
const (
	FootEnemy Kind = iota
	RobotEnemy
	DuelEnemy
	Robot
	// Hero is a ready-made hero, which is only printed.
	Hero
)

var required = map[Kind][]label{
	FootEnemy: {skill, stamina}, RobotEnemy: {defence, speed, skill}, DuelEnemy: {defence, stamina, damage}, Robot: {defence, speed, bonus},
}

// Kind tells the kind from the fields. Where they fit several, the rule system decides.
func (b *Block) Kind(rules schema.Rules) Kind {
	switch {
	case b.own:
		return FootEnemy
	case b.has(luck) && (b.Name == "" || !b.has(skill)):
		return Hero
	case b.has(skill) && b.has(stamina):
		return FootEnemy
	case b.has(bonus):
		return Robot
	case b.has(damage), b.has(defence) && b.has(stamina):
		return DuelEnemy
	case b.has(speed), b.has(defence) && b.has(skill):
		return RobotEnemy
	case rules == schema.Duel && !b.has(skill):
		return DuelEnemy
	case b.has(defence):
		return RobotEnemy
	}
	return FootEnemy
}

// Whole reports whether the block has the fields of its kind, and no other.
func (b *Block) Whole() bool {
	wanted := required[b.Kind("")]
	return len(b.fields) == len(wanted) && !slices.ContainsFunc(wanted, func(l label) bool { return !b.has(l) })
}

func (b *Block) field(l label) field {
	if i := slices.IndexFunc(b.fields, func(f field) bool { return f.label == l }); i >= 0 {
		return b.fields[i]
	}
	return field{label: l}
}

// Reader turns a paragraph's stat blocks into enemies and robots.
type Reader struct {
	Doc    *markup.Document
	Tokens []words.Token
	Rules  schema.Rules
	// System is the book's, and Figures those of its own stat blocks.
	System  *schema.System
	Figures []schema.Figure
	Lang    i18n.Lang
	Found   *found.List
}

func (r Reader) identity(b *Block) (name, id string, at schema.Position) {
	name = b.Name
	if name == "" {
		name = i18n.T("Enemy").In(r.Lang)
	}
	withoutNote, _, _ := strings.Cut(name, " (")
	return name, fold.ID(withoutNote), r.Doc.At(r.Tokens, b.nameAt[0], b.nameAt[1])
}

// Enemy reads an enemy's block. One that is faulty, or leaves a value to the reader, makes its fight manual.
func (r Reader) Enemy(b *Block) (enemy schema.Enemy, manual bool) {
	enemy.Name, enemy.ID, enemy.At = r.identity(b)
	enemy.Abilities = b.abilities
	if b.own {
		playable := r.ownEnemy(b, &enemy)
		return enemy, !playable
	}
	manual = !r.check(b, enemy.Name, enemy.At)
	switch b.Kind(r.Rules) {
	case RobotEnemy:
		enemy.Kind, enemy.Defence, enemy.Speed, enemy.Skill = schema.RobotEnemy, b.number(defence), b.field(speed).speed, b.number(skill)
	case DuelEnemy:
		enemy.Kind, enemy.Defence, enemy.Endurance = schema.DuelEnemy, b.number(defence), b.number(stamina)
		if f := b.field(damage); f.state == known && throw.Possible(f.dice) {
			enemy.Damage = f.dice
		}
	default:
		enemy.Kind, enemy.Skill, enemy.Stamina = schema.FootEnemy, b.number(skill), b.number(stamina)
	}
	chief := b.field(skill)
	if enemy.Kind == schema.DuelEnemy {
		chief = b.field(defence)
	}
	enemy.Helpless = chief.state == known && chief.number == 0
	return enemy, manual
}

// Robot reads the block of a robot to pilot.
func (r Reader) Robot(b *Block) schema.Robot {
	robot := schema.Robot{Defence: b.number(defence), Speed: b.field(speed).speed, Bonus: b.number(bonus), Abilities: b.abilities}
	robot.Name, robot.ID, robot.At = r.identity(b)
	if !r.check(b, robot.Name, robot.At) {
		robot.Defence = max(robot.Defence, 1)
		robot.Rules = []schema.FightRule{{Kind: schema.ByHand, At: robot.At}}
	}
	return robot
}

func (b *Block) number(l label) int {
	if f := b.field(l); f.state == known && f.number <= limits.Number && f.number >= -limits.Number {
		return f.number
	}
	return 0
}

// Display is the blocks as the reader sees them. Those that follow each other with the same labels share a block.
func (r Reader) Display(blocks []Block) []markup.StatsRange {
	var ranges []markup.StatsRange
	s := &scanner{doc: r.Doc, tokens: r.Tokens}
	cell := func(text string) schema.Block {
		if text == "" {
			return schema.Block{Kind: schema.Cell}
		}
		return schema.Block{Kind: schema.Cell, Spans: []schema.Span{{Text: text}}}
	}
	for i := range blocks {
		b := &blocks[i]
		if b.inSentence || !b.showsWhole(s) {
			continue
		}
		row := schema.Block{Kind: schema.Row, Blocks: []schema.Block{cell(b.Name)}}
		for _, f := range b.fields {
			row.Blocks = append(row.Blocks, cell(s.words(f.words[0], f.words[1])), cell(s.words(f.value[0], f.value[1])))
		}
		start, end := int(r.Tokens[b.From].Start), int(r.Tokens[b.To-1].End)
		if n := len(ranges) - 1; n >= 0 && blocks[i-1].To == b.From && ranges[n].End == int(r.Tokens[b.From-1].End) &&
			slices.EqualFunc(blocks[i-1].fields, b.fields, func(x, y field) bool { return x.label == y.label }) {
			ranges[n].End, ranges[n].Block.Blocks = end, append(ranges[n].Block.Blocks, row)
		} else {
			ranges = append(ranges, markup.StatsRange{Range: markup.Range{Start: start, End: end}, Block: schema.Block{Kind: schema.Stats, Blocks: []schema.Block{row}}})
		}
	}
	return ranges
}

// showsWhole reports whether setting the block as a table would lose no word.
func (b *Block) showsWhole(s *scanner) bool {
	last := b.fields[len(b.fields)-1].value[1]
	return b.inColumns || last > 0 && !b.misspelt && !slices.ContainsFunc(s.tokens[last:b.To], func(t words.Token) bool { return t.Kind != words.Sign })
}

// Sign is what a block tells of its book's rule system.
type Sign int

// The signs.
const (
	// BuiltIn blocks have the fields of their kind. One on foot may have more.
	BuiltIn Sign = iota
	// Outsized blocks have a Skill that no classic hero could face.
	Outsized
	// Faulty blocks lack a field, and Foreign ones have a score of their own in its place.
	Faulty
	Foreign
)

// Sign says what the block tells of its book's rule system.
func (b *Block) Sign() Sign {
	onFoot := b.has(skill) && b.has(stamina)
	switch {
	case onFoot && b.field(skill).number > 14:
		return Outsized
	case onFoot, b.Whole():
		return BuiltIn
	case b.has(other):
		return Foreign
	}
	return Faulty
}
