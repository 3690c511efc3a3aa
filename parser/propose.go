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
	book, err := survey(m, func(paragraph string, cost schema.Effect) bool {
		i, exists := index[paragraph]
		return exists && charges(&m.Book.Paragraphs[i], cost)
	})
	if err != nil {
		// The files were compiled before, so this is a fault of the program. To offer nothing would hide it.
		panic(err)
	}
	return propose.Questions(book)
}

// Outline guesses only at endings, secret numbers and robots, which is much quicker.
func Outline(m *Manuscript) proposal.Outline {
	if m.outline != nil {
		return m.outline()
	}
	book, err := survey(m, nil)
	if err != nil {
		return proposal.Outline{}
	}
	return propose.Outline(book)
}

// survey reads a book again, to keep all its sentences.
func survey(m *Manuscript, charged func(string, schema.Effect) bool) (*propose.Book, error) {
	c := newCompiler(m.Book.Dir, m.Files)
	c.surveys, c.charges = true, charged
	// The questions offer to declare what would be inferred.
	c.skipsInference = true
	if err := c.compile(m.Book.Dir); err != nil {
		return nil, err
	}
	return c.sentences(), nil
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
