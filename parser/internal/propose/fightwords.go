package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// fightRule is the change of Attack Strength or the Defence that a sentence's key words and one figure give, in any order, or "".
func (s *story) fightRule(l *line) string {
	figures, p := s.figures(l), l.page
	switch {
	case len(figures) != 1 || len(l.Links) > 0 || l.Quoted || len(p.Enemies) == 0 || p.lastBlock() == nil:
	case s.has("own-guard", l) && p.Enemies[0].Kind == schema.DuelEnemy && len(p.Enemies) == 1 && s.count("own-guard", p.lines) == 1:
		return fmt.Sprintf("guard %d", figures[0])
	case p.Enemies[0].Kind == schema.DuelEnemy || s.has("not-every-round", l) || s.followsWin(l):
	case len(s.apartFrom(l, s.all("fight-limit", l), "fight-long")) == 0:
		return s.attackChange(l)
	}
	return ""
}

// figures lists the amounts in a sentence, but for counts of rounds and what a blow costs anyway.
func (s *story) figures(l *line) (list []int) {
	points, usual := s.all("points", l), slices.Concat(s.all("usual-blow", l), s.all("some-rounds", l))
	for at, t := range l.Tokens {
		if n, isNumber := s.number(t); isNumber && (t.Kind == words.Number || covers(points, at)) && !covers(usual, at) {
			list = append(list, n)
		}
	}
	return list
}

// attackChange takes a change of Skill for one of Attack Strength if the points come back, as they do between a stat block and its win.
func (s *story) attackChange(l *line) string {
	isWithin := l.index > l.page.lastBlock().index && s.count("if-won", l.page.lines[l.index:]) > 0 && !s.has("repeated", l)
	isPassing := s.has("fight-long", l) || s.has("first-rounds", l) || (isWithin || s.has("passing-handicap", l)) && !s.has("lasting", l)
	isAttack := s.has("attack-strength", l) || isPassing && s.has("attack-skill", l)
	switch figures, isLess := s.figures(l), s.has("attack-down", l); {
	case !isAttack || len(figures) != 1 || len(l.Links) > 0 || s.has("foes-score", l) || s.has("each-blow", l) || s.has("per-head", l):
	case isLess && !s.has("attack-up", l):
		return fmt.Sprintf("fight attack -%d", figures[0])
	case !isLess && s.has("attack-gain", l):
		return fmt.Sprintf("fight attack +%d", figures[0])
	}
	return ""
}

// guardedRule puts a rule under the conditions that the reader has guessed. It is nil if they are not all that govern it.
func (s *story) guardedRule(l *line, rule string) (guards []string) {
	if rule == "" || len(l.Guesses) > 0 && len(l.Guesses[0].Marks) != 1 {
		return nil
	}
	if len(l.Guesses) > 0 {
		guards = slices.DeleteFunc(l.clausesIn(l.Guesses[0]), func(clause string) bool { return !isCondition(clause) && !isOutcome(clause) })
	}
	// Whatever leads up to the riposte, there is only one Defence against it.
	isRiposte := strings.HasPrefix(rule, "guard ") && !slices.ContainsFunc(l.mentions, (*mention).isCondition)
	heads := s.apartFrom(l, s.conditionHeads(l), "so-that")
	isGoverned := s.has("answers-a-case", l) || !s.has("fight-long", l) && s.isUnderOpenRule(l)
	if !isRiposte && (len(heads) > len(guards) || len(guards) == 0 && isGoverned) {
		return nil
	}
	return append(guards, rule)
}

// markFightCondition gives such a rule a condition that only the whole book explains, such as who the hero is.
func (s *story) markFightCondition(l *line) {
	if l.premises == nil || l.likeliest() != nil || l.guards != nil || l.Follows {
		return
	}
	rule := s.fightRule(l)
	if rule == "" {
		return
	}
	if n := s.sentenceNeed(l); n != nil {
		l.about(proposal.Rule, "condition")
		l.guards = l.marking(n.clause(), rule, "free").Marks
	}
}

// guessFlight reads any sentence that leaves flight open, with its link or the next sentence's. Above the enemy, it may be a way round the fight.
func (s *story) guessFlight(p *page) {
	for _, l := range p.lines {
		if !s.has("fleeing", l) || s.has("no-flight", l) || l.Quoted || slices.ContainsFunc(l.mentions, (*mention).isCondition) || s.followsWin(l) {
			continue
		}
		exit, way := "flee", l
		if next := l.next(); len(l.Links) == 0 && next != nil && (len(s.conditionHeads(next)) == 0 && !s.has("some-rounds", next) || s.has("takes-flight", next)) {
			way = next
		}
		if rounds := s.roundsIn(l); rounds > 0 {
			exit = fmt.Sprintf("flee after %d", rounds)
		}
		isOpen := s.has("flight-open", l) && (exit != "flee" || l.index > p.lastBlock().index || s.has("mid-fight", l))
		isRead := l.Marked || way.Marked || way.says("win") || !way.Unread && way.says("flee")
		if isOpen && !isRead && len(way.Links) == 1 && len(s.figures(l))+len(s.figures(way)) == 0 {
			s.offerRule(way, exit, "free")
			l.repeats = l != way // the link's mark says it all
		}
	}
}

// roundsIn reads "three rounds", "the third round" and "fewer than four rounds" alike.
func (s *story) roundsIn(l *line) int {
	if all := s.all("some-rounds", l); len(all) > 0 {
		return max(s.captured(l, all[0], "rounds"), s.ordinals[l.Tokens[all[0].from].Text]) - len(s.all("fewer-rounds", l))
	}
	return 0
}

// guessTogether finds the sentence that sets all the enemies on the hero at once. If it says more, the rule goes on the stat block.
func (s *story) guessTogether(p *page) {
	isInTurn := func(l *line) bool {
		return s.has("in-turn", l) || slices.ContainsFunc(s.all("in-groups", l), func(m match) bool { return s.captured(l, m, "size") < len(p.Enemies) })
	}
	i := slices.IndexFunc(p.lines, func(l *line) bool {
		return s.has("at-once", l) && s.has("assailing", l) && !s.has("singly", l) && !l.Quoted && !l.Marked && !s.followsWin(l)
	})
	if i < 0 || len(p.Enemies) < 2 || p.says("fight together") || slices.ContainsFunc(p.lines, isInTurn) {
		return
	}
	l := p.lines[i]
	if !l.Unread || l.Follows || l.guessesRule() || len(l.Links) > 0 || s.has("points", l) || s.has("dice-word", l) {
		l = p.lastBlock()
	}
	s.offerRule(l, "fight together")
}

// offerRule puts an answer first, or asks even where the reader saw nothing to doubt.
func (s *story) offerRule(l *line, clauses ...string) {
	if !l.Unread {
		s.ask(proposal.Rule, "fight", l, l.marking(clauses...))
	} else if l.Block == nil {
		l.guessFirst("fight", l.marking(clauses...))
	}
}

// says reports whether a sentence is read, or likely to be, with a clause that starts so.
func (l *line) says(start string) bool {
	starts := func(clause string) bool { return strings.HasPrefix(clause, start) }
	return slices.ContainsFunc(l.Reading, starts) || l.guessesAny(starts)
}

func (p *page) says(start string) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool { return l.says(start) })
}

// followsWin reports whether the story has gone on past the last fight by the end of a sentence.
func (s *story) followsWin(l *line) bool {
	return slices.ContainsFunc(l.page.lines[min(l.page.lastBlock().index, l.index):l.index+1], func(above *line) bool {
		return len(above.Links) == 0 && (above.says("win") || s.opens("if-won", above))
	})
}
