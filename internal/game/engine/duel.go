package engine

import "gbtool/schema"

// assault rolls the hero's attack in a duel, and its damage if it lands.
func (t *turn) assault(force bool) {
	enemy := t.enemy(0)
	if t.Duel.Foe == "" {
		t.Duel = Duel{Foe: enemy.ID, Endurance: enemy.Endurance}
	}
	t.Phase, t.Fight.Hampered, t.Duel.Parried = striking, t.Duel.Parried, false
	t.Duel.Assaults = min(t.Duel.Assaults+1, t.duelAssaults)
	if force {
		t.apply(&schema.Effect{Op: schema.Loss, Name: schema.InnerForce, Amount: schema.Dice{Bonus: 1}})
	}
	terms := t.terms(0)
	roll, missed := t.rollAtMost(terms.Strength, enemy.Defence)
	outcome := pick(missed, schema.Miss, schema.Hit)
	t.tell(Event{Kind: Struck, Enemy: t.fight().Enemies[0], Roll: roll, Against: enemy.Defence, Outcome: outcome})
	if missed || terms.Throw {
		t.afterBlow(outcome)
		return
	}
	blow := t.roll(terms.Blow)
	t.tell(Event{Kind: Damaged, Roll: blow})
	t.Fight.Damage = max(blow.Total, 0) * pick(force, 2, 1)
}

// afterBlow takes the exits that come before any riposte.
func (t *turn) afterBlow(outcome schema.OutcomeKind) {
	switch {
	case t.Duel.Endurance == 0:
		t.win()
	case t.interrupt(schema.FoeAtMost) || t.interrupt(outcome, schema.FoeWounded):
	default:
		t.Phase = pick(t.terms(0).NoRiposte, resolving, riposting)
	}
}

func (t *turn) riposte() {
	terms := t.terms(0)
	roll, missed := t.rollAtMost(0, terms.Guard)
	outcome := pick(missed, schema.Miss, schema.Hit)
	t.tell(Event{Kind: Riposted, Enemy: t.fight().Enemies[0], FoeRoll: roll, Against: terms.Guard, Outcome: outcome})
	switch {
	case missed:
		t.Phase = resolving
	case terms.NoParry:
		t.rollDamage()
	default:
		t.Phase = Parrying
	}
}

func (t *turn) parry() {
	guard := t.terms(0).Guard
	roll, parried := t.rollAtMost(0, guard-1)
	t.tell(Event{Kind: Parried, Roll: roll, Against: guard, Outcome: pick(parried, schema.Pass, schema.Fail)})
	t.Phase, t.Duel.Parried = resolving, true
	if !parried {
		t.rollDamage()
	}
}

func (t *turn) rollDamage() {
	roll := t.roll(t.enemy(0).Damage)
	t.tell(Event{Kind: Damaged, FoeRoll: roll})
	t.Phase, t.Fight.Damage = hurting, max(roll.Total, 0)
}

// repeatAssault goes back to the paragraph's last assault, if its enemy still stands.
func (t *turn) repeatAssault() bool {
	steps := t.paragraph().Steps
	for step := len(steps) - 1; step >= 0; step-- {
		kind, _ := t.Result(step)
		if steps[step].Fight == nil || kind == "" {
			continue
		}
		before := t.State
		t.Step, t.Results, t.Cut = step, t.Results.Without(step, len(steps)), pick(t.Cut > step, 0, t.Cut)
		t.face()
		if before.Duel.Foe != "" || kind == Survived && t.Phase == Judging {
			return true
		}
		t.State = before
		break
	}
	return false
}
