package review

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

type questionJSON struct {
	Kind      proposal.Kind   `json:"kind"`
	Paragraph string          `json:"paragraph,omitempty"`
	At        schema.Position `json:"at,omitzero"`
	Sentence  string          `json:"sentence"`
	// Group is the same for questions that are asked together, and rises in the order of asking.
	Group   int          `json:"group,omitempty"`
	Answers []answerJSON `json:"answers"`
	// Why is the reason for a refusal.
	Why string `json:"why,omitempty"`
}

type answerJSON struct {
	Says     []string      `json:"says,omitempty"`
	Marks    []markJSON    `json:"marks,omitempty"`
	Settings []settingJSON `json:"settings,omitempty"`
	Doubtful bool          `json:"doubtful,omitempty"`
}

type markJSON struct {
	// After is where the words start that the mark would follow.
	After   schema.Position `json:"after"`
	Clauses string          `json:"clauses"`
}

type settingJSON struct {
	Path  []string `json:"path"`
	Value any      `json:"value"`
}

func questionToJSON(q proposal.Question, answers ...proposal.Answer) questionJSON {
	out := questionJSON{Kind: q.Kind, Paragraph: q.Paragraph, At: q.At, Sentence: q.Sentence, Answers: make([]answerJSON, len(answers))}
	for i, answer := range answers {
		a := &out.Answers[i]
		a.Doubtful = answer.Doubtful
		for _, mark := range answer.Marks {
			a.Marks = append(a.Marks, markJSON(mark))
		}
		for _, setting := range answer.Settings {
			a.Settings = append(a.Settings, settingJSON(setting))
		}
	}
	return out
}

type standingJSON struct {
	Winnable bool `json:"winnable"`
	Unread   int  `json:"unread"`
	Skipped  int  `json:"skipped"`
}

func (s *Session) standingJSON() standingJSON {
	return standingJSON{len(s.standing().Route) > 0, s.standing().Unread, s.Skipped()}
}

// JSON is the value that lists the proposals, in the order in which they would be asked.
func (s *Session) JSON(lang i18n.Lang) any {
	groups := s.groups()
	offers, list := s.Offers(slices.Concat(groups...)), []questionJSON{}
	for n, group := range groups {
		for range group {
			offer := offers[len(list)]
			entry := questionToJSON(offer.Question, offer.Answers...)
			entry.Group = n + 1
			for i, lines := range offer.Says {
				for _, line := range lines {
					entry.Answers[i].Says = append(entry.Answers[i].Says, line.In(lang))
				}
			}
			list = append(list, entry)
		}
	}
	return struct {
		standingJSON
		Proposals []questionJSON `json:"proposals"`
	}{s.standingJSON(), list}
}

// OutcomeJSON is the value that tells what AcceptLikeliest did.
func (s *Session) OutcomeJSON(accepted []Pick, refused []Refusal, lang i18n.Lang) any {
	out := struct {
		standingJSON
		Left     int            `json:"left"`
		Accepted []questionJSON `json:"accepted"`
		Refused  []questionJSON `json:"refused"`
	}{s.standingJSON(), len(s.Questions()), []questionJSON{}, []questionJSON{}}
	for _, pick := range accepted {
		out.Accepted = append(out.Accepted, questionToJSON(pick.Question, pick.Answer))
	}
	for _, refusal := range refused {
		entry := questionToJSON(refusal.Question, refusal.Answer)
		entry.Why = refusal.Why.In(lang)
		out.Refused = append(out.Refused, entry)
	}
	return out
}
