package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
)

// markLoosePoints is the last resort for "3 STAMINA points" in wording that no grammar knows.
// The words round the figure need only say which way it goes, and hold nothing that could limit it.
func (s *story) markLoosePoints() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			switch {
			case !l.Unread || l.Marked || l.Follows || l.Quoted || l.asked || l.Block != nil || l.likeliest() != nil || l.guards != nil:
			case l.effects != nil:
				s.keepChanges(l)
			case len(l.Links) > 0:
				s.markChangeBeforeCase(l)
			case l.reading == nil && !s.markCostOfChoice(l):
				s.markLooseChange(l)
			}
		}
	}
}

func (s *story) markLooseChange(l *line) {
	clause := s.looseChange(l)
	if clause != "" && !s.isConditional(l, s.all("named-points", l)[0].from) && !overlaps(l.Withheld, clause) && !s.describesDrink(l) && !s.isInFight(l) && !s.isUnderOpenRule(l) {
		l.about(proposal.Rule, "rule amid the story")
		l.effect(clause, clause)
	}
}

// guessedChanges are the changes in the reader's first guess, or nil if that has a condition or an outcome, or goes on below.
func (l *line) guessedChanges() []string {
	if len(l.Guesses) == 0 || len(l.span(l.Guesses[0])) > 1 {
		return nil
	}
	clauses := l.clausesIn(l.Guesses[0])
	if slices.ContainsFunc(clauses, func(clause string) bool { return !isEffect(clause) && clause != "free" }) {
		return nil
	}
	return slices.DeleteFunc(clauses, func(clause string) bool { return !isChange(clause) })
}

// keepChanges adds the points of "you take the shield (add 1 SKILL)" to the mark for the thing, which would silence them.
func (s *story) keepChanges(l *line) {
	changes := slices.DeleteFunc(l.guessedChanges(), func(clause string) bool { return overlaps(l.effects, clause) })
	isOptional := slices.ContainsFunc(l.effects, func(clause string) bool { return hasPrefix(clause, "may ") })
	if len(changes) > 0 && !isOptional && s.has("points", l) && !s.isInFight(l) && s.accountsFor(l, slices.Concat(l.effects, changes)) {
		for _, clause := range changes {
			l.effect(clause, clause)
		}
	}
}

// markChangeBeforeCase reads the loss in "lose 2 STAMINA, and if it falls to zero, turn to 5". The link is still asked about.
func (s *story) markChangeBeforeCase(l *line) {
	named, cases := s.all("named-points", l), s.all("at-zero", l)
	if clause := s.namedChange(l, named); clause != "" && len(cases) == 1 && named[0].to <= cases[0].from && len(s.conditionHeads(l)) == 1 && !s.isInFight(l) {
		l.about(proposal.Thing, "loss before a case")
		l.guards = []proposal.Mark{{After: l.Place(named[0].from, named[0].to), Clauses: clause}}
	}
}

// markCostOfChoice reads "If you squeeze through, you lose 2 STAMINA. Turn to 5", where other choices stand above.
func (s *story) markCostOfChoice(l *line) bool {
	const within = 2
	changes, below := l.guessedChanges(), l.page.lines[l.index+1:]
	i := slices.IndexFunc(below, func(later *line) bool {
		return len(later.Links) > 0 || later.Unread || later.reading != nil || s.has("if", later)
	})
	if len(changes) == 0 || i < 0 || i >= within || len(below[i].Links) == 0 || len(l.page.waysOn()) == len(below[i].Links) || below[i].Marked || below[i].Unread {
		return false
	}
	isChosen := len(l.premises) == 1 && s.isWish(l.premises[0]) && !s.has("unwilling", l) && (!s.has("if", below[i]) || s.opens("so-chosen", below[i]))
	if !isChosen || s.isInFight(l) || !s.accountsFor(l, append(changes, "if chosen")) {
		return false
	}
	l.about(proposal.Rule, "cost of a choice")
	l.guards = l.marking("free").Marks
	for _, link := range below[i].Links {
		l.guards = append(l.guards, proposal.Mark{After: link.At, Clauses: strings.Join(changes, "; ")})
	}
	return true
}

// looseChange is the one change to a score that a sentence tells of, or "".
func (s *story) looseChange(l *line) string {
	clause := s.namedChange(l, s.all("named-points", l))
	if clause == "" || s.has("may", l) || !s.holdsFigures(l, []string{clause}) {
		return ""
	}
	return clause
}

func (s *story) namedChange(l *line, named []match) string {
	if len(named) != 1 || s.bears(l, "limit", "repeated", "anothers", "dice-word", "no-change") {
		return ""
	}
	score, points := s.scoreAt(l, named[0].captured("name")), s.captured(l, named[0], "points")
	loses, gains := s.has("losing", l), s.has("gaining", l)
	clause := fmt.Sprintf("%s +%d", score, points)
	if loses {
		clause = fmt.Sprintf("%s -%d", score, points)
	}
	if score == "" || loses == gains {
		return ""
	}
	return clause
}

// isConditional reports whether an "if" may govern a token. One that is not about the hero, and is over by a colon, only tells the story.
func (s *story) isConditional(l *line, at int) bool {
	return s.opens("otherwise", l) || s.opens("yes", l) || slices.ContainsFunc(s.realHeads(l), func(head match) bool {
		isOver := head.to < at && slices.ContainsFunc(l.Tokens[head.to:at], func(t words.Token) bool { return t.Text == ":" })
		return !isOver || head.from == 0 || s.matchAt(s.pattern("reader"), l, head.to) > 0
	})
}
