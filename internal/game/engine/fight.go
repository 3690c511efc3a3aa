package engine

import "gbtool/schema"

// face brings the hero before the enemies of a fight step.
func (t *turn) face() {
	t.Phase = Facing
	if enemies := t.fight().Enemies; len(enemies) != 1 || t.enemy(0).ID != t.Duel.Foe {
		t.Duel = Duel{}
	}
	if t.byHand() {
		t.Phase = Judging
	}
}

func (g *Game) duelling() bool { return g.Book.Rules == schema.Duel }

func (t *turn) attacks(options []Option) []Option {
	first := max(t.firstStanding(), 0)
	terms := t.terms(first)
	options = append(options, Option{Action: Action{Kind: Attack, Index: first}})
	if t.duelling() && !terms.Throw && t.counter(lookUp(t.Index.Counters, schema.InnerForce)) > 0 {
		return append(options, Option{Action: Action{Kind: Attack, Force: true}})
	}
	for foe := first + 1; terms.Together && foe < len(t.fight().Enemies); foe++ {
		if t.left(foe) > 0 {
			options = append(options, Option{Action: Action{Kind: Attack, Index: foe}})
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

// attack rolls a round: the hero's two dice, then two for each enemy engaged.
func (t *turn) attack(action Action) {
	t.Fight.Rules = t.rulesInForce()
	if t.duelling() {
		t.assault(action.Force)
		return
	}
	t.Phase, t.Fight.Target = Fighting, action.Index
	t.Fight.Rounds = min(t.Fight.Rounds+1, roundsAsked(t.fight()))
	var room [4]int
	foes := t.engaged(room[:0])
	own := t.rollOwn(len(foes))
	dealt := false
	for _, foe := range foes {
		terms := t.terms(foe)
		event := Event{Kind: Clashed, Enemy: t.fight().Enemies[foe], Roll: own}
		event.Roll.Total += terms.Strength
		event.FoeRoll = t.rollRival(event.Roll.Total, terms.FoeStrength, len(foes))
		if event.Roll.Total < event.FoeRoll.Total {
			event.Outcome, t.Fight.Incoming = schema.Wounded, t.Fight.Incoming.With(foe, true)
		} else if event.Roll.Total > event.FoeRoll.Total && foe == action.Index {
			event.Outcome, dealt = schema.FoeWounded, true
		}
		t.tell(event)
	}
	t.Phase = resolving
	if dealt {
		t.Phase, t.Fight.Damage = Dealing, t.terms(action.Index).Deal
	}
}

// takeBlow settles the damage of a blow that has landed.
func (t *turn) takeBlow(withLuck bool) {
	switch t.Phase {
	case Parrying:
		t.rollDamage()
	case Dealing:
		if t.Phase = striking; withLuck {
			t.Fight.Damage = DealtWithLuck(t.Fight.Damage, t.testLuck(0) == schema.Lucky)
		}
	default:
		if t.Phase = hurting; withLuck {
			t.Fight.Damage = SufferedWithLuck(t.Fight.Damage, t.testLuck(0) == schema.Lucky)
		}
	}
}

// strike takes the damage off the target.
func (t *turn) strike() {
	foe, before := t.Fight.Target, t.left(t.Fight.Target)
	damage := min(t.Fight.Damage, before)
	t.tell(Event{Kind: FoeHurt, Enemy: t.fight().Enemies[foe], Before: before, After: before - damage})
	t.Fight.Damage, t.Fight.FoeWounded = 0, damage > 0 && t.hasExit(schema.FoeWounded)
	if t.duelling() {
		t.Duel.Endurance -= damage
		t.afterBlow(schema.Hit)
		return
	}
	t.Phase, t.Fight.Wounds = resolving, t.Fight.Wounds.With(foe, t.Fight.Wounds.At(foe)+damage)
}

// hurt takes the damage off the robot's Defence, or on foot off the hero's Stamina.
func (t *turn) hurt() {
	score := pick(t.Robot != 0, schema.Defence, schema.Stamina)
	points, damage := t.score(score), t.Fight.Damage
	before := *points
	*points = max(before-damage, 0)
	beaten := *points == 0 && t.exitOpen(schema.Lose, 0) && (t.Robot == 0 || !t.exitOpen(schema.Destroyed, 0))
	if beaten {
		*points = 1
	}
	t.tell(Event{Kind: Hurt, Score: score, Before: before, After: *points})
	t.Phase, t.Fight.Damage = resolving, 0
	t.Fight.Wounded = t.Fight.Wounded || damage > 0 && t.hasExit(schema.Wounded)
	switch {
	case beaten:
		t.endFight(schema.Lose, 0)
	case *points > 0:
	case t.Robot == 0:
		t.finish(Killed)
	default:
		t.destroyRobot()
		t.afterWreck()
	}
}

func (t *turn) afterWreck() {
	if t.exitOpen(schema.Destroyed, 0) {
		t.endFight(schema.Destroyed, 0)
	} else {
		t.finish(Wrecked)
	}
}

// resolve brings on the next blow of the round, or ends the round.
func (t *turn) resolve() {
	for foe := range t.Fight.Incoming.All() {
		t.Phase, t.Fight.Damage, t.Fight.Incoming = Suffering, t.terms(foe).Suffer, t.Fight.Incoming.With(foe, false)
		return
	}
	switch {
	case t.Fight.Fleeing:
		t.endFight(schema.Flee, t.rounds())
	case t.firstStanding() < 0:
		t.win()
	case t.interrupt(schema.FoeAtMost, schema.FoeWounded, schema.Wounded, schema.Rounds):
	case t.duelling():
		t.endFight(Survived, 0)
	default:
		t.Phase, t.Fight.Target, t.Fight.Wounded, t.Fight.FoeWounded = Fighting, 0, false, false
	}
}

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
	if t.duelling() {
		t.endFight(schema.Flee, t.rounds())
		return
	}
	t.Fight.Rules = t.rulesInForce()
	t.Phase, t.Fight.Damage, t.Fight.Fleeing = Suffering, Wound, true
}
