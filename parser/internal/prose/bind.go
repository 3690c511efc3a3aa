package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// pass binds the branches once, in order. A later sentence can show that an earlier one was not understood,
// such as a roll that no arm follows, so passes repeat until none finds a new unread sentence.
type pass struct {
	*reader
	items []*flow.Item
	// tests holds the latest of each family, latest the very last, and allTests every one.
	tests    [flow.Combat]*test
	latest   *test
	allTests []*test
	// last is the latest branch with a condition, which "otherwise" answers.
	last *scope
	// asked is the condition of a question that "if so" answers; askedUnknown is set when it was not understood.
	asked        *schema.Condition
	askedUnknown bool
	// carried is an arm that goes on over the next sentences.
	carried *scope
	// carriedTo is the last of them, when that is known.
	carriedTo *sentence
	// pending is a condition with no link, whose link comes in a sentence before its "otherwise".
	pending *scope
	// above is the case that the sentences so far leave open.
	above openCase
	// played are the effects so far, which a later sentence may take back.
	played []played
	// guardsFight is set when the branch just read leads into a stat block on some condition.
	guardsFight bool
	// bareConditions are those of a raw book that have no rule of their own.
	bareConditions []*scope
	// linksInDoubt is set below unread dice or an unread price, on which any later link may depend.
	linksInDoubt bool
	// effectsInDoubt is set below unread dice, on which an effect may depend too.
	effectsInDoubt bool
	// price is the last sum that was named and not paid, and priceUnit its sentence. A guess puts it on the choice that pays.
	price     *meaning
	priceUnit *sentence
	changed   bool
	// reports are the faults to report if this is the last pass.
	reports []func()
}

type played struct {
	scope  *scope
	effect schema.Effect
}

func (r *reader) bind() []*flow.Item {
	for {
		p := &pass{reader: r}
		for i, s := range r.sentences {
			p.sentence(i, s)
		}
		p.closeTests()
		p.flagIdleExits()
		if p.changed {
			continue
		}
		if p.Raw {
			p.flagBareConditions()
			p.flagHarmlessFailures()
		}
		for _, report := range p.reports {
			report()
		}
		return p.items
	}
}

// doubt leaves a sentence to the reader, unless this reading is a guess that puts up with so much doubt.
func (p *pass) doubt(s *sentence, d doubt) {
	if d > p.tolerated && !s.unread {
		s.unread, p.changed = true, true
	}
}

func (p *pass) sentence(index int, s *sentence) {
	s.items, s.remarks, s.withheld, s.unit = nil, nil, nil, s
	if s.opensBlock && index > 0 {
		if before := p.sentences[index-1]; !p.reachesNextBlock(before, s) {
			p.above = openCase{}
		}
		if p.carried != nil && p.carried.outcome.Family() == flow.Combat {
			p.carried = nil
		}
	}
	if s.block != nil {
		p.statBlock(index, s)
	}
	inherited := p.above
	p.above.lasts--
	if p.above.lasts <= 0 || p.above.onlyNextEffect && slices.ContainsFunc(s.phrases, phrase.isConsequence) {
		p.above = openCase{}
	}
	if s.isNarration() {
		p.guardsFight = false
	}
	if s.isRowNumber() {
		p.above = openCase{doubt: grave, lasts: shortReach + 1, from: &scope{branch: &branch{sentence: s}}}
	}
	for _, b := range s.branches {
		sc := p.settle(b)
		sc.above = inherited
		p.emit(sc)
		p.remember(index, sc)
		if p.Raw && p.isBareCondition(sc) {
			p.bareConditions = append(p.bareConditions, sc)
		}
	}
	if len(s.links) > 0 && p.carried != nil && p.carried.outcome.Family() == flow.Combat && p.carried.sentence != s {
		p.carried = nil
	}
	if p.carriedTo == s {
		p.endCarrying()
	}
	// Anything unclear between a test and its arms may change how it is rolled.
	isBare := len(p.bareConditions) > 0 && p.bareConditions[len(p.bareConditions)-1].sentence == s && len(s.links) == 0
	if t := p.latest; t != nil && t.sentence != s && len(t.arms) == 0 && p.armFollows(index, t.family) {
		p.doubt(s, doubtIf(!t.marked && s.hasStrayFigure(), total))
		p.leaveToReader(t, doubtIf(s.unread || isBare, grave))
	}
}

func (p *pass) statBlock(index int, s *sentence) {
	if p.Names.Rules == schema.NoRules && !p.RulesStated && len(s.marks) == 0 {
		p.doubt(s, total) // a fight of a system that nobody has named
	}
	if t := p.latest; p.Raw && t != nil && t.sentence.unread && p.fightAbove(t.sentence) && !p.hasOutcomeAbove(schema.Win, s) {
		p.doubt(s, total) // dice that were not read may bring it into the fight above
		return
	}
	if s.block.Enemy < 0 || s.block.ally {
		return
	}
	friendly := len(s.marks) == 0 && p.seemsFriendly(index)
	if friendly && !p.hasOutcome(schema.Win) || p.seemsPeaceful() {
		p.doubt(s, total)
		return
	}
	// Among several blocks, the reader knows which is the friend's.
	manual := s.block.Manual || friendly && len(p.Blocks) > 1 && p.tolerated == none || p.isLeftToDiceOrOtherRules(index)
	item := &flow.Item{Action: flow.Action{
		At: p.Doc.At(s.tokens, 0, len(s.tokens)), Fight: &schema.Fight{Enemies: []int{s.block.Enemy}, Manual: manual},
	}}
	if p.carried != nil && p.carried.outcome.Family() != flow.Combat {
		item.Outcome = p.carried.outcome
	} else if p.guardsFight {
		item.Fight.Manual = true
	}
	for _, mark := range s.marks {
		if len(mark.Actions) == 0 && mark.Guards() {
			item.Outcome, item.If, item.Else, item.Fight.Manual = mark.Outcome, mark.If, mark.Else, s.block.Manual
		}
	}
	p.above = openCase{}
	p.add(s, item)
}

// isLeftToDiceOrOtherRules reports whether, in a raw book, a roll above picks who is fought among several,
// or the paragraph names rules of its own for the fight.
func (p *pass) isLeftToDiceOrOtherRules(index int) bool {
	if !p.Raw {
		return false
	}
	t := p.latest
	picks := t != nil && t.sentence.unread && len(p.Blocks) > 1 && len(t.arms) == 0 && !p.fightAbove(t.sentence) &&
		!hasKind(t.sentence.phrases, standing) && !slices.ContainsFunc(p.sentences[:index], holdsArm)
	return picks || slices.ContainsFunc(p.sentences, func(s *sentence) bool { return hasTrait(s.signs, byHand) })
}

func holdsArm(s *sentence) bool { return slices.ContainsFunc(s.phrases, phrase.isArm) }

// seemsFriendly reports whether the sentences on either side of a stat block speak of a friend, and no mark says which block is theirs.
func (r *reader) seemsFriendly(index int) bool {
	near := r.sentences[max(0, index-2):min(len(r.sentences), index+2)]
	return !slices.ContainsFunc(r.Blocks, func(b Block) bool { return b.ally }) &&
		slices.ContainsFunc(near, func(s *sentence) bool { return hasKind(s.phrases, friend) && len(s.marks) == 0 })
}

// seemsPeaceful reports whether a paragraph tells a story round its one stat block and goes on, with no word of fighting and no mark.
func (r *reader) seemsPeaceful() bool {
	// A few words, as a draft has, are too few for the lack of a fight among them to mean anything.
	const shortestStory = 6
	return len(r.Blocks) == 1 && !r.Blocks[0].Manual && len(r.Marks) == 0 && r.firstFight > 0 && r.Blocks[0].Tokens[0] >= shortestStory && len(r.links) > 0 && !r.isDuel() &&
		!slices.ContainsFunc(r.sentences, func(s *sentence) bool {
			return slices.ContainsFunc(s.phrases, phrase.isHead) ||
				s.block == nil && slices.ContainsFunc(s.tokens, func(t words.Token) bool { return r.grammar.fightWords[t.Text] })
		})
}

// hasOutcome reports whether a phrase or a mark of the paragraph names an outcome.
func (r *reader) hasOutcome(kind schema.OutcomeKind) bool {
	return slices.ContainsFunc(r.Marks, func(m *marks.Mark) bool { return m.Outcome != nil && m.Outcome.Kind == kind }) ||
		slices.ContainsFunc(r.sentences, func(s *sentence) bool {
			return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.isOutcome(kind) })
		})
}

func (p *pass) add(s *sentence, item *flow.Item) {
	p.items, s.items = append(p.items, item), append(s.items, item)
}
