package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
)

// markHunger reads "unless you can hunt, eat a Meal or lose 3 ENDURANCE". It reports whether the sentence is of that kind.
func (s *story) markHunger(l *line) bool {
	i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.noun == provisions && m.count > 0 })
	food, _ := s.Names.Thing(provisions)
	id, meals, losses := food.ID, 1, s.all("unfed", l)
	if i >= 0 && losses == nil {
		id, meals, losses = s.counter(l.mentions[i]), l.mentions[i].count, s.all("or-lose", l)
	} else if l.page.proposes(id) || s.count("eat", l.page.lines) > 0 {
		return false
	}
	if id == "" || losses == nil || slices.ContainsFunc(l.Reading, isEffect) {
		return false
	}
	score, points := s.scoreAt(l, losses[0].captured("name")), s.captured(l, losses[0], "points")
	unless, isKnown := s.sparedBy(l)
	if score == "" || !isKnown {
		return false
	}
	l.doubtGuesses()
	// The loss comes first, since eating the last meal would make it due. Early in the book, no hero has run out yet.
	l.about(proposal.Thing, "meal")
	l.guards = []proposal.Mark{
		{After: l.At(), Clauses: fmt.Sprintf("if %s%s < %d; %s -%d", unless, id, meals, score, points)},
		{After: l.At(), Clauses: fmt.Sprintf("if %s%s >= %d; %s -%d", unless, id, meals, id, meals)},
		{After: l.At(), Clauses: "allow impossible-choice"},
	}
	return true
}

// sparedBy is the start of a condition, "not hunting and ", for each thing that spares the hero a meal.
func (s *story) sparedBy(l *line) (unless string, isKnown bool) {
	mentions := l.mentions
	if next := l.next(); next != nil && s.has("spared", next) && len(next.Links) == 0 {
		mentions = slices.Concat(mentions, next.mentions)
	}
	for _, m := range mentions {
		switch {
		case !m.isCondition(), s.endsAt("even", m.line, m.verb):
		case m.thing == nil || m.thing.declaredAs == "":
			return "", false
		default:
			unless += "not " + fold.ID(m.thing.id) + " and "
		}
	}
	return unless, true
}

// scoreAt is the score or counter that a token names, even as a scanner has cut or misspelt it. It is "" if there is none.
func (s *story) scoreAt(l *line, at int) string {
	candidates, letters := []string{l.Tokens[at].Text}, ""
	for _, t := range l.Tokens[at:min(len(l.Tokens), at+3)] {
		if isWord(t) {
			letters += t.Text
		}
		for score := range s.set("scores") {
			if isSlip(letters, score) {
				candidates = append(candidates, score)
			}
		}
	}
	for _, word := range candidates {
		score, isScore := s.Names.Score(word)
		if isScore && s.Names.Has(score) {
			return string(score)
		}
		entry, _ := s.Names.Thing(word)
		if entry.Kind == found.Counter {
			return entry.ID
		}
	}
	return ""
}

// guessesFalseMeal is true when the reader guesses that provisions go down for a meal at an inn, or for one in a list of things to do.
func (s *story) guessesFalseMeal(l *line) bool {
	return slices.ContainsFunc(l.mentions, func(m *mention) bool {
		isFalse := m.kind == found.Counter && m.noun == provisions && (!s.isTally(m) || s.has("meal-as-option", l))
		return isFalse && slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool { return strings.Contains(mark.Clauses, s.counter(m)+" -") })
	})
}
