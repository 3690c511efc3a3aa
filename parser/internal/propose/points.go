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
			isOpen := l.Unread && !l.Marked && !l.Follows && !l.Quoted && l.Block == nil && l.likeliest() == nil && l.guards == nil && len(l.Links) == 0
			if !isOpen || l.reading != nil {
				continue
			}
			clause := s.looseChange(l)
			if clause != "" && !s.isConditional(l, s.all("named-points", l)[0].from) && !overlaps(l.Withheld, clause) && !s.describesDrink(l) && !s.isInFight(l) && !s.isUnderOpenRule(l) {
				l.about(proposal.Rule, "rule amid the story")
				l.effect(clause, clause)
			}
		}
	}
}

// looseChange is the one change to a score that a sentence tells of, or "".
func (s *story) looseChange(l *line) string {
	named := s.all("named-points", l)
	if len(named) != 1 || slices.ContainsFunc([]string{"limit", "repeated", "anothers", "may", "dice-word"}, func(hint string) bool { return s.has(hint, l) }) {
		return ""
	}
	score, points := s.scoreAt(l, named[0].captured("name")), s.captured(l, named[0], "points")
	loses, gains := s.has("losing", l), s.has("gaining", l)
	clause := fmt.Sprintf("%s +%d", score, points)
	if loses {
		clause = fmt.Sprintf("%s -%d", score, points)
	}
	if score == "" || loses == gains || !s.holdsFigures(l, []string{clause}) {
		return ""
	}
	return clause
}

// isConditional reports whether an "if" may govern a token. One that is not about the hero, and is over by a colon, only tells the story.
func (s *story) isConditional(l *line, at int) bool {
	return s.opens("otherwise", l) || s.opens("yes", l) || slices.ContainsFunc(s.conditionHeads(l), func(head match) bool {
		isOver := head.to < at && slices.ContainsFunc(l.Tokens[head.to:at], func(t words.Token) bool { return t.Text == ":" })
		return !isOver || head.from == 0 || s.matchAt(s.pattern("reader"), l, head.to) > 0
	})
}
