package prose

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/words"
)

// vocabulary holds the words that a grammar spells out.
type vocabulary struct {
	words language.Set
	mayBe words.Sieve
}

func (v *vocabulary) has(word string) bool { return v.mayBe.Admits(words.Hash(word)) && v.words[word] }

// respell mends the words that a scanner has cut, joined or misread, such as "HABlLETÉ", and turns "tu" into "vous",
// so that a grammar needs only one spelling of each. It reports whether it changed any word.
func (r *reader) respell(s *sentence) (changed bool) {
	familiar := r.isFamiliar(s)
	mended := r.mendSpaces(s.tokens)
	for i, t := range mended {
		word := ""
		if r.mayBeInformal(t) {
			word = r.grammar.formal[t.Text]
		}
		if word == "" || !familiar && i > 0 {
			word = r.scoreMeant(t, i > 0 && r.grammar.owners[mended[i-1].Text])
		}
		if word != "" {
			mended[i] = spelt(t, word)
		}
	}
	changed = !slices.Equal(mended, s.tokens)
	if changed {
		s.tokens = slices.Clone(mended)
	}
	return changed
}

func spelt(t words.Token, text string) words.Token {
	t.Text, t.Hash = text, words.Hash(text)
	return t
}

// mendSpaces joins "obten ez" and parts "votreHabileté". It only makes words of the grammar and of the book's names, out of what is none.
func (r *reader) mendSpaces(tokens []words.Token) []words.Token {
	known := r.grammar.vocabulary()
	mended := r.tokenStore.list(len(tokens))
	for _, t := range tokens {
		last := len(mended) - 1
		if t.Kind != words.Word {
			mended = append(mended, t)
			continue
		}
		if last >= 0 && mended[last].Kind == words.Word && !t.Is(words.Glued) && r.isCut(mended[last].Text, t.Text) {
			mended[last].End = t.End
			mended[last] = spelt(mended[last], mended[last].Text+t.Text)
			continue
		}
		if cut := missingSpace(known, t.Text); cut > 0 {
			mended = append(mended, spelt(t, t.Text[:cut]))
			t = spelt(t, t.Text[cut:])
			t.Flags &= words.Capitals
		}
		mended = append(mended, t)
	}
	return mended
}

func (r *reader) isCut(start, end string) bool {
	const shortest = 4
	known := r.grammar.vocabulary()
	if len(start)+len(end) < shortest || !known.has(start+end) && !r.Names.Opens(start+end) {
		return false
	}
	// A thing is a word too: "cor de chasse" holds no "corde".
	return !known.has(start) && !r.grammar.portables[start] || !known.has(end) && len(end) > 1
}

// missingSpace is where an unknown word parts into two known ones, or 0. Short ones would be found anywhere, and an ending is no word.
func missingSpace(known *vocabulary, word string) int {
	const long = 4
	for cut := long; cut < len(word); cut++ {
		end := word[cut:]
		// "Servira" is a future, and no "servir à".
		isFuture := strings.HasSuffix(word, "era") || strings.HasSuffix(word, "ira")
		if (len(end) > long || end == "a" && !isFuture || end == "d" || end == "pas") && known.has(word[:cut]) && known.has(end) && !known.has(word) {
			return cut
		}
	}
	return 0
}

// isFamiliar reports whether the narrator says "tu" in a sentence.
func (r *reader) isFamiliar(s *sentence) bool {
	return len(r.grammar.familiar) > 0 && slices.ContainsFunc(s.tokens, func(t words.Token) bool {
		return r.mayBeInformal(t) && r.grammar.familiar[t.Text] && !r.isSpoken(t)
	})
}

func (r *reader) mayBeInformal(t words.Token) bool { return r.grammar.informal.Admits(t.Hash) }

// scoreMeant is the score that a word is a slip for, or "". Only a long word, or one in capitals, is safe to correct.
// Without a capital, it must stand where a score is owned: "points d'hablleté".
func (r *reader) scoreMeant(t words.Token, owned bool) string {
	slips := len(t.Text) / 8
	if t.Is(words.Capitals) && len(t.Text) >= 6 {
		slips++
	}
	if slips == 0 || !t.Is(words.Capital) && !owned || slices.Contains(r.grammar.scoreWords, t.Text) {
		return ""
	}
	for _, score := range r.grammar.scoreWords {
		if gap := len(score) - len(t.Text); max(gap, -gap) <= slips && levenshtein.ComputeDistance(score, t.Text) <= slips {
			return score
		}
	}
	return ""
}
