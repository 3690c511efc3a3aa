package prose

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// linkExtras is what a branch's phrases put on its first link.
type linkExtras struct {
	effects []schema.Effect
	// needs is the money without which the choice cannot be taken.
	needs     *schema.Condition
	comesBack bool
}

// emit adds the items of one branch.
func (p *pass) emit(sc *scope) {
	p.doubt(sc.sentence, p.doubtOfBranch(sc))
	var onLink linkExtras
	if p.tolerated > none {
		p.guessScope(sc, &onLink)
	}
	before := len(p.items)
	p.emitMarks(sc, func(g placedMark) bool { return g.link == nil && p.precedesProse(sc, g) })
	for _, f := range slices.Concat(sc.body, sc.heads) {
		switch {
		case f.kind == remark && len(sc.heads) == 0 && len(sc.marks) == 0:
			sc.remarks = append(sc.remarks, f.remark)
		case f.kind == do, f.kind == when && f.action.Rule != nil:
			p.emitPhrase(sc, f, &onLink)
		}
	}
	links := sc.ownLinks()
	p.emitMarks(sc, func(g placedMark) bool { return g.link != nil || !p.precedesProse(sc, g) })
	for i, l := range links {
		p.emitLink(sc, l, i, onLink)
		onLink = linkExtras{}
	}
	if len(p.items) == before && sc.block == nil && (sc.condition != nil || sc.ownOutcome && sc.test != nil) {
		p.add(sc.sentence, p.guarded(sc, flow.Action{}))
	}
	sc.exits = slices.Clip(links)
	for _, item := range p.items[before:] {
		sc.leaves = sc.leaves || item.Choice != nil || item.End != ""
		sc.changedItsCondition = sc.changedItsCondition || slices.ContainsFunc(item.Effects, func(e schema.Effect) bool { return asksAbout(sc.condition, e) })
	}
}

func asksAbout(c *schema.Condition, e schema.Effect) bool {
	return c != nil && (c.Name == string(e.Score)+e.Name || c.Op == schema.IsPiloting ||
		slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return asksAbout(&arg, e) }))
}

func (p *pass) guarded(sc *scope, action flow.Action) *flow.Item {
	item := p.itemStore.keep(flow.Item{Action: action, Outcome: sc.outcome, If: sc.condition, Else: sc.otherwise, Prose: sc.otherwise, Optional: sc.optional})
	if action.Rule != nil && sc.outcome.Family() == flow.Combat {
		item.Outcome = nil
	}
	return item
}

// emitPhrase automates a rule if nothing leaves it in doubt.
func (p *pass) emitPhrase(sc *scope, f phrase, onLink *linkExtras) {
	if f.meaning == nil {
		if !sc.replaced(f) {
			p.doubt(sc.sentence, total)
		}
		return
	}
	goesOnLink, d := p.place(sc, f)
	d = max(d, f.doubt, p.doubtOfContext(sc, f))
	if !goesOnLink && p.hangsOnInference(sc, f) {
		d = total
	}
	if sc.replaced(f) {
		if d == none {
			p.checkAction(sc, f.action)
		}
		return
	}
	if p.restates(sc, f) {
		return
	}
	roll := p.rollUsedBy(f)
	if f.is(amends) {
		d = max(d, p.takeBack(sc, string(f.action.Effects[0].Score)+f.action.Effects[0].Name))
	}
	if f.is(usesRoll) && roll == nil && !f.is(rollsToo) {
		d = total
	}
	p.doubt(sc.sentence, d)
	for _, effect := range f.action.Effects {
		p.played = append(p.played, played{sc, effect})
	}
	if roll != nil {
		sc.unit = roll.sentence.unit
	}
	switch {
	case sc.unread && f.isTest():
		p.open(sc.sentence, f.action.Family(), nil)
	case f.comesBack:
		// Whoever takes the link comes back, even if it is unclear who may.
		onLink.comesBack = goesOnLink && len(sc.ownLinks()) == 1
	case sc.unread:
		p.linksInDoubt = p.linksInDoubt || f.is(priced)
		if d == none && !goesOnLink && roll == nil && len(sc.heads) == 0 && sc.outcome == nil {
			for _, effect := range f.action.Effects {
				sc.withheld = append(sc.withheld, flow.EffectClause(effect))
			}
		}
	case goesOnLink:
		p.useUp(roll)
		onLink.add(f)
	default:
		p.useUp(roll)
		item := p.guarded(sc, f.action)
		item.Effects = slices.Clone(item.Effects)
		if f.kind == do {
			item.If, item.Else = flow.All(item.If, f.condition), item.Else || f.otherwise
		}
		p.add(sc.sentence, item)
		if f.isTest() {
			p.open(sc.sentence, f.action.Family(), item)
		}
	}
}

func (extras *linkExtras) add(f phrase) {
	extras.effects, extras.comesBack = append(extras.effects, f.action.Effects...), extras.comesBack || f.comesBack
	if f.is(spends) {
		cost := f.action.Effects[0]
		extras.needs = flow.All(extras.needs, &schema.Condition{Op: schema.CounterIs, Name: cost.Name, Compare: ">=", Value: cost.Amount.Bonus, At: cost.At})
	}
}

// rollUsedBy is the roll, just above, that "the result" means.
func (p *pass) rollUsedBy(f phrase) *test {
	t := p.tests[flow.DiceRoll]
	if f.is(usesRoll) && !f.is(rollsToo) && t != nil && t.item != nil && !t.marked && t.item == p.items[len(p.items)-1] {
		return t
	}
	return nil
}

// useUp makes the dice of "Roll one die. Lose that many" the effect's own.
func (p *pass) useUp(roll *test) {
	if roll != nil {
		roll.sentence.remarks = []string{"roll " + roll.item.Roll.String()}
		roll.item.Roll, p.tests[flow.DiceRoll], p.latest = schema.Dice{}, nil, nil
	}
}

func (p *pass) emitLink(sc *scope, l *link, index int, extras linkExtras) {
	inDoubt := p.linksInDoubt && sc.outcome == nil && len(p.links) > 1 && len(sc.marks) == 0
	choice := p.choiceStore.keep(schema.Choice{To: l.to, At: l.at, Effects: extras.effects, Return: extras.comesBack, Unread: sc.unread || inDoubt})
	item := p.guarded(sc, flow.Action{At: l.at, Choice: choice})
	if index > 0 && sc.condition != nil && sc.splitsLinks || sc.unread && p.restsOnInference(sc) {
		item.If, item.Else = nil, false
	}
	isAsked := slices.ContainsFunc(extras.effects, func(e schema.Effect) bool { return asksAbout(sc.condition, e) })
	if !isAsked && (sc.optional || sc.undecided || len(p.links) > 1 && len(sc.heads) == 0) {
		item.If = flow.All(item.If, extras.needs)
	}
	var condition *schema.Condition
	var outcome *flow.Outcome
	for _, g := range sc.ownMarks {
		if g.link != l || slices.ContainsFunc(g.Actions, func(a flow.Action) bool { return a.Choice != nil }) {
			continue
		}
		if g.Outcome != nil && outcome != nil && g.Outcome.Clause() != outcome.Clause() {
			p.Found.Fault("syntax", g.Outcome.At,
				i18n.T("A link has one outcome, and this one already has `%s`.").With(outcome.Clause()),
				i18n.T("Write the link once for each outcome, each with its own mark."))
			choice.Unread = true
		} else if g.Outcome != nil {
			outcome, item.Outcome = g.Outcome, g.Outcome
		}
		condition = flow.All(condition, g.If)
		if g.If != nil || g.Else {
			item.If, item.Else, item.Prose = condition, g.Else || item.Else && !item.Prose, false
		}
		choice.Effects = append(slices.Clone(choice.Effects), markEffects(g.Mark)...)
		choice.Must, choice.Return, choice.Unread = choice.Must || g.Must, choice.Return || g.Return, choice.Unread || g.Faulty
	}
	l.item = item
	p.add(sc.sentence, item)
	if slices.ContainsFunc(sc.ownMarks, func(g placedMark) bool { return g.link == l && g.OrWin }) {
		won, way := *item, *choice
		won.Outcome, won.Choice = &flow.Outcome{Kind: schema.Win, At: l.at}, &way
		p.add(sc.sentence, &won)
	}
}

func markEffects(mark *marks.Mark) []schema.Effect {
	var effects []schema.Effect
	for _, action := range mark.Actions {
		effects = append(effects, action.Effects...)
	}
	return effects
}
