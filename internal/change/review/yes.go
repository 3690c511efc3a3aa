package review

import (
	"cmp"
	"slices"

	"gbtool/internal/book/proposal"
)

// mostRounds bounds AcceptLikeliest. A round settles one question in each paragraph.
const mostRounds = 60

// AcceptLikeliest accepts each likeliest answer that is not doubtful, until none is left, and writes the book once.
func (s *Session) AcceptLikeliest() (accepted []Pick, refused []Refusal, err error) {
	start := s.state
	for range mostRounds {
		layer, _ := s.apart(s.likeliest(refused))
		if len(layer) == 0 {
			break
		}
		tr := &trial{base: s.version, now: s.version}
		tr.sift(layer)
		// An outcome that was refused may hold once its test is marked.
		refused = slices.DeleteFunc(refused, func(r Refusal) bool {
			return slices.ContainsFunc(tr.kept, func(pick Pick) bool { return pick.Question.Paragraph == r.Question.Paragraph })
		})
		s.version, accepted, refused = tr.now, append(accepted, tr.kept...), append(refused, tr.refused...)
	}
	end := s.state
	s.state = start
	return accepted, refused, s.advance(end)
}

// likeliest lists the answers to try next. Declarations go first and alone, since they make other sentences readable.
func (s *Session) likeliest(refused []Refusal) []Pick {
	tried := map[identity]bool{}
	for _, r := range refused {
		tried[identify(r.Question)] = true
	}
	var picks, declarations []Pick
	for _, q := range s.Questions() {
		switch {
		case !isSure(q) || tried[identify(q)]:
		case q.Kind == proposal.Declaration:
			declarations = append(declarations, Pick{q, q.Answers[0]})
		default:
			picks = append(picks, Pick{q, q.Answers[0]})
		}
	}
	if declarations != nil {
		return declarations
	}
	slices.SortStableFunc(picks, func(a, b Pick) int { return cmp.Compare(stage(a.Question.Kind), stage(b.Question.Kind)) })
	return picks
}

func isSure(q proposal.Question) bool { return len(q.Answers) > 0 && !q.Answers[0].Doubtful }
