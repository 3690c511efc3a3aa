package prove

// forgetUnread forgets what the paragraph's unread sentences may change: the names that they mention, and any score.
func (v *visit) forgetUnread(s sheet) sheet {
	traits := &v.traits[v.paragraph]
	if !traits.unread || v.mode == asRead {
		return s
	}
	for _, list := range [...][]variable{traits.mentions, v.scores} {
		for _, x := range list {
			if v.follows(x) {
				s = v.forget(s, x)
			}
		}
	}
	return s
}

// forgetForUnreadChoice forgets whatever an unread choice could be asking for, since only some of the plays that get here may take it.
func (v *visit) forgetForUnreadChoice(s sheet) sheet {
	changed := v.changedBy(v.paragraph)
	for x := firstName; int(x) < len(v.names); x++ {
		if changed.has(x) && v.follows(x) {
			s = v.forget(s, x)
		}
	}
	return s.with(robotDoubted, count(changed.has(robotVar)))
}
