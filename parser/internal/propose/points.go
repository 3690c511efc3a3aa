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
			case s.has("points", l) && !s.keepChanges(l):
				s.markClearChanges(l)
			}
		}
	}
}

// keepChanges adds the points of "you take the shield (add 1 SKILL)" to the mark for the thing, which would silence them.
// It reports whether that mark then says all.
func (s *story) keepChanges(l *line) bool {
	guards, changes := l.guardsAndChanges()
	changes = slices.DeleteFunc(changes, func(clause string) bool { return overlaps(l.effects, clause) })
	isOptional := slices.ContainsFunc(l.effects, func(clause string) bool { return hasPrefix(clause, "may ") })
	if l.effects == nil || guards != nil || isOptional || s.isInFight(l) || !s.accountsFor(l, slices.Concat(l.effects, changes)) {
		return l.effects != nil && s.describesDrink(l)
	}
	for _, clause := range changes {
		l.effect(clause, clause)
	}
	return true
}

// markCostOfChoice puts on the links that follow it the loss in "If you would rather run, you lose 2 STAMINA. Turn to 5."
func (s *story) markCostOfChoice(l *line) bool {
	isWished := len(l.premises) == 1 && s.opens("if", l) && s.isChoiceOfReader(l.premises[0]) && len(l.Links) == 0 && len(l.page.waysOn()) > 1
	if !isWished || s.bears(l, "repeated", "anothers", "for-a-while") || s.isInFight(l) {
		return false
	}
	change, links, isWhole := s.onlyChange(l), s.linksOfCase(l), !s.bears(l, "limit")
	if change == "" || links == nil || !isWhole && !s.has("new-part", l) {
		return false
	}
	l.about(proposal.Rule, "cost of a choice")
	l.guards, l.isPartial = l.settling().Marks, !isWhole
	for _, link := range links {
		l.guards = append(l.guards, proposal.Mark{After: link.link().At, Clauses: change})
	}
	l.doubtGuesses()
	return true
}

// linksOfCase lists the links of the first sentence below a case that has any, unless another case comes first.
func (s *story) linksOfCase(l *line) []place {
	for _, below := range l.andNext(3)[1:] {
		isSameCase := below.premises == nil || s.opens("yes", below) || s.opens("if", below) && s.has("survives", below)
		if below.Marked || below.Block != nil || !isSameCase {
			break
		}
		if below.Links != nil {
			return below.links()
		}
	}
	return nil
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
