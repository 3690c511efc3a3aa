package prove

import (
	"math"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// clash plays a fight of rounds. A generous search takes every exit; another, only those that plain rounds are sure to allow.
func (b bout) clash(m moment) {
	deadline, fragile := math.MaxInt, false
	for _, exit := range b.Exits {
		if b.mode != generous && (exit.Kind == schema.Rounds || exit.Kind == schema.Wounded) && !b.can(m.sheet, exit.If, false) {
			if fragile = true; exit.Kind == schema.Rounds {
				deadline = min(deadline, exit.N)
			}
		}
	}
	suffer := b.damage(0, schema.Suffer)
	bleeds := b.mode == generous || !fragile && suffer > 0
	// Wounds matter only where a condition asks about them, and then the hero can take any number before the rest.
	for hurt, alive := m, true; alive && b.spend(); {
		b.rounds(hurt, deadline)
		hurt.sheet, alive = b.wounded(hurt.sheet, suffer)
		alive = alive && bleeds && hurt.sheet != m.sheet && !slices.Contains(b.idleScores, points(m.sheet))
	}
	if bleeds {
		b.fall(m)
	}
}

// rounds ends the fight in each way that leaves the hero standing.
func (b bout) rounds(m moment, deadline int) {
	b.prevail(m)
	for _, exit := range b.Exits {
		after, possible := m, b.mode == generous
		switch exit.Kind {
		case schema.Flee:
			if !b.outruns(m, deadline) {
				continue
			}
			after.sheet, possible = b.wounded(m.sheet, engine.Wound)
			possible = possible && exit.N < deadline
		case schema.Rounds:
			possible = exit.N <= deadline && exit.N > 0
		case schema.Wounded:
			if suffer := b.damage(0, schema.Suffer); suffer > 0 && deadline > 1 {
				after.sheet, possible = b.wounded(m.sheet, suffer)
			}
		case schema.FoeAtMost, schema.FoeWounded:
		default:
			continue
		}
		if possible && b.can(m.sheet, exit.If, true) {
			b.end(after, Result{exit.Kind, exit.N}, false)
		}
	}
}

// prevail has the hero win every round, until the enemies fall or an exit ends the fight.
func (b bout) prevail(m moment) {
	early := []schema.OutcomeKind{schema.FoeAtMost, schema.FoeWounded, schema.Rounds}
	state := standing{foeWounded: true}
	for foe := 0; b.mode != generous && foe < len(b.Enemies); foe++ {
		deal := b.damage(foe, schema.Deal)
		if deal == 0 {
			return
		}
		for state.left = engine.Points(b.enemy(foe)); state.left > 0 && b.has(early...); {
			state.left, state.rounds = max(state.left-deal, 0), state.rounds+1
			if last := state.left == 0 && foe == len(b.Enemies)-1; !b.spend() || !last && !b.interrupt(m, state, early...) {
				return
			}
		}
	}
	b.win(m, standing{foeWounded: true, over: true})
}

// outruns reports whether the hero can be facing only enemies that are slow enough to flee.
func (b bout) outruns(m moment, deadline int) bool {
	var speed schema.Speed
	robot := b.robot(m.sheet)
	if robot != nil {
		speed = robot.Speed
	}
	slower := 0
	for foe := range b.Enemies {
		faulty := robot != nil && speed == "" && b.mode == generous
		if faulty || engine.Outruns(speed, b.enemy(foe).Speed, b.book.Options) || b.rule(foe, schema.FleeAlways) != nil {
			slower++
		}
	}
	// The hero can beat the faster ones first, unless that ends the fight.
	outlasts := b.mode == generous || deadline == math.MaxInt && !b.has(schema.FoeAtMost, schema.FoeWounded)
	if slower == len(b.Enemies) || slower > 0 && outlasts {
		b.see(m, sight{kind: outran, step: m.step})
		return true
	}
	return false
}

// fall has the hero lose every round.
func (b bout) fall(m moment) {
	riding := m.sheet.get(piloted) != 0
	lose, noLose := b.exit(m.sheet, Result{Kind: schema.Lose})
	wreck, noWreck := b.exit(m.sheet, Result{Kind: schema.Destroyed})
	after := m
	if after.sheet = b.beaten(m.sheet); lose && (!riding || noWreck) {
		b.end(after, Result{Kind: schema.Lose}, false)
	}
	if riding && (wreck || noLose) {
		after.sheet = b.giveUpRobot(m.sheet)
		if wreck, _ = b.exit(after.sheet, Result{Kind: schema.Destroyed}); wreck {
			b.end(after, Result{Kind: schema.Destroyed}, false)
		}
	}
}

// points is the score that wounds come off.
func points(s sheet) variable {
	if s.get(piloted) != 0 {
		return defenceVar
	}
	return staminaVar
}

func (b bout) wounded(s sheet, damage int) (after sheet, alive bool) {
	value, initial, known := scoreOf(s, points(s))
	if !b.reads(points(s)) || !known {
		return s, true
	}
	return withScore(s, points(s), value-damage, initial), value > damage
}

func (b bout) beaten(s sheet) sheet {
	if _, initial, known := scoreOf(s, points(s)); b.follows(points(s)) && known {
		return withScore(s, points(s), 1, initial)
	}
	return s
}
