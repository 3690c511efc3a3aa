package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The prover knows nothing of how a fight is played. A search that follows all that bears on it has the engine play it.
// Any other ends it in every way that the paragraph has, and forgets what its rules can change.

// stakes is what a fight, with the rules of the whole book, can read and write.
type stakes struct {
	read, written []variable
	// heals is set when it can raise Stamina, Luck or Defence.
	heals bool
	// forms holds the robots, from 1, that the hero's can turn into.
	forms []int
}

// plainFight stands for all those with no rule or condition of their own.
var plainFight schema.Fight

func (m *model) stakesOf(fight *schema.Fight) *stakes {
	if fight.Rules == nil && !slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return exit.If != nil }) {
		fight = &plainFight
	}
	if m.stakes[fight] != nil {
		return m.stakes[fight]
	}
	found := &stakes{}
	for _, part := range []*schema.Paragraph{{Steps: []schema.Step{{Fight: fight}}}, &m.game.InFights, &m.watches} {
		found.read = append(found.read, m.readBy(part)...)
		engine.EachEffect(part, func(e *schema.Effect) {
			if x, known := m.written(e); e.Op == schema.Become {
				found.forms = append(found.forms, m.game.Index.Robots[e.Name]+1)
			} else if known {
				found.written = append(found.written, x)
				found.heals = found.heals || isSpentInFights(x) && e.Op != schema.Loss
			}
		})
	}
	if slices.ContainsFunc(found.written, func(x variable) bool { return slices.Contains(m.bagItems, x) }) {
		found.read, found.written = append(found.read, m.bagItems...), append(found.written, m.bagItems...)
	}
	if test := m.game.TestOf(&schema.Step{Test: schema.Luck}); test.Cost > 0 && m.game.System.Fight.Luck && test.Test != schema.Luck {
		x, _ := m.figure(string(test.Test))
		found.written = append(found.written, x)
	}
	m.stakes[fight] = found
	return found
}

// face brings the hero before the enemies of a fight step.
func (v *visit) face(m moment) {
	fight := v.p.Steps[m.step].Fight
	m.duelling, m.sheet = false, m.sheet.with(lapsVar.at(0), 0)
	if !v.game.Continues(v.memoryOf(m.sheet).duel, v.p, fight) {
		m.sheet = v.endDuel(m.sheet)
	}
	if v.robot(m.sheet) != nil {
		v.see(m, sight{kind: facedPiloting, step: m.step})
	} else if v.game.Uses(schema.Defence) {
		v.see(m, sight{kind: facedOnFoot, step: m.step})
	}
	if !v.isLenient() && v.game.HasRulesAt(fight, schema.AtStart) {
		// The reader only heals once those rules are played.
		v.fight(m)
	} else {
		v.wait(m, v.fight)
	}
}

func (v *visit) fight(m moment) {
	fight := v.p.Steps[m.step].Fight
	var possible []schema.FightRuleKind
	for _, rule := range v.rulesOf(m.sheet, fight) {
		if rule.Kind != schema.House && v.applies(&rule.Guard, 0) {
			if holds, _ := v.ask(m, rule.If); holds {
				possible = append(possible, rule.Kind)
			}
		}
	}
	for _, exit := range fight.Exits {
		v.ask(m, exit.If)
	}
	switch {
	case v.level == boundingScores:
		v.boundFight(m, fight, possible)
	case v.level != ignoringScores && v.knowsEnough(fight):
		v.playFight(m, fight)
	default:
		v.endAnyhow(m, fight, possible, everyExit)
	}
}

func (v *visit) rulesOf(s sheet, fight *schema.Fight) []schema.FightRule {
	if robot := v.robot(s); robot != nil {
		return slices.Concat(v.game.System.Always, robot.Rules, fight.Rules)
	} else if v.game.System.Always != nil {
		return slices.Concat(v.game.System.Always, fight.Rules)
	}
	return fight.Rules
}

// knowsEnough reports whether the search follows all that a fight can ask about. The scores that nothing asks about have stand-ins.
func (v *visit) knowsEnough(fight *schema.Fight) bool {
	enough := !v.game.Remembers() || v.reads(duelVar)
	for _, x := range v.stakesOf(fight).read {
		enough = v.reads(x) && enough
	}
	return enough
}

// exits says by which of them a fight may end.
type exits bool

const (
	everyExit exits = false
	// falls are the exits for a hero who is beaten or a robot that is destroyed.
	falls exits = true
)

// endAnyhow ends a fight by each of its exits, as one played by hand may.
func (v *visit) endAnyhow(m moment, fight *schema.Fight, possible []schema.FightRuleKind, by exits) {
	stakes, before := v.stakesOf(fight), m.sheet
	for _, x := range stakes.written {
		// The most that a score can be holds through a fight that only lowers it.
		if v.follows(x) && (v.level != boundingScores || stakes.heals || !isSpentInFights(x)) {
			m.sheet = v.forget(m.sheet, x)
		}
	}
	if v.level == boundingScores && v.game.Remembers() && v.follows(duelVar) {
		// The enemies' wounds are no longer known. No later fight is ruled out for a hero whose Stamina is not known either.
		m.sheet = v.forget(m.sheet.without(duelVar), staminaVar)
	}
	sheets := []sheet{m.sheet}
	if force, declared := v.variables[name{schema.CounterIs, v.game.System.Fight.Force}]; declared && v.follows(force) {
		if spent := v.counted(m.sheet, force, schema.Loss, 1); v.game.System.Fight.Duel {
			sheets = append(sheets, spent)
		} else {
			sheets[0] = v.forget(m.sheet, force)
		}
	}
	if v.robot(m.sheet) != nil && stakes.forms != nil {
		// Another form may be fast enough to flee.
		possible = append(possible, schema.FleeAlways)
		for _, s := range slices.Clone(sheets) {
			for _, form := range stakes.forms {
				sheets = append(sheets, v.become(s, form))
			}
		}
	}
	for _, s := range sheets {
		m.sheet = s
		for _, jump := range v.game.Jumps {
			if v.can(before, jump.Whenever, false) && v.can(m.sheet, jump.Whenever, true) {
				v.jump(m, jump.To)
				if v.robot(m.sheet) != nil {
					v.jump(moment{sheet: v.giveUpRobot(m.sheet), trail: m.trail}, jump.To)
				}
			}
		}
		v.takeEachExit(m, fight, possible, by)
	}
}

func (v *visit) takeEachExit(m moment, fight *schema.Fight, possible []schema.FightRuleKind, by exits) {
	duel := v.game.System.Fight.Duel
	byHand := fight.Manual || len(v.game.System.Fight.Round) == 0 || slices.Contains(possible, schema.ByHand) || duel && !v.hasFigures(fight)
	flees := byHand || duel || slices.Contains(possible, schema.FleeAlways) || v.outrunsSome(m.sheet, fight)
	if flees {
		v.see(m, sight{kind: outran, step: m.step})
	}
	if byHand && by == everyExit {
		v.end(m, Result{Kind: schema.Win}, true)
	}
	if !fight.Manual && by == everyExit && v.canWin(m, fight) {
		v.end(m, Result{Kind: schema.Win}, false)
	}
	for _, exit := range fight.Exits {
		after, open := m, exit.Kind == schema.When || v.can(m.sheet, exit.If, true)
		if exit.Kind == schema.Destroyed {
			after.sheet = v.giveUpRobot(m.sheet)
			open = (open || v.can(after.sheet, exit.If, true)) && (m.sheet.get(piloted) != 0 || !v.game.Uses(schema.Defence))
		}
		if !open || exit.Kind == schema.Win || exit.Kind == schema.Flee && !flees || by == falls && !isFall(exit) {
			continue
		}
		v.end(after, Result{exit.Kind, exit.N}, byHand)
		if duel {
			// The enemy may have outlived that exit.
			after.duelling = true
			v.end(after, Result{exit.Kind, exit.N}, byHand)
		}
	}
	if duel && by == everyExit {
		m.duelling = true
		v.end(m, Result{Kind: engine.Survived}, byHand)
	}
}

func isFall(exit schema.Exit) bool { return exit.Kind == schema.Lose || exit.Kind == schema.Destroyed }

func isSpentInFights(x variable) bool { return x == staminaVar || x == luckVar || x == defenceVar }

// hasFigures reports whether a duel is sure to have the hero's guard and blow, without which it is played by hand.
func (v *visit) hasFigures(fight *schema.Fight) bool {
	return always(fight, schema.HeroGuard, schema.NoRiposte) && (always(fight, schema.Blow, schema.Throw) || v.book.Hero.Blow != schema.Dice{})
}

func always(fight *schema.Fight, kinds ...schema.FightRuleKind) bool {
	return slices.ContainsFunc(fight.Rules, func(r schema.FightRule) bool {
		return slices.Contains(kinds, r.Kind) && r.On == nil && r.If == nil && r.Unless == nil && r.Against == ""
	})
}

// canWin is false for a throw, and where another exit always serves for the last blow.
func (v *visit) canWin(m moment, fight *schema.Fight) bool {
	if v.game.HasHouseRules() {
		return true
	}
	if always(fight, schema.Throw) && !slices.ContainsFunc(fight.Rules, func(r schema.FightRule) bool { return r.Kind == schema.Blow }) {
		return false
	}
	return v.game.WinLeadsOn(v.p, m.step, m.gone) || !slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool {
		return exit.If == nil && (exit.Kind == schema.FoeAtMost || exit.Kind == schema.FoeWounded || exit.Kind == schema.Hit)
	})
}

// outrunsSome reports whether an enemy is slow enough to flee. The hero can beat the faster ones first.
func (v *visit) outrunsSome(s sheet, fight *schema.Fight) bool {
	var speed schema.Speed
	if robot := v.robot(s); robot != nil {
		speed = robot.Speed
		if speed == "" {
			return true
		}
	}
	return slices.ContainsFunc(fight.Enemies, func(i int) bool { return engine.Outruns(speed, v.p.Enemies[i].Speed, v.book.Options) })
}

func (v *visit) end(m moment, result Result, byHand bool) {
	if !v.game.ReadsOn(v.p.Steps[m.step].Fight, result.Kind, result.N, byHand) {
		m.cut = m.step + 1
	}
	v.conclude(m, result)
}
