package flow

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// mergeFights makes one fight of stat blocks that follow each other.
func mergeFights(items []*Item) []*Item {
	var last *Item
	return slices.DeleteFunc(items, func(item *Item) bool {
		switch {
		case item.Fight != nil && last != nil && item.If == nil && !item.Else && (item.Outcome == nil || item.sameOutcome(last)):
			last.Fight.Enemies = append(last.Fight.Enemies, item.Fight.Enemies...)
			last.Fight.Again = last.Fight.Again || item.Fight.Again
			last.Fight.Manual = last.Fight.Manual || item.Fight.Manual
			return true
		case item.Fight != nil:
			last = item
		case item.Choice != nil || item.isStep():
			last = nil
		}
		return false
	})
}

// settleLuckTests lets the first outcome below a `test luck +1` say which kind of test it is.
func settleLuckTests(items []*Item) {
	var latest *Item
	for _, item := range items {
		switch family := item.Outcome.Family(); {
		case family == LuckTest && latest != nil && latest.Adjusted:
			latest.Dice = schema.Dice{Bonus: latest.Modifier}
		case family == SkillTest:
			latest = nil
		}
		if item.Test != "" {
			latest = item
		}
	}
}

var opposites = map[schema.OutcomeKind]schema.OutcomeKind{schema.Lucky: schema.Unlucky, schema.Unlucky: schema.Lucky, schema.Pass: schema.Fail, schema.Fail: schema.Pass}

// settleOtherOutcomes makes an `else` mark that follows an outcome, and no `if`, stand for the outcomes that are left.
func settleOtherOutcomes(items []*Item, list *found.List) {
	// arms are the items with an outcome since the last test, roll or fight.
	var arms []*Item
	asked := false
	for _, item := range items {
		switch {
		case item.Outcome != nil && item.Family() == NoFamily:
			arms = append(arms, item)
		case item.Else && !item.Prose && !asked && arms != nil:
			item.Outcome = otherOutcome(arms, item.At)
			if item.Outcome != nil {
				item.Else = false
				break
			}
			list.Fault("unclear", item.At,
				i18n.T("This `else` follows no `if`, so it holds whatever the outcome."),
				i18n.T("Name the outcome that is meant, as in `{unlucky}`, `{lose}` or `{flee}`."))
		case item.Family() != NoFamily:
			arms = nil
		default:
			asked = asked || item.If != nil
		}
	}
}

// otherOutcome is what some arms leave, or nil if that is not one outcome.
func otherOutcome(arms []*Item, at schema.Position) *Outcome {
	kind := arms[len(arms)-1].Outcome.Kind
	switch {
	case slices.ContainsFunc(arms, func(arm *Item) bool { return arm.Outcome.Kind != kind || arm.If != nil || arm.Outcome.Faces.Rest }):
		return nil
	case kind == schema.Rolled:
		return &Outcome{Kind: kind, Faces: Faces{Rest: true}, At: at}
	case opposites[kind] != "":
		return &Outcome{Kind: opposites[kind], At: at}
	}
	return nil
}

// bind ties each outcome to the nearest step of its family: the one above, else the one below, which it then moves under.
func bind(items []*Item, list *found.List) []*Item {
	var above [Combat + 1]*Item
	var waiting [Combat + 1][]*Item
	var reported [Combat + 1]bool
	out := make([]*Item, 0, len(items))
	var place func(item *Item)
	place = func(item *Item) {
		out = append(out, item)
		if family := item.Family(); family != NoFamily {
			above[family] = item
			held := waiting[family]
			waiting[family] = nil
			for _, early := range held {
				early.source = item
				place(early)
			}
		}
	}
	for i, item := range items {
		family := item.Outcome.Family()
		item.source = above[family]
		switch {
		case family == NoFamily || item.source != nil:
			place(item)
		case slices.ContainsFunc(items[i+1:], func(later *Item) bool { return later.Family() == family && later.Outcome == nil }):
			waiting[family] = append(waiting[family], item)
		default:
			if !reported[family] {
				reportOrphan(item.Outcome, list)
			}
			reported[family] = true
			// The link stays, so that this one fault cuts nothing off.
			item.Outcome = nil
			if item.Choice != nil {
				item.Choice.Unread = true
				place(item)
			}
		}
	}
	return out
}

func reportOrphan(o *Outcome, list *found.List) {
	word := markwords.Clause(o.Clause())
	switch o.Family() {
	case Combat:
		list.Fault("fight-exit", o.At,
			i18n.T("`%s` is the outcome of a fight, but this paragraph has no enemy.").With(word),
			i18n.T("Add the enemy’s stat block, such as `ORC SKILL 7 STAMINA 8`, or mark the sentence `{prose}`."))
	case DiceRoll:
		list.Fault("roll-coverage", o.At,
			i18n.T("`%s` is the outcome of a roll, but this paragraph has none.").With(word),
			i18n.T("Add `{roll 1d6}` to the sentence that asks for the dice."))
	default:
		test := map[Family]string{LuckTest: "test luck", SkillTest: "test skill"}[o.Family()]
		list.Fault("test-exit", o.At,
			i18n.T("`%s` is the outcome of a test, but this paragraph has no such test.").With(word),
			i18n.T("Add `{%s}` to the sentence that asks for it.").With(markwords.Clause(test)))
	}
}

// faces lists the totals that an item's arm covers, and reports one that the dice cannot give.
func faces(item *Item, items []*Item, list *found.List) []int {
	dice, arm := item.source.Roll, item.Outcome.Faces
	var totals []int
	for total := dice.Min(); total <= dice.Max(); total++ {
		if arm.holds(total) || arm.Rest && !slices.ContainsFunc(items, func(other *Item) bool {
			return other.source == item.source && other.Outcome.Faces.holds(total)
		}) {
			totals = append(totals, total)
		}
	}
	reported := len(list.Faults) > 0 && list.Faults[len(list.Faults)-1].At == item.Outcome.At
	if len(totals) == 0 && !reported {
		list.Fault("roll-coverage", item.Outcome.At,
			i18n.T("No roll of %s is left for this outcome: they run from %d to %d.").With(dice, dice.Min(), dice.Max()),
			i18n.T("Correct the numbers, or the dice."))
	}
	return totals
}

// otherwise gives an Else its meaning: no earlier condition of the same outcome holds.
// Steps are named rather than asked again, since their own effects may have changed the answer.
func otherwise(item *Item, earlier []*Item) (condition *schema.Condition, unless []int) {
	var chain []*Item
	for _, other := range slices.Backward(earlier) {
		if other.DoesSomething() && (other.Rule != nil) != (item.Rule != nil) || !other.sameOutcome(item) {
			continue
		}
		if other.Else && other.If == nil && len(chain) > 0 && (item.Choice == nil || item.Prose) {
			break
		}
		if other.If != nil && (!item.Prose || !other.Optional) {
			chain = append(chain, other)
		}
	}
	isChoice := func(other *Item) bool { return other.Choice != nil }
	if len(chain) > 0 {
		aboutChoices := isChoice(chain[0]) || item.Choice != nil && !item.Prose && slices.ContainsFunc(chain, isChoice)
		chain = slices.DeleteFunc(chain, func(other *Item) bool { return isChoice(other) != aboutChoices })
	}
	var conditions []*schema.Condition
	for _, other := range slices.Backward(chain) {
		if other.isStep() && other.step >= 0 {
			unless = append(unless, other.step)
		} else {
			conditions = append(conditions, other.If)
		}
	}
	return Negate(Any(conditions...)), unless
}
