package review

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
)

// Offer is a question with the answers that the book can take, each put in plain words.
type Offer struct {
	proposal.Question
	// Says holds what would happen, for each of Answers.
	Says [][]i18n.Text
}

// Offers tries the answers to some questions, and leaves out those that would harm the book.
func (v *version) Offers(questions []proposal.Question) []Offer {
	offers := make([]Offer, len(questions))
	most := 0
	for i, q := range questions {
		offers[i].Question, offers[i].Answers, most = q, nil, max(most, len(q.Answers))
	}
	for rank := range most {
		var picks []Pick
		for _, q := range questions {
			if rank < len(q.Answers) {
				picks = append(picks, Pick{q, q.Answers[rank]})
			}
		}
		says := v.foretell(picks)
		for i, q := range questions {
			if rank >= len(q.Answers) {
				continue
			}
			said, holds := says[&q.Answers[0]]
			if holds {
				offers[i].Answers, offers[i].Says = append(offers[i].Answers, q.Answers[rank]), append(offers[i].Says, said)
			}
		}
	}
	return offers
}

// foretell says what each answer that holds would do, taken alone. Its key is the first answer of the question.
func (v *version) foretell(picks []Pick) map[*proposal.Answer][]i18n.Text {
	says := map[*proposal.Answer][]i18n.Text{}
	for len(picks) > 0 {
		var layer []Pick
		layer, picks = v.apart(picks)
		tr := &trial{base: v, now: v, quick: true}
		tr.sift(layer)
		before := v.declaring(tr.kept)
		for _, pick := range tr.kept {
			says[&pick.Question.Answers[0]] = tell(pick, v.touched(pick), before, tr.now)
		}
	}
	return says
}

// Foretell says what an answer of the writer's own would do. It says nothing of one that would harm the book.
func (s *Session) Foretell(pick Pick) []i18n.Text {
	pick.Question.Answers = []proposal.Answer{pick.Answer}
	return s.foretell([]Pick{pick})[&pick.Question.Answers[0]]
}

// declaring is the book with only the settings of some answers, so that what those change is not put down to a mark.
func (v *version) declaring(picks []Pick) *version {
	var settings proposal.Answer
	for _, pick := range picks {
		settings.Settings = append(settings.Settings, pick.Answer.Settings...)
	}
	if len(settings.Settings) == 0 || !slices.ContainsFunc(picks, func(pick Pick) bool { return len(pick.Answer.Marks) > 0 }) {
		return v
	}
	declared, err := v.with([]proposal.Answer{settings})
	if err != nil {
		return v
	}
	return declared
}

// OnlyProse is the answer that a sentence holds no rule. There is none unless the sentence is left to the reader.
func (s *Session) OnlyProse(q proposal.Question) (proposal.Answer, bool) {
	p := s.paragraph(q.Paragraph)
	if p == nil || stage(q.Kind) < stage(proposal.Rule) {
		return proposal.Answer{}, false
	}
	for _, sentence := range p.Sentences {
		if !sentence.Unread || !within(q.At, sentence.At) {
			continue
		}
		mark := proposal.Mark{After: sentence.At, Clauses: "prose"}
		for _, choice := range p.Choices {
			// `prose` would unmake the links.
			if within(choice.At, sentence.At) {
				mark.Clauses = "free"
			}
		}
		return proposal.Answer{Marks: []proposal.Mark{mark}}, true
	}
	return proposal.Answer{}, false
}
