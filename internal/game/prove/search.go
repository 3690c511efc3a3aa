package prove

import (
	"slices"

	"gbtool/internal/book/system"
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// mode says which side a search errs on, where it cannot be exact.
type mode uint8

const (
	// generous takes in every real play and some more. What it cannot reach is impossible.
	generous mode = iota
	// asRead makes only plays that the engine allows, which ignores unread sentences.
	asRead
	// certain makes only plays that are real whatever the unread sentences mean.
	certain
)

// care says how closely a search follows the scores that fights change: Stamina, Luck and Defence.
//
// The first two levels take in every real play, so what they cannot reach is impossible. The others have the engine play some
// of the ways in which each fight can go, so what they reach is real.
type care uint8

const (
	// ignoringScores never lets them bar the way, and ends a fight by any of its exits.
	ignoringScores care = iota
	// boundingScores follows the most that each can be, and rules out the fights that even such a hero cannot win.
	boundingScores
	// playingUnhurt takes as few wounds as it can, and playingFights takes more where a condition asks about them.
	playingUnhurt
	playingFights
	// playingTactics tries every hero, and every wound, test of Luck and parry. Only a small book can be searched so.
	playingTactics
)

// sight is something that can happen in a play.
type sight struct {
	kind            sightKind
	paragraph, step int
	condition       *schema.Condition
}

type sightKind uint8

const (
	entered  sightKind = iota + 1
	asked              // the reader comes to a condition
	held               // and it holds
	stuck              // there are choices, and their conditions close them all
	won                // a victory
	looseEnd           // a broken link, a `todo` or a missing outcome
	facedOnFoot
	facedPiloting
	outran // nothing about Speed bars fleeing
	lapped // a gain has been had for free often enough
)

// anywhere is the paragraph of a goal that any will meet.
const anywhere = -1

// query asks for a play in which the goal is seen.
type query struct {
	mode  mode
	from  int
	via   []int
	avoid map[int]bool
	goal  sight
	// tireless leaves out the scores that no condition asks about, so that the hero never runs out of them.
	tireless bool
	// bounded makes a generous query mind the scores, and thorough lets another go as far as playingTactics.
	bounded, thorough bool
	// isMainQuestion is set for the one question of its check, which may then take most of the budget.
	isMainQuestion bool
	// verdictOnly says that only the verdict is wanted, and not what happens in the play.
	verdictOnly bool
	// shortest asks for the play with the fewest paragraphs, and longest, unless it is 0, for one with no more than that.
	shortest bool
	longest  int
	// hurried lets a search miss a play, or the shortest, by keeping only the richest sheets.
	hurried bool
	// probe must hold too, when the goal is seen.
	probe *schema.Condition
	// gain must be had laps times in a row, for a goal of lapped.
	gain *schema.Effect
	laps int
}

// search plays a query while following only some variables.
type search struct {
	*model
	*query
	focus focus
	level care
	// tracing is set in a replay.
	tracing bool
	// budget is the moves that it may still make, and throws the throws of dice that it may still ask of the engine.
	budget, throws int
	// seen collects every sight, unless it is nil.
	seen *sights
	// waited holds the moments that healing has led to, but for a replay.
	waited map[pause]bool
	// found is the moment at which the goal was seen. While waiting is set, the goal does not count.
	found   *moment
	waiting bool
	// paused stops the paragraph being played, but not the search.
	paused bool
}

// followsAt is false of a variable that nothing ahead can read, so that sheets which differ only by it become one.
func (s *search) followsAt(x variable, paragraph int) bool {
	return s.focus[x] != 0 && (s.live.of(paragraph).has(x) || s.alwaysLive.has(x) && (x < firstName || s.level != ignoringScores))
}

// isLenient reports whether what the search does not know can be anything. In other searches, nothing may rest on it.
func (s *search) isLenient() bool { return s.level <= boundingScores }

func (s *search) halted() bool { return s.budget < 0 || s.throws < 0 || s.found != nil || s.paused }

// spend pays for one move, and reports whether the search goes on.
func (s *search) spend() bool {
	if s.found == nil && !s.paused {
		s.budget--
	}
	return !s.halted()
}

// see notes what has happened in the paragraph being played, and ends the search if that is its goal.
func (v *visit) see(m moment, what sight) {
	what.paragraph = v.paragraph
	if v.seen != nil {
		v.seen.add(what)
	}
	if v.goal.paragraph == anywhere {
		what.paragraph = anywhere
	}
	doubted := (what.kind == facedOnFoot || what.kind == facedPiloting) && m.sheet.get(robotDoubted) != 0
	if what == v.goal && !v.waiting && !v.halted() && !doubted && m.sheet.get(stageVar.at(0)) == len(v.via) && v.can(m.sheet, v.probe, true) {
		found := m
		v.found = &found
	}
}

// mostOpenings bounds the heroes that a search starts with.
const mostOpenings = 256

// openings lists the sheets that a play can start with.
func (s *search) openings() []sheet {
	var names sheet
	for x := firstName; int(x) < len(s.names); x++ {
		if s.followsAt(x, s.from) {
			names = names.with(x.at(0), s.names[x].start)
		}
	}
	sheets := []sheet{names}
	for _, key := range s.game.Keys() {
		x, _ := s.figure(string(key))
		if x == fateVar || !s.followsAt(x, s.from) {
			continue
		}
		values := s.heroValues(x, system.StartOf(s.book, key))
		crowded := len(sheets)*len(values) > mostOpenings
		if crowded {
			values = values[:1]
		}
		var rolled []sheet
		for _, value := range values {
			for _, before := range sheets {
				if crowded && s.isLenient() {
					rolled = append(rolled, s.forget(before, x))
				} else {
					rolled = append(rolled, withScore(before, x, value, value))
				}
			}
		}
		sheets = rolled
	}
	return sheets
}

// heroValues lists the starting values of a score that are tried, the most useful first.
func (s *search) heroValues(x variable, start system.Start) []int {
	least, middle, most := start.Value(start.Dice.Min()), start.Value(dice.Middle(start.Dice)), start.Value(start.Dice.Max())
	switch sample := s.level < playingTactics; {
	case s.focus[x] == high, sample && x == staminaVar && slices.Contains(s.idleScores, x):
		return []int{max(most, least)}
	case s.focus[x] == low:
		return []int{min(most, least)}
	case sample && x == staminaVar:
		return slices.Compact([]int{most, max(least, 1)})
	case sample && x == luckVar:
		// Only a hero with less than the most Luck can be unlucky at once.
		return slices.Compact([]int{max(most-1, least), most, middle, least})
	}
	values := start.Values()
	slices.Reverse(values)
	return values
}
