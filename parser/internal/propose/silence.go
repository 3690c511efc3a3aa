package propose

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
