package propose

import (
	"fmt"
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/prose"
)

// markLoosePoints places the changes to scores that the reader of prose understands, but cannot tie to the rest of their sentence.
func (s *story) markLoosePoints() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			switch {
			case !l.Unread || l.Marked || l.Follows || l.Quoted || l.asked || l.Block != nil || l.guards != nil:
			case l.effects == nil && s.markCostOfChoice(l), l.likeliest() != nil:
			case l.effects != nil:
				s.keepChanges(l)
			case len(l.Links) > 0:
				s.markChangeBeforeCase(l)
			}
		}
	}
}

// keepChanges adds the points of "you take the shield (add 1 SKILL)" to the mark for the thing, which would silence them.
func (s *story) keepChanges(l *line) {
	if len(l.Guesses) == 0 || len(l.span(l.Guesses[0])) > 1 || !s.has("points", l) {
		return
	}
	clauses := l.clausesIn(l.Guesses[0])
	isGoverned := slices.ContainsFunc(clauses, func(clause string) bool { return !isEffect(clause) && clause != "free" })
	isOptional := slices.ContainsFunc(l.effects, func(clause string) bool { return hasPrefix(clause, "may ") })
	changes := slices.DeleteFunc(clauses, func(clause string) bool { return !isChange(clause) || overlaps(l.effects, clause) })
	if !isGoverned && !isOptional && !s.isInFight(l) && s.accountsFor(l, slices.Concat(l.effects, changes)) {
		for _, clause := range changes {
			l.effect(clause, clause)
		}
	}
}

// markCostOfChoice puts on its link the loss in "If you would rather run, you lose 2 STAMINA. Turn to 5."
func (s *story) markCostOfChoice(l *line) bool {
	next := l.next()
	isWished := len(l.premises) == 1 && s.opens("if", l) && s.isWish(l.premises[0]) && len(l.Links) == 0 && len(l.page.waysOn()) > 1
	isLinked := next != nil && !next.Marked && len(next.Links) == 1 && (next.premises == nil || s.opens("yes", next))
	if !isWished || !isLinked || s.onlyChange(l) == "" || s.bears(l, "limit", "repeated", "anothers", "for-a-while") || s.isInFight(l) {
		return false
	}
	l.about(proposal.Rule, "cost of a choice")
	l.guards = []proposal.Mark{l.settling().Marks[0], {After: next.Links[0].At, Clauses: s.onlyChange(l)}}
	l.doubtGuesses()
	return true
}

// markChangeBeforeCase reads the loss in "lose 2 STAMINA, and if it falls to zero, turn to 5". The link is still asked about.
func (s *story) markChangeBeforeCase(l *line) {
	named, cases := s.all("named-points", l), s.all("at-zero", l)
	if clause := s.namedChange(l, named); clause != "" && len(cases) == 1 && named[0].to <= cases[0].from && len(s.conditionHeads(l)) == 1 && !s.isInFight(l) {
		l.about(proposal.Thing, "loss before a case")
		l.guards = []proposal.Mark{{After: l.Place(named[0].from, named[0].to), Clauses: clause}}
	}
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
	if len(named) != 1 || s.bears(l, "limit", "repeated", "anothers", "dice-word", "no-change", "for-a-while", "either", "promised") {
		return ""
	}
	score, sign := s.scoreAt(l, named[0].captured("name")), prose.TrendOf(s.Language, l.Tokens, named[0].from, named[0].to).Sign()
	if score == "" || sign == "" {
		return ""
	}
	return fmt.Sprintf("%s %s%d", score, sign, s.captured(l, named[0], "points"))
}
