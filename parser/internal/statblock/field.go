package statblock

import (
	"slices"

	"gbtool/parser/internal/names"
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
	switch s.text(i) {
	case "skill", "habilete", "habilite":
		return skill, i + 1
	case "stamina", "endurance":
		return stamina, i + 1
	case "luck", "chance":
		return luck, i + 1
	case "defence", "defense", "armour", "armor":
		return defence, s.pastQualifier(i + 1)
	case "speed", "vitesse":
		return speed, i + 1
	case "damage", "dommages", "dommage", "degats":
		return damage, i + 1
	case "combat":
		if s.text(i+1) == "bonus" {
			return bonus, i + 2
		}
	case "bonus":
		if s.text(i+1) == "de" && s.text(i+2) == "combat" {
			return bonus, i + 3
		}
		return bonus, i + 1
	case "hab", "end", "def", "dom", "vit":
		if s.tokens[i].Is(words.Capitals) {
			l := map[string]label{"hab": skill, "end": stamina, "def": defence, "dom": damage, "vit": speed}[s.text(i)]
			if s.text(i+1) == "." {
				return l, i + 2
			}
			return l, i + 1
		}
	}
	return noLabel, i
}

// pastQualifier skips the "contre le coup de poing" of a duel's DEFENCE.
func (s *scanner) pastQualifier(i int) int {
	if !slices.Contains([]string{"contre", "against", "vs", "face", "("}, s.text(i)) {
		return i
	}
	for end := i + 1; end < min(i+16, len(s.tokens)); end++ {
		switch t := s.tokens[end]; {
		case t.Text == ":" || t.Text == "=":
			return end
		case t.Text == "." || t.Text == "est" || t.Is(words.BlockStart) && t.Is(words.Capital):
			return i
		case t.Kind == words.Number && s.text(end-1) != "de" && s.text(end-1) != "is" && !s.isPlainWord(end+1):
			return end
		}
	}
	return i
}

// isPlainWord is true of a lower-case word that is no label.
func (s *scanner) isPlainWord(i int) bool {
	word := s.text(i)
	return s.is(i, words.Word) && !s.tokens[i].Is(words.Capital) && word != "endurance" && word != "stamina" && word != "speed" && word != "vitesse"
}

func (s *scanner) field(i int) (f field, ok bool) {
	var at int
	if f.label, at = s.label(i); f.label == noLabel {
		return f, false
	}
	f.words = [2]int{i, at}
	colon := s.text(at) == ":" || s.text(at) == "="
	// A scanner misreads a colon, and a typist leads the eye with dots.
	if colon || s.tokens[i].Is(words.Capitals) && words.OneOf(s.text(at), ";...") && !s.startsLine(at+1) && s.isBareScore(at+1) && (s.startsBlock(i) || s.is(i-1, words.Number)) {
		at++
	}
	end := s.value(&f, at)
	if end == at+1 && f.number == 1 && s.is(end, words.Number) && len(s.text(end)) == 1 && !s.startsLine(end) && s.isBareScore(end) {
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
	case limit > at && isDeferral(s.text(at)):
		f.state, end = deferred, limit
	case limit > at && limit <= at+2 && (colon || s.tokens[i].Is(words.Capitals)) && (!s.startsLine(at) || colon) && s.text(at) != "," && s.text(at) != ".":
		f.state, end = unknown, limit
	case limit != at:
		return f, false
	}
	f.value = [2]int{at, end}
	return f, true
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
	switch s.text(from) {
	case "ou", "or", "+", "-", "*", "/":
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
	if _, taken := words.Dice(s.tokens[i:]); taken > 0 {
		next = i + taken
	}
	next = s.past(next, ",/...")
	l, _ := s.label(next)
	_, speedWords := names.Speed(s.tokens[next:])
	return s.startsLine(next) || l != noLabel || speedWords > 0 || s.is(next, words.Number)
}

// isOrdinal is true of the number in "1er BRIGAND" and "2nd GUARD".
func (s *scanner) isOrdinal(i int) bool {
	return s.is(i+1, words.Word) && s.tokens[i+1].Is(words.Glued) && slices.Contains([]string{"e", "er", "re", "ere", "eme", "st", "nd", "rd", "th"}, s.text(i+1))
}

func isDeferral(word string) bool {
	return slices.Contains([]string{"voir", "see", "variable", "varies", "special", "speciale", "selon", "?", "*", "("}, word)
}

// value reads a field's value at an index, and returns where it ends.
func (s *scanner) value(f *field, at int) int {
	rest := s.tokens[min(at, len(s.tokens)):]
	taken := 0
	switch f.label {
	case speed:
		f.speed, taken = names.Speed(rest)
		return at + taken
	case damage:
		if f.dice, taken = words.Dice(rest); taken > 0 {
			return at + taken
		}
	case bonus:
		if word := s.text(at); word == "none" || word == "aucun" || word == "neant" {
			return at + 1
		} else if word == "+" || word == "-" {
			taken = 1
		}
	}
	if !s.is(at+taken, words.Number) || s.isOrdinal(at+taken) || s.tokens[at].Is(words.BlockStart) && !s.isBareScore(at) {
		return at
	}
	if _, rolled := words.Dice(rest); rolled > 0 {
		f.state = deferred
		return at + rolled
	}
	if f.number = int(rest[taken].Value); s.text(at) == "-" {
		f.number = -f.number
	}
	f.dice = schema.Dice{Bonus: f.number}
	return at + taken + 1
}
