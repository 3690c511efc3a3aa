package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// toldSystem is what a book's opening chapter tells of its rules.
type toldSystem struct {
	// starts holds the dice of each score that is rolled for a new hero.
	starts map[string]schema.Dice
	// clash is the dice that both sides add to the same score in a round, and wound what the lower total costs.
	clash, wound int
	// isWhole is set if nothing else is told of dice or of fights.
	isWhole bool
}

// readOpening looks for the rules of a system with two scores. A rule that it cannot place, such as armour or a table, leaves it short of whole.
func (s *story) readOpening(skill, life string) toldSystem {
	told := toldSystem{starts: map[string]schema.Dice{}}
	var clashes []int
	isCompared, strays := false, 0
	for _, p := range s.sections {
		strays += s.count("other-fight-rule", p.lines)
		for _, l := range p.lines {
			isCompared = isCompared || s.has("higher-wins", l)
			for _, m := range s.all("round-lost", l) {
				points := s.captured(l, m, "points")
				if !l.names(life) || told.wound != 0 && told.wound != points {
					strays++
				}
				told.wound = points
			}
			if !s.has("dice-word", l) {
				continue
			}
			dice, score := s.diceTold(l, skill, life)
			_, isKnown := told.starts[score]
			switch {
			case dice.Count == 0 || score == "":
				strays++
			case score == skill && dice.Bonus == 0 && s.count("attack-total", l.andNext(2)) > 0:
				clashes = append(clashes, dice.Count)
			case isKnown:
				strays++
			default:
				told.starts[score] = dice
			}
		}
	}
	if len(slices.Compact(clashes)) == 1 {
		told.clash = clashes[0]
	}
	told.isWhole = strays == 0 && isCompared && told.clash > 0 && told.wound > 0
	return told
}

// statesStart reports whether the opening gives a score's starting value as a plain figure.
func (s *story) statesStart(id string) bool {
	return slices.ContainsFunc(s.sections, func(p *page) bool {
		return slices.ContainsFunc(p.lines, func(l *line) bool { return s.has("score-start", l) && l.names(id) })
	})
}

// diceTold reads "roll two dice and add 12", with the first score that it or the next sentence names.
func (s *story) diceTold(l *line, scores ...string) (dice schema.Dice, score string) {
	throws := s.all("throw", l)
	if len(throws) != 1 {
		return dice, ""
	}
	dice = schema.Dice{Count: max(1, s.captured(l, throws[0], "dice")), Sides: 6}
	for _, near := range l.andNext(2) {
		if near != l && s.has("dice-word", near) {
			break
		}
		for _, m := range s.all("plus", near) {
			dice.Bonus += s.captured(near, m, "plus")
		}
		if named := slices.IndexFunc(scores, near.names); named >= 0 && score == "" {
			score = scores[named]
		}
	}
	return dice, score
}

// names reports whether a sentence holds the last word of a score's id.
func (l *line) names(id string) bool {
	word := id[strings.LastIndex(id, "-")+1:]
	return slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return fold.ID(t.Text) == word })
}
