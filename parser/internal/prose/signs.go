package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// This file weighs the signs that no phrase explains. Most leave their sentence unread, but some only tell the story.

func (p *pass) doubtOfSign(sc *scope, noticed phrase) doubt {
	switch {
	case sc.abilitiesOf != nil && noticed.from <= 2:
		return none // the line's own label
	case p.isOnlyStory(sc, noticed):
		return none
	case noticed.kind == priceSign:
		p.linksInDoubt = true
		if noticed.meaning != nil && p.payer(sc.sentence) != nil {
			p.price, p.priceUnit = noticed.meaning, sc.unit
			return slight
		}
	case p.explainsTogether(sc):
		return slight
	case noticed.kind == diceSign && (p.latest == nil || len(p.latest.arms) > 0):
		// The arms below are this unread test's, not an earlier one's.
		for family := flow.LuckTest; family < flow.Combat; family++ {
			p.open(sc.sentence, family, nil)
		}
	}
	return grave
}

// explainsTogether reports whether a sentence with no figure stands beside enemies who fight together.
// Books spell out at length how that is done.
func (p *pass) explainsTogether(sc *scope) bool {
	together := func(a flow.Action) bool { return a.Rule != nil && a.Rule.Kind == schema.Together }
	return !sc.hasFigure && len(sc.links) == 0 && (slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return slices.ContainsFunc(m.Actions, together) }) ||
		slices.ContainsFunc(p.sentences, func(s *sentence) bool {
			return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == do && f.meaning != nil && together(f.action) })
		}))
}

// payer is the first choice, in a sentence or below it, that speaks of paying.
func (r *reader) payer(from *sentence) *branch {
	for _, s := range r.sentences[slices.Index(r.sentences, from):] {
		if i := slices.IndexFunc(s.branches, func(b *branch) bool { return b.pays }); i >= 0 {
			return s.branches[i]
		}
	}
	return nil
}

// isOnlyStory reports whether a sign of things or money only tells what a rule or a mark does, or what can no longer matter.
func (p *pass) isOnlyStory(sc *scope, noticed phrase) bool {
	spoken := p.isSpoken(sc.tokens[noticed.from])
	if p.Raw {
		return p.isOnlyRawStory(sc, noticed, spoken)
	}
	switch noticed.kind {
	case sheetSign:
		return len(p.Blocks) > 0 || p.anyAction(changesThings) || slices.ContainsFunc(sc.body, phrase.isDo)
	case thingSign:
		return len(p.links) == 0 || spoken || sc.headed(wish) && sc.holds(goTo) || noticed.is(gets) && slices.Contains(p.Kit, noticed.subject) ||
			p.anyAction(changesThings) && (noticed.subject == "" || p.isGiven(noticed.subject))
	case priceSign:
		return len(p.links) == 0 || spoken && !p.speaksOfPaying() || p.anyAction(changesCounter) ||
			slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return m.If != nil && p.ForGbtool })
	}
	return spoken && noticed.is(gets)
}

// isOnlyRawStory asks for more, since nobody has gone over a raw book: one gain that is read does not answer for another beside it.
func (p *pass) isOnlyRawStory(sc *scope, noticed phrase, spoken bool) bool {
	changesItems := func(effects []schema.Effect) bool { return changesThings(effects) && !changesCounter(effects) }
	switch noticed.kind {
	case sheetSign:
		return p.anyAction(changesItems) || slices.ContainsFunc(sc.body, phrase.isDo) || p.followsEffect(sc)
	case thingSign:
		return len(p.links) == 0 || spoken || sc.headed(wish) && sc.holds(goTo) || noticed.is(gets) && slices.Contains(p.Kit, noticed.subject) ||
			p.isGiven(noticed.subject) && noticed.subject != "" || p.anyAction(changesItems) && noticed.subject == ""
	case priceSign:
		sameSum := func(effects []schema.Effect) bool {
			return changesCounter(effects) && (noticed.meaning == nil || effects[0].Name == noticed.subject && effects[0].Amount == noticed.action.Effects[0].Amount)
		}
		return len(p.links) == 0 || spoken && !p.speaksOfPaying() || p.anyAction(sameSum)
	}
	return spoken && noticed.is(gets)
}

func changesThings(effects []schema.Effect) bool {
	return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Name != "" })
}

func changesCounter(effects []schema.Effect) bool {
	return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Name != "" && (e.Op == schema.Gain || e.Op == schema.Loss) })
}
