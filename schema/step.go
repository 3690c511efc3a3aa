package schema

// Step is one thing that happens in a paragraph. Exactly one of Effects, Test, Roll, Fight and End is set.
type Step struct {
	At Position `json:"at"`
	Guard
	// Fork is how many of the paragraph's choices stand above this step as alternatives to it.
	Fork    int      `json:"fork,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Test is the score, or the id of the counter, that is tested.
	Test Score `json:"test,omitempty"`
	// Dice make a Test a plain one, which is free and ends in Pass when they come to the figure or less.
	// With a Count of 0, the test is the rule system's own, and their Bonus is added to its dice.
	Dice Dice `json:"dice,omitzero"`
	// Cost is taken off the figure after a plain test. With a Reach, the test passes when the dice plus the figure come to that or more.
	Cost  int    `json:"cost,omitempty"`
	Reach int    `json:"reach,omitempty"`
	Roll  Dice   `json:"roll,omitzero"`
	Fight *Fight `json:"fight,omitempty"`
	End   Ending `json:"end,omitempty"`
}

// Guard limits a step, a choice or a fight rule. Every part that is set must hold.
//
// Once a fight has ended by an exit that does not read on, only guards whose On names that fight or a later step hold.
type Guard struct {
	On *Outcome   `json:"on,omitempty"`
	If *Condition `json:"if,omitempty"`
	// Unless lists the Steps that must have been skipped: an `else` after conditional effects.
	Unless []int `json:"unless,omitempty"`
}

// Outcome holds when an earlier test, roll or fight of the paragraph ran and ended in that way.
type Outcome struct {
	// Step is an index in the paragraph's Steps.
	Step int         `json:"step"`
	Kind OutcomeKind `json:"kind"`
	// N is the figure of Flee (at least N rounds fought), Rounds (exactly N) and FoeAtMost (N points left or fewer).
	N int `json:"n,omitempty"`
	// Faces are the totals for which Rolled holds.
	Faces []int `json:"faces,omitempty"`
}

// OutcomeKind is a way in which a test, a roll or a fight can end.
type OutcomeKind string

// The outcomes of tests and rolls, then the exits of fights.
const (
	Lucky   OutcomeKind = "lucky"
	Unlucky OutcomeKind = "unlucky"
	Pass    OutcomeKind = "pass"
	Fail    OutcomeKind = "fail"
	Rolled  OutcomeKind = "rolled"

	Win        OutcomeKind = "win"
	Flee       OutcomeKind = "flee"
	Destroyed  OutcomeKind = "destroyed"
	Lose       OutcomeKind = "lose"
	Rounds     OutcomeKind = "rounds"
	FoeAtMost  OutcomeKind = "foe-at-most"
	Wounded    OutcomeKind = "wounded"
	FoeWounded OutcomeKind = "foe-wounded"
	Hit        OutcomeKind = "hit"
	Miss       OutcomeKind = "miss"
	// When ends a fight after a round at which its Exit's condition holds. N tells apart those of one fight.
	When OutcomeKind = "when"
)

// Score names one of the hero's scores.
type Score string

// The scores. Stamina is also the Endurance of the duel system; Defence is that of the piloted robot.
const (
	Skill   Score = "skill"
	Stamina Score = "stamina"
	Luck    Score = "luck"
	Fate    Score = "fate"
	Defence Score = "defence"
)

// Effect changes the Adventure Sheet.
type Effect struct {
	Op EffectOp `json:"op"`
	// Score is what Gain, Loss, Set, Restore and Bonus change; when it is empty, Name is a counter.
	Score Score `json:"score,omitempty"`
	// Initial makes Gain, Loss and Set change the score's Initial value; the current one only drops to fit under it.
	Initial bool `json:"initial,omitempty"`
	// Amount is negative only for Bonus and for setting Fate. A rolled total below 0 counts as 0.
	Amount Dice `json:"amount,omitzero"`
	// By, if it is set, stands for Amount.
	By      *Formula `json:"by,omitempty"`
	Applies Applies  `json:"applies,omitempty"`
	// Offers are those of a Pick. The reader takes Count of them, or any number if that is 0.
	Offers []Offer `json:"offers,omitempty"`
	Count  int     `json:"count,omitempty"`
	// Name is the id of a counter, item, codeword, discipline or robot. It is empty in a plain Remount.
	Name string   `json:"name,omitempty"`
	At   Position `json:"at"`
}

// EffectOp says what an effect does.
type EffectOp string

// The effects.
const (
	Gain    EffectOp = "gain"
	Loss    EffectOp = "loss"
	Set     EffectOp = "set"
	Restore EffectOp = "restore" // back to the Initial value
	Bonus   EffectOp = "bonus"   // to Attack Strength, for good, in the fights that Applies names

	Take    EffectOp = "take"
	MayTake EffectOp = "may-take"
	Drop    EffectOp = "drop"
	Note    EffectOp = "note"
	Erase   EffectOp = "erase"
	Learn   EffectOp = "learn"
	Seize   EffectOp = "seize" // the item is lost until a Regain
	Regain  EffectOp = "regain"
	Pick    EffectOp = "pick"

	Pilot    EffectOp = "pilot"
	Dismount EffectOp = "dismount"
	Remount  EffectOp = "remount"
	Abandon  EffectOp = "abandon"
	Become   EffectOp = "become" // the robot turns into another, and keeps its damage

	DuelOver EffectOp = "duel-over"
)

// Condition is a question about the Adventure Sheet.
type Condition struct {
	Op ConditionOp `json:"op"`
	// Name is the id or tag asked about, or a Score for ScoreIs. It is empty in IsPiloting any robot.
	Name string `json:"name,omitempty"`
	// Compare is one of < <= = != >= >, against Value, or against Speed for SpeedIs.
	Compare string `json:"compare,omitempty"`
	Value   int    `json:"value,omitempty"`
	Speed   Speed  `json:"speed,omitempty"`
	// Sides are the two numbers of Compares.
	Sides []Formula `json:"sides,omitempty"`
	// Args are the operands of Not, And and Or.
	Args []Condition `json:"args,omitempty"`
	At   Position    `json:"at,omitzero"`
}

// ConditionOp says what a condition asks.
type ConditionOp string

// The conditions. SpeedIs, RobotTag and a ScoreIs about Defence are false on foot.
const (
	HasItem       ConditionOp = "item"
	HasCodeword   ConditionOp = "codeword"
	HasDiscipline ConditionOp = "discipline"
	Visited       ConditionOp = "visited" // entered before the present entry
	IsPiloting    ConditionOp = "piloting"
	RobotTag      ConditionOp = "robot-tag"
	SpeedIs       ConditionOp = "speed"
	ScoreIs       ConditionOp = "score"
	CounterIs     ConditionOp = "counter"
	Compares      ConditionOp = "compare"
	Not           ConditionOp = "not"
	And           ConditionOp = "and"
	Or            ConditionOp = "or"
)
