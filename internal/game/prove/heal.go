package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// wait calls then with the moment as it is, and after each use that the reader can make of things that heal, and of rules that they may play at any time.
func (v *visit) wait(m moment, then func(moment)) {
	then(m)
	heals := len(v.supplies) > 0 && (v.game.Watchful || v.follows(staminaVar) || slices.ContainsFunc(v.supplies, v.follows))
	if m.duelling || !heals && v.anyTime == nil || v.game.System.Fight.Duel && v.follows(duelVar) && v.memoryOf(m.sheet).duel.Foe != "" {
		return
	}
	seen, queue := map[sheet]bool{m.sheet: true}, []moment{m}
	reach := func(next moment) {
		if !seen[next.sheet] && v.spend() {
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

// assumeNoDuel notes, as a guess, that no duel is under way.
func (v *visit) assumeNoDuel() {
	if v.game.System.Fight.Duel {
		v.reads(duelVar)
	}
}

// inStock asks whether the hero has some of an item or a counter.
func (m *model) inStock(x variable) *schema.Condition {
	return &schema.Condition{Op: m.names[x].op, Name: m.names[x].id, Compare: ">"}
}

func (v *visit) heal(s sheet, supply variable) (sheet, bool) {
	if !v.follows(staminaVar) && !v.follows(supply) && !v.game.Watchful {
		return s, false
	}
	if v.reads(staminaVar) {
		stamina, initial, known := scoreOf(s, staminaVar)
		if !known || stamina >= initial {
			return s, false
		}
		s = withScore(s, staminaVar, engine.Healed(stamina, v.names[supply].heals, initial), initial)
	}
	switch {
	case !v.nameCan(s, supply, v.inStock(supply), true):
		return s, false
	case v.names[supply].op == schema.CounterIs:
		return v.counted(s, supply, schema.Loss, 1), true
	}
	return s.with(supply.at(0), 0), true
}

// healingMayOpen reports whether a reader with no open choice is sure to be able to heal, where that bears on a choice.
func (v *visit) healingMayOpen(m moment) bool {
	if v.anyTime != nil && v.mode != generous {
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
	return slices.ContainsFunc(v.supplies, func(x variable) bool { return !v.nameCan(m.sheet, x, v.inStock(x), false) })
}
