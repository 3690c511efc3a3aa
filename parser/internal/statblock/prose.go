package statblock

import (
	"slices"
	"strings"

	"gbtool/parser/internal/words"
)

// isOnlyProse reports whether figures are merely told, as on a tombstone or in a boast. Within a sentence they are an enemy's
// only if nobody is speaking, and the text speaks of fighting it.
func (s *scanner) isOnlyProse(b *Block) bool {
	if b.has(bonus) || s.standsApart(b) {
		return false
	}
	start := b.From
	for start > 0 && !s.tokens[start].Is(words.BlockStart) && (!s.endsSentence(start-1) || words.OneOf(s.text(start-1), ":;")) {
		start--
	}
	lead := s.tokens[start:b.fields[0].words[0]]
	switch {
	case s.isSpoken(b):
		return true
	case holdsAny(lead, s.fighting), s.text(b.To-1) != "." && holdsAny(s.tokens[b.To:min(b.To+3, len(s.tokens))], s.fighting):
		return false
	case b.Name == "" && holdsAny(lead, s.owners) && s.commaParted(b):
		return true // "Your scores are now: SKILL 7, STAMINA 16."
	}
	return !s.isWonLater(b)
}

// isWonLater reports whether words or a mark speak of winning, before some printed block that they would be about.
func (s *scanner) isWonLater(b *Block) bool {
	for i := b.To; i < len(s.tokens); i++ {
		if s.winning[s.text(i)] {
			return true
		}
		if l, _ := s.label(i); l == skill && s.startsBlock(i) {
			if f, ok := s.field(i); ok && f.state == known && s.text(f.value[1]) != "," {
				return false
			}
		}
	}
	for _, mark := range s.doc.Marks {
		if slices.ContainsFunc(words.Of(s.doc.Source.S[mark.Source.Start:mark.Source.End]), func(t words.Token) bool { return t.Text == "win" || t.Text == "fight" }) {
			return true
		}
	}
	return false
}

// standsApart is true of a block on lines of its own, and of one that has been run into the text as it was printed.
func (s *scanner) standsApart(b *Block) bool {
	first := b.fields[0].words[0]
	opensLine := s.startsLine(first) || s.startsLine(b.From) && !b.inSentence
	stopped := s.text(b.To-1) == "." || words.OneOf(s.text(b.To), `.,;"'`) && !s.startsLine(b.To)
	goesOn := !s.startsLine(b.To) && s.text(b.To-1) != "." && (s.text(b.To) == "," || s.isPlainWord(b.To))
	switch {
	case (words.OneOf(s.text(b.From), `"'`) || words.OneOf(s.text(b.From-1), `"'`) && words.OneOf(s.text(b.To), `"'`)) && s.isSpoken(b):
		return false
	case opensLine && !stopped && s.startsLine(b.To):
		return true
	case s.readsAsSentence(b), goesOn && (stopped || s.commaParted(b) || b.inSentence), words.OneOf(s.text(b.To-1), ")]") && !s.startsLine(b.To):
		return false
	case opensLine:
		return true
	case b.Name == "" || s.commaParted(b):
		return false
	case b.inSentence || s.text(b.From-1) == ":":
		return !stopped && (s.tokens[b.nameAt[1]-1].Is(words.Capitals) || !b.inSentence && !goesOn) && !s.isSpoken(b)
	}
	return s.tokens[b.From].Is(words.Capital) || s.is(b.From, words.Number)
}

// readsAsSentence tells "Here lies Tom" from "Marsh hound" and "Chef des ORQUES".
func (s *scanner) readsAsSentence(b *Block) bool {
	plain := 0
	for i := b.nameAt[0]; i < b.nameAt[1] && s.text(i) != "(" && b.Name != ""; i++ {
		if !s.isPlainWord(i) || s.isOrdinal(i-1) || s.ofs[s.text(i)] || s.particles[s.text(i)] {
			continue
		}
		plain++
		if plain > 2 || i+1 < b.nameAt[1] && s.tokens[i+1].Is(words.Capital) {
			return true
		}
	}
	return false
}

func (s *scanner) commaParted(b *Block) bool {
	return len(b.fields) > 1 && s.text(b.fields[0].value[1]) == ","
}

// isSpoken reports whether quotation marks are open at a block, or a dash opens its line of speech.
func (s *scanner) isSpoken(b *Block) bool {
	open, first := false, b.fields[0].words[0]
	start := first
	for start > 0 && !s.tokens[start].Is(words.BlockStart) {
		start--
	}
	for _, t := range s.tokens[start:first] {
		if t.Text == `"` || t.Text == "'" && (open || !t.Is(words.Glued)) {
			open = !open
		}
	}
	closes := slices.IndexFunc(s.tokens[b.To:], func(t words.Token) bool { return t.Text == `"` || t.Text == "'" || t.Is(words.BlockStart) })
	dashed := s.tokens[start].Is(words.AfterDash) && strings.HasSuffix(strings.TrimSpace(s.doc.Plain.S[:s.tokens[start].Start]), "—")
	return dashed && b.inSentence || open && closes >= 0 && s.tokens[b.To+closes].Kind == words.Sign
}

// isSeveral is true of "3 RATS", "Each RAT" and "RATS … each", whose figures are those of more enemies than one.
func (s *scanner) isSeveral(b *Block) bool {
	first := b.nameAt[0]
	if b.Name != "" && b.nameAt[1] > first+1 && !s.tokens[first+1].Is(words.Glued) && s.is(first+1, words.Word) &&
		max(int(s.tokens[first].Value), s.numbers[s.text(first)]) > 1 {
		return true
	}
	after := s.past(s.past(b.To, "(,"), "(")
	if s.isPlainWord(after) && !s.each[s.text(after)] && len(s.text(after)) <= len("pour") {
		after++
	}
	trails := s.each[s.text(after)] && (!s.tokens[after].Is(words.Capital) || s.tokens[after].Is(words.Capitals) || s.text(after-1) == "(") &&
		(!s.is(after+1, words.Word) || s.ofs[s.text(after+1)] || s.startsLine(after+1) || s.tokens[after+1].Is(words.Capital))
	return trails || holdsAny(s.tokens[first:b.To], s.each) || s.isMultiplied(b)
}

// isMultiplied is true of "RAT (x3)" and "RAT × 3".
func (s *scanner) isMultiplied(b *Block) bool {
	for i := b.nameAt[0]; i < b.To+2; i++ {
		if (s.text(i) == "x" || s.text(i) == "×") && s.is(i+1, words.Number) && s.tokens[i+1].Value > 1 && !s.tokens[i].Is(words.Capital) {
			return true
		}
	}
	return false
}

func holdsAny(tokens []words.Token, set map[string]bool) bool {
	return slices.ContainsFunc(tokens, func(t words.Token) bool { return set[t.Text] })
}
