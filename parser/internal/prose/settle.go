package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/phrasebook"
	"gbtool/schema"
)

// setting is a part with its conditions worked out.
type setting struct {
	*part
	outcome   *flow.Outcome
	condition *schema.Condition
	otherwise bool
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

var armFamilies = map[phrasebook.Kind]flow.Family{
	phrasebook.Lucky: flow.LuckTest, phrasebook.Unlucky: flow.LuckTest, phrasebook.Faces: flow.DiceRoll,
	phrasebook.Succeed: flow.SkillTest, phrasebook.Fail: flow.SkillTest, phrasebook.UnderSkill: flow.SkillTest, phrasebook.OverSkill: flow.SkillTest,
	phrasebook.Win: flow.Combat, phrasebook.Flee: flow.Combat, phrasebook.Destroyed: flow.Combat, phrasebook.Lose: flow.Combat,
}

var opposites = map[schema.OutcomeKind]schema.OutcomeKind{
	schema.Lucky: schema.Unlucky, schema.Unlucky: schema.Lucky, schema.Pass: schema.Fail, schema.Fail: schema.Pass,
}

func (set *setting) isConditional() bool {
	return len(set.heads) > 0 || set.marked((*marks.Mark).Guards) || len(set.ownLinks()) > 0 && set.holds(phrasebook.MayDo)
}

// isQuestion is true of "Do you have a rope?" when the rope is not declared.
func (set *setting) isQuestion() bool {
	return len(set.links) == 0 && set.headed(phrasebook.Having) && set.tokens[len(set.tokens)-1].Text == "?"
}

func (p *pass) settle(part *part) *setting {
	set := &setting{part: part, optional: part.holds(phrasebook.MayDo)}
	if p.carried != nil && !part.holds(phrasebook.Regardless) {
		set.outcome = p.carried.outcome
	}
	if part.inherits != nil && p.last != nil && p.last.part == part.inherits {
		set.outcome = p.last.outcome
	}
	for _, f := range part.heads {
		switch f.kind {
		case phrasebook.Check:
			set.condition, set.optional = flow.All(set.condition, p.condition(part.sentence, f)), set.optional || f.has("wish")
		case phrasebook.Ask:
			set.question = p.condition(part.sentence, f)
		case phrasebook.IfSo:
			p.settleIfSo(set)
		case phrasebook.Otherwise:
			p.settleOtherwise(set, f)
		case phrasebook.Having:
			set.unknown, set.murky = true, len(part.links) > 0 || part.hasConsequence()
		case phrasebook.Wish:
			set.unknown, set.optional = true, true
		case phrasebook.If:
			set.unknown = true
			set.murky = set.murky || p.looksLikeArm(part)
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
	lacksArm := p.latest != nil && part.holds(isLink) && p.carried == nil && len(p.latest.arms) < 2 && p.last != nil && p.last.test == p.latest
	if p.latest != nil && inQuestion(phrasebook.DiceWord) || lacksArm && p.last.leaves {
		p.latest.murky = p.latest.murky || len(p.latest.arms) > 0 || part.holds(isLink)
		return true
	}
	if inQuestion(phrasebook.DiceWord) && slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.unread && s.start < part.start }) {
		return true
	}
	return p.firstFight >= 0 && (inQuestion(phrasebook.FightWord, phrasebook.Flight, phrasebook.DiceWord) ||
		p.isDuel() && part.holds(isLink) && !p.hasArm(phrasebook.Win))
}

func (r *reader) hasArm(kind phrasebook.Kind) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == kind }) ||
			kind == phrasebook.Win && slices.ContainsFunc(s.marks, func(m *marks.Mark) bool { return m.Outcome != nil && m.Outcome.Kind == schema.Win })
	})
}

func (p *pass) settleIfSo(set *setting) {
	switch {
	case p.asked != nil:
		set.condition = p.asked
	case p.doubt:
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

func (p *pass) settleOtherArm(set *setting, last *setting, f phrase) {
	outcome := &flow.Outcome{Kind: opposites[last.outcome.Kind], At: p.at(set.sentence, f.from, f.to)}
	switch t := p.tests[last.outcome.Family()%flow.Combat]; {
	case last.outcome.Kind == schema.Win && !p.isDuel():
		outcome.Kind = p.defeat()
		p.settleDefeat(set, outcome)
		return
	case last.outcome.Family() == flow.Combat:
		set.outcome, p.carried = nil, nil
		return
	case t == nil || t.murky || slices.ContainsFunc(t.arms, func(arm *setting) bool { return arm.outcome.Kind == outcome.Kind }):
		set.unknown, set.murky = true, true
		return
	case last.outcome.Kind == schema.Rolled:
		outcome.Kind, outcome.Faces = schema.Rolled, flow.Faces{Rest: true}
	}
	set.outcome, set.ownOutcome, set.test = outcome, true, p.tests[outcome.Family()]
}

func (p *pass) defeat() schema.OutcomeKind {
	if p.fightKind == schema.RobotEnemy {
		return schema.Destroyed
	}
	return schema.Lose
}

// settleDefeat reads "if you lose" as an exit only when it has a link. Without one it tells of the death that the rules give anyway.
func (p *pass) settleDefeat(set *setting, outcome *flow.Outcome) {
	if set.holds(isLink) || outcome.Kind == schema.Destroyed && set.holds(phrasebook.Ending) {
		set.outcome, set.ownOutcome = outcome, true
		return
	}
	set.unknown = true
	set.body = slices.DeleteFunc(set.body, func(f phrase) bool { return f.kind == phrasebook.Ending })
}

func (p *pass) settleArm(set *setting, f phrase) {
	outcome := &flow.Outcome{At: p.at(set.sentence, f.from, f.to)}
	if armFamilies[f.kind] == flow.Combat {
		p.settleExit(set, f, outcome)
		return
	}
	t := p.tests[armFamilies[f.kind]]
	good := f.kind == phrasebook.Lucky || f.kind == phrasebook.Succeed || f.kind == phrasebook.UnderSkill
	switch f.kind {
	case phrasebook.Succeed, phrasebook.Fail:
		if t = p.latest; t != nil && t.family == flow.DiceRoll {
			t = nil
		}
	case phrasebook.UnderSkill, phrasebook.OverSkill:
		t = p.skillTest()
	}
	if t == nil || t.item == nil {
		set.unknown, set.murky = true, t != nil || p.latest != nil || set.hasConsequence()
		return
	}
	switch outcome.Kind = schema.Pass; t.family {
	case flow.DiceRoll:
		outcome.Kind, outcome.Faces, good = schema.Rolled, p.faces(set.sentence, f), true
	case flow.LuckTest:
		outcome.Kind = schema.Lucky
	}
	if !good {
		outcome.Kind = opposites[outcome.Kind]
	}
	set.outcome, set.ownOutcome, set.test = outcome, true, t
}

// skillTest is the latest test of Skill. Two dice compared with it are one.
func (p *pass) skillTest() *test {
	t := p.latest
	if t != nil && t.family == flow.DiceRoll && t.item != nil && !t.marked && len(t.arms) == 0 &&
		t.item.Roll == (schema.Dice{Count: 2, Sides: 6}) && p.Names.Rules != schema.Duel && p.Names.Rules != schema.NoRules {
		t.family, t.item.Roll, t.item.Test = flow.SkillTest, schema.Dice{}, schema.Skill
		p.tests[flow.DiceRoll], p.tests[flow.SkillTest] = nil, t
	}
	if t == nil || t.family != flow.SkillTest {
		return nil
	}
	return t
}

func (p *pass) settleExit(set *setting, f phrase, outcome *flow.Outcome) {
	switch {
	case p.firstFight < 0 && !(f.has("bare") && f.kind == phrasebook.Win && p.forgotEnemy()):
		set.unknown, set.murky = true, set.hasConsequence()
		return
	case f.kind == phrasebook.Lose:
		outcome.Kind = p.defeat()
		p.settleDefeat(set, outcome)
		return
	case f.kind == phrasebook.Destroyed && p.Names.Rules != schema.Robots:
		set.unknown, set.murky = true, true
		return
	case f.kind == phrasebook.Flee && !p.fightAbove(set.sentence) && p.otherwiseFollows(set.sentence):
		// "If you flee, turn to 5. Otherwise, fight" is a way round the fight.
		set.unknown, set.optional = true, true
		return
	}
	outcome.Kind = map[phrasebook.Kind]schema.OutcomeKind{phrasebook.Win: schema.Win, phrasebook.Flee: schema.Flee, phrasebook.Destroyed: schema.Destroyed}[f.kind]
	for _, c := range f.captures {
		if c.Label == "rounds" {
			outcome.N = p.number(set.sentence, c)
		}
	}
	set.outcome, set.ownOutcome = outcome, true
}

func (r *reader) otherwiseFollows(s *sentence) bool {
	return slices.ContainsFunc(r.sentences[:r.firstFight], func(later *sentence) bool {
		return later.start >= s.start && slices.ContainsFunc(later.phrases, func(f phrase) bool { return f.kind == phrasebook.Otherwise })
	})
}

// forgotEnemy reports whether "if you win" can only mean a fight whose stat block is missing, and not a wager or a fight told in words.
func (r *reader) forgotEnemy() bool {
	return r.RulesStated && r.Names.Rules != schema.NoRules && !slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrases, func(f phrase) bool {
			return f.kind == phrasebook.RuleWord || f.isTest() || f.kind == phrasebook.Lose || f.kind == phrasebook.Otherwise || f.kind == phrasebook.If
		})
	})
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
