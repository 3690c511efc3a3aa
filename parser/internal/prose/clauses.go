package prose

import (
	"slices"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// This file accounts for the words round a rule. No list of dangerous wordings could be complete, so it goes by the
// closed classes of a language: a clause that opens with a preposition or a conjunction may govern the rule beside it,
// unless it is known to be harmless, and a clause with a subject of its own is narration.

func isPause(t words.Token) bool {
	return t.Kind == words.Opaque || t.Kind == words.Sign && words.OneOf(t.Text, "...,;:()!?")
}

func (r *reader) startsClause(tokens []words.Token, at int) bool {
	if at == 0 || at < len(tokens) && tokens[at].Is(words.AfterDash) {
		return true
	}
	before := tokens[at-1]
	return isPause(before) || before.Text == `"` || r.grammar.joiners[before.Text]
}

func (r *reader) stopsClause(tokens []words.Token) bool {
	return len(tokens) == 0 || isPause(tokens[0]) || tokens[0].Is(words.AfterDash) || r.grammar.enders[tokens[0].Text]
}

// clauseStart is the start of the clause that holds a token, or the end of the last rule or link if that is nearer.
func (r *reader) clauseStart(s *sentence, at int) int {
	for !r.startsClause(s.tokens, at) && !slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.to == at && f.endsClause() }) {
		at--
	}
	return at
}

func (r *reader) clauseEnd(s *sentence, at int) int {
	for at < len(s.tokens) && !isPause(s.tokens[at]) && !s.tokens[at].Is(words.AfterDash) && !r.grammar.joiners[s.tokens[at].Text] &&
		!slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.from == at && (f.endsClause() || f.isHead()) }) {
		at++
	}
	return at
}

// endsClause is true of the phrases that are whole clauses in themselves.
func (f phrase) endsClause() bool { return f.kind <= anyway || f.kind >= do && f.kind <= otherwise }

// matchAt is where one of the grammar's patterns ends when it starts at a token, or -1.
func (r *reader) matchAt(s *sentence, p *pattern.Pattern, at int) int {
	r.matcher.Tokens, r.matching = s.tokens, s
	end, _ := r.matcher.Match(p, at)
	return end
}

func (r *reader) skipFillers(s *sentence, at, limit int) int {
	for at < limit {
		end := r.matchAt(s, r.grammar.filler, at)
		if end <= at {
			break
		}
		at = end
	}
	return min(at, limit)
}

func (r *reader) hedged(tokens []words.Token) bool {
	return holdsAny(tokens, r.grammar.hedges) || holdsAny(tokens, r.grammar.tailHedges) || holdsAny(tokens, r.grammar.relatives)
}

func holdsAny(tokens []words.Token, set language.Set) bool {
	return slices.ContainsFunc(tokens, func(t words.Token) bool { return set[t.Text] })
}

// leadIsHedged is like hedged, for the subject of an effect. There "a ring which restores 2" may only tell what a thing is for,
// but nothing is carried about for its harm or its luck.
func (r *reader) leadIsHedged(lead []words.Token, f phrase) bool {
	if f.is(caused) && (!onlyHelps(f) || changesOnlyLuck(f)) {
		return holdsAny(lead, r.grammar.hedges)
	}
	return r.hedged(lead)
}

func changesOnlyLuck(f phrase) bool {
	return len(f.action.Effects) > 0 && !slices.ContainsFunc(f.action.Effects, func(e schema.Effect) bool { return e.Score != schema.Luck })
}

// isListed is true of "de pommes" in "plein de pains et de pommes": after "and", a preposition goes on with the clause before.
func (r *reader) isListed(s *sentence, at int) bool {
	if at < 2 || !r.grammar.ands[s.tokens[at-1].Text] || !r.grammar.owners[s.tokens[at].Text] {
		return false
	}
	return holdsAny(s.tokens[r.clauseStart(s, at-2):at-1], r.grammar.owners)
}

// governs reports whether the clause that starts at a token may limit a rule beside it.
func (r *reader) governs(s *sentence, at int) bool {
	return r.matchAt(s, r.grammar.governing, at) > at && r.matchAt(s, r.grammar.harmless, at) <= at
}

// account weighs every word of a branch that stands round one of its rules.
func (r *reader) account(b *branch, f phrase) doubt {
	isAmended := f.isEffect() && slices.ContainsFunc(b.body, func(later phrase) bool { return later.kind == amend && later.from >= f.to })
	if r.isSpoken(b.tokens[f.from]) || b.isAsked(f) || isAmended || b.hasFigureAfter(f) {
		return grave
	}
	start, end := r.clauseStart(b.sentence, f.from), r.clauseEnd(b.sentence, f.to)
	earlier := r.accountForEarlier(b, start)
	if f.is(find) && earlier == slight {
		earlier = none // it tells where: "In the drawer, you find 3 Gold Pieces"
	}
	return max(r.accountForLead(b, f, start), r.accountForTail(b, f, end), earlier, r.accountForLater(b, end), r.accountForOwner(b, f, start))
}

// hasFigureAfter reports whether a small number that nothing explains follows a rule in its branch: "lose 4 STAMINA; with a helmet, just 2".
func (b *branch) hasFigureAfter(f phrase) bool {
	const largest = 12
	_, end := b.extent()
	for at := f.to; at < end; at++ {
		if t := b.tokens[at]; t.Kind == words.Number && t.Value <= largest && !b.explains(at) && !b.inQuestion(phrase{from: at}) {
			return true
		}
	}
	return false
}

// accountForLead looks at the words before a rule in its own clause. Only a cause may have any that matter: its subject.
func (r *reader) accountForLead(b *branch, f phrase, start int) doubt {
	// "One sip, some day, restores 3" has its subject further back, and may only tell what a potion is for.
	if f.is(caused) && onlyHelps(f) && start == f.from && start > b.afterHeads(f.from) && b.tokens[start-1].Text == "," && !r.grammar.subjects[b.tokens[start].Text] {
		start = b.afterHeads(f.from)
	}
	start = r.skipFillers(b.sentence, start, f.from)
	lead := b.tokens[start:f.from]
	switch {
	case len(lead) == 0 && raisesSkill(f) && !f.is(caused) && r.followsAside(b, f):
		return slight
	case len(lead) == 0, f.is(priced) && b.inQuestion(f), r.endsAt(b.sentence, r.grammar.soThat, f.from):
		return none
	case onlyHelps(f) && slices.ContainsFunc(b.body, func(may phrase) bool {
		return may.kind == offer && may.from <= start && r.skipFillers(b.sentence, may.to, f.from) == f.from
	}):
		return slight
	case f.isTest() && b.tokens[f.from].Is(words.Capital) && !r.governs(b.sentence, start):
		return none // a full stop is missing
	case r.leadIsHedged(lead, f) && !f.isEnding():
		return grave
	case f.is(caused), f.isEnding(), b.tokens[f.from].Is(words.Capital) && !r.governs(b.sentence, start):
		return none
	case r.grammar.reader[b.tokens[f.from].Text] && r.matchAt(b.sentence, r.grammar.harmless, start) > start:
		return none // a comma is missing
	}
	return slight
}

// Most bonuses to Skill hold only against some enemy or with some item, so any words that lead into one may say which.
func raisesSkill(f phrase) bool {
	return slices.ContainsFunc(f.action.Effects, func(e schema.Effect) bool { return e.Op == schema.Gain && changesSkill(e) })
}

// changesSkill knows Skill also where it is a counter, in a book with a system of its own.
func changesSkill(e schema.Effect) bool {
	named, _ := names.Score(e.Name)
	return e.Score == schema.Skill || named == schema.Skill
}

// followsAside reports whether only a comma parts a rule from words that nothing explains.
func (r *reader) followsAside(b *branch, f phrase) bool {
	comma := f.from - 1
	if comma <= b.afterHeads(f.from) || b.tokens[comma].Text != "," {
		return false
	}
	start := r.clauseStart(b.sentence, comma-1)
	return r.skipFillers(b.sentence, start, comma) < comma && !b.explains(comma-1) && r.matchAt(b.sentence, r.grammar.harmless, start) <= start
}

// accountForTail looks at the words after a rule in its own clause, which may only give its reason.
func (r *reader) accountForTail(b *branch, f phrase, end int) doubt {
	start := r.skipFillers(b.sentence, f.to, end)
	tail := b.tokens[start:end]
	switch {
	case len(tail) == 0, f.is(priced) && b.inQuestion(f):
		return none
	case slices.ContainsFunc(tail, func(t words.Token) bool { return t.Kind == words.Number }):
		return grave
	case r.matchAt(b.sentence, r.grammar.harmless, start) > start, f.isEnding() && !r.hedged(tail):
		return none
	case r.grammar.owners[tail[0].Text] && f.is(anyones), r.hedged(tail):
		return grave
	case f.isEffect() && !raisesSkill(f) && r.matchAt(b.sentence, r.grammar.circumstance, start) == end:
		return none
	case tail[0].Is(words.Capital) && !tail[0].Is(words.Capitals) && r.grammar.subjects[tail[0].Text]:
		return none // a full stop is missing
	}
	return slight
}

// accountForEarlier goes back from a clause to the branch's condition, or to narration that takes any earlier adjunct for its own.
// Narration before a colon or a bracket takes its later adjuncts too: "You trip, with a loud cry: lose 1 STAMINA".
func (r *reader) accountForEarlier(b *branch, start int) doubt {
	d, setApart := none, false
	for at := start - 1; at >= b.afterHeads(start); at-- {
		setApart = setApart || words.OneOf(b.tokens[at].Text, ":(")
		if at > 0 && !r.startsClause(b.tokens, at) && at != b.afterHeads(start) {
			continue
		}
		first := r.skipFillers(b.sentence, at, start)
		switch {
		case first == start || isPause(b.tokens[first]) || b.explains(first) || r.isListed(b.sentence, first):
		case r.governs(b.sentence, first):
			d = r.doubtOf(b.tokens[first:r.clauseEnd(b.sentence, first+1)])
			if d > slight || !setApart {
				return d
			}
		case r.grammar.subjects[b.tokens[first].Text]:
			return none
		}
	}
	return d
}

// accountForLater goes on from a clause to the next rule, link or narration.
func (r *reader) accountForLater(b *branch, end int) doubt {
	for at := end + 1; at < len(b.tokens) && !isLinkToken(b.tokens[at-1]); at++ {
		if !r.startsClause(b.tokens, at) {
			continue
		}
		first := r.skipFillers(b.sentence, at, len(b.tokens))
		switch {
		case first == len(b.tokens) || b.startsRule(first) || r.grammar.subjects[b.tokens[first].Text] || b.tokens[at-1].Text == ";":
			return none
		case b.explains(first) || r.isListed(b.sentence, first):
		case b.tokens[first].Kind == words.Number:
			return grave
		case r.governs(b.sentence, first) && !b.leadsToRule(first):
			return r.doubtOf(b.tokens[first:r.clauseEnd(b.sentence, first+1)])
		}
	}
	return none
}

func (r *reader) doubtOf(governing []words.Token) doubt {
	if r.hedged(governing) {
		return grave
	}
	return slight
}

// accountForOwner asks whether a verb with no subject, or a score with no owner, is the hero's.
func (r *reader) accountForOwner(b *branch, f phrase, start int) doubt {
	heroes := r.grammar.heroes
	// In "the orcs trip and lose 2 STAMINA", the subject is that of the clause before.
	if len(heroes) > 0 && f.isEffect() && !f.is(caused) && start > 1 && r.grammar.ands[b.tokens[start-1].Text] && !heroes[b.tokens[f.from].Text] {
		earlier := r.clauseStart(b.sentence, start-2)
		if first := b.tokens[r.skipFillers(b.sentence, earlier, start-1)]; r.grammar.subjects[first.Text] && !heroes[first.Text] && !b.explains(earlier) {
			return grave
		}
	}
	// So is that of a participle: "the orc trips, losing 2 STAMINA".
	if f.isEffect() && !f.is(caused) && r.holds("@participle", b.sentence, f.from) {
		first := r.skipFillers(b.sentence, b.afterHeads(f.from), f.from)
		if isPause(b.tokens[first]) {
			first++
		}
		return doubtIf(!r.grammar.reader[b.tokens[first].Text] || r.finds(b.sentence, r.grammar.otherHurt, 0, f.from), grave)
	}
	if !f.is(anyones) {
		return none
	}
	// An order that opens its sentence is about whoever was hurt in the one above.
	told, end := b.sentence, f.from
	if i := slices.Index(r.sentences, b.sentence); start == 0 && i > 0 && !b.opensBlock {
		told, end = r.sentences[i-1], len(r.sentences[i-1].tokens)
	}
	if r.finds(told, r.grammar.otherHurt, 0, end) {
		return grave
	}
	// Just before a fight it is as likely to be the enemy, unless the words say that it was the hero.
	beforeFight := r.firstFight >= 0 && !r.fightAbove(b.sentence) && !onlyHelps(f) && len(b.heads) == 0
	return doubtIf(beforeFight && end > 0 && !r.finds(told, r.grammar.heroHurt, 0, end), slight)
}

// endsAt reports whether a pattern matches the few words just before a token.
func (r *reader) endsAt(s *sentence, p *pattern.Pattern, end int) bool {
	const longest = 6
	for at := max(0, end-longest); at < end; at++ {
		if r.matchAt(s, p, at) == end {
			return true
		}
	}
	return false
}

// finds reports whether a pattern starts anywhere in a range of tokens.
func (r *reader) finds(s *sentence, p *pattern.Pattern, from, to int) bool {
	for at := from; at < to; at++ {
		if r.matchAt(s, p, at) > at {
			return true
		}
	}
	return false
}
