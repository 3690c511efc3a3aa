package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// branch is a stretch of a sentence: its conditions, and what follows from them.
type branch struct {
	*sentence
	heads []phrase
	// body holds its other phrases, in order, and unexplained the signs in it that none explains.
	body, unexplained []phrase
	// question is the range of tokens of a wish, or of a condition that was not understood.
	question [2]int
	// inherits is the branch before, when this one only narrows its outcome.
	inherits *branch
	// closed is set once a condition has followed its consequence: "turn to 12 if you win".
	closed bool
	// ownMarks are the marks that belong to it.
	ownMarks []placedMark
	wording
}

// placedMark is a mark, and the link that it governs, if any.
type placedMark struct {
	*marks.Mark
	link *link
}

func (b *branch) hasConsequence() bool { return slices.ContainsFunc(b.body, phrase.isConsequence) }
func (b *branch) hasArm() bool         { return slices.ContainsFunc(b.heads, phrase.isArm) }

func hasKind(phrases []phrase, kinds ...kind) bool {
	return slices.ContainsFunc(phrases, func(f phrase) bool { return slices.Contains(kinds, f.kind) })
}

func hasTrait(phrases []phrase, t trait) bool {
	return slices.ContainsFunc(phrases, func(f phrase) bool { return f.is(t) })
}

func (b *branch) holds(kinds ...kind) bool  { return hasKind(b.body, kinds...) }
func (b *branch) headed(kinds ...kind) bool { return hasKind(b.heads, kinds...) }

func (b *branch) inQuestion(f phrase) bool { return f.from >= b.question[0] && f.from < b.question[1] }

// afterHeads is the end of the last condition that stands before a token.
func (b *branch) afterHeads(at int) int {
	end := 0
	for _, f := range b.phrases {
		if f.isHead() && f.from < at {
			end = f.to
			if f.kind >= wish {
				end = questionEnd(b.sentence, f)
			}
		}
	}
	return end
}

// explains reports whether a token is part of a phrase that is a whole clause.
func (s *sentence) explains(at int) bool {
	return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.from <= at && at < f.to && f.endsClause() })
}

func (s *sentence) startsRule(at int) bool {
	return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.from == at && (f.isConsequence() || f.isHead() || f.kind == offer) })
}

// leadsToRule reports whether a clause comes after "and" and before another rule, and so belongs to that one.
func (s *sentence) leadsToRule(at int) bool {
	return s.tokens[at-1].Kind == words.Word && slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.from > at && f.isConsequence() })
}

// isAsked reports whether a phrase stands in a question that ends before any link.
func (s *sentence) isAsked(f phrase) bool {
	end := slices.IndexFunc(s.tokens, isLinkToken)
	if end < 0 {
		end = len(s.tokens)
	}
	return f.from < end && s.tokens[end-1].Text == "?" && !f.is(priced)
}

func (b *branch) ownLinks() []*link {
	if len(b.branches) == 1 && len(b.phrases) > 0 {
		return b.links
	}
	var links []*link
	for _, f := range b.body {
		if f.kind == goTo {
			links = append(links, b.links[b.tokens[f.from].Value])
		}
	}
	return links
}

// cutBranches cuts a sentence wherever a new condition starts.
func (r *reader) cutBranches(s *sentence) {
	r.joinHeads(s)
	var current *branch
	start := func() {
		current = r.branchStore.keep(branch{sentence: s, heads: r.phraseStore.list(1), body: r.phraseStore.list(2)})
		s.branches = append(s.branches, current)
	}
	start()
	for i, f := range s.phrases {
		if !f.isHead() {
			if current.closed && f.isConsequence() {
				start()
			}
			current.body = append(current.body, f)
			continue
		}
		switch {
		case current.hasConsequence() && r.follows(current, f, s.phrases[i+1:]):
			if last := endOfEarlierChoice(current.body); last >= 0 && len(current.heads) == 0 {
				moved := current.body[last+1:]
				current.body = current.body[: last+1 : last+1]
				start()
				current.body = moved
			}
			current.closed = true
		case current.hasConsequence():
			previous := current
			start()
			if !f.isArm() && f.kind != otherwise && f.kind != ifSo {
				current.inherits = previous
			}
		case (current.hasArm() || len(current.heads) > 0 && f.kind == otherwise) && (f.isArm() || f.kind == otherwise):
			start()
		}
		current.heads = append(current.heads, f)
		if f.kind >= wish {
			current.question = [2]int{f.from, questionEnd(s, f)}
		}
	}
}

// joinHeads settles the conditions that "and" or "or" carries on.
func (r *reader) joinHeads(s *sentence) {
	for i := len(s.phrases) - 1; i >= 0; i-- {
		f := &s.phrases[i]
		// In "turn to 2 if you are lucky, or to 3", the condition is over.
		if !f.isHead() || f.from > 0 && isLinkToken(s.tokens[f.from-1]) || hasKind(s.phrases[:i], goTo) && !hasKind(s.phrases[i:], goTo) {
			continue
		}
		joint := f.to
		if f.kind >= wish {
			joint = r.nextHead(s, i)
		}
		if joint < len(s.tokens) && (s.tokens[joint].Text == "," || s.tokens[joint].Text == "(") {
			joint++
		}
		if joint >= len(s.tokens) {
			continue
		}
		or, and := r.grammar.ors[s.tokens[joint].Text], r.grammar.ands[s.tokens[joint].Text] && !s.hasLinkAt(joint+1)
		joined := i+1 < len(s.phrases) && s.phrases[i+1].isHead() && s.phrases[i+1].from <= joint+1
		switch {
		case !or && joined && f.isOutcome(schema.Win) && s.phrases[i+1].isOutcome(schema.Flee):
			// In "if you win, you may escape", the fight is over.
			s.phrases[i+1] = phrase{kind: offer, from: s.phrases[i+1].from, to: s.phrases[i+1].to}
		case or && joined, and && joined && f.kind == otherwise && s.phrases[i+1].kind == otherwise:
			*f = r.either(s, *f, s.phrases[i+1])
			s.phrases = slices.Delete(s.phrases, i+1, i+2)
		case and && joined && f.isArm() && s.phrases[i+1].isArm() && f.outcome.Family() == flow.Combat,
			and && joined && f.kind == when && s.phrases[i+1].kind == otherwise:
			// "If it has hurt you but you win" is neither exit, and "if you have it, but lack that rank" does not deny its own first half.
			*f = phrase{kind: unknownIf, from: f.from, to: s.phrases[i+1].to}
			s.phrases = slices.Delete(s.phrases, i+1, i+2)
		case (or || and) && !joined && f.kind <= otherwise, f.kind == when && r.narrows(s, *f):
			// "If you win and are unhurt" asks more than "if you win".
			*f = phrase{kind: unknownIf, from: f.from, to: f.to}
		}
	}
}

// narrows reports whether the words between a condition and its link go on with the condition, though a comma parts them:
// "if you win, taking no wound, turn to 5", "if you have a rope, a hook or a ladder, turn to 5".
func (r *reader) narrows(s *sentence, f phrase) bool {
	link := slices.IndexFunc(s.tokens[f.to:], isLinkToken)
	if link < 3 || s.tokens[f.to].Text != "," || hasKind(s.phrases, do, offer) || s.ruleAfter(slices.Index(s.phrases, f)) < f.to+link {
		return false
	}
	between := s.tokens[f.to+1 : f.to+link]
	if holdsAny(between, r.grammar.reader) || between[len(between)-1].Text != "," {
		return false
	}
	if f.isOutcome(schema.Win) {
		return r.matchAt(s, r.grammar.governing, f.to+1) > f.to+1 && (holdsAny(between, r.grammar.fightWords) || r.hedged(between))
	}
	return !f.isArm() && (r.grammar.subjects[between[0].Text] || r.grammar.owners[between[0].Text]) && holdsAny(between, r.grammar.ors)
}

// nextHead is where another condition is joined to the ith phrase, whose own end is not known; or the end of the sentence.
func (r *reader) nextHead(s *sentence, i int) int {
	if i+1 == len(s.phrases) || !s.phrases[i+1].isHead() {
		return len(s.tokens)
	}
	at := s.phrases[i+1].from
	if r.grammar.ors[s.tokens[at-1].Text] {
		return at - 1
	}
	return at
}

// either is one condition for "if A, or if B". A wish on either side opens the way to every reader.
func (r *reader) either(s *sentence, a, b phrase) phrase {
	if exit, ok := r.guessEitherExit(s, a, b); ok {
		return exit
	}
	f := phrase{kind: unknownIf, from: a.from, to: b.to, doubt: max(a.doubt, b.doubt)}
	switch {
	case a.isArm() || b.isArm():
	case a.kind == wish && !a.is(deed) || b.kind == wish && !b.is(deed) || a.kind == wish && b.kind == wish:
		f.kind, f.traits, f.doubt = wish, rather|(a.traits|b.traits)&lacks, none
	case a.kind == otherwise && b.kind == otherwise:
		f.kind = otherwise // "If you lack this Discipline, or have not reached that rank"
	case a.kind == when && b.kind == when:
		f.kind, f.meaning = when, &meaning{condition: flow.Any(a.condition, b.condition), named: slices.Concat(a.named, b.named)}
	}
	return f
}

// follows reports whether a condition belongs to the consequence before it, not to one after it.
func (r *reader) follows(b *branch, head phrase, later []phrase) bool {
	// A colon opens an entry of a table: "…, 10-12: the gate opens".
	if head.kind == otherwise || head.kind == ifSo || head.isOutcome(schema.Rolled) && b.tokens[head.to-1].Text == ":" {
		return false
	}
	var last phrase
	for _, f := range b.body {
		if f.isConsequence() {
			last = f
		}
	}
	between := b.tokens[last.to:head.from]
	adjacent := !b.tokens[head.from].Is(words.AfterDash) && !r.grammar.joiners[b.tokens[head.from].Text] && !slices.ContainsFunc(between, func(t words.Token) bool {
		return t.Kind == words.Sign && t.Text != ")" && t.Text != "(" || r.grammar.joiners[t.Text] || r.linkWords.choosing[t.Text]
	})
	if !slices.ContainsFunc(later, phrase.isConsequence) {
		return adjacent || !head.isArm() && !slices.ContainsFunc(between, func(t words.Token) bool { return t.Text == ";" }) || !b.hasArm() && last.kind == goTo && (!head.isArm() || len(b.heads) == 0)
	}
	// In "east (turn to 5) if you dare, west (turn to 6)", a bracket is no pause; in "Lose 2, if you drank, and turn to 5", a comma is none.
	onlyComma := len(between) == 1 && between[0].Text == "," && last.isEffect() && len(b.heads) == 0 && !head.isArm()
	return onlyComma || adjacent && (len(b.heads) == 0 || b.closed || !head.isArm()) && (!last.isTest() || !head.isArm())
}

// endOfEarlierChoice is the index of the link or test before the last, which a condition on the last does not cover; or -1.
// Nor does a condition on an effect cover the test before it.
func endOfEarlierChoice(body []phrase) int {
	before, last := -1, -1
	for i, f := range body {
		if f.kind == goTo || f.isTest() || f.isEffect() && last >= 0 && body[last].isTest() {
			before, last = last, i
		}
	}
	return before
}

func questionEnd(s *sentence, head phrase) int {
	for i := head.to; i < len(s.tokens); i++ {
		if t := s.tokens[i]; isPause(t) || t.Is(words.AfterDash) {
			return i
		}
	}
	return len(s.tokens)
}

func (s *sentence) hasLinkAt(at int) bool { return at < len(s.tokens) && isLinkToken(s.tokens[at]) }
