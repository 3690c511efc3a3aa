package propose

import (
	"slices"
	"strings"
)

// guessAtFights adds what the shape of a paragraph tells of its fight, whatever the wording.
func (s *story) guessAtFights() {
	for _, p := range s.pages {
		block := p.lastBlock()
		if len(p.Enemies) == 0 || block == nil {
			continue
		}
		for _, l := range p.lines {
			switch {
			case !l.Unread || l.Marked || l.Follows || l.Block != nil || l.likeliest() != nil:
			case l.index > block.index && s.isOnlyWayOut(l):
				l.guessFirst("win", l.marking("win", "free"))
			case s.has("whole-fight", l):
				s.guessAttackStrength(l)
			}
		}
	}
}

// isOnlyWayOut is true of "if you put an end to this brute, turn to 5", when no other link or ending follows the fight.
func (s *story) isOnlyWayOut(l *line) bool {
	isOnlyLink := len(l.Links) == 1 && len(l.page.Choices) == 1 && l.page.Ending == ""
	return isOnlyLink && len(s.conditionHeads(l)) <= 1 && !slices.ContainsFunc(l.Tokens, isFigure) &&
		!slices.ContainsFunc([]string{"loss", "sheet", "repeated", "state-of-fight", "wish"}, func(hint string) bool { return s.has(hint, l) })
}

// guessAttackStrength reads "lose 2 SKILL for the whole fight" as a fight rule, since the points come back.
func (s *story) guessAttackStrength(l *line) {
	if len(l.Guesses) == 0 || len(l.Guesses[0].Marks) != 1 || len(l.Links) > 0 || s.has("anothers", l) || s.has("repeated", l) {
		return
	}
	clauses := clausesOf(l.Guesses[0].Marks[0])
	change, isSkill := strings.CutPrefix(clauses[len(clauses)-1], "skill ")
	conditions := clauses[:len(clauses)-1]
	isWhole := len(s.conditionHeads(l)) == len(conditions) && len(s.all("points", l)) <= 1
	if isSkill && isWhole && !slices.ContainsFunc(conditions, func(clause string) bool { return !isCondition(clause) }) {
		l.guessFirst("fight", l.marking(append(conditions, "fight attack "+change)...))
	}
}
