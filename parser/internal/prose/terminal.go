package prose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// terminal matches what a pattern cannot spell out. phrasebook.Table lists the names.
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
