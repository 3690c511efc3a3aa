package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/phrasebook"
	"gbtool/schema"
)

// pass is one reading of the sentences in order. A later sentence can show that an earlier one was not understood,
// such as a roll that no arm follows, so passes repeat until none finds a new unread sentence.
type pass struct {
	*reader
	items []*flow.Item
	// tests holds the latest of each family, and latest the very last.
	tests  [flow.Combat]*test
	latest *test
	// last is the latest part with a condition, which "otherwise" answers.
	last *setting
	// asked is the condition of a question that "if so" answers; doubt is set when it was not understood.
	asked *schema.Condition
	doubt bool
	// carried is an arm that goes on over the next sentences.
	carried *setting
	// pending is a condition with no link, whose link comes in a sentence before its "otherwise".
	pending *setting
	shadow  shadow
	// conditional is set when the part just read leads into a stat block on some condition.
	conditional bool
	changed     bool
	// reports are the faults to report if this is the last pass.
	reports []func()
}

// test is a test or a roll, and its arms so far.
type test struct {
	sentence *sentence
	family   flow.Family
	// item is nil for one that was not understood.
	item   *flow.Item
	marked bool
	arms   []*setting
	murky  bool
}

// shadow is how far an earlier condition with no link may reach over the sentences that follow it.
type shadow int

const (
	noShadow shadow = iota
	// overNextEffect follows a condition that had an effect of its own.
	overNextEffect
	overBlock
)

func (r *reader) interpret() []*flow.Item {
	for {
		p := &pass{reader: r}
		for i, s := range r.sentences {
			p.sentence(i, s)
		}
		p.closeRoll()
		if p.changed {
			continue
		}
		for _, report := range p.reports {
			report()
		}
		for _, s := range r.sentences {
			r.recordNames(s)
		}
		return p.items
	}
}

func (p *pass) giveUp(s *sentence) {
	if !s.unread {
		s.unread, p.changed = true, true
	}
}

// abandon leaves a test to the reader, unless a mark asks for it.
func (p *pass) abandon(t *test) {
	if t != nil && t.item != nil && !t.marked {
		p.giveUp(t.sentence)
	}
}

// closeRoll abandons a roll whose result nothing used.
func (p *pass) closeRoll() {
	if t := p.tests[flow.DiceRoll]; t != nil && len(t.arms) == 0 {
		p.abandon(t)
	}
}

func (p *pass) sentence(index int, s *sentence) {
	s.items, s.remarks = nil, nil
	if s.opensBlock && index > 0 {
		if before := p.sentences[index-1]; len(before.parts) == 0 || !before.parts[len(before.parts)-1].castsShadow() {
			p.shadow = noShadow
		}
		if p.carried != nil && p.carried.outcome.Family() == flow.Combat {
			p.carried = nil
		}
	}
	if s.block != nil {
		p.statBlock(s)
	}
	inherited := p.shadow
	if p.shadow == overNextEffect {
		p.shadow = noShadow
	}
	for _, part := range s.parts {
		set := p.settle(part)
		set.shadow = inherited
		p.emit(set)
		p.remember(index, set)
	}
	if len(s.links) > 0 && p.carried != nil && p.carried.outcome.Family() == flow.Combat && p.carried.sentence != s {
		p.carried = nil
	}
	// Anything unclear between a test and its arms may change how it is rolled.
	if t := p.latest; s.unread && t != nil && t.sentence != s && len(t.arms) == 0 && !t.murky && p.armFollows(index, t.family) {
		p.abandon(t)
	}
}

func (p *pass) statBlock(s *sentence) {
	if s.block.Enemy < 0 {
		return
	}
	item := &flow.Item{Action: flow.Action{
		At: p.at(s, 0, len(s.tokens)), Fight: &schema.Fight{Enemies: []int{s.block.Enemy}, Manual: s.block.Manual},
	}}
	if p.carried != nil && p.carried.outcome.Family() != flow.Combat {
		item.Outcome = p.carried.outcome
	} else if p.conditional {
		item.Fight.Manual = true
	}
	for _, mark := range s.marks {
		if len(mark.Actions) == 0 && mark.Guards() {
			item.Outcome, item.If, item.Else, item.Fight.Manual = mark.Outcome, mark.If, mark.Else, s.block.Manual
		}
	}
	p.shadow = noShadow
	p.add(s, item)
}

func (p *pass) add(s *sentence, item *flow.Item) {
	p.items, s.items = append(p.items, item), append(s.items, item)
}

// castsShadow reports whether a part sets a condition, an offer or a standing rule, and leaves it open.
func (p *part) castsShadow() bool {
	if p.holds(isLink, phrasebook.Ending) || p.quoted(p.firstToken()) {
		return false
	}
	return p.holds(phrasebook.Lasting, phrasebook.MayDo) || slices.ContainsFunc(p.heads, func(f phrase) bool {
		return f.kind != phrasebook.Ask && (f.kind != phrasebook.Wish || f.to-f.from > 1)
	})
}

// remember updates what later parts depend on.
func (p *pass) remember(index int, set *setting) {
	if set.holds(phrasebook.Regardless) {
		p.shadow, p.carried = noShadow, nil
	}
	if set.test != nil {
		set.test.arms = append(set.test.arms, set)
	}
	if set.headed(phrasebook.Ask) || set.isQuestion() {
		p.asked, p.doubt, p.last = set.question, set.question == nil, nil
		return
	}
	switch {
	case set.isConditional() && !set.continues:
		if p.last, p.pending = set, nil; !set.leaves && !set.ownOutcome && !set.otherwise && len(set.heads) > 0 && p.otherwiseIsNext(index) {
			p.pending = set
		}
	case set.continues && set.leaves:
		p.pending.leaves, p.pending.exits = true, append(p.pending.exits, set.exits...)
	}
	if set.ownOutcome {
		p.carried = nil
	} else if p.carried != nil && set.leaves && set.condition == nil && !set.murky {
		p.carried.leaves, p.carried.exits = true, append(p.carried.exits, set.exits...)
	}
	if len(set.body) > 0 || len(set.heads) > 0 || set.block == nil {
		p.conditional = false
	}
	switch {
	case len(set.ownLinks()) > 0:
		p.shadow = noShadow
	case !set.castsShadow() || set.leaves:
	case set.ownOutcome && !set.markedOutcome && !set.unknown && p.carries(index, set):
		p.carried = set
	case p.bindsOthers(set):
	default:
		if p.shadow = overBlock; slices.ContainsFunc(set.body, phrase.isAction) && !set.holds(phrasebook.Lasting) || len(set.governors) > 0 {
			p.shadow = overNextEffect
		}
		hasWayRound := slices.ContainsFunc(p.items, func(item *flow.Item) bool { return item.Choice != nil })
		p.conditional = len(set.heads) > 0 && !hasWayRound && set.tokens[len(set.tokens)-1].Text == ":" && !set.holds(phrasebook.RuleWord)
	}
}

// carries reports whether an arm with no link goes on in the next sentences: a fight's exit does, and so does an arm before another.
func (p *pass) carries(index int, set *setting) bool {
	family := set.outcome.Family()
	if family != flow.Combat {
		return set.part == set.parts[len(set.parts)-1] && p.armFollows(index, family)
	}
	return set.outcome.Kind != schema.Lose && (set.outcome.Kind != schema.Win || p.isDuel() || p.armFollows(index, family))
}

// armFollows reports whether a later sentence holds an arm of a family before any new test.
func (r *reader) armFollows(index int, family flow.Family) bool {
	first := true
	for _, s := range r.sentences[index+1:] {
		for _, f := range s.phrases {
			switch {
			case f.isTest(), f.kind == phrasebook.Regardless:
				return false
			case f.isArm():
				if armFamilies[f.kind] == family || f.kind >= phrasebook.Succeed && f.kind <= phrasebook.OverSkill && family != flow.Combat {
					return true
				}
			case f.kind == phrasebook.Otherwise && first && family != flow.Combat:
				return true
			}
			first = first && !f.isHead() && f.kind != isLink
		}
	}
	return false
}

// otherwiseIsNext reports whether the next condition below a sentence is an "otherwise".
func (r *reader) otherwiseIsNext(index int) bool {
	for _, s := range r.sentences[index+1:] {
		if i := slices.IndexFunc(s.phrases, phrase.isHead); i >= 0 {
			return s.phrases[i].kind == phrasebook.Otherwise
		}
	}
	return false
}

// bindsOthers handles the last of several cases, when it has no link and all the others have one:
// those readers must take theirs, and the rest of the paragraph is this case's.
func (p *pass) bindsOthers(set *setting) bool {
	others := set.rivals
	if set.test != nil {
		others = set.test.arms[:len(set.test.arms)-1]
	}
	if len(others) == 0 || set.unknown || slices.ContainsFunc(others, func(o *setting) bool { return !o.leaves }) {
		return false
	}
	for _, other := range others {
		if set.test != nil && (other.unknown || other.condition != nil) {
			return false
		}
	}
	for _, other := range others {
		for _, l := range other.exits {
			l.item.Choice.Must = !other.optional && !other.unknown && !other.markedOutcome || l.item.Choice.Must
		}
	}
	return true
}

// quoted reports whether a token stands inside quotation marks that open in its sentence.
func (s *sentence) quoted(at int) bool {
	open := false
	for i, t := range s.tokens[:min(at, len(s.tokens))] {
		if t.Text == `"` || t.Text == "'" && (open || i == 0 || t.Start > s.tokens[i-1].End) {
			open = !open
		}
	}
	return open
}
