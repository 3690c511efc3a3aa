package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// markOpenChoices settles the links that ask nothing of their own: the last of several cases, and the reader's mere wish.
func (s *story) markOpenChoices() {
	for _, p := range s.pages {
		var above *line
		for _, l := range p.lines {
			if len(l.Links) == 0 {
				continue
			}
			isOpen := l.Unread && !l.Marked && !l.Follows && !l.asked && l.guards == nil && l.effects == nil
			switch {
			case !isOpen || l.guessesRule():
			case above != nil && s.isOtherCase(l, above):
				s.markOtherCase(l, above)
			case l.likeliest() == nil && s.isOnlyAWish(l):
				l.guessFirst("free", l.marking("free"))
			}
			above = l
		}
	}
}

// isOtherCase is true of "If you do not have it, turn to 5", once the case before it has been read.
func (s *story) isOtherCase(l, above *line) bool {
	link, before := place{l, l.linkAfter(0)}, place{above, above.linkAfter(0)}
	if len(l.Links) > 1 || before.choice().If == nil || above.Unread || link.choice().On != nil {
		return false
	}
	// A score or a sum after its condition is a rule of its own.
	comma := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Text == "," })
	if slices.ContainsFunc(s.all("loss", l), func(m match) bool { return m.from > comma }) {
		return false
	}
	choices := l.page.Choices
	isLast := choices[len(choices)-1].At == link.choice().At
	return s.opens("otherwise", l) || isLast && (s.has("none-of", l) || len(choices) == 2 && s.opens("if", l) && !s.has("wish", l))
}

func (s *story) markOtherCase(l, above *line) {
	clause := "else"
	if s.has("wish", l) || s.has("wish", above) {
		clause = "free"
	}
	l.about(proposal.Thing, "condition")
	l.guards = []proposal.Mark{{After: l.Links[0].At, Clauses: clause}}
}

// isOnlyAWish reports whether any reader may follow a sentence's links, whatever words in it look like a rule.
func (s *story) isOnlyAWish(l *line) bool {
	if l.page.lastBlock() != nil || s.has("loss", l) || s.has("must-test", l) || s.has("sheet", l) || s.opens("yes", l) || s.has("not-yet", l) || s.isBelowUnreadDice(l) {
		return false
	}
	heads := s.conditionHeads(l)
	wishes := 0
	for _, head := range heads {
		if s.isWishful(l, head) {
			wishes++
		}
	}
	// "If you have no money, or would rather keep it" is open to all.
	if wishes > 0 && len(l.Links) == 1 && (s.has("or-if", l) || s.has("unwilling", l) && len(heads) == 1) && !s.has("and-if", l) {
		return true
	}
	needsSomething := slices.ContainsFunc(l.mentions, func(m *mention) bool {
		t := s.thingFor(m)
		return m.isCondition() && s.mayBeThing(m) || m.kind == found.Counter && m.noun != provisions || m.kind == found.Discipline || t != nil && !t.carried && m.role != offered && m.role != taken
	})
	isOffer := len(heads) > 0 || s.has("wish", l) || slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Text == "?" })
	return isOffer && wishes == len(heads) && !needsSomething && !s.has("accept", l) && !s.has("and-if", l) && !s.has("later", l)
}

func (s *story) isBelowUnreadDice(l *line) bool {
	return slices.ContainsFunc(l.page.lines[:l.index], func(above *line) bool { return above.Unread && s.has("dice-word", above) })
}

// conditionHeads lists each "if" of a sentence, but those of "ask if" and those that every reader who goes on meets.
func (s *story) conditionHeads(l *line) []match {
	idle := s.all("idle-if", l)
	return slices.DeleteFunc(s.all("if", l), func(head match) bool {
		return slices.ContainsFunc(idle, func(m match) bool { return m.from <= head.from && head.from < m.to })
	})
}

// isWishful reports whether the clause that an "if" opens is about what the reader wants.
func (s *story) isWishful(l *line, head match) bool {
	commas := 0
	for at := head.to; at < len(l.Tokens) && !prose.IsLink(l.Tokens[at]); at++ {
		t := l.Tokens[at]
		if s.set("wish-words")[t.Text] {
			return true
		}
		if t.Text == "," {
			commas++
		}
		// Two commas may only set off an aside: "if, after all, you would rather stay".
		isAside := l.Tokens[head.to].Text == "," && commas <= 2
		if t.Kind == words.Sign && !isAside || s.matchAt(s.pattern("if"), l, at) > at {
			break
		}
	}
	return false
}
