// Package review puts the parser's guesses to a writer, and writes their answers as marks and frontmatter.
//
// An answer is tried on the book in memory first. It is written only if it adds no fault, leaves the reader's text as it
// was, and makes its question go away.
package review

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/parser"
)

var t = i18n.T

// Session is one sitting with a book.
type Session struct {
	state
	path string
	// saved holds the book's files as they are on disk, each with its encoding.
	saved   []*source.File
	memory  *memory
	history []state
	// ruledOut holds the answers that the book was found not to take, and single the questions to ask one by one.
	ruledOut map[identity][]string
	single   map[identity]bool
}

// state is the book between two answers.
type state struct {
	*version
	skipped []skip
}

// Pick is a question with the answer chosen for it.
type Pick struct {
	Question proposal.Question
	Answer   proposal.Answer
}

// Refusal is an answer that was not written, and why.
type Refusal struct {
	Pick
	Why i18n.Text
}

// ErrChanged says that something else has written to the book. The session has read it again, and has written nothing.
var ErrChanged = errors.New("the book has changed")

// Start opens a session on the book that was read from path. With again, what was skipped is asked once more.
func Start(path string, m *parser.Manuscript, again bool) (*Session, error) {
	// The first answer will end the inferring of things, so none is judged against it.
	m, err := m.AsDeclared()
	if err != nil {
		return nil, err
	}
	kept, err := readMemory(m)
	if err != nil {
		return nil, err
	}
	s := &Session{state: state{version: newVersion(m, new(parser.Draft))}, path: path, saved: m.Files, memory: kept, ruledOut: map[identity][]string{}}
	if !again {
		s.skipped = kept.skipped
	}
	return s, nil
}

// Manuscript is the book as the answers have left it.
func (s *Session) Manuscript() *parser.Manuscript { return s.m }

// Questions lists those that are still to be asked, in no special order.
func (s *Session) Questions() []proposal.Question {
	questions := slices.DeleteFunc(slices.Clone(s.questions()), s.matcher(s.skipped))
	if slices.ContainsFunc(questions, func(q proposal.Question) bool { return q.Kind == proposal.Victory && !AsksForVictory(q) }) {
		questions = slices.DeleteFunc(questions, AsksForVictory)
	}
	for i, q := range questions {
		ruledOut := s.ruledOut[identify(q)]
		if ruledOut != nil {
			questions[i].Answers = slices.DeleteFunc(slices.Clone(q.Answers), func(a proposal.Answer) bool { return slices.Contains(ruledOut, written(a)) })
		}
	}
	return questions
}

func (s *Session) ruleOut(pick Pick) {
	id := identify(pick.Question)
	s.ruledOut[id] = append(s.ruledOut[id], written(pick.Answer))
}

// written is what an answer would add, without its positions.
func written(answer proposal.Answer) string {
	text := fmt.Sprint(answer.Settings)
	for _, mark := range answer.Marks {
		text += "{" + mark.Clauses + "}"
	}
	return text
}

// reconsider forgets what was ruled out where answers have been accepted: an outcome may hold once its test is marked.
func (s *Session) reconsider(accepted []Pick) {
	for _, pick := range accepted {
		maps.DeleteFunc(s.ruledOut, func(id identity, _ []string) bool { return id.paragraph == pick.Question.Paragraph })
	}
}

// Skipped is how many questions have been set aside.
func (s *Session) Skipped() int {
	return len(s.questions()) - len(slices.DeleteFunc(slices.Clone(s.questions()), s.matcher(s.skipped)))
}

// Accept writes the answers that hold, as one step to undo, and lists the others.
func (s *Session) Accept(picks ...Pick) ([]Refusal, error) {
	tr := s.settle(picks)
	s.reconsider(tr.kept)
	for _, refusal := range tr.refused {
		s.ruleOut(refusal.Pick)
	}
	if len(tr.kept) == 0 {
		return tr.refused, nil
	}
	skipped, left := slices.Clone(s.skipped), countQuestions(tr.now.questions())
	for _, pick := range tr.kept {
		if pick.overrules() && left[identify(pick.Question)] > 0 {
			skipped = append(skipped, s.skipOf(pick.Question))
		}
	}
	return tr.refused, s.advance(state{tr.now, skipped})
}

// Skip remembers not to ask these questions again.
func (s *Session) Skip(questions ...proposal.Question) error {
	skipped := slices.Clone(s.skipped)
	for _, q := range questions {
		skipped = append(skipped, s.skipOf(q))
	}
	return s.advance(state{s.version, skipped})
}

// CanUndo reports whether there is an answer to take back.
func (s *Session) CanUndo() bool { return len(s.history) > 0 }

// Undo takes back the last answer, on disk too.
func (s *Session) Undo() error {
	last := len(s.history) - 1
	err := s.save(s.history[last])
	if err == nil {
		s.history = s.history[:last]
	}
	return err
}

func (s *Session) advance(next state) error {
	before := s.state
	err := s.save(next)
	if err == nil {
		s.history = append(s.history, before)
	}
	return err
}

// save brings the files to a state: all of them, or none.
func (s *Session) save(next state) error {
	err := s.refresh()
	if err != nil {
		return err
	}
	plan, err := edit.New(s.m.Book.Dir, nil, nil, nil)
	if err != nil {
		return err
	}
	for i, file := range s.saved {
		plan.Put(file.Name, file, next.m.Files[i].Text)
	}
	s.memory.put(plan, next.skipped)
	err = plan.Apply("review")
	if err != nil {
		return err
	}
	s.state = next
	_, s.saved, err = source.Read(s.path, nil)
	if err != nil {
		return err
	}
	return s.memory.reread()
}

// refresh takes up what the writer has saved from an editor meanwhile. Undoing would then lose it.
func (s *Session) refresh() error {
	_, files, err := source.Read(s.path, nil)
	if err != nil || slices.EqualFunc(files, s.m.Files, func(a, b *source.File) bool { return a.Name == b.Name && a.Text == b.Text }) {
		return err
	}
	m, err := parser.Load(s.path)
	if err == nil {
		m, err = m.AsDeclared()
	}
	if err != nil {
		return err
	}
	s.version, s.saved, s.history = newVersion(m, s.draft), m.Files, nil
	return ErrChanged
}

// version is a book as it stands or as some answers would leave it, with what is worked out from it on demand.
type version struct {
	m         *parser.Manuscript
	draft     *parser.Draft
	questions func() []proposal.Question
	index     func() map[string]int
	standing  func() Standing
	faults    func() []diag.Diagnostic
}

func newVersion(m *parser.Manuscript, draft *parser.Draft) *version {
	return &version{
		m: m, draft: draft, index: sync.OnceValue(m.Book.Index),
		questions: sync.OnceValue(func() []proposal.Question { return propose(m) }),
		faults:    sync.OnceValue(func() []diag.Diagnostic { return faultsOf(m) }),
		standing:  sync.OnceValue(func() Standing { return standingOf(m.Book) }),
	}
}
