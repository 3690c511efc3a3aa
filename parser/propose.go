package parser

import (
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/propose"
	"gbtool/schema"
)

// Propose guesses at what a book leaves unread or unmarked. It changes nothing: `gbtool review` asks its questions.
func Propose(m *Manuscript) []proposal.Question {
	index := m.Book.Index()
	return ask(m, propose.Questions, func(paragraph string, cost schema.Effect) bool {
		i, exists := index[paragraph]
		return exists && charges(&m.Book.Paragraphs[i], cost)
	})
}

// ProposeShape asks only about endings, secret numbers, robots and allies, which is much quicker.
func ProposeShape(m *Manuscript) []proposal.Question {
	if m.compiled != nil && m.compiled.surveys {
		return propose.ShapeQuestions(m.compiled.surveyed())
	}
	return ask(m, propose.ShapeQuestions, nil)
}

func ask(m *Manuscript, questions func(*propose.Book) []proposal.Question, charged func(string, schema.Effect) bool) []proposal.Question {
	c := newCompiler(m.Book.Dir, m.Files)
	c.surveys, c.charges = true, charged
	// The questions offer to declare what would be inferred.
	c.skipsInference = true
	// These files have been compiled once, so they cannot fail now.
	if c.compile(m.Book.Dir) != nil {
		return nil
	}
	return questions(c.surveyed())
}

func (c *compiler) surveyed() *propose.Book {
	book := &propose.Book{Graph: c.Book, Language: language.For(c.lang), Names: c.names}
	for _, p := range c.passages {
		passage := propose.Passage{Title: p.Title, Sentences: p.sentences}
		if p.ID != "" {
			passage.Paragraph = p.paragraph
		}
		if p.twin == nil {
			book.Passages = append(book.Passages, passage)
		}
	}
	return book
}
