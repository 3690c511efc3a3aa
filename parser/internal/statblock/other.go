package statblock

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/words"
)

// longestLabel is in words, as in "PUISSANCE DE FEU".
const longestLabel = 3

// otherField reads a score that no built-in system has, such as "MAGIC 4", if it is written like the field beside it.
func (s *scanner) otherField(i int, like field) (f field, ok bool) {
	capitals, hasColon := s.tokens[like.words[0]].Is(words.Capitals), like.value[0] > like.words[1]
	if _, taken := s.abilitiesLabels.At(s.tokens, i); taken > 0 {
		return f, false
	}
	end := i
	for s.is(end, words.Word) && end-i < longestLabel && (end == i || !s.startsLine(end)) {
		if l, _ := s.label(end); l != noLabel && l != other || s.sentenceWords[s.text(end)] || capitals && !s.tokens[end].Is(words.Capitals) {
			return f, false
		}
		end++
	}
	at := s.past(end, ":=")
	if end == i || s.tokens[i].Is(words.Capital) != s.tokens[like.words[0]].Is(words.Capital) || hasColon != (at > end) {
		return f, false
	}
	// "TURN TO 12" and "Turn to 12" are no scores.
	if at == end && end-i > 1 && (!capitals || len(s.text(end-1)) <= len("para")) {
		return f, false
	}
	f = field{label: other, words: [2]int{i, end}, state: known}
	f.value = [2]int{at, s.value(&f, at)}
	if f.value[1] == at {
		// A word for a value counts only between two scores: "SKILL: 7 WEAPON: axe STAMINA: 8".
		f.value[1] = s.fieldEnd(at)
		next, _ := s.label(f.value[1])
		return f, hasColon && f.value[1] > at && f.value[1] <= at+longestLabel && next != noLabel
	}
	return f, !s.isPlainWord(f.value[1]) || s.startsLine(f.value[1]) || !s.tokens[i].Is(words.Capital)
}

// nextField reads the field that goes on with a block.
func (s *scanner) nextField(b *Block, i int) (f field, ok bool) {
	if l, _ := s.label(i); l != noLabel || len(b.fields) == 0 {
		f, ok = s.field(i)
		if ok && f.label == defence && f.state == known && f.words[1] > i+1 && b.has(defence) && b.fields[len(b.fields)-1].label == defence {
			// A second DEFENCE, against another blow.
			f.label = other
			return f, true
		}
		if ok && f.label != other {
			return f, !b.has(f.label) && (f.state != missing || len(b.fields) == 0 || !s.tokens[i].Is(words.BlockStart))
		}
		ok = ok && f.state == known
	} else {
		f, ok = s.otherField(i, b.fields[len(b.fields)-1])
		// "STAMNA" is a slip, which the writer is told of.
		ok = ok && (b.has(stamina) || fold.Nearest(s.text(i), s.staminaNames) == "")
	}
	if !ok || len(b.fields) == 0 {
		return f, ok
	}
	// The "GUARD 2" of "GUARD 2 SKILL 7" is the next block's name.
	next, _ := s.label(s.past(f.value[1], ":,("))
	repeats := slices.ContainsFunc(b.fields, func(earlier field) bool { return s.text(earlier.words[0]) == s.text(i) })
	return f, !repeats && (next == noLabel || next == other || !b.has(next))
}

// takeFieldsBefore gives a block the scores that stand between its name and its first known label, and returns where they start.
// Without a colon or a line of its own, the "MAGIC 4" of "ORC MAGIC 4 SKILL 7" could not be told from "GUARD 2".
func (s *scanner) takeFieldsBefore(b *Block, first int) int {
	for {
		value := first - 1
		if words.OneOf(s.text(value), ",;/|") {
			value--
		}
		at := value - 1
		hasColon := s.text(at) == ":"
		if hasColon {
			at--
		}
		for at-2 > s.floor && s.ofs[s.text(at-1)] && s.is(at-2, words.Word) && !s.startsLine(at) {
			at -= 2
		}
		if at <= s.floor || !s.is(value, words.Number) || s.tokens[at].Kind != words.Word {
			return first
		}
		f, ok := s.otherField(at, b.fields[0])
		belowName := s.startsLine(at) && s.startsLine(first) && s.is(at-1, words.Word) && s.startsLine(b.fields[len(b.fields)-1].words[0]) && len(b.fields) > 1
		if !ok || !hasColon && !belowName && s.text(value+1) != "," || s.endsSentence(at-1) && s.text(at-1) != ":" {
			return first
		}
		b.fields, first = slices.Insert(b.fields, 0, f), at
	}
}
