// Package propose guesses at what a book leaves unread or unmarked, and puts each guess as a question with ready answers.
//
// It errs towards whatever helps, since nothing that it says is played until the writer accepts it. It keeps no memory:
// a question goes away because its answer is in the source. All the wording that it looks for is in each language's hints.
package propose

import (
	"slices"

	"gbtool/internal/base/parallel"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/names"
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
	Survey
}

// Questions lists all that there is to ask.
func Questions(b *Book) []proposal.Question {
	s := newStory(b)
	if s.start == nil {
		return nil
	}
	parallel.Start(s.byStem)
	s.findMentions()
	s.findPremises()
	s.weighGuesses()
	s.guessAtFights()
	s.completeHiddenCounters()
	s.doubtUngoverned()
	s.markDice()
	s.gatherThings()
	s.findSecrets()
	s.reached = s.links.Reach(s.start.node)
	s.findGains()
	s.askEndings()

	// What the story asks for becomes a condition only if a reader can still win.
	needs := slices.Concat(s.linkNeeds(), s.guessedNeeds())
	s.secretNeeds()
	way := s.walk(needs)
	s.askSecrets(way)
	s.askSystem()
	s.declareThings(way)
	s.declareCounters(way)
	s.markThings()
	s.markCounters()
	s.markSpending()
	s.markNeeds(needs, way)
	s.markImpliedTests()
	s.markDeadlyOutcomes()
	s.markOpenChoices()
	s.markRobots()
	s.askAllies()
	s.askArms()
	s.vetGuesses()
	s.markConditionalChanges()
	s.declareGivens()
	s.markLoosePoints()
	s.markNarration()
	s.doubtSilence()
	s.doubtSeemingRules()
	s.flagHalfMarked()
	s.askSentences()
	return s.questions
}
