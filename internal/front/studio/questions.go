package studio

import (
	"gbtool/internal/change/review"
	"gbtool/internal/front/interview"
	"gbtool/parser"
)

// questions is a review under way, with the card that it last gave.
type questions struct {
	panel *interview.Panel
	card  interview.Card
}

// asked has texts and refusals only after a reply.
type asked struct {
	Card     interview.Card    `json:"card"`
	Texts    map[string]string `json:"texts,omitzero"`
	Refusals []string          `json:"refusals,omitzero"`
}

// interview takes a reply if there is one, and gives the next question, with the book's texts as the reply has left them.
// The writer may have typed since they were asked: a reply counts only if its question is still the one to ask.
func (w *Worker) interview(m *parser.Manuscript, reply *interview.Reply, again bool) (any, error) {
	q := w.review
	w.review = nil
	if q == nil || again {
		session, err := review.Start(w.dir, m, again)
		if err != nil {
			return nil, err
		}
		panel := interview.NewPanel(session, w.lang)
		q = &questions{panel, panel.Next()}
	}
	var answer asked
	if reply != nil && reply.Key == q.card.Key {
		refusals, err := q.panel.Answer(*reply)
		w.server.Changed()
		if err != nil {
			return nil, err
		}
		files, err := readFolder(w.dir)
		if err != nil {
			return nil, err
		}
		answer.Texts, answer.Refusals = files.Texts, refusals
		q.card = q.panel.Next()
	}
	w.review, answer.Card = q, q.card
	return answer, nil
}
