package interview

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/review"
)

// Panel is the interview for a page, where the writer answers by clicking.
type Panel struct{ in *interview }

// Card is the question on show. It has no sentence once all is answered.
type Card struct {
	// Key is the same for two cards that ask the same thing, with the same answers.
	Key       string         `json:"key"`
	Status    string         `json:"status"`
	Question  string         `json:"question"`
	Sentences []cardSentence `json:"sentences"`
	// Readings are the answers to choose from. An empty one differs from one sentence to the next.
	Readings []string `json:"readings"`
	Unsure   bool     `json:"unsure"`
	// Fields are what an answer of the writer's own is made of.
	Fields []cardField `json:"fields"`
	// AsksForVictory has one field, for a paragraph's number.
	AsksForVictory bool `json:"asksForVictory"`
	MayBeProse     bool `json:"mayBeProse"`
	Siblings       int  `json:"siblings"`
	Skipped        int  `json:"skipped"`
}

type cardSentence struct {
	Paragraph string `json:"paragraph"`
	Before    string `json:"before"`
	Text      string `json:"text"`
	After     string `json:"after"`
	Reading   string `json:"reading"`
}

type cardField struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Reply is what the writer clicked.
type Reply struct {
	// Key is that of the card.
	Key string
	// Do is accept, prose, skip, edit, apart or together.
	Do string
	// Reading counts among the card's, and Without lists the sentences of the card that the reply is not for.
	Reading int
	Without []int
	// Typed holds the text of each field, for edit.
	Typed []string
}

// NewPanel asks the questions of a session.
func NewPanel(session *review.Session, lang i18n.Lang) *Panel {
	return &Panel{&interview{Console: &Console{lang: lang}, session: session}}
}

// Next is the question that the next reply will be for.
func (p *Panel) Next() Card {
	card := p.card()
	card.Key = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, card.Question, card.Sentences, card.Readings, card.Fields)))
	return card
}

func (p *Panel) card() Card {
	in := p.in
	in.round = in.session.Next()
	offers := in.round.Offers
	card := Card{
		Status: in.status().In(in.lang), Siblings: in.round.Siblings, Skipped: in.session.Skipped(), MayBeProse: len(in.proseAnswers()) > 0,
		Sentences: []cardSentence{}, Readings: []string{}, Fields: []cardField{},
	}
	switch {
	case len(offers) == 0:
		return card
	case in.asksForVictory():
		card.AsksForVictory, card.Question = true, t("In which paragraph does the reader win?").In(in.lang)
		card.Fields = []cardField{{Label: t("Paragraph").In(in.lang)}}
		return card
	case len(offers) == 1:
		card.Question = topics[offers[0].Kind].one.In(in.lang)
		for _, f := range in.fields() {
			card.Fields = append(card.Fields, cardField{f.label.In(in.lang), f.text})
		}
	default:
		card.Question = topics[offers[0].Kind].many.With(len(offers)).In(in.lang)
	}
	for _, r := range in.readings() {
		card.Readings = append(card.Readings, joined(r.says).In(in.lang))
	}
	card.Unsure = len(card.Readings) > 0 && offers[0].Answers[0].Doubtful
	for _, offer := range offers {
		sentence := cardSentence{Paragraph: offer.Paragraph, Text: offer.Sentence}
		if len(offers) == 1 {
			before, after := in.session.Context(offer.Question)
			sentence.Before, sentence.After = tail(before, someContext), head(after, someContext)
		}
		if len(card.Readings) > 0 && card.Readings[0] == "" {
			sentence.Reading = joined(offer.Says[0]).In(in.lang)
		}
		card.Sentences = append(card.Sentences, sentence)
	}
	return card
}

// Answer writes a reply to the last card. It says why any part of it was refused.
func (p *Panel) Answer(reply Reply) (refusals []string, err error) {
	in := p.in
	readings := in.readings()
	var kept []review.Offer
	for i, offer := range in.round.Offers {
		if !slices.Contains(reply.Without, i) {
			kept = append(kept, offer)
		}
	}
	in.round.Offers = kept
	var picks []review.Pick
	switch reply.Do {
	case "skip":
		return nil, in.session.Skip(in.questions()...)
	case "apart":
		in.session.OneByOne(in.questions()...)
	case "together":
		in.session.OneByOne()
	case "prose":
		picks = in.proseAnswers()
	case "accept":
		for _, offer := range kept {
			picks = append(picks, review.Pick{Question: offer.Question, Answer: offer.Answers[readings[reply.Reading].rank]})
		}
	case "edit":
		answer, err := p.typed(reply.Typed)
		if err != nil {
			return []string{i18n.Explain(err).In(in.lang)}, nil
		}
		picks = []review.Pick{{Question: kept[0].Question, Answer: answer}}
	}
	if len(picks) == 0 {
		return nil, nil
	}
	refused, err := in.session.Accept(picks...)
	for _, refusal := range refused {
		refusals = append(refusals, t("%s: not written. %s").With(place(refusal.Question), refusal.Why).In(in.lang))
	}
	return refusals, err
}

func (p *Panel) typed(texts []string) (answer proposal.Answer, err error) {
	if p.in.asksForVictory() {
		return p.in.session.VictoryAt(texts[0])
	}
	for i, f := range p.in.fields() {
		f.set(&answer, texts[i])
	}
	if len(answer.Marks)+len(answer.Settings) == 0 {
		return answer, t("Nothing was typed, so nothing was written.").Err()
	}
	return answer, nil
}
