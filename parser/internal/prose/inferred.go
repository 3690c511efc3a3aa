package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/schema"
)

// This file keeps what gbtool has only inferred from doing harm. The sheet may be wrong about such a thing, since some of its
// gains go unread, so nothing may hang on it that the reader cannot overrule.

// isInferred reports whether a condition asks about an inferred thing, or takes a visit for a deed: "if you have not done so".
func (r *reader) isInferred(c *schema.Condition) bool {
	if c == nil || !r.Raw {
		return false
	}
	if c.Op == schema.Visited {
		return c.Name != r.ID
	}
	return r.Names.IsInferred(c.Name) || slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return r.isInferred(&arg) })
}

func (r *reader) asksAboutInferred(b *branch) bool {
	return slices.ContainsFunc(b.heads, func(f phrase) bool { return f.kind == when && r.isInferred(f.condition) })
}

// restsOnInference reports whether a scope's condition, or one that it denies, asks about an inferred thing.
func (p *pass) restsOnInference(sc *scope) bool {
	return p.isInferred(sc.condition) || sc.otherwise && slices.ContainsFunc(sc.earlierCases, p.restsOnInference)
}

// hangsOnInference reports whether the sheet alone would decide on a rule that is no choice.
// What follows "otherwise" is safe when the other cases are links, which the reader can take instead.
func (p *pass) hangsOnInference(sc *scope, f phrase) bool {
	staysHere := func(earlier *scope) bool { return !earlier.leaves && p.isInferred(earlier.condition) }
	return p.isInferred(sc.condition) || p.isInferred(f.condition) || sc.otherwise && slices.ContainsFunc(sc.earlierCases, staysHere)
}

// Trust gives the reader the last word on the choices of the arranged paragraph that ask about something inferred.
func (reading *Reading) Trust(paragraph *schema.Paragraph) {
	r := reading.reader
	for i := range paragraph.Choices {
		paragraph.Choices[i].Trusted = r.isInferred(paragraph.Choices[i].If)
	}
	for _, step := range paragraph.Steps {
		if step.Fight == nil {
			continue
		}
		for i, exit := range step.Fight.Exits {
			if exit.Kind != schema.When && r.isInferred(exit.If) {
				step.Fight.Exits[i].If = nil
			}
		}
	}
}

// flagLooseEnd leaves the last sentence to the reader when some who read it have no way on. A book with no marks does not say
// whether they have died, have won, or must work out a number.
func (r *reader) flagLooseEnd(items []*flow.Item) {
	last := len(r.sentences) - 1
	if last < 0 || r.sentences[last].block != nil || len(r.sentences[last].links) > 0 {
		return
	}
	leaves := func(item *flow.Item) bool { return item.Choice != nil || item.End != "" }
	// An outcome with nothing to do is an item too, as in "If you are unlucky, you drown."
	endsOnArm := len(items) > 0 && items[len(items)-1].Outcome != nil && !leaves(items[len(items)-1]) && !slices.ContainsFunc(items, isWayOn)
	// "Otherwise you are left to starve."
	told := last
	for told > 0 && r.sentences[told].isNarration() {
		told--
	}
	endsOnCase := hasKind(r.sentences[told].phrases, otherwise, when) && !slices.ContainsFunc(r.sentences[told].phrases, phrase.isConsequence)
	if endsOnArm || endsOnCase || !slices.ContainsFunc(items, leaves) {
		r.sentences[last].unread = true
	}
}

// isBareCondition reports whether a branch asks something of the hero, and then only tells a story: "If you wear the mask, they bow."
func (p *pass) isBareCondition(sc *scope) bool {
	endsFightEarly := func(f phrase) bool {
		return f.isArm() && f.outcome.Family() == flow.Combat && !f.isOutcome(schema.Win) && !f.isOutcome(schema.Lose)
	}
	if !sc.hasConsequence() && !p.isDuel() && slices.ContainsFunc(sc.heads, endsFightEarly) {
		return true // "You may escape", with no word of where to
	}
	return slices.ContainsFunc(sc.heads, func(f phrase) bool { return p.asksOfHero(sc, f) }) &&
		!sc.hasConsequence() && !sc.ownOutcome && !sc.otherwise && !sc.ifIsOnlyStory && !sc.isQuestion() &&
		!hasTrait(sc.heads, deferred) && !p.isSpoken(sc.tokens[sc.heads[0].from])
}

// asksOfHero reports whether a condition is about the hero, or else about the dice or the fight at hand.
func (p *pass) asksOfHero(sc *scope, f phrase) bool {
	if f.kind != unknownIf {
		return f.kind == when || f.is(hasOne)
	}
	subject := sc.tokens[f.from:min(f.from+2, len(sc.tokens))]
	return holdsAny(subject, p.grammar.reader) || f.from == 0 && (p.latest != nil || p.fightAbove(sc.sentence))
}

// flagBareConditions leaves to the reader those that took no link from the sentences below. They must decide something.
func (p *pass) flagBareConditions() {
	for _, sc := range p.bareConditions {
		if !sc.leaves && len(sc.links) == 0 {
			sc.unread = true
		}
	}
}

// isWayOn is true of a choice or an ending that no outcome guards.
func isWayOn(item *flow.Item) bool {
	return item.Outcome == nil && (item.Choice != nil || item.End != "")
}

// flagHarmlessFailures leaves to the reader a failed test that was read as costing nothing and leading nowhere. Books have none.
func (p *pass) flagHarmlessFailures() {
	for _, t := range p.allTests {
		for i, arm := range t.arms {
			if arm.outcome == nil || arm.outcome.Kind != schema.Unlucky && arm.outcome.Kind != schema.Fail {
				continue
			}
			acts := func(item *flow.Item) bool {
				return item.Outcome == arm.outcome && (item.Choice != nil || item.End != "" || len(item.Effects) > 0 || item.Rule != nil || item.Family() != flow.NoFamily)
			}
			others := slices.Delete(slices.Clone(t.arms), i, i+1)
			if !slices.ContainsFunc(p.items, acts) && (len(others) == 0 || !allLeave(others) || !slices.ContainsFunc(p.items, isWayOn)) {
				arm.unread = true
			}
		}
	}
}
