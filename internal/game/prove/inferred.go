package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// withoutInferences is the book as a proof may see it. Where an inferred thing is gained is not known, so nothing can be proved
// from it: a rule about one counts as unread.
func withoutInferences(book *schema.Book) *schema.Book {
	inferred := book.InferredIDs()
	isAllSure := inferred == nil
	for i := 0; isAllSure && i < len(book.Paragraphs); i++ {
		isAllSure = !trustsTheReader(&book.Paragraphs[i])
	}
	if isAllSure {
		return book
	}
	sure := book.WithoutInferred()
	sure.Paragraphs = slices.Clone(book.Paragraphs)
	for i := range sure.Paragraphs {
		p := &sure.Paragraphs[i]
		infers := trustsTheReader(p)
		engine.EachEffect(p, func(e *schema.Effect) { infers = infers || inferred[e.Name] })
		engine.EachCondition(p, func(c *schema.Condition) { infers = infers || inferred[c.Name] })
		if infers {
			forgetInferences(p, inferred)
		}
	}
	return sure
}

func trustsTheReader(p *schema.Paragraph) bool {
	for i := range p.Choices {
		if p.Choices[i].Trusted {
			return true
		}
	}
	return false
}

// forgetInferences changes no list of the paragraph in place, since it shares them with the book. Its effects can stay:
// one on a name that is not declared does nothing.
func forgetInferences(p *schema.Paragraph, inferred map[string]bool) {
	p.Sentences = append(slices.Clip(p.Sentences), schema.Sentence{At: p.At, Unread: true})
	p.Choices, p.Steps, p.Leaving = slices.Clone(p.Choices), slices.Clone(p.Steps), slices.Clone(p.Leaving)
	for i := range p.Choices {
		if choice := &p.Choices[i]; choice.Trusted {
			choice.If, choice.Must, choice.Trusted, choice.Unread = nil, false, false, true
		}
	}
	for _, steps := range [][]schema.Step{p.Steps, p.Leaving} {
		for i := range steps {
			asks := false
			engine.EachQuestion(steps[i].If, func(c *schema.Condition) { asks = asks || inferred[c.Name] })
			if inferred[string(steps[i].Test)] {
				steps[i].Dice = schema.Dice{} // it may go either way
			}
			if asks {
				steps[i].If = nil
			}
		}
	}
}
