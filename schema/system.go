package schema

// System is a rule system: what a system file or a book's frontmatter says, with its rules lowered to instructions.
type System struct {
	// Scores are in the order of the Adventure Sheet.
	Scores []ScoreRule `json:"scores,omitempty"`
	Tests  []Test      `json:"tests,omitempty"`
	Tables []Lookup    `json:"tables,omitempty"`
	// Figures are those that an enemy's stat block has, beyond what its Kind gives it.
	Figures []Figure    `json:"figures,omitempty"`
	Fight   FightSystem `json:"fight,omitzero"`
	// Always holds the house rules that apply in the whole book.
	Always []FightRule `json:"always,omitempty"`
	// Bag is how many items the hero can carry; 0 sets no limit.
	Bag int `json:"bag,omitempty"`
	// Robots says that the hero can pilot robots.
	Robots bool `json:"robots,omitempty"`
}

// Figure is a number that has a name in the story.
type Figure struct {
	ID string `json:"id"`
	// Name and French are how it is printed in each language.
	Name    string   `json:"name"`
	French  string   `json:"french"`
	Aliases []string `json:"aliases,omitempty"`
}

// ScoreRule is one of the hero's scores.
type ScoreRule struct {
	Figure
	// Slot is the Score that stands for it in the graph: Stamina for the one that wounds come off, Fate for one
	// that can be negative. With no Slot, it is the Counter with the same id.
	Slot Score `json:"slot,omitempty"`
	// Start is how it is rolled, unless the book's Hero has dice for its Slot. The total is multiplied by Times, if that is set.
	Start Dice `json:"start,omitzero"`
	Times int  `json:"times,omitempty"`
	// Capped scores never pass their Initial value.
	Capped bool `json:"capped,omitempty"`
	// Fatal scores kill the hero at 0.
	Fatal bool `json:"fatal,omitempty"`
}

// Test is a test that a system names. Its Dice, Cost and Reach are as in a Step.
type Test struct {
	ID string `json:"id"`
	// Score is the score, or the id of the counter, that the dice are compared with or added to.
	Score Score `json:"score"`
	Dice  Dice  `json:"dice"`
	Cost  int   `json:"cost,omitempty"`
	Reach int   `json:"reach,omitempty"`
}

// Lookup is a table that a Formula reads by row and column.
type Lookup struct {
	ID string `json:"id"`
	// Rows and Columns hold the lowest number that each stands for, in rising order. Anything lower falls in the first.
	Rows    []int   `json:"rows"`
	Columns []int   `json:"columns"`
	Cells   [][]int `json:"cells"`
}

// FightSystem says how fights are played. With no Round, they are played by hand.
type FightSystem struct {
	Round []FightRule `json:"round,omitempty"`
	// Wound is what a Clash costs the loser, and Flight what fleeing costs.
	Wound  int `json:"wound,omitempty"`
	Flight int `json:"flight,omitempty"`
	// Luck lets the reader test Luck on each blow.
	Luck bool `json:"luck,omitempty"`
	// Duel makes each paragraph one round, and carries the fight on to the next that prints the same enemy.
	Duel bool `json:"duel,omitempty"`
	// Parry is what parrying a Riposte costs in the next round; 0 allows no parry.
	Parry int `json:"parry,omitempty"`
	// Force is the id of the counter that the reader may spend to double a Strike.
	Force string `json:"force,omitempty"`
}
