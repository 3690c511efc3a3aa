package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/phrasebook"
	"gbtool/schema"
)

// This file says how far a condition reaches over the sentences after it.

// castsShadow reports whether a part sets a condition, an offer or a standing rule, and leaves it open.
func (p *part) castsShadow() bool {
	if p.holds(isLink, phrasebook.Ending) || p.quoted(p.firstToken()) {
		return false
	}
	return p.holds(phrasebook.Lasting, phrasebook.MayDo) || slices.ContainsFunc(p.heads, func(f phrase) bool {
		return f.kind != phrasebook.Ask && (f.kind != phrasebook.Wish || f.to-f.from > 1)
	})
}

// shadowsNextBlock reports whether a shadow reaches the block that a sentence opens: it was cast just above, or over a whole list.
func (p *pass) shadowsNextBlock(before, s *sentence) bool {
	return len(before.parts) > 0 && before.parts[len(before.parts)-1].castsShadow() ||
		p.shadow == overBlock && p.Doc.InList(before.start) && p.Doc.InList(s.start)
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
		leadsIn := set.tokens[len(set.tokens)-1].Text == ":" || set.headed(phrasebook.Otherwise) && p.fightAbove(set.sentence)
		p.conditional = len(set.heads) > 0 && !hasWayRound && leadsIn && !set.holds(phrasebook.RuleWord)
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

// settleLastWish reads "If you would rather stay, …" as "otherwise" when it has no link, follows one, and no other choice follows it.
func (r *reader) settleLastWish() {
	for i, s := range slices.Backward(r.sentences) {
		n := slices.IndexFunc(s.phrases, func(f phrase) bool { return f.kind >= phrasebook.Check && f.kind <= phrasebook.MayDo })
		if n < 0 {
			continue
		}
		if s.phrases[n].has("rather") && len(s.links) == 0 && i > 0 && len(r.sentences[i-1].links) > 0 {
			s.phrases[n].kind = phrasebook.Otherwise
		}
		return
	}
}
