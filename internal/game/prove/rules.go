package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The cells of ruleVar.
const (
	rolled = cell(ruleVar)<<slotBits + iota
	rollUnknown
	passed
)

// anything stands for a change of any variable.
const anything variable = -1

// rulesAt lists the house rules of the whole book for a moment outside fights.
func (m *model) rulesAt(when schema.Moment) (rules []*schema.FightRule) {
	for i := range m.game.System.Always {
		if rule := &m.game.System.Always[i]; rule.When == when {
			rules = append(rules, rule)
		}
	}
	return rules
}

// runAll plays rules one after the other.
func (v *visit) runAll(m moment, rules []*schema.FightRule, then func(moment)) {
	if len(rules) == 0 {
		then(m)
		return
	}
	// A rule may interrupt another, whose rolls must be kept.
	outer := m.sheet
	m.sheet = m.sheet.without(ruleVar)
	v.run(m, rules[0].Do, func(m moment) {
		for _, c := range [...]cell{rolled, rollUnknown, passed} {
			m.sheet = m.sheet.with(c, outer.get(c))
		}
		v.runAll(m, rules[1:], then)
	})
}

// run plays instructions in every way. Only those that can stand outside a fight are met here.
func (v *visit) run(m moment, do []schema.Instruction, then func(moment)) {
	if len(do) == 0 {
		then(m)
		return
	}
	if !v.spend() {
		return
	}
	in := &do[0]
	next := func(m moment) { v.run(m, do[1:], then) }
	switch in.Op {
	case schema.DoSkip, schema.DoAsk:
		if in.Op == schema.DoAsk || in.If != nil && v.can(m.sheet, in.If, true) {
			next(m)
		}
		if in.If == nil || v.can(m.sheet, in.If, false) {
			v.run(m, do[1+in.Skip:], then)
		}
	case schema.DoRoll:
		v.eachValue(m.sheet, &in.Args[0], true, func(n number) {
			after := m
			after.sheet = m.sheet.with(rolled, n.value).with(rollUnknown, int(n.doubt))
			next(after)
		})
	case schema.DoTest:
		v.test(m, in.Test, func(m moment, succeeded bool) {
			m.sheet = m.sheet.with(passed, count(succeeded))
			next(m)
		})
	case schema.DoEffect:
		v.applyOne(m, in.Effect, next)
	case schema.DoFoeRoll, schema.DoEnd, schema.DoChange, schema.DoDeal, schema.DoTake, schema.DoClash, schema.DoStrike, schema.DoRiposte:
	}
}

// react plays what a change of a variable sets off, as the engine's does.
func (v *visit) react(before sheet, m moment, x variable, then func(moment)) {
	if !v.game.Watchful || m.inOffer {
		then(m)
		return
	}
	becomes := func(c *schema.Condition) (fires, passes bool) {
		if x != anything && x != robotVar && !slices.Contains(v.watched[c], x) {
			return false, true
		}
		return v.can(before, c, false) && v.can(m.sheet, c, true), v.can(before, c, true) || v.can(m.sheet, c, false)
	}
	for _, c := range v.fatal {
		if _, passes := becomes(c); !passes {
			return
		}
	}
	for _, jump := range v.game.Jumps {
		fires, passes := becomes(jump.Whenever)
		if fires {
			v.jump(m, jump.To)
		}
		if !passes {
			return
		}
	}
	var setOff func(rules, due []*schema.FightRule)
	setOff = func(rules, due []*schema.FightRule) {
		if len(rules) == 0 {
			v.weigh(m, func(after moment) {
				after.setOff = true
				v.runAll(after, due, func(after moment) {
					after.setOff = m.setOff
					then(after)
				})
			})
			return
		}
		fires, passes := becomes(rules[0].If)
		if fires && !m.setOff && v.spend() {
			setOff(rules[1:], append(slices.Clip(due), rules[0]))
		}
		if passes || m.setOff {
			setOff(rules[1:], due)
		}
	}
	setOff(v.rulesAt(schema.OnceItHolds), nil)
}

func (v *visit) jump(m moment, id string) {
	to, exists := v.game.Index.Paragraphs[id]
	if !exists {
		v.see(m, sight{kind: looseEnd})
		return
	}
	m.sheet, m.setOff = v.endDuel(m.sheet).without(ruleVar), false
	m.inOffer = true
	v.weigh(m, func(m moment) { v.turnTo(m, engine.Jumped, to) })
}

// weigh drops things for as long as the bag is too full. Where the search does not know all that is in it, it may be.
func (v *visit) weigh(m moment, then func(moment)) {
	var held []variable
	guessed, doubted := false, false
	for _, x := range v.bagItems {
		switch value := m.sheet.get(x.at(0)); {
		case !v.reads(x):
			guessed = true
		case value == unknown:
			doubted = true
		case value == engine.Carried:
			held = append(held, x)
		}
	}
	if len(held) <= v.game.System.Bag {
		then(m)
	}
	if len(held) <= v.game.System.Bag && !guessed && (!doubted || !v.isLenient()) {
		return
	}
	for _, x := range held {
		v.applyOne(m, v.drops[x], then)
	}
}
