package engine

import (
	"slices"

	"gbtool/schema"
)

// Frame is how far the house rules of one moment have been played. It is zero when none is.
type Frame struct {
	When moment `json:"when,omitempty"`
	// Rule is an index in the plan, At one in that rule's instructions, and Foe the enemy that it is played for.
	Rule int `json:"rule,omitempty"`
	At   int `json:"at,omitempty"`
	Foe  int `json:"foe,omitempty"`
	// Roll, FoeRoll and Passed last until the end of the rule.
	Roll     int  `json:"roll,omitempty"`
	FoeRoll  int  `json:"foeRoll,omitempty"`
	Passed   bool `json:"passed,omitempty"`
	Fighting bool `json:"fighting,omitempty"`
	// Then is the phase that follows the last rule.
	Then Phase `json:"-"`
}

const frameFields = 9

func (t *turn) push(frame Frame) {
	frame.Fighting = t.InFight() && t.Phase != Facing
	if f := t.Frame; f.When != 0 {
		// The field that is never 0 comes last, since Ints drops trailing zeros.
		t.Outer += intsOf([]int{f.Rule, f.At, f.Foe, f.Roll, f.FoeRoll, pick(f.Passed, 1, 0), pick(f.Fighting, 1, 0), int(f.Then), int(f.When)})
	}
	t.Frame, t.Phase = frame, running
}

func (t *turn) pop() {
	t.Phase, t.Frame = t.Frame.Then, Frame{}
	if at := t.Outer.Len() - frameFields; at >= 0 {
		field := func(i int) int { return t.Outer.At(at + i) }
		t.Frame = Frame{moment(field(8)), field(0), field(1), field(2), field(3), field(4), field(5) != 0, field(6) != 0, Phase(field(7))}
		t.Outer = t.Outer.Without(at, at+frameFields)
	}
}

// resumption is the phase to come back to after a rule that interrupts. The rule may open or close a choice, so they are listed afresh.
func (t *turn) resumption() Phase {
	return pick(t.Phase == Choosing, reading, t.Phase)
}

// call plays the rules of a moment, and goes on to a phase.
func (t *turn) call(when moment, foe int, then Phase) {
	t.Phase = then
	if t.plan().has(when) {
		t.push(Frame{When: when, Rule: -1, Foe: foe, Then: then})
		t.nextRule()
	}
}

// nextRule moves to the next rule of the moment that applies, or to the next enemy for one that is played for each.
func (t *turn) nextRule() {
	frame, rules := &t.Frame, t.plan().rules
	frame.At, frame.Roll, frame.FoeRoll, frame.Passed = 0, 0, 0, false
	if frame.When == onDemand || frame.When >= anyTime {
		t.pop()
		return
	}
	if frame.Rule >= 0 && rules[frame.Rule].EachFoe && t.findFoe(rules[frame.Rule], frame.Foe+1) {
		return
	}
	for frame.Rule++; frame.Rule < len(rules); frame.Rule++ {
		rule := rules[frame.Rule]
		switch {
		case rule.When != moments[frame.When]:
			continue
		case rule.EachFoe:
			if t.findFoe(rule, 0) {
				return
			}
			continue
		case frame.When == duringRound || frame.When == afterClash || frame.When == afterRound || frame.When == atStart:
			frame.Foe = t.Fight.Target
		}
		if t.applies(rule, frame.Foe) || seeksItsFoe(rule.FightRule) && t.findFoe(rule, 0) {
			return
		}
	}
	t.pop()
}

// seeksItsFoe is true of a rule for one kind of enemy that is played whomever the hero aims at.
func seeksItsFoe(rule *schema.FightRule) bool {
	return rule.Against != "" && (rule.When == schema.AtStart || rule.When == schema.InRound || rule.When == schema.AfterRound)
}

// findFoe turns the frame to the first enemy, from a place on, who fights in this round and to whom a rule applies.
func (t *turn) findFoe(rule houseRule, from int) bool {
	all := rule.When == schema.AtStart || t.terms(t.Fight.Target).Together
	for foe := from; foe < len(t.fight().Enemies); foe++ {
		t.Frame.Foe = foe
		if (all || foe == t.Fight.Target) && t.applies(rule, foe) {
			return true
		}
	}
	return false
}

// applies reports whether a rule is in force. None starts for an enemy who has fallen.
func (t *turn) applies(rule houseRule, foe int) bool {
	if rule.robot != 0 && rule.robot != t.Robot {
		return false
	}
	if InFights(rule.When) && (!t.stands(foe) || rule.Against != "" && !slices.Contains(t.enemy(foe).Tags, rule.Against)) {
		return false
	}
	return t.inForce(rule.FightRule)
}

// runNext plays one instruction.
func (t *turn) runNext() {
	do := t.plan().rules[t.Frame.Rule].Do
	if t.Frame.At >= len(do) {
		t.nextRule()
		return
	}
	in := &do[t.Frame.At]
	t.Frame.At++
	switch in.Op {
	case schema.DoSkip:
		if in.If == nil || !t.holds(in.If) {
			t.Frame.At += in.Skip
		}
	case schema.DoAsk:
		t.Phase = Asking
	case schema.DoRoll:
		roll := t.throw(&in.Args[0])
		t.Frame.Roll = roll.Total
		t.tell(Event{Kind: Rolled, Roll: roll})
	case schema.DoFoeRoll:
		roll := t.throw(&in.Args[0])
		t.Frame.FoeRoll = roll.Total
		t.tell(Event{Kind: FoeRolled, Enemy: t.printedAs(t.foe()), FoeRoll: roll})
	case schema.DoTest:
		t.Frame.Passed = t.test(in.Test)
	case schema.DoEffect:
		t.applyInRule(in.Effect)
	case schema.DoEnd:
		t.finish(ends[in.End])
	case schema.DoChange:
		t.changeStat(&in.Args[0], t.throwAloud(&in.Args[1]))
	case schema.DoDeal, schema.DoTake, schema.DoClash, schema.DoStrike, schema.DoRiposte:
		t.exchange(in)
	}
}

// throwAloud works out a formula, and tells of its dice if it has any.
func (t *turn) throwAloud(f *schema.Formula) int {
	roll := t.throw(f)
	if roll.Faces != nil {
		t.tell(Event{Kind: Rolled, Roll: roll})
	}
	return roll.Total
}

// asked is the instruction that an Asking waits at.
func (t *turn) asked() *schema.Instruction { return &t.plan().rules[t.Frame.Rule].Do[t.Frame.At-1] }

// Asked is what an Asking offers.
func (g *Game) Asked(s State) string {
	t := turn{Game: g, State: s}
	return t.asked().Label
}

func (t *turn) answerRule(wanted bool) {
	t.Phase = running
	if !wanted {
		t.Frame.At += t.asked().Skip
	}
}

// applyInRule makes a loss in a fight end it as a blow would: by the exits for a beaten hero or a wrecked robot.
func (t *turn) applyInRule(e *schema.Effect) {
	fighting, riding := t.Frame.Fighting, t.Robot != 0
	if fighting && e.Op == schema.Loss && !e.Initial && e.Score == t.vital() {
		amount := pick(e.By != nil, e.By, &schema.Formula{Op: schema.DiceOf, Dice: e.Amount})
		t.wound(max(t.throwAloud(amount), 0))
		return
	}
	t.apply(e)
	switch {
	case !fighting || t.Phase == Over:
	case riding && t.Robot == 0:
		t.afterWreck()
	case e.Op == schema.Become:
		t.Fight.Rules = t.judgeRules()
	}
}

func (t *turn) changeStat(target *schema.Formula, value int) {
	value = max(value, 0)
	if target.Op == schema.FactOf {
		t.Fight.Damage = value
		return
	}
	who := t.subject(target.Op)
	if who < 0 {
		return
	}
	before := t.stat(who, target.Name, nil)
	if target.Name == "" {
		t.woundCreature(who, before-min(value, Points(t.enemy(who))))
		return
	}
	at := who*len(t.changing) + slices.Index(t.changing, target.Name)
	t.Fight.Changes = t.Fight.Changes.With(at, t.Fight.Changes.At(at)+value-before)
	t.tell(Event{Kind: Changed, Enemy: t.printedAs(who), Name: target.Name, Before: before, After: value})
}

// playable adds the house rules of a moment that the reader may choose to play.
func (t *turn) playable(options []Option, when moment) []Option {
	if !t.plan().has(when) {
		return options
	}
	foes := []int{0}
	if when == onDemand {
		foes = t.engaged(nil)
	}
	for i, rule := range t.plan().rules {
		for _, foe := range foes {
			aimed := *t
			aimed.Fight.Target = foe
			if rule.When == moments[when] && aimed.applies(rule, foe) {
				options = append(options, Option{Action: Action{Kind: Play, Index: i, Foe: foe}})
			}
			t.touched |= aimed.touched
		}
	}
	return options
}

func (t *turn) play(action Action) {
	rule := t.plan().rules[action.Index]
	t.tell(Event{Kind: Played, Name: rule.Label})
	if rule.When == schema.AnyTime {
		t.push(Frame{When: anyTime, Rule: action.Index, Then: t.resumption()})
		return
	}
	t.Phase, t.Fight.Rules, t.Fight.Stage, t.Fight.Target = resolving, t.rulesInForce(), aside, action.Foe
	t.push(Frame{When: onDemand, Rule: action.Index, Foe: action.Foe, Then: resolving})
}
