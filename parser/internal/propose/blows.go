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

// This file reads what changes a fight from a sentence's key words and its one figure, whatever their order.

// fightRule is the change of Attack Strength, the cost of a blow or the Defence that a sentence gives, or "".
func (s *story) fightRule(l *line) string {
	figures := s.figures(l)
	switch {
	case len(figures) != 1 || len(l.Links) > 0 || l.Quoted || l.page.lastBlock() == nil:
		return ""
	case l.page.Enemies[0].Kind == schema.DuelEnemy:
		if len(l.page.Enemies) == 1 && s.has("own-guard", l) && s.count("own-guard", l.page.lines) == 1 {
			return fmt.Sprintf("guard %d", figures[0])
		}
		return ""
	case len(s.apartFrom(l, s.all("fight-limit", l), "fight-long")) > 0 || s.has("not-every-round", l) || s.followsWin(l):
		return ""
	case s.has("blow-cost", l) && !s.has("attack-skill", l) && !s.has("attack-strength", l):
		return s.blowCost(l, figures[0])
	}
	// What stands between the stat block and the win is about the fight.
	isWithin := l.index > l.page.lastBlock().index && s.count("if-won", l.page.lines[l.index:]) > 0 && !s.has("repeated", l)
	return s.attackChange(l, s.has("fight-long", l) || (isWithin || s.has("passing-handicap", l)) && !s.has("lasting", l))
}

// withoutLuckAside drops the bracket in "your blows cost 1 point (2 if you are lucky)", since Luck works on any blow.
func (s *story) withoutLuckAside(l *line) *line {
	bracket := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == "(" })
	if bracket < 0 || !s.holdsWord("luck-words", l.Tokens[bracket:]) || !s.has("own-blow", l) {
		return l
	}
	short, sentence := *l, *l.Sentence
	short.Sentence, sentence.Tokens = &sentence, l.Tokens[:bracket]
	return &short
}

// figures lists the amounts in a sentence, but for counts of rounds and what a blow costs anyway.
func (s *story) figures(l *line) (list []int) {
	points, usual := s.all("points", l), slices.Concat(s.all("usual-blow", l), s.all("some-rounds", l), s.all("first-rounds", l))
	for at, t := range l.Tokens {
		if n, isNumber := s.number(t); isNumber && (t.Kind == words.Number || covers(points, at)) && !covers(usual, at) {
			list = append(list, n)
		}
	}
	return list
}

// attackChange counts a change of Skill as one of Attack Strength, if the points come back.
func (s *story) attackChange(l *line, isPassing bool) string {
	figures, isLess := s.figures(l), s.has("attack-down", l)
	isAttack := s.has("attack-strength", l) || isPassing && s.has("attack-skill", l)
	if !isAttack || len(figures) != 1 || len(l.Links) > 0 || s.has("foes-score", l) || s.has("each-blow", l) || s.has("per-head", l) {
		return ""
	}
	switch {
	case isLess && !s.has("attack-up", l):
		return fmt.Sprintf("fight attack -%d", figures[0])
	case !isLess && s.has("attack-gain", l):
		return fmt.Sprintf("fight attack +%d", figures[0])
	}
	return ""
}

func (s *story) blowCost(l *line, cost int) string {
	isAdded := s.has("over-usual", l)
	if isAdded {
		cost += usualDamage
	} else if s.has("under-usual", l) {
		cost = usualDamage - cost
	}
	switch isOwn, isHurt := s.has("own-blow", l), s.has("blow-hurts", l); {
	case cost == usualDamage || cost < 1:
	case isOwn && !isHurt:
		return fmt.Sprintf("fight deal %d", cost)
	case isHurt && !isOwn && s.has("foes-blow", l) && (cost > 1 || s.has("blow-only", l)):
		return fmt.Sprintf("fight take %d", cost)
	}
	return ""
}

// guardedRule puts a rule under the conditions that the reader has guessed. It is nil if they are not all that govern it.
func (s *story) guardedRule(l *line, rule string) []string {
	if rule == "" || len(l.Guesses) > 0 && len(l.Guesses[0].Marks) != 1 {
		return nil
	}
	var guards []string
	if len(l.Guesses) > 0 {
		guards = slices.DeleteFunc(clausesOf(l.Guesses[0].Marks[0]), func(clause string) bool { return !isCondition(clause) && !isOutcome(clause) })
	}
	// Whatever leads up to the riposte, there is only one Defence against it.
	isRiposte := strings.HasPrefix(rule, "guard ") && !slices.ContainsFunc(l.mentions, (*mention).isCondition)
	heads := s.apartFrom(l, s.conditionHeads(l), "own-blow", "foes-blow")
	isGoverned := s.has("answers-a-case", l) || !s.has("fight-long", l) && s.isUnderOpenRule(l)
	if !isRiposte && (len(heads) > len(guards) || len(guards) == 0 && isGoverned) {
		return nil
	}
	return append(guards, rule)
}

// markFightConditions gives such a rule the condition that only the whole book explains: "if you are still on horseback".
func (s *story) markFightConditions(l *line) {
	rule := s.fightRule(l)
	if rule == "" || l.premises == nil || l.likeliest() != nil || l.guards != nil || l.Follows {
		return
	}
	if n := s.sentenceNeed(l); n != nil {
		l.about(proposal.Rule, "condition")
		l.guards = l.marking(n.clause(), rule, "free").Marks
	}
}

// guessEarlyEdge keeps in a hidden counter a bonus that lasts only for the first rounds.
func (s *story) guessEarlyEdge(l *line) {
	rule := s.guardedRule(l, s.attackChange(l, true))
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
