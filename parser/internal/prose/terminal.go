package prose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

const (
	mostWords = 8
	mostAny   = 24
)

// terminal matches what a pattern cannot spell out. language/en/rules.txt lists the names.
func (r *reader) terminal(name string, at int) (fewest, most int) {
	tokens := r.matching.tokens[at:]
	switch name {
	case "words":
		for most < min(mostWords, len(tokens)) && tokens[most].Kind == words.Word && !r.grammar.unsafe[tokens[most].Text] && !tokens[most].Is(words.AfterDash) {
			most++
		}
		return 1, most
	case "any":
		for most < min(mostAny, len(tokens)) && !isPause(tokens[most]) {
			most++
		}
		return 0, most
	case "rest":
		for most < min(mostAny, len(tokens)) && tokens[most].Kind == words.Word && !r.grammar.joiners[tokens[most].Text] && !tokens[most].Is(words.AfterDash) {
			most++
		}
		return 1, most
	case "word":
		if len(tokens) > 0 && tokens[0].Kind == words.Word {
			most = 1
		}
	case "portable":
		if len(tokens) > 0 && r.grammar.isPortable(tokens[0]) {
			most = 1
		}
	case "n":
		if len(tokens) > 0 && r.isNumber(tokens) {
			most = 1
		}
	case "dice":
		_, most = throw.Read(tokens)
	case "thing":
		_, most = r.Names.Spoken(tokens, found.Item, found.Codeword, found.Discipline)
	case "counter", "item", "codeword":
		_, most = r.Names.Spoken(tokens, found.Kind(name))
	default:
		if r.holds(name, r.matching, at) {
			return 0, 0
		}
	}
	if most == 0 {
		return 0, -1
	}
	return most, most
}

// holds answers the terminals that take no token.
func (r *reader) holds(name string, s *sentence, at int) bool {
	tokens := s.tokens[at:]
	isWord := func(t words.Token) bool { return t.Kind != words.Sign }
	switch name {
	case "@start":
		return r.startsClause(s.tokens, at)
	case "@pause":
		return at == 0 || isPause(s.tokens[at-1]) || len(tokens) > 0 && tokens[0].Is(words.AfterDash)
	case "@stop":
		return r.stopsClause(tokens)
	case "@whole":
		return isPause(s.tokens[at-1]) || r.stopsClause(tokens) || r.grammar.ors[tokens[0].Text] ||
			r.lacksComma(s.tokens[at-1], tokens)
	case "@first":
		return !slices.ContainsFunc(s.tokens[:at], isWord)
	case "@end":
		return !slices.ContainsFunc(tokens, isWord)
	case "@link":
		return len(tokens) > 0 && isLinkToken(tokens[0])
	case "@linked":
		return len(s.links) > 0
	case "@before-choice":
		return len(r.links) > 1 && slices.ContainsFunc(tokens, isLinkToken) && !followsLink(s.tokens[:at])
	case "@capital":
		return len(tokens) > 0 && tokens[0].Is(words.Capital) && at > 0
	case "@capitals":
		return len(tokens) > 0 && tokens[0].Kind == words.Word && tokens[0].Is(words.Capitals) && len(tokens[0].Text) > 2 && !isShouted(s)
	case "@digits":
		return len(tokens) > 0 && tokens[0].Kind == words.Number
	case "@quantity":
		return at > 0 && len(tokens) > 0 && tokens[0].Kind == words.Number && tokens[0].Value < 100 && s.tokens[at-1].Kind == words.Word && !r.isSpoken(tokens[0])
	case "@participle", "@past", "@future", "@infinitive", "@order", "@addressed":
		return len(tokens) > 0 && slices.ContainsFunc(r.grammar.verbEnds[name], func(end string) bool {
			return len(tokens[0].Text) > len(end)+2 && strings.HasSuffix(tokens[0].Text, end)
		})
	case "@in-condition":
		return s.inCondition(at)
	case "@conditional":
		return hasKind(s.phrases, when, ifSo, otherwise)
	case "@after-rule":
		return len(s.phrases) > 0 && s.phrases[len(s.phrases)-1].kind == do
	case "@answer":
		return s.from > 0 && r.Tokens[s.from-1].Text == "?"
	}
	return r.paragraphHas(name, s)
}

// paragraphHas answers the terminals that ask about the paragraph rather than the sentence.
func (r *reader) paragraphHas(name string, s *sentence) bool {
	switch name {
	case "@rolled":
		return r.recalled.dice.Count > 0
	case "@tested":
		return r.recalled.tested
	case "@after-faces":
		return r.recalled.faced
	case "@stopped":
		return r.recalled.stopped
	case "@unmarked":
		return !r.ForGbtool
	case "@raw":
		return r.Raw
	case "@fated":
		return r.Names.Has(schema.Fate)
	case "@counted":
		return r.recalled.subject != ""
	case "@fight":
		return r.firstFight >= 0
	case "@rounds":
		return r.firstFight >= 0 && !r.isDuel()
	case "@fought":
		return r.fightAbove(s) && !r.isDuel()
	case "@duel":
		return r.isDuel()
	case "@foes":
		return r.firstFight >= 0 && len(r.Blocks) > 1
	case "@foe":
		return r.firstFight >= 0 && len(r.Blocks) == 1
	case "@no-fight":
		return r.firstFight < 0
	}
	panic("prose: no terminal is called <" + name + ">")
}

// lacksComma reports whether a subject comes straight after a figure or a term: "if you are Unlucky the rope snaps", but not "the second time".
func (r *reader) lacksComma(last words.Token, next []words.Token) bool {
	const longestAdjunct = 3
	if !r.grammar.subjects[next[0].Text] || next[0].Is(words.Capital) {
		return false
	}
	return last.Kind == words.Number || slices.Contains(r.grammar.scoreWords, last.Text) && !holdsAny(next[:min(longestAdjunct, len(next))], r.grammar.unsafe)
}

// followsLink reports whether some tokens end in a link, but for punctuation.
func followsLink(tokens []words.Token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.Kind != words.Sign {
			return isLinkToken(t)
		}
	}
	return false
}

// inCondition reports whether a token comes after a head with no pause between them, but for a comma just before it.
func (s *sentence) inCondition(at int) bool {
	if len(s.phrases) == 0 {
		return false
	}
	last := s.phrases[len(s.phrases)-1]
	return last.isHead() && at >= last.to && !slices.ContainsFunc(s.tokens[last.to:max(last.to, at-1)], isPause)
}

func (r *reader) isDuel() bool { return r.fightKind == schema.DuelEnemy }

func (r *reader) fightAbove(s *sentence) bool {
	return r.firstFight >= 0 && r.sentences[r.firstFight].start < s.start
}

// isNumber is false of "3rd", and true of "3points".
func (r *reader) isNumber(tokens []words.Token) bool {
	if tokens[0].Kind == words.Number {
		return !runsOn(tokens[:min(2, len(tokens))], 0) || len(tokens[1].Text) > len("eme")
	}
	_, isWord := r.grammar.numbers[tokens[0].Text]
	return isWord
}

// isShouted reports whether a long sentence is all in capitals, which then mark no score.
func isShouted(s *sentence) bool {
	return len(s.tokens) > 6 && !slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Kind == words.Word && !t.Is(words.Capitals) })
}
