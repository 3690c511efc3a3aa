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
	food, _ := s.Names.Thing(provisions)
	id, meals, from := food.ID, 1, 0
	i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter && m.noun == provisions && m.count > 0 })
	switch {
	case i >= 0 && (!s.isIncome(l.mentions[i]) || s.has("eat", l)):
		id, meals, from = s.counter(l.mentions[i]), l.mentions[i].count, l.mentions[i].to
	case !s.has("unfed", l) || l.page.proposes(id) && l.Reading == nil || s.count("eat", l.page.lines[:l.index]) > 0:
		return false
	}
	// The loss may have a sentence of its own: "Otherwise, lose 3".
	last := l
	if next := l.next(); i >= 0 && next != nil && !next.Marked && !s.has("points", l) && s.opens("or-else", next) {
		last, from = next, 0
	}
	loss := s.hungerLoss(last, from)
	if id == "" || loss == "" || len(last.Links) > 0 && last != l {
		return false
	}
	l.doubtGuesses()
	unless, isKnown := s.sparedBy(l, last)
	if !isKnown || len(s.all("points", last)) > 1 || s.has("each", last) {
		return true
	}
	// The loss comes first, since eating the last meal would make it due. Early in the book, no hero has run out yet.
	l.about(proposal.Thing, "meal")
	l.guards = slices.Concat(
		l.marking(fmt.Sprintf("if %s%s < %d", unless, id, meals), loss, "free").Marks,
		l.marking(fmt.Sprintf("if %s%s >= %d; %s -%d", unless, id, meals, id, meals)).Marks,
		l.marking("allow impossible-choice").Marks)
	if last != l {
		l.guards, last.asked = append(l.guards, last.marking("free").Marks...), true
	}
	return true
}

// hungerLoss is the loss that a sentence offers, from some token on, in place of a meal. It is "" if there is none.
func (s *story) hungerLoss(l *line, from int) string {
	for _, points := range s.all("points", l) {
		isInstead := slices.ContainsFunc(s.all("or-else", l), func(or match) bool { return or.from >= from && or.to <= points.from }) || s.has("unfed", l)
		for at := max(0, points.from-6); isInstead && at < min(len(l.Tokens), points.to+6); at++ {
			if score := s.scoreAt(l, at); s.set("scores")[l.Tokens[at].Text] && score != "" && !s.has("gaining", l) {
				return fmt.Sprintf("%s -%d", score, s.captured(l, points, "points"))
			}
		}
	}
	return ""
}

// sparedBy is the start of a condition, "not hunting and ", for each thing that spares the hero a meal. No other "if" may be left.
func (s *story) sparedBy(l, last *line) (unless string, isKnown bool) {
	mentions := l.mentions
	if next := last.next(); next != nil && s.has("spared", next) && len(next.Links) == 0 {
		mentions = slices.Concat(mentions, next.mentions)
	}
	for _, m := range mentions {
		t := s.thingFor(m)
		switch {
		case m.kind == found.Counter, !m.isCondition() && m.kind != found.Discipline, s.has("even", m.line):
		case t == nil || t.declaredAs == "":
			return "", false
		default:
			unless += "not " + fold.ID(t.id) + " and "
		}
	}
	return unless, unless != "" || len(s.apartFrom(l, s.realHeads(l), "or-else", "if-any")) == 0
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
