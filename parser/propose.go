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
	book := survey(m, func(paragraph string, cost schema.Effect) bool {
		i, exists := index[paragraph]
		return exists && charges(&m.Book.Paragraphs[i], cost)
	})
	if book == nil {
		return nil
	}
	return propose.Questions(book)
}

// Outline guesses only at endings, secret numbers and robots, which is much quicker.
func Outline(m *Manuscript) proposal.Outline {
	if m.outline != nil {
		return m.outline()
	}
	book := survey(m, nil)
	if book == nil {
		return proposal.Outline{}
	}
	return propose.Outline(book)
}

// survey reads a book again, to keep all its sentences. It is nil only if the files cannot be compiled, as they once were.
func survey(m *Manuscript, charged func(string, schema.Effect) bool) *propose.Book {
	c := newCompiler(m.Book.Dir, m.Files)
	c.surveys, c.charges = true, charged
	// The questions offer to declare what would be inferred.
	c.skipsInference = true
	if c.compile(m.Book.Dir) != nil {
		return nil
	}
	return c.sentences()
}

func (c *compiler) sentences() *propose.Book {
	book := &propose.Book{Graph: c.Book, Language: language.For(c.lang), Names: c.names}
	for _, p := range c.passages {
		passage := propose.Passage{Title: p.Title, Survey: p.survey}
		if p.ID != "" {
			passage.Paragraph = p.paragraph
		}
		if p.twin == nil {
			book.Passages = append(book.Passages, passage)
		}
	}
	return book
}
