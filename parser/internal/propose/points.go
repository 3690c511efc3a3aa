package propose

import (
	"fmt"
	"slices"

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
			case l.Reading == nil:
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
