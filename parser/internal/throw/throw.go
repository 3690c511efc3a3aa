// Package throw reads dice among tokens. It stands apart from package words, which can then be initialised before the schema is.
package throw

import (
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Read reads "1D + 2", "2d6", "d6" or "1 dé" at the start of tokens, and says how many it took; 0 for none.
func Read(tokens []words.Token) (dice schema.Dice, taken int) {
	dice = schema.Dice{Count: 1, Sides: 6}
	is := func(i int, kind words.Kind) bool { return i < len(tokens) && tokens[i].Kind == kind }
	counted := is(0, words.Number)
	if counted {
		dice.Count, taken = int(tokens[0].Value), 1
	}
	if !is(taken, words.Word) || !isDie(tokens[taken:], counted) {
		return schema.Dice{}, 0
	}
	taken++
	if is(taken, words.Number) && tokens[taken].Is(words.Glued) {
		dice.Sides = int(tokens[taken].Value)
		taken++
	} else if !counted {
		return schema.Dice{}, 0
	}
	if is(taken, words.Sign) && is(taken+1, words.Number) && (tokens[taken].Text == "+" || tokens[taken].Text == "-") {
		dice.Bonus = int(tokens[taken+1].Value)
		if tokens[taken].Text == "-" {
			dice.Bonus = -dice.Bonus
		}
		taken += 2
	}
	return dice, taken
}

func isDie(tokens []words.Token, counted bool) bool {
	switch word := tokens[0]; word.Text {
	case "d":
		// Not the d' of "2 d'ENDURANCE".
		return len(tokens) == 1 || tokens[1].Kind != words.Word || !tokens[1].Is(words.Glued)
	case "die", "dice":
		return counted
	case "de", "des":
		// The accent tells "dé" from "de".
		return counted && int(word.End-word.Start) > len(word.Text)
	}
	return false
}

// Possible reports whether dice are within the limits.
func Possible(d schema.Dice) bool {
	if d.Bonus > limits.Number || d.Bonus < -limits.Number {
		return false
	}
	return d.Count == 0 && d.Sides == 0 || d.Count >= 1 && d.Count <= limits.DiceCount && d.Sides >= 2 && d.Sides <= limits.DiceSides
}
