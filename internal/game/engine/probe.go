package engine

import "encoding/binary"

// Gauges is a set of the figures that change most often. A solver keeps them out of its graph, as the axes of arrays.
type Gauges uint8

// The gauges. In a duel, DefenceGauge is the enemy's Endurance. CounterGauge is one healing counter of the solver's choosing.
const (
	DefenceGauge Gauges = 1 << iota
	StaminaGauge
	LuckGauge
	CounterGauge
)

// Probe plays the rules in the smallest useful steps, and says which gauges each step read or wrote.
// A step goes the same way whatever the other gauges hold, and leaves them as they are.
type Probe struct {
	// StopAfterFights makes a step that ends a fight go no further.
	StopAfterFights bool
	// StopOnEntry, if set, marks the paragraphs in which a step that comes from another goes no further than the door.
	StopOnEntry []bool

	turn        turn
	main, ahead tree
	options     []Option
}

// NewProbe makes a probe for one goroutine. The counter is the index of the one that CounterGauge stands for, or -1.
func (g *Game) NewProbe(counter int) *Probe { return &Probe{turn: turn{Game: g, gauged: counter}} }

// Moves adds the open actions to a list. It leaves out healing with the gauged counter, and puts in other healing even for an
// unhurt hero. A State that does not wait has one move, the zero Action.
func (p *Probe) Moves(s *State, moves []Action) ([]Action, Gauges) {
	if !s.Phase.Waits() {
		return append(moves, Action{}), 0
	}
	t := &p.turn
	t.State, t.touched = *s, 0
	p.options = t.moves(p.options[:0])
	touched := t.touched
	p.options = t.remedies(p.options)
	for _, option := range p.options {
		if option.Closed == "" && !option.Heals() || option.Kind == UseItem || option.Kind == UseCounter && option.Index != t.gauged {
			moves = append(moves, option.Action)
		}
	}
	return moves, touched
}

// Step visits what a move can lead to. The States may repeat, need not wait, and are the visitor's to change until it returns.
func (p *Probe) Step(s *State, move Action, visit func(chance float64, next *State)) Gauges {
	if move.Heals() && s.Stamina >= s.InitialStamina {
		return StaminaGauge
	}
	t, touched := &p.turn, Gauges(0)
	p.main.each(func() {
		t.State, t.touched, t.tree, t.jumps = *s, 0, &p.main, 0
		if s.Phase.Waits() {
			t.act(move)
		} else {
			t.tick()
		}
		touched |= t.touched
		p.coast(s.Paragraph)
		visit(p.main.chance, &t.State)
	})
	return touched
}

// coast goes on for as long as neither the dice nor a gauge matter. It stops at a jump, so that a circle of them shows in the graph.
func (p *Probe) coast(from int) {
	t := &p.turn
	for t.tree = &p.ahead; !t.Phase.Waits() && t.Phase != hurting && t.jumps == 0; {
		if p.StopAfterFights && !t.InFight() || p.StopOnEntry != nil && t.Paragraph != from && p.StopOnEntry[t.Paragraph] {
			return
		}
		before := t.State
		t.touched, p.ahead.path, p.ahead.depth = 0, p.ahead.path[:0], 0
		t.tick()
		if t.touched != 0 || p.ahead.depth > 0 {
			t.State = before
			return
		}
	}
}

// AppendKey adds a short form of the State to key. Two States are equal exactly when their forms are.
func (s *State) AppendKey(key []byte) []byte {
	flags := 0
	for i, flag := range [...]bool{s.Fight.Wounded, s.Fight.FoeWounded, s.Fight.Fleeing, s.Fight.Hampered, s.Duel.Parried, s.Fight.Landed, s.Fight.Forced} {
		flags |= pick(flag, 1<<i, 0)
	}
	key = append(key, byte(s.Phase), byte(s.End), byte(s.Part), byte(flags))
	for _, n := range [...]int{
		s.Paragraph, s.Step, s.Effect, s.Choice, s.Gone, s.Cut, s.Skill, s.Stamina, s.Luck, s.Fate,
		s.InitialSkill, s.InitialStamina, s.InitialLuck, s.FootBonus, s.PilotBonus, s.Robot, s.Defence, s.InitialDefence,
		s.Fight.Rounds, s.Fight.Target, s.Fight.Damage, s.Duel.Endurance, s.Duel.Assaults,
	} {
		key = binary.AppendVarint(key, int64(n))
	}
	for _, text := range [...]string{
		string(s.Results), string(s.Parked), string(s.Items), string(s.Counters), string(s.Codewords), string(s.Disciplines),
		string(s.Visited), string(s.Fight.Rules), string(s.Fight.Wounds), string(s.Fight.Incoming), s.Duel.Foe,
		string(s.Spent), string(s.Bookmarks), string(s.Picked), string(s.Initials), string(s.Scars), string(s.Fight.Changes), string(s.Duel.Wounds), string(s.Outer),
	} {
		key = append(binary.AppendUvarint(key, uint64(len(text))), text...)
	}
	if s.Facts == (Facts{}) && s.Frame == (Frame{}) && s.Fight.Stage == inRound {
		return append(key, 0)
	}
	return s.appendRulesKey(append(key, 1))
}

// appendRulesKey is for the parts of a State that are nearly always zero.
func (s *State) appendRulesKey(key []byte) []byte {
	frame, facts := &s.Frame, &s.Facts
	for _, flag := range [...]bool{frame.Passed, frame.Fighting, facts.Double, facts.Hit, facts.Wounded} {
		key = append(key, pick[byte](flag, 1, 0))
	}
	for _, n := range [...]int{
		int(s.Fight.Stage), int(frame.When), int(frame.Then), frame.Rule, frame.At, frame.Foe, frame.Roll, frame.FoeRoll, facts.Round, facts.Hits, facts.Wounds,
	} {
		key = binary.AppendVarint(key, int64(n))
	}
	return append(key, facts.Margins...)
}
