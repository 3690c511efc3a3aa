package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

// draft gathers all that is proposed for one sentence, since any mark settles the whole of it.
type draft struct {
	kind proposal.Kind
	like string
	// effects are written in one mark, and others is another reading of them.
	effects, others []string
	// guards are marks on links, in this sentence or the next.
	guards   []proposal.Mark
	doubtful bool
	// isPartial is set when the sentence holds more than all that, which the reader must still apply.
	isPartial bool
	// vital is set for the only gain of a thing that is asked for, which is proposed even beside another mark.
	vital bool
	// repeats is set when the sentence only tells the reader to write down what another one does.
	repeats bool
	// asked is set when a question of another kind marks the sentence.
	asked bool
}

func (d *draft) about(kind proposal.Kind, like string) {
	if d.kind == "" {
		d.kind, d.like = kind, like
	}
}

// effect proposes a clause, and another in its place.
func (d *draft) effect(clause, other string) {
	if !slices.Contains(d.effects, clause) {
		d.effects, d.others = append(d.effects, clause), append(d.others, other)
	}
}

func (s *story) ask(kind proposal.Kind, like string, l *line, answers ...proposal.Answer) {
	for i, answer := range answers {
		answers[i] = doubting(slices.ContainsFunc(answer.Marks, neverHolds), answer)
	}
	s.questions = append(s.questions, proposal.Question{Kind: kind, Paragraph: l.page.ID, Sentence: l.Text(), At: l.At(), Like: like, Answers: answers})
}

// declare asks about a name, with the sentence that shows it best.
func (s *story) declare(name, like string, l *line, answers ...proposal.Answer) {
	s.ask(proposal.Declaration, like, l, answers...)
	s.questions[len(s.questions)-1].Declares = name
}

// marking is the answer that writes one mark after a sentence.
func (l *line) marking(clauses ...string) proposal.Answer {
	return proposal.Answer{Marks: []proposal.Mark{{After: l.At(), Clauses: strings.Join(clauses, "; ")}}}
}

// settling is the answer that a sentence holds no rule but the effects that are plain in it.
func (l *line) settling() proposal.Answer {
	return l.marking(append(slices.Clone(l.Withheld), "free")...)
}

func doubting(doubtful bool, answer proposal.Answer) proposal.Answer {
	answer.Doubtful = answer.Doubtful || doubtful
	return answer
}

// askSentences asks about each sentence that is unread or has a draft. The reader's own guesses come after the draft.
func (s *story) askSentences() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			switch drafted := l.effects != nil || l.guards != nil; {
			case drafted && (!l.Marked || l.vital):
				s.ask(l.kind, l.like, l, l.answers()...)
			case l.asked || !l.Unread || l.Follows:
			case l.repeats && len(l.Links) == 0 && l.likeliest() == nil:
				s.ask(proposal.Thing, "reminder", l, append([]proposal.Answer{l.settling()}, l.Guesses...)...)
			default:
				s.ask(proposal.Rule, l.Like, l, l.Guesses...)
			}
		}
	}
}

func (l *line) answers() []proposal.Answer {
	answers := []proposal.Answer{l.answer(l.effects)}
	if !slices.Equal(l.effects, l.others) {
		answers = append(answers, l.answer(l.others))
	}
	for _, guess := range l.Guesses {
		if !slices.ContainsFunc(answers, func(a proposal.Answer) bool { return slices.Equal(a.Marks, guess.Marks) }) {
			answers = append(answers, doubting(l.doubtful, guess))
		}
	}
	return answers
}

// answer joins the draft to what else the sentence does, which a mark would otherwise silence.
func (l *line) answer(effects []string) proposal.Answer {
	answer := proposal.Answer{Marks: slices.Clone(l.guards), Doubtful: l.doubtful}
	if effects != nil {
		clauses := slices.Clone(effects)
		for _, clause := range slices.Concat(l.Reading, l.Withheld) {
			if isEffect(clause) && !overlaps(clauses, clause) && !l.Marked {
				clauses = append(clauses, clause)
			}
		}
		effects = clauses
		answer.Marks = append(answer.Marks, proposal.Mark{After: l.effectPlace(), Clauses: strings.Join(clauses, "; ")})
	}
	for _, mark := range l.likeliest() {
		kept := slices.DeleteFunc(clausesOf(mark), func(clause string) bool {
			isGained := strings.HasPrefix(clause, "if ") && overlaps(effects, "take "+strings.TrimPrefix(clause, "if "))
			return isGained || clause == "prose" || clause == "free" && len(l.Links) == 0 || isCondition(clause) && l.guards != nil && l.holds(mark.After) || isEffect(clause) && overlaps(effects, clause)
		})
		if len(kept) > 0 {
			answer.Marks, answer.Settings = addClauses(answer.Marks, mark.After, kept), l.Guesses[0].Settings
		}
	}
	if l.isPartial {
		answer.Marks = l.partly(answer.Marks)
	}
	return answer
}

// partly ends some marks with the clause that leaves the rest of a sentence to the reader, in place of its `free`.
func (l *line) partly(marks []proposal.Mark) (kept []proposal.Mark) {
	for _, mark := range marks {
		if l.holds(mark.After) {
			mark.Clauses = strings.Join(withoutFree(clausesOf(mark)), "; ")
		}
		if mark.Clauses != "" {
			kept = append(kept, mark)
		}
	}
	return append(kept, l.marking("partly").Marks...)
}

// addClauses puts clauses ahead of those of the mark at the same place, so that a condition among them governs all.
func addClauses(marks []proposal.Mark, after schema.Position, clauses []string) []proposal.Mark {
	for i, mark := range marks {
		if mark.After.Offset+mark.After.Length == after.Offset+after.Length {
			marks[i].Clauses = strings.Join(slices.Compact(append(clauses, clausesOf(mark)...)), "; ")
			return marks
		}
	}
	return append(marks, proposal.Mark{After: after, Clauses: strings.Join(clauses, "; ")})
}

// effectPlace is where an effect's mark goes: before the sentence's links, so that it does not wait on one of them.
func (l *line) effectPlace() schema.Position {
	// Where the reader guesses an outcome or a condition for the only link, that governs the effect too.
	for _, mark := range l.likeliest() {
		isGuard := !isEffect(mark.Clauses) && mark.Clauses != "free" && !strings.HasPrefix(mark.Clauses, "test ") && !strings.HasPrefix(mark.Clauses, "roll ")
		if len(l.Links) == 1 && l.holds(mark.After) && isGuard && mark.After.Offset+mark.After.Length >= l.Links[0].At.Offset+l.Links[0].At.Length {
			return mark.After
		}
	}
	if len(l.Links) == 1 && l.elses != nil {
		return l.Links[0].At
	}
	link := l.linkAfter(0)
	for _, m := range slices.Backward(l.mentions) {
		// Between two links, a mark would go with the first.
		if own := l.linkAfter(m.to); m.proposed && link < m.from && own > link {
			return l.linkAt(own).At
		}
		if link >= 0 && m.proposed {
			return l.Place(m.from, m.to)
		}
	}
	if link > 0 {
		return l.Place(link-1, link)
	}
	return l.At()
}

// proposes reports whether a paragraph has, or is about to have, an effect on a name.
func (p *page) proposes(name string) bool {
	return slices.ContainsFunc(p.effects(), func(e schema.Effect) bool { return e.Name == name }) ||
		slices.ContainsFunc(p.lines, func(l *line) bool { return overlaps(l.effects, "take "+name) })
}
