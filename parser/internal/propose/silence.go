package propose

import "slices"

// doubtSilence is the last check on each answer that a sentence holds no rule: once that is written, nothing flags the sentence again.
func (s *story) doubtSilence() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			isOpen := l.Unread && !l.Follows && !l.asked && l.effects == nil && l.guards == nil
			if isOpen && l.wouldBeSilenced() && s.holdsRule(l) {
				l.repeats = false
				l.doubtGuesses()
			}
		}
	}
}

func (l *line) wouldBeSilenced() bool {
	if l.likeliest() == nil {
		return l.repeats
	}
	return !l.guessesRule()
}

// holdsRule looks for the wordings that the story alone never uses.
func (s *story) holdsRule(l *line) bool {
	if l.Quoted {
		return false
	}
	isKnown := s.offersMeal(l) || s.tellsHealing(l) || len(l.page.Enemies) > 0 && s.isUsualWound(l)
	return s.has("own-rule", l) || s.has("points", l) && !isKnown || len(l.page.Enemies) > 0 && s.has("own-round", l)
}

// isUsualWound reports whether all the points in a sentence are what the system takes for a lost round anyway.
func (s *story) isUsualWound(l *line) bool {
	points := s.all("points", l)
	return len(points) == 1 && s.captured(l, points[0], "points") == usualDamage && !s.has("on-top", l)
}

const usualDamage = 2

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
	if c := l.premises[0]; c.from > opening || s.isWish(c) || s.isPreamble(c) || s.has("may", l.cut(0, c.from)) {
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
