package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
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
		if before := p.sentences[index-1]; !p.shadowsNextBlock(before, s) {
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
	if p.shadow == overNextEffect && slices.ContainsFunc(s.phrases, phrase.isConsequence) {
		p.shadow = noShadow
	}
	if s.isNarration() {
		p.conditional = false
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
