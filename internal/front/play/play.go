// Package play runs a game in a terminal, in the book's language.
package play

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/shown"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var t = i18n.T

// Settings say how a game is played and shown.
type Settings struct {
	Seed uint64
	// Hero fixes some of the scores, as in "skill=9,luck=12". The others are rolled.
	Hero   string
	Width  int
	Colour bool
	// Echo prints each answer, for input that no terminal shows.
	Echo bool
}

// session is a reader at a terminal.
type session struct {
	screen
	game     *engine.Game
	numbers  numbering.Numbers
	settings Settings
	dice     dice.Source
	input    *bufio.Scanner

	now     moment
	history []moment
	// rolled is the hero as they started, whose Initial values the sheet keeps beside any new ones.
	rolled engine.Hero
}

// moment is what undo goes back to.
type moment struct {
	engine.State
	// unseen holds the limits on the paragraph's text that the reader did not meet.
	unseen []*schema.Only
	// notes holds what the reader wrote on the sheet, newest first.
	notes *note
}

// Run plays until the reader quits, the input ends or the book is won.
func Run(book *schema.Book, in io.Reader, out io.Writer, settings Settings) error {
	numbers, err := numbering.Current(book)
	if err != nil {
		return err
	}
	s := &session{
		screen: screen{out: out, lang: i18n.Lang(book.Lang), width: min(max(settings.Width, 30), 88), colour: settings.Colour},
		game:   engine.New(book), numbers: numbers, settings: settings, dice: dice.NewSeeded(settings.Seed), input: bufio.NewScanner(in),
	}
	if _, err := s.game.ParseHero(engine.Hero{}, settings.Hero); err != nil {
		return err
	}
	s.titlePage()
	s.start(book.Start)
	for more := true; more && s.err == nil; {
		more = s.turn()
	}
	return s.err
}

func (s *session) titlePage() {
	book := s.game.Book
	s.print(bold, book.Title)
	if book.Author != "" {
		s.print(plain, book.Author)
	}
	s.say(dim, t("Seed %d. Type ? for help.").With(s.settings.Seed))
	for _, section := range book.Sections {
		if section.After == 0 {
			s.gap()
			if section.Title != "" {
				s.print(bold, section.Title)
			}
			s.blocks(shown.In(schema.Screen, section.Text, nil), "")
		}
	}
}

func (s *session) start(paragraph string) {
	s.rolled, _ = s.game.ParseHero(s.game.RollHero(s.dice), s.settings.Hero)
	s.now, s.history = moment{State: s.game.Opening(s.rolled, paragraph)}, nil
	s.sheet()
	s.show(s.game.Start(s.rolled, paragraph, s.dice))
}

// show moves on to a state, and tells how it came about.
func (s *session) show(state engine.State, events []engine.Event) {
	s.now.State = state
	for i := range events {
		s.narrate(&events[i])
	}
	if state.Phase == engine.Over {
		s.gap()
		s.say(bold, s.ending())
	}
}

// turn offers the menu and does one thing. It reports false when the session is over.
func (s *session) turn() bool {
	entries := s.menu()
	if s.now.Phase == engine.Over && len(entries) == 0 && (s.now.End == engine.Victory || s.game.Book.Options.NoUndo && s.now.End != engine.Stuck) {
		return false
	}
	s.showMenu(entries)
	for {
		answer, ok := s.ask()
		if !ok || isWord(answer, "quit", "quitter", "exit") {
			return false
		}
		switch named := pick(entries, answer); {
		case len(named) == 1:
			s.history = append(s.history, s.now)
			named[0].do()
			return true
		case len(named) > 1:
			s.say(plain, t("Several ways lead to %s. Which do you take? Type its letter.").With(answer))
			reveal(entries, named[0].to)
			s.showMenu(entries)
		case s.command(answer):
			return true
		}
	}
}

func (s *session) ask() (string, bool) {
	s.write("> ")
	if !s.input.Scan() || s.err != nil {
		s.write("\n")
		return "", false
	}
	answer := strings.TrimSpace(s.input.Text())
	if s.settings.Echo {
		s.write(printable(answer) + "\n")
	}
	return answer, true
}

// pick finds the entries that an answer names: by a letter, by the paragraph they lead to, or as the one that Enter takes.
func pick(entries []entry, answer string) []entry {
	number, err := strconv.Atoi(answer)
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		named := answer == "" && e.usual || answer != "" && strings.EqualFold(answer, e.key) || err == nil && e.to == strconv.Itoa(number)
		return e.do == nil || !named
	})
}

// reveal gives a letter to each secret way to a paragraph whose number the reader has typed.
func reveal(entries []entry, to string) {
	for i := range entries {
		if e := &entries[i]; e.do != nil && e.to == to && e.key == "" {
			e.key, e.label = letters(len(entries)+i), t("Turn to %s, the number that you worked out").With(to)
		}
	}
}

func (s *session) apply(action engine.Action) {
	if state, events, err := s.game.Apply(s.now.State, action, s.dice); err == nil {
		s.show(state, events)
	}
}

// fightOn attacks without Luck until the fight ends, or a blow would end it badly.
func (s *session) fightOn() {
	const longestFight = 300
	for range longestFight {
		points := s.now.Stamina
		if s.now.Robot != 0 {
			points = s.now.Defence
		}
		s.apply(s.game.Actions(s.now.State)[0])
		phase := s.now.Phase
		if phase != engine.Fighting && phase != engine.Dealing && (phase != engine.Suffering || points <= s.now.Fight.Damage) {
			return
		}
	}
}
