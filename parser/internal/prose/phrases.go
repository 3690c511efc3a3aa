package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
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
		!slices.ContainsFunc(s.tokens[:p.from], func(t words.Token) bool { return t.Text == linkToken }) {
		return false
	}
	switch p.kind {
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
		return !p.has("piloting") || r.Names.Rules == schema.Robots
	case phrasebook.InTurn:
		return r.firstFight >= 0 && len(r.Blocks) > 1
	case phrasebook.Guard, phrasebook.Blow:
		return r.isDuel()
	case phrasebook.Faces:
		// Bare numbers are an arm only in a list of them.
		first := s.tokens[p.from]
		_, isNumberWord := r.book.Numbers[first.Text]
		explicit := r.book.Unsafe[first.Text] || p.to-p.from > 3 && first.Kind == words.Word && !isNumberWord
		return explicit || r.rolled && (!isNumberWord || p.to-p.from > 2)
	}
	return true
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

func (r *reader) terminal(name string, at int) (fewest, most int) {
	s := r.matching
	tokens := s.tokens[at:]
	exactly := func(taken int) (int, int) {
		if taken == 0 {
			return 0, -1
		}
		return taken, taken
	}
	holds := false
	switch name {
	case "start":
		holds = r.startsClause(s.tokens, at)
	case "stop":
		holds = len(tokens) == 0 || tokens[0].Kind == words.Opaque || tokens[0].Is(words.AfterDash) || r.stopsClause(tokens)
	case "first":
		holds = !slices.ContainsFunc(s.tokens[:at], func(t words.Token) bool { return t.Kind != words.Sign })
	case "end":
		holds = !slices.ContainsFunc(tokens, func(t words.Token) bool { return t.Kind != words.Sign })
	case "CAPITALS":
		holds = len(tokens) > 0 && tokens[0].Is(words.Capitals) && !r.isShouted(s)
	case "n":
		if len(tokens) > 0 && (tokens[0].Kind == words.Number && !runsOn(tokens[:min(2, len(tokens))], 0) || r.isNumberWord(tokens[0])) {
			return 1, 1
		}
	case "dice":
		_, taken := words.Dice(tokens)
		return exactly(taken)
	case "words":
		for most < min(8, len(tokens)) && tokens[most].Kind == words.Word && !r.book.Unsafe[tokens[most].Text] && !tokens[most].Is(words.AfterDash) {
			most++
		}
		return 1, most
	default:
		_, taken := r.Names.Spoken(tokens, spokenKinds(name)...)
		return exactly(taken)
	}
	if holds {
		return 0, 0
	}
	return 0, -1
}

func spokenKinds(terminal string) []found.Kind {
	if terminal == "thing" {
		return []found.Kind{found.Item, found.Codeword, found.Discipline}
	}
	return []found.Kind{found.Kind(terminal)}
}

func (r *reader) isNumberWord(t words.Token) bool {
	_, ok := r.book.Numbers[t.Text]
	return ok
}

// isShouted reports whether a long sentence is all in capitals, which then mark no score.
func (r *reader) isShouted(s *sentence) bool {
	return len(s.tokens) > 6 && !slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Kind == words.Word && !t.Is(words.Capitals) })
}

func (r *reader) startsClause(tokens []words.Token, at int) bool {
	if at == 0 || at < len(tokens) && tokens[at].Is(words.AfterDash) {
		return true
	}
	before := tokens[at-1]
	return before.Kind == words.Opaque || before.Kind == words.Sign && before.Text != "-" && before.Text != "+" || r.book.Joiners[before.Text]
}

func (r *reader) stopsClause(tokens []words.Token) bool {
	next := tokens[0]
	if next.Kind == words.Sign {
		return words.OneOf(next.Text, "...,;:()!?")
	}
	return r.book.Enders[next.Text]
}
