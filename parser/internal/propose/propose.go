// Package propose guesses at what a book leaves unread or unmarked, and puts each guess as a question with ready answers.
//
// It errs towards whatever helps, since nothing that it says is played until the writer accepts it.
package propose

import (
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/prose"
	"gbtool/schema"
)

// Book is a compiled book, with all its sentences.
type Book struct {
	Graph    *schema.Book
	Language *language.Language
	Names    *names.Table
	// Passages are in source order.
	Passages []Passage
}

// Passage is a paragraph, or a section when Paragraph is nil.
type Passage struct {
	Paragraph *schema.Paragraph
	Title     string
	Sentences []prose.Sentence
}

// Questions lists all that there is to ask.
func Questions(b *Book) []proposal.Question { return unreadRules(b) }

// unreadRules asks about each unread sentence, with the reader's own guesses.
func unreadRules(b *Book) []proposal.Question {
	var questions []proposal.Question
	for _, p := range b.Passages {
		for _, s := range p.Sentences {
			if s.Unread {
				questions = append(questions, proposal.Question{Kind: proposal.Rule, Paragraph: p.Paragraph.ID, Sentence: s.Text, At: s.At, Answers: s.Guesses})
			}
		}
	}
	return questions
}
