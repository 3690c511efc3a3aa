package engine

import (
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// exchange plays one of the instructions by which blows are traded.
func (t *turn) exchange(in *schema.Instruction) {
	foe := t.foe()
	//exhaustive:ignore // runNext names them all
	switch in.Op {
	case schema.DoClash:
		t.clash(in)
	case schema.DoStrike:
		t.attempt(in)
	case schema.DoRiposte:
		t.riposte(in)
	case schema.DoDeal:
		if damage := t.throwAloud(&in.Args[0]); damage > 0 && foe == t.Fight.Target && t.stands(foe) {
			t.land(damage)
		}
	default:
		if damage := t.throwAloud(&in.Args[0]); damage > 0 {
			t.suffer(foe, damage)
		}
	}
}

// clash rolls the hero's dice once, then those of each enemy engaged.
func (t *turn) clash(in *schema.Instruction) {
	var room [4]int
	foes, coarse := t.engaged(room[:0]), t.tree != nil && t.plan().coarse(in)
	own := t.rollOwn(in, coarse, len(foes))
	for _, foe := range foes {
		t.Frame.Foe = foe
		event := Event{Kind: Clashed, Enemy: t.printedAs(foe), Ally: t.championName(), Roll: own}
		event.Roll.Total += t.value(&in.Args[0])
		if strength := t.value(&in.Args[1]); coarse {
			event.FoeRoll = t.rollRival(event.Roll.Total, strength, len(foes))
		} else {
			event.FoeRoll = t.rollPair(in.FoeDice, t.plan().asks["foe-double"])
			event.FoeRoll.Total += strength
		}
		lead := event.Roll.Total - event.FoeRoll.Total
		if lead < 0 {
			event.Outcome, t.Fight.Incoming = schema.Wounded, t.Fight.Incoming.With(foe, true)
		} else if lead > 0 && foe == t.Fight.Target {
			event.Outcome, t.Fight.Landed = schema.FoeWounded, true
		}
		if !coarse {
			t.noteClash(foe, [...]int{max(lead, -lead), event.Roll.Total, event.FoeRoll.Total, pick(isDouble(event.FoeRoll), 1, 0)})
		}
		t.tell(event)
	}
	t.Frame.Foe = t.Fight.Target
	t.call(afterClash, t.Fight.Target, resolving)
}

// clashFacts are what a rule may ask about the clash with one enemy.
var clashFacts = [...]string{"margin", "attack-strength", "foe-attack-strength", "foe-double"}

func (t *turn) noteClash(foe int, values [len(clashFacts)]int) {
	for i, name := range clashFacts {
		if t.plan().asks[name] {
			t.Facts.Margins = t.Facts.Margins.With(foe*len(clashFacts)+i, values[i])
		}
	}
}

// attempt rolls the hero's attack against a figure, and its damage if it lands.
func (t *turn) attempt(in *schema.Instruction) {
	against, forced := t.value(&in.Args[1]), t.Fight.Forced
	roll, missed := t.rollAtMost(in.Dice, t.value(&in.Args[0]), against)
	outcome := pick(missed, schema.Miss, schema.Hit)
	t.tell(Event{Kind: Struck, Enemy: t.printedAs(t.Fight.Target), Ally: t.championName(), Roll: roll, Against: against, Outcome: outcome})
	t.Fight.Forced = false
	if missed || t.terms(t.Fight.Target).Throw {
		t.afterBlow(outcome)
		return
	}
	blow := t.throw(&in.Args[2])
	t.tell(Event{Kind: Damaged, Roll: blow})
	t.land(max(blow.Total, 0) * pick(forced, 2, 1))
}

// afterBlow takes the exits of a duel that come before any riposte.
func (t *turn) afterBlow(outcome schema.OutcomeKind) {
	t.Phase = resolving
	switch {
	case !t.duelling():
	case t.firstStanding() < 0:
		t.win()
	case !t.interrupt(schema.FoeAtMost):
		t.interrupt(outcome, schema.FoeWounded)
	}
}

func (t *turn) riposte(in *schema.Instruction) {
	foe := t.foe()
	terms := t.terms(foe)
	if terms.NoRiposte {
		return
	}
	against := t.value(&in.Args[1])
	roll, missed := t.rollAtMost(in.Dice, t.value(&in.Args[0]), against)
	t.tell(Event{Kind: Riposted, Enemy: t.printedAs(foe), FoeRoll: roll, Against: against, Outcome: pick(missed, schema.Miss, schema.Hit)})
	switch {
	case missed:
	case terms.NoParry || t.System.Fight.Parry == 0 || terms.Champion >= 0:
		t.rollDamage()
	default:
		t.Phase = Parrying
	}
}

func (t *turn) parry() {
	riposte := t.asked()
	guard := t.value(&riposte.Args[1])
	roll, parried := t.rollAtMost(riposte.Dice, 0, guard-1)
	t.tell(Event{Kind: Parried, Roll: roll, Against: guard, Outcome: pick(parried, schema.Pass, schema.Fail)})
	t.Phase, t.Duel.Parried = resolving, true
	if !parried {
		t.rollDamage()
	}
}

// rollDamage is for the riposte that has just been played.
func (t *turn) rollDamage() {
	roll := t.throw(&t.asked().Args[2])
	t.tell(Event{Kind: Damaged, FoeRoll: roll})
	t.suffer(t.foe(), max(roll.Total, 0))
}

// mayTestLuck reports whether the reader has a say in a blow that has landed.
func (t *turn) mayTestLuck() bool {
	return t.System.Fight.Luck && system.Test(t.System, schema.Luck) != nil && t.champion() < 0
}

func (t *turn) land(damage int) {
	t.Fight.Damage = damage
	t.call(onHit, t.Fight.Target, pick(t.mayTestLuck(), Dealing, striking))
}

func (t *turn) suffer(foe, damage int) {
	t.Fight.Damage = damage
	t.call(onWound, foe, pick(t.mayTestLuck(), Suffering, hurting))
}

var luckTest = schema.Step{Test: schema.Luck}

// takeBlow settles the damage of a blow that has landed.
func (t *turn) takeBlow(withLuck bool) {
	switch t.Phase {
	case Parrying:
		t.rollDamage()
	case Dealing:
		t.Phase = striking
		if withLuck {
			t.Fight.Damage = DealtWithLuck(t.Fight.Damage, t.test(&luckTest))
		}
	default:
		t.Phase = hurting
		if withLuck {
			t.Fight.Damage = SufferedWithLuck(t.Fight.Damage, t.test(&luckTest))
		}
	}
}

// strike takes the damage off the target.
func (t *turn) strike() {
	damage := t.woundCreature(t.Fight.Target, t.Fight.Damage)
	t.Fight.Damage = 0
	t.Fight.FoeWounded = t.Fight.FoeWounded || damage > 0 && t.hasExit(schema.FoeWounded)
	t.Facts.Hit = t.Facts.Hit || damage > 0 && (t.plan().asks["foe-wounded"] || t.plan().asks["hits-in-a-row"])
	t.afterBlow(schema.Hit)
}

// woundCreature takes points off an enemy or an ally, and says how many it had to lose.
func (t *turn) woundCreature(who, damage int) int {
	before, isAlly := t.left(who), who >= len(t.fight().Enemies)
	damage = min(damage, before)
	t.tell(Event{Kind: pick(isAlly, AllyHurt, FoeHurt), Enemy: t.printedAs(who), Before: before, After: before - damage})
	t.openDuel()
	if t.duelsAlone(who) {
		t.Duel.Endurance -= damage
	} else {
		t.Fight.Wounds = t.Fight.Wounds.With(who, t.Fight.Wounds.At(who)+damage)
	}
	return damage
}

// vital is the score that wounds come off: the robot's Defence, or on foot the hero's Stamina.
func (t *turn) vital() schema.Score { return pick(t.Robot != 0, schema.Defence, schema.Stamina) }

// hurt applies an enemy's blow.
func (t *turn) hurt() {
	damage := t.Fight.Damage
	t.Phase, t.Fight.Damage = resolving, 0
	if ally := t.champion(); ally >= 0 && !t.Fight.Fleeing {
		t.woundCreature(ally, damage)
		return
	}
	t.Fight.Wounded = t.Fight.Wounded || damage > 0 && t.hasExit(schema.Wounded)
	t.Facts.Wounded = t.Facts.Wounded || damage > 0 && (t.plan().asks["wounded"] || t.plan().asks["wounds-in-a-row"])
	t.wound(damage)
}

func (t *turn) wound(damage int) {
	points := t.score(t.vital())
	before := *points
	*points = max(before-damage, 0)
	beaten := *points == 0 && t.exitOpen(schema.Lose, 0) && (t.Robot == 0 || !t.exitOpen(schema.Destroyed, 0))
	if beaten {
		*points = 1
	}
	t.tell(Event{Kind: Hurt, Score: t.vital(), Before: before, After: *points})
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
