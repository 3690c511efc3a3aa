package review

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/book/describe"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/internal/change/refactor"
)

// whereVictory is asked when no guess at the victory is left, since nothing can be proved without one.
var whereVictory = proposal.Question{Kind: proposal.Victory, Declares: "victory"}

// AsksForVictory reports whether the writer must name the winning paragraph.
func AsksForVictory(q proposal.Question) bool { return identify(q) == identify(whereVictory) }

// VictoryAt is the answer that the reader wins at the end of the paragraph that a writer names.
func (s *Session) VictoryAt(written string) (proposal.Answer, error) {
	p, err := describe.Find(s.m.Book, written)
	if err != nil {
		return proposal.Answer{}, err
	}
	file := s.m.Files[slices.IndexFunc(s.m.Files, func(file *source.File) bool { return file.Name == p.At.File })]
	last := len(strings.TrimRightFunc(file.Text[:refactor.Extent(s.m, file, p.At)], unicode.IsSpace))
	return proposal.Answer{Marks: []proposal.Mark{{After: file.Position(last, last), Clauses: "end victory"}}}, nil
}
