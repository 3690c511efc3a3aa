package propose

import "slices"

// Any mark settles its whole sentence, so one that says too little would hide the rest.

// flagHalfMarked keeps a sentence flagged when a case opens it, and its likeliest marks give that case only some of the links that follow.
func (s *story) flagHalfMarked() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			if len(l.Links) == 0 || l.Marked || l.isPartial || !s.leavesLinksOpen(l) {
				continue
			}
			if l.guards != nil || l.effects != nil {
				l.isPartial = true
			} else if l.Unread && l.likeliest() != nil {
				answer := l.Guesses[0]
				answer.Marks = l.partly(answer.Marks)
				l.guessFirst(l.Like, answer)
			}
		}
	}
}

// leavesLinksOpen counts the entries of a list that the sentence heads among its links.
func (s *story) leavesLinksOpen(l *line) bool {
	const opening = 4
	links := l.links()
	for next := l.next(); l.entryStart() > 0 && next != nil && next.listHead() == l; next = next.next() {
		links = append(links, next.links()...)
	}
	isBreak := func(m match) bool { return m.from > links[0].token }
	if len(links) < 2 || l.premises == nil || slices.ContainsFunc(s.all("new-case", l), isBreak) {
		return false
	}
	// In "you may climb, if you have a rope", the case is that of one choice.
	first := l.premises[0]
	hasOwnCase := slices.ContainsFunc(l.premisesBetween(first.from+1, links[0].token), func(c *premise) bool { return !c.joined && !s.isWish(c) })
	if first.from > opening || s.isWish(first) || hasOwnCase || s.has("may", l.cut(0, first.from)) {
		return false
	}
	guarded := map[place]bool{}
	for _, mark := range l.answer(l.effects).Marks {
		if slices.ContainsFunc(clausesOf(mark), func(clause string) bool { return isCondition(clause) || isOutcome(clause) }) {
			guarded[l.page.linkUnder(mark)] = true
		}
	}
	isOpen := func(link place) bool { return !guarded[link] && link.choice().If == nil && link.choice().On == nil }
	return len(guarded) > 0 && slices.ContainsFunc(links, isOpen)
}
