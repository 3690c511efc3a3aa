package engine

import (
	"slices"

	"gbtool/schema"
)

// byHand reports whether the reader must play the fight, because the book says so or leaves out a figure that it needs.
func (t *turn) byHand() bool {
	fight := t.fight()
	if fight.Manual || len(fight.Enemies) == 0 || !t.Uses(schema.Stamina) || len(t.System.Fight.Round) == 0 {
		return true
	}
	for foe := range fight.Enemies {
		enemy, terms := t.enemy(foe), t.terms(foe)
		if terms.Manual || Points(enemy) <= 0 || enemy.Kind != schema.OwnEnemy && t.duelling() != (enemy.Kind == schema.DuelEnemy) {
			return true
		}
		noBlow := t.usual.asks["blow"] && terms.Blow == schema.Dice{} && !terms.Throw
		noGuard := t.usual.asks["guard"] && !terms.guarded && !terms.NoRiposte
		if noBlow || noGuard || t.duelling() && enemy.ID == "" {
			return true
		}
	}
	return false
}

// verdicts adds the ways in which a fight or a test played by hand can end.
func (t *turn) verdicts(options []Option) []Option {
	add := func(kind schema.OutcomeKind, n int) {
		option := Option{Action: Action{Kind: Declare, Outcome: kind, Index: n}}
		if !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	if step := t.step(); step.Test != "" {
		add(Verdict(step, true), 0)
		add(Verdict(step, false), 0)
		return options
	}
	add(schema.Win, 0)
	for _, exit := range t.fight().Exits {
		if (exit.Kind == schema.When || t.holds(exit.If)) && (exit.Kind != schema.Destroyed || t.Robot != 0 || !t.Uses(schema.Defence)) {
			add(exit.Kind, exit.N)
		}
	}
	if t.duelling() {
		add(Survived, 0)
	}
	add(Died, 0)
	return options
}

func (t *turn) declare(kind schema.OutcomeKind, n int) {
	if t.step().Test != "" {
		t.conclude(kind, 0)
		return
	}
	switch {
	case kind == Died:
		if stamina := t.score(schema.Stamina); stamina != nil {
			*stamina = 0
		}
		t.finish(Killed)
		return
	case kind == schema.Win:
		t.Duel, t.Facts = Duel{}, Facts{}
	case kind == schema.Destroyed && t.Robot != 0:
		t.destroyRobot()
	}
	t.endFight(kind, n)
}
