package engine

import (
	"slices"

	"gbtool/schema"
)

// Terms are the figures of a fight against one enemy.
type Terms struct {
	// Strength and FoeStrength are what each side adds to its two dice.
	Strength, FoeStrength int
	Deal, Suffer, Flight  int
	// Champion is the place in the fight of the ally who fights for the hero, or -1.
	Champion             int
	Together, FleeAlways bool
	Manual               bool

	// Guard and Blow are the hero's Defence and Attack Force in a duel.
	Guard                              int
	Blow                               schema.Dice
	Throw, NoParry, NoRiposte, NoForce bool
	guarded                            bool
}

// Foe is an enemy in the fight under way.
type Foe struct {
	*schema.Enemy
	// Left is its remaining Stamina, Defence or Endurance.
	Left  int
	Terms Terms
}

// Foes lists the enemies of the fight that the game is waiting in, if any.
func (g *Game) Foes(s State) []Foe {
	t := turn{Game: g, State: s}
	if !s.Phase.Waits() || !t.facing() {
		return nil
	}
	foes := make([]Foe, len(t.fight().Enemies))
	for i := range foes {
		foes[i] = Foe{t.enemy(i), t.left(i), t.terms(i)}
	}
	return foes
}

func (t *turn) fight() *schema.Fight { return t.step().Fight }

// printedAs is the index in the paragraph's Enemies of the creature at a place in the fight.
func (t *turn) printedAs(who int) int {
	enemies := t.fight().Enemies
	if who >= len(enemies) {
		return who - len(enemies)
	}
	return enemies[who]
}

func (t *turn) enemy(who int) *schema.Enemy { return &t.paragraph().Enemies[t.printedAs(who)] }

// ally is the place in the fight of the first one who still stands, or -1.
func (t *turn) ally() int {
	for i := range t.paragraph().Enemies {
		if who := len(t.fight().Enemies) + i; t.paragraph().Enemies[i].Ally && t.stands(who) {
			return who
		}
	}
	return -1
}

// champion is the ally who fights in the hero's place, or -1.
func (t *turn) champion() int {
	ally, first := t.ally(), false
	if ally >= 0 {
		inForce := t.rulesInForce()
		t.eachRule(func(number int, rule *schema.FightRule) {
			first = first || rule.Kind == schema.AllyFirst && inForce.Has(number)
		})
	}
	return pick(first, ally, -1)
}

func (t *turn) championName() string {
	if ally := t.champion(); ally >= 0 {
		return t.enemy(ally).Name
	}
	return ""
}

// Points is the Stamina, Defence or Endurance that an enemy starts with.
func Points(enemy *schema.Enemy) int {
	switch enemy.Kind {
	case schema.RobotEnemy:
		return enemy.Defence
	case schema.DuelEnemy:
		return enemy.Endurance
	default:
		return enemy.Stamina
	}
}

func (t *turn) left(foe int) int {
	if t.duelsAlone(foe) {
		t.touched |= DefenceGauge
		return t.Duel.Endurance
	}
	return Points(t.enemy(foe)) - t.Fight.Wounds.At(foe)
}

func (t *turn) stands(who int) bool {
	if t.duelsAlone(who) {
		// A solver's gauge holds only the values above 0, so this does not depend on it.
		return t.Duel.Endurance > 0
	}
	return t.left(who) > 0
}

// firstStanding is -1 once every enemy is beaten.
func (t *turn) firstStanding() int {
	for foe := range t.fight().Enemies {
		if t.stands(foe) {
			return foe
		}
	}
	return -1
}

// eachRule numbers the fight rules from the widest to the narrowest: the book's, the robot's, then the paragraph's.
func (t *turn) eachRule(visit func(number int, rule *schema.FightRule)) {
	lists := [...][]schema.FightRule{t.System.Always, nil, t.fight().Rules}
	if t.Robot != 0 {
		lists[1] = t.robot().Rules
	}
	number := 0
	for _, rules := range lists {
		for i := range rules {
			if rules[i].Kind != schema.House {
				visit(number, &rules[i])
				number++
			}
		}
	}
}

// rulesInForce judges the fight rules until the fight starts, and from then on keeps to that judgement.
func (t *turn) rulesInForce() Set {
	if t.Phase == Facing || t.Phase == Judging {
		return t.judgeRules()
	}
	return t.Fight.Rules
}

func (t *turn) judgeRules() (inForce Set) {
	t.eachRule(func(number int, rule *schema.FightRule) { inForce = inForce.With(number, t.inForce(rule)) })
	return inForce
}

// inForce ignores the Cut: a fight that is played at all keeps its rules, even when an earlier one cut the paragraph short.
func (t *turn) inForce(rule *schema.FightRule) bool {
	cut := t.Cut
	t.Cut = 0
	holds := t.barred(&rule.Guard) == ""
	t.Cut = cut
	return holds
}

func (t *turn) terms(foe int) Terms {
	enemy, inForce := t.enemy(foe), t.rulesInForce()
	terms := Terms{Strength: t.strength(), FoeStrength: enemy.Skill + t.change(foe, string(schema.Skill)), Blow: t.Book.Hero.Blow, Champion: t.champion()}
	terms.Deal, terms.Suffer, terms.Flight = t.System.Fight.Wound, t.System.Fight.Wound, t.System.Fight.Flight
	if t.Robot != 0 {
		terms.Strength += SpeedPoint(t.robot().Speed, enemy.Speed)
		terms.FoeStrength += SpeedPoint(enemy.Speed, t.robot().Speed)
	}
	if inForce != "" {
		t.eachRule(func(number int, rule *schema.FightRule) {
			if inForce.Has(number) && (rule.Against == "" || slices.Contains(enemy.Tags, rule.Against)) {
				t.follow(&terms, rule)
			}
		})
	}
	if ally := terms.Champion; ally >= 0 {
		terms.Strength, terms.FoeStrength = t.stat(ally, string(schema.Skill), nil), t.stat(foe, string(schema.Skill), nil)
	}
	if t.Fight.Hampered || (t.Phase == Facing || t.Phase == Fighting) && t.Duel.Parried {
		*pick(t.Book.Options.ParryHampersAttack, &terms.Strength, &terms.Guard) -= t.System.Fight.Parry
	}
	return terms
}

// strength is what the hero adds to an attack, whoever the enemy is.
func (t *turn) strength() int {
	strength, barred := t.Skill+t.FootBonus, schema.Piloting
	if t.Robot != 0 {
		strength, barred = t.Skill+t.PilotBonus+t.robot().Bonus, schema.OnFoot
	}
	for i := range t.Items.Len() {
		if item := &t.Book.Items[i]; item.Skill != 0 && item.Applies != barred && t.Has(i) {
			strength += item.Skill
		}
	}
	return strength
}

func (t *turn) follow(terms *Terms, rule *schema.FightRule) {
	value := rule.Value
	if rule.By != nil {
		value = t.value(rule.By)
	}
	switch rule.Kind {
	case schema.Attack:
		terms.Strength += value
	case schema.Deal:
		terms.Deal = max(value, 0)
	case schema.Suffer:
		terms.Suffer = max(value, 0)
	case schema.Together:
		terms.Together = true
	case schema.FleeAlways:
		terms.FleeAlways = true
	case schema.ByHand:
		terms.Manual = true
	case schema.HeroGuard:
		terms.Guard, terms.guarded = value, true
	case schema.Blow, schema.Throw:
		terms.Blow, terms.Throw = rule.Dice, rule.Kind == schema.Throw
	case schema.FleeFree:
		terms.Flight = 0
	case schema.NoForce:
		terms.NoForce = true
	case schema.House, schema.AllyFirst:
	case schema.NoParry:
		terms.NoParry = true
	case schema.NoRiposte:
		terms.NoRiposte = true
	}
}

// SpeedPoint is what a side adds for being strictly faster. Both sides must have a Speed.
func SpeedPoint(own, other schema.Speed) int {
	return pick(other.Rank() > 0 && own.Rank() > other.Rank(), 1, 0)
}

// Outruns reports whether a hero at that speed, which is empty on foot, may flee an enemy.
func Outruns(own, enemy schema.Speed, options schema.Options) bool {
	return enemy.Rank() == 0 || own.Rank() > enemy.Rank() || options.FleeAtEqualSpeed && own.Rank() == enemy.Rank()
}

// DealtWithLuck is what the hero's blow costs the enemy after a test of Luck.
func DealtWithLuck(damage int, lucky bool) int { return max(damage+pick(lucky, 2, -1), 0) }

// SufferedWithLuck is what an enemy's blow costs the hero after a test of Luck.
func SufferedWithLuck(damage int, lucky bool) int { return max(damage+pick(lucky, -1, 1), 0) }
