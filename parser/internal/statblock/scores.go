package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/words"
)

// Mentions counts the scores that a text names.
type Mentions struct {
	// Known and Own count "2 STAMINA points" and "2 LIFE points": a built-in system has the first, and none the second.
	Known, Own int32
	// Luck counts "your LUCK", which the classic system has and its lookalikes lack.
	Luck int32
	// Blocks counts the stat blocks that have no built-in label at all, such as "GUARD MIGHT: 4 WOUNDS: 9".
	Blocks int32
}

// Add sums two counts.
func (m *Mentions) Add(more Mentions) {
	m.Known, m.Own, m.Luck, m.Blocks = m.Known+more.Known, m.Own+more.Own, m.Luck+more.Luck, m.Blocks+more.Blocks
}

// Mentioned counts the scores that tokens name, outside their stat blocks.
func Mentioned(tokens []words.Token, blocks []Block, l *language.Language) (m Mentions) {
	s := &scanner{vocabulary: vocabularyOf(l), tokens: tokens}
	for i := 0; i < len(tokens); i++ {
		if len(blocks) > 0 && i >= blocks[0].From {
			i, blocks = max(i, blocks[0].To-1), blocks[1:]
			continue
		}
		if tokens[i].Is(words.Capital) {
			if name, _ := s.labels.At(tokens, i); name == luck && (tokens[i].Is(words.Capitals) || s.owners[s.text(i-1)]) {
				m.Luck++
			}
		}
		if tokens[i].Kind != words.Number {
			continue
		}
		switch name := s.scoreAfter(i); {
		case name == other:
			m.Own++
		case name == skill, name == stamina, name == luck:
			m.Known++
		case s.isBareField(i) && s.isBareField(s.nextNumber(i)) && !s.isBareField(s.lastNumber(i)) && s.text(i-2) != s.text(s.nextNumber(i)-2):
			m.Blocks++
		}
	}
	return m
}

// scoreAfter names the score of "2 points de VIE", "2 LIFE points" or "2 Lebenspunkte", whose number is at an index.
func (s *scanner) scoreAfter(number int) label {
	named := func(tokens []words.Token) label {
		name, _ := s.labels.At(tokens, 0)
		return cmp.Or(name, other)
	}
	next := number + 1
	switch {
	case !s.is(next, words.Word):
		return noLabel
	case s.points[s.text(next)] && s.ofs[s.text(next+1)] && s.is(next+2, words.Word):
		return named(s.tokens[next+2:])
	case s.points[s.text(next+1)], s.is(next+1, words.Word) && s.tokens[next].Is(words.Capital) && s.points[s.text(next+2)]:
		return named(s.tokens[next:])
	}
	for _, ending := range slices.Backward(s.pointEndings) {
		if name, ok := strings.CutSuffix(s.text(next), ending); ok && name != "" {
			return named([]words.Token{{Text: name}})
		}
	}
	return noLabel
}

// isBareField is true of the number of "MIGHT: 4" and "MIGHT 4".
func (s *scanner) isBareField(number int) bool {
	name := number - 1
	if s.text(name) == ":" {
		name--
	}
	return s.is(number, words.Number) && s.is(name, words.Word) && len(s.text(name)) > 2 &&
		(s.tokens[name].Is(words.Capitals) || s.tokens[name].Is(words.Capital) && name < number-1)
}

// nextNumber and lastNumber find the number that only a label parts from this one, or -1.
func (s *scanner) nextNumber(i int) int { return s.nearNumber(i, 1) }
func (s *scanner) lastNumber(i int) int { return s.nearNumber(i, -1) }

func (s *scanner) nearNumber(from, step int) int {
	for n := 1; n <= longestLabel+3; n++ {
		if i := from + n*step; s.is(i, words.Number) {
			return i
		} else if s.text(i) == "." {
			break
		}
	}
	return -1
}
