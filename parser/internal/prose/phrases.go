package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// phrase is a stretch of a sentence that the grammar knows, or a link.
type phrase struct {
	kind kind
	// from and to are its tokens in the sentence.
	from, to int
	traits   trait
	doubt    doubt
	// meaning is nil for a kind that has no mark, and for a mark that this book's rule system cannot play.
	*meaning
}

// trait is a label by which a pattern says more of its phrase.
type trait uint32

const (
	// caused effects have a subject of their own: "the fall costs you 2 STAMINA".
	caused trait = 1 << iota
	// amends is for an effect that answers another: "you lose only 2".
	amends
	// usesRoll is for an amount that is a roll: "lose that many". It is the one just above, unless the phrase rollsToo.
	usesRoll
	rollsToo
	// anyones is for an order that does not say whose score it changes: "deduct 2 STAMINA points".
	anyones
	// priced effects are what a choice costs.
	priced
	// bare wins name no enemy.
	bare
	// rather is for a wish that answers an earlier choice, and deed for one that is only a verb: "if you open the door".
	rather
	deed
	// hasOne is for "if you have one".
	hasOne
	// deferred conditions may be met in some later paragraph: "whenever you see a raven".
	deferred
	// gets is for a sign that a thing is gained.
	gets
	// inTime makes a win of the rounds after which a fight stops: "if you win within 4 rounds".
	inTime
	// onward is for "from now on", which a story says as often as a rule does.
	onward
	// extra is for a loss that comes on top of a wound: "1 more point".
	extra
	// find is for a sum that the hero comes upon.
	find
	// survival is for "if you are still alive", which an "otherwise" may answer.
	survival
	// byHand is for a sign that a fight is not fought by the usual rules.
	byHand
	// lacks is for an "otherwise" that shows that the choices above it ask for things: "if you have none of these".
	lacks

	// These two come from a phrase's place rather than its pattern.
	inLabel
	spends
)

var traitNames = map[string]trait{
	"caused": caused, "amends": amends, "result": usesRoll, "count": rollsToo, "anyones": anyones, "price": priced, "bare": bare, "rather": rather, "deed": deed,
	"one": hasOne, "deferred": deferred, "gets": gets, "intime": inTime, "onward": onward, "extra": extra, "find": find, "survival": survival,
	"byhand": byHand, "lacks": lacks,
}

func (f phrase) is(t trait) bool     { return f.traits&t != 0 }
func (f phrase) isHead() bool        { return f.kind >= when && f.kind <= unknownIf }
func (f phrase) isConsequence() bool { return f.kind == do || f.kind == goTo }
func (f phrase) isDo() bool          { return f.kind == do }
func (f phrase) isEffect() bool      { return f.kind == do && (f.meaning == nil || f.action.Effects != nil) }
func (f phrase) isEnding() bool      { return f.kind == do && f.meaning != nil && f.action.End != "" }
func (f phrase) isArm() bool         { return f.kind == when && f.outcome != nil }

func (f phrase) isTest() bool {
	return f.kind == do && f.meaning != nil && f.action.Family() != flow.NoFamily
}

func (f phrase) isOutcome(kind schema.OutcomeKind) bool { return f.isArm() && f.outcome.Kind == kind }

// findPhrases reads a sentence's phrases and signs. If some are left over, it respells the sentence and tries once more.
func (r *reader) findPhrases(s *sentence) {
	for _, mark := range s.marks {
		for _, action := range mark.Actions {
			r.recalled.note(action)
		}
	}
	// A house rule says all that its sentence does, unless that has a link, or opens by saying for whom it holds.
	ruled := len(s.links) == 0 && slices.ContainsFunc(s.marks, (*marks.Mark).IsHouseRule)
	if s.onlyProse || s.rulesRobot || s.block != nil {
		return
	}
	if ruled {
		r.findOpeningCase(s)
		return
	}
	before := r.recalled
	r.scan(s)
	if (s.hasLeftovers() || r.isFamiliar(s)) && r.respell(s) {
		r.recalled = before
		r.scan(s)
	}
	if s.free {
		s.phrases, s.signs = slices.DeleteFunc(s.phrases, func(f phrase) bool { return f.kind != goTo }), nil
	}
}

// findOpeningCase keeps the "If you have the bow" or "If you are lucky" that opens a sentence whose house rule asks nothing of the kind.
func (r *reader) findOpeningCase(s *sentence) {
	if s.free || slices.ContainsFunc(s.marks, func(m *marks.Mark) bool { return m.Guards() || m.HasOwnCases }) {
		return
	}
	before := r.recalled
	r.scan(s)
	found := s.phrases
	r.recalled, s.phrases, s.signs = before, nil, nil
	if len(found) == 0 || found[0].from > 0 || found[0].kind != when || found[0].meaning == nil || found[0].doubt > none {
		return
	}
	family := found[0].outcome.Family()
	followsTest := before.tested && (family == flow.LuckTest || family == flow.SkillTest)
	if followsTest || family == flow.NoFamily && asksForThings(found[0].condition) {
		s.phrases = found[:1]
	}
}

// asksForThings is false of a condition on a figure, which may be meant for each round.
func asksForThings(c *schema.Condition) bool {
	if c != nil && len(c.Args) > 0 {
		return !slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return !asksForThings(&arg) })
	}
	return c != nil && slices.Contains([]schema.ConditionOp{schema.HasItem, schema.HasCodeword, schema.HasDiscipline}, c.Op)
}

// scan takes the longest phrase at each token, from left to right. It looks for signs at every token, inside phrases too,
// so that noticing a rule never depends on understanding it.
func (r *reader) scan(s *sentence) {
	r.matcher.Tokens, r.matching = s.tokens, s
	s.phrases, s.signs = r.phraseStore.list(3), nil
	taken := 0
	for i := range s.tokens {
		if t := &s.tokens[i]; t.Kind == words.Opaque {
			if isLinkToken(*t) {
				s.phrases = append(s.phrases, phrase{kind: goTo, from: i, to: i + 1})
			}
			continue
		}
		best := phrase{to: i}
		for _, candidate := range r.matcher.Candidates(r.grammar.index, i) {
			rule := &r.grammar.rules[candidate.ID]
			if last := len(s.signs) - 1; rule.kind < sign && i < taken || last >= 0 && s.signs[last].from == i && s.signs[last].kind == rule.kind {
				continue
			}
			end, captures := r.matcher.Match(&candidate.Pattern, i)
			switch {
			case end <= i:
			case rule.kind >= sign:
				s.signs = append(s.signs, r.signOf(s, rule, i, end, captures))
			case rule.doubt > none && best.kind <= otherwise && best.meaning != nil && end <= best.to:
			case end > best.to || end == best.to && best.doubt == total:
				best = r.phraseOf(s, rule, i, end, captures)
			}
		}
		if best.to > i && (best.kind == do || !r.isSpoken(s.tokens[i])) {
			s.phrases, taken = append(s.phrases, best), best.to
			r.recall(best)
		}
	}
}

func (r *reader) phraseOf(s *sentence, rule *rule, from, to int, captures []pattern.Capture) phrase {
	f := phrase{kind: rule.kind, from: from, to: to, traits: traitsOf(captures), doubt: rule.doubt}
	if rule.mark == "" {
		return f
	}
	if rule.kind == remark || rule.kind == moment {
		text, _ := r.valuesOf(s, from, to, captures).fill(rule.mark)
		f.meaning = &meaning{remark: text}
		return f
	}
	f.meaning = r.mean(s, rule.mark, from, to, captures)
	if f.meaning == nil {
		f.doubt = total
		if f.isHead() {
			f.kind = unknownIf
		}
	}
	return f
}

func (r *reader) signOf(s *sentence, rule *rule, from, to int, captures []pattern.Capture) phrase {
	f := phrase{kind: rule.kind, from: from, to: to, traits: traitsOf(captures)}
	if rule.mark != "" {
		f.meaning = r.mean(s, rule.mark, from, to, captures)
	}
	if f.kind == thingSign {
		f.meaning = &meaning{}
		for _, thing := range r.valuesOf(s, from, to, captures).things {
			f.subject = thing.ID
		}
	}
	return f
}

func traitsOf(captures []pattern.Capture) (traits trait) {
	for _, c := range captures {
		traits |= traitNames[c.Label]
	}
	return traits
}

// accounts reports whether a phrase explains the words of a sign.
func (f phrase) accounts(noticed phrase) bool {
	return f.from < noticed.to && noticed.from < f.to && f.doubt != total && f.kind != offer && f.kind != standing && f.kind != amend && f.kind != friend && f.kind < wish
}

// unexplained are the signs that no phrase explains.
func (s *sentence) unexplained(yield func(phrase) bool) {
	for _, noticed := range s.signs {
		if !slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.accounts(noticed) }) && !yield(noticed) {
			return
		}
	}
}

func (s *sentence) hasLeftovers() bool {
	for range s.unexplained {
		return true
	}
	return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == unknownIf || f.is(deed) })
}
