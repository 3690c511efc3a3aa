package propose

import (
	"fmt"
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
			switch rule := s.guardedRule(l, s.fightRule(l)); {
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
			if isByHand && l.countsRounds() || s.has("others-fight", l) {
				l.doubtGuesses()
			}
		}
		if !isByHand && p.Enemies[0].Kind != schema.DuelEnemy {
			s.guessFlight(p)
			s.guessTogether(p)
		}
	}
}

// askByHand leaves to the reader a fight that would be played by other rules than the book's, by others than the hero, or against enemies whom the dice may spare them.
// It reports whether the fight is, or is to be, played by hand.
func (s *story) askByHand(p *page, block *line) bool {
	if slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil && step.Fight.Manual }) {
		s.askLeadIn(p)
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

// askLeadIn has a fight played that is left to the reader only for the "if you want to live" that leads into it.
func (s *story) askLeadIn(p *page) {
	first := slices.IndexFunc(p.lines, func(l *line) bool { return l.Block != nil })
	if first < 1 || p.lines[first].Block.Manual || p.lines[first].Marked || p.lastBlock().Marked {
		return
	}
	l := p.lines[first-1]
	if len(l.premises) == 1 && s.isWish(l.premises[0]) && l.Reading == nil && !l.Unread && !l.Marked {
		s.ask(proposal.Rule, "fight", l, l.marking("free"))
	}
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
	isForSomeRounds := l.index > 0 && s.has("first-rounds", l.page.lines[l.index-1])
	if slices.ContainsFunc(clauses, isFightRule) && (isForSomeRounds || s.has("per-head", l)) {
		return true
	}
	return len(clauses) > 0 && strings.HasPrefix(clauses[0], "foe ") && (l.index > l.page.lastBlock().index || s.isUnderOpenRule(l)) ||
		slices.ContainsFunc(clauses, isExit) && slices.Contains(clauses, "and return")
}

// isOnlyWayOut is true of "if you put an end to this brute, turn to 5", when every other link is an exit that stops the fight early.
func (s *story) isOnlyWayOut(l *line) bool {
	if len(l.Links) != 1 || l.page.Ending != "" || len(s.conditionHeads(l)) > 1 {
		return false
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
func (s *story) guessInterruption(l *line) {
	below := l.page.lines[l.index:]
	if !l.hasLinkAbove() && s.count("flight", below)+s.count("points", below[:1])+s.count("foe", below[1:]) == 0 {
		s.leadOut(l, fmt.Sprintf("after %d rounds", s.captured(l, s.all("rounds-over", l)[0], "rounds")))
	}
}

// leadOut gives an exit all the links from its sentence down to the next case that is no mere wish. It reports whether there are any.
func (s *story) leadOut(l *line, exit string) bool {
	var links []place
	for _, below := range l.page.lines[l.index:] {
		isCase := slices.ContainsFunc(below.premises, func(c *premise) bool { return !s.isChoiceOfReader(c) && !s.clauseOpens("so", c) })
		if below != l && (isCase || below.Marked || below.says("win")) {
			break
		}
		links = append(links, below.links()...)
	}
	// Where the book has no word for whoever wins sooner, they go the same way.
	mayWin := func(link place) bool {
		on := link.choice().On
		return !slices.Contains(links, link) && (on == nil || on.Kind == schema.Win)
	}
	if strings.HasPrefix(exit, "after ") && !slices.ContainsFunc(l.page.links(), mayWin) {
		exit += "; or win"
	}
	var answer proposal.Answer
	if len(links) != 1 || l.Links == nil {
		answer = l.marking("free")
	}
	for _, link := range links {
		answer.Marks = append(answer.Marks, proposal.Mark{After: link.link().At, Clauses: exit})
	}
	if links != nil {
		l.guessFirst("fight", answer)
	}
	return links != nil
}

// guessEarlyEdge keeps in a hidden counter a bonus that lasts only for the first rounds.
func (s *story) guessEarlyEdge(l *line) {
	rule := s.guardedRule(l, s.attackChange(l))
	if rule == nil || s.count("first-rounds", l.page.lines) > 1 {
		l.doubtGuesses()
		return
	}
	change := strings.TrimPrefix(rule[len(rule)-1], "fight attack ")
	rule[len(rule)-1] = fmt.Sprintf("fight attack %s %s", change[:1], prose.EarlyEdge)
	rounds := max(1, s.captured(l, s.all("first-rounds", l)[0], "rounds"))
	answer, block := l.marking(rule...), l.page.lastBlock()
	answer.Marks = append(answer.Marks,
		proposal.Mark{After: block.At(), Clauses: fmt.Sprintf("at the start; %s = %s", prose.EarlyEdge, change[1:])},
		proposal.Mark{After: block.At(), Clauses: fmt.Sprintf("when round = %d; %s = 0", rounds, prose.EarlyEdge)})
	l.guessFirst("fight", answer)
}

// isWholeFightRule is the second opinion on a house rule or an exit: it holds each figure and each "if" of its sentences, and nothing limits it.
func (s *story) isWholeFightRule(l *line, guess proposal.Answer) bool {
	clauses := clausesOf(guess.Marks...)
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

// followExit says what a guessed exit leads to, where its sentence has no link or holds the paragraph's only one.
func (s *story) followExit(l *line) {
	marks, p := l.likeliest(), l.page
	if len(marks) == 2 && marks[0].Clauses == "free" && len(p.waysOn()) == 1 && strings.HasPrefix(marks[1].Clauses, "when hits") {
		// Its link is in the next sentence, where a winner reads on anyway.
		l.guessFirst("fight", l.marking(marks[1].Clauses, "win"))
		return
	}
	if next := l.next(); len(marks) == 1 && l.says("win") && s.roundsIn(l) > 0 && !p.says("after ") && next != nil && len(next.Links) == 1 && s.opens("otherwise", next) {
		// The other side of a win in time is no defeat.
		l.guessFirst("fight", proposal.Answer{Marks: slices.Concat(marks, next.marking(fmt.Sprintf("after %d rounds", s.roundsIn(l))).Marks)})
	}
	if l.guessesAny(isExit) && p.says("when wounded") {
		// The first wound ends the fight, so whoever gets further is unhurt.
		l.rewriteGuess(func(clause string) bool { return clause == "if "+prose.WoundsTaken+" = 0" })
	}
	// The reader's guess binds only the first link of a choice.
	if exit := onlyEarlyExit(marks); exit != "" && p.Enemies[0].Kind != schema.DuelEnemy && s.leadOut(l, exit) {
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

// onlyEarlyExit is the way out of a fight, after some rounds or with the enemy worn down, that is all that some marks say. It is "" if they say more.
func onlyEarlyExit(marks []proposal.Mark) string {
	clauses := slices.Compact(withoutFree(clausesOf(marks...)))
	if len(clauses) != 1 || !hasPrefix(clauses[0], "after ", "when foe <=") {
		return ""
	}
	return clauses[0]
}

func (l *line) hasWayOnBelow() bool {
	return slices.ContainsFunc(l.page.lines[l.index:], func(later *line) bool { return len(later.Links) > 0 })
}
