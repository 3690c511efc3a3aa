package prove

import (
	"math"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// wait calls then with the moment as it is, and after each use that the reader can make of things that heal, and of rules that they may play at any time.
func (v *visit) wait(m moment, then func(moment)) {
	then(m)
	if !v.mayAct(m) {
		return
	}
	seen, queue := map[sheet]bool{m.sheet: true}, []moment{m}
	reach := func(next moment) {
		if !seen[next.sheet] && v.isWorthIt(m.sheet, next.sheet) && v.isNewPause(next) && v.spend() {
			seen[next.sheet], queue = true, append(queue, next)
			v.assumeNoDuel()
			then(next)
		}
	}
	for ; len(queue) > 0 && !v.halted(); queue = queue[1:] {
		from := queue[0]
		for _, supply := range v.supplies {
			if s, healed := v.heal(from.sheet, supply); healed {
				next := v.tell(from, Event{Used: v.names[supply].id})
				next.sheet = s
				v.react(from.sheet, next, anything, reach)
			}
		}
		for _, rule := range v.anyTime {
			if v.can(from.sheet, rule.If, true) {
				v.runAll(v.tell(from, Event{Played: rule}), []*schema.FightRule{rule}, reach)
			}
		}
	}
}

// mayAct reports whether a reader who waits can do anything that the search need try.
func (v *visit) mayAct(m moment) bool {
	if m.duelling || v.game.System.Fight.Duel && v.follows(duelVar) && v.memoryOf(m.sheet).duel.Foe != "" {
		return false
	}
	heals := len(v.supplies) > 0 && (v.game.Watchful || v.follows(staminaVar) || slices.ContainsFunc(v.supplies, v.follows))
	return v.anyTime != nil || heals && !v.healingCanWait(m)
}

// isNewPause reports whether the search comes to a moment for the first time. Without it, a hero with ten meals would play
// again all that follows for one with nine, and so on down.
func (v *visit) isNewPause(m moment) bool {
	if v.tracing {
		return true
	}
	if v.waited == nil {
		v.waited = map[pause]bool{}
	}
	key := v.pauseAt(m)
	known := v.waited[key]
	v.waited[key] = true
	return !known
}

// healingCanWait reports whether the hero is sure to live, with all their supplies, until they can next heal.
// Healing then is at least as good as healing now, so a search need not try both.
func (v *visit) healingCanWait(m moment) bool {
	if v.level == playingTactics || v.game.Watchful || v.game.Remembers() || v.anyTime != nil || !slices.Contains(v.idleScores, staminaVar) {
		return false
	}
	if m.step < len(v.results) && v.p.Steps[m.step].Fight != nil {
		return false
	}
	ahead := 0
	for _, to := range v.after[v.paragraph] {
		if to != nowhere {
			ahead = max(ahead, v.traits[to].worstLoss)
		}
	}
	stamina, _, _ := scoreOf(m.sheet, staminaVar)
	return stamina > v.traits[v.paragraph].worstLoss+ahead
}

// unbearable is a loss that no hero can live through.
const unbearable = 1 << 20

// worstLossOf is the most Stamina that an effect can take. One that does anything harder to foresee, or takes supplies, counts as unbearable.
func (m *model) worstLossOf(e *schema.Effect) int {
	switch x, known := m.written(e); {
	case !known || x != staminaVar && m.names[x].heals == 0:
		return 0
	case e.Op == schema.Take || e.Op == schema.MayTake:
		// A potion that is not drunk first leaves no room for another.
		return unbearable
	case e.Op == schema.Gain && x != staminaVar && m.names[x].most == math.MaxInt32, e.Op == schema.Gain && x == staminaVar:
		return 0
	case e.Op == schema.Loss && x == staminaVar && e.By == nil && !e.Initial:
		return max(e.Amount.Max(), 0)
	}
	return unbearable
}

// assumeNoDuel notes, as a guess, that no duel is under way.
func (v *visit) assumeNoDuel() {
	if v.game.System.Fight.Duel {
		v.reads(duelVar)
	}
}

// heal uses up one of a supply, where that is allowed and can make a difference.
func (v *visit) heal(s sheet, supply variable) (sheet, bool) {
	stamina, initial, known := scoreOf(s, staminaVar)
	// With neither of these, the only point of healing is the Stamina.
	wantsLess := v.sides(supply)&low != 0 || v.game.Watchful
	switch followed := v.follows(staminaVar); {
	case followed && known && stamina < initial:
		s = withScore(s, staminaVar, engine.Healed(stamina, v.names[supply].heals, initial), initial)
	case !wantsLess:
		return s, false
	case followed && known && v.sides(staminaVar) == both, followed && !known && !v.isLenient():
		if v.asked.has(supply) || v.game.Watchful {
			v.dependsOn(staminaVar, low)
		}
		return s, false
	}
	switch {
	case !v.figureCan(s, supply, ">", 0, true):
		return s, false
	case v.names[supply].op == schema.CounterIs:
		return v.counted(s, supply, schema.Loss, 1), true
	}
	return s.with(supply.at(0), 0), true
}

// healingMayOpen reports whether a reader with no open choice is sure to be able to heal, where that bears on a choice.
func (v *visit) healingMayOpen(m moment) bool {
	if v.anyTime != nil && !v.isLenient() {
		return true
	}
	bears := false
	for i := m.gone; i < len(v.p.Choices); i++ {
		engine.EachQuestion(v.p.Choices[i].If, func(c *schema.Condition) {
			bears = bears || c.Op == schema.ScoreIs && c.Name == string(schema.Stamina) || v.names[v.variables[name{c.Op, c.Name}]].heals > 0
		})
	}
	if !bears || !v.reads(staminaVar) {
		return false
	}
	if stamina, initial, known := scoreOf(m.sheet, staminaVar); known && stamina >= initial {
		return false
	}
	return slices.ContainsFunc(v.supplies, func(x variable) bool { return !v.figureCan(m.sheet, x, ">", 0, false) })
}
