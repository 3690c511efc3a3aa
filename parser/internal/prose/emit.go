package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// emit adds the items of one part.
func (p *pass) emit(set *setting) {
	if p.isMurky(set) {
		p.giveUp(set.sentence)
	}
	before := len(p.items)
	var onChoice []schema.Effect
	p.emitMarks(set, func(g governor) bool { return g.link == nil && p.precedesProse(set, g) })
	for _, f := range set.body {
		if f.isAction() {
			onChoice = append(onChoice, p.emitPhrase(set, f)...)
		}
	}
	links := set.ownLinks()
	p.emitMarks(set, func(g governor) bool { return g.link != nil || !p.precedesProse(set, g) })
	for i, l := range links {
		p.emitLink(set, l, i, onChoice)
	}
	if len(p.items) == before && set.block == nil && (set.condition != nil || set.ownOutcome && set.test != nil) {
		p.add(set.sentence, p.guarded(set, flow.Action{}))
	}
	set.exits = slices.Clip(links)
	set.leaves = len(links) > 0 || slices.ContainsFunc(p.items[before:], func(item *flow.Item) bool { return item.End != "" })
}

func (p *pass) precedesProse(set *setting, g governor) bool {
	first := slices.IndexFunc(set.body, phrase.isAction)
	return first >= 0 && g.Offset <= int(set.tokens[set.body[first].from].Start)
}

func (p *pass) guarded(set *setting, action flow.Action) *flow.Item {
	item := p.itemStore.keep(flow.Item{Action: action, Outcome: set.outcome, If: set.condition, Else: set.otherwise, Prose: set.otherwise, Optional: set.optional})
	if action.Rule != nil && set.outcome.Family() == flow.Combat {
		item.Outcome = nil
	}
	return item
}

// governed is guarded, with a mark's own outcome and condition in place of the part's.
func (p *pass) governed(set *setting, g governor, action flow.Action) *flow.Item {
	item := p.guarded(set, action)
	// In "{take key} Turn to 2. {if key}", the condition is the link's alone.
	if g.link == nil && len(set.heads) == 0 && set.holds(isLink) && set.marked((*marks.Mark).Guards) {
		item.Outcome, item.If, item.Else, item.Prose = set.inheritedOutcome, nil, false, false
	}
	if g.Outcome != nil {
		item.Outcome = g.Outcome
	}
	if g.If != nil && (len(set.governors) == 1 || item.If == nil || g.link == nil) || g.Else {
		item.If, item.Else, item.Prose = g.If, g.Else, false
		// "Otherwise {if rope}" keeps its place in the chain.
		item.Else = g.Else || set.otherwise
	}
	return item
}

// emitMarks adds the steps, rules and secrets of some of a part's marks. Effects that go with a link wait for it.
func (p *pass) emitMarks(set *setting, wanted func(governor) bool) {
	for _, g := range set.governors {
		if !wanted(g) {
			continue
		}
		secret := slices.IndexFunc(g.Actions, func(a flow.Action) bool { return a.Choice != nil })
		var effects *flow.Item
		for i, action := range g.Actions {
			switch {
			case action.Effects != nil && (g.link != nil || secret >= 0):
				continue
			case action.Effects != nil && effects != nil:
				effects.Effects = append(effects.Effects, action.Effects...)
				continue
			case action.Choice != nil:
				choice := *action.Choice
				choice.Return = g.Return && choice.Secret
				choice.Must, choice.Effects, action.Choice = g.Must, markEffects(g.Mark), &choice
			}
			item := p.governed(set, g, action)
			if action.Family() != flow.NoFamily {
				p.placeMarkedTest(set, g, i, item)
			}
			if effects = nil; action.Effects != nil {
				effects, item.Effects = item, slices.Clone(action.Effects)
			}
			if action.Rule != nil {
				rule := *action.Rule
				item.Rule = &rule
			}
			p.add(set.sentence, item)
		}
	}
}

func (p *pass) placeMarkedTest(set *setting, g governor, index int, item *flow.Item) {
	// In {test luck; lucky}, and in "Test it: if lucky, turn to 5 {test luck}", the outcome is this test's own.
	if g.Outcome != nil && index < g.BeforeOutcome || g.Outcome == nil && g.link != nil && item.Outcome.Family() == item.Family() {
		item.Outcome = nil
	}
	if g.link != nil {
		item.If, item.Else = nil, false
	}
	p.open(set.sentence, item.Family(), item).marked = true
}

func (p *pass) open(s *sentence, family flow.Family, item *flow.Item) *test {
	if family == flow.DiceRoll {
		p.closeRoll()
	}
	p.latest = &test{sentence: s, family: family, item: item}
	p.tests[family] = p.latest
	return p.latest
}

func markEffects(mark *marks.Mark) []schema.Effect {
	var effects []schema.Effect
	for _, action := range mark.Actions {
		effects = append(effects, action.Effects...)
	}
	return effects
}

func (p *pass) emitLink(set *setting, l *link, index int, effects []schema.Effect) {
	choice := p.choiceStore.keep(schema.Choice{To: l.to, At: l.at, Effects: effects, Unread: set.unread})
	item := p.guarded(set, flow.Action{At: l.at, Choice: choice})
	if index > 0 && p.narrowsFirstLink(set) {
		item.If, item.Else = nil, false
	}
	var condition *schema.Condition
	for _, g := range set.governors {
		if g.link != l {
			continue
		}
		if slices.ContainsFunc(g.Actions, func(a flow.Action) bool { return a.Choice != nil }) {
			continue
		}
		if g.Outcome != nil {
			item.Outcome = g.Outcome
		}
		if condition = flow.All(condition, g.If); g.If != nil || g.Else {
			item.If, item.Else, item.Prose = condition, g.Else || item.Else && !item.Prose, false
		}
		choice.Effects = append(slices.Clone(choice.Effects), markEffects(g.Mark)...)
		choice.Return = choice.Return || g.Return
		choice.Must, choice.Unread = choice.Must || g.Must, choice.Unread || g.Faulty
	}
	l.item = item
	p.add(set.sentence, item)
}

// narrowsFirstLink is true of "If you have the key, turn to 5, or go back (turn to 6)", whose condition may not cover both.
func (p *pass) narrowsFirstLink(set *setting) bool {
	if set.condition == nil || len(set.ownLinks()) < 2 {
		return false
	}
	// One "you may" offers them all, unless a second one or a semicolon starts afresh.
	first := slices.IndexFunc(set.body, func(f phrase) bool { return f.kind == isLink })
	return !set.holds(phrasebook.MayDo) || slices.ContainsFunc(set.body[first:], func(f phrase) bool { return f.kind == phrasebook.MayDo }) ||
		slices.ContainsFunc(set.tokens[set.body[first].to:set.body[len(set.body)-1].from], func(t words.Token) bool { return t.Text == ";" })
}

// emitPhrase automates an action phrase if it is safe to. It returns the effects that belong on the part's link.
func (p *pass) emitPhrase(set *setting, f phrase) []schema.Effect {
	if f.kind == phrasebook.InTurn {
		if set.holds(phrasebook.Negation) || len(set.heads) > 0 {
			p.giveUp(set.sentence)
		} else if !set.replaced(f) {
			set.remarks = append(set.remarks, "one at a time")
		}
		return nil
	}
	roll := p.pendingRoll(f)
	var rolled schema.Dice
	if roll != nil {
		rolled = roll.item.Roll
	}
	action, possible := p.action(set.sentence, f, rolled)
	place := p.place(set, f)
	switch {
	case set.replaced(f):
		if possible && place != nowhere {
			p.checkAction(set, action)
		}
		return nil
	case !possible || place == nowhere:
		p.giveUp(set.sentence)
	}
	if set.unread {
		if f.isTest() {
			p.open(set.sentence, action.Family(), nil)
		}
		return nil
	}
	if roll != nil {
		// The dice of "Roll one die. Lose that many" are the effect's own.
		roll.item.Roll, roll.sentence.remarks = schema.Dice{}, []string{"roll " + rolled.String()}
		p.tests[flow.DiceRoll], p.latest = nil, nil
	}
	if place == onLink {
		return action.Effects
	}
	item := p.guarded(set, action)
	if p.add(set.sentence, item); f.isTest() {
		p.open(set.sentence, action.Family(), item)
	}
	return nil
}

// pendingRoll is the roll, just above, that "the result" means.
func (p *pass) pendingRoll(f phrase) *test {
	t := p.tests[flow.DiceRoll]
	if f.has("result") && !f.has("count") && t != nil && t.item != nil && !t.marked && t.item == p.items[len(p.items)-1] {
		return t
	}
	return nil
}
