package engine

import "gbtool/schema"

// face brings the hero before the enemies of a fight step.
func (t *turn) face() {
	t.Phase = Facing
	if !t.Continues(t.Duel, t.paragraph(), t.fight()) {
		t.Duel, t.Facts = Duel{}, Facts{}
	}
	t.recallWounds()
	switch {
	case t.byHand():
		t.Phase, t.Fight = Judging, Combat{}
	case t.Duel.Foe == "" && t.plan().has(atStart), t.firstStanding() < 0:
		t.Fight.Stage, t.Fight.Target = opening, max(t.firstStanding(), 0)
		t.call(atStart, t.Fight.Target, resolving)
	}
}

// recallWounds gives the enemies the wounds that they had when the duel or an earlier fight broke off.
func (t *turn) recallWounds() {
	wounds := pick(t.Duel.Foe != "", t.Duel.Wounds, pick(t.fight().Again, t.Scars, ""))
	for foe := 0; wounds != "" && foe < len(t.fight().Enemies); foe++ {
		t.Fight.Wounds = t.Fight.Wounds.With(foe, min(wounds.At(lookUp(t.scarred, t.enemy(foe).ID)), Points(t.enemy(foe))))
	}
}

func (t *turn) keepWounds() {
	for foe := 0; len(t.scarred) > 0 && foe < len(t.fight().Enemies); foe++ {
		i, scarred := t.scarred[t.enemy(foe).ID]
		if !scarred {
			continue
		}
		if wounds := Points(t.enemy(foe)) - t.left(foe); t.Duel.Foe != "" && !t.duelsAlone(foe) {
			t.Duel.Wounds = t.Duel.Wounds.With(i, wounds)
		} else {
			t.Scars = t.Scars.With(i, wounds)
		}
	}
}

func (t *turn) attacks(options []Option) []Option {
	var room [4]int
	for _, foe := range t.engaged(room[:0]) {
		options = append(options, Option{Action: Action{Kind: Attack, Index: foe}})
		if t.System.Fight.Force == "" {
			continue
		}
		if terms := t.terms(foe); !terms.Throw && !terms.NoForce && t.counter(lookUp(t.Index.Counters, t.System.Fight.Force)) > 0 {
			options = append(options, Option{Action: Action{Kind: Attack, Index: foe, Force: true}})
		}
	}
	return options
}

// engaged lists the enemies that fight in this round.
func (t *turn) engaged(foes []int) []int {
	first := max(t.firstStanding(), 0)
	foes = append(foes, first)
	if count := len(t.fight().Enemies); first+1 < count && t.terms(first).Together {
		for foe := first + 1; foe < count; foe++ {
			if t.left(foe) > 0 {
				foes = append(foes, foe)
			}
		}
	}
	return foes
}

// attack starts a round.
func (t *turn) attack(action Action) {
	t.Fight.Rules = t.rulesInForce()
	t.Phase, t.Fight.Target, t.Fight.Forced = resolving, action.Index, action.Force
	t.Fight.Hampered, t.Duel.Parried = t.Duel.Parried, false
	t.openDuel()
	if t.duelling() {
		t.Duel.Assaults = min(t.Duel.Assaults+1, t.duelAssaults)
	} else {
		t.Fight.Rounds = min(t.Fight.Rounds+1, roundsAsked(t.fight()))
	}
	if plan := t.plan(); plan.asks["round"] {
		t.Facts.Round = min(t.Facts.Round+1, plan.counted)
	}
	if action.Force {
		t.apply(&schema.Effect{Op: schema.Loss, Name: t.System.Fight.Force, Amount: schema.Dice{Bonus: 1}})
	}
	// The first dice are part of the action, so that a solver sees a round in which nothing happens as no move at all.
	// But what the loss of inner force sets off comes first.
	t.call(duringRound, action.Index, resolving)
	if t.Phase == running && (!t.Watchful || !action.Force) {
		t.runNext()
	}
}

// resolve brings on the next blow or the next rule of the round, or ends it.
func (t *turn) resolve() {
	if t.Fight.Landed {
		t.Fight.Landed = false
		if t.stands(t.Fight.Target) {
			t.land(t.terms(t.Fight.Target).Deal)
		}
		return
	}
	for foe := range t.Fight.Incoming.All() {
		t.Fight.Incoming = t.Fight.Incoming.With(foe, false)
		if t.stands(foe) {
			t.suffer(foe, t.terms(foe).Suffer)
		}
		return
	}
	switch stage := t.Fight.Stage; {
	case t.Frame.When != 0:
		t.Phase = running
	case t.Fight.Fleeing:
		t.endFight(schema.Flee, t.rounds())
	case t.firstStanding() < 0:
		t.win()
	case stage == inRound:
		t.closeRound()
	case stage == opening:
		t.Phase, t.Fight.Stage, t.Fight.Target = Facing, inRound, 0
	case stage == aside && t.interrupt(schema.FoeAtMost, schema.When):
	case stage == closing && t.interrupt(schema.FoeAtMost, schema.FoeWounded, schema.Wounded, schema.Rounds, schema.When):
	case stage == closing && t.duelling():
		t.endFight(Survived, 0)
	default:
		t.Phase, t.Facts = Fighting, t.Facts.lasting()
		t.Fight.Stage, t.Fight.Target, t.Fight.Wounded, t.Fight.FoeWounded, t.Fight.Hampered, t.Fight.Forced = inRound, 0, false, false, false, false
	}
}

func (t *turn) closeRound() {
	plan := t.plan()
	if plan.counted > 0 {
		t.Facts.Hits = pick(t.Facts.Hit && plan.asks["hits-in-a-row"], min(t.Facts.Hits+1, plan.counted), 0)
		t.Facts.Wounds = pick(t.Facts.Wounded && plan.asks["wounds-in-a-row"], min(t.Facts.Wounds+1, plan.counted), 0)
	}
	t.Fight.Stage = closing
	t.call(afterRound, t.Fight.Target, resolving)
}

// lasting leaves out what is about one round.
func (f Facts) lasting() Facts { return Facts{Round: f.Round, Hits: f.Hits, Wounds: f.Wounds} }

// fleeing adds the option to flee, where the paragraph offers it.
func (t *turn) fleeing(options []Option) []Option {
	if !t.hasExit(schema.Flee) {
		return options
	}
	option := Option{Action: Action{Kind: Flee}}
	switch {
	case !t.outrunsAll():
		option.Closed = TooSlow
	case !t.exitOpen(schema.Flee, t.rounds()):
		option.Closed = TooSoon
		for _, exit := range t.fight().Exits {
			if exit.Kind == schema.Flee && exit.N <= t.rounds() {
				option.Closed, option.If = Unmet, exit.If
			}
		}
	}
	return append(options, option)
}

func (t *turn) outrunsAll() bool {
	var own schema.Speed
	if t.Robot != 0 {
		own = t.robot().Speed
	}
	var room [4]int
	for _, foe := range t.engaged(room[:0]) {
		if !Outruns(own, t.enemy(foe).Speed, t.Book.Options) && !t.terms(foe).FleeAlways {
			return false
		}
	}
	return true
}

func (t *turn) flee() {
	t.Fight.Rules = t.rulesInForce()
	if cost := t.terms(max(t.firstStanding(), 0)).Flight; cost > 0 {
		t.Phase, t.Fight.Damage, t.Fight.Fleeing = pick(t.mayTestLuck(), Suffering, hurting), cost, true
	} else {
		t.endFight(schema.Flee, t.rounds())
	}
}
