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
	x, declared := v.figure(string(test.Test))
	if v.level != ignoringScores && test.Dice.Count > 0 {
		succeeds, fails = v.testCan(m.sheet, &test)
	}
	if test.Cost > 0 && declared && v.level != ignoringScores && !v.follows(x) {
		m.hopes++
	}
	before := m.sheet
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

// testCan says how a test can end. On a figure that is unknown it can end either way, as it does on most that are known.
func (v *visit) testCan(s sheet, test *schema.Step) (succeeds, fails bool) {
	// The best dice pass the test with the first figure or more, and the worst with the second.
	atBest, atWorst := test.Dice.Min(), test.Dice.Max()
	if test.Reach != 0 {
		atBest, atWorst = test.Reach-test.Dice.Max(), test.Reach-test.Dice.Min()
	}
	x, declared := v.figure(string(test.Test))
	if !declared || x == defenceVar && s.get(piloted) == 0 {
		return atBest <= 0, atWorst > 0
	}
	if value, _, known := scoreOf(s, x); !known || x >= firstName && value < 0 {
		return true, true
	}
	return v.figureCan(s, x, ">=", atBest, true), v.figureCan(s, x, ">=", atWorst, false)
}

// distinctTotals lists one total of a roll for each way in which the paragraph can answer it.
func (m *model) distinctTotals(p *schema.Paragraph, step int) []int {
	roll := &p.Steps[step]
	if m.totals[roll] == nil {
		seen := map[engine.Set]bool{}
		fightAids := armsOf(p, step)
		for total := roll.Roll.Min(); total <= roll.Roll.Max(); total++ {
			var taken engine.Set
			for i, arm := range fightAids {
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
func armsOf(p *schema.Paragraph, step int) (fightAids []*schema.Outcome) {
	eachGuard(p, func(guard *schema.Guard, _ schema.Position) {
		if guard.On != nil && guard.On.Step == step {
			fightAids = append(fightAids, guard.On)
		}
	})
	return fightAids
}
