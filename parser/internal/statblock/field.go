package statblock

import (
	"strings"

	"gbtool/parser/internal/names"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

type label int

const (
	noLabel label = iota
	skill
	stamina
	luck
	defence
	speed
	bonus
	damage
	// other is any score that no built-in system has.
	other
	// firstOwn is the first of the book's own Labels.
	firstOwn
)

type field struct {
	label label
	// words and value are ranges of tokens.
	words, value [2]int
	state        state
	number       int
	dice         schema.Dice
	speed        schema.Speed
}

type state int

const (
	missing state = iota
	known
	// deferred values, such as "see below" or "0 or +3", are left to the reader.
	deferred
	unknown
)

// label reads a field's name, and returns where it ends.
func (s *scanner) label(i int) (label, int) {
	l, taken := s.labels.At(s.tokens, i)
	if taken == 0 && s.is(i, words.Word) && s.tokens[i].Is(words.Capitals) {
		l, taken = s.shortLabels.At(s.tokens, i)
		if taken == 0 {
			l, taken = s.misscannedLabel(i)
		} else if s.text(i+taken) == "." {
			taken++
		}
	}
	if l == defence {
		return l, s.pastQualifier(i + taken)
	}
	if l == skill || l == stamina {
		if end := s.pastEpithet(i, i+taken); end > i+taken {
			return other, end
		}
	}
	return l, i + taken
}

// pastEpithet skips the words that make "HABILETÉ AU SABRE : 9" another score.
func (s *scanner) pastEpithet(label, from int) int {
	end := from
	for s.is(end, words.Word) && s.tokens[end].Is(words.Capitals) && !s.startsLine(end) && end-label < longestLabel {
		if _, taken := s.labels.At(s.tokens, end); taken > 0 {
			return from
		}
		end++
	}
	if s.text(end) == ":" && s.is(end+1, words.Number) && !s.is(end+2, words.Number) {
		return end
	}
	return from
}

// misscannedLabel reads the "ENDURANCH" of "HABILETÉ : 9 ENDURANCH : 8": one wrong letter in a long label, where only a label can stand.
func (s *scanner) misscannedLabel(i int) (label, int) {
	word := s.text(i)
	before, _ := s.labels.At(s.tokens, i-1)
	if len(word) < len("habilete") || before == noLabel && (s.text(i+1) != ":" || !s.is(i+2, words.Number)) {
		return noLabel, 0
	}
	for name := range s.labels.FirstWords() {
		if len(name) != len(word) {
			continue
		}
		same := 0
		for n := range len(name) {
			if name[n] == word[n] {
				same++
			}
		}
		if same == len(name)-1 {
			return s.labels.At([]words.Token{{Text: name}}, 0)
		}
	}
	return noLabel, 0
}

// pastQualifier skips the "contre le coup de poing" of a duel's DEFENCE.
func (s *scanner) pastQualifier(i int) int {
	if !s.against[s.text(i)] && s.text(i) != "(" {
		return i
	}
	for end := i + 1; end < min(i+16, len(s.tokens)); end++ {
		switch t := s.tokens[end]; {
		case t.Text == ":" || t.Text == "=":
			return end
		case t.Text == "." || s.copulas[t.Text] && s.ofs[s.text(end+1)] || t.Is(words.BlockStart) && t.Is(words.Capital):
			return i
		case t.Kind == words.Number && !s.ofs[s.text(end-1)] && !s.copulas[s.text(end-1)] && !s.isPlainWord(end+1):
			return end
		}
	}
	return i
}

// isPlainWord is true of a lower-case word that is no label.
func (s *scanner) isPlainWord(i int) bool {
	l, _ := s.labels.At(s.tokens, i)
	return s.is(i, words.Word) && !s.tokens[i].Is(words.Capital) && l != stamina && l != speed
}

func (s *scanner) field(i int) (f field, ok bool) {
	var at int
	f.label, at = s.label(i)
	if f.label == noLabel {
		return f, false
	}
	f.words = [2]int{i, at}
	colon := s.text(at) == ":" || s.text(at) == "="
	// A scanner misreads a colon, and a typist leads the eye with dots.
	if colon || s.isMisreadColon(i, at) {
		at++
	}
	if colon && words.OneOf(s.text(at), ",.") && s.is(at+1, words.Number) && s.tokens[at+1].Is(words.Glued) {
		at++
	}
	end := s.value(&f, at)
	if end == at+1 && f.number == 1 && s.is(end, words.Number) && len(s.text(end)) == 1 && !s.startsLine(end) && (s.isBareScore(end) || colon && s.opensSentence(end+1)) {
		// Text from a printed page may have "1 2" for 12.
		f.number, end = 10+int(s.tokens[end].Value), end+1
		f.dice.Bonus = f.number
	} else if s.text(at) == "(" && s.text(at+2) == ")" && s.is(at+1, words.Number) && s.value(&f, at+1) == at+2 {
		end = at + 3
	}
	limit := s.fieldEnd(at)
	switch {
	case end > at && end < limit && s.isRider(end, limit):
		f.state, end = deferred, limit
	case end > at:
		f.state = max(f.state, known)
	case limit > at && (s.deferring[s.text(at)] || words.OneOf(s.text(at), "?*(")):
		f.state, end = deferred, limit
	case limit > at && limit <= at+2 && (colon || s.tokens[i].Is(words.Capitals)) && (!s.startsLine(at) || colon) && s.text(at) != "," && s.text(at) != ".":
		f.state, end = unknown, limit
	case limit != at:
		return f, false
	}
	f.value = [2]int{at, end}
	return f, true
}

func (s *scanner) isMisreadColon(label, at int) bool {
	if !s.tokens[label].Is(words.Capitals) || !words.OneOf(s.text(at), ";...!,") || s.startsLine(at+1) || !s.is(at+1, words.Number) {
		return false
	}
	afterField := s.is(label-1, words.Number) && s.text(label-2) == ":"
	return afterField && s.opensSentence(at+2) || words.OneOf(s.text(at), ";...") && s.isBareScore(at+1) && (s.startsBlock(label) || s.is(label-1, words.Number))
}

// opensSentence is true of a word with one capital.
func (s *scanner) opensSentence(i int) bool {
	return s.is(i, words.Word) && s.tokens[i].Is(words.Capital) && (!s.tokens[i].Is(words.Capitals) || len(s.text(i)) == 1)
}

// fieldEnd is the next label or line, if one comes soon; else -1.
func (s *scanner) fieldEnd(from int) int {
	for i := from; i <= min(from+10, len(s.tokens)); i++ {
		if l, _ := s.label(i); l != noLabel || s.startsLine(i) {
			return i
		}
	}
	return -1
}

// isRider reports whether what follows a value makes it depend on something: "0 ou + 3", "7 (8 at night)".
func (s *scanner) isRider(from, limit int) bool {
	next, _ := s.label(limit)
	if s.ors[s.text(from)] {
		return !s.opensSentence(from)
	}
	switch s.text(from) {
	case "+", "-", "*", "/":
		return s.text(from) != "/" || s.is(from+1, words.Number)
	case "(":
		return next != noLabel && s.text(limit-1) == ")" && !s.startsLine(limit)
	}
	return false
}

// isBareScore reports whether a number has only other scores after it on its line.
func (s *scanner) isBareScore(i int) bool {
	if !s.is(i, words.Number) {
		return false
	}
	next := i + 1
	if _, taken := s.dice(i); taken > 0 {
		next = i + taken
	}
	next = s.past(next, ",/...")
	l, _ := s.label(next)
	_, speedWords := names.SpeedIn(s.language, s.tokens[next:])
	return s.startsLine(next) || l != noLabel || speedWords > 0 || s.is(next, words.Number)
}

// isOrdinal is true of the number in "1er BRIGAND" and "2nd GUARD".
func (s *scanner) isOrdinal(i int) bool {
	return s.is(i+1, words.Word) && s.tokens[i+1].Is(words.Glued) && s.ordinals[s.text(i+1)]
}

// dice reads a value such as "1D + 2". The word that opens the next sentence is no die: "9 Dès que", "9 Die Wache".
func (s *scanner) dice(at int) (schema.Dice, int) {
	if s.is(at, words.Number) && s.is(at+1, words.Word) && s.text(at+1) != "d" {
		word := s.tokens[at+1]
		if word.Is(words.Capital) && !word.Is(words.Capitals) || word.Is(words.LineStart) || s.tokens[at].Value > mostDice || strings.ContainsAny(s.words(at+1, at+2), "èÈ") {
			return schema.Dice{}, 0
		}
	} else if s.is(at, words.Number) && s.startsLine(at+1) {
		return schema.Dice{}, 0
	}
	return throw.Read(s.tokens[min(at, len(s.tokens)):])
}

// mostDice is more than any score is rolled with.
const mostDice = 6

// value reads a field's value at an index, and returns where it ends.
func (s *scanner) value(f *field, at int) int {
	rest := s.tokens[min(at, len(s.tokens)):]
	if f.label >= firstOwn {
		return s.ownValue(f, at)
	}
	taken := 0
	switch f.label {
	case speed:
		f.speed, taken = names.SpeedIn(s.language, rest)
		return at + taken
	case damage:
		f.dice, taken = s.dice(at)
		if taken > 0 {
			return at + taken
		} else if s.none[s.text(at)] {
			return at + 1
		}
	case bonus, other:
		if word := s.text(at); s.none[word] {
			return at + 1
		} else if word == "+" || word == "-" {
			taken = 1
		}
	}
	if !s.is(at+taken, words.Number) || s.isOrdinal(at+taken) || s.tokens[at].Is(words.BlockStart) && !s.isBareScore(at) {
		return at
	}
	if _, rolled := s.dice(at); rolled > 0 {
		f.state = deferred
		return at + rolled
	}
	// A scanner reads 11 as "1l".
	if next := at + taken + 1; s.is(next, words.Word) && s.tokens[next].Is(words.Glued) && words.OneOf(s.text(next), "l i o") {
		f.state = deferred
		return next + 1
	}
	f.number = int(rest[taken].Value)
	if s.text(at) == "-" {
		f.number = -f.number
	}
	f.dice = schema.Dice{Bonus: f.number}
	return at + taken + 1
}
