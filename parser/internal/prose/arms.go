package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/phrasebook"
	"gbtool/schema"
)

var armFamilies = map[phrasebook.Kind]flow.Family{
	phrasebook.Lucky: flow.LuckTest, phrasebook.Unlucky: flow.LuckTest, phrasebook.Faces: flow.DiceRoll,
	phrasebook.Succeed: flow.SkillTest, phrasebook.Fail: flow.SkillTest, phrasebook.UnderSkill: flow.SkillTest, phrasebook.OverSkill: flow.SkillTest,
	phrasebook.Win: flow.Combat, phrasebook.Flee: flow.Combat, phrasebook.Destroyed: flow.Combat, phrasebook.Lose: flow.Combat,
}

var opposites = map[schema.OutcomeKind]schema.OutcomeKind{
	schema.Lucky: schema.Unlucky, schema.Unlucky: schema.Lucky, schema.Pass: schema.Fail, schema.Fail: schema.Pass,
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
	case p.firstFight < 0 && (!f.has("bare") || !p.forgotEnemy()):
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
			return f.kind == phrasebook.RuleWord || f.has("resumed") || f.isTest() || f.kind == phrasebook.Lose || f.kind == phrasebook.Otherwise || f.kind == phrasebook.If
		})
	})
}
