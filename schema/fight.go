package schema

import "encoding/json"

// Fight is a fight against one or more enemies, or one assault of a duel.
type Fight struct {
	// Enemies are indexes in the paragraph's Enemies.
	Enemies []int `json:"enemies"`
	// Manual fights are played by the reader, who then says how they ended.
	Manual bool `json:"manual,omitempty"`
	// Again says that the enemies still have the wounds of their last fight.
	Again bool `json:"again,omitempty"`
	// Rules are judged when the fight starts. Attack rules add up; of the others, the last of its kind wins.
	Rules []FightRule `json:"rules,omitempty"`
	// Exits holds one entry for each step or choice that waits on an outcome of this fight.
	//
	// A Win needs no entry: it reads on, except in a duel, where only an assault that both sides survive does.
	Exits []Exit `json:"exits,omitempty"`
}

// Exit is a way in which a fight can end. It can be taken only while If holds.
type Exit struct {
	Kind OutcomeKind `json:"kind"`
	// N is the Outcome's N.
	N  int        `json:"n,omitempty"`
	If *Condition `json:"if,omitempty"`
	// ReadsOn is set when this outcome has no link or ending of its own, so the rest of the paragraph follows it.
	ReadsOn bool `json:"readsOn,omitempty"`
}

// FightRule changes how a fight is played.
type FightRule struct {
	Kind FightRuleKind `json:"kind"`
	Guard
	// Value is the figure of Attack, Deal, Suffer and HeroGuard.
	Value int `json:"value,omitempty"`
	// Dice is the Attack Force of Blow.
	Dice Dice `json:"dice,omitzero"`
	// By, if it is set, stands for Value.
	By *Formula `json:"by,omitempty"`
	// A House rule plays Do at the moment When, if its Guard holds then; with EachFoe, once for each enemy who fights.
	When    Moment        `json:"when,omitempty"`
	EachFoe bool          `json:"eachFoe,omitempty"`
	Do      []Instruction `json:"do,omitempty"`
	// Label is what the reader is offered, at a moment that is theirs to choose.
	Label string `json:"label,omitempty"`
	// Against limits the rule to enemies with that tag.
	Against string   `json:"against,omitempty"`
	At      Position `json:"at"`
}

// FightRuleKind says what a fight rule changes.
type FightRuleKind string

// The fight rules.
const (
	Together   FightRuleKind = "together"
	Attack     FightRuleKind = "attack"
	Deal       FightRuleKind = "deal"
	Suffer     FightRuleKind = "take"
	FleeAlways FightRuleKind = "flee-always"
	ByHand     FightRuleKind = "manual"
	FleeFree   FightRuleKind = "flee-free"
	AllyFirst  FightRuleKind = "ally-first" // allies take the hero's place for as long as one stands
	House      FightRuleKind = "house"

	HeroGuard FightRuleKind = "guard"
	Blow      FightRuleKind = "blow"
	Throw     FightRuleKind = "throw" // `blow none`: a hit does no damage
	NoParry   FightRuleKind = "no-parry"
	NoRiposte FightRuleKind = "no-riposte"
	NoForce   FightRuleKind = "no-force"
)

// Enemy is one stat block, or one row of a table of them. A field that could not be read is zero, and the fight manual.
type Enemy struct {
	Name string `json:"name"`
	// ID is the name without case or accents. It ties together the paragraphs of one duel.
	ID        string    `json:"id"`
	Kind      EnemyKind `json:"kind"`
	Skill     int       `json:"skill,omitempty"`
	Stamina   int       `json:"stamina,omitempty"`
	Defence   int       `json:"defence,omitempty"`
	Speed     Speed     `json:"speed,omitempty"`
	Endurance int       `json:"endurance,omitempty"`
	Damage    Dice      `json:"damage,omitzero"`
	// Figures holds those that the book's System adds.
	Figures []Stat `json:"figures,omitempty"`
	// Ally is set for a creature on the hero's side, which is in no Fight's Enemies.
	Ally      bool     `json:"ally,omitempty"`
	Abilities string   `json:"abilities,omitempty"`
	Tags      []string `json:"tags,omitempty"`
	At        Position `json:"at"`
	// Helpless is set when the book prints 0 for its Skill, or for its Defence in a duel.
	Helpless bool `json:"-"`
}

// MarshalJSON leaves out a figure that could not be read, but keeps the 0 of an enemy who is Helpless.
func (e Enemy) MarshalJSON() ([]byte, error) {
	type figures Enemy
	switch {
	case !e.Helpless:
		return json.Marshal(figures(e))
	case e.Kind == DuelEnemy:
		return json.Marshal(struct {
			figures
			Defence int `json:"defence"`
		}{figures: figures(e)})
	}
	return json.Marshal(struct {
		figures
		Skill int `json:"skill"`
	}{figures: figures(e)})
}

// Stat is one figure of a stat block.
type Stat struct {
	ID    string `json:"id"`
	Value Dice   `json:"value"`
}

// EnemyKind says which stat block an enemy has.
type EnemyKind string

// The kinds of enemy.
const (
	FootEnemy  EnemyKind = "on-foot" // Skill, Stamina
	RobotEnemy EnemyKind = "robot"   // Defence, Speed, Skill
	DuelEnemy  EnemyKind = "duel"    // Defence, Endurance, Damage
	OwnEnemy   EnemyKind = "own"     // Figures, and Stamina for the one that wounds come off
)

// Robot is a robot that the hero can pilot.
type Robot struct {
	Name      string   `json:"name"`
	ID        string   `json:"id"`
	Defence   int      `json:"defence"`
	Speed     Speed    `json:"speed,omitempty"`
	Bonus     int      `json:"bonus"`
	Abilities string   `json:"abilities,omitempty"`
	Tags      []string `json:"tags,omitempty"`
	// Rules hold in all its fights, ahead of the paragraph's own. A value left to the reader gives a ByHand rule.
	Rules []FightRule `json:"rules,omitempty"`
	// Paragraph is the id of the one that first prints its stat block; it is empty for a section.
	Paragraph string   `json:"paragraph,omitempty"`
	At        Position `json:"at"`
}

// Speed is how fast a robot is.
type Speed string

// The speeds, slowest first.
const (
	Slow     Speed = "slow"
	Medium   Speed = "medium"
	Fast     Speed = "fast"
	VeryFast Speed = "very-fast"
)

// Rank orders speeds from 1 for Slow to 4 for VeryFast. No speed ranks 0.
func (s Speed) Rank() int {
	for i, speed := range [...]Speed{Slow, Medium, Fast, VeryFast} {
		if s == speed {
			return i + 1
		}
	}
	return 0
}
