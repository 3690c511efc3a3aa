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
	good, bad := schema.Pass, schema.Fail
	if engine.TestsLuck(step) {
		good, bad = schema.Lucky, schema.Unlucky
	}
	succeeds, fails := true, true
	if v.mode != generous {
		m.sheet, succeeds, fails = v.chances(m.sheet, step)
	}
	if succeeds {
		v.conclude(m, Result{Kind: good})
	}
	if fails {
		v.conclude(m, Result{Kind: bad})
	}
}

// chances says which ways a test can go, and gives the sheet once it is paid for.
func (v *visit) chances(s sheet, step *schema.Step) (after sheet, succeeds, fails bool) {
	rolled := engine.TestDice(step)
	x, isCounter := v.variables[name{schema.CounterIs, string(step.Test)}]
	if engine.TestsLuck(step) {
		rolled.Bonus = step.Dice.Bonus
	}
	switch {
	case engine.TestsLuck(step) && v.game.Uses(schema.Fate):
		if fate, _, known := scoreOf(s, fateVar); v.reads(fateVar) && known {
			return s, rolled.Max()+fate >= engine.LuckyTotal, rolled.Min()+fate < engine.LuckyTotal
		}
	case step.Test == schema.Defence && v.game.Uses(step.Test) && s.get(piloted) == 0:
		return s, rolled.Min() <= 0, rolled.Max() > 0
	case v.game.Uses(step.Test):
		x = scoreVars[step.Test]
		if score, initial, known := scoreOf(s, x); v.reads(x) && known {
			return withScore(s, x, max(score-count(engine.TestsLuck(step)), 0), initial), rolled.Min() <= score, rolled.Max() > score
		}
	case isCounter && v.reads(x) && s.get(x.at(0)) != unknown:
		value := s.get(x.at(0))
		return s, rolled.Min() <= max(value, atLeast(value)), value >= 0 && rolled.Max() > value
	}
	return s, true, true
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
