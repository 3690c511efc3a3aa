package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// setting is a part with its conditions worked out.
type setting struct {
	*part
	// inheritedOutcome is that of an earlier part, when this one goes on with it.
	outcome, inheritedOutcome *flow.Outcome
	condition                 *schema.Condition
	otherwise                 bool
	// optional conditions come with a wish, so a reader who meets them may still pass.
	optional bool
	// unknown is set for a condition that was not understood or is the reader's whim, and murky when it looks like a rule.
	unknown, murky bool
	// ownOutcome is set when the part itself names the outcome, and markedOutcome when a mark does.
	ownOutcome, markedOutcome bool
	// continues is set for a link that belongs to the condition of an earlier sentence.
	continues bool
	// test is the one that it is an arm of.
	test *test
	// rivals are the cases that its "otherwise" answers.
	rivals []*setting
	// question is what it asks, for a later "if so".
	question *schema.Condition
	shadow   shadow
	// leaves is set when it has a link or an ending, and exits holds those links; both count the sentences that it carries over.
	leaves bool
	exits  []*link
}

func (set *setting) isConditional() bool {
	return len(set.heads) > 0 || set.marked((*marks.Mark).Guards) || len(set.ownLinks()) > 0 && set.holds(phrasebook.MayDo)
}

// isQuestion is true of "Do you have a rope?" when the rope is not declared.
func (set *setting) isQuestion() bool {
	return len(set.links) == 0 && set.headed(phrasebook.Having) && set.tokens[len(set.tokens)-1].Text == "?"
}

func (p *pass) settle(part *part) *setting {
	set := p.settingStore.keep(setting{part: part, optional: part.holds(phrasebook.MayDo)})
	if p.carried != nil && !part.holds(phrasebook.Regardless) {
		set.outcome = p.carried.outcome
	}
	if part.inherits != nil && p.last != nil && p.last.part == part.inherits {
		set.outcome = p.last.outcome
	}
	set.inheritedOutcome = set.outcome
	for _, f := range part.heads {
		switch f.kind {
		case phrasebook.Check:
			set.condition, set.optional = flow.All(set.condition, p.condition(part.sentence, f)), set.optional || f.has("wish")
		case phrasebook.Ask:
			set.question = p.condition(part.sentence, f)
		case phrasebook.IfSo:
			p.settleIfSo(set, f)
		case phrasebook.Otherwise:
			p.settleOtherwise(set, f)
		case phrasebook.Having:
			set.unknown, set.murky = true, len(part.links) > 0 || part.hasConsequence()
		case phrasebook.Wish:
			set.unknown, set.optional = true, true
			// A way round the fight, printed below it, would be offered only to those who had won.
			set.murky = set.murky || p.fightAbove(part.sentence) && set.outcome == nil && part.holds(isLink) &&
				part.holds(phrasebook.FightWord) && (part.holds(phrasebook.Negation) || f.has("not"))
		case phrasebook.If:
			set.unknown = true
			set.murky = set.murky || p.looksLikeArm(part) || p.asksAboutSheet(part)
		default:
			p.settleArm(set, f)
		}
	}
	if opener := p.pending; opener != nil && len(part.heads) == 0 && part.holds(isLink) {
		set.continues, set.optional, set.unknown = true, opener.optional, opener.unknown
		// An effect of the opening sentence may have changed the answer by the time the link is offered.
		if set.murky = opener.condition != nil && (len(opener.governors) > 0 || opener.hasConsequence()); !set.murky {
			set.condition = opener.condition
		}
	}
	p.settleMarks(set)
	return set
}

// looksLikeArm reports whether a condition that was not understood seems to be about the fight or the dice above it.
func (p *pass) looksLikeArm(part *part) bool {
	inQuestion := func(kinds ...phrasebook.Kind) bool {
		return slices.ContainsFunc(part.body, func(f phrase) bool {
			return f.from >= part.question[0] && f.from < part.question[1] && slices.Contains(kinds, f.kind)
		})
	}
	if p.latest != nil && (inQuestion(phrasebook.DiceWord) || part.holds(isLink) && p.awaitsArm()) {
		p.latest.murky = p.latest.murky || len(p.latest.arms) > 0 || part.holds(isLink)
		return true
	}
	if inQuestion(phrasebook.DiceWord) && slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.unread && s.start < part.start }) {
		return true
	}
	return p.firstFight >= 0 && (inQuestion(phrasebook.FightWord, phrasebook.Flight, phrasebook.DiceWord) ||
		p.isDuel() && part.holds(isLink) && !p.hasArm(phrasebook.Win))
}

// asksAboutSheet reports whether a link's condition, though not understood, names a discipline or a codeword.
func (p *pass) asksAboutSheet(part *part) bool {
	for i := part.question[0]; i < part.question[1] && part.holds(isLink); i++ {
		if _, taken := p.Names.Spoken(part.tokens[i:], found.Discipline, found.Codeword); taken > 0 && part.tokens[i].Is(words.Capital) {
			return true
		}
	}
	return false
}

// awaitsArm reports whether the latest test has no arm yet, or only one, just above and with its own link.
func (p *pass) awaitsArm() bool {
	arms := p.latest.arms
	return p.carried == nil && (len(arms) == 0 && !p.latest.marked || len(arms) == 1 && p.last == arms[0] && p.last.leaves)
}

func (r *reader) hasArm(kind phrasebook.Kind) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == kind }) ||
			kind == phrasebook.Win && slices.ContainsFunc(s.marks, func(m *marks.Mark) bool { return m.Outcome != nil && m.Outcome.Kind == schema.Win })
	})
}

func (p *pass) settleIfSo(set *setting, f phrase) {
	switch last := p.last; {
	case p.asked != nil:
		set.condition = p.asked
	case f.has("one") && last != nil && last.leaves && !last.unknown && !last.optional && last.condition != nil && last.condition.Op == schema.Not:
		// "If you have no rope, turn to 2. If you have one, …"
		set.outcome, set.otherwise, set.rivals = last.outcome, true, []*setting{last}
	case p.doubt, f.has("one"):
		set.unknown, set.murky = true, set.hasConsequence()
	case p.carried == nil:
		set.unknown, set.optional = true, true
	}
}

func (p *pass) settleOtherwise(set *setting, f phrase) {
	last := p.last
	switch {
	case last == nil && p.asked != nil:
		set.condition = flow.Negate(p.asked)
	case last == nil:
		// With no condition above it, it shows that the effect just above was the reader's to take or leave.
		if i := slices.Index(p.sentences, set.sentence); i > 0 && len(p.sentences[i-1].marks) == 0 && slices.ContainsFunc(p.sentences[i-1].phrases, phrase.isEffect) {
			p.giveUp(p.sentences[i-1])
		}
		set.unknown, set.murky = true, p.doubt && set.hasConsequence()
	case last.condition != nil && !last.unknown && !last.optional:
		set.outcome, set.otherwise, set.rivals = last.outcome, true, append(slices.Clone(last.rivals), last)
	case last.ownOutcome && last.condition == nil && !last.unknown:
		p.settleOtherArm(set, last, f)
	default:
		// It answers a wish, or something unread: all that is known is that the reader read on.
		set.outcome, set.unknown = last.outcome, !last.leaves
		set.murky = last.murky && set.hasConsequence() && !last.leaves
		if set.rivals = []*setting{last}; last.murky && p.latest != nil && p.latest.murky {
			set.unknown, set.murky = true, true
		}
	}
	p.asked, p.doubt = nil, false
}

// settleMarks lets the marks replace what the prose says of the same kind.
func (p *pass) settleMarks(set *setting) {
	// With several links, each mark speaks for its own alone.
	if len(set.ownLinks()) > 1 {
		set.murky = set.murky && !set.marked((*marks.Mark).Guards)
		return
	}
	for _, g := range set.governors {
		alone := g.link == nil && len(set.governors) > 1 && len(g.Actions) > 0
		if !g.Guards() || alone || g.link == nil && len(set.ownLinks()) > 0 {
			continue
		}
		if g.Outcome != nil {
			p.checkOutcome(set, g.Mark)
			set.outcome, set.ownOutcome, set.markedOutcome, set.test = g.Outcome, true, true, nil
		}
		if g.If != nil || g.Else {
			set.condition, set.otherwise = nil, false
			for _, other := range set.governors {
				set.condition = flow.All(set.condition, other.If)
			}
		}
		set.unknown, set.murky = false, false
	}
	if family := set.outcome.Family(); set.markedOutcome && family != flow.Combat {
		set.test = p.tests[family]
	}
}
