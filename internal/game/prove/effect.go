package prove

import (
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// apply runs effects in order, and calls then for each sheet that they can leave the hero alive with.
func (v *visit) apply(m moment, effects []schema.Effect, then func(moment)) {
	if len(effects) == 0 {
		then(m)
		return
	}
	v.applyOne(m, &effects[0], func(m moment) { v.apply(m, effects[1:], then) })
}

func (v *visit) applyOne(m moment, e *schema.Effect, then func(moment)) {
	if e.Op == schema.Pick {
		v.pick(m, e, then)
		return
	}
	x, known := v.written(e)
	before := m
	m = v.countLap(v.tell(m, Event{Effect: e}), e)
	next := func(s sheet) {
		if after := m; v.spend() {
			after.sheet = v.forgetUnread(s)
			v.react(before.sheet, after, x, then)
		}
	}
	switch {
	case e.Op == schema.DuelOver:
		m.duelling = false
		next(v.endDuel(m.sheet))
	case !known:
		next(m.sheet)
	case x == robotVar:
		v.changeRobot(m.sheet, e, next)
	case x == bonusVar:
		next(v.changeBonus(m.sheet, e))
	case e.Score != "":
		m.hopes += count(e.Op == schema.Loss && x == staminaVar && v.level != ignoringScores && !v.follows(x))
		v.changeScore(m.sheet, x, e, next)
	case !v.follows(x):
		next(m.sheet)
		if e.Op == schema.MayTake && v.game.Watchful {
			then(before)
		}
	case v.names[x].op == schema.CounterIs:
		v.changeCounter(m.sheet, x, e, next)
	default:
		s := v.changeName(m.sheet, x, e)
		decline := func() { then(v.tell(before, Event{Effect: e, Declined: true})) }
		switch {
		case e.Op != schema.MayTake || s == m.sheet || v.sides(x) == high && !v.game.Watchful && !v.tracing:
			next(s)
		case v.sides(x) == low && !v.game.Watchful:
			decline()
		case v.guide != nil && v.guide[x]&low != 0 && v.aim.get(x.at(0)) == 0:
			decline()
			next(s)
		default:
			next(s)
			decline()
		}
	}
}

// changeName gives or takes away an item, a codeword or a discipline.
func (v *visit) changeName(s sheet, x variable, e *schema.Effect) sheet {
	value, given := s.get(x.at(0)), e.Op != schema.Drop && e.Op != schema.Erase
	switch fixed := v.names[x].fixed; {
	case e.Op == schema.Seize && value == engine.Carried:
		return s.with(x.at(0), engine.Seized)
	case e.Op == schema.Regain && value == engine.Seized:
		return s.with(x.at(0), engine.Carried)
	case e.Op == schema.Seize || e.Op == schema.Regain:
		return s
	case value == unknown && !given && v.seizes:
		// What has been seized is not dropped, and may come back.
		return s
	case value == unknown && fixed, value != unknown && carries(s, value) == given:
		return s
	case given && fixed:
		return s.with(x.at(0), engine.Carried+s.get(piloted))
	}
	return s.with(x.at(0), count(given)*engine.Carried)
}

// eachAmount visits the totals of an effect's dice, the best for the hero first.
// It calls unsure in place of visit where it cannot know the amount.
func (v *visit) eachAmount(s sheet, e *schema.Effect, visit func(amount int), unsure func()) {
	if e.By != nil {
		v.eachValue(s, e.By, true, func(n number) {
			switch {
			case n.doubt != sure:
				unsure()
			case e.Op == schema.Set:
				visit(n.value)
			default:
				visit(max(n.value, 0))
			}
		})
		return
	}
	least, most := e.Amount.Min(), e.Amount.Max()
	if e.Amount.Count > 0 {
		least, most = max(least, 0), max(most, 0)
	}
	for i := 0; i <= most-least && !v.halted(); i++ {
		if e.Op == schema.Loss {
			visit(least + i)
		} else {
			visit(most - i)
		}
	}
}

func changed(op schema.EffectOp, value, amount, restored int) int {
	//exhaustive:ignore // only what changes a figure comes here
	switch op {
	case schema.Gain:
		return value + amount
	case schema.Loss:
		return value - amount
	case schema.Set:
		return amount
	default:
		return restored
	}
}

func (v *visit) changeCounter(s sheet, x variable, e *schema.Effect, then func(sheet)) {
	v.eachAmount(s, e, func(amount int) {
		initial := s.get(x.at(1))
		switch {
		case !e.Initial && (e.Op != schema.Restore || initial != unknown):
			then(v.counted(s, x, e.Op, amount))
		case initial == unknown || s.get(x.at(0)) < 0:
			then(v.forget(s, x))
		default:
			initial = min(max(changed(e.Op, initial, amount, initial), 0), v.names[x].most)
			if initial > v.names[x].ceiling() {
				then(v.forget(s, x))
			} else {
				then(v.counted(s.with(x.at(1), initial), x, schema.Loss, 0))
			}
		}
	}, func() { then(v.forget(s, x)) })
}

func (v *visit) counted(s sheet, x variable, op schema.EffectOp, amount int) sheet {
	counter, value := &v.names[x], s.get(x.at(0))
	vague := value < 0 && (op == schema.Gain || op == schema.Loss)
	most, restored := counter.most, counter.start
	if counter.score != nil {
		restored = s.get(x.at(1))
	}
	if counter.score != nil && counter.score.Capped {
		most = restored
		if most == unknown {
			return s.with(x.at(0), unknown)
		}
	}
	value = min(max(changed(op, max(value, atLeast(value)), amount, restored), 0), most)
	if vague || value > counter.ceiling() {
		value = atLeast(min(value, counter.ceiling()+1))
	}
	return s.with(x.at(0), value)
}

// A score has three slots: its value, its Initial value, and a flag for when it is unknown. Each robot has its own Defence.
const scoreSlots = 3

func scoreSlot(s sheet, x variable) int { return count(x == defenceVar) * scoreSlots * s.get(piloted) }

func scoreOf(s sheet, x variable) (value, initial int, known bool) {
	slot := scoreSlot(s, x)
	return s.get(x.at(slot)), s.get(x.at(slot + 1)), s.get(x.at(slot+2)) == 0
}

func withScore(s sheet, x variable, value, initial int) sheet {
	slot := scoreSlot(s, x)
	return s.with(x.at(slot), value).with(x.at(slot+1), initial).with(x.at(slot+2), 0)
}

func withoutScore(s sheet, x variable) sheet {
	return withScore(s, x, 0, 0).with(x.at(scoreSlot(s, x)+2), 1)
}

func (v *visit) changeScore(s sheet, x variable, e *schema.Effect, then func(sheet)) {
	value, initial, known := scoreOf(s, x)
	if x == defenceVar && s.get(piloted) == 0 {
		then(s)
		return
	}
	// A robot whose Defence may be lower than the sheet says may be wrecked by any loss.
	if x == defenceVar && (e.Op == schema.Loss || e.Op == schema.Set) && (v.sides(x)&low == 0 || !known && v.isLenient()) {
		defer then(v.giveUpRobot(s))
	} else if x == defenceVar && e.Op == schema.Loss {
		v.dependsOn(x, both)
	}
	if !v.follows(x) || !known {
		then(s)
		return
	}
	v.eachAmount(s, e, func(amount int) {
		value, initial := changedScore(e, value, initial, amount)
		// Only a loop takes a score further than this from where it began.
		bound := v.names[x].start + v.names[x].asked + v.names[x].gains + v.names[x].losses
		switch {
		case x == staminaVar && value == 0:
			v.dependsOn(x, high)
		case x == defenceVar && value == 0:
			v.dependsOn(x, high)
			then(v.giveUpRobot(s))
		case max(value, -value, initial) > bound:
			then(withoutScore(s, x))
		default:
			then(withScore(s, x, value, initial))
		}
	}, func() { then(withoutScore(s, x)) })
}

// mostBonus is the size beyond which a bonus is unknown, so that a loop that raises it comes to an end.
const mostBonus = 50

func (v *visit) changeBonus(s sheet, e *schema.Effect) sheet {
	onFoot, piloting, known := scoreOf(s, bonusVar)
	if !v.follows(bonusVar) || !known {
		return s
	}
	onFoot += e.Amount.Bonus * count(e.Applies != schema.Piloting)
	piloting += e.Amount.Bonus * count(e.Applies != schema.OnFoot)
	if max(onFoot, -onFoot, piloting, -piloting) > mostBonus {
		return withoutScore(s, bonusVar)
	}
	return withScore(s, bonusVar, onFoot, piloting)
}

func changedScore(e *schema.Effect, value, initial, amount int) (int, int) {
	switch {
	case e.Score == schema.Fate:
		return changed(e.Op, value, amount, 0), 0
	case e.Initial:
		initial = max(changed(e.Op, initial, amount, initial), 0)
		return min(value, initial), initial
	}
	return min(max(changed(e.Op, value, amount, initial), 0), initial), initial
}
