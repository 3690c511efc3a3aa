package prove

import (
	"fmt"
	"math"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The cells of duelVar, which are those of an engine.Duel.
const (
	duelFoe = cell(duelVar)<<slotBits + iota
	duelEndurance
	duelAssaults
)

// foeNumber is the same for an enemy in all the paragraphs of a duel, and never 0.
func (m *model) foeNumber(enemy *schema.Enemy) int {
	if m.foes[enemy.ID] == 0 {
		m.foes[enemy.ID] = len(m.foes) + 1
	}
	return m.foes[enemy.ID]
}

func (b bout) blow() (dice schema.Dice, throws bool) {
	if rule := b.rule(0, schema.Blow, schema.Throw); rule != nil {
		return rule.Dice, rule.Kind == schema.Throw
	}
	return b.book.Hero.Blow, false
}

// assault plays one assault of a duel, or the flight from it.
func (b bout) assault(m moment) {
	b.see(m, sight{kind: outran, step: m.step})
	followed, begun := b.reads(duelVar), m.sheet.get(duelFoe) != 0
	struck := m
	if struck.duelling = true; followed && !begun {
		struck.sheet = m.sheet.with(duelFoe, b.foeNumber(b.enemy(0))).with(duelEndurance, b.enemy(0).Endurance)
	}
	b.attack(struck, 1)
	if _, throws := b.blow(); !throws {
		if force, declared := b.variables[name{schema.CounterIs, schema.InnerForce}]; declared && (followed || b.follows(force)) && b.can(m.sheet, b.inStock(force), true) {
			struck.sheet = b.counted(struck.sheet, force, schema.Loss, 1)
			b.attack(b.tell(struck, Event{Used: schema.InnerForce}), 2)
		}
	}
	for _, exit := range b.Exits {
		if exit.Kind != schema.Flee || !b.can(m.sheet, exit.If, true) {
			continue
		}
		if rounds := m.sheet.get(duelAssaults); !followed {
			for _, m.duelling = range [...]bool{false, true} {
				b.end(m, Result{schema.Flee, exit.N}, false)
			}
		} else if m.duelling = begun; rounds >= exit.N {
			b.end(m, Result{schema.Flee, rounds}, false)
		}
	}
}

// attack has the hero strike, with damage multiplied by force.
func (b bout) attack(m moment, force int) {
	if !b.follows(duelVar) {
		b.attackBlindly(m)
		return
	}
	blow, throws := b.blow()
	state := standing{left: m.sheet.get(duelEndurance), rounds: min(m.sheet.get(duelAssaults)+1, b.assaultsAsked)}
	m.sheet = m.sheet.with(duelAssaults, state.rounds)
	defence := b.enemy(0).Defence
	for _, rule := range b.inForce {
		defence -= count(rule.Kind == schema.Attack) * rule.Value
	}
	for roll := blow.Max(); defence < 12 && roll >= blow.Min() && b.spend(); roll-- {
		hit, after := state, m
		damage := min(max(roll, 0)*force*count(!throws), state.left)
		hit.left, hit.foeWounded = state.left-damage, damage > 0
		after.sheet = m.sheet.with(duelEndurance, hit.left)
		b.afterBlow(after, hit, schema.Hit)
	}
	if defence >= 2 {
		b.afterBlow(m, state, schema.Miss)
	}
}

// attackBlindly tries each Endurance and each count of assaults that an exit can tell apart.
func (b bout) attackBlindly(m moment) {
	_, throws := b.blow()
	if !throws {
		b.win(m, standing{foeWounded: true, over: true})
	}
	lefts, rounds := []int{math.MaxInt}, []int{math.MaxInt}
	for _, exit := range b.Exits {
		if exit.Kind == schema.FoeAtMost && exit.N > 0 {
			lefts = append(lefts, exit.N)
		} else if exit.Kind == schema.Rounds {
			rounds = append(rounds, exit.N)
		}
	}
	for _, left := range lefts {
		for _, n := range rounds {
			if !throws && b.has(schema.FoeWounded) {
				b.afterBlow(m, standing{left: left, rounds: n, foeWounded: true}, schema.Hit)
			}
			b.afterBlow(m, standing{left: left, rounds: n}, schema.Hit)
			if b.has(schema.Hit, schema.Miss) {
				b.afterBlow(m, standing{left: left, rounds: n}, schema.Miss)
			}
		}
	}
}

func (b bout) afterBlow(m moment, state standing, outcome schema.OutcomeKind) {
	if state.over = state.left == 0; state.over {
		b.win(m, state)
		return
	}
	if !b.interrupt(m, state, schema.FoeAtMost) || !b.interrupt(m, state, outcome, schema.FoeWounded) {
		return
	}
	b.afterRiposte(m, state)
	damage := b.enemy(0).Damage
	if b.rule(0, schema.NoRiposte) != nil || b.mode != generous && (damage.Max() <= 0 || b.rule(0, schema.HeroGuard).Value >= 12) {
		return
	}
	state.wounded = true
	// A wound changes nothing unless an exit waits on it or Endurance is followed.
	most := max(damage.Min(), 1) - count(!b.has(schema.Wounded))
	if b.follows(staminaVar) && (!slices.Contains(b.idleScores, staminaVar) || b.has(schema.Lose)) {
		most = damage.Max()
	}
	for roll := max(damage.Min(), 1); roll <= most && b.spend(); roll++ {
		hurt, alive := m, false
		if hurt.sheet, alive = b.wounded(m.sheet, roll); alive {
			b.afterRiposte(hurt, state)
		}
	}
	if !b.has(schema.Lose) {
		return
	}
	if _, alive := b.wounded(m.sheet, damage.Max()); !alive || !b.follows(staminaVar) {
		b.fall(m)
	}
}

func (b bout) afterRiposte(m moment, state standing) {
	if b.interrupt(m, state, schema.FoeAtMost, schema.FoeWounded, schema.Wounded, schema.Rounds) {
		b.end(m, Result{Kind: engine.Survived}, true)
	}
}

// repeat is a moment at which an assault starts again.
type repeat struct {
	moment
	results string
}

// repeatAssault goes back to the paragraph's last assault, unless that has been played from the same moment.
func (v *visit) repeatAssault(m moment) {
	for m.step--; v.p.Steps[m.step].Fight == nil || v.results[m.step].Kind == ""; {
		m.step--
	}
	if m.cut > m.step {
		m.cut = 0
	}
	key := repeat{moment: moment{sheet: m.sheet, step: m.step, gone: m.gone, cut: m.cut, spent: m.spent}}
	if m.step > 0 {
		key.results = fmt.Sprint(v.results[:m.step])
	}
	if v.repeated == nil {
		v.repeated = map[repeat]bool{}
	}
	if !v.repeated[key] {
		v.repeated[key] = true
		results := slices.Clone(v.results)
		v.face(m)
		copy(v.results, results)
	}
}
