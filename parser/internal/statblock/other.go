package statblock

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/words"
)

// longestLabel is in words, as in "PUISSANCE DE FEU".
const longestLabel = 3

// otherField reads a score that no built-in system has, such as "MAGIC 4". It must be written like the field beside it, or end that one's line.
func (s *scanner) otherField(i int, like field) (f field, ok bool) {
	end := s.otherLabelEnd(i)
	if end == i {
		return f, false
	}
	at := s.past(end, ":=")
	hasColon, model := at > end, s.tokens[like.words[0]]
	capitals := !slices.ContainsFunc(s.tokens[i:end], func(t words.Token) bool { return !t.Is(words.Capitals) })
	alike := hasColon == (like.value[0] > like.words[1]) && capitals == model.Is(words.Capitals) && s.tokens[i].Is(words.Capital) == model.Is(words.Capital)

	f = field{label: other, words: [2]int{i, end}, state: known}
	f.value = [2]int{at, s.value(&f, at)}
	after := f.value[1]
	switch {
	case after == at:
		// A word for a value counts only between two scores: "SKILL: 7 WEAPON: axe STAMINA: 8".
		f.value[1] = s.fieldEnd(at)
		next, _ := s.label(f.value[1])
		return f, alike && hasColon && f.value[1] > at && f.value[1] <= at+longestLabel && next != noLabel
	case s.isPlainWord(after) && s.tokens[i].Is(words.Capital):
		return f, false // "After 3 rounds"
	case !hasColon && !capitals && (f.state != known || end-i > 1):
		return f, false // "Roll 1d6"
	}
	return f, alike || !s.startsLine(i) && (hasColon && capitals || s.startsLine(s.past(after, ")")))
}

// otherLabelEnd is the end of the words at i, if they could be a label; else i.
func (s *scanner) otherLabelEnd(i int) int {
	if _, taken := s.abilitiesLabels.At(s.tokens, i); taken > 0 {
		return i
	}
	end := i
	for ; s.is(end, words.Word) && end-i < longestLabel && (end == i || !s.startsLine(end)); end++ {
		if l, _ := s.label(end); l != noLabel && l != other || s.sentenceWords[s.text(end)] {
			return i
		}
	}
	if s.linking[s.text(end-1)] {
		return i // "TURN TO 12"
	}
	return end
}

// isNotedScore is true of the "(FEAR 3)", "(2 attacks)" or "2 ATTACKS" that follows a block on its line. It stays in the text.
func (s *scanner) isNotedScore(i int, like field) bool {
	at := s.past(i, "(")
	l, end := s.label(at + 1)
	_, isField := s.otherField(at, like)
	return !s.startsLine(i) && (at > i && isField || s.is(at, words.Number) && l == other && (s.startsLine(end) || s.text(end) == ")"))
}

// nextField reads the field that goes on with a block.
func (s *scanner) nextField(b *Block, i int) (f field, ok bool) {
	l, _ := s.label(i)
	f, ok = s.field(i)
	if len(b.fields) == 0 {
		return f, ok && (l != other || f.state == known)
	}
	last := b.fields[len(b.fields)-1]
	switch {
	case l == defence && last.label == defence && f.state == known && f.words[1] > i+1:
		// A second DEFENCE, against another blow.
		f.label = other
		return f, true
	case l != noLabel && l != other:
		return f, ok && !b.has(l) && (f.state != missing || !s.tokens[i].Is(words.BlockStart))
	case !ok || f.state != known || s.isPlainWord(f.value[1]) && !s.startsLine(f.value[1]) && s.startsLine(i):
		f, ok = s.otherField(i, last)
		// "STAMNA" is a slip, which the writer is told of.
		ok = ok && (b.has(stamina) || fold.Nearest(s.text(i), s.staminaNames) == "")
	}
	if !ok {
		return f, false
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
