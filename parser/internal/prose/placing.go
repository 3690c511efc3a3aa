package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// This file says where a rule happens, and weighs it against the conditions and the fight round it.

// place is where a rule happens, and the doubt that its surroundings leave.
func (p *pass) place(sc *scope, f phrase) (onLink bool, d doubt) {
	links := sc.ownLinks()
	chosen := sc.undecided || sc.condition != nil || sc.otherwise || sc.inList || f.is(inLabel|priced)
	switch {
	case f.comesBack:
		return true, doubtIf(len(links) != 1, total)
	case f.is(priced) && sc.refuses:
		return false, total
	case f.is(spends) && f.is(caused) && p.Raw && len(p.links) > 1 && !chosen:
		return false, slight // "A room costs you 2 Gold Pieces" may only tell the price
	case f.isEffect() && len(links) == 1 && chosen:
		// An effect inside the condition is what is asked, not what happens.
		return true, doubtIf(sc.inQuestion(f) && !f.is(priced) && (!sc.headed(wish) || hasTrait(sc.heads, deed)), grave)
	case f.is(priced) && len(links) > 1 && len(sc.heads) == 0 && !slices.ContainsFunc(sc.tokens[:f.from], isLinkToken):
		return true, none // "You may pay 2 Gold Pieces (turn to 5) or swim (turn to 6)"
	case f.action.Rule != nil && p.isDuel() && f.action.Rule.Kind != schema.Attack:
		return false, doubtIf(sc.undecided && !sc.headed(otherwise) || sc.holds(standing), grave)
	case f.action.Choice != nil:
		return false, doubtIf(sc.headDoubt == total, grave)
	case f.is(inLabel|priced) || sc.headDoubt == total:
		return false, grave
	case sc.undecided || sc.isOffered(f):
		// A reader would always take a gain that is free.
		return false, max(slight, doubtIf(!onlyHelps(f), grave))
	case f.isEnding() && p.storyGoesOn(sc):
		return false, grave
	case f.isEffect() && len(links) > 0 && !p.precedesAllChoices(sc, f):
		return len(links) == 1, slight
	}
	return false, none
}

func doubtIf(doubtful bool, d doubt) doubt {
	if doubtful {
		return d
	}
	return none
}

func onlyHelps(f phrase) bool {
	return len(f.action.Effects) > 0 && !slices.ContainsFunc(f.action.Effects, func(e schema.Effect) bool {
		return e.Op == schema.Loss || e.Op == schema.Drop || e.Op == schema.Erase || e.Op == schema.Set
	})
}

// isOffered reports whether "you may" stands before a rule.
func (b *branch) isOffered(f phrase) bool {
	return slices.ContainsFunc(b.body, func(other phrase) bool { return other.kind == offer && other.from < f.from })
}

// doubtOfContext is the doubt that standing rules, open conditions and a fight cast on a rule.
func (p *pass) doubtOfContext(sc *scope, f phrase) doubt {
	switch {
	case sc.unit.moment() != "":
		return slight
	case sc.holds(standing) && !f.isEnding(), sc.abilitiesOf != nil, p.isInHandFight(sc, f):
		return grave
	case p.miscountsFoes(sc, f), p.contradictsGuard(f):
		return total
	case f.action.Rule == nil && p.firstFight >= 0 && p.isAboutFight(sc, f):
		return max(slight, doubtIf(sc.aboutFight || !f.isEffect(), grave))
	case p.Raw && sc.outcome == nil && !p.isDuel() && !onlyHelps(f) && slices.ContainsFunc(f.action.Effects, changesSkill) && p.isBesideEnemy(sc.sentence):
		return slight // it may last only for the fight
	case f.action.Rule != nil && p.isDuel(), sc.ownOutcome, sc.otherwise, sc.continues, sc.holds(anyway), sc.marked((*marks.Mark).Guards):
		return none
	case p.effectsInDoubt && f.isEffect() && sc.outcome == nil:
		return grave
	case p.Raw && f.isEnding() && p.latest != nil && p.latest.sentence.unread && sc.outcome == nil:
		return slight
	case p.Raw && sc.outcome == nil && len(sc.links) == 0 && slices.ContainsFunc(f.action.Effects, isDrop) && p.hasOpenCaseAbove(sc.sentence):
		return slight // "If you have a potion, drink it. … Cross it off."
	case sc.above.from == nil, f.isEnding() && len(p.links) == 0 && len(sc.above.from.signs) == 0 && p.latest == nil && p.firstFight < 0 && !sc.above.from.headed(when, otherwise, ifSo):
		return none
	case f.isTest() && len(sc.above.from.signs) == 0 && p.isUnavoidable(sc.sentence):
		return none
	case changesOnlyLuck(f) && onlyHelps(f) && sc.above.from.onlyDescribes():
		return none // "The helmet adds 1 to your Attack Strength in every fight. Gain 1 LUCK point."
	case sc.above.onlyNextEffect && (!f.isEffect() || sc.condition != nil), sc.above.sparesTests && !f.isEffect():
		return none
	}
	if changesOnlyLuck(f) {
		return min(slight, sc.above.doubt)
	}
	return sc.above.doubt
}

func (r *reader) isBesideEnemy(s *sentence) bool {
	i := slices.Index(r.sentences, s)
	return slices.ContainsFunc(r.sentences[max(0, i-1):min(i+2, len(r.sentences))], func(near *sentence) bool { return near.block != nil })
}

// contradictsGuard reports whether a duel gives the hero a second Defence, which is against a second enemy.
func (p *pass) contradictsGuard(f phrase) bool {
	isGuard := func(f phrase) bool {
		return f.kind == do && f.meaning != nil && f.action.Rule != nil && f.action.Rule.Kind == schema.HeroGuard
	}
	differs := func(other phrase) bool { return isGuard(other) && other.action.Rule.Value != f.action.Rule.Value }
	return isGuard(f) && slices.ContainsFunc(p.sentences, func(s *sentence) bool { return slices.ContainsFunc(s.phrases, differs) })
}

func isDrop(e schema.Effect) bool { return e.Op == schema.Drop }

// hasOpenCaseAbove reports whether an unread condition with no link stands above a sentence, however far.
func (p *pass) hasOpenCaseAbove(s *sentence) bool {
	return len(p.bareConditions) > 0 || slices.ContainsFunc(p.sentences[:slices.Index(p.sentences, s)], func(above *sentence) bool {
		return above.unread && len(above.links) == 0 && len(above.phrases) > 0 && above.phrases[0].isHead() && above.phrases[0].from == 0
	})
}

// miscountsFoes is true of "fight them two at a time", when there are more.
func (p *pass) miscountsFoes(sc *scope, f phrase) bool {
	if f.action.Rule == nil || f.action.Rule.Kind != schema.Together {
		return false
	}
	return slices.ContainsFunc(sc.tokens[f.from:f.to], func(t words.Token) bool {
		n := max(p.grammar.numbers[t.Text], int(t.Value))
		return n > 1 && n < len(p.Blocks)
	})
}

// isInHandFight reports whether a phrase may be a rule of a fight that gbtool cannot play: it stands below the stat block, or changes Skill.
func (p *pass) isInHandFight(sc *scope, f phrase) bool {
	isOfSkill := slices.ContainsFunc(f.action.Effects, changesSkill)
	isUnplayed := (p.Raw || isOfSkill && p.Names.Rules == schema.NoRules) && p.firstFight < 0
	return isUnplayed && slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.block != nil && (s.start < sc.start || isOfSkill) })
}

// onlyDescribes reports whether a branch tells what may be done, or a standing rule that is whole in itself, and sets no condition.
func (b *branch) onlyDescribes() bool {
	return (len(b.heads) == 0 || b.ifTrails) && !b.leadsIn && (!b.holds(standing) || len(b.unexplained) > 0)
}

// isAboutFight reports whether a phrase may tell how the fight is fought, rather than what happens before or after it.
func (p *pass) isAboutFight(sc *scope, f phrase) bool {
	switch {
	case sc.outcome.Family() == flow.Combat:
		return false
	case !p.fightAbove(sc.sentence):
		// "Fight him, but deduct 2 from your Skill:" lasts as long as the fight.
		return sc.aboutFight && (f.is(caused) || sc.leadsIn && slices.ContainsFunc(f.action.Effects, changesSkill))
	}
	for _, s := range p.sentences {
		if s.start > sc.start && (s.block != nil || slices.ContainsFunc(s.phrases, func(later phrase) bool { return later.isOutcome(schema.Win) })) {
			return true
		}
	}
	return f.is(caused) || p.isDuel()
}

// storyGoesOn reports whether a link below a stock ending leads anywhere but back to the start.
func (p *pass) storyGoesOn(sc *scope) bool {
	if sc.outcome != nil || sc.condition != nil || sc.otherwise {
		return false
	}
	return slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.to != p.Start && l.label.Start >= sc.start })
}

// precedesAllChoices reports whether an effect in a sentence with links happens whichever way the reader goes on.
func (p *pass) precedesAllChoices(sc *scope, f phrase) bool {
	links := sc.ownLinks()
	if len(links) == 1 {
		return sc.outcome != nil || !slices.ContainsFunc(p.links, func(l *link) bool { return l.to != "" && l.label.Start > links[0].label.Start })
	}
	first := sc.body[slices.IndexFunc(sc.body, func(other phrase) bool { return other.kind == goTo })]
	return slices.ContainsFunc(sc.body, func(other phrase) bool { return other.kind == offer && other.from > f.from && other.from < first.from })
}
