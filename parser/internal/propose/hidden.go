package propose

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
)

// A guess may lean on a counter that no reader sees: the total of some dice, or the wounds of a fight.
// The reader only names it. Here it is declared, and given the marks that keep it.

// countedAt gives the moment at which each of a fight's counters rises.
var countedAt = map[string]string{prose.WoundsTaken: "each wound", prose.HitsLanded: "each hit"}

func (s *story) completeHiddenCounters() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			var guesses []proposal.Answer
			for _, guess := range l.Guesses {
				if uses(guess, prose.DiceTotal) {
					guess = withDiceTotal(guess)
					guess.Doubtful = guess.Doubtful || l.leavesALink(guess)
				}
				if uses(guess, prose.WoundsTaken) && len(p.waysOn()) == 1 && p.lastBlock() != nil {
					guess.Marks = p.keepingTheWayOpen(guess.Marks)
				}
				if guess.Marks != nil {
					guesses = append(guesses, s.withCounters(guess, p))
				}
			}
			l.Guesses = guesses
		}
	}
}

// keepingTheWayOpen is for "if you win, turn to 5, but lose 1 SKILL if you were wounded". On the link, the condition would bar it too.
func (p *page) keepingTheWayOpen(marks []proposal.Mark) []proposal.Mark {
	var moved []proposal.Mark
	for _, mark := range marks {
		if p.linkUnder(mark).line != nil && slices.ContainsFunc(clausesOf(mark), isCondition) {
			moved = append(moved, proposal.Mark{After: p.lastBlock().At(), Clauses: strings.TrimSuffix(mark.Clauses, "; free")})
			mark.Clauses = "win; free"
		}
		moved = append(moved, mark)
	}
	return moved
}

// leavesALink reports whether an unread link follows those that an answer marks. It is most likely one more outcome.
func (l *line) leavesALink(answer proposal.Answer) bool {
	span := l.span(answer)
	next := span[len(span)-1].next()
	return next != nil && next.Unread && len(next.Links) > 0
}

func uses(answer proposal.Answer, counter string) bool {
	return slices.ContainsFunc(answer.Marks, func(mark proposal.Mark) bool { return strings.Contains(mark.Clauses, counter) })
}

func (s *story) withCounters(answer proposal.Answer, p *page) proposal.Answer {
	for _, id := range prose.HiddenCounters {
		if !uses(answer, id) {
			continue
		}
		_, declared := s.Names.Thing(id)
		if !declared {
			answer.Settings = append(answer.Settings, proposal.Setting{Path: []string{"counters", id}, Value: map[string]any{"hidden": true}})
		}
		block := p.lastBlock()
		if block == nil || strings.Contains(strings.Join(block.Reading, ";"), id) {
			continue
		}
		if countedAt[id] != "" || id == prose.WayOut {
			answer.Marks = slices.Concat(answer.Marks, block.marking("at the start", id+" = 0").Marks)
		}
		if countedAt[id] != "" {
			answer.Marks = slices.Concat(answer.Marks, block.marking(countedAt[id], id+" +1").Marks)
		}
	}
	return answer
}

// withDiceTotal rewrites a roll that something is added to. An outcome knows only the dice, so each becomes a condition on the total.
// The result has no marks unless the answer holds one roll or test, and its outcomes.
func withDiceTotal(answer proposal.Answer) proposal.Answer {
	var roll summedRoll
	answer.Marks = slices.Clone(answer.Marks)
	for i, mark := range answer.Marks {
		clauses := clausesOf(mark)
		for n, clause := range clauses {
			clauses[n] = roll.rewrite(clause)
		}
		if !slices.Contains(clauses, "free") {
			clauses = append(clauses, "free")
		}
		answer.Marks[i].Clauses = strings.Join(clauses, "; ")
	}
	if roll.rolls != 1 || roll.outcomes == nil {
		return proposal.Answer{}
	}
	// As conditions, the outcomes would hide from lint a total that leads nowhere.
	answer.Doubtful = answer.Doubtful || roll.hasGap()
	return answer
}

// summedRoll is what the clauses so far have said of a roll.
type summedRoll struct {
	rolls int
	// against is the score, for a test.
	against string
	// outcomes are the conditions so far, and totals the ranges that they cover.
	outcomes []string
	totals   [][2]int
}

func (r *summedRoll) rewrite(clause string) string {
	word, rest, _ := strings.Cut(clause, " ")
	condition := ""
	switch {
	case word == "roll":
		r.rolls++
		return prose.DiceTotal + " = " + rest
	case word == "test":
		r.rolls++
		score, dice, _ := strings.Cut(rest, " ")
		if !strings.Contains(dice, "d") {
			dice = "2d6" + dice
		}
		r.against = score
		return prose.DiceTotal + " = " + dice
	case clause == "pass":
		condition = prose.DiceTotal + " <= " + r.against
	case clause == "fail":
		condition = prose.DiceTotal + " > " + r.against
	case clause == "on other":
		condition, r.totals = "not ("+strings.Join(r.outcomes, " or ")+")", nil
	case word == "on":
		condition = r.among(rest)
	default:
		return clause
	}
	r.outcomes = append(r.outcomes, condition)
	return "if " + condition
}

// among is the condition for some faces, as `on` writes them: "2-, 3-5, 7, 9+".
func (r *summedRoll) among(faces string) string {
	var cases []string
	for span := range strings.SplitSeq(faces, ", ") {
		first, last, isRange := strings.Cut(strings.TrimSuffix(span, "+"), "-")
		low, _ := strconv.Atoi(first)
		high, _ := strconv.Atoi(last)
		var condition string
		switch {
		case strings.HasSuffix(span, "+"):
			condition, high = fmt.Sprintf("%s >= %d", prose.DiceTotal, low), math.MaxInt32
		case !isRange:
			condition, high = fmt.Sprintf("%s = %s", prose.DiceTotal, span), low
		case last == "":
			condition, low, high = fmt.Sprintf("%s <= %d", prose.DiceTotal, low), 0, low
		default:
			condition = fmt.Sprintf("%[1]s >= %[2]d and %[1]s <= %[3]d", prose.DiceTotal, low, high)
		}
		cases, r.totals = append(cases, condition), append(r.totals, [2]int{low, high})
	}
	return strings.Join(cases, " or ")
}

func (r *summedRoll) hasGap() bool {
	slices.SortFunc(r.totals, func(a, b [2]int) int { return cmp.Compare(a[0], b[0]) })
	for i := 1; i < len(r.totals); i++ {
		if r.totals[i][0] > r.totals[i-1][1]+1 {
			return true
		}
	}
	return false
}
