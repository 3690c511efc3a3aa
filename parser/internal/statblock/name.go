package statblock

import (
	"slices"

	"gbtool/parser/internal/words"
)

const longestName = 14

// name finds the creature's name before its first field, on the same line or the one above.
func (s *scanner) name(b *Block, first int) {
	end := first
	opener := s.text(end - 1)
	if end > s.floor && (words.OneOf(opener, ":(,[|") || words.OneOf(opener, "...") && s.endsCapitalsLine(end-1)) {
		end--
	}
	from := s.nameStart(end)
	if opener == "|" && s.text(from) == "|" && from < end {
		from++
	}
	if s.isSentence(from, end) {
		whole := from
		for from = end; from > whole && s.tokens[from-1].Is(words.Capital) && (from-1 > whole || s.tokens[from-1].Is(words.Capitals)); {
			from--
		}
		// A line that only leads in to the block holds no name.
		b.inSentence = !s.startsLine(first)
		if !b.inSentence && !s.tokens[end-1].Is(words.Capitals) {
			from = end
		}
	}
	b.From, b.nameAt, b.Name = from, [2]int{from, end}, s.words(from, end)
	if from == end {
		b.From, b.nameAt = first, [2]int{first, first + 1}
	}
	if opener == "|" && b.From > s.floor && s.text(b.From-1) == "|" && s.text(b.To) == "|" {
		b.From, b.To = b.From-1, b.To+1
	}
	if opener == "(" && s.text(b.To) == ")" || opener == "[" && s.text(b.To) == "]" {
		b.To++
		b.inSentence = b.inSentence || !s.startsLine(b.To)
	}
}

// endsCapitalsLine is true of the dots in "ORC ..... SKILL 7": only capitals stand before them on the line, and the scores after.
func (s *scanner) endsCapitalsLine(dots int) bool {
	if s.startsLine(dots) || s.startsLine(dots+1) {
		return false
	}
	for i := dots - 1; i >= s.floor && dots-i <= longestName && s.tokens[i].Is(words.Capitals); i-- {
		if s.startsLine(i) {
			return true
		}
	}
	return false
}

// nameStart goes back to the start of the line or the sentence, and on over a wrapped line of capitalised words.
func (s *scanner) nameStart(end int) int {
	from, line := end, -1
	for from > s.floor && end-from <= longestName && !s.endsSentence(from-1) {
		from--
		if s.tokens[from].Is(words.BlockStart) {
			break
		}
		if line < 0 && s.tokens[from].Is(words.LineStart) && s.text(from) != "(" && s.text(from+1) != ")" {
			line = from
		}
	}
	if line > from && slices.ContainsFunc(s.tokens[from:line], func(t words.Token) bool { return t.Kind != words.Word || !t.Is(words.Capital) }) {
		return line
	}
	return from
}

func (s *scanner) endsSentence(i int) bool {
	t := s.tokens[i]
	if t.Text == "." && i > 0 && len(s.text(i-1)) <= 2 && s.tokens[i-1].Is(words.Capital) && !s.startsLine(i+1) {
		return false // "Dr. Mabuse"
	}
	return t.Kind == words.Opaque || t.Kind == words.Sign && (words.OneOf(t.Text, "...!?:;") || words.OneOf(t.Text, `")`) && i > 0 && s.endsSentence(i-1))
}

func (s *scanner) isSentence(from, end int) bool {
	lower, inNote := 0, false
	for _, t := range s.tokens[from:end] {
		switch {
		case t.Text == "(" || t.Text == ")":
			inNote = t.Text == "("
		case inNote || t.Kind != words.Word:
		case s.sentenceWords[t.Text]:
			return true
		case !t.Is(words.Capital):
			lower++
		}
	}
	return lower > 4 || end-from > longestName
}
