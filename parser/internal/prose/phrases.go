package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// isLink is the kind of the phrase that stands for a link.
const isLink phrasebook.Kind = -1

// phrase is a stock phrase, or a link, found in a sentence.
type phrase struct {
	kind phrasebook.Kind
	// from and to are its tokens in the sentence.
	from, to int
	captures []pattern.Capture
}

func (p phrase) has(label string) bool {
	return slices.ContainsFunc(p.captures, func(c pattern.Capture) bool { return c.Label == label })
}

// capture is the first with a label that the phrase's kind always captures.
func (p phrase) capture(label string) pattern.Capture {
	return p.captures[slices.IndexFunc(p.captures, func(c pattern.Capture) bool { return c.Label == label })]
}

func (p phrase) isAction() bool { return p.kind >= phrasebook.TestLuck && p.kind <= phrasebook.Blow }
func (p phrase) isEffect() bool { return p.kind >= phrasebook.Loss && p.kind <= phrasebook.Erase }
func (p phrase) isTest() bool   { return p.kind >= phrasebook.TestLuck && p.kind <= phrasebook.Roll }
func (p phrase) isArm() bool    { return p.kind >= phrasebook.Lucky && p.kind <= phrasebook.Lose }
func (p phrase) isHead() bool   { return p.kind >= phrasebook.Lucky && p.kind <= phrasebook.If }

// findPhrases takes the longest phrase at each token, from left to right.
func (r *reader) findPhrases(s *sentence) {
	for _, mark := range s.marks {
		r.rolled = r.rolled || slices.ContainsFunc(mark.Actions, func(a flow.Action) bool { return a.Roll.Count > 0 })
	}
	if s.onlyProse || s.rulesRobot {
		return
	}
	phrases := r.book.Phrases()
	r.matcher.Tokens, r.matching = s.tokens, s
	s.phrases = r.phraseStore.list(3)
	var buffer [8]int
	for i := 0; i < len(s.tokens); i++ {
		if t := &s.tokens[i]; t.Kind == words.Opaque {
			if t.Text == linkToken {
				s.phrases = append(s.phrases, phrase{kind: isLink, from: i, to: i + 1})
			}
			continue
		}
		best := phrase{from: i, to: i}
		for _, kind := range phrases.Candidates(buffer[:0], s.tokens, i) {
			if end, captures := r.matcher.Match(phrases.Patterns[kind], i); end > best.to {
				if next := (phrase{kind: phrasebook.Kind(kind), from: i, to: end, captures: captures}); r.fits(s, &next) {
					best, best.captures = next, slices.Clone(captures)
				}
			}
		}
		if best.to > i {
			s.phrases, i, r.rolled = append(s.phrases, best), best.to-1, r.rolled || best.kind == phrasebook.Roll
		}
	}
}

// fits settles the phrases whose meaning depends on what else the paragraph holds.
func (r *reader) fits(s *sentence, p *phrase) bool {
	// "If you win and are unhurt" asks more than "if you win".
	if (p.isHead() && p.kind <= phrasebook.Ask || p.has("alive")) && p.to < len(s.tokens) && r.book.Ands[s.tokens[p.to].Text] && s.tokens[p.to-1].Kind != words.Sign &&
		!slices.ContainsFunc(s.tokens[:p.from], isLinkToken) {
		return false
	}
	switch p.kind {
	case phrasebook.UnderSkill:
		return !p.has("short") || r.hasArm(phrasebook.OverSkill)
	case phrasebook.Amend:
		return r.amended(s) != nil
	case phrasebook.RuleWord:
		return !p.has("again") || r.rolled
	case phrasebook.IfSo:
		return !p.has("then") || s.from > 0 && r.Tokens[s.from-1].Text == "?"
	case phrasebook.Otherwise:
		return !r.widens(s, p)
	case phrasebook.Win:
		if r.qualifiesWin(s, p) {
			p.kind = phrasebook.Having
		}
	case phrasebook.Loss, phrasebook.Gain:
		// In "the orcs trip and lose 2 STAMINA", the verb is not the reader's.
		return len(r.book.Yous) == 0 || p.from == 0 || !r.book.Ands[s.tokens[p.from-1].Text] || s.tokens[p.from].Text == "you" || r.isAboutReader(s, p.from-1)
	case phrasebook.Survive:
		if p.kind = phrasebook.Neutral; r.fightAbove(s) && !r.isDuel() {
			p.kind = phrasebook.Win
		}
	case phrasebook.Flee:
		return r.firstFight >= 0 && !r.isDuel()
	case phrasebook.Check:
		if p.has("asked") {
			return p.to < len(s.tokens) && isLinkToken(s.tokens[p.to])
		}
		return (!p.has("piloting") || r.Names.Rules == schema.Robots) && !r.widens(s, p)
	case phrasebook.InTurn:
		return r.firstFight >= 0 && len(r.Blocks) > 1
	case phrasebook.Guard, phrasebook.Blow:
		return r.isDuel() && (!p.has("short") || slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == phrasebook.Guard || f.kind == phrasebook.Blow }))
	case phrasebook.Faces:
		// Bare numbers are an arm only in a list of them.
		first := s.tokens[p.from]
		_, isNumberWord := r.book.Numbers[first.Text]
		explicit := r.book.Unsafe[first.Text] || p.to-p.from > 3 && first.Kind == words.Word && !isNumberWord
		return explicit || r.rolled && (!isNumberWord || p.to-p.from > 2)
	}
	return true
}

// amended is the sentence, this one or one of the two above, whose effect an Amend would be about.
func (r *reader) amended(s *sentence) *sentence {
	i := slices.Index(r.sentences, s)
	for _, earlier := range slices.Backward(r.sentences[max(0, i-2) : i+1]) {
		if slices.ContainsFunc(earlier.phrases, phrase.isEffect) {
			return earlier
		}
	}
	return nil
}

// widens is true of "If you have no rope, or would rather not use it, …", which is open to others than its condition says.
func (r *reader) widens(s *sentence, p *phrase) bool {
	next := p.to
	if next < len(s.tokens) && (s.tokens[next].Text == "," || s.tokens[next].Text == "(") {
		next++
	}
	return next < len(s.tokens) && r.book.Ors[s.tokens[next].Text] && !slices.ContainsFunc(s.tokens[:p.from], isLinkToken)
}

// qualifiesWin is true of "if you defeat him quickly" and "if you kill one of them", which are not any win.
func (r *reader) qualifiesWin(s *sentence, p *phrase) bool {
	for _, c := range p.captures {
		for i := c.From; i < c.To && c.Label == "foe"; i++ {
			if hyphenated := i+1 < c.To && s.tokens[i+1].Is(words.Glued); r.book.Qualifiers[s.tokens[i].Text] && !hyphenated {
				return true
			}
		}
	}
	return false
}

// isAboutReader reports whether the clause that ends at a token opens with "you" or an order.
func (r *reader) isAboutReader(s *sentence, end int) bool {
	start := max(0, end-1)
	for start > 0 && s.tokens[start-1].Kind != words.Sign {
		start--
	}
	return r.book.Yous[s.tokens[start].Text]
}

func (r *reader) fightAbove(s *sentence) bool {
	return r.firstFight >= 0 && r.sentences[r.firstFight].start < s.start
}
