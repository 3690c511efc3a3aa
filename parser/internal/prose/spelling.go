package prose

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"gbtool/parser/internal/words"
)

// respell corrects a score's name that a scanner has misread, such as "HABlLETÉ", and turns "tu" into "vous",
// so that a grammar needs only one spelling of each. It reports whether it changed any word.
func (r *reader) respell(s *sentence) (changed bool) {
	familiar := r.isFamiliar(s)
	for i, t := range s.tokens {
		word := r.grammar.formal[t.Text]
		if word == "" || !familiar && i > 0 {
			word = r.scoreMeant(t)
		}
		if word == "" {
			continue
		}
		if !changed {
			s.tokens, changed = slices.Clone(s.tokens), true
		}
		s.tokens[i].Text, s.tokens[i].Hash = word, words.Hash(word)
	}
	return changed
}

// isFamiliar reports whether the narrator says "tu" in a sentence.
func (r *reader) isFamiliar(s *sentence) bool {
	return slices.ContainsFunc(s.tokens, func(t words.Token) bool { return r.grammar.familiar[t.Text] && !r.isSpoken(t) })
}

// scoreMeant is the score that a word is a slip for, or "". Only a long word, or one in capitals, is safe to correct.
func (r *reader) scoreMeant(t words.Token) string {
	slips := len(t.Text) / 8
	if t.Is(words.Capitals) && len(t.Text) >= 6 {
		slips++
	}
	if slips == 0 || !t.Is(words.Capital) || slices.Contains(r.grammar.scoreWords, t.Text) {
		return ""
	}
	for _, score := range r.grammar.scoreWords {
		if levenshtein.ComputeDistance(score, t.Text) <= slips {
			return score
		}
	}
	return ""
}
