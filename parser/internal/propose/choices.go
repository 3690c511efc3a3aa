package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// markOpenChoices settles the links that ask nothing of their own: the last of several cases, and the reader's mere wish.
func (s *story) markOpenChoices() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			switch {
			case l.Unread && !l.guessesRule() && l.isAnsweredBelow():
				l.doubtGuesses()
			case len(l.Links) == 0 || l.Marked || l.Follows || l.asked || l.guards != nil:
			case l.effects != nil:
				l.guards = l.elses
			case l.isWished && l.openLinks == len(l.Links) && slices.ContainsFunc(l.premises, func(c *premise) bool { return c.or || s.clauseOpens("not-so", c) && len(l.premises) == 1 }):
				// "If you have no bow, or would rather not use it" is open to all.
				l.rewriteGuess(isCondition)
				if l.Unread && l.likeliest() == nil && s.isOnlyAWish(l) {
					l.guessFirst("free", l.marking("free"))
				}
			case l.elses != nil && len(l.elses)+l.openLinks == len(l.Links) && !s.hidesEffect(l) && (!l.guessesRule() || l.guessesOnlyConditions()):
				l.about(proposal.Thing, "condition")
				l.guards = l.elses
			case l.guessesRule():
			case l.Unread && l.likeliest() == nil && s.isOnlyAWish(l):
				l.guessFirst("free", l.marking("free"))
			}
		}
	}
}

// isAnsweredBelow is true of "Do you have a lamp?" while the link that depends on it is unread. Settling the question first would open that link to all.
func (l *line) isAnsweredBelow() bool {
	return l.Links == nil && slices.ContainsFunc(l.mentions, (*mention).isCondition) && slices.ContainsFunc(l.andNext(2)[1:], func(below *line) bool {
		return below.Unread && below.premises == nil && below.guessesAny(isCondition)
	})
}

// isOnlyAWish reports whether any reader may follow a sentence's links, whatever words in it look like a rule.
func (s *story) isOnlyAWish(l *line) bool {
	if l.premises != nil && l.openLinks < len(l.Links) {
		return false
	}
	if l.page.lastBlock() != nil || s.has("loss", l) || s.has("must-test", l) || s.isBelowUnreadDice(l) {
		return false
	}
	if slices.ContainsFunc(l.premises, func(c *premise) bool { return c.or || s.clauseHas("unwilling", c) }) {
		return !s.has("sheet", l) || !s.has("note", l) && !s.has("lose", l)
	}
	needsSomething := slices.ContainsFunc(l.mentions, func(m *mention) bool {
		t := s.thingFor(m)
		return m.isCondition() && s.mayBeThing(m) || m.kind == found.Counter && m.noun != provisions || m.kind == found.Discipline || t != nil && !t.carried && m.role != offered && m.role != taken
	})
	isOffer := l.premises != nil || l.isWished || s.has("wish", l) || slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Text == "?" })
	return isOffer && !needsSomething && !s.has("sheet", l) && !s.has("accept", l) && (l.isWished || !s.has("later", l))
}

func (s *story) isBelowUnreadDice(l *line) bool {
	return slices.ContainsFunc(l.page.lines[:l.index], func(above *line) bool { return above.Unread && s.has("dice-word", above) })
}

// conditionHeads lists each "if" of a sentence, but those of "ask if" and those that every reader who goes on meets.
func (s *story) conditionHeads(l *line) []match {
	idle := s.all("idle-if", l)
	return slices.DeleteFunc(s.all("if", l), func(head match) bool {
		return covers(idle, head.from)
	})
}

func (l *line) guessesOnlyConditions() bool {
	return l.holdsItsGuess() && areOnly(l.clausesIn(l.Guesses[0]), isCondition)
}
