package engine

import (
	"slices"

	"gbtool/schema"
)

// The figures of the rules.
const (
	Wound        = 2 // what a blow costs, unless a fight rule says otherwise, and what fleeing costs
	ParryPenalty = 2
	LuckyTotal   = 7 // what two dice plus Fate must reach
)

// Terms are the figures of a fight against one enemy.
type Terms struct {
	// Strength and FoeStrength are what each side adds to its two dice.
	Strength, FoeStrength int
	Deal, Suffer          int
	Together, FleeAlways  bool
	Manual                bool

	// Guard and Blow are the hero's Defence and Attack Force in a duel.
	Guard                     int
	Blow                      schema.Dice
	Throw, NoParry, NoRiposte bool
	guarded                   bool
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
	if s.Phase < Facing || s.Phase > Judging || t.step().Fight == nil {
		return nil
	}
	foes := make([]Foe, len(t.fight().Enemies))
	for i := range foes {
		foes[i] = Foe{t.enemy(i), t.left(i), t.terms(i)}
	}
	return foes
}

func (t *turn) fight() *schema.Fight { return t.step().Fight }

func (t *turn) enemy(foe int) *schema.Enemy { return &t.paragraph().Enemies[t.fight().Enemies[foe]] }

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
	if t.Duel.Foe != "" {
		t.touched |= DefenceGauge
		return t.Duel.Endurance
	}
	return Points(t.enemy(foe)) - t.Fight.Wounds.At(foe)
}

// firstStanding is -1 once every enemy is beaten.
func (t *turn) firstStanding() int {
	if t.Duel.Foe != "" {
		// Endurance is 0 only within the step that brings it there, so this does not depend on the gauge.
		return pick(t.Duel.Endurance > 0, 0, -1)
	}
	for foe := range t.fight().Enemies {
		if t.left(foe) > 0 {
			return foe
		}
	}
	return -1
}

func (t *turn) eachRule(visit func(number int, rule *schema.FightRule)) {
	var robots []schema.FightRule
	if t.Robot != 0 {
		robots = t.robot().Rules
	}
	for i := range robots {
		visit(i, &robots[i])
	}
	for i := range t.fight().Rules {
		visit(len(robots)+i, &t.fight().Rules[i])
	}
}

// rulesInForce judges the fight rules until the fight starts, and from then on keeps to that judgement.
func (t *turn) rulesInForce() Set {
	if t.Phase != Facing && t.Phase != Judging {
		return t.Fight.Rules
	}
	var inForce Set
	t.eachRule(func(number int, rule *schema.FightRule) {
		// A fight that is played at all keeps its rules, even when an earlier one cut the paragraph short.
		cut := t.Cut
		t.Cut = 0
		inForce = inForce.With(number, t.barred(&rule.Guard) == "")
		t.Cut = cut
	})
	return inForce
}

func (t *turn) terms(foe int) Terms {
	enemy, inForce := t.enemy(foe), t.rulesInForce()
	terms := Terms{Strength: t.strength(), FoeStrength: enemy.Skill, Deal: Wound, Suffer: Wound, Blow: t.Book.Hero.Blow}
	if t.Robot != 0 {
		terms.Strength += SpeedPoint(t.robot().Speed, enemy.Speed)
		terms.FoeStrength += SpeedPoint(enemy.Speed, t.robot().Speed)
	}
	if inForce != "" {
		t.eachRule(func(number int, rule *schema.FightRule) {
			if inForce.Has(number) && (rule.Against == "" || slices.Contains(enemy.Tags, rule.Against)) {
				terms.follow(rule)
			}
		})
	}
	if t.Fight.Hampered || t.Phase == Facing && t.Duel.Parried {
		*pick(t.Book.Options.ParryHampersAttack, &terms.Strength, &terms.Guard) -= ParryPenalty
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

func (terms *Terms) follow(rule *schema.FightRule) {
	switch rule.Kind {
	case schema.Attack:
		terms.Strength += rule.Value
	case schema.Deal:
		terms.Deal = max(rule.Value, 0)
	case schema.Suffer:
		terms.Suffer = max(rule.Value, 0)
	case schema.Together:
		terms.Together = true
	case schema.FleeAlways:
		terms.FleeAlways = true
	case schema.ByHand:
		terms.Manual = true
	case schema.HeroGuard:
		terms.Guard, terms.guarded = rule.Value, true
	case schema.Blow, schema.Throw:
		terms.Blow, terms.Throw = rule.Dice, rule.Kind == schema.Throw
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
