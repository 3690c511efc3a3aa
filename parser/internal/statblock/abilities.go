package statblock

import "gbtool/parser/internal/words"

// abilities takes the line that may follow a robot's block.
func (s *scanner) abilities(b *Block) {
	_, taken := s.abilitiesLabels.At(s.tokens, b.To)
	if taken == 0 {
		return
	}
	from := b.To + taken
	if s.text(from) == ":" {
		from++
	}
	isNone := s.none[s.text(from)] && (!s.is(from+1, words.Word) || s.tokens[from+1].Is(words.Capital))
	end := min(from+1, len(s.tokens))
	for end < len(s.tokens) && !s.endsAbilities(end) && (!isNone || s.text(end) == ".") {
		end++
	}
	b.Abilities = [2]int{b.To, end}
	if !isNone {
		b.abilities = s.words(from, end)
	}
}

// endsAbilities tells a new line from a wrapped one: it starts a block, or has a capital and no sentence is left open before it.
func (s *scanner) endsAbilities(i int) bool {
	t := s.tokens[i]
	return t.Is(words.BlockStart) || t.Is(words.LineStart) && t.Is(words.Capital) && (!t.Is(words.Capitals) || s.endsSentence(i-1) || s.opensRobot(i))
}

// opensRobot reports whether a robot's scores stand on this line, or just below its name.
func (s *scanner) opensRobot(from int) bool {
	for i := from; i < min(from+longestName, len(s.tokens)) && !s.endsSentence(i); i++ {
		if f, ok := s.field(i); ok && f.label == defence && f.state == known {
			next, _ := s.label(s.past(f.value[1], ",;"))
			return next == speed
		}
	}
	return false
}
