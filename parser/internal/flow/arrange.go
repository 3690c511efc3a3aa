package flow

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// Arrange fills in a paragraph's Steps, Leaving, Choices and Ending.
func Arrange(p *schema.Paragraph, items []*Item, list *found.List) {
	settleLuckTests(items)
	settleOtherOutcomes(items, list)
	numberExits(items)
	items = mergeShops(settleEnemies(p, settleJumps(items, list), list))
	items = bind(mergeFights(items), list)
	markRestarts(items)
	lastWayOn, choices := -1, 0
	for i, item := range items {
		item.step = -1
		if item.End != "" || item.Choice != nil && isWayOn(item.Choice) {
			lastWayOn = i
		}
		if item.Choice != nil {
			choices++
		}
	}
	p.Choices = slices.Grow(p.Choices, choices)
	var rules []schema.FightRule
	for i, item := range items {
		guard := guardOf(item, items, i, list)
		switch {
		case item.Choice != nil:
			item.Choice.Guard, item.Index = guard, len(p.Choices)
			p.Choices = append(p.Choices, *item.Choice)
		case item.Rule != nil:
			// A rule that the reader may choose has a condition of its own, such as having an arrow left.
			rule := *item.Rule
			rule.Guard = guard
			rule.If = All(guard.If, item.Rule.If)
			rules = append(rules, rule)
		case item.isStep():
			addStep(p, item, guard, i <= lastWayOn, slices.ContainsFunc(items[i:], func(later *Item) bool { return later.Family() != NoFamily }))
		}
		if item.source != nil && item.source.Fight != nil && (item.Choice != nil || item.isStep()) {
			addExit(item, guard, items)
		}
	}
	addRules(p, rules, list)
}

func guardOf(item *Item, items []*Item, i int, list *found.List) schema.Guard {
	guard := schema.Guard{If: item.If}
	if item.source != nil {
		guard.On = &schema.Outcome{Step: item.source.step, Kind: item.Outcome.Kind, N: item.Outcome.N}
		if item.Outcome.Kind == schema.Rolled {
			guard.On.Faces = faces(item, items, list)
		}
	}
	if item.Else {
		var none *schema.Condition
		none, guard.Unless = otherwise(item, items[:i])
		guard.If = All(none, item.If)
	}
	return guard
}

// markRestarts finds the links that no reader can get past an ending to.
func markRestarts(items []*Item) {
	var endings []*Item
	for _, item := range items {
		switch {
		case item.End != "" && item.If == nil && !item.Else:
			endings = append(endings, item)
		case item.Choice != nil && item.Choice.Whenever == nil:
			item.Choice.Restart = slices.ContainsFunc(endings, item.sameOutcome)
		}
	}
}

func addStep(p *schema.Paragraph, item *Item, guard schema.Guard, hasWayOn, beforeDice bool) {
	step := schema.Step{At: item.At, Guard: guard, Effects: item.Effects, Test: item.Test, Dice: item.Dice, Cost: item.Cost, Reach: item.Reach, Roll: item.Roll, Fight: item.Fight, End: item.End}
	// What the dice bring about is never the reader's to turn down.
	unavoidable := item.Effects != nil && item.Outcome != nil
	switch {
	case hasWayOn && !unavoidable:
		step.Fork = len(p.Choices)
	case item.Effects != nil && !unavoidable && !beforeDice && slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return isWayOn(&c) }):
		p.Leaving = append(p.Leaving, step)
		return
	}
	item.step = len(p.Steps)
	p.Steps = append(p.Steps, step)
	if item.End == schema.Victory || p.Ending == "" || p.Ending == schema.End && item.End != "" {
		p.Ending = item.End
	}
}

func addExit(item *Item, guard schema.Guard, items []*Item) {
	leaves := slices.ContainsFunc(items, func(other *Item) bool {
		return other.sameOutcome(item) && (other.Choice != nil || other.End != "") || other.source != nil && other.source.sameOutcome(item)
	})
	// An effect alone must not open an exit that its link keeps shut.
	if leaves && item.Effects != nil {
		return
	}
	fight := item.source.Fight
	fight.Exits = append(fight.Exits, schema.Exit{Kind: item.Outcome.Kind, N: item.Outcome.N, If: exitCondition(item.Outcome, guard), ReadsOn: !leaves})
}

// exitCondition keeps the guard's own condition where it can, since the proofs tell conditions by their address.
func exitCondition(outcome *Outcome, guard schema.Guard) *schema.Condition {
	if outcome.If == nil {
		return guard.If
	}
	return All(outcome.If, guard.If)
}

// addRules gives the paragraph's fight rules to each of its fights, wherever they stand.
func addRules(p *schema.Paragraph, rules []schema.FightRule, list *found.List) {
	fights, lastFight := 0, -1
	for i := range p.Steps {
		fight := p.Steps[i].Fight
		if fight == nil {
			continue
		}
		fights++
		lastFight = i
		for _, rule := range rules {
			if rule.Kind == schema.ByHand && rule.On == nil && rule.If == nil && rule.Against == "" {
				fight.Manual = true
			} else if rule.On == nil || rule.On.Step < i {
				fight.Rules = append(fight.Rules, rule)
			}
		}
		if enemy := &p.Enemies[fight.Enemies[0]]; enemy.Kind == schema.DuelEnemy {
			if alwaysExits(fight, schema.Hit) && alwaysExits(fight, schema.Miss) && !hasRule(fight, schema.HeroGuard, schema.NoRiposte) {
				fight.Rules = append(fight.Rules, schema.FightRule{Kind: schema.NoRiposte, At: enemy.At})
			}
			fight.Manual = fight.Manual || len(fight.Enemies) > 1 && !hasRule(fight, schema.Together) || hidesDuelFigures(p, fight)
		}
	}
	late := slices.IndexFunc(rules, func(r schema.FightRule) bool { return r.On != nil && r.On.Step >= lastFight })
	if fights > 0 && late >= 0 {
		list.Fault("fight-exit", rules[late].At,
			i18n.T("`%s` is settled as the fight starts, so it cannot wait on what happens later.").With(ruleClause(&rules[late])),
			i18n.T("To change a fight under way, write a rule like `when foe <= 4; foe skill +2`, or `each wound; if foe <= 4; damage = 4`."))
	}
	led := slices.IndexFunc(rules, func(r schema.FightRule) bool { return r.Kind == schema.AllyFirst })
	if fights > 0 && led >= 0 && !slices.ContainsFunc(p.Enemies, func(e schema.Enemy) bool { return e.Ally }) {
		list.Fault("fight-exit", rules[led].At,
			i18n.T("This rule sends an ally to fight first, but this paragraph has none."),
			i18n.T("Print the ally’s stat block here, with `{ally}` after it."))
	}
	if fights == 0 && len(rules) > 0 && !slices.ContainsFunc(list.Faults, func(f found.Fault) bool { return f.Rule == "fight-exit" }) {
		list.Fault("fight-exit", rules[0].At,
			i18n.T("`%s` is a rule for a fight, but this paragraph has no enemy.").With(ruleClause(&rules[0])),
			i18n.T("Move it to the paragraph with the stat block, or to a robot’s abilities line."))
	}
}

// hidesDuelFigures reports whether the hero's Defence or Attack Force is not known, but may be in an unread sentence.
func hidesDuelFigures(p *schema.Paragraph, fight *schema.Fight) bool {
	return slices.ContainsFunc(p.Sentences, func(s schema.Sentence) bool {
		text := fold.String(s.Text)
		return s.Unread && (!hasRule(fight, schema.HeroGuard, schema.NoRiposte) && strings.Contains(text, "defen") ||
			!hasRule(fight, schema.Blow, schema.Throw) && strings.Contains(text, "force") && strings.Contains(text, "atta"))
	})
}

func hasRule(fight *schema.Fight, kinds ...schema.FightRuleKind) bool {
	return slices.ContainsFunc(fight.Rules, func(r schema.FightRule) bool { return slices.Contains(kinds, r.Kind) })
}

func alwaysExits(fight *schema.Fight, kind schema.OutcomeKind) bool {
	return slices.ContainsFunc(fight.Exits, func(e schema.Exit) bool { return e.Kind == kind && e.If == nil })
}
