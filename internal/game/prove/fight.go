package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// bout is a fight under one judgement of its rules.
type bout struct {
	*visit
	*schema.Fight
	inForce []*schema.FightRule
}

// face brings the hero before the enemies of a fight step.
func (v *visit) face(m moment) {
	fight := v.p.Steps[m.step].Fight
	m.duelling, m.sheet = false, m.sheet.with(lapsVar.at(0), 0)
	if len(fight.Enemies) != 1 || m.sheet.get(duelFoe) != v.foeNumber(&v.p.Enemies[fight.Enemies[0]]) {
		m.sheet = m.sheet.without(duelVar)
	}
	rules := fight.Rules
	robot := v.robot(m.sheet)
	if robot != nil {
		rules = slices.Concat(robot.Rules, rules)
		v.see(m, sight{kind: facedPiloting, step: m.step})
	} else if v.game.Uses(schema.Defence) {
		v.see(m, sight{kind: facedOnFoot, step: m.step})
	}
	v.wait(m, func(m moment) { bout{visit: v, Fight: fight}.judge(m, rules) })
}

// judge settles which rules are in force, then fights.
func (b bout) judge(m moment, rules []schema.FightRule) {
	for ; len(rules) > 0 && b.spend(); rules = rules[1:] {
		rule := &rules[0]
		if !b.applies(&rule.Guard, 0) {
			continue
		}
		holds, fails := b.ask(m, rule.If)
		if rule.Kind == schema.Attack && b.book.Rules != schema.Duel {
			continue
		}
		if holds {
			bout{b.visit, b.Fight, append(slices.Clip(b.inForce), rule)}.judge(m, rules[1:])
		}
		if !fails {
			return
		}
	}
	for _, exit := range b.Exits {
		b.ask(m, exit.If)
	}
	switch {
	case b.byHand():
		b.declare(m)
	case b.book.Rules == schema.Duel:
		b.assault(m)
	default:
		b.clash(m)
	}
}

func (b bout) enemy(foe int) *schema.Enemy { return &b.p.Enemies[b.Enemies[foe]] }

// rule is the last one of some kinds that is in force against an enemy, if any.
func (b bout) rule(foe int, kinds ...schema.FightRuleKind) *schema.FightRule {
	for _, rule := range slices.Backward(b.inForce) {
		if slices.Contains(kinds, rule.Kind) && (rule.Against == "" || slices.Contains(b.enemy(foe).Tags, rule.Against)) {
			return rule
		}
	}
	return nil
}

// damage is what a blow costs, under a Deal or a Suffer rule.
func (b bout) damage(foe int, kind schema.FightRuleKind) int {
	if rule := b.rule(foe, kind); rule != nil {
		return max(rule.Value, 0)
	}
	return engine.Wound
}

func (b bout) byHand() bool {
	duel := b.book.Rules == schema.Duel
	if b.Manual || len(b.Enemies) == 0 || !b.game.Uses(schema.Stamina) || duel && len(b.Enemies) > 1 {
		return true
	}
	for foe := range b.Enemies {
		if enemy := b.enemy(foe); b.rule(foe, schema.ByHand) != nil || engine.Points(enemy) <= 0 || duel != (enemy.Kind == schema.DuelEnemy) {
			return true
		}
	}
	if !duel {
		return false
	}
	blow, throws := b.blow()
	return blow == schema.Dice{} && !throws || b.rule(0, schema.HeroGuard, schema.NoRiposte) == nil || b.enemy(0).ID == ""
}

// declare ends a fight played by hand in each way that the paragraph has.
func (b bout) declare(m moment) {
	b.see(m, sight{kind: outran, step: m.step})
	won := m
	won.sheet = m.sheet.without(duelVar)
	b.end(won, Result{Kind: schema.Win}, !b.has(schema.Win))
	for _, exit := range b.Exits {
		after := m
		switch {
		case exit.Kind == schema.Win || !b.can(m.sheet, exit.If, true):
			continue
		case exit.Kind == schema.Destroyed && m.sheet.get(piloted) == 0 && b.game.Uses(schema.Defence):
			continue
		case exit.Kind == schema.Destroyed:
			after.sheet = b.giveUpRobot(m.sheet)
		case exit.Kind == schema.Lose:
			after.sheet = b.beaten(m.sheet)
		}
		b.end(after, Result{exit.Kind, exit.N}, false)
	}
	if m.duelling = true; b.book.Rules == schema.Duel {
		b.end(m, Result{Kind: engine.Survived}, true)
	}
}
