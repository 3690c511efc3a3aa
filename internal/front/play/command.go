package play

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/limits"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var help = t(`Type a letter from the list, or the number of a paragraph (a secret one too).
sheet: show the Adventure Sheet
look: show the paragraph again
roll 2d6: roll dice
stamina -2, gold +5, luck = 7: change a score or a counter
take NAME, drop NAME: change your items
note WORDS, erase WORDS: a codeword, or a note of your own
undo: go back one step
quit: stop playing`)

func isWord(answer string, words ...string) bool { return slices.Contains(words, fold.String(answer)) }

// command does what the reader typed, in either language. It reports whether the menu must be shown again.
func (s *session) command(answer string) bool {
	verb, rest, _ := strings.Cut(answer, " ")
	rest = strings.TrimSpace(rest)
	switch _, notNumber := strconv.Atoi(answer); {
	case isWord(answer, "?", "help", "aide"):
		s.say(plain, help)
	case isWord(answer, "sheet", "feuille"):
		s.sheet()
		return true
	case isWord(answer, "look", "relire") && s.now.Paragraph >= 0:
		s.paragraph(s.now.Paragraph)
		return true
	case isWord(answer, "undo", "annuler"):
		return s.undo()
	case isWord(verb, "roll", "lancer"):
		s.roll(rest)
	case notNumber == nil:
		s.say(plain, t("You cannot turn to %s from here.").With(answer))
	case s.now.Phase == engine.Over && s.now.End != engine.Stuck:
		s.say(plain, t("The game is over."))
	case rest != "" && s.changeThing(verb, rest) || s.changeFigure(answer):
		return true
	default:
		s.say(plain, t("Type a letter from the list, or ? for help."))
	}
	return false
}

func (s *session) undo() bool {
	if s.game.Book.Options.NoUndo || len(s.history) == 0 {
		s.say(plain, t("You cannot go back."))
		return false
	}
	left := s.now.Paragraph
	s.now, s.history = s.history[len(s.history)-1], s.history[:len(s.history)-1]
	if s.now.Paragraph != left {
		s.paragraph(s.now.Paragraph)
	}
	return true
}

// parseDice reads "2d6+1", "2D", "d6" or "7".
func parseDice(text string) (d schema.Dice, ok bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if count, sides, rolled := strings.Cut(text, "d"); rolled {
		if count == "" {
			count = "1"
		}
		if sides == "" || sides[0] == '+' || sides[0] == '-' {
			sides = "6" + sides
		}
		text = count + "d" + sides
	}
	ok = d.UnmarshalText([]byte(text)) == nil && d.Count >= 0 && d.Count <= limits.DiceCount && d.Sides <= limits.DiceSides
	return d, ok && (d.Count == 0 || d.Sides > 0) && max(d.Bonus, -d.Bonus) <= limits.Number
}

func (s *session) roll(text string) {
	d, ok := parseDice(text)
	switch {
	case text == "":
		d = dice.Two
	case ok && d.Count == 0 && d.Bonus >= 1 && d.Bonus <= limits.DiceCount:
		d = schema.Dice{Count: d.Bonus, Sides: 6}
	case !ok || d.Count == 0:
		s.say(plain, t("Name the dice like 2d6 or 1d6+2."))
		return
	}
	s.narrate(&engine.Event{Kind: engine.Rolled, Roll: dice.Throw(s.dice, d)})
}

func (s *session) edit(effect schema.Effect) {
	s.history = append(s.history, s.now)
	s.show(s.game.Edit(s.now.State, effect, s.dice))
}

func (s *session) jot(notes *note) {
	s.history, s.now.notes = append(s.history, s.now), notes
	s.sheet()
}

// changeThing takes or drops an item, or notes or erases a codeword. What the book does not declare goes in the notes.
func (s *session) changeThing(verb, name string) bool {
	op, known := map[string]schema.EffectOp{
		"take": schema.Take, "prendre": schema.Take, "drop": schema.Drop, "poser": schema.Drop,
		"note": schema.Note, "noter": schema.Note, "erase": schema.Erase, "effacer": schema.Erase,
	}[fold.String(verb)]
	if !known {
		return false
	}
	if effect, declared := s.thingEffect(op, name); declared {
		s.edit(effect)
	} else if op == schema.Take || op == schema.Note {
		s.jot(&note{name: name, older: s.now.notes})
	} else {
		s.jot(s.now.notes.without(name))
	}
	return true
}

func (s *session) thingEffect(op schema.EffectOp, name string) (schema.Effect, bool) {
	book := s.game.Book
	for _, item := range book.Items {
		if (op == schema.Take || op == schema.Drop) && answersTo(name, append([]string{item.ID, item.Name}, item.Aliases...)...) {
			return schema.Effect{Op: op, Name: item.ID}, true
		}
	}
	for _, codeword := range book.Codewords {
		if (op == schema.Note || op == schema.Erase) && answersTo(name, codeword.ID, codeword.Name) {
			return schema.Effect{Op: op, Name: codeword.ID}, true
		}
	}
	for _, discipline := range book.Disciplines {
		if op == schema.Note && answersTo(name, discipline.ID, discipline.Name) {
			return schema.Effect{Op: schema.Learn, Name: discipline.ID}, true
		}
	}
	return schema.Effect{}, false
}

func answersTo(typed string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return fold.ID(name) == fold.ID(typed) })
}

func (n *note) without(name string) *note {
	switch {
	case n == nil:
		return nil
	case answersTo(name, n.name):
		return n.older.without(name)
	}
	return &note{n.name, n.figure, n.older.without(name)}
}

// changeFigure reads "NAME +2", "NAME -1d6" or "NAME = 7". With `=`, a name that the book lacks starts a figure of the reader's own.
func (s *session) changeFigure(answer string) bool {
	for at, sign := range answer {
		op, signed := map[rune]schema.EffectOp{'+': schema.Gain, '-': schema.Loss, '=': schema.Set}[sign]
		if !signed || at == 0 {
			continue
		}
		if amount, ok := parseDice(answer[at+1:]); ok {
			return s.changeNamed(strings.TrimSpace(answer[:at]), schema.Effect{Op: op, Amount: amount})
		}
	}
	return false
}

func (s *session) changeNamed(name string, effect schema.Effect) bool {
	counters := s.game.Book.Counters
	if score, ok := s.game.ScoreNamed(name); ok && s.game.Uses(score) {
		effect.Score = score
	} else if i := slices.IndexFunc(counters, func(c schema.Counter) bool { return answersTo(name, c.ID, c.Name) }); i >= 0 {
		effect.Name = counters[i].ID
	} else {
		return s.changeOwn(name, effect)
	}
	s.edit(effect)
	return true
}

func (s *session) changeOwn(name string, effect schema.Effect) bool {
	own := s.now.notes
	for own != nil && (own.figure == nil || !answersTo(name, own.name)) {
		own = own.older
	}
	if own == nil && effect.Op != schema.Set {
		return false
	}
	figure := dice.Throw(s.dice, effect.Amount).Total
	//exhaustive:ignore // only what changes a figure comes here
	switch effect.Op {
	case schema.Gain:
		figure = *own.figure + figure
	case schema.Loss:
		figure = *own.figure - figure
	default:
	}
	s.jot(&note{name, &figure, s.now.notes.without(name)})
	return true
}
