package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// throw plays a test or a roll.
func (v *visit) throw(m moment) {
	step := &v.p.Steps[m.step]
	m = v.gamble(m, step)
	if step.Test == "" {
		for _, total := range v.distinctTotals(v.p, m.step) {
			v.conclude(m, Result{schema.Rolled, total})
		}
		return
	}
	v.test(m, step, func(m moment, succeeded bool) { v.conclude(m, Result{Kind: engine.Verdict(step, succeeded)}) })
}

// test goes each way that a test can, and takes its cost.
func (v *visit) test(m moment, step *schema.Step, then func(m moment, succeeded bool)) {
	test := v.game.TestOf(step)
	succeeds, fails := true, true
	if v.mode != generous && test.Dice.Count > 0 {
		if figure := v.figureOn(m.sheet, string(test.Test), false); figure.doubt == sure && test.Reach == 0 {
			succeeds, fails = test.Dice.Min() <= figure.value, test.Dice.Max() > figure.value
		} else if figure.doubt == sure {
			succeeds, fails = test.Dice.Max()+figure.value >= test.Reach, test.Dice.Min()+figure.value < test.Reach
		}
	}
	before := m.sheet
	x, declared := v.figure(string(test.Test))
	if value, initial, known := scoreOf(m.sheet, x); test.Cost == 0 || !declared {
		x = ruleVar
	} else if v.follows(x) && x >= firstName {
		m.sheet = v.counted(m.sheet, x, schema.Loss, test.Cost)
	} else if v.follows(x) && known {
		m.sheet = withScore(m.sheet, x, max(value-test.Cost, 0), initial)
	}
	v.react(before, m, x, func(m moment) {
		if succeeds {
			then(m, true)
		}
		if fails {
			then(m, false)
		}
	})
}

// distinctTotals lists one total of a roll for each way in which the paragraph can answer it.
func (m *model) distinctTotals(p *schema.Paragraph, step int) []int {
	roll := &p.Steps[step]
	if m.totals[roll] == nil {
		seen := map[engine.Set]bool{}
		arms := armsOf(p, step)
		for total := roll.Roll.Min(); total <= roll.Roll.Max(); total++ {
			var taken engine.Set
			for i, arm := range arms {
				taken = taken.With(i, slices.Contains(arm.Faces, total))
			}
			if !seen[taken] {
				seen[taken], m.totals[roll] = true, append(m.totals[roll], total)
			}
		}
	}
	return m.totals[roll]
}

// armsOf lists the outcomes that wait on a step.
func armsOf(p *schema.Paragraph, step int) (arms []*schema.Outcome) {
	eachGuard(p, func(guard *schema.Guard, _ schema.Position) {
		if guard.On != nil && guard.On.Step == step {
			arms = append(arms, guard.On)
		}
	})
	return arms
}
