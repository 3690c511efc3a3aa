package engine

import (
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// Action is something that the reader does.
type Action struct {
	Kind  ActionKind `json:"kind"`
	Index int        `json:"index,omitempty"`
	// Force spends a point of inner force on an Attack in a duel.
	Force bool `json:"force,omitempty"`
	// Foe is the enemy whom a Play in a fight is aimed at.
	Foe int `json:"foe,omitempty"`
	// Outcome is what Declare says; Index is then its N.
	Outcome schema.OutcomeKind `json:"outcome,omitempty"`
}

// ActionKind says what an action does.
type ActionKind string

// The actions.
const (
	Choose     ActionKind = "choose" // Index is in the paragraph's Choices
	ReadOn     ActionKind = "read-on"
	Take       ActionKind = "take"
	Leave      ActionKind = "leave"
	Roll       ActionKind = "roll"
	Attack     ActionKind = "attack" // Index is the enemy's place in the fight
	Flee       ActionKind = "flee"
	Accept     ActionKind = "accept"
	TryLuck    ActionKind = "luck"
	Parry      ActionKind = "parry"
	Declare    ActionKind = "declare"
	Play       ActionKind = "play"        // Index is that of a house rule: see Game.Rule
	Pick       ActionKind = "pick"        // Index is in the Offers of the effect
	Drop       ActionKind = "drop"        // Index is in the book's Items
	UseCounter ActionKind = "use-counter" // Index is in the book's Counters
	UseItem    ActionKind = "use-item"    // Index is in the book's Items
)

// Heals reports whether the action uses up something to regain Stamina.
func (a Action) Heals() bool { return a.Kind == UseCounter || a.Kind == UseItem }

// Two ways for a fight to end that no exit waits on.
const (
	Survived schema.OutcomeKind = "survived" // both sides live through an assault
	Died     schema.OutcomeKind = "died"     // the hero is killed in a fight played by hand
)

// Option is an action, and why it is closed if it is.
type Option struct {
	Action
	Closed Reason `json:"closed,omitempty"`
	// If is the condition that fails, when Closed is Unmet.
	If *schema.Condition `json:"-"`
}

// Reason says why an option is closed.
type Reason string

// The reasons.
const (
	OtherOutcome Reason = "outcome"   // the dice or the fight went another way
	Unmet        Reason = "condition" // its condition does not hold
	Spent        Reason = "spent"     // the reader has come back from it, or has no place to go back to
	Overruled    Reason = "must"      // another choice must be taken
	TooSlow      Reason = "too-slow"  // the enemy is too fast to flee
	TooSoon      Reason = "too-soon"  // more rounds must be fought before fleeing
	Unhurt       Reason = "unhurt"    // Stamina is at its Initial value
)

// Event is something that happened, for the reader to be told.
type Event struct {
	Kind EventKind `json:"kind"`
	// Paragraph is the index of the one that it happened in.
	Paragraph int `json:"paragraph"`
	// Enemy is an index in that paragraph's Enemies.
	Enemy int `json:"enemy,omitempty"`
	// Ally is the name of the one who makes Roll in the hero's place.
	Ally string `json:"ally,omitempty"`
	// Roll is the hero's, and FoeRoll the enemy's. Their totals include every bonus.
	Roll    dice.Roll `json:"roll,omitzero"`
	FoeRoll dice.Roll `json:"foeRoll,omitzero"`
	// Against is the figure that Roll or FoeRoll was compared with.
	Against int                `json:"against,omitempty"`
	Score   schema.Score       `json:"score,omitempty"`
	Outcome schema.OutcomeKind `json:"outcome,omitempty"`
	Effect  *schema.Effect     `json:"effect,omitempty"`
	// Before and After are the score, counter or enemy's points that changed.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
	// Name is the id of what was Used, of the robot that was Destroyed or of the figure that was Changed, or the label of what was Played.
	Name string `json:"name,omitempty"`
	// Unseen holds the limits on the text that the reader who Entered does not meet.
	Unseen []*schema.Only `json:"-"`
}

// EventKind says what happened, and which fields of the Event tell of it.
type EventKind string

// The events.
const (
	Entered    EventKind = "entered"
	Applied    EventKind = "applied"     // Effect; for a figure, Roll, Before and After
	Used       EventKind = "used"        // Name, Before, After
	Tested     EventKind = "tested"      // Score, Roll, Against, Outcome
	Rolled     EventKind = "rolled"      // Roll
	Clashed    EventKind = "clashed"     // Enemy, Roll, FoeRoll; Outcome is FoeWounded, Wounded or empty
	Struck     EventKind = "struck"      // Enemy, Roll, Against; Outcome is Hit or Miss
	Riposted   EventKind = "riposted"    // Enemy, FoeRoll, Against; Outcome is Hit or Miss
	Parried    EventKind = "parried"     // Roll, Against; Outcome is Pass or Fail
	Damaged    EventKind = "damaged"     // in a duel, the Roll or FoeRoll for the wound that follows
	FoeHurt    EventKind = "foe-hurt"    // Enemy, Before, After
	Hurt       EventKind = "hurt"        // Score, Before, After
	FoeRolled  EventKind = "foe-rolled"  // Enemy, FoeRoll
	Changed    EventKind = "changed"     // Enemy, Name, Before, After
	AllyHurt   EventKind = "ally-hurt"   // Enemy, Before, After
	Played     EventKind = "played"      // Name
	Destroyed  EventKind = "destroyed"   // Name
	FightEnded EventKind = "fight-ended" // Outcome
)
