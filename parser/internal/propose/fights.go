package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// guessAtFights adds what the shape of a paragraph tells of its fight, whatever the wording.
func (s *story) guessAtFights() {
	for _, p := range s.pages {
		block := p.lastBlock()
		if len(p.Enemies) == 0 || block == nil {
			continue
		}
		isByHand := s.askByHand(p, block)
		for _, l := range p.lines {
			if !l.Unread || l.Marked || l.Follows || l.Block != nil {
				continue
			}
			plain := s.withoutLuckAside(l)
			switch rule := s.guardedRule(plain, s.fightRule(plain)); {
			case l.index > block.index && s.opens("rounds-over", l) && !l.guessesRule():
				s.guessInterruption(l)
			case s.has("first-rounds", l):
				s.guessEarlyEdge(l)
			case rule != nil && !l.guessesAny(isFightRule) && !l.guessesAny(isMoment):
				l.guessFirst("fight", l.marking(rule...))
			case l.likeliest() != nil && s.overreaches(l):
				l.doubtGuesses()
			case l.likeliest() != nil:
			case l.index > block.index && s.isOnlyWayOut(l):
				l.guessFirst("win", l.marking("win", "free"))
			case len(l.Guesses) > 0 && s.isWholeFightRule(l, l.Guesses[0]):
				l.trustGuess()
			}
			s.followExit(l)
			l.dropNeedlessTally()
			if isByHand && l.countsRounds() || s.has("others-fight", l) {
				l.doubtGuesses()
			}
		}
		if !isByHand && p.Enemies[0].Kind != schema.DuelEnemy {
			s.guessFlight(p)
			if len(p.Enemies) > 1 {
				s.guessTogether(p)
			}
		}
	}
}

// guessTogether finds the sentence that sets all the enemies on the hero at once. If it says more, the rule goes on the stat block.
func (s *story) guessTogether(p *page) {
	isInTurn := func(l *line) bool {
		return s.has("in-turn", l) || slices.ContainsFunc(s.all("in-groups", l), func(m match) bool { return s.captured(l, m, "size") < len(p.Enemies) })
	}
	i := slices.IndexFunc(p.lines, func(l *line) bool {
		return s.has("at-once", l) && s.has("assailing", l) && !s.has("singly", l) && !l.Quoted && !l.Marked && !s.followsWin(l)
	})
	first := slices.IndexFunc(p.lines, func(l *line) bool { return l.Block != nil })
	// Between two stat blocks, it tells of an enemy who joins in later.
	if i < 0 || first < i && i < p.lastBlock().index || p.says("fight together") || slices.ContainsFunc(p.lines, isInTurn) {
		return
	}
	l := p.lines[i]
	if !l.Unread || l.guessesRule() || len(l.Links) > 0 || s.has("points", l) || s.has("dice-word", l) {
		l = p.lastBlock()
	}
	s.offerRule(l, l.marking("fight together"))
}

// offerRule puts an answer first, even where the reader saw nothing to ask.
func (s *story) offerRule(l *line, answer proposal.Answer) {
	if l.Unread && l.Block == nil {
		l.Follows = false
		l.guessFirst("fight", answer)
	} else if !l.Unread {
		s.ask(proposal.Rule, "fight", l, answer)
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

// askByHand leaves to the reader a fight that would be played by other rules than the book's, by others than the hero, or against enemies whom the dice may spare them.
// It reports whether the fight is, or is to be, played by hand.
func (s *story) askByHand(p *page, block *line) bool {
	if slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil && step.Fight.Manual }) {
		return true
	}
	isOtherwise := slices.ContainsFunc(p.lines, func(l *line) bool {
		return l.Unread && s.has("picks-foes", l) && s.has("dice-word", l) || s.namesOtherRules(l) || !l.dismissed() && s.has("others-fight", l)
	})
	if isOtherwise && !block.Unread {
		s.ask(proposal.Rule, "fight by hand", block, block.marking("fight manual"))
	}
	return isOtherwise
}

func (s *story) namesOtherRules(l *line) bool {
	return !l.dismissed() && slices.ContainsFunc(s.all("other-rules", l), func(m match) bool {
		name := l.Tokens[m.captured("name")]
		return name.Is(words.Capital) && !s.set("usual-rules")[name.Text]
	})
}

// countsRounds reports whether a likely guess leans on a counter that only a played fight keeps.
func (l *line) countsRounds() bool {
	isUsed := func(counter string) bool { return uses(l.Guesses[0], counter) }
	return l.likeliest() != nil && slices.ContainsFunc([]string{prose.WoundsTaken, prose.HitsLanded, prose.EarlyEdge, prose.WayOut}, isUsed)
}

// overreaches reports whether a likely guess leaves out a limit of the sentence above or a "for each", or leaves a fight only to come back to it.
func (s *story) overreaches(l *line) bool {
	clauses := l.clausesIn(l.Guesses[0])
	isAboveFight := l.index < l.page.lastBlock().index
	isForSomeRounds := l.index > 0 && s.has("first-rounds", l.page.lines[l.index-1])
	if slices.ContainsFunc(clauses, isFightRule) && (isForSomeRounds || s.has("per-head", l)) {
		return true
	}
	return len(clauses) > 0 && strings.HasPrefix(clauses[0], "foe ") && (!isAboveFight || s.isUnderOpenRule(l)) ||
		slices.ContainsFunc(clauses, isExit) && slices.Contains(clauses, "and return")
}

// isWholeFightRule is the second opinion on a house rule or an exit: it holds each figure and each "if" of its sentences, and nothing limits it.
func (s *story) isWholeFightRule(l *line, guess proposal.Answer) bool {
	var clauses []string
	for _, mark := range guess.Marks {
		clauses = append(clauses, clausesOf(mark)...)
	}
	cases, changes, isRule := 0, 0, false
	for _, clause := range clauses {
		isRule = isRule || isMoment(clause) || hasPrefix(clause, "when ", "after ", "fight deal ", "fight take ", "fight together") || strings.HasPrefix(clause, "foe ") && isCondition(clauses[0])
		if isMoment(clause) || isExit(clause) || isOutcome(clause) || isCondition(clause) || hasPrefix(clause, "fight deal ", "fight take ") {
			cases++
		}
		if isEffect(clause) || hasPrefix(clause, "foe ", "fight ", "when ") {
			changes++
		}
	}
	isHeros := func(clause string) bool { return isEffect(clause) && !strings.HasPrefix(clause, "damage ") }
	for _, part := range l.span(guess) {
		if !part.Unread {
			continue
		}
		cases -= len(s.conditionHeads(part)) + len(s.all("and-if", part))
		changes -= len(s.all("points", part)) - len(s.all("usual-wound", part))
		isMisled := s.has("anothers", part) && slices.ContainsFunc(clauses, isHeros)
		if part.clausesIn(guess) == nil || isMisled || s.has("fight-limit", part) || !s.holdsFigures(part, clauses) {
			return false
		}
	}
	// Whoever heals in a fight is far more often the enemy, and one point is more often added to a wound than put in its place.
	isUnlikely := func(clause string) bool {
		return hasPrefix(clause, "stamina +") || clause == "damage = 1" && clauses[0] == "each wound"
	}
	return isRule && cases >= 0 && changes >= 0 && !slices.ContainsFunc(clauses, isUnlikely)
}
