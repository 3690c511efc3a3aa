package engine

// State is one moment of a game. It is a plain value: assignment copies it, and == and map keys compare it.
// Whatever no longer matters, such as a finished fight, is zero, so that equal situations are equal States.
type State struct {
	Place
	Sheet
	Fight Combat
	Duel  Duel
	Facts Facts
	// Frame is the house rule being played, and Outer holds those that it interrupted.
	Frame Frame
	Outer Ints
	// Bookmarks holds the places that the reader has noted, to come back to.
	Bookmarks Bookmarks
}

// Place is how far the reader has got.
type Place struct {
	// Paragraph is an index in the book's Paragraphs, or -1 when the book has none to start from.
	Paragraph int
	Phase     Phase
	// End is set once Phase is Over.
	End End
	// Part says whether Step indexes the paragraph's Steps or its Leaving. Effect indexes the effects being applied.
	Part         Part
	Step, Effect int
	// Choice is the index of the choice taken, when Part is not Body.
	Choice int
	// Gone counts the choices that the reader has read past.
	Gone int
	// Cut is 1 plus the step of a fight that ended by an exit that does not read on.
	Cut int
	// Results holds how each step ended, and 0 for one that has not run.
	Results Ints
	// Spent holds the choices that the reader has taken and come back from.
	Spent Set
	// Picked holds the offers taken so far from the Pick under way.
	Picked Set
}

// Sheet is the Adventure Sheet.
type Sheet struct {
	Skill, Stamina, Luck, Fate                int
	InitialSkill, InitialStamina, InitialLuck int
	// FootBonus and PilotBonus are lasting bonuses to Attack Strength, those of items aside.
	FootBonus, PilotBonus int
	// Robot is 1 plus the index of the piloted robot, and 0 on foot.
	Robot, Defence, InitialDefence int
	// Parked holds Robot, Defence and InitialDefence for each parked robot, the last one parked last.
	Parked Ints
	// Items holds, for each of the book's items, 0, Seized, Carried, or Carried plus the Robot that it is fixed to.
	Items    Ints
	Counters Ints
	// Initials holds the Initial value of each counter that is a score.
	Initials Ints
	// Scars holds the wounds that each enemy who is fought again was left with.
	Scars Ints
	// Codewords and Disciplines index the book's lists.
	Codewords, Disciplines Set
	// Visited holds the paragraphs left so far, among those that some condition asks about.
	Visited Set
}

// The values in Sheet.Items of an item that goes wherever the hero goes, and of one that has been taken away for a time.
const (
	Carried = 1
	Seized  = -2
)

// Combat is the fight, or the assault of a duel, that is under way.
type Combat struct {
	// Rules holds the fight rules in force: the robot's are numbered first, then the paragraph's.
	Rules Set
	// Wounds holds the points lost by each enemy. Enemies are numbered by their place in the schema.Fight,
	// and allies after them, by their place in the paragraph.
	Wounds Ints
	// Changes holds what house rules have added to each one's figures.
	Changes Ints
	Stage   Stage
	// Landed is set while the hero's blow has yet to be applied, and Forced when inner force doubles it.
	Landed, Forced bool
	// Rounds counts those fought, but only as far as some exit of the fight asks.
	Rounds int
	// Target is the enemy attacked in this round.
	Target int
	// Incoming holds the enemies whose blows have yet to be applied.
	Incoming Set
	// Damage is the wound about to be applied.
	Damage int
	// Wounded and FoeWounded say who has been hurt in this round, when an exit asks.
	Wounded, FoeWounded bool
	Fleeing             bool
	// Hampered is set in the assault that follows a parry.
	Hampered bool
}

// Stage says what follows once the rules and blows under way are played out.
type Stage uint8

// The stages.
const (
	inRound Stage = iota // the rules for the end of a round
	closing              // the exits, then the next round
	aside                // a rule that the reader chose between rounds: the same, but no round has been fought
	opening              // the first round
)

// Facts are what house rules ask about a fight. Each is kept only if one does, and only as far as it asks.
type Facts struct {
	Round int `json:"round,omitempty"`
	// Hits and Wounds count the rounds in a row in which the enemy, or the hero, was wounded.
	Hits   int `json:"hits,omitempty"`
	Wounds int `json:"wounds,omitempty"`
	// The others are about this round. Margins holds the clashFacts of each enemy in turn.
	Margins Ints `json:"-"`
	Double  bool `json:"double,omitempty"`
	Hit     bool `json:"hit,omitempty"`
	Wounded bool `json:"wounded,omitempty"`
}

// Duel is what a duel carries from paragraph to paragraph. Foe is empty when there is none.
type Duel struct {
	Foe       string `json:"foe"`
	Endurance int    `json:"endurance"`
	// Assaults counts those fought, but only as far as some exit in the book asks.
	Assaults int  `json:"assaults,omitempty"`
	Parried  bool `json:"parried,omitempty"`
	// Wounds stands for Endurance, which is then 0, in a duel against a band.
	Wounds Ints `json:"-"`
}

// Part is a part of a paragraph.
type Part uint8

// The parts, in the order in which they run.
const (
	Body    Part = iota // the Steps
	Chosen              // the Effects of the choice taken
	Leaving             // the Leaving steps
)

// Phase says what happens next.
type Phase uint8

// The phases. Those from Fork on wait for the reader; Start and Apply never stop at the others.
const (
	reading Phase = iota
	applying
	striking
	hurting
	resolving
	running // a house rule

	Fork      // Choose, or ReadOn
	Offering  // Take or Leave an item
	Testing   // Roll for a test or a dice table
	Facing    // before a fight's first round, or before an assault: Attack or Flee
	Fighting  // before a later round: Attack or Flee
	Dealing   // the hero's blow has landed: Accept or TryLuck
	Suffering // an enemy's blow has landed: Accept or TryLuck
	Parrying  // a riposte has landed: Accept or Parry
	Judging   // a fight or test played by hand: Declare how it ended
	Choosing  // after the last step: Choose
	Asking    // a house rule offers something: Take or Leave
	Picking   // Pick an offer, or Leave
	Dropping  // the bag is too full: Drop an item
	Over
)

// Waits reports whether the game stops in this phase.
func (p Phase) Waits() bool { return p >= Fork }

// InFight reports whether the game is in a fight that is played by the rules.
func (s *State) InFight() bool {
	return s.Frame.Fighting || s.Phase >= striking && s.Phase <= resolving || s.Phase >= Facing && s.Phase <= Parrying
}

func (p Phase) String() string {
	return [...]string{
		"reading", "applying", "striking", "hurting", "resolving", "running", "fork", "offering", "testing",
		"facing", "fighting", "dealing", "suffering", "parrying", "judging", "choosing", "asking", "picking", "dropping", "over",
	}[p]
}

// End says why a game is over.
type End uint8

// The ends. The first three are endings that the book prints.
const (
	Victory End = iota + 1
	Death
	Ended
	Killed    // Stamina fell to 0
	Wrecked   // the robot was destroyed in a fight with no exit for that
	Stuck     // no choice is open
	Broken    // the link taken leads to no paragraph
	Unwritten // a `todo` paragraph gives no way on
)

func (e End) String() string {
	return [...]string{"", "victory", "death", "end", "killed", "wrecked", "stuck", "broken", "unwritten"}[e]
}
