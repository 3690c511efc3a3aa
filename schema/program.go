package schema

// Moment says when a house rule is played.
type Moment string

// The moments. The first seven are those of a fight.
const (
	AtStart     Moment = "start"
	OnDemand    Moment = "option" // the reader may play it before any round, as often as they like
	InRound     Moment = "round"  // a book's own come ahead of the system's Round
	AfterClash  Moment = "clash"  // the dice of a Clash are thrown, and no blow has landed yet
	OnHit       Moment = "hit"    // the hero's blow lands, and its damage can still change
	OnWound     Moment = "wound"  // the same for an enemy's
	AfterRound  Moment = "after"  // a round has left both sides standing
	OnEntry     Moment = "paragraph"
	AnyTime     Moment = "any-time" // the reader may play it wherever they may heal
	OnceItHolds Moment = "whenever" // a change of the sheet has made the rule's If true
)

// Instruction is one step of a house rule. A rule can only skip forwards, so it always ends.
type Instruction struct {
	Op InstructionOp `json:"op"`
	// Skip is how many instructions are passed over.
	Skip   int        `json:"skip,omitempty"`
	If     *Condition `json:"if,omitempty"`
	Effect *Effect    `json:"effect,omitempty"`
	// Test is a Step that holds only a test.
	Test    *Step     `json:"test,omitempty"`
	Dice    Dice      `json:"dice,omitzero"`
	FoeDice Dice      `json:"foeDice,omitzero"`
	Args    []Formula `json:"args,omitempty"`
	Label   string    `json:"label,omitempty"`
	End     Ending    `json:"end,omitempty"`
}

// InstructionOp says what an instruction does, and which of its fields count.
type InstructionOp string

// The instructions.
const (
	DoSkip    InstructionOp = "skip"     // Skip, unless If is set and holds
	DoAsk     InstructionOp = "ask"      // Skip, unless the reader wants what Label offers
	DoRoll    InstructionOp = "roll"     // Args[0] becomes the fact "roll"
	DoFoeRoll InstructionOp = "foe-roll" // and here the fact "foe-roll"
	DoTest    InstructionOp = "test"     // Test sets the fact "passed"
	DoEffect  InstructionOp = "effect"
	DoEnd     InstructionOp = "end"
	DoChange  InstructionOp = "change"  // Args[0], an enemy's or an ally's figure or the fact "damage", becomes Args[1]
	DoDeal    InstructionOp = "deal"    // the hero lands a blow of Args[0]
	DoTake    InstructionOp = "take"    // the enemy does
	DoClash   InstructionOp = "clash"   // Dice plus Args[0] against each enemy's FoeDice plus Args[1]; the higher lands a blow
	DoStrike  InstructionOp = "strike"  // if Dice plus Args[0] beat Args[1], the hero lands a blow of Args[2]
	DoRiposte InstructionOp = "riposte" // the same for the enemy, unless the hero parries
)

// Formula is a number that is worked out during play.
type Formula struct {
	Op   FormulaOp `json:"op"`
	Dice Dice      `json:"dice,omitzero"`
	Name string    `json:"name,omitempty"`
	Args []Formula `json:"args,omitempty"`
}

// FormulaOp says what a formula stands for.
type FormulaOp string

// The formulas. Dice are only rolled by an instruction or an effect: anywhere else they count for their mean.
const (
	DiceOf    FormulaOp = "dice"
	FigureOf  FormulaOp = "figure"  // Name is a Score or a counter's id
	InitialOf FormulaOp = "initial" // the same
	FoeOf     FormulaOp = "foe"     // Name is a figure of the enemy's stat block, or empty for the points that it has left
	AllyOf    FormulaOp = "ally"    // the same, for the first ally who still stands
	FactOf    FormulaOp = "fact"    // Name is one of those that docs/house-rules.md lists, with hyphens for spaces
	CellOf    FormulaOp = "table"   // Name is a Lookup's id, and Args its row and column
	Sum       FormulaOp = "+"
	Minus     FormulaOp = "-"
	Product   FormulaOp = "*"
	Quotient  FormulaOp = "/" // rounded down, and 0 for a division by 0
	Least     FormulaOp = "min"
	Greatest  FormulaOp = "max"
)

// Offer is one of the things that a Pick lets the reader have.
type Offer struct {
	// Label is empty when the Effects say it all.
	Label   string     `json:"label,omitempty"`
	If      *Condition `json:"if,omitempty"`
	Effects []Effect   `json:"effects"`
	// Repeats lets the reader take it more than once.
	Repeats bool `json:"repeats,omitempty"`
}
