// Package schema holds the graph of a gamebook, and the JSON Schemas that check it and its frontmatter.
//
// The parser turns prose and marks into the same steps; everything after it reads only this graph.
package schema

// Format is the version of the graph's JSON, and of the book format that it is compiled from.
const Format = 1

// Book is a whole compiled gamebook.
type Book struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	Author string `json:"author,omitempty"`
	// Description is the back-cover text.
	Description string `json:"description,omitempty"`
	// Cover is the path of an image, relative to Dir.
	Cover string `json:"cover,omitempty"`
	// Publishing is left out of the JSON of a book that sets none of it.
	Publishing Publishing `json:"publishing,omitzero"`
	// Lang is a code such as "fr", "en" or "it".
	Lang  string `json:"lang"`
	Rules Rules  `json:"rules"`
	// System is set when the book adds to its Rules, and then holds all of them.
	System *System `json:"system,omitempty"`
	// Inferred lists which of "title", "lang" and "rules" the frontmatter left to gbtool.
	Inferred []string `json:"inferred,omitempty"`
	// Start is the id of the first paragraph played.
	Start string `json:"start"`
	// Victories is how many victory endings must be attainable; 0 asks for no count.
	Victories int     `json:"victories,omitempty"`
	Options   Options `json:"options"`
	Hero      Hero    `json:"hero"`
	// Items and Counters include those that the rule system provides.
	Items       []Item    `json:"items,omitempty"`
	Counters    []Counter `json:"counters,omitempty"`
	Codewords   []Name    `json:"codewords,omitempty"`
	Disciplines []Name    `json:"disciplines,omitempty"`
	// Robots are those that the hero can pilot.
	Robots []Robot `json:"robots"`
	// Lint maps a lint rule to "error", "warning", "note" or "off".
	Lint     map[string]string `json:"lint,omitempty"`
	Sections []Section         `json:"sections,omitempty"`
	// Paragraphs are in source order. Their ids are distinct: of two with one id, the first is kept.
	Paragraphs []Paragraph `json:"paragraphs"`
	// Dir is the folder that file and image paths are relative to.
	Dir string `json:"-"`
	// Embedded holds, by path, the pictures that came inside the manuscript's own file.
	Embedded map[string][]byte `json:"-"`
}

// Index maps each paragraph's id to its place in Paragraphs. A broken link's target is absent from it.
func (b *Book) Index() map[string]int {
	index := make(map[string]int, len(b.Paragraphs))
	for i := range b.Paragraphs {
		index[b.Paragraphs[i].ID] = i
	}
	return index
}

// Rules names a rule system.
type Rules string

// The rule systems. Under NoRules the reader plays the book's own system by hand.
const (
	Classic Rules = "classic"
	Robots  Rules = "robots"
	Duel    Rules = "duel"
	NoRules Rules = "none"
	// OwnRules start from nothing: the book's System says it all.
	OwnRules Rules = "own"
)

// Options choose between readings of the rules. The zero value is the default reading.
type Options struct {
	// FleeAtEqualSpeed lets a robot flee an enemy as fast as itself (`flee_speed: not-slower`).
	FleeAtEqualSpeed bool `json:"fleeAtEqualSpeed,omitempty"`
	// ParryHampersAttack puts a parry's -2 on the next attack roll (`parry_penalty: attack`).
	ParryHampersAttack bool `json:"parryHampersAttack,omitempty"`
	// NoUndo takes undo away from the player (`undo: false`).
	NoUndo bool `json:"noUndo,omitempty"`
}

// Hero says how a new hero is rolled. A score that the rule system lacks is zero.
type Hero struct {
	Skill Dice `json:"skill,omitzero"`
	// Stamina is also the Endurance of the duel system.
	Stamina Dice `json:"stamina,omitzero"`
	Luck    Dice `json:"luck,omitzero"`
	// Blow is the Attack Force in a duel whose paragraph gives none.
	Blow  Dice     `json:"blow,omitzero"`
	Items []string `json:"items,omitempty"`
}

// Item is something that the hero can carry.
type Item struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	// Skill is added to Attack Strength in the fights that Applies names.
	Skill   int     `json:"skill,omitempty"`
	Applies Applies `json:"applies,omitempty"`
	// Heals is the Stamina regained by using the item up.
	Heals int `json:"heals,omitempty"`
	// Fixed items stay with the robot that was piloted when they were taken.
	Fixed bool `json:"fixed,omitempty"`
	// Weightless items take no room in the bag.
	Weightless bool `json:"weightless,omitempty"`
	// Serial is a model or serial number, for the Adventure Sheet.
	Serial string `json:"serial,omitempty"`
	// Inferred is set for one that the book only names in its prose. Not every gain of it is known.
	Inferred bool `json:"inferred,omitempty"`
	// At is zero for an item that the rule system provides.
	At Position `json:"at,omitzero"`
}

// Applies says in which fights a bonus counts.
type Applies string

// The kinds of fight that a bonus can be limited to.
const (
	Always   Applies = "always"
	OnFoot   Applies = "on-foot"
	Piloting Applies = "piloting"
)

// Counter is a number on the Adventure Sheet. It never goes below 0.
type Counter struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Start int    `json:"start"`
	// Heals is the Stamina regained by spending one.
	Heals int `json:"heals,omitempty"`
	// Max, if it is set, is the most that it can reach.
	Max int `json:"max,omitempty"`
	// Hidden counters are not shown to the reader.
	Hidden bool `json:"hidden,omitempty"`
	// Inferred is as for an Item. Its Start is not known either.
	Inferred bool `json:"inferred,omitempty"`
	// At is zero for a counter that the rule system provides.
	At Position `json:"at,omitzero"`
}

// The ids of the counters that come with the robots and duel systems.
const (
	Pills      = "pills"
	InnerForce = "inner-force"
)

// Name is a declared codeword or discipline.
type Name struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Inferred is as for an Item.
	Inferred bool     `json:"inferred,omitempty"`
	At       Position `json:"at,omitzero"`
}
