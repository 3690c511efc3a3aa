package review

import (
	"slices"
	"strings"

	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

// Understand makes an answer of a rule that the writer has put in a simpler sentence, such as "Lose 2 STAMINA points".
// The sentence is read as if it stood in the book, after that place. Only what it means is kept.
func (s *Session) Understand(after schema.Position, sentence string) (proposal.Answer, bool) {
	typed := schema.Position{File: after.File, Offset: after.Offset + after.Length}
	text := "\n\n" + strings.TrimRight(sentence, ". ") + ".\n\n"
	plan, err := edit.New(s.m.Book.Dir, s.m.Files, []edit.Edit{{At: typed, Text: text}}, nil)
	if err != nil {
		return proposal.Answer{}, false
	}
	tried, err := s.after(plan)
	if err != nil {
		return proposal.Answer{}, false
	}
	typed.Length = len(plan.Changes[0].Edits[0].Text)
	answer := func(clauses []string, settings []proposal.Setting) (proposal.Answer, bool) {
		return proposal.Answer{Marks: []proposal.Mark{{After: after, Clauses: strings.Join(clauses, "; ")}}, Settings: settings}, len(clauses) > 0
	}
	for _, q := range tried.questions() {
		if within(q.At, typed) && stage(q.Kind) == stage(proposal.Rule) && len(q.Answers) > 0 && len(q.Answers[0].Marks) == 1 {
			return answer([]string{q.Answers[0].Marks[0].Clauses}, q.Answers[0].Settings)
		}
	}
	var clauses []string
	for i := range tried.m.Book.Paragraphs {
		for _, read := range tried.m.Book.Paragraphs[i].Sentences {
			if within(read.At, typed) && read.Unread {
				return proposal.Answer{}, false
			}
			if within(read.At, typed) {
				clauses = append(clauses, read.Reading...)
			}
		}
	}
	// The link is already in the book's own sentence.
	return answer(slices.DeleteFunc(clauses, func(clause string) bool { return strings.HasPrefix(clause, "→") }), nil)
}
