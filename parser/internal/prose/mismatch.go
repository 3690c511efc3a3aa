package prose

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

func (p *pass) mismatch(at schema.Position, prose, mark string) {
	p.reports = append(p.reports, func() {
		p.Found.Fault("prose-mismatch", at,
			i18n.T("The sentence says `%s`, but its mark says `%s`.").With(prose, mark),
			i18n.T("The mark is what is played. Make the two agree, or add `%s` to the mark if both are meant.").With(prose))
	})
}

func (p *pass) checkOutcome(sc *scope, mark *marks.Mark) {
	if said := sc.outcome; sc.ownOutcome && !sc.markedOutcome && opposites[said.Kind] == mark.Outcome.Kind {
		p.mismatch(mark.Outcome.At, said.Clause(), mark.Outcome.Clause())
	}
}

// checkAction reports prose that promises the reader something which the sentence's marks do not do.
func (p *pass) checkAction(sc *scope, said flow.Action) {
	var actions []flow.Action
	for _, mark := range sc.marks {
		actions = append(actions, mark.Actions...)
		if mark.Faulty {
			return
		}
	}
	var clauses []string
	for _, action := range actions {
		clauses = append(clauses, (&flow.Item{Action: action}).Clauses()...)
	}
	report := func(prose string) { p.mismatch(actions[0].At, prose, strings.Join(clauses, "; ")) }
	for _, effect := range said.Effects {
		if !slices.ContainsFunc(actions, func(a flow.Action) bool {
			return a.Rule != nil || a.Roll.Count > 0 || len(a.Effects) > 0 && agrees(effect, a.Effects[0])
		}) {
			report(flow.EffectClause(effect))
			return
		}
	}
	if said.Effects == nil && said.End == "" && !slices.ContainsFunc(actions, func(a flow.Action) bool { return sameAction(said, a) }) {
		report(strings.Join((&flow.Item{Action: said}).Clauses(), "; "))
	}
}

// agrees lets a mark be more exact than the prose: an Initial value, or a bonus for some fights only.
func agrees(prose, mark schema.Effect) bool {
	if prose.Score != mark.Score || prose.Name != mark.Name {
		return false
	}
	if mark.Op == schema.Bonus {
		return prose.Amount.Bonus == max(mark.Amount.Bonus, -mark.Amount.Bonus) && (prose.Op == schema.Gain) == (mark.Amount.Bonus > 0)
	}
	return prose.Op == mark.Op && prose.Amount == mark.Amount
}

func sameAction(prose, mark flow.Action) bool {
	switch {
	case prose.Rule != nil:
		return mark.Rule != nil && prose.Rule.Kind == mark.Rule.Kind && prose.Rule.Value == mark.Rule.Value && prose.Rule.Dice == mark.Rule.Dice
	case prose.Test != "":
		return prose.Test == mark.Test
	}
	return prose.Roll == mark.Roll || mark.Test != "" && prose.Roll.Count == cmp.Or(mark.Dice.Count, 2) ||
		slices.ContainsFunc(mark.Effects, func(e schema.Effect) bool { return e.Amount.Count == prose.Roll.Count })
}
