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
	good, bad, x := schema.Pass, schema.Fail, skillVar
	if step.Test == schema.Luck {
		good, bad, x = schema.Lucky, schema.Unlucky, luckVar
	}
	// margin is the highest total of two dice that succeeds.
	margin := 7
	if step.Test == schema.Luck && v.game.Uses(schema.Fate) {
		if fate, _, known := scoreOf(m.sheet, fateVar); v.mode != generous && v.reads(fateVar) && known {
			margin += fate
		}
	} else if score, initial, known := scoreOf(m.sheet, x); v.mode != generous && v.game.Uses(step.Test) && v.reads(x) && known {
		margin, m.sheet = score, withScore(m.sheet, x, max(score-count(x == luckVar), 0), initial)
	}
	if margin >= 2 {
		v.conclude(m, Result{Kind: good})
	}
	if margin < 12 {
		v.conclude(m, Result{Kind: bad})
	}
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
