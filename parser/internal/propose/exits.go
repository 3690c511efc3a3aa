package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
	"gbtool/schema"
)

// This file guesses at the ways out of a fight, by their place and their key words.

// isOnlyWayOut is true of "if you put an end to this brute, turn to 5", when every other link is an exit that stops the fight early.
func (s *story) isOnlyWayOut(l *line) bool {
	if len(l.Links) != 1 || l.page.Ending != "" || len(s.conditionHeads(l)) > 1 {
		return false
	}
	if next := l.next(); next != nil && l.index == l.page.lastBlock().index+1 && s.opens("foe-lives", next) && l.page.Enemies[0].Kind == schema.DuelEnemy {
		return !slices.ContainsFunc(l.Tokens, isFigure) && !s.has("wounding", l) && !s.has("wish", l)
	}
	own := place{l, l.linkAfter(0)}.choice()
	isOtherWay := func(c schema.Choice) bool { return c.At != own.At && (c.On == nil || c.On.Kind == schema.Win) }
	if slices.ContainsFunc(l.page.Choices, isOtherWay) || slices.ContainsFunc([]string{"loss", "gaining", "sheet", "wish", "beaten"}, func(hint string) bool { return s.has(hint, l) }) {
		return false
	}
	// Beside an early exit, "if you win with fewer than three wounds" only says that the exit was not taken.
	if len(l.page.Choices) > 1 && s.opens("if-won", l) {
		return !s.has("and-if", l)
	}
	return !slices.ContainsFunc(l.Tokens, isFigure) && !s.has("repeated", l) && !s.has("state-of-fight", l)
}

// guessInterruption reads "after two rounds, a horn sounds" where the fight has no other way out.
// It is only offered, since the book does not say that whoever wins sooner reads on too.
func (s *story) guessInterruption(l *line) {
	below := l.page.lines[l.index:]
	if l.hasLinkAbove() || s.count("flight", below)+s.count("points", below[:1])+s.count("foe", below[1:]) > 0 {
		return
	}
	answer := l.page.lastBlock().marking(fmt.Sprintf("when round = %d", s.captured(l, s.all("rounds-over", l)[0], "rounds")), "win")
	answer.Marks = append(answer.Marks, l.marking("win", "free").Marks...)
	l.guessFirst("fight", doubting(true, answer))
}

// followExit says what a guessed exit leads to, where its sentence has no link or holds the paragraph's only one.
func (s *story) followExit(l *line) {
	marks, p := l.likeliest(), l.page
	if len(marks) == 2 && marks[0].Clauses == "free" && len(p.waysOn()) == 1 && strings.HasPrefix(marks[1].Clauses, "when hits") {
		// Its link is in the next sentence, where a winner reads on anyway.
		l.guessFirst("fight", l.marking(marks[1].Clauses, "win"))
		return
	}
	if len(marks) == 2 && marks[0].Clauses == "free" && hasPrefix(marks[1].Clauses, "when ", "after ") && s.offersMoreBelow(l) {
		l.doubtGuesses()
		return
	}
	if len(marks) == 0 || !hasPrefix(marks[0].Clauses, "when ", "after ") || strings.Contains(marks[0].Clauses, "; ") {
		return
	}
	exit := marks[0].Clauses
	isGood := strings.Contains(exit, "hits") || hasPrefix(exit, "when foe wounded", "when attack strength")
	switch {
	case isGood && len(l.Links) == 0 && (s.has("slain", l) || strings.HasPrefix(exit, "when hits in a row") && s.has("crumbles", l)):
		l.guessFirst("fight", l.marking(exit, "win"))
	case strings.Contains(exit, "hits") && len(l.Links) > 0 && len(p.Enemies) == 1 && len(p.waysOn()) == 1:
		// Whoever kills the enemy sooner goes the same way.
		answer := l.marking("win", "free")
		answer.Marks = append(answer.Marks, proposal.Mark{After: p.lastBlock().At(), Clauses: exit + "; win"})
		l.guessFirst("fight", answer)
	case len(l.Links) > 0:
	case s.has("doom", l) || !isGood && !l.hasWayOnBelow() && !strings.HasPrefix(exit, "after "):
		l.guessFirst("fight", l.marking(exit, "end death"))
	default:
		l.doubtGuesses()
	}
}

// offersMoreBelow reports whether an exit leads to a choice, of which its guess marks only the first link.
func (s *story) offersMoreBelow(l *line) bool {
	span := l.span(l.Guesses[0])
	last := span[len(span)-1]
	return len(s.conditionHeads(last)) > 0 && last.next() != nil && len(last.next().Links) > 0 && !s.opens("if-won", last.next())
}

func (l *line) hasWayOnBelow() bool {
	return slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool { return len(later.Links) > 0 })
}

// dropNeedlessTally makes a plain win of "if you win unhurt", where the first wound ends the fight anyway.
func (l *line) dropNeedlessTally() {
	if l.guessesAny(isExit) && l.page.says("when wounded") {
		l.rewriteGuess(func(clause string) bool { return clause == "if "+prose.WoundsTaken+" = 0" })
	}
}

// guessFlight reads any sentence that leaves flight open to the hero. Its link may be in the next one.
func (s *story) guessFlight(p *page) {
	for _, l := range p.lines {
		exit, way := s.flightIn(l), l
		if next := l.next(); len(l.Links) == 0 && next != nil && (len(s.conditionHeads(next)) == 0 || s.has("takes-flight", next)) && !s.has("some-rounds", next) {
			way = next
		}
		if exit == "" || len(way.Links) != 1 || way.Marked || way.says("win") || !way.Unread && way.says("flee") || s.costsMore(way) {
			continue
		}
		answer, asked := way.marking(exit, "free"), way
		if l != way && l.Unread {
			answer.Marks, asked, way.Follows = append(l.marking("free").Marks, answer.Marks...), l, true
		}
		s.offerRule(asked, answer)
	}
}

// flightIn is the exit that a sentence offers, or "". Above the enemy, flight is a way round the fight, unless it waits for some rounds.
func (s *story) flightIn(l *line) string {
	isOpen := s.has("fleeing", l) && s.has("flight-open", l) && !s.has("no-flight", l) && !l.Quoted && !l.Marked
	if !isOpen || s.costsMore(l) || slices.ContainsFunc(l.mentions, (*mention).isCondition) || s.followsWin(l) {
		return ""
	}
	switch rounds := s.all("some-rounds", l); {
	case len(rounds) == 1 && s.has("rounds-past", l):
		return fmt.Sprintf("flee after %d", s.roundsIn(l, rounds[0]))
	case len(rounds) == 0 && (l.index > l.page.lastBlock().index || s.has("mid-fight", l)):
		return "flee"
	}
	return ""
}

// costsMore is false of the wound that fleeing always costs.
func (s *story) costsMore(l *line) bool {
	return len(s.figures(l)) > 0 && (!s.isUsualWound(l) || !s.has("blow-cost", l))
}

// roundsIn reads "three rounds" and "the third round" alike.
func (s *story) roundsIn(l *line, m match) int {
	return max(s.captured(l, m, "rounds"), s.Language.Values("ordinals")[l.Tokens[m.from].Text])
}
