package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// wait calls then with the moment as it is, and after each use that the reader can make of things that heal.
func (v *visit) wait(m moment, then func(moment)) {
	then(m)
	if m.duelling || len(v.supplies) == 0 || !v.follows(staminaVar) && !slices.ContainsFunc(v.supplies, v.follows) {
		return
	}
	seen := map[sheet]bool{m.sheet: true}
	for queue := []moment{m}; len(queue) > 0 && !v.halted(); queue = queue[1:] {
		for _, supply := range v.supplies {
			if s, healed := v.heal(queue[0].sheet, supply); healed && !seen[s] && v.spend() {
				next := v.tell(queue[0], Event{Used: v.names[supply].id})
				next.sheet, seen[s] = s, true
				queue = append(queue, next)
				then(next)
			}
		}
	}
}

// inStock asks whether the hero has some of an item or a counter.
func (m *model) inStock(x variable) *schema.Condition {
	return &schema.Condition{Op: m.names[x].op, Name: m.names[x].id, Compare: ">"}
}

func (v *visit) heal(s sheet, supply variable) (sheet, bool) {
	if !v.follows(staminaVar) && !v.follows(supply) || v.game.Uses(schema.Fate) && v.reads(duelVar) && s.get(duelFoe) != 0 {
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
