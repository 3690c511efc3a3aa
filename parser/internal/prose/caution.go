package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// place is where an action phrase happens.
type place int

const (
	// nowhere is for one that cannot be automated without a guess.
	nowhere place = iota
	asStep
	onLink
)

// isMurky reports whether a part looks like a rule, and neither the phrasebook nor a mark accounts for it.
func (p *pass) isMurky(set *setting) bool {
	guarded := set.marked(func(m *marks.Mark) bool { return m.Guards() || m.Faulty })
	acted := slices.ContainsFunc(set.marks, func(m *marks.Mark) bool { return len(m.Actions) > 0 || len(m.Tags) > 0 })
	if guarded || acted && !set.holds(isLink) || set.block != nil {
		return false
	}
	if set.murky || p.narrowsFirstLink(set) || set.abilitiesOf != nil && set.abilitiesOf.Robot != nil && set.holds(isLink) {
		return true
	}
	for _, f := range set.body {
		if acted && (f.from < set.part.question[0] || f.from >= set.part.question[1]) {
			continue
		}
		switch f.kind {
		case phrasebook.RuleWord:
			if set.abilitiesOf == nil || f.from > 2 {
				p.openUnreadTest(set, f)
				return true
			}
		case phrasebook.Amend:
			if earlier := p.amended(set.sentence); len(earlier.marks) == 0 {
				p.giveUp(earlier)
			}
			return true
		case phrasebook.SheetWord:
			if !slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool { return len(m.Actions) > 0 }) && !slices.ContainsFunc(set.body, phrase.isAction) && len(p.Blocks) == 0 {
				return true
			}
		case phrasebook.Flight:
			if p.fightAbove(set.sentence) && !p.isDuel() && set.holds(isLink) && (set.outcome == nil || set.outcome.Kind != schema.Flee) && !p.fleesAfterWin(set) {
				return true
			}
		case phrasebook.AllAtOnce:
			if len(p.Blocks) > 1 && p.firstFight >= 0 && (set.holds(phrasebook.FightWord) || f.has("attack")) && !p.hasMarkedRule() {
				return true
			}
		case phrasebook.Lasting, phrasebook.Timing:
			if p.firstFight >= 0 && set.outcome == nil && set.holds(phrasebook.FightWord) && (set.holds(isLink) || set.hasNumber()) {
				return true
			}
		}
	}
	// "1 or 2, turn to 5; 3, turn to 6" has an arm that was missed.
	return set.outcome.Family() == flow.DiceRoll && len(set.ownLinks()) > 1 && set.hasNumber()
}

func (p *pass) hasMarkedRule() bool {
	return slices.ContainsFunc(p.Marks, func(m *marks.Mark) bool {
		return slices.ContainsFunc(m.Actions, func(a flow.Action) bool { return a.Rule != nil })
	})
}

func (p *pass) fleesAfterWin(set *setting) bool {
	return set.outcome != nil && len(set.ownLinks()) == 1 && set.ownOutcome
}

// hasNumber reports whether the part holds a number that no phrase took.
func (set *setting) hasNumber() bool {
	if len(set.body) == 0 {
		return false
	}
	for i := set.firstToken(); i < set.body[len(set.body)-1].to; i++ {
		if set.tokens[i].Kind == words.Number && !slices.ContainsFunc(set.phrases, func(f phrase) bool { return f.from <= i && i < f.to }) {
			return true
		}
	}
	return false
}

// openUnreadTest keeps the arms below an unread test from being taken for those of an earlier one.
func (p *pass) openUnreadTest(set *setting, f phrase) {
	for _, t := range set.tokens[f.from:f.to] {
		if slices.Contains([]string{"luck", "chance", "die", "dice", "de", "des", "d", "test"}, t.Text) && p.latest != nil && len(p.latest.arms) > 0 {
			for family := flow.LuckTest; family < flow.Combat; family++ {
				p.open(set.sentence, family, nil)
			}
			return
		}
	}
}

func (p *pass) place(set *setting, f phrase) place {
	if f.kind == phrasebook.Guard || f.kind == phrasebook.Blow {
		if set.unknown && !set.headed(phrasebook.Otherwise) || set.holds(phrasebook.Lasting) {
			return nowhere
		}
		return asStep
	}
	if set.quoted(f.from) || set.isAsked(f) || p.isShadowed(set, f) || p.isBlocked(set, f) || p.isAboutFight(set, f) {
		return nowhere
	}
	links := set.ownLinks()
	switch {
	case f.kind == phrasebook.Ending && p.storyGoesOn(set):
		return nowhere
	case f.isEffect() && len(links) == 1 && (set.unknown || set.condition != nil || set.otherwise || p.Doc.InList(set.start) || p.inLabel(set, f)):
		// An effect inside the condition is what is asked, not what happens.
		if f.from < set.part.question[1] && (!set.headed(phrasebook.Wish) || f.from == 0 || set.tokens[f.from-1].Kind != words.Sign) {
			return nowhere
		}
		return onLink
	case set.unknown || p.inLabel(set, f):
		return nowhere
	case f.isEffect() && len(links) > 0 && !p.precedesAllChoices(set, f):
		return nowhere
	}
	return asStep
}

// isAsked reports whether a phrase stands in a question that ends before any link.
func (s *sentence) isAsked(f phrase) bool {
	end := slices.IndexFunc(s.tokens, isLinkToken)
	if end < 0 {
		end = len(s.tokens)
	}
	return f.from < end && s.tokens[end-1].Text == "?"
}

func (p *pass) inLabel(set *setting, f phrase) bool {
	t := set.tokens[f.from]
	return p.markedUpLinkAt(int(t.Start), int(t.End)) != nil
}

func (p *pass) isShadowed(set *setting, f phrase) bool {
	if set.ownOutcome || set.otherwise || set.holds(phrasebook.Regardless) || set.marked((*marks.Mark).Guards) {
		return false
	}
	return set.shadow == overBlock || set.shadow == overNextEffect && f.isEffect() && set.condition == nil
}

// isBlocked reports whether an option, a negation or a repetition stands beside the phrase.
func (p *pass) isBlocked(set *setting, f phrase) bool {
	return slices.ContainsFunc(set.body, func(other phrase) bool {
		if other.from < set.part.question[1] && other.from >= set.part.question[0] {
			return false
		}
		switch other.kind {
		case phrasebook.Negation, phrasebook.Timing:
			// "You never wake: your adventure ends here" is certain all the same.
			return f.kind != phrasebook.Ending
		case phrasebook.MayDo, phrasebook.Option:
			offersLinks := other.from > f.from && set.holds(isLink) && slices.ContainsFunc(set.body, func(may phrase) bool {
				return may.kind == phrasebook.MayDo && may.from > f.from && may.from <= other.from
			})
			return !offersLinks && (f.kind != phrasebook.Ending || other.kind == phrasebook.MayDo)
		}
		return other.kind == phrasebook.Lasting
	})
}

// isAboutFight reports whether a phrase may tell how the fight is fought, rather than what happens before or after it.
func (p *pass) isAboutFight(set *setting, f phrase) bool {
	switch {
	case set.abilitiesOf != nil:
		return true
	case p.firstFight < 0:
		return false
	case set.outcome != nil && set.outcome.Kind == schema.Flee && f.kind == phrasebook.Loss:
		// It may only repeat the wound that fleeing always costs.
		return true
	case set.outcome.Family() == flow.Combat:
		return false
	case !p.fightAbove(set.sentence):
		return f.has("caused") && set.holds(phrasebook.FightWord)
	}
	for _, s := range p.sentences {
		if s.start > set.start && (s.block != nil || slices.ContainsFunc(s.phrases, func(later phrase) bool { return later.kind == phrasebook.Win })) {
			return true
		}
	}
	return f.has("caused") || p.isDuel()
}

// storyGoesOn reports whether a link below a stock ending leads anywhere but back to the start.
func (p *pass) storyGoesOn(set *setting) bool {
	if set.outcome != nil || set.condition != nil || set.otherwise {
		return false
	}
	return slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.to != p.Start && l.label.Start >= set.start })
}

// precedesAllChoices reports whether an effect in a sentence with links happens whichever way the reader goes on.
func (p *pass) precedesAllChoices(set *setting, f phrase) bool {
	links := set.ownLinks()
	if len(links) == 1 {
		return set.ownOutcome || !slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.label.Start > links[0].label.Start })
	}
	first := set.body[slices.IndexFunc(set.body, func(other phrase) bool { return other.kind == isLink })]
	return slices.ContainsFunc(set.body, func(other phrase) bool {
		return other.kind == phrasebook.MayDo && other.from > f.from && other.from < first.from
	})
}
