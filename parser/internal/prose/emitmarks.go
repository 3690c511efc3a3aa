package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
)

func (p *pass) precedesProse(sc *scope, g placedMark) bool {
	first := slices.IndexFunc(sc.body, phrase.isDo)
	return first >= 0 && g.Offset <= int(sc.tokens[sc.body[first].from].Start)
}

// governed is guarded, with a mark's own outcome and condition in place of the branch's.
func (p *pass) governed(sc *scope, g placedMark, action flow.Action) *flow.Item {
	item := p.guarded(sc, action)
	// In "{take key} Turn to 2. {if key}", the condition is the link's alone.
	if g.link == nil && len(sc.heads) == 0 && sc.holds(goTo) && sc.marked((*marks.Mark).Guards) {
		item.Outcome, item.If, item.Else, item.Prose = sc.inheritedOutcome, nil, false, false
	}
	if g.Outcome != nil {
		item.Outcome = g.Outcome
	}
	if g.If != nil && (len(sc.ownMarks) == 1 || item.If == nil || g.link == nil) || g.Else {
		item.If, item.Else, item.Prose = g.If, g.Else, false
		// "Otherwise {if rope}" keeps its place in the chain.
		item.Else = g.Else || sc.otherwise
	}
	return item
}

// emitMarks adds the steps, rules and secrets of some of a branch's marks. Effects that go with a link wait for it.
func (p *pass) emitMarks(sc *scope, wanted func(placedMark) bool) {
	for _, g := range sc.ownMarks {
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
				choice.Must, choice.Effects, action.Choice = g.Must, markEffects(g.Mark), &choice
				choice.Return = g.Return && choice.Secret
			}
			item := p.governed(sc, g, action)
			if action.Family() != flow.NoFamily {
				p.placeMarkedTest(sc, g, i, item)
			}
			effects = nil
			if action.Effects != nil {
				effects, item.Effects = item, slices.Clone(action.Effects)
			}
			if action.Rule != nil {
				rule := *action.Rule
				item.Rule = &rule
			}
			p.add(sc.sentence, item)
		}
	}
}

func (p *pass) placeMarkedTest(sc *scope, g placedMark, index int, item *flow.Item) {
	// In {test luck; lucky}, and in "Test it: if lucky, turn to 5 {test luck}", the outcome is this test's own.
	if g.Outcome != nil && index < g.BeforeOutcome || g.Outcome == nil && g.link != nil && item.Outcome.Family() == item.Family() {
		item.Outcome = nil
	}
	if g.link != nil {
		item.If, item.Else = nil, false
	}
	p.open(sc.sentence, item.Family(), item).marked = true
}
