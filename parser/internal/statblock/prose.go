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
	lead, rest := s.tokens[start:b.From], s.tokens[b.To:]
	switch {
	case s.isSpoken(b):
		return true
	case holdsAny(lead, s.fighting):
		return false
	case b.Name == "" && holdsAny(lead, s.owners) && s.commaParted(b):
		return true // "Your scores are now: SKILL 7, STAMINA 16."
	}
	end := slices.IndexFunc(rest, func(t words.Token) bool { return t.Is(words.BlockStart) || words.OneOf(t.Text, "...!?") })
	endsSentence := s.text(b.To-1) == "."
	return !holdsAny(rest, s.winning) && (endsSentence || !holdsAny(rest[:max(end, 0)], s.fighting))
}

// standsApart is true of a block on lines of its own, and of one that has been run into the text as it was printed.
func (s *scanner) standsApart(b *Block) bool {
	last := b.To
	if words.OneOf(s.text(last), `.,"'`) && !s.startsLine(last) {
		last++
	}
	// A name that opens its line or its sentence heads a block, unless the sentence goes on through commas.
	heads := !b.inSentence && !s.commaParted(b)
	switch {
	case s.text(b.From) == `"` && s.isSpoken(b):
		return false
	case s.startsLine(b.fields[0].words[0]) && s.startsLine(last), s.startsLine(b.From) && (heads || !b.inSentence && (s.startsLine(last) || !s.isPlainWord(last))):
		return true
	case s.commaParted(b), words.OneOf(s.text(b.To-1), ")]"):
		return false
	case b.Name != "" && s.tokens[b.nameAt[1]-1].Is(words.Capitals):
		return heads || last == b.To && !s.isPlainWord(last) && !s.isSpoken(b)
	}
	return heads && s.tokens[b.From].Is(words.Capital) && !s.isPlainWord(last)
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
		(!s.is(after+1, words.Word) || s.startsLine(after+1) || s.tokens[after+1].Is(words.Capital))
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
