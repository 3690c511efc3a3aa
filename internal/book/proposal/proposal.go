// Package proposal holds what gbtool guesses about a book. A guess does nothing until the writer accepts it.
//
// The parser makes the questions; `gbtool review` and the language server ask them, and write the answers.
package proposal

import "gbtool/schema"

// Question is one thing that the book leaves unread or unmarked.
type Question struct {
	Kind Kind
	// Paragraph is empty for a question on the whole book.
	Paragraph string
	// Sentence is the text that raises it, and At where that stands.
	Sentence string
	At       schema.Position
	// Declares names what a Declaration is about, whichever sentence shows it best. If it is empty, the first answer tells.
	Declares string
	// Like is the same for questions that can be settled together, by answers of the same rank. It may be empty.
	Like string
	// Answers come likeliest first. With none, the writer can still type a mark.
	Answers []Answer
}

// System is what a question Declares when it proposes a whole rule system.
const System = "rule system"

// Kind says what a question is about.
type Kind string

// The kinds of question.
const (
	Victory Kind = "victory"
	Ending  Kind = "ending"
	Secret  Kind = "secret"
	// Declaration is an item, a counter, a codeword, a score of the book's own, or what the hero starts with.
	Declaration Kind = "declaration"
	// Thing is a place where something declared is gained, lost or asked for.
	Thing Kind = "thing"
	Visit Kind = "visit"
	Robot Kind = "robot"
	Ally  Kind = "ally"
	// Rule is any other unread sentence.
	Rule Kind = "rule"
)

// Answer is one reading, as what it would add to the source.
type Answer struct {
	Marks    []Mark
	Settings []Setting
	// Doubtful answers are offered to a writer, and never accepted for them.
	Doubtful bool
}

// Mark is a mark to write just after a place.
type Mark struct {
	After schema.Position
	// Clauses is what stands between the braces.
	Clauses string
}

// Setting is a value to write in the frontmatter, under a path such as items, key, name.
// A list is added to the one that is already there.
type Setting struct {
	Path  []string
	Value any
}

// Outline says where a book would go on and stop, once its likeliest marks were written. It names paragraphs by their ids.
type Outline struct {
	Victories []string
	// Ends holds the paragraphs that would gain an ending, if only in one case.
	Ends map[string]bool
	// GoesOn holds those that would gain a way on, with the secret numbers that they lead to. A way back has none.
	GoesOn map[string][]string
	// Boards is set if robots would be boarded or left.
	Boards bool
}
